#include "input/template_precedence.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/doors.h"
#include "generator/constraints.h"
#include "generator/frame.h"

namespace roomsmith {
namespace {

int ring_of(Cell cell, Size size) {
  return std::min({cell.x, cell.y, size.width - 1 - cell.x, size.height - 1 - cell.y});
}

// As the frame will have it, so that a door among `?` in the border is set into wall.
Room with_border(Room room, const GeneratorSettings& settings) {
  const Constraints& constraints = settings.constraints;
  for (const Cell cell : room.cells()) {
    const bool is_pinned = constraints.pins && (*constraints.pins)[cell];
    if (!is_pinned && ring_of(cell, room.size()) < constraints.border)
      room.grid[cell] = settings.basics.wall;
  }
  return room;
}

// Until no drawn door opens onto nothing but border.
void thin_border(const Template& pins, const std::vector<Door>& drawn, Constraints& constraints) {
  for (const Door& door : drawn) {
    const std::vector<Cell> inside = door.thresholds(pins.size());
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
    const int length = runs_across(door.side) ? constraints.size.width : constraints.size.height;
    if (door.offset && *door.offset + door.width > length - corner) door.offset.reset();
  }
}

// A door with no offset stands for the one that is drawn on its side.
void refuse_other_widths(const Node& listed, const std::vector<Door>& drawn) {
  for (const Node& door : listed.elements()) {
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

void settle_doors(const Config& config, const Template& pins, GeneratorSettings& settings) {
  const Node root = config.layers.root();
  const Node listed = root["room"]["doors"];
  Constraints& constraints = settings.constraints;
  const Room bare = template_as_room(settings);
  if (Layers::is_presets(root["room"]["border"]))
    thin_border(pins, find_doors(with_border(bare, settings)), constraints);
  const std::vector<Door> drawn = find_doors(with_border(bare, settings));
  Layers::is_presets(listed) ? center_doors_that_do_not_fit(constraints)
                             : refuse_other_widths(listed, drawn);
  const bool has_users_sets =
      config.tables.at("doors").total() > 0 && !Layers::is_a_presets_table(root["tables"]["doors"]);
  if (drawn.empty() || has_users_sets) return;
  constraints.added_doors = Layers::is_presets(listed) ? AddedDoors::none : AddedDoors::listed;
}

// Whether the pinned tiles break the rule, under any set of doors.
bool pins_break(const LeastDistance& rule, const Config& config,
                const GeneratorSettings& settings) {
  Constraints alone;
  alone.distances = {rule};
  std::vector<std::string> door_sets = config.tables.at("doors").drawable();
  if (door_sets.empty()) door_sets.emplace_back();
  return std::ranges::any_of(door_sets, [&](const std::string& door_set) {
    return !broken_constraint(make_frame(settings, door_set).room, alone).empty();
  });
}

Json doors_as_json(const Constraints& constraints) {
  Json doors = Json::array();
  if (constraints.added_doors == AddedDoors::none) return doors;
  for (const DoorSpec& door : constraints.doors) {
    Json entry{{"side", name_of(door.side)}};
    if (door.offset) entry["offset"] = *door.offset;
    if (door.width > 1) entry["width"] = door.width;
    doors.push_back(entry.size() == 1 ? entry["side"] : entry);
  }
  return doors;
}

}  // namespace

Room template_as_room(const GeneratorSettings& settings) {
  const std::optional<Template>& pins = settings.constraints.pins;
  Room room{settings.tiles, Grid<Tile>(settings.constraints.size, settings.basics.floor)};
  for (const Cell cell : room.cells()) {
    if (pins) room.grid[cell] = (*pins)[cell].value_or(settings.basics.floor);
  }
  return room;
}

void give_way_to_template(const Config& config, GeneratorSettings& settings) {
  const Node room = config.layers.root()["room"];
  Constraints& constraints = settings.constraints;
  if (!constraints.pins) return;
  const Template& pins = *constraints.pins;
  if (!settings.tiles->physics()) settle_doors(config, pins, settings);

  const Cell center{pins.size().width / 2, pins.size().height / 2};
  if (constraints.start == StartPlace::center && Layers::is_presets(room["start"]) && pins[center])
    constraints.start = StartPlace::random;

  const std::vector<int> pinned = template_as_room(settings).tile_counts();
  for (CountRange& range : constraints.counts) {
    if (Layers::is_presets(room["counts"][(*settings.tiles)[range.tile].name]))
      range.most = std::max(range.most, pinned[range.tile]);
  }
  if (!Layers::is_presets(room["distances"])) return;
  std::vector<LeastDistance> kept = constraints.distances;
  std::erase_if(kept,
                [&](const LeastDistance& rule) { return pins_break(rule, config, settings); });
  constraints.distances = std::move(kept);
}

Layers with_template_applied(const Config& config, const GeneratorSettings& settings) {
  const Constraints& constraints = settings.constraints;
  const TileSet& tiles = *settings.tiles;
  const Node room = config.layers.root()["room"];
  Layers layers = config.layers;
  if (!constraints.pins) return layers;
  Json changes{{"width", constraints.size.width},
               {"height", constraints.size.height},
               {"border", constraints.border}};
  if (constraints.start == StartPlace::random) changes["start"] = "random";
  if (Layers::is_presets(room["doors"])) changes["doors"] = doors_as_json(constraints);
  for (const CountRange& range : constraints.counts) {
    const std::string& name = tiles[range.tile].name;
    if (room["counts"][name].one_or_many().back().integer() != range.most)
      changes["counts"][name] = Json::array({range.least, range.most});
  }
  if (constraints.distances.size() != room["distances"].elements().size()) {
    changes["distances"] = Json::array();
    for (const LeastDistance& rule : constraints.distances) {
      changes["distances"].push_back(
          {{"between", Json::array({tiles[rule.first].name, tiles[rule.second].name})},
           {"least", rule.tiles}});
    }
  }
  layers.add_patch(Node::parse(Json{{"room", changes}}.dump(), "room.template"));
  return layers;
}

}  // namespace roomsmith
