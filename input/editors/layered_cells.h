// Works out which tile ends up in each cell when an editor's layers are stacked.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/grid/grid.h"
#include "core/tiles/tiles.h"

namespace roomsmith {

// Upper layers cover lower ones, with two exceptions. Ground that an entity can stand on never
// covers it, and hidden floor never covers what the editor shows.
class LayeredCells {
 public:
  // Where a tile comes from.
  struct TileSource {
    int layer = 0;  // from `add_layer`
    bool is_hidden = false;
    bool is_object = false;
    bool stays_above_floor_tiles = false;
  };

  LayeredCells() = default;
  LayeredCells(std::shared_ptr<const TileSet> tiles, Size size, Tile empty);

  // A layer that the user listed by name `is_expected_hidden`, and gets no note for being hidden.
  int add_layer(const std::string& name, bool is_expected_hidden);
  void put(Cell cell, Tile tile, TileSource source);

  Tile top(Cell cell) const { return top_of(all_[cell]); }
  // Returns notes on the places where the room differs from what the designer would expect.
  std::vector<std::string> notes() const;

 private:
  struct CellStack {
    Tile terrain = 0;
    std::optional<Tile> entity = std::nullopt;
    std::optional<Tile> covered_entity = std::nullopt;
    bool is_drawn = false;  // a layer drew its terrain, so it is not just an empty cell
    bool has_entity_object = false;
    bool stays_above_floor_tiles = false;

    // An entity that is painted as a tile fills its cell, so an empty cell's terrain does not
    // apply.
    bool has_terrain() const { return is_drawn || has_entity_object; }
  };
  struct Layer {
    std::string name;
    bool is_expected_hidden = false;
  };
  // The last tile that a hidden layer or object put in a cell.
  struct HiddenTile {
    int layer = -1;
    Tile tile = 0;
  };

  Tile top_of(const CellStack& stack) const;
  void put_on(CellStack& stack, Tile tile, TileSource source) const;
  void add_notes_on_entities(std::vector<std::string>& notes) const;
  void add_notes_on_hidden_layers(std::vector<std::string>& notes) const;

  std::shared_ptr<const TileSet> tiles_;
  std::optional<Tile> plain_floor_;
  std::vector<Layer> layers_;
  Grid<CellStack> all_;
  Grid<CellStack> shown_;  // without hidden layers and objects
  Grid<HiddenTile> hidden_;
};

}  // namespace roomsmith
