#include "input/tiles/enemy_ai_reader.h"

#include <algorithm>
#include <limits>

#include "generator/table_entries.h"
#include "input/config/sections/curve_reader.h"

namespace roomsmith {
namespace {

constexpr int most_parts = 1024;
constexpr double endless = std::numeric_limits<double>::infinity();

EnemyCondition read_sensor_test(const JsonNode& node) {
  EnemyCondition condition{EnemyCondition::Kind::range,
                           from_name<EnemySensor>(sensor_names, node["sensor"].text())};
  const bool has_range = node["at_least"].present() || node["at_most"].present();
  if (has_range == node["curve"].present())
    throw node.error("give its sensor either at_least and at_most, or a curve");
  if (has_range) {
    condition.least = node["at_least"].number_or(-endless);
    condition.most = node["at_most"].number_or(endless);
  } else {
    condition.kind = EnemyCondition::Kind::curve;
    condition.curve = read_curve(node["curve"]);
  }
  if (condition.least > condition.most)
    throw node.error("its at_least is above its at_most; swap them");
  return condition;
}

}  // namespace

std::vector<std::string> keys_of(const JsonNode& object) {
  std::vector<std::string> keys;
  for (const JsonNode& member : object.members()) {
    if (member.present()) keys.push_back(member.key());
  }
  return keys;
}

std::string sole_key(const JsonNode& object, const std::vector<std::string>& keys) {
  std::vector<std::string> found = keys;
  std::erase_if(found, [&](const std::string& key) { return !object[key].present(); });
  if (found.size() == 1) return found[0];
  throw object.error("has {}; give it exactly one of: {}",
                     found.empty() ? "no kind" : join(found, " and "), join(keys));
}

DamageRange read_damage(const JsonNode& node, DamageRange otherwise) {
  if (!node.present()) return otherwise;
  const std::vector<JsonNode> ends = node.one_or_many();
  const DamageRange damage{ends.front().integer(), ends.back().integer()};
  if (damage.least > damage.most)
    throw node.error("its least is above its most; write [least, most]");
  return damage;
}

void EnemyAiReader::count_part(const JsonNode& node) {
  if (++parts_ > most_parts)
    throw node.error("the behavior passes the limit of {} nodes and conditions; simplify it",
                     most_parts);
}

JsonNode EnemyAiReader::open(const char* section, const JsonNode& name) {
  JsonNode entry = enemy_[section][name.text()];
  if (!entry.present()) {
    throw name.error("there is no \"{}\" among its {}; {}", name.text(), section,
                     suggest(name.text(), keys_of(enemy_[section])));
  }
  const std::string path = fmt::format("{}.{}", section, name.text());
  const bool is_circle = std::ranges::count(expanding_, path) > 0;
  expanding_.push_back(path);
  if (is_circle)
    throw name.error("\"{}\" includes itself ({}); break the circle", name.text(),
                     join(expanding_, " -> "));
  count_part(name);
  return entry;
}

int EnemyAiReader::add_condition(const JsonNode& node) {
  count_part(node);
  std::vector<EnemyCondition>& conditions = ai().conditions;
  const auto index = static_cast<int>(conditions.size());
  if (node.is_text()) {
    add_named_condition(node);
  } else if (node.is_object()) {
    add_compound_condition(node);
  } else {
    const bool is_flag = node.dump() == "true" || node.dump() == "false";
    conditions.emplace_back().least =
        is_flag ? static_cast<double>(node.flag()) : node.number_or(1);
  }
  conditions[index].end = static_cast<int>(conditions.size());
  return index;
}

void EnemyAiReader::add_named_condition(const JsonNode& name) {
  if (enemy_["conditions"][name.text()].present()) {
    return expand("conditions", name, [&](const JsonNode& named) { add_condition(named); });
  }
  if (std::ranges::count(sensor_names, name.text()) == 0) {
    std::vector<std::string> known = keys_of(enemy_["conditions"]);
    known.insert(known.end(), sensor_names.begin(), sensor_names.end());
    throw name.error("\"{}\" is no sensor or named condition; {}", name.text(),
                     suggest(name.text(), known));
  }
  ai().conditions.push_back({EnemyCondition::Kind::range,
                             from_name<EnemySensor>(sensor_names, name.text()), 0,
                             std::numeric_limits<double>::min(), endless});
}

void EnemyAiReader::add_compound_condition(const JsonNode& node) {
  using Kind = EnemyCondition::Kind;
  const std::string key = sole_key(node, {"sensor", "all", "any", "not", "chance"});
  if (key == "sensor") return ai().conditions.push_back(read_sensor_test(node));
  if (keys_of(node).size() > 1)
    throw node.error("at_least, at_most and curve go with a sensor; move them");
  const Kind of_one = key == "not" ? Kind::negation : Kind::chance;
  ai().conditions.push_back({key == "all" ? Kind::all : key == "any" ? Kind::any : of_one});
  for (const JsonNode& part : node[key].one_or_many()) add_condition(part);
}

int EnemyAiReader::add_action(const JsonNode& node) {
  constexpr int following_distance = 2;
  EnemyAction action;
  action.kind = from_name<EnemyAction::Kind>(enemy_action_names,
                                             (node.is_object() ? node["action"] : node).text());
  action.damage = kind_.damage;
  action.range = action.kind == EnemyAction::Kind::follow ? following_distance : kind_.range;
  if (node.is_object()) {
    action = {action.kind,
              node["turns"].integer_or(1),
              read_damage(node["damage"], action.damage),
              node["range"].integer_or(action.range),
              node["speed"].integer_or(1),
              node["push"].integer_or(0),
              node["most"].integer_or(1),
              node["tile"].text_or("")};
  }
  if (action.kind == EnemyAction::Kind::summon && action.tile.empty()) {
    throw node.error(R"(say what it summons, as in {{"action": "summon", "tile": "grunt"}})");
  }
  ai().actions.push_back(action);
  return static_cast<int>(ai().actions.size()) - 1;
}

int EnemyAiReader::add_timer(const JsonNode& node) {
  if (timers_ == EnemyAi::most_timers)
    throw node.error("the behavior passes the limit of {} cooldowns; remove one",
                     EnemyAi::most_timers);
  return timers_++;
}

}  // namespace roomsmith
