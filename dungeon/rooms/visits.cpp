#include "dungeon/rooms/visits.h"

#include <algorithm>

#include "core/editors/tile_mapping.h"
#include "core/error.h"
#include "core/grid/grid_search.h"
#include "core/tiles/enemy.h"
#include "sim/game_rule_functions.h"
#include "sim/proof.h"

namespace roomsmith {
namespace {

// Each of these doubles the number of proofs.
constexpr size_t most_lasting_changes = 6;

template <class Test>
std::vector<Cell> cells_where(const Room& room, Test test) {
  std::vector<Cell> cells;
  for (const Cell cell : room.cells()) {
    if (test(cell)) cells.push_back(cell);
  }
  return cells;
}

Grid<int> free_steps_from(const Room& room, const std::vector<Cell>& sources) {
  Mask free = room.where([&](Cell cell) { return room.behavior(cell).free(); });
  const GameRuleFunctions& simulation = room.tiles->game().simulation;
  for (const Cell blocker : simulation.blocking_enemies(room)) free[blocker] = 0;
  return simulation.walk_search(room)(free, sources);
}

// In such a room no visit can differ from another in any way that matters.
bool is_plain_crossing(const Room& room) {
  for (const Cell cell : room.cells()) {
    if (room.tiles->has_mechanics(room.grid[cell]) || room.behavior(cell).teleports ||
        room.behavior(cell).required)
      return false;
  }
  const std::vector<Door> doors = find_doors(room);
  if (doors.empty()) return false;
  const Grid<int> steps = free_steps_from(room, doors[0].cells);
  return std::ranges::all_of(doors, [&](const Door& door) {
    return std::ranges::any_of(door.entry_cells(room.size()),
                               [&](Cell cell) { return steps[cell] != unreached; });
  });
}

bool is_beside_a_ride(const Room& room, Cell cell) {
  return std::ranges::any_of(ring_of_eight, [&](Cell step) {
    if (!room.grid.contains(cell + step)) return false;
    const TileMechanics& mechanics = room.behavior(cell + step).mechanics;
    return mechanics.slides || mechanics.carries;
  });
}

// The forms that one room can take from visit to visit, each as a room that `prove` can judge. A
// start tile stands inside every door, so that each door is an entrance and an exit at once.
class RoomVisits {
 public:
  // If `errand` is set, the player must carry out the item in that cell, and any damage is fatal.
  RoomVisits(Room room, DoorSet locked, Size cell_size, const DungeonSettings& settings,
             std::optional<Cell> errand = std::nullopt)
      : room_(std::move(room)), settings_(settings), errand_(errand) {
    change_rules();
    list_lasting_changes(locked, cell_size);
  }

  std::string objection() const {
    if (changes_.size() > most_lasting_changes) {
      return fmt::format(
          "has {} locks, rocks or teleporters that change how it is played on a later visit, and "
          "the proof of going back allows {}",
          changes_.size(), most_lasting_changes);
    }
    const auto is_required = [&](Cell cell) { return room_.behavior(cell).required; };
    const bool first_visit_differs = !errand_ && !cells_where(room_, is_required).empty();
    for (unsigned made = 0; made < 1U << changes_.size(); ++made) {
      Room room = room_;
      bool is_first_visit = first_visit_differs;
      for (size_t i = 0; i < changes_.size(); ++i) {
        if ((made >> i & 1) == 0) continue;
        for (const Cell cell : changes_[i]) room.grid[cell] = successor(cell);
        is_first_visit = is_first_visit && room_.role(changes_[i][0]) == TileRole::door;
      }
      // No door opens while a required tile is left, so until then the room's items are at hand.
      std::string fault = is_first_visit ? fault_of(room) : "";
      if (fault.empty()) fault = fault_of(without_items(room));
      if (!fault.empty()) return fault;
    }
    return "";
  }

 private:
  void change_rules() {
    constexpr int fatal_damage = 10'000;
    const TileSet& tiles = *room_.tiles;
    std::vector<Resource> resources = tiles.resources();
    for (Resource& resource : resources) {
      resource.drain = 0;
      if (!resource.vital) resource.start = 0;
    }
    std::vector<TileDefinition> kinds = tiles.kinds();
    for (TileDefinition& kind : kinds) {
      for (Effect& effect : kind.effects) {
        if (errand_ && effect.kind == EffectKind::hurt && resources[effect.resource].vital)
          effect.amount = fatal_damage;
      }
    }
    const auto stand_in = [&](Cell cell, TileRole role, std::vector<Effect> effects) {
      const TileDefinition& drawn = room_.kind(cell);
      TileDefinition kind{"visitor", drawn.glyph, role, 0, {}, "", std::move(effects)};
      kind.on = is_entity(drawn.role) ? drawn.on : room_.is_bare_floor(cell) ? "" : drawn.name;
      kinds.push_back(std::move(kind));
      return static_cast<Tile>(kinds.size() - 1);
    };
    for (const Door& door : find_doors(room_)) {
      const std::vector<Cell> inside = door.entry_cells(room_.size());
      const auto entry = std::ranges::find_if(inside, [&](Cell cell) {
        return room_.behavior(cell).free() && room_.role(cell) != TileRole::block;
      });
      if (entry == inside.end()) blocked_door_ = door.cells[0];
      if (entry != inside.end())
        entrances_.push_back({door.cells[0], *entry, stand_in(*entry, TileRole::start, {})});
    }
    if (errand_)
      room_.grid[*errand_] = stand_in(*errand_, TileRole::item, {{EffectKind::required}});
    room_.tiles = std::make_shared<const TileSet>(tiles.game(), std::move(kinds),
                                                  std::move(resources), tiles.settings());
  }

