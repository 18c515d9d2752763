#include "agent/topdown/scene.h"

#include <climits>

#include "sim/topdown/survey.h"

namespace roomsmith::topdown {
namespace {

// A room that needs more is played all the same, with some items not counted as obtainable.
constexpr int64_t survey_budget = 2'000'000;

template <class Test>
CellSet cells_where(const Room& room, Test test) {
  std::array<uint8_t, limits::max_tile_kinds> passes{};
  for (int tile = 0; tile < room.tiles->count(); ++tile) {
    passes[tile] = test(room.tiles->role(static_cast<Tile>(tile)),
                        room.tiles->behavior(static_cast<Tile>(tile)));
  }
  CellSet cells;
  cells.reset(room.size());
  for (const Cell cell : room.cells()) {
    const int bit = cells.bit(cell);
    cells.word(bit >> 6) |= uint64_t{passes[room.grid[cell]]} << (bit & 63);
  }
  return cells;
}

Grid<Role> looks_of(const Room& room) {
  Grid<Role> looks({room.size().width + 2, room.size().height + 2}, Role::solid);
  for (const Cell cell : room.cells()) {
    const Role role = room.role(cell);
    looks[cell + Cell{1, 1}] = role == Role::start || role == Role::enemy ? Role::floor : role;
  }
  return looks;
}

float harm_of(const Level& level, const Behavior& tile) {
  float harm = 0;
  for (int i = 0; i < level.resources; ++i) {
    if (level.vital[i])
      harm += static_cast<float>(tile.hurt[i] + tile.price[i]) / static_cast<float>(level.cap[i]);
  }
  return harm;
}

// Over free ground if there is such a way.
int shortest_way_out(const Level& level, const Entrance& entrance) {
  for (const auto crossable : {costs_nothing, at_any_cost}) {
    const std::vector<int> steps = level.distances({entrance.spot}, crossable);
    if (entrance.far_end != nowhere) return 2 * steps[entrance.far_end] + 1;
    int shortest = INT_MAX;
    for (int door = 0; door < std::ssize(level.doors); ++door) {
      for (const Cell cell : level.doors[door].cells) {
        const int to_door = steps[level.size.index(cell)];
        if (door != entrance.door && to_door > 0) shortest = std::min(shortest, to_door);
      }
    }
    if (shortest != INT_MAX) return shortest;
  }
  return 0;
}

// The same by a flood, where the way is free and plain; else 0.
int shortest_plain_way_out(const Scene& scene, const Entrance& entrance) {
  const Level& level = scene.level;
  if (entrance.far_end != nowhere || scene.teleporters.any() || !is_small(level.size)) return 0;
  SmallCellSet reached;
  reached.reset(level.size);
  SmallCellSet exits = reached;
  for (int door = 0; door < std::ssize(level.doors); ++door) {
    if (door == entrance.door) continue;
    for (const Cell cell : level.doors[door].cells) exits.add(cell);
  }
  reached.add(level.squares[entrance.spot].cell);
  for (int steps = 1;; ++steps) {
    const SmallCellSet before = reached;
    if (exits.any_of([&](int i) { return exits.word(i) & before.beside(i); })) return steps;
    reached.assign([&](int i) {
      return before.word(i) | (before.beside(i) & scene.all.word(i) & ~scene.unfree.word(i));
    });
    if (!reached.any_of([&](int i) { return reached.word(i) ^ before.word(i); })) return 0;
  }
}

}  // namespace

Scene::Scene(const Room& room)
    : level(room),
      looks(looks_of(room)),
      all(cells_where(room, [](Role, const Behavior&) { return true; })),
      solid(cells_where(room, [](Role role, const Behavior&) { return role == Role::solid; })),
      unfree(cells_where(room, [](Role, const Behavior& tile) { return !tile.free(); })),

      items(cells_where(room, [](Role role, const Behavior&) { return role == Role::item; })),
      required(cells_where(room, [](Role, const Behavior& tile) { return tile.required; })),
      teleporters(cells_where(room, [](Role, const Behavior& tile) { return tile.teleports; })),
      remedies(level.resources),
      sight(room.size(), solid) {
  for (int index = 0; index < room.tiles->count(); ++index) {
    const Behavior& kind = room.tiles->behavior(static_cast<Tile>(index));
    if (level.counts[index] == 0 || !kind.walkable || kind.free() || kind.teleports) continue;
    obstacles.push_back(
        {static_cast<Tile>(index), harm_of(level, kind),
         cells_where(room, [&](Role, const Behavior& tile) { return &tile == &kind; })});
  }
  for (int resource = 0; resource < level.resources; ++resource) {
    if (!level.vital[resource]) continue;
    remedies[resource] =
        cells_where(room, [&](Role, const Behavior& tile) { return tile.gain[resource] > 0; });
  }
  Budget budget(survey_budget);
  reachable = survey(level, budget);
  for (const Cell cell : room.cells()) {
    if (!reachable[cell]) continue;
    if (!room.behavior(cell).hurts) ++reachable_tiles;
    if (room.role(cell) == Role::item) ++obtainable_items;
    if (room.role(cell) == Role::enemy && !room.kind(cell).enemy->friendly) ++enemies;
  }
  for (const Entrance& entrance : level.entrances) {
    const int plain = shortest_plain_way_out(*this, entrance);
    shortest.push_back(plain > 0 ? plain : shortest_way_out(level, entrance));
  }
}

}  // namespace roomsmith::topdown
