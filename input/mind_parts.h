#pragma once

#include <string>
#include <vector>

#include "core/enemy.h"
#include "input/node.h"

namespace roomsmith {

Damage read_damage(const Node& node, Damage otherwise);

// Reads the conditions and actions that machines and trees share into an enemy's mind.
class MindParts {
 public:
  MindParts(Node enemy, EnemyKind& kind) : enemy_(std::move(enemy)), kind_(kind) {}

  const Node& enemy() const { return enemy_; }
  Mind& mind() const { return kind_.mind; }

  // Each returns its index. An absent condition always holds.
  int add_condition(const Node& node);
  int add_deed(const Node& node);
  int add_timer(const Node& node);

  // Throws once a mind has grown too large, as it can by naming a part many times.
  void count_part(const Node& node);

  // Reads the entry of the enemy's `section` that `name` names. Throws if it includes itself.
  template <class Read>
  void expand(const char* section, const Node& name, Read read) {
    read(open(section, name));
    expanding_.pop_back();
  }

 private:
  Node open(const char* section, const Node& name);
  void add_named_condition(const Node& name);
  void add_compound_condition(const Node& node);

  Node enemy_;
  EnemyKind& kind_;
  std::vector<std::string> expanding_;
  int parts_ = 0;
  int timers_ = 0;
};

std::vector<std::string> keys_of(const Node& object);

// The one of these keys that the object has. Throws when it has none, or several.
std::string sole_key(const Node& object, const std::vector<std::string>& keys);

}  // namespace roomsmith
