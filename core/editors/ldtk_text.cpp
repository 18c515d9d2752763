#include "core/editors/ldtk_text.h"

#include <fmt/format.h>

#include <cctype>
#include <charconv>
#include <optional>

#include "core/editors/tile_mapping.h"
#include "core/random.h"

namespace roomsmith {
namespace {

// Decodes the percent code, such as "%5C", that the text starts with. Only ASCII is ever encoded.
std::optional<char> leading_percent_code(std::string_view text) {
  if (text.size() < 3 || text[0] != '%') return std::nullopt;
  unsigned code = 0;
  const char* const end = text.data() + 3;
  if (std::from_chars(text.data() + 1, end, code, 16).ptr != end || code > 127) return std::nullopt;
  return static_cast<char>(code);
}

std::string percent_code(char letter) { return fmt::format("%{:02X}", static_cast<int>(letter)); }

}  // namespace

std::string percent_encoded(std::string_view text) {
  const bool looks_like_float = text.size() > 1 && text.back() == 'f' &&
                                text.find_first_not_of("-.0123456789") == text.size() - 1;
  std::string encoded;
  for (size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    const bool is_at_risk = letter == '\\' || static_cast<unsigned char>(letter) < ' ' ||
                            leading_percent_code(text.substr(i)) ||
                            (looks_like_float && letter == 'f');
    encoded += is_at_risk ? percent_code(letter) : std::string(1, letter);
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    const std::optional<char> letter = leading_percent_code(text);
    decoded += letter.value_or(text[0]);
    text.remove_prefix(letter ? 3 : 1);
  }
  return decoded;
}

std::string percent_encoded_json(std::string_view json) {
  std::string encoded;
  bool follows_backslash = false;
  for (size_t i = 0; i < json.size(); ++i) {
    const char letter = json[i];
    const bool is_at_risk = letter == '\\' || (letter == '"' && follows_backslash) ||
                            leading_percent_code(json.substr(i));
    encoded += is_at_risk ? percent_code(letter) : std::string(1, letter);
    follows_backslash = letter == '\\' && !follows_backslash;
  }
  return encoded;
}

std::string styled_identifier(std::string_view identifier, std::string_view style) {
  std::string styled;
  bool is_first_word_letter = true;
  for (const unsigned char letter : identifier) {
    if (letter > 127 || std::isalnum(letter) == 0) {
      if (!styled.ends_with('_')) styled += '_';
      continue;
    }
    const bool is_upper = style == "Uppercase" || (style == "Capitalize" && is_first_word_letter);
    styled += static_cast<char>(is_upper               ? std::toupper(letter)
                                : style == "Lowercase" ? std::tolower(letter)
                                                       : letter);
    is_first_word_letter = false;
  }
  return styled;
}

std::string identifier_key(std::string_view identifier) {
  return styled_identifier(identifier, "Lowercase");
}

LdtkTileIdentifiers::LdtkTileIdentifiers(const TileSet& tiles) : tiles_(tiles) {
  for (const TileDefinition& kind : tiles.kinds()) {
    for (const std::string& form : {identifier_of(kind.name), long_form(kind.name)}) {
      const auto [entry, is_new] = names_.try_emplace(identifier_key(form), kind.name);
      if (!is_new) entry->second.clear();
    }
  }
}

std::string LdtkTileIdentifiers::long_form(const std::string& name) {
  return fmt::format("{}_{:012x}", identifier_of(name), derive(0, name) >> 16);
}

std::string LdtkTileIdentifiers::identifier_for(const std::string& name) const {
  const std::string short_form = identifier_of(name);
  return names_.at(identifier_key(short_form)).empty() ? long_form(name) : short_form;
}

std::string LdtkTileIdentifiers::tile_of(const std::string& identifier) const {
  if (tiles_.named(identifier)) return identifier;
  const auto found = names_.find(identifier_key(identifier));
  return found == names_.end() ? "" : found->second;
}

}  // namespace roomsmith
