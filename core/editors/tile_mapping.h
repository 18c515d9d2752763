#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/grid/grid.h"
#include "core/tiles/tiles.h"

// How the things of a level editor and our tiles stand for each other.
namespace roomsmith {

// One kind of thing in an editor's file: a tile of a tile set, an IntGrid value, or an object.
struct EditorElement {
  std::string scope;  // its tile set in Tiled, and its layer in LDtk
  std::optional<int> id = std::nullopt;
  std::vector<std::string> names = {};  // its class first
  std::map<std::string, std::string> properties = {};
  bool is_object = false;
  // The rest is Tiled's alone.
  std::vector<std::string> layers = {};  // its groups, and then the layer that it lies on
  // The names of an object's template or tile that its own replace. They count only when nothing
  // maps its own.
  std::vector<std::string> overridden_names = {};
  // The colors of Wang sets that a tile shows.
  std::vector<std::shared_ptr<const EditorElement>> wang_colors = {};

  // The selector that a user would write for it.
  std::string selector() const;
};

// `[SCOPE:]` and then an id, `FIRST-LAST`, `PROPERTY=VALUE`, a class or name, or `*`.
class ElementSelector {
 public:
  explicit ElementSelector(std::string text) : text_(std::move(text)) {}

  // 0 when it does not match, and more for a narrower match.
  int fit(const EditorElement& element) const;
  bool takes_the_rest() const { return text_ == "*"; }

 private:
  std::string text_;
};

// A set of neighbors has a bit for each Side on which the same tile lies. Above those it has a bit
// for each inner corner, clockwise from the north-east: there the same tile lies on both sides, but
// not between them. That makes the 47 cases of a blob tile set.
constexpr unsigned every_side = 0b1111;
constexpr unsigned inner_corner_bit(size_t corner) { return 16U << corner; }
constexpr unsigned sides_of_corner(size_t corner) { return 1U << corner | 1U << (corner + 1) % 4; }

struct EditorCounterparts {
  std::vector<ElementSelector> selectors;
  std::map<unsigned, ElementSelector> by_neighbors;

  // The entry for these sides that has the most of the inner corners and no others, or null.
  const ElementSelector* for_neighbors(unsigned neighbors) const;
};

struct TileMapping {
  std::map<std::string, EditorCounterparts> tiles;  // by our name
  std::vector<ElementSelector> ignored;
  std::vector<std::string> layers;  // to read; empty for all
  std::string empty;                // our tile where nothing is

  struct TileMeaning {
    std::optional<Tile> tile;
    bool is_known = false;     // false when nothing says what it is
    bool is_selected = false;  // by a selector other than `*`
    bool is_ignored = false;
  };

  // The narrowest selector decides; then a class, name or `roomsmith` property that is the name of
  // one of our tiles; then the same for its overridden names, and for its Wang colors; and then
  // `*`, under which objects are passed over unless it names their layer.
  TileMeaning meaning_of(const EditorElement& element, const TileSet& ours) const;
  // The position of the element to write for one of our tiles.
  std::optional<size_t> counterpart(Tile tile, unsigned neighbors,
                                    std::span<const EditorElement> elements,
                                    const TileSet& ours) const;
};

// What an element probably is, by the words in its names.
std::optional<Tile> guess_tile(const EditorElement& element, const TileSet& ours);

// The tile that stands for bare ground, where a game has one.
std::optional<Tile> plain_floor(const TileSet& tiles);

// A name in letters, digits and underscores, as LDtk wants it. Different names stay different.
std::string identifier_of(const std::string& name);

}  // namespace roomsmith
