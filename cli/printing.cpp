#include "cli/printing.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include <algorithm>
#include <mutex>
#include "core/error.h"
#include "platform/terminal.h"

namespace roomsmith::cli {
namespace {

void check_stdout(bool written) {
  if (!written)
    throw MachineError("cannot write the results: " + std::generic_category().message(errno));
}

std::mutex terminal_in_use;
size_t status_length = 0;

// Spaces work on every terminal, unlike the code that erases a line.
void wipe_status_line() {
  if (status_length > 0) write_text(stderr, "\r" + std::string(status_length, ' ') + "\r");
  status_length = 0;
}

}  // namespace

void print_result(std::string_view text) { print_screen(printable_lines(text)); }

void print_screen(std::string_view text) {
  // A pipe may keep a write waiting for long, and the status line must go on meanwhile.
  static const bool shares_terminal = has_screen() || terminal_size();
  std::unique_lock lock(terminal_in_use, std::defer_lock);
  if (shares_terminal) {
    lock.lock();
    wipe_status_line();
  }
  check_stdout(write_text(stdout, text));
}

void flush_results() { check_stdout(std::fflush(stdout) == 0); }

void print_progress(std::string_view line) {
  flush_results();
  print_aside(line);
}

void print_aside(std::string_view line) noexcept {
  const std::scoped_lock lock(terminal_in_use);
  wipe_status_line();
  write_text(stderr, printable_lines(line) + "\n");
}

void show_status_line(std::string_view line) noexcept {
  const std::scoped_lock lock(terminal_in_use);
  if (line.empty()) return wipe_status_line();
  // A line that wrapped could not be replaced.
  std::string text(line.substr(0, std::max(2, error_terminal_width().value_or(0)) - 1));
  text.resize(status_length = std::max(status_length, text.size()), ' ');
  write_text(stderr, "\r" + text);
}

void complain(std::string_view message) noexcept {
  std::fflush(stdout);
  print_aside("roomsmith: " + std::string(message));
}

}  // namespace roomsmith::cli
