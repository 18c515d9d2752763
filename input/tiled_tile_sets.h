#pragma once

#include <filesystem>
#include <map>

#include "core/tile_mapping.h"
#include "input/node.h"
#include "input/tiled_data.h"

namespace roomsmith {

// Adds the class, name and properties of a tile or an object to a piece, over those that it has.
void describe_piece(const Node& node, Piece& piece);

// A file that a map or a template names by a path from its own folder.
Node open_named_file(const Node& path, std::string_view what);

// The tile sets of one map or template.
class TiledTileSets {
 public:
  explicit TiledTileSets(const std::vector<Node>& references);

  // `user` is the place of the gid.
  Piece piece(Gid gid, const Node& user) const;

 private:
  struct Entry {
    std::string name;
    std::map<int, Piece> described;
  };

  std::map<Gid, Entry> by_first_gid_;
};

ForeignTileSet read_foreign_tile_set(const std::string& path);

}  // namespace roomsmith
