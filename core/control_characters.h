// The characters that a name must not bring into XML or onto a terminal: the C0 and C1 controls,
// DEL, and the noncharacters U+FFFE and U+FFFF.
#pragma once

#include <string>
#include <string_view>

namespace roomsmith {

// `replace` is given the code point of each, and returns the text to put in its place.
template <class Replace>
std::string replace_control_characters(std::string_view text, Replace replace) {
  std::string result;
  for (size_t i = 0; i < text.size(); ++i) {
    const auto byte = [&](size_t ahead) {
      return i + ahead < text.size() ? static_cast<unsigned char>(text[i + ahead]) : 0U;
    };
    if (byte(0) < 0x20 || byte(0) == 0x7f) {
      result += replace(byte(0));
    } else if (byte(0) == 0xc2 && byte(1) >= 0x80 && byte(1) < 0xa0) {
      result += replace(byte(1));
      i += 1;
    } else if (byte(0) == 0xef && byte(1) == 0xbf && (byte(2) == 0xbe || byte(2) == 0xbf)) {
      result += replace(0xfffeU + (byte(2) & 1));
      i += 2;
    } else {
      result += text[i];
    }
  }
  return result;
}

inline std::string without_control_characters(std::string_view text) {
  return replace_control_characters(text, [](unsigned) { return ""; });
}

}  // namespace roomsmith
