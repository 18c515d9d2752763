// Results go to stdout, and everything else to stderr.
#pragma once

#include <fmt/core.h>

#include <chrono>
#include <string>
#include <string_view>

namespace roomsmith::cli {

// A name on one line, with each control character written as JSON would, as in \u001b.
std::string printable(std::string_view name);
// The same, but for line breaks and tabs. Results, progress and complaints all pass through it, so
// no name in a user's file can steer the terminal, and a line of JSON keeps its meaning.
std::string printable_lines(std::string_view text);

// Throws when stdout cannot be written.
void print_result(std::string_view text);
// For text with our own escape codes, in which every name has been made printable.
void print_screen(std::string_view text);
void flush_results();

void print_progress(std::string_view line);
void complain(std::string_view message) noexcept;

// "1 room", "2 rooms"
std::string counted(int64_t count, std::string_view noun);

class Stopwatch {
 public:
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace roomsmith::cli
