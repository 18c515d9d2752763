#include "input/generator_reader.h"

#include <algorithm>

#include "generator/choices.h"
#include "input/files.h"
#include "input/room_text.h"
#include "input/template_precedence.h"
#include "input/tile_reader.h"

namespace roomsmith {
namespace {

// The tile that the config names; else the one of that name; else the heaviest of its role.
Tile read_basic(const Config& config, const Node& room, const std::string& key, Role role) {
  const TileSet& tiles = *config.tiles;
  const auto suits = [&](Tile tile) {
    return tiles.role(tile) == role && !tiles.behavior(tile).has_effect();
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

std::optional<Template> read_pins(const Node& node, const TileSet& tiles) {
  if (!node.present()) return std::nullopt;
  if (node.is_text()) return read_template(read_text(node.text()), tiles, node.text());
  std::vector<std::string> rows;
  for (const Node& row : node.elements()) rows.push_back(row.text());
  return read_template(join(rows, "\n"), tiles, node.place());
}

Size read_size(const Node& room, const std::optional<Template>& pins) {
  const Size size{room["width"].integer(), room["height"].integer()};
  if (!pins) {
    check_room_size(size, room["width"].place());
    return size;
  }
  const Size drawn = pins->size();
  for (const auto& [key, length] :
       {std::pair("width", drawn.width), std::pair("height", drawn.height)}) {
    if (Layers::is_presets(room[key]) || room[key].integer() == length) continue;
    throw room["template"].error(
        "conflicts with room.{}: it is {}x{}, and {} sets the {} to {}; make them agree, or leave "
        "the size to the template",
        key, drawn.width, drawn.height, room[key].source(), key, room[key].integer());
  }
  return drawn;
}

std::vector<DoorSpec> read_doors(const Node& node) {
  std::vector<DoorSpec> doors;
  for (const Node& door : node.elements()) {
    doors.push_back({from_name<Side>(side_names, (door.is_text() ? door : door["side"]).text())});
    if (door.is_text()) continue;
    if (door["offset"].present()) doors.back().offset = door["offset"].integer();
    doors.back().width = door["width"].integer_or(1);
  }
  return doors;
}

Constraints read_constraints(const Node& room, const TileSet& tiles) {
  Constraints constraints;
  constraints.pins = read_pins(room["template"], tiles);
  constraints.size = read_size(room, constraints.pins);
  constraints.border = room["border"].integer();
  constraints.door_depth = room["door_depth"].integer();
  constraints.doors = read_doors(room["doors"]);
  constraints.start = from_name<StartPlace>(
      std::array<std::string_view, 3>{"none", "center", "random"}, room["start"].text());
  if (constraints.start != StartPlace::none && !tiles.first_with(Role::start)) {
    throw room["start"].error("no tile has the role start; define one, or write \"none\"");
  }
  for (const Node& range : room["counts"].members()) {
    const std::vector<Node> ends = range.one_or_many();
    if (ends.front().integer() > ends.back().integer()) {
      throw range.error("its least is above its most; write [least, most]");
    }
    constraints.counts.push_back(
        {tile_named(tiles, range.key(), range), ends.front().integer(), ends.back().integer()});
  }
  for (const Node& rule : room["distances"].elements()) {
    const std::vector<Node> pair = rule["between"].elements();
    if (pair.empty()) throw rule["between"].error("is missing; name two tiles");
    const Tile first = tile_named(tiles, pair[0].text(), pair[0]);
    constraints.distances.push_back(
        {first, tile_named(tiles, pair[1].text(), pair[1]), rule["least"].integer()});
  }
  return constraints;
}

void refuse_what_a_platformer_lacks(const Node& room, const GeneratorSettings& settings) {
  const Constraints& constraints = settings.constraints;
  if (!constraints.doors.empty()) {
    throw room["doors"].error(
        "a platformer's rooms have none; pin a start and a goal in room.template");
  }
  const bool pins_a_start = template_as_room(settings).tile_counts()[settings.basics.rim] > 0;
  if (constraints.start == StartPlace::center && !pins_a_start) {
    throw room["start"].error(
        "a platformer's start is at the left end; remove this, and pin a start in room.template to "
        "have it elsewhere");
  }
}

}  // namespace

GeneratorSettings read_generator_settings(const Config& config) {
  const Node root = config.layers.root();
  const Node room = root["room"];
  GeneratorSettings settings;
  settings.tiles = config.tiles;
  settings.basics.floor = read_basic(config, room, "floor", Role::floor);
  settings.basics.wall = read_basic(config, room, "wall", Role::solid);
  settings.basics.door = read_basic(config, room, "door", Role::door);
  settings.basics.rim = config.tiles->physics()
                            ? read_basic(config, room, "start_tile", Role::start)
                            : settings.basics.wall;
  settings.constraints = read_constraints(room, *config.tiles);
  if (config.tiles->physics()) refuse_what_a_platformer_lacks(room, settings);
  give_way_to_template(config, settings);
  settings.wfc = {{},
                  root["wfc"]["pattern_size"].integer(),
                  root["wfc"]["mirrors"].flag(),
                  root["wfc"]["rotations"].flag(),
                  root["wfc"]["budget"].integer()};
  settings.scatter_noise = root["scatter"]["fill"].text() == "noise";
  settings.attempts = root["generate"]["attempts"].integer();
  settings.proof_budget = root["check"]["budget"].wide_integer();
  return settings;
}

}  // namespace roomsmith
