#include "cli/terminal.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "core/control_characters.h"
#include "core/error.h"

namespace roomsmith::cli {
namespace {

void check_stdout(bool written) {
  if (!written)
    throw MachineError("cannot write the results: " + std::generic_category().message(errno));
}

std::string escaped(std::string_view text, std::string_view spared) {
  return replace_control_characters(text, [&](unsigned code) {
    const bool is_spared =
        code < ' ' && spared.find(static_cast<char>(code)) != std::string_view::npos;
    return is_spared ? std::string(1, static_cast<char>(code)) : fmt::format("\\u{:04x}", code);
  });
}

}  // namespace

std::string printable_lines(std::string_view text) { return escaped(text, "\n\t"); }

std::string printable(std::string_view name) { return escaped(name, ""); }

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

std::string counted(int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace roomsmith::cli
