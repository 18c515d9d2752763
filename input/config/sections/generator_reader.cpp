#include "input/config/sections/generator_reader.h"

#include <algorithm>

#include "generator/table_entries.h"
#include "input/config/template_precedence.h"
#include "input/files.h"
#include "input/game_readers.h"
#include "input/rooms/room_text.h"
#include "input/tiles/tile_reader.h"

namespace roomsmith {
namespace {

// Returns the tile that the config names under `key`, or else the tile called `key`, or else the
// tile of this role with the highest terrain weight.
Tile read_basic(const Config& config, const JsonNode& room, const std::string& key, TileRole role) {
  const TileSet& tiles = *config.tiles;
  const auto suits = [&](Tile tile) {
    return tiles.role(tile) == role && !tiles.behavior(tile).has_effect() &&
           (role == TileRole::door || !tiles.has_mechanics(tile));
  };
  if (room[key].present()) {
    const Tile tile = tile_named(tiles, room[key].text(), room[key]);
    if (suits(tile)) return tile;
    throw room[key].error("must name a tile whose role is {}, with no effects", name_of(role));
  }
  const auto merit = [&](Tile tile) {
    return std::pair(tiles[tile].name == key, config.tables.at("terrain").weight(tiles[tile].name));
  };
  std::optional<Tile> best;
  for (int index = 0; index < tiles.count(); ++index) {
    const auto tile = static_cast<Tile>(index);
    if (suits(tile) && (!best || merit(tile) > merit(*best))) best = tile;
  }
  if (best) return *best;
  throw config.layers.root()["tiles"].error("no tile has the role {} and no effects; define one",
                                            name_of(role));
}

std::optional<RoomTemplate> read_pins(const JsonNode& node, const TileSet& tiles) {
  if (!node.present()) return std::nullopt;
  if (node.is_text()) return read_template(read_text(node.text()), tiles, node.text());
  std::vector<std::string> rows;
  for (const JsonNode& row : node.elements()) rows.push_back(row.text());
  return read_template(join(rows, "\n"), tiles, node.place());
}

Size read_size(const JsonNode& room, const std::optional<RoomTemplate>& pins) {
  const Size size{room["width"].integer(), room["height"].integer()};
  if (!pins) {
    check_room_size(size, room["width"].place());
    return size;
  }
  const Size drawn = pins->size();
  for (const auto& [key, length] :
       {std::pair("width", drawn.width), std::pair("height", drawn.height)}) {
    if (ConfigLayers::is_from_preset(room[key]) || room[key].integer() == length) continue;
    throw room["template"].error(
        "conflicts with room.{}: it is {}x{}, and {} sets the {} to {}; make them agree, or leave "
        "the size to the template",
        key, drawn.width, drawn.height, room[key].source(), key, room[key].integer());
  }
  return drawn;
}

std::vector<DoorSpec> read_doors(const JsonNode& node) {
  std::vector<DoorSpec> doors;
  for (const JsonNode& door : node.elements()) {
    doors.push_back({from_name<Side>(side_names, (door.is_text() ? door : door["side"]).text())});
    if (door.is_text()) continue;
    if (door["offset"].present()) doors.back().offset = door["offset"].integer();
    doors.back().width = door["width"].integer_or(1);
  }
  return doors;
}

Constraints read_constraints(const JsonNode& room, const TileSet& tiles) {
  Constraints constraints;
  constraints.pins = read_pins(room["template"], tiles);
  constraints.size = read_size(room, constraints.pins);
  constraints.border = room["border"].integer();
  constraints.door_depth = room["door_depth"].integer();
  constraints.doors = read_doors(room["doors"]);
  constraints.start = from_name<StartPlacementMode>(
      std::array<std::string_view, 3>{"none", "center", "random"}, room["start"].text());
  if (constraints.start != StartPlacementMode::none && !tiles.first_with(TileRole::start)) {
    throw room["start"].error("no tile has the role start; define one, or write \"none\"");
  }
  for (const JsonNode& range : room["counts"].members()) {
    const std::vector<JsonNode> ends = range.one_or_many();
    if (ends.front().integer() > ends.back().integer()) {
      throw range.error("its least is above its most; write [least, most]");
    }
    constraints.counts.push_back(
        {tile_named(tiles, range.key(), range), ends.front().integer(), ends.back().integer()});
  }
  for (const JsonNode& rule : room["distances"].elements()) {
    const std::vector<JsonNode> pair = rule["between"].elements();
    if (pair.empty()) throw rule["between"].error("is missing; name two tiles");
    const Tile first = tile_named(tiles, pair[0].text(), pair[0]);
    constraints.distances.push_back(
        {first, tile_named(tiles, pair[1].text(), pair[1]), rule["least"].integer()});
  }
  return constraints;
}

}  // namespace

GeneratorSettings read_generator_settings(const Config& config) {
  const JsonNode root = config.layers.root();
  const JsonNode room = root["room"];
  GeneratorSettings settings;
  settings.tiles = config.tiles;
  settings.kind_name = config.kind_name;
  settings.basics.floor = read_basic(config, room, "floor", TileRole::floor);
  settings.basics.wall = read_basic(config, room, "wall", TileRole::solid);
  settings.constraints = read_constraints(room, *config.tiles);
  if (config.tiles->first_with(TileRole::door) || !settings.constraints.doors.empty() ||
      config.tables.at("doors").size() > 0)
    settings.basics.door = read_basic(config, room, "door", TileRole::door);
  config.game().reading.complete_generator_settings(config, settings);
  fit_presets_to_template(config, settings);
  settings.wfc = {{},
                  root["wfc"]["pattern_size"].integer(),
                  root["wfc"]["mirrors"].flag(),
                  root["wfc"]["rotations"].flag(),
                  root["wfc"]["budget"].integer()};
  settings.scatter_noise = root["scatter"]["fill"].text() == "noise";
  settings.attempts = root["generate"]["attempts"].integer();
  settings.proof_budget = config.check.budget;
  return settings;
}

}  // namespace roomsmith
