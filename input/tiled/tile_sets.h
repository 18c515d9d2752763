#pragma once

#include <filesystem>
#include <map>

#include "core/editors/tiled_tile_set.h"
#include "input/json_node.h"

namespace roomsmith {

// Returns the class of a tile or an object, or an empty string if it has none of its own.
std::string class_of(const JsonNode& node);

// Adds the class, name and properties of a tile or an object to an element, overriding those that
// it already has.
void describe_element(const JsonNode& node, EditorElement& element);

// Opens a file that a map or a template names by a path relative to its own folder.
JsonNode open_named_file(const JsonNode& path, std::string_view what);

// The tile sets of one map or template.
class TiledTileSets {
 public:
  struct FoundTile {
    std::shared_ptr<const TiledTileSet> set;
    TiledTile tile;
  };

  explicit TiledTileSets(const std::vector<JsonNode>& references);

  bool has(Gid gid) const;
  // Errors point at `user`, the node that holds the gid.
  FoundTile find(Gid gid, const JsonNode& user) const;
  // The names are in order of the tile sets' first gids.
  std::vector<std::string> names() const;
  // Aligns every picture at the bottom left with no offset, whatever its tile set says.
  void drop_alignments_and_offsets();

 private:
  std::map<Gid, std::shared_ptr<TiledTileSet>> by_first_gid_;
};

UserTileSet read_foreign_tile_set(const std::string& path);

}  // namespace roomsmith
