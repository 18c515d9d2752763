#include "generator/constraints/frame.h"

#include <algorithm>

#include "core/doors.h"
#include "core/error.h"
#include "generator/game_generation.h"
#include "generator/table_entries.h"

namespace roomsmith {
namespace {

std::vector<DoorSpec> doors_in_set(const Constraints& constraints, std::string_view door_set) {
  const std::optional<std::vector<Side>> sides = parse_door_set(door_set);
  if (constraints.added_doors == ExtraDoorPolicy::none) return {};
  if (!sides || constraints.added_doors == ExtraDoorPolicy::listed) return constraints.doors;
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

CellRect door_box(const Constraints& constraints, const DoorSpec& door) {
  const Size size = constraints.size;
  const int length = is_horizontal_wall(door.side) ? size.width : size.height;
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
    frame_.room = {settings.tiles, Grid<Tile>(size, settings.basics.floor), settings.kind_name};
    frame_.pinned = frame_.entry_cells = frame_.walled_in = Mask(size);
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
    const CellRect box = door_box(constraints_, door);
    for (const Cell cell : box) {
      if (in_template(cell) && frame_.room.role(cell) != TileRole::door) {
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

  FixedRoomFrame finish() {
    settings_.tiles->game().generation.finish_frame(frame_, settings_);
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

  // Adjacent door tiles merge into one door, which would have neither the requested position nor
  // the requested width.
  void refuse_widening(const DoorSpec& door, CellRect box, Cell cell) const {
    for (const Cell beside : {cell + along(door.side), cell - along(door.side)}) {
      if (box.contains(beside) || frame_.room.role(beside) != TileRole::door) continue;
      throw InputError(
          "room.doors conflicts with room.template: the {} door would touch the one drawn at "
          "{},{}, and become a part of it; move it a tile away, or leave it out",
          name_of(door.side), beside.x, beside.y);
    }
  }

  const GeneratorSettings& settings_;
  const Constraints& constraints_;
  FixedRoomFrame frame_;
  std::vector<Door> drawn_doors_;
  std::vector<Cell> added_;
};

}  // namespace

FixedRoomFrame make_frame(const GeneratorSettings& settings, std::string_view door_set) {
  FrameBuilder builder(settings);
  for (const DoorSpec& door : doors_in_set(settings.constraints, door_set)) builder.add_door(door);
  return builder.finish();
}

}  // namespace roomsmith