  // Opening a lock or a rock only adds ways, so it matters only where a ride could stop at it, or
  // where the new way could lead into a trap.
  void list_lasting_changes(DoorSet locked, Size cell_size) {
    const bool can_differ = has_moving_parts(room_);
    for (const Cell cell : room_.cells()) {
      const TileBehavior& tile = room_.behavior(cell);
      const bool matters =
          can_differ && (!settings_.can_restart_rooms || is_beside_a_ride(room_, cell));
      if ((tile.used_up && tile.teleports) ||
          (tile.priced && (tile.used_up || tile.mechanics.becomes) && matters))
        changes_.push_back({cell});
    }
    if (!can_differ) return;
    const std::vector<Cell> enemies = cells_where(room_, [&](Cell cell) {
      const auto& enemy = room_.kind(cell).enemy;
      return enemy && enemy->killable && !enemy->friendly;
    });
    if (!enemies.empty()) changes_.push_back(enemies);
    for (const Door& door : find_doors(room_)) {
      const std::optional<DoorPlace> place = place_of(door, cell_size);
      if (place && (locked & door_bit(*place)) != 0) changes_.push_back(door.cells);
    }
  }

  // What is left where something has gone. A shut door is as good as a wall.
  Tile successor(Cell cell) const {
    const TileBehavior& tile = room_.behavior(cell);
    const std::optional<Tile> next = room_.role(cell) == TileRole::door
                                         ? room_.tiles->first_with(TileRole::solid)
                                     : tile.stands_on         ? tile.stands_on
                                     : tile.mechanics.becomes ? tile.mechanics.becomes
                                                              : plain_floor(*room_.tiles);
    return next.value_or(room_.grid[cell]);
  }

  Room without_items(Room room) const {
    for (const Cell cell : room.cells()) {
      const TileBehavior& tile = room.behavior(cell);
      const bool is_free_to_take = tile.used_up && !tile.priced && !tile.hurts && !tile.teleports;
      if (cell != errand_ && (tile.required || is_free_to_take)) room.grid[cell] = successor(cell);
    }
    return room;
  }

  std::string fault_of(Room room) const {
    if (blocked_door_)
      return fmt::format("cannot be entered by its door at {},{}", blocked_door_->x,
                         blocked_door_->y);
    bool has_door = false;
    for (const Entrance& entrance : entrances_) {
      if (room.role(entrance.door) != TileRole::door) continue;
      room.grid[entrance.inside] = entrance.start;
      has_door = true;
    }
    if (!has_door) return "";
    std::vector<std::string> waived{"door-blocked", "danger-at-door", "floor-sealed",
                                    "item-unreachable", "enemy-unreachable"};
    if (errand_) waived.insert(waived.end(), {"door-cut-off", "soft-lock"});
    const Proof proof = prove(room, {settings_.proof_budget, waived, false});
    if (proof.verdict == Verdict::proved) return "";
    if (proof.faults.empty()) return "could not be proved for a later visit within check.budget";
    return fmt::format(
        "cannot be gone through on every visit by a player with nothing to spend ({} at {},{})",
        proof.faults[0].code, proof.faults[0].cell.x, proof.faults[0].cell.y);
  }

  struct Entrance {
    Cell door;
    Cell inside;
    Tile start = 0;
  };

  Room room_;
  const DungeonSettings& settings_;
  std::optional<Cell> errand_;
  std::optional<Cell> blocked_door_;
  std::vector<Entrance> entrances_;
  std::vector<std::vector<Cell>> changes_;  // the cells of each change that outlasts a visit
};

}  // namespace

bool has_moving_parts(const Room& room) {
  const auto is_moving_part = [&](Cell cell) {
    const TileMechanics& mechanics = room.behavior(cell).mechanics;
    if (room.role(cell) == TileRole::door) return mechanics.opens_when_off;
    return mechanics.any() || room.role(cell) == TileRole::block;
  };
  return !cells_where(room, is_moving_part).empty();
}

Grid<int> steps_from_doors(const Room& room) {
  return free_steps_from(
      room, cells_where(room, [&](Cell cell) { return room.role(cell) == TileRole::door; }));
}

const std::string& VisitProver::objection(const Room& room, DoorSet locked) {
  if (!has_moving_parts(room)) locked = 0;
  const auto [entry, is_new] = objections_.try_emplace({room.tiles.get(), room.hash(), locked, 0});
  if (!is_new) return entry->second;
  const Verdict verdict = prove(room, {settings_.proof_budget, {}, false}).verdict;
  return entry->second = verdict == Verdict::proved ? objection_to_visits(room, locked)
                                                    : fmt::format("is {}", name_of(verdict));
}

std::string VisitProver::objection_to_visits(const Room& room, DoorSet locked) const {
  return is_plain_crossing(room) ? "" : RoomVisits(room, locked, cell_size_, settings_).objection();
}

std::vector<Cell> VisitProver::sure_items(const Room& room, DoorSet locked,
                                          std::vector<Cell> items) {
  if (items.empty()) return items;
  if (!has_moving_parts(room)) {
    const Grid<int> steps = steps_from_doors(room);
    std::erase_if(items, [&](Cell item) { return steps[item] == unreached; });
    return items;
  }
  std::erase_if(items, [&](Cell item) {
    const auto [entry, is_new] =
        fetches_.try_emplace({room.tiles.get(), room.hash(), locked, room.size().index(item)});
    if (is_new) {
      entry->second = room.behavior(item).free() &&
                      RoomVisits(room, locked, cell_size_, settings_, item).objection().empty();
    }
    return !entry->second;
  });
  return items;
}

}  // namespace roomsmith
