#include "generator/topdown/floors/doorways.h"

#include <algorithm>

#include <utility>
#include "core/grid/updated_distances.h"
#include "generator/constraints/constraints.h"
#include "generator/topdown/funding.h"

namespace roomsmith::topdown {
namespace {

class DoorwayFitter {
 public:
  DoorwayFitter(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler)
      : canvas_(canvas),
        tile_weights_(tile_weights),
        sampler_(sampler),
        is_fitted_(canvas.size()) {}

  void reward_if_dead_end(const Chamber& chamber) {
    if (chamber.doorways.size() != 1 || !leads_only_to(chamber)) return;
    const auto has_item = [&](Cell cell) { return canvas_.room().role(cell) == TileRole::item; };
    if (std::ranges::any_of(chamber.cells, has_item) || leave_prize(chamber))
      fit(chamber.doorways[0], true);
  }

  void fit(Cell doorway, bool may_bar_the_way) {
    const auto has_a_door_toward = [&](Cell step) {
      return is_fitted_.at_or(doorway + step, 0) != 0 ||
             std::ranges::count(canvas_.orbit(doorway), doorway + step) > 0;
    };
    if (is_fitted_[doorway] != 0 || !is_gap_in_wall(doorway) ||
        std::ranges::any_of(compass, has_a_door_toward))
      return;
    const std::optional<Tile> door = draw_tile("doorway", doorway, [&](Tile tile) {
      return canvas_.tiles().behavior(tile).free() ||
             (may_bar_the_way && can_be_funded(canvas_, tile_weights_, tile, 1));
    });
    for (const Cell image : canvas_.orbit(doorway)) is_fitted_[image] = 1;
    if (door) canvas_.paint(doorway, *door);
  }

 private:
  bool is_gap_in_wall(Cell cell) const {
    const auto is_wall = [&](Cell at) { return canvas_.room().role(at) == TileRole::solid; };
    const auto runs_toward = [&](Cell step) {
      const Cell across{step.y, step.x};
      return is_wall(cell + across) && is_wall(cell - across) && canvas_.is_free(cell + step) &&
             canvas_.is_free(cell - step);
    };
    const auto is_bare = [&](Cell image) {
      return canvas_.is_paintable(image) && canvas_.is_vacant(image);
    };
    return std::ranges::all_of(canvas_.orbit(cell), is_bare) &&
           (runs_toward({1, 0}) || runs_toward({0, 1}));
  }

  // Whether shutting the chamber's doorway would cut off the chamber, and no door or start.
  bool leads_only_to(const Chamber& chamber) {
    const std::vector<Cell>& anchors = canvas_.frame().anchors;
    Mask open = canvas_.walk();
    for (const Cell image : canvas_.orbit(chamber.doorways[0])) open[image] = 0;
    from_entrance_.update(open, {anchors.front()});
    const auto is_reached = [&](Cell cell) { return from_entrance_[cell] != unreached; };
    return std::ranges::all_of(anchors, is_reached) &&
           std::ranges::none_of(chamber.cells, is_reached);
  }

  // Draws a tile that passes the test and may lie on the cell. Returns nothing for `nothing`.
  template <class Test>
  std::optional<Tile> draw_tile(std::string_view table_name, Cell cell, Test test) {
    const WeightTable& table = sampler_.table(table_name);
    std::vector<Weight> weights = table.weights;
    for (size_t i = 0; i < table.size(); ++i) {
      const std::optional<Tile> tile = canvas_.tiles().named(table.names[i]);
      if (tile && !(test(*tile) && has_room_for(cell, *tile))) weights[i] = 0;
    }
    if (std::ranges::max(weights) == 0) return std::nullopt;
    return canvas_.tiles().named(sampler_.draw(table_name, weights));
  }

  bool has_room_for(Cell cell, Tile tile) const {
    return !tile_weights_.is_banned(tile) &&
           spare_count(canvas_, tile) >= canvas_.orbit(cell).size() &&
           keeps_distances(canvas_.room(), canvas_.settings().constraints, cell, tile);
  }

  std::optional<Tile> draw_prize(Cell cell) {
    const auto is_prize = [&](Tile tile) {
      const TileBehavior& item = canvas_.tiles().behavior(tile);
      return canvas_.tiles().role(tile) == TileRole::item && item.free() && !item.required;
    };
    if (sampler_.has_table("prize")) return draw_tile("prize", cell, is_prize);
    std::vector<Weight> weights(canvas_.tiles().count());
    for (size_t index = 0; index < weights.size(); ++index) {
      const auto item = static_cast<Tile>(index);
      if (is_prize(item) && has_room_for(cell, item)) weights[index] = tile_weights_.contents(item);
    }
    if (std::ranges::max(weights) == 0) return std::nullopt;
    return static_cast<Tile>(draw_index(weights, sampler_.random()));
  }

  // The prize lies at the far end, and as nearly in line with the doorway as it can.
  bool leave_prize(const Chamber& chamber) {
    std::vector<Cell> places = chamber.cells;
    std::erase_if(places, [&](Cell cell) { return !canvas_.is_vacant(cell); });
    if (places.empty()) return false;
    const Cell place = std::ranges::max(places, {}, [&](Cell cell) {
      const Cell offset = cell - chamber.doorways[0];
      return 2 * std::max(std::abs(offset.x), std::abs(offset.y)) -
             std::min(std::abs(offset.x), std::abs(offset.y));
    });
    const std::optional<Tile> prize = draw_prize(place);
    for (const Cell image : canvas_.orbit(place)) {
      if (prize && canvas_.is_vacant(image)) canvas_.put(image, *prize);
    }
    return prize.has_value();
  }

  RoomCanvas& canvas_;
  const TileWeights& tile_weights_;
  TableSampler& sampler_;
  Mask is_fitted_;
  UpdatedDistances from_entrance_;
};

}  // namespace

void find_doorways(const RoomCanvas& canvas, std::vector<Chamber>& chambers) {
  Grid<const Chamber*> met_by(canvas.size());
  for (Chamber& chamber : chambers) {
    chamber.doorways.clear();
    for (const Cell cell : chamber.cells) met_by[cell] = &chamber;
    for (const Cell cell : chamber.cells) {
      for (const Cell step : compass) {
        if (canvas.is_free(cell + step) && std::exchange(met_by[cell + step], &chamber) != &chamber)
          chamber.doorways.push_back(cell + step);
      }
    }
  }
}

void hang_doors_and_leave_prizes(RoomCanvas& canvas, const std::vector<Chamber>& chambers,
                                 const TileWeights& tile_weights, TableSampler& sampler) {
  DoorwayFitter fitter(canvas, tile_weights, sampler);
  for (const Chamber& chamber : chambers) fitter.reward_if_dead_end(chamber);
  for (const Chamber& chamber : chambers) {
    for (const Cell doorway : chamber.doorways) {
      if (chamber.cells.size() > 1) fitter.fit(doorway, false);
    }
  }
}

}  // namespace roomsmith::topdown
