#include "cli/printing.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "core/error.h"

namespace roomsmith::cli {
namespace {

void check_stdout(bool written) {
  if (!written)
    throw MachineError("cannot write the results: " + std::generic_category().message(errno));
}

}  // namespace

void print_result(std::string_view text) { print_screen(printable_lines(text)); }

void print_screen(std::string_view text) {
  check_stdout(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void flush_results() { check_stdout(std::fflush(stdout) == 0); }

void print_progress(std::string_view line) {
  flush_results();
  std::fprintf(stderr, "%s\n", printable_lines(line).c_str());
}

void complain(std::string_view message) noexcept {
  std::fflush(stdout);
  std::fprintf(stderr, "roomsmith: %s\n", printable_lines(message).c_str());
}

}  // namespace roomsmith::cli
