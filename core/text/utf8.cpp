#include "core/text/utf8.h"

#include <utf8.h>

#include "core/error.h"

namespace roomsmith {
namespace {

constexpr unsigned replacement_character = 0xfffd;

// Calls `visit` with the text and the number of each code point.
template <class Visit>
void for_each_code_point(std::string_view text, Visit visit) {
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at != end;) {
    for (const char* const valid_end = utf8::find_invalid(at, end); at != valid_end;) {
      const char* const first = at;
      const unsigned code = utf8::unchecked::next(at);
      visit(std::string_view(first, at - first), code);
    }
    if (at != end) visit(std::string_view(at++, 1), replacement_character);
  }
}

bool is_control(unsigned code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0xfffe || code == 0xffff;
}

std::string escaped(std::string_view text, std::string_view spared) {
  return replace_control_characters(text, [&](unsigned code) {
    const bool is_spared =
        code < ' ' && spared.find(static_cast<char>(code)) != std::string_view::npos;
    return is_spared ? std::string(1, static_cast<char>(code)) : fmt::format("\\u{:04x}", code);
  });
}

}  // namespace

std::vector<std::string_view> split_glyphs(std::string_view text) {
  std::vector<std::string_view> glyphs;
  for_each_code_point(text, [&](std::string_view glyph, unsigned) { glyphs.push_back(glyph); });
  return glyphs;
}

std::string replace_control_characters(std::string_view text,
                                       const std::function<std::string(unsigned)>& replace) {
  std::string result;
  const char* copied_to = text.data();
  for_each_code_point(text, [&](std::string_view glyph, unsigned code) {
    if (!is_control(code)) return;
    result.append(copied_to, glyph.data()).append(replace(code));
    copied_to = glyph.data() + glyph.size();
  });
  return result.append(copied_to, text.data() + text.size());
}

std::string without_control_characters(std::string_view text) {
  return replace_control_characters(text, [](unsigned) { return ""; });
}

std::string printable_lines(std::string_view text) { return escaped(text, "\n\t"); }

std::string printable(std::string_view name) { return escaped(name, ""); }

}  // namespace roomsmith
