// Names and text in forms that LDtk does not change when it loads or saves a project.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "core/tiles/tiles.h"

namespace roomsmith {

// LDtk's JSON writer escapes no backslash or control character, and turns a text such as "1f" into
// a number. Those characters are written as in a URL (%5C), and so is a % that would look like one.
std::string percent_encoded(std::string_view text);
std::string percent_decoded(std::string_view text);

// The same for one line of JSON, in such a way that it is still JSON.
std::string percent_encoded_json(std::string_view json);

// What LDtk makes of an identifier under a project's `identifierStyle`. It must not start with a
// digit.
std::string styled_identifier(std::string_view identifier, std::string_view style);

// The same for all the spellings that the styles can give one identifier.
std::string identifier_key(std::string_view identifier);

// Starts the names of the layers that we add to a designer's project, and of those of our fields
// whose plain name is taken.
constexpr std::string_view ldtk_own_prefix = "roomsmith_";

inline bool is_added_layer(std::string_view identifier) {
  return identifier_key(identifier).starts_with(ldtk_own_prefix);
}

// The keys of an entity and of an IntGrid value under `written_as` in a level's notes.
inline std::string written_as_key(std::string_view entity) { return identifier_key(entity); }
inline std::string written_as_key(std::string_view layer, std::string_view value) {
  return identifier_key(layer) + ":" + identifier_key(value);
}

// An identifier for each tile, which leads back to it under every style.
class TileIdentifiers {
 public:
  explicit TileIdentifiers(const TileSet& tiles);

  // The name itself where LDtk allows it, and the long form where two tiles would share one.
  std::string identifier_for(const std::string& name) const;
  // With a hash that no other name has.
  static std::string long_form(const std::string& name);
  // Empty when the identifier is none of ours.
  std::string tile_of(const std::string& identifier) const;

 private:
  const TileSet& tiles_;
  std::map<std::string, std::string> names_;  // by `identifier_key`; empty where two share it
};

}  // namespace roomsmith
