#include "generator/platformer/contents.h"

#include <algorithm>

#include "core/platformer/physics.h"
#include "generator/constraints/constraints.h"
#include "generator/platformer/table_entries.h"
#include "sim/platformer/proof/prove.h"

namespace roomsmith::platformer {
namespace {

constexpr int tries = 6;

using ItemTrail = std::vector<Cell>;

class ContentPlacer {
 public:
  ContentPlacer(RoomCanvas& canvas, TableSampler& sampler, CellRect area, bool has_route)
      : canvas_(canvas),
        sampler_(sampler),
        random_(sampler.random()),
        area_(area),
        has_route_(has_route) {
    const Level level(canvas.room());
    const JumpGraph graph(level,
                          {has_route ? JumpReachAssumption::played : JumpReachAssumption::likely});
    const std::vector<uint8_t> reached =
        level.starts.empty() ? std::vector<uint8_t>{} : graph.reached_from(level.starts[0]);
    for (size_t i = 0; i < reached.size(); ++i) {
      const JumpGraph::Node& node = graph.nodes()[i];
      if (reached[i] == JumpGraph::stood_on && node.footing == JumpGraph::SurfaceKind::ground &&
          area.contains(node.cell))
        grounds_.push_back(node.cell);
    }
  }

  size_t ground_tiles() const { return grounds_.size(); }

  // Places a monster where it has room to patrol, away from the start and from other monsters.
  void add_monster(Tile monster) {
    const Room& room = canvas_.room();
    for (int left = 3 * tries; left > 0; --left) {
      const Cell cell = random_.pick(grounds_);
      bool suits = true;
      for (const Cell near : CellRect{cell - Cell{physics_of(*room.tiles).monster_range + 3, 1},
                                      2 * physics_of(*room.tiles).monster_range + 7, 3}) {
        suits = suits && room.role(near) != TileRole::start &&
                (room.role(near) != TileRole::enemy || std::abs(near.x - cell.x) > 3);
      }
      const auto has_ground = [&](int by) {
        return std::ranges::count(grounds_, cell + Cell{by, 0}) > 0;
      };
      for (const int by : {-1, 0, 1})
        suits = suits && has_ground(by) && canvas_.is_vacant(cell + Cell{by, -1}) &&
                canvas_.is_vacant(cell + Cell{by, -2});
      if (suits && (has_ground(-2) || has_ground(2)) && put(cell, monster)) return;
    }
  }

  // Finds a route to the goal and the candidate item trails. Returns false if there is no route.
  bool find_the_route() {
    const Level level(canvas_.room());
    const std::optional<InputRoute> route =
        find_route(level, route_budget_a_tile * level.size.area());
    if (!route) return false;
    for (const State& state : route->states) {
      if (state.is_grounded()) walked_.push_back(PlatformerRules::cell(level, state));
    }
    for (const Cell cell : grounds_) {
      const auto is_near = [&](Cell other) {
        return other.y == cell.y && std::abs(other.x - cell.x) <= 3;
      };
      const auto row = [&](int up) {
        return ItemTrail{cell + Cell{-1, -up}, cell + Cell{0, -up}, cell + Cell{1, -up}};
      };
      const bool is_wide = std::ranges::count(grounds_, cell + Cell{1, 0}) +
                               std::ranges::count(grounds_, cell - Cell{1, 0}) ==
                           2;
      if (is_wide)
        trails_[static_cast<size_t>(std::ranges::any_of(walked_, is_near) ? ItemTrailStyle::route
                                                                          : ItemTrailStyle::ledge)]
            .push_back(row(0));
      const bool is_open =
          canvas_.is_vacant(cell + Cell{0, -1}) && canvas_.is_vacant(cell + Cell{0, -2});
      if (is_wide && is_open)
        trails_[static_cast<size_t>(ItemTrailStyle::high)].push_back(
            row(level.physics.rise_from(level.physics.jump_speed) >= 3 * tile ? 3 : 1));
      if (std::ranges::count(grounds_, cell + Cell{1, 0}) == 0)
        add_arc(level, route->states[0], cell);
      if (level.room.role(cell) == TileRole::enemy)
        trails_[static_cast<size_t>(ItemTrailStyle::guarded)].push_back(row(2));
      for (const int way : {-1, 1}) {
        if (level.room.role(cell + Cell{way, 1}) == TileRole::hazard)
          trails_[static_cast<size_t>(ItemTrailStyle::guarded)].push_back({cell + Cell{way, -1}});
      }
    }
    if (sampler_.table("perch").weight("detour") > 0) add_detours(level, *route);
    if (has_route_) drop_trails_out_of_reach();
    return true;
  }

  void add_trail(Tile item) {
    for (int left = tries; left > 0; --left) {
      const std::vector<ItemTrail>& trails = trails_[static_cast<size_t>(
          from_name<ItemTrailStyle>(perch_names, sampler_.draw("perch")))];
      if (trails.empty()) continue;
      const ItemTrail& trail = random_.pick(trails);
      if (!std::ranges::all_of(trail, [&](Cell cell) { return is_apart(cell); })) continue;
      // A healing item is placed singly, not as a trail, and so is one that a route has few of.
      const ResourceAmounts& gain = canvas_.tiles().behavior(item).gain;
      const std::vector<Resource>& resources = canvas_.tiles().resources();
      const TileCountRange* const range = canvas_.settings().constraints.count_range(item);
      bool is_precious = has_route_ && range != nullptr && range->most <= 3;
      for (size_t i = 0; i < resources.size(); ++i)
        is_precious = is_precious || (resources[i].vital && gain[i] > 0);
      for (const Cell cell : is_precious ? ItemTrail{trail[trail.size() / 2]} : trail)
        put(cell, item);
      return;
    }
  }

