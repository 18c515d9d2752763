#include "agent/topdown/hints/floorplan_bits.h"

namespace roomsmith::topdown {
namespace {

// The sets for tile kinds that are not in the room are left unsized, so they take no memory.
template <class Set>
std::vector<Set> cells_by_tile(const Level& level) {
  std::vector<Set> by_tile(level.counts.size());
  for (size_t tile = 0; tile < by_tile.size(); ++tile) {
    if (level.counts[tile] > 0) by_tile[tile].reset(level.size);
  }
  for (const LevelCell& square : level.squares) by_tile[square.tile].add(square.cell);
  return by_tile;
}

template <class Set, class Test>
Set cells_where(const Level& level, const std::vector<Set>& by_tile, Test test) {
  Set cells;
  cells.reset(level.size);
  for (size_t tile = 0; tile < by_tile.size(); ++tile) {
    if (level.counts[tile] > 0 && test(level.roles[tile], level.behaviors[tile]))
      cells.assign([&](int i) { return cells.word(i) | by_tile[tile].word(i); });
  }
  return cells;
}

float harm_of(const Level& level, const TileBehavior& tile) {
  float harm = 0;
  for (int i = 0; i < level.resources; ++i) {
    if (level.vital[i])
      harm += static_cast<float>(tile.hurt[i] + tile.price[i]) / static_cast<float>(level.cap[i]);
  }
  return harm;
}

}  // namespace

template <class Set>
FloorplanBits<Set>::FloorplanBits(const Level& level)
    : FloorplanBits(level, cells_by_tile<Set>(level)) {}

template <class Set>
FloorplanBits<Set>::FloorplanBits(const Level& level, const std::vector<Set>& by_tile)
    : sight(level.size, cells_where(level, by_tile, [](TileRole role, const TileBehavior&) {
              return role == TileRole::solid;
            })) {
  const auto where = [&](auto test) { return cells_where(level, by_tile, test); };
  all = where([](TileRole, const TileBehavior&) { return true; });
  unfree = where([](TileRole, const TileBehavior& tile) { return !tile.free(); });
  for (const CellIndex blocker : level.blockers) unfree.add(level.squares[blocker].cell);
  items = where([](TileRole role, const TileBehavior&) { return role == TileRole::item; });
  required = where([](TileRole, const TileBehavior& tile) { return tile.required; });
  teleporters = where([](TileRole, const TileBehavior& tile) { return tile.teleports; });
  for (size_t tile = 0; tile < by_tile.size(); ++tile) {
    const TileBehavior& kind = level.behaviors[tile];
    if (level.counts[tile] > 0 && kind.walkable && !kind.free() && !kind.teleports)
      obstacles.push_back({static_cast<Tile>(tile), harm_of(level, kind), by_tile[tile]});
  }
  remedies.resize(level.resources);
  for (int resource = 0; resource < level.resources; ++resource) {
    if (level.vital[resource])
      remedies[resource] =
          where([&](TileRole, const TileBehavior& tile) { return tile.gain[resource] > 0; });
  }
  const auto scores = [&](const TileBehavior& tile) { return level.gives_points(tile); };
  if (!level.has_mechanics && !level.has(scores)) return;
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    const TileBehavior& tile = level.behavior(spot);
    if (scores(tile)) scoring.push_back(spot);
    if (level.has_mechanics && !level.is_door(spot) &&
        (level.squares[spot].slot != no_slot || tile.mechanics.needs_a_purpose()))
      mechanic_cells.push_back(spot);
  }
}

template struct FloorplanBits<CellSet>;
template struct FloorplanBits<SmallCellSet>;

}  // namespace roomsmith::topdown
