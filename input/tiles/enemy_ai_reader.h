#pragma once

#include <string>
#include <vector>

#include "core/tiles/enemy.h"
#include "input/json_node.h"

namespace roomsmith {

DamageRange read_damage(const JsonNode& node, DamageRange otherwise);

// Reads conditions and actions, which state machines and behavior trees share, into an enemy's AI.
class EnemyAiReader {
 public:
  EnemyAiReader(JsonNode enemy, EnemyDefinition& kind) : enemy_(std::move(enemy)), kind_(kind) {}

  const JsonNode& enemy() const { return enemy_; }
  EnemyAi& ai() const { return kind_.ai; }

  // Each returns the index of what it added. An absent condition is always true.
  int add_condition(const JsonNode& node);
  int add_action(const JsonNode& node);
  int add_timer(const JsonNode& node);

  // Throws when an AI grows too large, which can happen when a named part is used many times.
  void count_part(const JsonNode& node);

  // Reads the entry of the enemy's `section` that `name` names. Throws if it includes itself.
  template <class Read>
  void expand(const char* section, const JsonNode& name, Read read) {
    read(open(section, name));
    expanding_.pop_back();
  }

 private:
  JsonNode open(const char* section, const JsonNode& name);
  void add_named_condition(const JsonNode& name);
  void add_compound_condition(const JsonNode& node);

  JsonNode enemy_;
  EnemyDefinition& kind_;
  std::vector<std::string> expanding_;
  int parts_ = 0;
  int timers_ = 0;
};

std::vector<std::string> keys_of(const JsonNode& object);

// Returns the one key among `keys` that the object has. Throws when it has none, or several.
std::string sole_key(const JsonNode& object, const std::vector<std::string>& keys);

}  // namespace roomsmith
