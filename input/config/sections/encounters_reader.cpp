#include "input/config/sections/encounters_reader.h"

#include <algorithm>

#include "core/text/parsing.h"
#include "core/tiles/enemy.h"
#include "input/config/sections/count_reader.h"
#include "input/tiles/tile_reader.h"

namespace roomsmith {
namespace {

EnemyGroup read_enemy_group(const JsonNode& node, const TileSet& tiles) {
  EnemyGroup group{node.key(), tile_named(tiles, node["enemy"].text(), node["enemy"])};
  if (!is_hostile(tiles, group.enemy))
    throw node["enemy"].error("must name a hostile tile whose role is enemy");
  if (node["size"].present()) std::tie(group.least, group.most) = read_count(node["size"]);
  if (group.least == 0) throw node["size"].error("a group has at least one enemy; start it at 1");
  group.cost = node["cost"].integer_or(1);
  group.post = from_name<EnemyPost>(enemy_post_names, node["post"].text_or("open"));
  return group;
}

}  // namespace

WeightTable read_encounter_table(const JsonNode& config) {
  const JsonNode given = config["tables"]["encounters"];
  WeightTable table;
  for (const JsonNode& group : config["encounters"]["groups"].members()) {
    table.names.push_back(group.key());
    table.weights.push_back(quantize(given[group.key()].number_or(given.present() ? 0 : 1)));
  }
  for (const JsonNode& entry : given.members()) {
    if (!table.find(entry.key()))
      throw entry.error("there is no such group; define it under encounters.groups, or {}",
                        suggest(entry.key(), table.names));
  }
  return table;
}

std::shared_ptr<const EncounterSettings> read_encounters(const JsonNode& node,
                                                         const TileSet& tiles) {
  if (!node.present()) return nullptr;
  auto settings = std::make_shared<EncounterSettings>();
  std::tie(settings->least_budget, settings->most_budget) = read_count(node["budget"]);
  settings->from_doors = node["from_doors"].integer_or(3);
  settings->is_mirrored = node["mirrored"].flag_or(true);
  for (const JsonNode& group : node["groups"].members())
    settings->groups.push_back(read_enemy_group(group, tiles));
  if (settings->most_budget == 0) return nullptr;
  const auto is_affordable = [&](const EnemyGroup& group) {
    return group.least * group.cost <= settings->most_budget;
  };
  if (std::ranges::none_of(settings->groups, is_affordable))
    throw node["budget"].error("pays for none of encounters.groups; raise it, or add a group");
  return settings;
}

}  // namespace roomsmith
