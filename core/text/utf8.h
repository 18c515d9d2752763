#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace roomsmith {

// Splits the text into code points. Each byte that is not valid UTF-8 becomes its own element.
std::vector<std::string_view> split_glyphs(std::string_view text);

// Replaces the characters that are unsafe in XML or on a terminal: the C0 and C1 controls, DEL, and
// the noncharacters U+FFFE and U+FFFF. `replace` is given the code point of each.
std::string replace_control_characters(std::string_view text,
                                       const std::function<std::string(unsigned)>& replace);

std::string without_control_characters(std::string_view text);

// Puts a name on one line by escaping each control character as JSON would, as in \u001b.
std::string printable(std::string_view name);
// Like `printable`, but keeps line breaks and tabs.
std::string printable_lines(std::string_view text);

}  // namespace roomsmith
