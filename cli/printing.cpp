#include "cli/printing.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "core/error.h"
#include "platform/terminal.h"

namespace roomsmith::cli {
namespace {

void check_stdout(bool written) {
  if (!written)
    throw MachineError("cannot write the results: " + std::generic_category().message(errno));
}

}  // namespace

void print_result(std::string_view text) { print_screen(printable_lines(text)); }

void print_screen(std::string_view text) { check_stdout(write_text(stdout, text)); }

void flush_results() { check_stdout(std::fflush(stdout) == 0); }

void print_progress(std::string_view line) {
  flush_results();
  write_text(stderr, printable_lines(line) + "\n");
}

void complain(std::string_view message) noexcept {
  std::fflush(stdout);
  write_text(stderr, "roomsmith: " + printable_lines(message) + "\n");
}

}  // namespace roomsmith::cli
