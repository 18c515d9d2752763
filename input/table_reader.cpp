#include "input/table_reader.h"

#include <algorithm>
#include "generator/choices.h"
#include "input/tile_reader.h"

namespace roomsmith {
namespace {

void check_entry(const std::string& table, const Node& entry, const TileSet& tiles) {
  const std::string problem = entry_problem(table, entry.key());
  if (!problem.empty()) throw entry.error("{}", problem);
  if (tiles.physics() && (table == "doors" || (table == "symmetry" && entry.key() != "none"))) {
    throw entry.error(
        "a platformer's rooms run from a start to a goal, with no doors or symmetry; remove this");
  }
  if (table != "terrain" && (table != "contents" || entry.key() == no_contents)) return;
  const Role role = tiles.role(tile_named(tiles, entry.key(), entry));
  if (role == Role::door || role == Role::start) {
    throw entry.error("a {} is not drawn by weight; place it with room.{}", name_of(role),
                      role == Role::door ? "doors" : "start");
  }
  if (table == "terrain" && is_entity(role)) {
    throw entry.error("an {} stands on terrain; move its weight to tables.contents", name_of(role));
  }
}

}  // namespace

Tables read_tables(const Node& node, const TileSet& tiles) {
  Tables tables;
  std::vector<std::string> names{"generator", "symmetry",  "terrain",   "contents",
                                 "doors",     "cave_fill", "cave_rule", "cave_steps"};
  if (tiles.physics()) {
    names.insert(names.end(), {"segment", "gap", "height", "run", "perch"});
  } else {
    names.insert(names.end(), {"placement", "shape", "winding"});
  }
  for (const Node& table : node.members()) {
    if (std::ranges::count(names, table.key()) == 0)
      throw table.error("is the other game's table; use one of: {}", join(names));
  }
  for (const std::string& name : names) {
    Table& table = tables[name];
    for (const Node& entry : node[name].members()) {
      check_entry(name, entry, tiles);
      table.names.push_back(entry.key());
      table.weights.push_back(quantize(entry.number()));
    }
    const bool may_be_empty = name == "doors" || name == "terrain";
    if (table.total() > 0 || (may_be_empty && table.size() == 0)) continue;
    throw node[name].error("every weight is 0, so nothing can be drawn; give one a weight above 0");
  }
  return tables;
}

}  // namespace roomsmith
