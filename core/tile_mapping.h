#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/grid.h"
#include "core/tiles.h"

// How the things of a level editor and our tiles stand for each other.
namespace roomsmith {

// One kind of thing in an editor's file: a tile of a tile set, an IntGrid value, or an object.
struct Piece {
  std::string scope;  // its tile set in Tiled, and its layer in LDtk
  std::optional<int> id = std::nullopt;
  std::vector<std::string> names = {};  // its class first
  std::map<std::string, std::string> properties = {};
  bool is_object = false;

  // The selector that a user would write for it.
  std::string selector() const;
};

// `[SCOPE:]` and then an id, `FIRST-LAST`, `PROPERTY=VALUE`, a class or name, or `*`.
class Selector {
 public:
  explicit Selector(std::string text) : text_(std::move(text)) {}

  // 0 when it does not match, and more for a narrower match.
  int fit(const Piece& piece) const;
  bool takes_the_rest() const { return text_ == "*"; }

 private:
  std::string text_;
};

struct Counterparts {
  std::vector<Selector> selectors;
  // By a bit for each Side on which the same tile lies.
  std::map<unsigned, Selector> by_neighbors;
};

struct TileMapping {
  std::map<std::string, Counterparts> tiles;  // by our name
  std::vector<Selector> ignored;
  std::vector<std::string> layers;  // to read; empty for all
  std::string empty;                // our tile where nothing is

  struct Meaning {
    std::optional<Tile> tile;
    bool is_known = false;  // false when nothing says what it is
  };

  // The narrowest selector decides; then a class, name or `roomsmith` property that is the name of
  // one of our tiles; and then `*`, under which objects are passed over.
  Meaning meaning_of(const Piece& piece, const TileSet& ours) const;
  // The position of the piece to write for one of our tiles.
  std::optional<size_t> counterpart(Tile tile, unsigned neighbors, std::span<const Piece> pieces,
                                    const TileSet& ours) const;
};

// What a piece probably is, by the words in its names.
std::optional<Tile> guess_tile(const Piece& piece, const TileSet& ours);

// The tile that stands for bare ground, where a game has one.
std::optional<Tile> plain_floor(const TileSet& tiles);

// A name in letters, digits and underscores, as LDtk wants it. Different names stay different.
std::string identifier_of(const std::string& name);

// A designer's own tile set for Tiled.
struct ForeignTileSet {
  std::string path;
  Size tile_size;
  std::vector<Piece> pieces;
};

}  // namespace roomsmith
