#include "platform/signals.h"

#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace roomsmith {
namespace {

// This is global because a signal handler can only reach globals.
std::string_view last_words;

void say_and_die(int number) {
  [[maybe_unused]] const ssize_t written =
      write(STDERR_FILENO, last_words.data(), last_words.size());
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

void set_up_signals() {
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
}

void say_when_interrupted(std::string_view words) {
  last_words = words;
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, say_and_die);
}

void end_program(int status) { std::exit(status); }

}  // namespace roomsmith
