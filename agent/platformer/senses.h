#pragma once

#include "agent/platformer/bearings.h"
#include "agent/platformer/leeway.h"
#include "agent/rows.h"

namespace roomsmith::platformer {

struct Percept {
  const Bearings& bearings;
  const State& state;
};

// The side-view player's observation. Its blocks, in order:
//
//     what blocks, bears or hurts within three tiles
//     for each action, where holding it would lead: this comes from the game's own physics
//     for each Aim, the next jump on the way there, times the interest in it
//     the nearest monsters and moving platform, and the player's own motion
class Senses {
  static constexpr int radius = 3;
  static constexpr int window = (2 * radius + 1) * (2 * radius + 1);
  static constexpr int per_cell = 3;
  static constexpr int per_forecast = 6 + aim_count;
  static constexpr int per_aim = 12;
  static constexpr int per_mover = 6;
  static constexpr int body_inputs = 9;
  static constexpr int first_forecast_input = window * per_cell;
  static constexpr int first_aim_input =
      first_forecast_input + static_cast<int>(all_actions.size()) * per_forecast;
  static constexpr int first_mover_input = first_aim_input + aim_count * per_aim;
  static constexpr int first_body_input = first_mover_input + 3 * per_mover;

 public:
  static constexpr std::string_view layout = "platformer-1";
  static constexpr int inputs = first_body_input + body_inputs;
  static constexpr int most_features = window + 1 + inputs - first_forecast_input;

  // Only the room as it is.
  static std::vector<Relabeling> symmetries() { return {{{}, {0, 1, 2, 3, 4}}}; }

  void begin(Scene& scene, const State& state, const Persona& persona);
  // Returns the step's coaching: the goal is too far for chance to find.
  float notice(const State& state, const Events& events, Action action);

  Percept perceive(const State& state) const { return {bearings_, state}; }
  void observe(const State& state, RowWriter& row) const;
  Stakes stakes() const { return stakes_; }
  // With anything moving, waiting is a choice.
  bool sees_danger() const {
    return !bearings_.level().monsters.empty() || !bearings_.level().platforms.empty();
  }
  bool saw_from_the_start(Cell cell) const { return bearings_.saw_from_the_start(cell); }
  int items_seen() const { return bearings_.items_seen(); }

 private:
  void observe_aims(const State& state, RowWriter& row) const;
  void observe_movers(const State& state, RowWriter& row) const;

  Bearings bearings_;
  Leeway leeway_;
  Stakes stakes_;
};

}  // namespace roomsmith::platformer
