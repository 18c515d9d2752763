#include "platform/signals.h"

#include <cstdio>
#include <cstdlib>
#include "platform/terminal.h"
#include "platform/windows/system.h"

namespace roomsmith {
namespace {

// This is global because a control handler can only reach globals.
std::string_view last_words;

// Windows calls this on a new thread. It ends the process at once, since the usual exit would run
// destructors while the workers still use their objects.
BOOL WINAPI say_and_die(DWORD /*event*/) {
  constexpr UINT status_after_ctrl_c = 130;  // as a shell gives it elsewhere
  write_text(stderr, last_words);
  TerminateProcess(GetCurrentProcess(), status_after_ctrl_c);
  return TRUE;
}

}  // namespace

void set_up_signals() { SetConsoleCtrlHandler(say_and_die, TRUE); }

void say_when_interrupted(std::string_view words) { last_words = words; }

// A normal exit kills the workers and then runs clean-up code, which can wait for ever for a lock
// that one of them held.
void end_program(int status) {
  std::fflush(nullptr);
  TerminateProcess(GetCurrentProcess(), status);
  std::_Exit(status);
}

}  // namespace roomsmith
