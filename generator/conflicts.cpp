#include "generator/conflicts.h"

#include <algorithm>

#include "core/error.h"
#include "core/grid_search.h"
#include "generator/canvas.h"
#include "generator/constraints.h"
#include "generator/palette.h"
#include "generator/prices.h"
#include "sim/topdown/layout_faults.h"

namespace roomsmith {
namespace {

class Conflicts {
 public:
  Conflicts(const GeneratorSettings& settings, const Frame& frame, const Tables& tables)
      : settings_(settings),
        constraints_(settings.constraints),
        tiles_(*settings.tiles),
        frame_(frame),
        tables_(tables),
        palette_(settings, tables),
        pinned_counts_(tiles_.count()),
        frame_keys_(fmt::format("{}{}room.border and room.doors",
                                constraints_.pins ? "room.template, " : "",
                                constraints_.start == StartPlace::center ? "room.start, " : "")) {
    for (const Cell cell : frame.room.cells()) {
      frame.pinned[cell] ? void(++pinned_counts_[frame.room.grid[cell]]) : free_.push_back(cell);
    }
  }

  void refuse() const {
    tiles_.physics() ? refuse_buried_pins() : refuse_broken_template();
    for (const CountRange& range : constraints_.counts) {
      refuse_count(range);
      refuse_parity(range);
    }
    refuse_overfilling();
    refuse_unaffordable(settings_, palette_, pinned_counts_);
    for (const LeastDistance& rule : constraints_.distances) refuse_distance(rule);
  }

 private:
  int missing(Tile tile) const {
    const auto range = std::ranges::find(constraints_.counts, tile, &CountRange::tile);
    return range == constraints_.counts.end() ? 0
                                              : std::max(0, range->least - pinned_counts_[tile]);
  }

  // Whether room.start asks for this tile, and the frame has no start yet.
  bool is_missing_start(Tile tile) const {
    const auto is_start = [&](Tile other) { return tiles_.role(other) == Role::start; };
    return constraints_.start == StartPlace::random && !tiles_.physics() &&
           tiles_.first_with(Role::start) == tile &&
           std::ranges::none_of(frame_.room.grid.values(), is_start);
  }

  int to_place(Tile tile) const { return std::max(missing(tile), is_missing_start(tile) ? 1 : 0); }

  // In a side view: a pocket of pinned tiles that nobody can get into, or out of.
  void refuse_buried_pins() const {
    const Room& room = frame_.room;
    const auto is_open = [&](Cell cell) { return room.role(cell) != Role::solid; };
    for (const std::vector<Cell>& pocket : connected_groups(room.where(is_open))) {
      const auto holds = [&](Role role) {
        return std::ranges::any_of(pocket, [&](Cell cell) { return room.role(cell) == role; });
      };
      const auto may_lead_out = [&](Cell cell) {
        return !frame_.pinned[cell] || room.behavior(cell).teleports;
      };
      if (std::ranges::any_of(pocket, may_lead_out) || (holds(Role::start) && holds(Role::door)))
        continue;
      for (const Cell cell : pocket) {
        const Role role = room.role(cell);
        if (role != Role::door && role != Role::start && role != Role::item) continue;
        throw InputError(
            "room.template conflicts with the guarantee: the {} at {},{} is buried in solid "
            "tiles; leave a way of ? or air to it, or take it out",
            room.kind(cell).name, cell.x, cell.y);
      }
    }
  }

  // With every free cell as floor, the room is as well joined as it can ever be.
  void refuse_broken_template() const {
    topdown::Level level(frame_.room);
    level.wall_off_statues();
    Budget budget(settings_.proof_budget);
    for (const Fault& fault : topdown::layout_faults(frame_.room, level, budget)) {
      if (fault.code == "floor-sealed" && !frame_.pinned[fault.cell]) continue;
      throw InputError("{} conflict with the guarantee ({}): {}; free some pinned tiles there",
                       frame_keys_, fault.code, fault.message);
    }
  }

  void refuse_count(const CountRange& range) const {
    const std::string key = key_of(tiles_, range);
    const TileKind& kind = tiles_[range.tile];
    if (pinned_counts_[range.tile] > range.most) {
      throw InputError("{} conflicts with {}: it allows {}, and they already hold {}; raise it",
                       key, frame_keys_, range.most, pinned_counts_[range.tile]);
    }
    if (range.most == 0 && is_missing_start(range.tile)) {
      throw InputError(
          "{} conflicts with room.start, which places one; raise it, or set room.start to \"none\"",
          key);
    }
    if (missing(range.tile) == 0) return;
    if (kind.role == Role::door && !tiles_.physics()) {
      throw InputError("{} conflicts with room.doors, which gives {} such tiles; add doors there",
                       key, pinned_counts_[range.tile]);
    }
    if (tiles_.physics() && (kind.role == Role::door || kind.role == Role::start)) {
      if (range.least == 1 && pinned_counts_[range.tile] == 0) return;
      throw InputError(
          "{} asks for {}, and a platformer's room is given one at most; draw them all in "
          "room.template",
          key, range.least);
    }
    if (palette_.is_banned(range.tile) && range.tile != settings_.basics.floor) {
      throw InputError(
          "{} conflicts with tables.{}.{}: it asks for {}, and a weight of 0 allows none; give "
          "the tile a weight",
          key, is_entity(kind.role) ? "contents" : "terrain", kind.name, range.least);
    }
    const auto has_place = [&](Cell cell) {
      return keeps_distances(frame_.room, {}, cell, range.tile);
    };
    if (kind.role == Role::enemy && std::ranges::none_of(free_, has_place)) {
      throw InputError(
          "{} conflicts with room.doors: no tile is far enough from them; enlarge the "
          "room",
          key);
    }
  }

