#include "generator/topdown/floors/accretion.h"

#include <algorithm>

#include "core/grid/grid_search.h"
#include "generator/topdown/floors/chamber_shapes.h"

namespace roomsmith::topdown {
namespace {

constexpr Size largest_hall{13, 9};
constexpr int sites_tried = 60;
constexpr int area_for_each_chamber = 400;
constexpr int shortest_way_to_niche = 4;
// A floor gets each kind of chamber once, and once more for each time that it has this area.
constexpr int area_for_each_kind = 2500;

// The part of the room that the rest mirrors, without the wall on the axis.
CellRect leading_part(const RoomCanvas& canvas) {
  CellRect part = canvas.frame().inside;
  const Symmetry symmetry = canvas.symmetry();
  if (symmetry == Symmetry::left_right || symmetry == Symmetry::both)
    part.width = std::max(1, (part.width - 1) / 2);
  if (symmetry != Symmetry::none && symmetry != Symmetry::left_right)
    part.height = std::max(1, (part.height - 1) / 2);
  return part;
}

std::vector<Cell> cells_in(CellRect box) {
  std::vector<Cell> cells;
  cells.reserve(box.area());
  for (const Cell cell : box) cells.push_back(cell);
  return cells;
}

int most_bends_of(PathWindingStyle style) {
  return style == PathWindingStyle::straight ? 0 : style == PathWindingStyle::gentle ? 1 : 2;
}

class ChamberDigger {
 public:
  ChamberDigger(RoomCanvas& canvas, TableSampler& sampler)
      : canvas_(canvas),
        sampler_(sampler),
        random_(sampler.random()),
        area_(leading_part(canvas)),
        usual_{std::clamp(area_.width * 2 / 5, 5, largest_hall.width),
               std::clamp(area_.height * 2 / 3, 5, largest_hall.height)},
        most_bends_(
            most_bends_of(from_name<PathWindingStyle>(winding_names, sampler.draw("winding")))),
        furnishing_weights_(sampler.table("furnishing").weights),
        times_furnished_(furnishing_weights_.size()),
        is_taken_(canvas.size()) {}

  std::vector<Chamber> dig() {
    for (const Cell cell : canvas_.unpinned_cells())
      canvas_.paint(cell, canvas_.settings().basics.wall);
    for (const Cell cell : canvas_.frame().inside) {
      if (canvas_.room().role(cell) != TileRole::solid) take(cell);
    }
    dig_around_pinned_tiles();
    if (sites_.empty()) dig_first_chamber();
    // A floor that is still mostly rock is tried for longer.
    const auto patience = [&] {
      const bool is_sparse = std::ssize(chambers_) * area_for_each_chamber < area_.area();
      return (is_sparse ? 8 : 1) * (16 + area_.area() / 60);
    };
    for (int misses = 0; misses < patience() && !sites_.empty();)
      misses = add_chamber() ? 0 : misses + 1;
    return std::move(chambers_);
  }

 private:
  // A cell of wall where a doorway could lead out of a chamber or a corridor.
  struct DoorwaySite {
    Cell cell;
    Cell outward;
  };

  size_t draw_entry(std::string_view table) {
    return draw_index(sampler_.table(table).weights, random_);
  }
  const std::string& entry_name(std::string_view table, size_t entry) const {
    return sampler_.table(table).names[entry];
  }

  // Nothing else may be dug here or next to it, so that a wall stays between.
  void take(Cell cell) {
    for (const Cell near : CellRect{cell, 1, 1}.inset(-1).within(is_taken_.cells()))
      is_taken_[near] = 1;
  }
  bool can_dig(Cell cell) const {
    return area_.contains(cell) && is_taken_[cell] == 0 && !canvas_.is_pinned(cell);
  }

  void dig_out(const std::vector<Cell>& cells, bool may_get_doorways) {
    for (const Cell cell : cells) {
      canvas_.paint(cell, canvas_.floor());
      take(cell);
    }
    if (!may_get_doorways) return;
    for (const Cell cell : cells) {
      for (const Cell step : compass) {
        if (canvas_.is_free(cell) && can_dig(cell + step * 2))
          sites_.push_back({cell + step, step});
      }
    }
  }

  void dig_around(CellRect box, int margin) {
    Chamber& chamber = chambers_.emplace_back();
    chamber.cells = cells_in(box.inset(-margin).within(canvas_.frame().inside));
    dig_out(chamber.cells, true);
  }

  void dig_around_pinned_tiles() {
    for (const PlacedPiece& piece : canvas_.pieces) dig_around(piece.box, 1);
    const FixedRoomFrame& frame = canvas_.frame();
    if (frame.has_stand_in_anchor && !canvas_.settings().constraints.inside_doors.empty()) return;
    for (const Cell anchor : frame.anchors) {
      if (frame.inside.inset(1).contains(anchor)) dig_around({anchor, 1, 1}, 2);
    }
  }

  void dig_first_chamber() {
    std::vector<Cell> cells;
    for (int left = 8; left > 0 && cells.size() < 12; --left) {
      const std::string& name = entry_name("chamber", draw_entry("chamber"));
      cells =
          draw_chamber_shape(from_name<ChamberShape>(chamber_shape_names, name), usual_, random_);
    }
    const CellRect box = box_around(cells);
    const int x = random_.between(0, std::max(0, area_.width - box.width));
    const Cell corner =
        area_.corner + Cell{x, random_.between(0, std::max(0, area_.height - box.height))};
    for (Cell& cell : cells) cell = cell + corner;
    std::erase_if(cells,
                  [&](Cell cell) { return !area_.contains(cell) || canvas_.is_pinned(cell); });
    dig_out(cells, true);
    if (!cells.empty()) chambers_.push_back({std::move(cells)});
  }

