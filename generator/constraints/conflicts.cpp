#include "generator/constraints/conflicts.h"

#include <algorithm>

#include "core/error.h"
#include "generator/canvas.h"
#include "generator/constraints/constraints.h"
#include "generator/constraints/prices.h"
#include "generator/game_generation.h"
#include "generator/tile_weights.h"

namespace roomsmith {
namespace {

class ConflictChecker {
 public:
  ConflictChecker(const GeneratorSettings& settings, const FixedRoomFrame& frame,
                  const WeightTables& tables)
      : settings_(settings),
        constraints_(settings.constraints),
        tiles_(*settings.tiles),
        frame_(frame),
        tables_(tables),
        tile_weights_(settings, tables),
        pinned_counts_(tiles_.count()),
        frame_keys_(fmt::format(
            "{}{}room.border and room.doors", constraints_.pins ? "room.template, " : "",
            constraints_.start == StartPlacementMode::center ? "room.start, " : "")) {
    for (const Cell cell : frame.room.cells()) {
      frame.pinned[cell] ? void(++pinned_counts_[frame.room.grid[cell]]) : free_.push_back(cell);
    }
    for (const Tile door : constraints_.inside_doors) ++pinned_counts_[door];
  }

  void refuse() const {
    if (settings_.proves) generation().refuse_broken_frame(frame_, settings_, frame_keys_);
    for (const TileCountRange& range : constraints_.counts) {
      refuse_count(range);
      refuse_parity(range);
    }
    refuse_overfilling();
    refuse_unaffordable(settings_, tile_weights_, pinned_counts_);
    for (const TileSpacingRule& rule : constraints_.distances) refuse_distance(rule);
  }

 private:
  const GameGeneration& generation() const { return tiles_.game().generation; }

  int missing(Tile tile) const {
    const TileCountRange* range = constraints_.count_range(tile);
    return range == nullptr ? 0 : std::max(0, range->least - pinned_counts_[tile]);
  }

  // Whether room.start asks for this tile, and the frame has no start yet.
  bool is_missing_start(Tile tile) const {
    const auto is_start = [&](Tile other) { return tiles_.role(other) == TileRole::start; };
    return constraints_.start == StartPlacementMode::random && generation().places_random_start &&
           tiles_.first_with(TileRole::start) == tile &&
           std::ranges::none_of(frame_.room.grid.values(), is_start);
  }

  int to_place(Tile tile) const { return std::max(missing(tile), is_missing_start(tile) ? 1 : 0); }

  void refuse_count(const TileCountRange& range) const {
    const std::string key = key_of(tiles_, range);
    const TileDefinition& kind = tiles_[range.tile];
    if (pinned_counts_[range.tile] > range.most) {
      throw InputError("{} conflicts with {}: it allows {}, and they already hold {}; raise it",
                       key, frame_keys_, range.most, pinned_counts_[range.tile]);
    }
    if (range.most == 0 && is_missing_start(range.tile)) {
      throw InputError(
          "{} conflicts with room.start, which places one; raise it, or set room.start to \"none\"",
          key);
    }
    if (missing(range.tile) == 0 ||
        generation().meets_count(tiles_, range, pinned_counts_[range.tile]))
      return;
    if (tile_weights_.is_banned(range.tile) && range.tile != settings_.basics.floor) {
      throw InputError(
          "{} conflicts with tables.{}.{}: it asks for {}, and a weight of 0 allows none; give "
          "the tile a weight",
          key, is_entity(kind.role) ? "contents" : "terrain", kind.name, range.least);
    }
    const auto has_place = [&](Cell cell) {
      return keeps_distances(frame_.room, {}, cell, range.tile);
    };
    if (kind.role == TileRole::enemy && std::ranges::none_of(free_, has_place)) {
      throw InputError(
          "{} conflicts with room.doors: no tile is far enough from them; enlarge the "
          "room",
          key);
    }
  }

  // Mirrored terrain comes in twos or fours, except for the cells on an axis of symmetry.
  void refuse_parity(const TileCountRange& range) const {
    if (is_entity(tiles_.role(range.tile)) || range.tile == settings_.basics.floor) return;
    const int least = missing(range.tile);
    for (const std::string& name : tables_.at("symmetry").drawable()) {
      int smallest = 4;
      for (const Cell cell : free_) {
        const SymmetricCells orbit(cell, frame_.room.size(),
                                   from_name<Symmetry>(symmetry_names, name));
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
    for (const TileCountRange& range : constraints_.counts) {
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

  void refuse_distance(const TileSpacingRule& rule) const {
    const std::string key = key_of(tiles_, rule);
    // Only pinned tiles are sure to be there.
    Room certain = frame_.room;
    Tile bystander = 0;
    while (bystander == rule.first || bystander == rule.second) ++bystander;
    for (const Cell cell : free_) certain.grid[cell] = bystander;
    Constraints alone;
    alone.distances = {{rule.first, rule.second, rule.tiles}};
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

  // Returns an upper bound on how many tiles fit at this spacing. It divides the area into blocks
  // that are too small to hold two.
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
  const FixedRoomFrame& frame_;
  const WeightTables& tables_;
  TileWeights tile_weights_;
  std::vector<int> pinned_counts_;
  std::vector<Cell> free_;
  std::string frame_keys_;
};

}  // namespace

void refuse_conflicts(const GeneratorSettings& settings, const FixedRoomFrame& frame,
                      const WeightTables& tables) {
  ConflictChecker(settings, frame, tables).refuse();
}

}  // namespace roomsmith
