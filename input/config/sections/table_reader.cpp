#include "input/config/sections/table_reader.h"

#include <algorithm>

#include "generator/game_generation.h"
#include "generator/table_entries.h"
#include "input/config/sections/encounters_reader.h"
#include "input/config/sections/pieces_reader.h"
#include "input/tiles/tile_reader.h"

namespace roomsmith {
namespace {

void check_entry(const std::string& table, const JsonNode& entry, const TileSet& tiles) {
  const std::string problem = entry_problem(tiles.game(), table, entry.key());
  if (!problem.empty()) throw entry.error("{}", problem);
  if (table != "terrain" && (table != "contents" || entry.key() == no_contents)) return;
  const TileRole role = tiles.role(tile_named(tiles, entry.key(), entry));
  if (role == TileRole::door || role == TileRole::start) {
    throw entry.error("a {} is not drawn by weight; place it with room.{}", name_of(role),
                      role == TileRole::door ? "doors" : "start");
  }
  if (table == "terrain" && is_entity(role)) {
    throw entry.error("an {} stands on terrain; move its weight to tables.contents", name_of(role));
  }
}

}  // namespace

WeightTables read_tables(const JsonNode& config, const TileSet& tiles) {
  const JsonNode node = config["tables"];
  WeightTables tables;
  std::vector<std::string> names{"generator", "symmetry",  "terrain",   "contents",
                                 "doors",     "cave_fill", "cave_rule", "cave_steps"};
  for (const std::string_view name : tiles.game().generation.own_tables) names.emplace_back(name);
  for (const std::string_view name : tiles.game().generation.optional_tables) {
    if (node[std::string(name)].present()) names.emplace_back(name);
  }
  for (const JsonNode& table : node.members()) {
    if (std::ranges::count(names, table.key()) == 0 && table.key() != "pieces")
      throw table.error("is the other game's table; use one of: {}", join(names));
  }
  // The entries of these two come from other sections of the config.
  std::erase(names, "encounters");
  for (auto& [name, table] : WeightTables{{"pieces", read_piece_table(config)},
                                          {"encounters", read_encounter_table(config)}}) {
    if (table.size() > 0) tables[name] = std::move(table);
  }
  for (const std::string& name : names) {
    WeightTable& table = tables[name];
    for (const JsonNode& entry : node[name].members()) {
      check_entry(name, entry, tiles);
      table.names.push_back(entry.key());
      table.weights.push_back(quantize(entry.number()));
    }
    const bool may_be_empty = name == "doors" || name == "terrain";
    if (table.total() > 0 || (may_be_empty && table.size() == 0)) continue;
    throw node[name].error("every weight is 0, so nothing can be drawn; give one a weight above 0");
  }
  tiles.game().generation.add_default_tables(tables);
  return tables;
}

}  // namespace roomsmith
