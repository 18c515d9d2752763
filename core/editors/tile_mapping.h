#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/grid/grid.h"
#include "core/tiles/tiles.h"

// The mapping between a level editor's tiles and objects and our own tiles.
namespace roomsmith {

// One kind of thing in an editor's file: a tile of a tile set, an IntGrid value, or an object.
struct EditorElement {
  std::string scope;  // its tile set in Tiled, its layer in LDtk, and its source in Godot
  std::optional<int> id = std::nullopt;
  std::vector<std::string> names = {};  // its class first
  std::map<std::string, std::string> properties = {};
  bool is_object = false;
  // The remaining fields are not used for LDtk.
  std::vector<std::string> layers = {};  // its groups, and then the layer that it lies on
  // The names from an object's template or tile that the object's own names override. They are used
  // only when nothing maps its own names.
  std::vector<std::string> overridden_names = {};
  // The colors of Wang sets that a tile shows.
  std::vector<std::shared_ptr<const EditorElement>> wang_colors = {};
  // What a tile or a node of Godot's seems to be, going by its collision shape or its name.
  std::optional<TileRole> likely_role = std::nullopt;

  // The selector that a user would write for it.
  std::string selector() const;
};

// Selects editor elements. The syntax is `[SCOPE:]` followed by an id, `FIRST-LAST`,
// `PROPERTY=VALUE`, a class or name, or `*`.
class EditorElementSelector {
 public:
  explicit EditorElementSelector(std::string text) : text_(std::move(text)) {}

  // Returns 0 if the selector does not match. A more specific match gives a higher number.
  int fit(const EditorElement& element) const;
  const std::string& text() const { return text_; }
  bool takes_the_rest() const { return text_ == "*"; }

 private:
  std::string text_;
};

// A neighbor mask has a bit for each Side on which the same tile lies. The next four bits are the
// inner corners, clockwise from the north-east: the same tile lies on both sides of such a corner,
// but not on the diagonal. Together they give the 47 cases of a blob tile set.
constexpr unsigned every_side = 0b1111;
constexpr unsigned inner_corner_bit(size_t corner) { return 16U << corner; }
constexpr unsigned sides_of_corner(size_t corner) { return 1U << corner | 1U << (corner + 1) % 4; }

struct EditorSelectorsForTile {
  std::vector<EditorElementSelector> selectors;
  std::map<unsigned, EditorElementSelector> by_neighbors;

  // Returns the entry with exactly these sides, as many of these inner corners as possible, and no
  // other corners. Returns null if there is none.
  const EditorElementSelector* for_neighbors(unsigned neighbors) const;
};

struct TileMapping {
  std::map<std::string, EditorSelectorsForTile> tiles;  // by our name
  std::vector<EditorElementSelector> ignored;
  std::vector<std::string> layers;  // the layers to read; empty means all
  std::string empty;                // the tile of ours that empty cells become

  struct TileMeaning {
    std::optional<Tile> tile;
    bool is_known = false;     // false when nothing says what it is
    bool is_selected = false;  // by a selector other than `*`
    bool is_ignored = false;
  };

  // The first of these rules that applies decides: the most specific selector; a class, name or
  // `roomsmith` property that names one of our tiles; the same two rules for the element's
  // overridden names, and then for its Wang colors; and last `*`. Objects are skipped under `*`
  // unless the selector names their layer.
  TileMeaning meaning_of(const EditorElement& element, const TileSet& ours) const;
  // Returns the index in `elements` of the one to write for a tile of ours.
  std::optional<size_t> counterpart(Tile tile, unsigned neighbors,
                                    std::span<const EditorElement> elements,
                                    const TileSet& ours) const;
};

// Guesses which of our tiles an element is from its likely role, or the words in its name.
std::optional<Tile> guess_tile(const EditorElement& element, const TileSet& ours);

// The tile that stands for bare ground, where a game has one.
std::optional<Tile> plain_floor(const TileSet& tiles);

// Converts a name to letters, digits and underscores, as LDtk requires. Different names stay
// different.
std::string identifier_of(const std::string& name);

}  // namespace roomsmith
