// Names and text in forms that LDtk does not change when it loads or saves a project.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "core/tiles/tiles.h"

namespace roomsmith {

// LDtk's JSON writer does not escape backslashes or control characters, and turns a string such as
// "1f" into a number. So those characters are percent-encoded as in a URL (%5C), and so is a % that
// could be mistaken for such a code.
std::string percent_encoded(std::string_view text);
std::string percent_decoded(std::string_view text);

// Percent-encodes one line of JSON in such a way that it is still valid JSON.
std::string percent_encoded_json(std::string_view json);

// Returns the identifier as LDtk rewrites it under a project's `identifierStyle`. The identifier
// must not start with a digit.
std::string styled_identifier(std::string_view identifier, std::string_view style);

// Returns a key that is equal for all the spellings that the styles can give one identifier.
std::string identifier_key(std::string_view identifier);

// The prefix of the layers that we add to a designer's project, and of our fields whose plain name
// is already taken.
constexpr std::string_view ldtk_own_prefix = "roomsmith_";

inline bool is_added_layer(std::string_view identifier) {
  return identifier_key(identifier).starts_with(ldtk_own_prefix);
}

// The keys of an entity and of an IntGrid value under `written_as` in a level's notes.
inline std::string written_as_key(std::string_view entity) { return identifier_key(entity); }
inline std::string written_as_key(std::string_view layer, std::string_view value) {
  return identifier_key(layer) + ":" + identifier_key(value);
}

// Gives each tile an LDtk identifier that maps back to the tile under every identifier style.
class LdtkTileIdentifiers {
 public:
  explicit LdtkTileIdentifiers(const TileSet& tiles);

  // Returns the name itself if LDtk allows it, or the long form if two tiles would otherwise share
  // an identifier.
  std::string identifier_for(const std::string& name) const;
  // Returns the identifier with a hash of the name appended, which makes it unique.
  static std::string long_form(const std::string& name);
  // Returns the tile's name, or an empty string if the identifier is not one of ours.
  std::string tile_of(const std::string& identifier) const;

 private:
  const TileSet& tiles_;
  std::map<std::string, std::string> names_;  // by `identifier_key`; empty where two share it
};

}  // namespace roomsmith
