#include "input/config/template_precedence.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/doors.h"
#include "generator/constraints/constraints.h"
#include "generator/constraints/frame.h"

namespace roomsmith {
namespace {

// Whether the pinned tiles break the rule, under any set of doors.
bool pins_break(const TileSpacingRule& rule, const Config& config,
                const GeneratorSettings& settings) {
  Constraints alone;
  alone.distances = {{rule.first, rule.second, rule.tiles}};
  std::vector<std::string> door_sets = config.tables.at("doors").drawable();
  if (door_sets.empty()) door_sets.emplace_back();
  return std::ranges::any_of(door_sets, [&](const std::string& door_set) {
    return !broken_constraint(make_frame(settings, door_set).room, alone).empty();
  });
}

Json doors_as_json(const Constraints& constraints, const TileSet& tiles) {
  Json doors = Json::array();
  for (const Tile door : constraints.inside_doors)
    doors.push_back({{"side", "inside"}, {"tile", tiles[door].name}});
  if (constraints.added_doors == ExtraDoorPolicy::none) return doors;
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
  const std::optional<RoomTemplate>& pins = settings.constraints.pins;
  Room room{settings.tiles, Grid<Tile>(settings.constraints.size, settings.basics.floor)};
  for (const Cell cell : room.cells()) {
    if (pins) room.grid[cell] = (*pins)[cell].value_or(settings.basics.floor);
  }
  return room;
}

void fit_presets_to_template(const Config& config, GeneratorSettings& settings) {
  const JsonNode room = config.layers.root()["room"];
  Constraints& constraints = settings.constraints;
  if (!constraints.pins) return;
  const RoomTemplate& pins = *constraints.pins;

  const Cell center{pins.size().width / 2, pins.size().height / 2};
  if (constraints.start == StartPlacementMode::center &&
      ConfigLayers::is_from_preset(room["start"]) && pins[center])
    constraints.start = StartPlacementMode::random;

  const Room drawn = template_as_room(settings);
  if (ConfigLayers::is_from_preset(room["doors"]) && !find_doors(drawn).empty())
    constraints.inside_doors.clear();

  const std::vector<int> pinned = drawn.tile_counts();
  for (TileCountRange& range : constraints.counts) {
    if (ConfigLayers::is_from_preset(room["counts"][(*settings.tiles)[range.tile].name]))
      range.most = std::max(range.most, pinned[range.tile]);
  }
  if (!ConfigLayers::is_from_preset(room["distances"])) return;
  std::vector<TileSpacingRule> kept = constraints.distances;
  std::erase_if(kept,
                [&](const TileSpacingRule& rule) { return pins_break(rule, config, settings); });
  constraints.distances = std::move(kept);
}

ConfigLayers with_template_applied(const Config& config, const GeneratorSettings& settings) {
  const Constraints& constraints = settings.constraints;
  const TileSet& tiles = *settings.tiles;
  const JsonNode room = config.layers.root()["room"];
  ConfigLayers layers = config.layers;
  if (!constraints.pins) return layers;
  Json changes{{"width", constraints.size.width},
               {"height", constraints.size.height},
               {"border", constraints.border}};
  if (constraints.start == StartPlacementMode::random) changes["start"] = "random";
  if (ConfigLayers::is_from_preset(room["doors"]))
    changes["doors"] = doors_as_json(constraints, tiles);
  for (const TileCountRange& range : constraints.counts) {
    const std::string& name = tiles[range.tile].name;
    if (room["counts"][name].one_or_many().back().integer() != range.most)
      changes["counts"][name] = Json::array({range.least, range.most});
  }
  if (constraints.distances.size() != room["distances"].elements().size()) {
    changes["distances"] = Json::array();
    for (const TileSpacingRule& rule : constraints.distances) {
      changes["distances"].push_back(
          {{"between", Json::array({tiles[rule.first].name, tiles[rule.second].name})},
           {"least", rule.tiles}});
      if (rule.most) changes["distances"].back()["most"] = *rule.most;
    }
  }
  layers.add_patch(JsonNode::parse(Json{{"room", changes}}.dump(), "room.template"));
  return layers;
}

}  // namespace roomsmith
