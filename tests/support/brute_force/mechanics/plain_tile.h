#pragma once

#include <optional>
#include <vector>

#include "core/tiles/tiles.h"

namespace roomsmith::test {

// An amount of each resource. The brute force allows four resources.
using FourAmounts = std::array<int8_t, 4>;
// A bit for each signal, in the order of TileSet::signals.
using SignalBits = uint32_t;

// What the docs say that a tile does, read from its definition alone. An item's effects include
// those of the tile that it stands on, and its own win where both name a side, a tile or a signal.
struct PlainTile {
  PlainTile(const TileSet& tiles, Tile tile);

  bool is_priced() const { return price != FourAmounts{}; }
  bool hurts() const { return hurt != FourAmounts{}; }
  bool is_open(SignalBits on) const { return (on & needs_on) == needs_on && (on & needs_off) == 0; }
  bool waits() const { return (needs_on | needs_off) != 0; }

  TileRole role;
  Tile below;  // what is left when it has gone
  FourAmounts price{};
  FourAmounts gain{};
  FourAmounts hurt{};
  bool is_walkable = false;
  bool is_gate = false;
  bool is_hazard = false;
  bool is_used_up = false;
  bool is_required = false;
  bool teleports = false;
  bool slides = false;
  bool player_holds = false;
  std::optional<Cell> carries;
  std::optional<Cell> one_way;
  std::optional<Tile> becomes;
  SignalBits toggles = 0;
  SignalBits holds = 0;
  SignalBits needs_on = 0;
  SignalBits needs_off = 0;

 private:
  void add(const TileSet& tiles, const Effect& effect);
};

// The first floor tile that has no effects.
Tile plain_floor_of(const TileSet& tiles);
SignalBits signal_bit(const TileSet& tiles, std::string_view name);

}  // namespace roomsmith::test