  // A kind keeps its own size if that leaves room for the rest of the floor.
  std::vector<Cell> draw_cells(const Chamber& chamber, ChamberShape shape) {
    const Constraints* own = chamber.kind ? &chamber.kind->settings.constraints : nullptr;
    if (own == nullptr) return draw_chamber_shape(shape, usual_, random_);
    const CellRect box = own->size.box().inset(own->border);
    const bool fits = 2 * box.width <= area_.width && 2 * box.height <= area_.height;
    return cells_in(fits ? CellRect{{}, box.width, box.height} : usual_.box().inset(1));
  }

  // Returns the corridor from a site, which begins and ends with a doorway, and turns `heading` as
  // it goes. It is empty if something is in the way.
  std::vector<Cell> draw_corridor(DoorwaySite site, int length, Cell& heading) {
    std::vector<Cell> cells{site.cell};
    heading = site.outward;
    const Cell aside = Cell{heading.y, heading.x} * (random_.one_in(2) ? 1 : -1);
    const int legs = std::min(1 + random_.below(most_bends_ + 1), std::max(1, length / 3));
    for (int step = 0; step < length; ++step) {
      const int leg = step * legs / length;
      heading = leg % 2 == 0 ? site.outward : aside;
      if (!can_dig(cells.emplace_back(cells.back() + heading))) return {};
    }
    return cells;
  }

  bool is_open_site(DoorwaySite site) const {
    const Cell across{site.outward.y, site.outward.x};
    return !canvas_.is_pinned(site.cell) && canvas_.is_barrier(site.cell + across) &&
           canvas_.is_barrier(site.cell - across) && can_dig(site.cell + site.outward);
  }

  // Moves the chamber to the end of the corridor. Returns false if it does not fit there.
  bool fit_to_corridor(std::vector<Cell>& cells, const std::vector<Cell>& corridor, Cell heading) {
    const auto depth = [&](Cell cell) { return cell.x * heading.x + cell.y * heading.y; };
    const int front = depth(std::ranges::min(cells, {}, depth));
    std::vector<Cell> entries = cells;
    std::erase_if(entries, [&](Cell cell) { return depth(cell) != front; });
    const Cell shift = corridor.back() + heading - random_.pick(entries);
    if (!std::ranges::all_of(cells, [&](Cell cell) { return can_dig(cell + shift); })) return false;
    for (Cell& cell : cells) cell = cell + shift;
    return true;
  }

  // Forgets the sites that it finds to be blocked.
  std::optional<DoorwaySite> draw_open_site() {
    for (; !sites_.empty(); sites_.pop_back()) {
      std::swap(sites_[random_.below_wide(sites_.size())], sites_.back());
      if (is_open_site(sites_.back())) return sites_.back();
    }
    return std::nullopt;
  }

  bool attach(Chamber& chamber, int length) {
    // A kind cannot be drawn smaller, so without more tries the large kinds would be rare.
    for (int left = chamber.kind ? 5 * sites_tried : sites_tried; left > 0; --left) {
      const std::optional<DoorwaySite> site = draw_open_site();
      if (!site) return false;
      Cell heading;
      const std::vector<Cell> corridor = draw_corridor(*site, length, heading);
      if (corridor.empty() || !fit_to_corridor(chamber.cells, corridor, heading)) continue;
      dig_out(corridor, true);
      dig_out(chamber.cells, !chamber.is_dead_end_by_kind() && chamber.cells.size() > 1);
      return true;
    }
    return false;
  }

  // Only the draws of a chamber that fits are counted, since the others leave no trace to learn
  // from.
  bool add_chamber() {
    const size_t shape_entry = draw_entry("chamber");
    const size_t length_entry = draw_entry("corridor");
    const auto shape =
        from_name<ChamberShape>(chamber_shape_names, entry_name("chamber", shape_entry));
    Chamber chamber;
    std::optional<size_t> furnishing;
    if (std::ranges::max(furnishing_weights_) > 0) {
      furnishing = draw_index(furnishing_weights_, random_);
      chamber.furnishing = entry_name("furnishing", *furnishing);
    }
    const auto& kinds = canvas_.settings().corridors->kinds;
    if (const auto kind = kinds.find(chamber.furnishing); kind != kinds.end())
      chamber.kind = &kind->second;
    chamber.cells = draw_cells(chamber, shape);
    const int least_length = chamber.cells.size() == 1 ? shortest_way_to_niche : 0;
    const int most_length = (area_.width + area_.height) / 4;
    const int length = std::stoi(entry_name("corridor", length_entry));
    if (!attach(chamber, std::max(least_length, std::min(most_length, length)))) return false;
    sampler_.count_draw("corridor", length_entry);
    if (chamber.kind == nullptr) sampler_.count_draw("chamber", shape_entry);
    if (furnishing && chamber.kind != nullptr &&
        ++times_furnished_[*furnishing] > area_.area() / area_for_each_kind)
      furnishing_weights_[*furnishing] = 0;
    chambers_.push_back(std::move(chamber));
    return true;
  }

  RoomCanvas& canvas_;
  TableSampler& sampler_;
  Random& random_;
  CellRect area_;
  Size usual_;
  int most_bends_;  // of a corridor
  std::vector<Weight> furnishing_weights_;
  std::vector<int> times_furnished_;
  Mask is_taken_;
  std::vector<DoorwaySite> sites_;
  std::vector<Chamber> chambers_;
};

}  // namespace

std::vector<Chamber> dig_chambers(RoomCanvas& canvas, TableSampler& sampler) {
  return ChamberDigger(canvas, sampler).dig();
}

}  // namespace roomsmith::topdown
