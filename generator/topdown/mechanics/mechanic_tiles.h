// Sorts a game's tiles by the mechanic that they belong to.
#pragma once

#include <functional>

#include "generator/canvas.h"
#include "generator/tile_weights.h"
#include "generator/topdown/table_entries.h"

namespace roomsmith::topdown {

// Nothing for a gate, which serves blocks and switches alike, and for a tile that has no mechanic.
std::optional<Mechanic> mechanic_of(const TileSet& tiles, Tile tile);

// Whether the tile is placed singly or in runs, and not painted over areas.
bool is_placed_singly(const TileSet& tiles, Tile tile);
// Whether the piece belongs in a gap in a wall.
bool fits_doorways(const TileSet& tiles, Tile tile);

// Finds the tiles that the tables and the counts let a generator use.
class TileChooser {
 public:
  using Test = std::function<bool(Tile)>;

  TileChooser(const GeneratorSettings& settings, const TileWeights& tile_weights)
      : settings_(settings), tiles_(*settings.tiles), tile_weights_(tile_weights) {}

  // The tile's share of its table, in millionths. It is at least 1 if a count asks for the tile.
  Weight share(Tile tile) const;
  // The tiles that pass the test, and that no weight or count of 0 forbids.
  std::vector<Tile> allowed(const Test& test) const;
  // Those of them that have a weight, or that a count asks for.
  std::vector<Tile> offered(const Test& test) const;
  // The offered tiles that pass the test. If there are none, it returns those that no table lists,
  // such as the gate that an offered switch needs.
  std::vector<Tile> usable(const Test& test) const;
  // `tiles` must not be empty.
  Tile draw(const std::vector<Tile>& tiles, Random& random) const;

  std::vector<Tile> blocks() const;
  std::vector<Tile> switches() const;
  std::vector<Tile> plates() const;
  std::vector<Tile> pits() const;
  // The offered items that are free to take.
  std::vector<Tile> prizes() const;
  // The prizes that give just what the lock costs.
  std::vector<Tile> keys(Tile lock) const;
  // The doors that open while the signal is on.
  std::vector<Tile> doors(Signal signal) const;
  // The gates that open while the signal is on, and also the others if `shutting_too`.
  std::vector<Tile> gates(Signal signal, bool shutting_too = false) const;

 private:
  const GeneratorSettings& settings_;
  const TileSet& tiles_;
  const TileWeights& tile_weights_;
};

// Whether the signal finishes the room, or one of its doors waits for it.
bool ends_room(const Room& room, Signal signal);

std::vector<Tile> plates_that_open_something(const RoomCanvas& canvas, const TileChooser& chooser);
std::vector<Tile> switches_that_open_something(const RoomCanvas& canvas,
                                               const TileChooser& chooser);

}  // namespace roomsmith::topdown