 private:
  // Adds a trail along the arc of a full running jump from the end of a ledge.
  void add_arc(const Level& level, State state, Cell edge) {
    place(level, edge, state);
    state.speed.x = level.physics.run_speed;
    ActionForecast forecast;
    foresee(level, state, {right, 1}, forecast);
    if (forecast.is_hurt || forecast.end.at.x < state.at.x + 3 * tile) return;
    Cell apex = edge;
    while (PlatformerRules::step(level, state, {right, 1}).airborne && state.speed.y < 0)
      apex = PlatformerRules::cell(level, state);
    if (apex.y + 1 < edge.y)
      trails_[static_cast<size_t>(ItemTrailStyle::arc)].push_back(
          {apex + Cell{-1, 1}, apex, apex + Cell{1, 0}, apex + Cell{2, 1}});
  }

  // A detour is a place in the air, some tiles off the route.
  void add_detours(const Level& level, const InputRoute& route) {
    constexpr int least_distance = 2;
    Mask is_near(level.size);
    for (const State& state : route.states) {
      for (const Cell cell : CellRect{PlatformerRules::cell(level, state), 1, 1}
                                 .inset(-least_distance)
                                 .within(level.size.box()))
        is_near[cell] = 1;
    }
    for (const Cell cell : area_) {
      if (is_near[cell] == 0 && canvas_.is_vacant(cell) && canvas_.is_vacant(cell + Cell{0, 1}))
        trails_[static_cast<size_t>(ItemTrailStyle::detour)].push_back({cell});
    }
  }

  // Tries all the trails at once, on a copy of the room.
  void drop_trails_out_of_reach() {
    Room trial = canvas_.room();
    const std::optional<Tile> item = trial.tiles->first_with(TileRole::item);
    for (const std::vector<ItemTrail>& trails : trails_) {
      for (const ItemTrail& trail : trails) {
        for (const Cell cell : trail) {
          if (item && canvas_.is_vacant(cell)) trial.grid[cell] = *item;
        }
      }
    }
    const Level level(trial);
    const JumpGraph graph(level, {JumpReachAssumption::played});
    const std::vector<uint8_t> reached = graph.reached_from(level.starts[0]);
    for (std::vector<ItemTrail>& trails : trails_) {
      std::erase_if(trails, [&](const ItemTrail& trail) {
        return !std::ranges::all_of(trail,
                                    [&](Cell cell) { return graph.is_among(reached, cell); });
      });
    }
  }

  bool is_apart(Cell cell) const {
    const auto is_clear = [&](Cell step) {
      return !is_entity(canvas_.room().role(cell + step)) &&
             canvas_.room().role(cell + step) != TileRole::door;
    };
    return area_.contains(cell) && canvas_.is_vacant(cell) &&
           std::ranges::all_of(ring_of_eight, is_clear);
  }

  bool put(Cell cell, Tile what) {
    const bool may = canvas_.is_vacant(cell) && spare_count(canvas_, what) > 0 &&
                     keeps_distances(canvas_.room(), canvas_.settings().constraints, cell, what);
    if (may) canvas_.put(cell, what);
    return may;
  }

  RoomCanvas& canvas_;
  TableSampler& sampler_;
  Random& random_;
  CellRect area_;
  bool has_route_;
  std::vector<Cell> grounds_;
  std::vector<Cell> walked_;
  std::array<std::vector<ItemTrail>, perch_names.size()> trails_;
};

}  // namespace

void place_contents(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                    CellRect area, bool has_route) {
  ContentPlacer placer(canvas, sampler, area, has_route);
  if (placer.ground_tiles() == 0) return;
  std::vector<Tile> contents;
  for (size_t i = 0; i < placer.ground_tiles(); ++i) {
    if (const std::optional<Tile> drawn = tile_weights.draw_contents(sampler.random()))
      contents.push_back(*drawn);
  }
  contents = fit_to_role_counts(canvas, tile_weights, std::move(contents), sampler.random());
  const size_t drawn = contents.size();
  for (const TileCountRange& range : canvas.settings().constraints.counts) {
    if (is_entity(canvas.tiles().role(range.tile)))
      contents.insert(contents.end(), 2 * std::min(range.least, 100), range.tile);
  }
  for (const TileRole role : {TileRole::enemy, TileRole::item}) {
    // Monsters are placed first, because the route that items follow must get past them.
    if (role == TileRole::item && !placer.find_the_route()) return;
    for (size_t i = 0; i < contents.size(); ++i) {
      if (canvas.tiles().role(contents[i]) != role ||
          (i >= drawn && missing_count(canvas, contents[i]) == 0))
        continue;
      role == TileRole::enemy ? placer.add_monster(contents[i]) : placer.add_trail(contents[i]);
    }
  }
}

}  // namespace roomsmith::platformer
