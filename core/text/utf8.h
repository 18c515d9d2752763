#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace roomsmith {

// The text of each code point. A byte that is not valid UTF-8 comes alone.
std::vector<std::string_view> split_glyphs(std::string_view text);

// Replaces the characters that a name must not bring into XML or onto a terminal: the C0 and C1
// controls, DEL, and the noncharacters U+FFFE and U+FFFF. `replace` is given the code point of
// each.
std::string replace_control_characters(std::string_view text,
                                       const std::function<std::string(unsigned)>& replace);

std::string without_control_characters(std::string_view text);

// A name on one line, with each control character written as JSON would, as in \u001b.
std::string printable(std::string_view name);
// The same, but line breaks and tabs stay.
std::string printable_lines(std::string_view text);

}  // namespace roomsmith
