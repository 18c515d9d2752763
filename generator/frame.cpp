#include "generator/frame.h"

#include <algorithm>

#include "core/doors.h"
#include "core/error.h"
#include "core/grid_search.h"
#include "generator/choices.h"

namespace roomsmith {
namespace {

std::vector<DoorSpec> doors_in_set(const Constraints& constraints, std::string_view door_set) {
  const std::optional<std::vector<Side>> sides = parse_door_set(door_set);
  if (constraints.added_doors == AddedDoors::none) return {};
  if (!sides || constraints.added_doors == AddedDoors::listed) return constraints.doors;
  std::vector<DoorSpec> doors;
  for (const Side side : *sides) {
    const size_t before = doors.size();
    for (const DoorSpec& door : constraints.doors) {
      if (door.side == side) doors.push_back(door);
    }
    if (doors.size() == before) doors.push_back({side});
  }
  return doors;
}

Box door_box(const Constraints& constraints, const DoorSpec& door) {
  const Size size = constraints.size;
  const int length = runs_across(door.side) ? size.width : size.height;
  const int corner = std::max(1, constraints.border);
  const int offset = door.offset.value_or((length - door.width + 1) / 2);
  if (offset < corner || offset + door.width > length - corner) {
    throw InputError(
        "room.doors conflicts with the room's size and room.border: the {} door would cover {} to "
        "{}, and that wall runs from {} to {}; move or narrow the door",
        name_of(door.side), offset, offset + door.width - 1, corner, length - corner - 1);
  }
  const int depth = std::min(constraints.door_depth, corner);
  const int near = corner - depth;
  if (door.side == Side::north) return {{offset, near}, door.width, depth};
  if (door.side == Side::south) return {{offset, size.height - corner}, door.width, depth};
  if (door.side == Side::west) return {{near, offset}, depth, door.width};
  return {{size.width - corner, offset}, depth, door.width};
}

class FrameBuilder {
 public:
  explicit FrameBuilder(const GeneratorSettings& settings)
      : settings_(settings), constraints_(settings.constraints) {
    const Size size = constraints_.size;
    frame_.room = {settings.tiles, Grid<Tile>(size, settings.basics.floor)};
    frame_.pinned = frame_.thresholds = frame_.walled_in = Mask(size);
    frame_.inside = size.box().inset(constraints_.border);
    if (std::min(frame_.inside.width, frame_.inside.height) < 1) {
      throw InputError(
          "room.border conflicts with the room's size: a border of {} leaves nothing of {}x{}; "
          "thin the border or enlarge the room",
          constraints_.border, size.width, size.height);
    }
    for (const Cell cell : size.box()) {
      if (const std::optional<Tile> tile = in_template(cell)) {
        pin(cell, *tile);
      } else if (!frame_.inside.contains(cell)) {
        pin(cell, settings.basics.wall);
      }
    }
    drawn_doors_ = find_doors(frame_.room);
  }

  void add_door(const DoorSpec& door) {
    const auto on_this_side = [&](const Door& drawn) { return drawn.side == door.side; };
    if (!door.offset && std::ranges::any_of(drawn_doors_, on_this_side)) return;
    const Box box = door_box(constraints_, door);
    for (const Cell cell : box) {
      if (in_template(cell) && frame_.room.role(cell) != Role::door) {
        throw InputError(
            "room.doors conflicts with room.template: the {} door falls on the {} pinned at {},{}; "
            "leave a ? there, draw the door in the template, or move the door",
            name_of(door.side), frame_.room.kind(cell).name, cell.x, cell.y);
      }
      for (const Cell step : compass) {
        if (std::ranges::count(added_, cell + step) + std::ranges::count(added_, cell) == 0) {
          continue;
        }
        throw InputError("room.doors: two {} doors touch at {},{}; give them offsets a tile apart",
                         name_of(door.side), cell.x, cell.y);
      }
    }
    for (const Cell cell : box) {
      added_.push_back(cell);
      if (in_template(cell)) continue;
      refuse_widening(door, box, cell);
      pin(cell, settings_.basics.door);
    }
  }

  Frame finish() {
    const std::vector<Door> doors = find_doors(frame_.room);
    if (settings_.tiles->physics()) return frame_;
    if (doors.empty()) {
      throw InputError("room.doors: a room needs a door; list one, or draw one in room.template");
    }
    for (const Door& door : doors) clear_threshold(door);
    if (constraints_.start == StartPlace::center) add_centered_start();
    for (const Cell cell : frame_.room.cells()) {
      if (frame_.room.role(cell) == Role::start) frame_.anchors.push_back(cell);
    }
    const Room& room = frame_.room;
    const Grid<int> steps = walking_distances(
        room.where([&](Cell cell) { return room.behavior(cell).walkable; }), frame_.anchors);
    frame_.walled_in =
        room.where([&](Cell cell) { return !frame_.pinned[cell] && steps[cell] == unreached; });
    return frame_;
  }

 private:
  std::optional<Tile> in_template(Cell cell) const {
    return constraints_.pins ? (*constraints_.pins)[cell] : std::nullopt;
  }

  void pin(Cell cell, Tile tile) {
    frame_.room.grid[cell] = tile;
    frame_.pinned[cell] = 1;
  }

  // Door tiles that touch are one door, which would have neither the place nor the width asked for.
  void refuse_widening(const DoorSpec& door, Box box, Cell cell) const {
    for (const Cell beside : {cell + along(door.side), cell - along(door.side)}) {
      if (box.contains(beside) || frame_.room.role(beside) != Role::door) continue;
      throw InputError(
          "room.doors conflicts with room.template: the {} door would touch the one drawn at "
          "{},{}, and become a part of it; move it a tile away, or leave it out",
          name_of(door.side), beside.x, beside.y);
    }
  }

  void clear_threshold(const Door& door) {
    const size_t anchors_before = frame_.anchors.size();
    for (const Cell cell : door.thresholds(constraints_.size)) {
      if (!frame_.room.behavior(cell).free()) continue;
      frame_.pinned[cell] = frame_.thresholds[cell] = 1;
      if (frame_.anchors.size() == anchors_before) frame_.anchors.push_back(cell);
    }
    if (frame_.anchors.size() > anchors_before) return;
    throw InputError(
        "room.doors conflicts with room.template or room.border: the door at {},{} has no floor "
        "inside it; leave a ? or floor there, or move the door",
        door.cells.front().x, door.cells.front().y);
  }

  void add_centered_start() {
    const std::optional<Tile> start = settings_.tiles->first_with(Role::start);
    if (!start || frame_.room.tile_counts()[*start] > 0) return;
    const Cell center{constraints_.size.width / 2, constraints_.size.height / 2};
    if (in_template(center)) {
      throw InputError(
          "room.start conflicts with room.template: the center, {},{}, is pinned; leave a ? there "
          "or draw the start in the template",
          center.x, center.y);
    }
    pin(center, *start);
  }

  const GeneratorSettings& settings_;
  const Constraints& constraints_;
  Frame frame_;
  std::vector<Door> drawn_doors_;
  std::vector<Cell> added_;
};

}  // namespace

Frame make_frame(const GeneratorSettings& settings, std::string_view door_set) {
  FrameBuilder builder(settings);
  for (const DoorSpec& door : doors_in_set(settings.constraints, door_set)) builder.add_door(door);
  return builder.finish();
}

}  // namespace roomsmith
