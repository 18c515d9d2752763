#include "input/topdown/template_doors.h"

#include <algorithm>

#include "core/doors.h"
#include "input/config/template_precedence.h"

namespace roomsmith::topdown {
namespace {

int ring_of(Cell cell, Size size) {
  return std::min({cell.x, cell.y, size.width - 1 - cell.x, size.height - 1 - cell.y});
}

// Adds the border that the generator will build, so that a door among `?` cells is set into wall.
Room with_border(Room room, const GeneratorSettings& settings) {
  const Constraints& constraints = settings.constraints;
  for (const Cell cell : room.cells()) {
    const bool is_pinned = constraints.pins && (*constraints.pins)[cell];
    if (!is_pinned && ring_of(cell, room.size()) < constraints.border)
      room.grid[cell] = settings.basics.wall;
  }
  return room;
}

// Thins the border until no door of the template opens only onto border wall.
void thin_border(const RoomTemplate& pins, const std::vector<Door>& drawn,
                 Constraints& constraints) {
  for (const Door& door : drawn) {
    const std::vector<Cell> inside = door.entry_cells(pins.size());
    if (!door.side || inside.empty()) continue;
    if (std::ranges::any_of(inside, [&](Cell cell) { return pins[cell].has_value(); })) continue;
    int deepest = 1;
    for (const Cell cell : inside) deepest = std::max(deepest, ring_of(cell, pins.size()));
    constraints.border = std::min(constraints.border, deepest);
  }
}

void center_doors_that_do_not_fit(Constraints& constraints) {
  const int corner = std::max(1, constraints.border);
  for (DoorSpec& door : constraints.doors) {
    const int length =
        is_horizontal_wall(door.side) ? constraints.size.width : constraints.size.height;
    if (door.offset && *door.offset + door.width > length - corner) door.offset.reset();
  }
}

// A listed door with no offset refers to the door that the template draws on that side.
void refuse_other_widths(const JsonNode& listed, const std::vector<Door>& drawn) {
  for (const JsonNode& door : listed.elements()) {
    if (door.is_text() || door["offset"].present() || !door["width"].present()) continue;
    std::vector<int> widths;
    for (const Door& other : drawn) {
      if (other.side && name_of(*other.side) == door["side"].text()) widths.push_back(other.width);
    }
    if (widths.empty() || std::ranges::count(widths, door["width"].integer()) > 0) continue;
    throw door["width"].error(
        "conflicts with room.template, whose {} door is {} wide; make them agree, or give this "
        "door an offset to add a second",
        door["side"].text(), widths[0]);
  }
}

}  // namespace

void settle_doors(const Config& config, const RoomTemplate& pins, GeneratorSettings& settings) {
  const JsonNode root = config.layers.root();
  const JsonNode listed = root["room"]["doors"];
  Constraints& constraints = settings.constraints;
  const Room bare = template_as_room(settings);
  if (ConfigLayers::is_from_preset(root["room"]["border"]))
    thin_border(pins, find_doors(with_border(bare, settings)), constraints);
  const std::vector<Door> drawn = find_doors(with_border(bare, settings));
  ConfigLayers::is_from_preset(listed) ? center_doors_that_do_not_fit(constraints)
                                       : refuse_other_widths(listed, drawn);
  const bool has_users_sets = config.tables.at("doors").total() > 0 &&
                              !ConfigLayers::is_a_presets_table(root["tables"]["doors"]);
  if (drawn.empty() || has_users_sets) return;
  constraints.added_doors =
      ConfigLayers::is_from_preset(listed) ? ExtraDoorPolicy::none : ExtraDoorPolicy::listed;
}

}  // namespace roomsmith::topdown
