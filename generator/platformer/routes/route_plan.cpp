#include "generator/platformer/routes/route_plan.h"

#include "core/grid/grid_search.h"
#include "core/platformer/physics.h"

namespace roomsmith::platformer {

RoutePlan::RoutePlan(const RoomCanvas& canvas)
    : canvas_(canvas),
      wraps_(physics_of(canvas.tiles()).wraps &&
             canvas.frame().inside.width == canvas.size().width),
      cells_(canvas.size()) {}

Cell RoutePlan::in_room(Cell cell) const {
  const int width = canvas_.size().width;
  return wraps_ ? Cell{(cell.x % width + width) % width, cell.y} : cell;
}

bool RoutePlan::stops_the_player(Tile what) const {
  const TileRole role = canvas_.tiles().role(what);
  return role == TileRole::solid || role == TileRole::spring || role == TileRole::breakable;
}

// The bottom row is never air, so that nobody falls out of the room.
bool RoutePlan::can_be_air(Cell cell) const {
  if (!cells_.contains(cell) || cells_[cell].use == Use::rock) return false;
  if (!canvas_.is_pinned(cell)) return cell.y + 1 < canvas_.size().height;
  return !stops_the_player(canvas_[cell]) && !canvas_.room().behavior(cell).hurts &&
         canvas_.room().role(cell) != TileRole::door;
}

bool RoutePlan::can_be_rock(Cell cell) const {
  if (!cells_.contains(cell) || cells_[cell].use == Use::air || cells_[cell].fixture) return false;
  const TileRole role = canvas_.room().role(cell);
  return canvas_.is_paintable(cell) || role == TileRole::solid || role == TileRole::platform;
}

bool RoutePlan::fits(const Leg& leg, bool keeps_apart) const {
  const auto is_near_earlier_leg = [&](Cell cell) {
    return std::ranges::any_of(ring_of_eight, [&](Cell step) {
      const PlannedCell near = cells_.at_or(in_room(cell + step), {});
      return near.use == Use::air && are_distant(near.leg, static_cast<int>(boxes_.size()));
    });
  };
  const auto is_own_air = [&](Cell cell) {
    return std::ranges::count(leg.air, cell, &SweptCell::cell) > 0;
  };
  const auto fits_air = [&](const SweptCell& swept) {
    return can_be_air(in_room(swept.cell)) && !(keeps_apart && is_near_earlier_leg(swept.cell));
  };
  const auto fits_rock = [&](Cell cell) { return can_be_rock(in_room(cell)) && !is_own_air(cell); };
  const auto fits_fixture = [&](const TileAt& fixture) {
    const Cell cell = in_room(fixture.cell);
    if (!canvas_.is_paintable(cell) || cells_[cell].fixture || cells_[cell].use == Use::rock)
      return false;
    if (stops_the_player(fixture.tile)) return fits_rock(fixture.cell);
    return fits_air({fixture.cell}) && std::ranges::count(leg.rock, fixture.cell) == 0;
  };
  return std::ranges::all_of(leg.air, fits_air) && std::ranges::all_of(leg.rock, fits_rock) &&
         std::ranges::all_of(leg.fixtures, fits_fixture);
}

void RoutePlan::add(const Leg& leg) {
  const auto number = static_cast<int>(boxes_.size());
  std::vector<std::pair<Cell, PlannedCell>>& replaced = replaced_.emplace_back();
  std::vector<Cell> air;
  const auto mark = [&](Cell place, Use use, uint8_t hurt_by) -> PlannedCell& {
    PlannedCell& planned = cells_[in_room(place)];
    replaced.emplace_back(in_room(place), planned);
    planned = {use, static_cast<uint8_t>(planned.hurt_by | hurt_by), number, planned.fixture};
    if (use == Use::air) air.push_back(place);
    return planned;
  };
  for (const auto& [cell, hurt_by] : leg.air) mark(cell, Use::air, hurt_by);
  for (const Cell cell : leg.rock) mark(cell, Use::rock, 0);
  for (const auto& [cell, what] : leg.fixtures)
    mark(cell, stops_the_player(what) ? Use::rock : Use::air, every_facing).fixture = what;
  boxes_.push_back(air.empty() ? CellRect{} : box_around(air));
}

void RoutePlan::remove_last() {
  // A leg may mark a cell twice, so its marks are undone from the last.
  for (auto& marks = replaced_.back(); !marks.empty(); marks.pop_back())
    cells_[marks.back().first] = marks.back().second;
  replaced_.pop_back();
  boxes_.pop_back();
}

}  // namespace roomsmith::platformer
