#include "input/tiles/enemy_reader.h"

#include <algorithm>
#include <cmath>

#include "input/tiles/behavior_tree_reader.h"
#include "input/tiles/state_machine_reader.h"
#include "input/tiles/tile_reader.h"

namespace roomsmith {
namespace {

EnemyDefinition read_body(const JsonNode& node, const std::vector<Resource>& resources) {
  EnemyDefinition kind;
  kind.health = node["health"].integer_or(1);
  kind.damage = read_damage(node["damage"], {});
  kind.resource = resource_named(resources, node["hurts"].text_or("health"), node["hurts"]);
  kind.speed =
      static_cast<int>(std::lround(node["speed"].number_or(1) * EnemyDefinition::usual_speed));
  kind.range = node["range"].integer_or(5);
  kind.sight = node["senses"]["sight"].integer_or(6);
  kind.hearing = node["senses"]["hearing"].integer_or(2);
  kind.memory = node["senses"]["memory"].integer_or(4);
  kind.touch = node["touch"].flag_or(false);
  kind.killable = node["killable"].flag_or(true);
  kind.friendly = node["friendly"].flag_or(false);
  kind.flies = node["flies"].flag_or(false);
  kind.leash = node["leash"].integer_or(0);
  for (const std::string& name : keys_of(node["targets"]))
    kind.targets[name] = node["targets"][name].integer();
  return kind;
}

// Named conditions and subtrees are checked even if nothing uses them yet.
void check_named_parts(const JsonNode& node, const EnemyDefinition& body) {
  for (const std::string section : {"conditions", "subtrees"}) {
    for (const std::string& name : keys_of(node[section])) {
      EnemyDefinition scratch = body;
      EnemyAiReader parts(node, scratch);
      if (section == "subtrees") {
        read_tree(node[section][name], parts);
      } else {
        parts.add_condition(node[section][name]);
      }
    }
  }
}

}  // namespace

std::shared_ptr<const EnemyDefinition> read_enemy(const JsonNode& node,
                                                  const std::vector<Resource>& resources) {
  EnemyDefinition kind = read_body(node, resources);
  check_named_parts(node, kind);
  EnemyAiReader parts(node, kind);
  if (node["machine"].present() && node["tree"].present())
    throw node.error("has a machine and a tree; remove one");
  if (node["machine"].present()) {
    read_machine(node["machine"], parts);
  } else {
    static const JsonNode plain =
        JsonNode::parse(R"({"selector": [{"do": "strike"}, {"do": "chase"}]})", "");
    static const JsonNode leashed = JsonNode::parse(
        R"({"selector": [{"do": "strike"}, {"do": "chase"}, {"do": "go_home"}]})", "");
    read_tree(node["tree"].present() ? node["tree"] : kind.leash > 0 ? leashed : plain, parts);
  }
  kind.definition = node.present() ? node.dump() : "{}";
  return std::make_shared<EnemyDefinition>(std::move(kind));
}

void check_enemy_names(const JsonNode& node, const EnemyDefinition& kind, const TileSet& tiles) {
  std::vector<std::string> known;
  for (const TileDefinition& other : tiles.kinds()) {
    if (other.enemy) known.push_back(other.name);
  }
  for (const EnemyAction& action : kind.ai.actions) {
    if (action.kind != EnemyAction::Kind::summon || std::ranges::count(known, action.tile) > 0)
      continue;
    throw node.error("it summons \"{}\", which is no enemy; {}", action.tile,
                     suggest(action.tile, known));
  }
  known.emplace_back("player");
  for (const auto& [name, bonus] : kind.targets) {
    if (std::ranges::count(known, name) == 0)
      throw node["targets"][name].error("there is no such target; {}", suggest(name, known));
  }
}

}  // namespace roomsmith
