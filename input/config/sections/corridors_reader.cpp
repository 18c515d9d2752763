#include "input/config/sections/corridors_reader.h"

#include <algorithm>

#include "generator/table_entries.h"
#include "input/config/sections/generator_reader.h"
#include "input/config/sections/kinds_reader.h"
#include "input/rooms/examples.h"
#include "input/tiles/tile_reader.h"

namespace roomsmith {
namespace {

constexpr std::array<std::string_view, 5> plain_furnishings{no_contents, "scatter", "cave", "wfc",
                                                            "maze"};

Tile read_bare_floor(const JsonNode& node, const TileSet& tiles) {
  const Tile tile = tile_named(tiles, node.text(), node);
  if (!tiles.is_bare_floor(tile))
    throw node.error("must name a tile whose role is floor, with no effects");
  return tile;
}

void check_tile_tables(const JsonNode& tables, const TileSet& tiles) {
  for (const JsonNode& entry : tables["doorway"].members()) {
    if (entry.key() == no_contents) continue;
    const Tile tile = tile_named(tiles, entry.key(), entry);
    if (tiles.role(tile) == TileRole::door)
      throw entry.error(
          "a door leads out of the floor; name a tile of the role floor, lock, breakable or "
          "hazard");
    if (!tiles.behavior(tile).walkable || is_entity(tiles.role(tile)) ||
        tiles.has_mechanics(tile) || tiles.behavior(tile).teleports)
      throw entry.error(
          "nobody could simply walk through it; name a plain floor, a lock, a breakable or a "
          "hazard");
  }
  for (const JsonNode& entry : tables["prize"].members()) {
    if (entry.key() == no_contents) continue;
    const Tile tile = tile_named(tiles, entry.key(), entry);
    if (tiles.role(tile) != TileRole::item || !tiles.behavior(tile).free() ||
        tiles.behavior(tile).required)
      throw entry.error("a prize must be an item that is free to take, and not required");
  }
}

bool has_one_door(const ChamberKind& kind) {
  const std::vector<std::string> door_sets = kind.tables.at("doors").drawable();
  if (door_sets.empty()) return kind.settings.constraints.doors.size() == 1;
  return std::ranges::all_of(
      door_sets, [](const std::string& set) { return set.find('+') == std::string::npos; });
}

// A chamber cannot hold a floor, so a kind that has inherited that generator loses it.
ChamberKind read_chamber_kind(const ConfigLayers& all_kinds, const JsonNode& entry,
                              const TileSet& tiles) {
  Config config(all_kinds.of_kind(entry.key()), entry.key());
  WeightTable& generators = config.tables.at("generator");
  if (const std::optional<size_t> own = generators.find("corridors")) generators.weights[*own] = 0;
  if (generators.total() == 0) generators = {{"scatter"}, {unit_weight}};
  for (const TileDefinition& kind : config.tiles->kinds()) {
    if (!tiles.named(kind.name))
      throw entry.error(
          "this kind has the tile \"{}\", which the floor lacks; define it at the top of the "
          "config",
          kind.name);
  }
  ChamberKind kind{read_generator_settings(config), config.tables};
  if (generators.weight("wfc") > 0)
    kind.settings.wfc.examples = read_examples(config, kind.settings).rooms;
  kind.has_one_door = has_one_door(kind);
  return kind;
}

}  // namespace

std::shared_ptr<const CorridorSettings> read_corridor_settings(const Config& config) {
  if (config.tables.at("generator").weight("corridors") == 0) return nullptr;
  const JsonNode root = config.layers.root();
  const TileSet& tiles = *config.tiles;
  auto settings = std::make_shared<CorridorSettings>();
  check_tile_tables(root["tables"], tiles);
  for (const JsonNode& shore : root["corridors"]["shores"].members()) {
    const Tile lake = tile_named(tiles, shore.key(), shore);
    if (tiles.role(lake) != TileRole::pit)
      throw shore.error("only a tile whose role is pit makes lakes");
    settings->shores[lake] = read_bare_floor(shore, tiles);
  }
  if (const JsonNode bridge = root["corridors"]["bridge"]; bridge.present())
    settings->bridge = read_bare_floor(bridge, tiles);

  const ConfigLayers& all_kinds =
      config.layers_of_all_kinds ? *config.layers_of_all_kinds : config.layers;
  std::vector<std::string> kinds;
  for (const JsonNode& kind : all_kinds.root()["kinds"].members()) kinds.push_back(kind.key());
  for (const JsonNode& entry : root["tables"]["furnishing"].members()) {
    const std::string& name = entry.key();
    if (entry.number() == 0 || std::ranges::count(plain_furnishings, name) > 0) continue;
    if (std::ranges::count(kinds, name) == 0) {
      kinds.insert(kinds.end(), plain_furnishings.begin(), plain_furnishings.end());
      throw entry.error("is neither a kind nor a generator that can furnish a chamber; {}",
                        suggest(name, kinds));
    }
    settings->kinds[name] =
        naming_kind_in_errors(name, [&] { return read_chamber_kind(all_kinds, entry, tiles); });
  }
  return settings;
}

}  // namespace roomsmith
