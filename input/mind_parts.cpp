#include "input/mind_parts.h"

#include <algorithm>
#include <limits>

#include "generator/choices.h"
#include "input/curve_reader.h"

namespace roomsmith {
namespace {

constexpr int most_parts = 1024;
constexpr double endless = std::numeric_limits<double>::infinity();

Condition read_sensor_test(const Node& node) {
  Condition condition{Condition::Kind::range,
                      from_name<Sensor>(sensor_names, node["sensor"].text())};
  const bool has_range = node["at_least"].present() || node["at_most"].present();
  if (has_range == node["curve"].present())
    throw node.error("give its sensor either at_least and at_most, or a curve");
  if (has_range) {
    condition.least = node["at_least"].number_or(-endless);
    condition.most = node["at_most"].number_or(endless);
  } else {
    condition.kind = Condition::Kind::curve;
    condition.curve = read_curve(node["curve"]);
  }
  if (condition.least > condition.most)
    throw node.error("its at_least is above its at_most; swap them");
  return condition;
}

}  // namespace

std::vector<std::string> keys_of(const Node& object) {
  std::vector<std::string> keys;
  for (const Node& member : object.members()) {
    if (member.present()) keys.push_back(member.key());
  }
  return keys;
}

std::string sole_key(const Node& object, const std::vector<std::string>& keys) {
  std::vector<std::string> found = keys;
  std::erase_if(found, [&](const std::string& key) { return !object[key].present(); });
  if (found.size() == 1) return found[0];
  throw object.error("has {}; give it exactly one of: {}",
                     found.empty() ? "no kind" : join(found, " and "), join(keys));
}

Damage read_damage(const Node& node, Damage otherwise) {
  if (!node.present()) return otherwise;
  const std::vector<Node> ends = node.one_or_many();
  const Damage damage{ends.front().integer(), ends.back().integer()};
  if (damage.least > damage.most)
    throw node.error("its least is above its most; write [least, most]");
  return damage;
}

void MindParts::count_part(const Node& node) {
  if (++parts_ > most_parts)
    throw node.error("the mind passes the limit of {} nodes and conditions; simplify it",
                     most_parts);
}

Node MindParts::open(const char* section, const Node& name) {
  Node entry = enemy_[section][name.text()];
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

int MindParts::add_condition(const Node& node) {
  count_part(node);
  std::vector<Condition>& conditions = mind().conditions;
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

void MindParts::add_named_condition(const Node& name) {
  if (enemy_["conditions"][name.text()].present()) {
    return expand("conditions", name, [&](const Node& named) { add_condition(named); });
  }
  if (std::ranges::count(sensor_names, name.text()) == 0) {
    std::vector<std::string> known = keys_of(enemy_["conditions"]);
    known.insert(known.end(), sensor_names.begin(), sensor_names.end());
    throw name.error("\"{}\" is no sensor or named condition; {}", name.text(),
                     suggest(name.text(), known));
  }
  mind().conditions.push_back({Condition::Kind::range, from_name<Sensor>(sensor_names, name.text()),
                               0, std::numeric_limits<double>::min(), endless});
}

void MindParts::add_compound_condition(const Node& node) {
  using Kind = Condition::Kind;
  const std::string key = sole_key(node, {"sensor", "all", "any", "not", "chance"});
  if (key == "sensor") return mind().conditions.push_back(read_sensor_test(node));
  if (keys_of(node).size() > 1)
    throw node.error("at_least, at_most and curve go with a sensor; move them");
  const Kind of_one = key == "not" ? Kind::negation : Kind::chance;
  mind().conditions.push_back({key == "all" ? Kind::all : key == "any" ? Kind::any : of_one});
  for (const Node& part : node[key].one_or_many()) add_condition(part);
}

int MindParts::add_deed(const Node& node) {
  constexpr int following_distance = 2;
  Deed deed;
  deed.kind = from_name<Deed::Kind>(deed_names, (node.is_object() ? node["action"] : node).text());
  deed.damage = kind_.damage;
  deed.range = deed.kind == Deed::Kind::follow ? following_distance : kind_.range;
  if (node.is_object()) {
    deed = {deed.kind,
            node["turns"].integer_or(1),
            read_damage(node["damage"], deed.damage),
            node["range"].integer_or(deed.range),
            node["speed"].integer_or(1),
            node["push"].integer_or(0),
            node["most"].integer_or(1),
            node["tile"].text_or("")};
  }
  if (deed.kind == Deed::Kind::summon && deed.tile.empty()) {
    throw node.error(R"(say what it summons, as in {{"action": "summon", "tile": "grunt"}})");
  }
  mind().deeds.push_back(deed);
  return static_cast<int>(mind().deeds.size()) - 1;
}

int MindParts::add_timer(const Node& node) {
  if (timers_ == Mind::most_timers)
    throw node.error("the mind passes the limit of {} cooldowns; remove one", Mind::most_timers);
  return timers_++;
}

}  // namespace roomsmith
