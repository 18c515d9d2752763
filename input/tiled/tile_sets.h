#pragma once

#include <filesystem>
#include <map>

#include "core/editors/tiled_tile_set.h"
#include "input/json_node.h"

namespace roomsmith {

// Of a tile or an object; empty where it has none of its own.
std::string class_of(const JsonNode& node);

// Adds the class, name and properties of a tile or an object to an element, over those that it has.
void describe_piece(const JsonNode& node, EditorElement& element);

// A file that a map or a template names by a path from its own folder.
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
  // `user` is the place of the gid.
  FoundTile find(Gid gid, const JsonNode& user) const;
  // By their first gids.
  std::vector<std::string> names() const;
  // Puts every picture at the bottom left of its place, whatever its tile set says.
  void drop_alignments_and_offsets();

 private:
  std::map<Gid, std::shared_ptr<TiledTileSet>> by_first_gid_;
};

ForeignTileSet read_foreign_tile_set(const std::string& path);

}  // namespace roomsmith
