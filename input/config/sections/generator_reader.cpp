#include "input/config/sections/generator_reader.h"

#include <algorithm>

#include "generator/table_entries.h"
#include "input/config/sections/corridors_reader.h"
#include "input/config/sections/count_reader.h"
#include "input/config/sections/encounters_reader.h"
#include "input/config/sections/pieces_reader.h"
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

bool is_inside(const JsonNode& door) {
  return (door.is_text() ? door : door["side"]).text() == "inside";
}

std::vector<Tile> read_inside_doors(const JsonNode& node, const GeneratorSettings& settings) {
  std::vector<Tile> doors;
  for (const JsonNode& door : node.elements()) {
    if (!is_inside(door)) continue;
    if (!settings.tiles->game().has_border)
      throw door.error("this game's doors are in the room's edge; give the door a side");
    doors.push_back(settings.basics.door);
    if (door.is_text()) continue;
    for (const JsonNode& key : {door["offset"], door["width"]}) {
      if (key.present())
        throw key.error(
            "an inside door is one tile, placed freely; remove this, or draw the door in "
            "room.template");
    }
    if (!door["tile"].present()) continue;
    doors.back() = tile_named(*settings.tiles, door["tile"].text(), door["tile"]);
    if (settings.tiles->role(doors.back()) != TileRole::door)
      throw door["tile"].error("must name a tile whose role is door");
  }
  return doors;
}

std::vector<DoorSpec> read_doors(const JsonNode& node) {
  std::vector<DoorSpec> doors;
  for (const JsonNode& door : node.elements()) {
    if (is_inside(door)) continue;
    if (!door.is_text() && door["tile"].present())
      throw door["tile"].error(
          "only an inside door has its own tile; set room.door for the others");
    doors.push_back({from_name<Side>(side_names, (door.is_text() ? door : door["side"]).text())});
    if (door.is_text()) continue;
    if (door["offset"].present()) doors.back().offset = door["offset"].integer();
    doors.back().width = door["width"].integer_or(1);
  }
  return doors;
}

// A key of room.counts names a role if no tile has that name, or if it begins with "role:".
std::optional<TileRole> counted_role(const JsonNode& range, const TileSet& tiles) {
  constexpr std::string_view prefix = "role:";
  const std::string& key = range.key();
  if (tiles.named(key)) return std::nullopt;
  const std::string name = key.substr(key.starts_with(prefix) ? prefix.size() : 0);
  if (std::ranges::count(role_names, name) > 0) return from_name<TileRole>(role_names, name);
  if (name == key) return std::nullopt;
  throw range.error("there is no such role; {}",
                    suggest(name, {role_names.begin(), role_names.end()}));
}

TileSpacingRule read_distance(const JsonNode& node, const TileSet& tiles) {
  const std::vector<JsonNode> pair = node["between"].elements();
  if (pair.empty()) throw node["between"].error("is missing; name two tiles");
  const Tile first = tile_named(tiles, pair[0].text(), pair[0]);
  TileSpacingRule rule{first, tile_named(tiles, pair[1].text(), pair[1])};
  if (node["most"].present()) rule.most = node["most"].integer();
  rule.tiles = rule.most ? node["least"].integer_or(1) : node["least"].integer();
  if (rule.most && *rule.most < rule.tiles)
    throw node["most"].error("is below the least, {}; raise it", rule.tiles);
  return rule;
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
    const auto [least, most] = read_count(range);
    if (const std::optional<TileRole> role = counted_role(range, tiles)) {
      if (least > 0 && !tiles.first_with(*role))
        throw range.error("no tile has this role; define one, or let the count start at 0");
      constraints.role_counts.push_back({*role, least, most});
    } else {
      constraints.counts.push_back({tile_named(tiles, range.key(), range), least, most});
    }
  }
  for (const JsonNode& rule : room["distances"].elements())
    constraints.distances.push_back(read_distance(rule, tiles));
  constraints.is_purposeful = room["purposeful"].flag_or(false);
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
  if (config.tiles->first_with(TileRole::door) || !room["doors"].elements().empty() ||
      config.tables.at("doors").size() > 0)
    settings.basics.door = read_basic(config, room, "door", TileRole::door);
  settings.constraints.inside_doors = read_inside_doors(room["doors"], settings);
  config.game().reading.complete_generator_settings(config, settings);
  fit_presets_to_template(config, settings);
  settings.wfc = {{},
                  root["wfc"]["pattern_size"].integer(),
                  root["wfc"]["mirrors"].flag(),
                  root["wfc"]["rotations"].flag(),
                  root["wfc"]["budget"].integer(),
                  root["wfc"]["contents"].flag_or(false)};
  settings.pieces = read_pieces(config, settings.basics.floor);
  settings.encounters = read_encounters(root["encounters"], *config.tiles);
  settings.scatter_noise = root["scatter"]["fill"].text() == "noise";
  settings.attempts = root["generate"]["attempts"].integer();
  settings.proof_budget = config.check.budget;
  settings.proves = config.run.proves;
  settings.corridors = read_corridor_settings(config);
  return settings;
}

}  // namespace roomsmith
