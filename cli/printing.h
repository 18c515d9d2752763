// Results go to stdout, and everything else to stderr. Control characters are escaped on the way,
// so no name in a user's file can steer the terminal, and a line of JSON keeps its meaning.
#pragma once

#include <string_view>

#include "core/text/utf8.h"
#include "core/text/wording.h"

namespace roomsmith::cli {

// Throws when stdout cannot be written.
void print_result(std::string_view text);
// Prints text that holds our own escape codes. The caller must make every name in it printable.
void print_screen(std::string_view text);
void flush_results();

void print_progress(std::string_view line);
// Any thread may call these two, and they never throw.
void print_aside(std::string_view line) noexcept;
// Replaces the last line of the terminal on stderr. Whatever is printed next wipes it out.
void show_status_line(std::string_view line) noexcept;
void complain(std::string_view message) noexcept;

}  // namespace roomsmith::cli