  // Mirrored terrain comes in pairs or fours, but for the cells on an axis.
  void refuse_parity(const CountRange& range) const {
    if (is_entity(tiles_.role(range.tile)) || range.tile == settings_.basics.floor) return;
    const int least = missing(range.tile);
    for (const std::string& name : tables_.at("symmetry").drawable()) {
      int smallest = 4;
      for (const Cell cell : free_) {
        const Orbit orbit(cell, frame_.room.size(), from_name<Symmetry>(symmetry_names, name));
        const auto unpinned =
            std::ranges::count_if(orbit, [&](Cell c) { return !frame_.pinned[c]; });
        smallest = std::min(smallest, static_cast<int>(unpinned));
      }
      const int fewest = (least + smallest - 1) / smallest * smallest;
      if (smallest == 3 || fewest + pinned_counts_[range.tile] <= range.most) return;
    }
    throw InputError(
        "{} conflicts with tables.symmetry: at this size mirrored terrain comes in even numbers; "
        "widen the range, or give \"none\" a weight",
        key_of(tiles_, range));
  }

  void refuse_overfilling() const {
    int wanted = 0;
    std::vector<std::string> keys;
    for (const CountRange& range : constraints_.counts) {
      if (missing(range.tile) == 0) continue;
      wanted += missing(range.tile);
      keys.push_back(key_of(tiles_, range));
    }
    if (wanted <= static_cast<int>(free_.size())) return;
    throw InputError(
        "{} conflicts with the room's size: {} tiles are asked for, and {} leave {} free; lower "
        "the counts or enlarge the room",
        join(keys, " with "), wanted, frame_keys_, free_.size());
  }

  void refuse_distance(const LeastDistance& rule) const {
    const std::string key = key_of(tiles_, rule);
    // Only pinned tiles are sure to be there.
    Room certain = frame_.room;
    Tile bystander = 0;
    while (bystander == rule.first || bystander == rule.second) ++bystander;
    for (const Cell cell : free_) certain.grid[cell] = bystander;
    Constraints alone;
    alone.distances = {rule};
    if (bystander < tiles_.count() && !broken_constraint(certain, alone).empty()) {
      throw InputError("{} conflicts with {}, which put them nearer than {}; lower it", key,
                       frame_keys_, rule.tiles);
    }
    for (const Tile tile : {rule.first, rule.second}) {
      if (to_place(tile) == 0 || bystander >= tiles_.count()) continue;
      std::vector<Cell> places = free_;
      std::erase_if(places,
                    [&](Cell cell) { return !keeps_distances(certain, alone, cell, tile); });
      const Tile other = tile == rule.first ? rule.second : rule.first;
      const int spacing = tile == other ? rule.tiles : 1;
      const bool pair_fits =
          to_place(other) == 0 || tile == other || most_spaced(free_, rule.tiles) > 1;
      if (pair_fits && to_place(tile) <= most_spaced(places, spacing)) continue;
      if (missing(tile) == 0) {
        throw InputError(
            "{} conflicts with room.start: in a room of this size no {} can be {} tiles from every "
            "{}; lower the distance or enlarge the room",
            key, tiles_[tile].name, rule.tiles, tiles_[other].name);
      }
      throw InputError(
          "{} conflicts with room.counts.{}: {} of them do not fit at a distance of {} in a room "
          "of this size; lower either",
          key, tiles_[tile].name, missing(tile), rule.tiles);
    }
  }

  // An upper bound: a block whose corners are nearer than the spacing holds one at most.
  static int most_spaced(const std::vector<Cell>& places, int spacing) {
    if (places.empty()) return 0;
    const auto [west, east] = std::ranges::minmax(places, {}, &Cell::x);
    const Size span{east.x - west.x + 1, places.back().y - places.front().y + 1};
    int most = static_cast<int>(places.size());
    for (int width = 1; width <= std::min(spacing, span.width); ++width) {
      const int height = spacing + 1 - width;
      most = std::min(most,
                      ((span.width + width - 1) / width) * ((span.height + height - 1) / height));
    }
    return most;
  }

  const GeneratorSettings& settings_;
  const Constraints& constraints_;
  const TileSet& tiles_;
  const Frame& frame_;
  const Tables& tables_;
  Palette palette_;
  std::vector<int> pinned_counts_;
  std::vector<Cell> free_;
  std::string frame_keys_;
};

}  // namespace

void refuse_conflicts(const GeneratorSettings& settings, const Frame& frame, const Tables& tables) {
  Conflicts(settings, frame, tables).refuse();
}

}  // namespace roomsmith
