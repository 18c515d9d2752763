#include "cli/terminal.h"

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

std::string escaped(std::string_view text, std::string_view spared) {
  std::string safe;
  safe.reserve(text.size());
  for (size_t i = 0; i < text.size(); ++i) {
    const auto byte = [&](size_t at) { return static_cast<unsigned char>(text[at]); };
    // U+0080 to U+009F are control characters too, and take two bytes.
    const bool is_high =
        byte(i) == 0xC2 && i + 1 < text.size() && byte(i + 1) >= 0x80 && byte(i + 1) < 0xA0;
    const bool is_low =
        (byte(i) < 0x20 || byte(i) == 0x7F) && spared.find(text[i]) == std::string_view::npos;
    if (is_high || is_low) {
      safe += fmt::format("\\u{:04x}", byte(is_high ? ++i : i));
    } else {
      safe += text[i];
    }
  }
  return safe;
}

std::string printable_lines(std::string_view text) { return escaped(text, "\n\t"); }

}  // namespace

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
