#pragma once

#include "sim/topdown/combat.h"

namespace roomsmith::topdown {

enum class Result : uint8_t { failed, succeeded, running };

// One enemy during one of its turns: what it senses (actor.cpp) and what it can do (deeds.cpp).
class Actor {
 public:
  // Looks, listens and chooses a target.
  Actor(const Field& field, World& world, int index, Events& events);

  Enemy& self() const { return world_.enemies[index_]; }
  const Mind& mind() const { return kind_.mind; }
  bool holds(int condition) { return grade(condition) >= 0.5; }
  // A deed that fails leaves the turn for another. `progress` counts its turns so far.
  Result perform(int deed, uint8_t& progress);
  int deeds_done() const { return deeds_done_; }

 private:
  static constexpr int the_player = -2;

  void consider(int who, Cell cell, int bonus, bool noisy);
  double grade(int index);
  double read(Sensor sensor) const;
  int summoned() const;
  // The side toward a seen target in a straight, clear line.
  std::optional<Side> line_to_target(int range) const;

  bool can_begin(const Deed& deed, int index);
  bool move(const Deed& deed);
  void finish(const Deed& deed, int index);
  bool is_vacant(Cell cell) const;
  bool step_any(unsigned moves, Cell goal);
  bool walk_to(Cell goal);
  bool line_up(int range);
  bool flee();
  void hit(int who, const Deed& deed);
  void lunge(const Deed& deed);
  void summon(Tile tile);
  std::optional<Cell> vacancy_beside() const;

  const Field& field_;
  World& world_;
  Events& events_;
  int index_;
  const Breed& breed_;
  const EnemyKind& kind_;
  int target_ = nobody;
  int target_rank_ = 0;
  int distance_ = 0;
  bool sees_ = false;
  bool hears_ = false;
  int deeds_done_ = 0;
};

}  // namespace roomsmith::topdown
