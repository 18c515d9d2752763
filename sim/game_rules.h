// The interface that every game implements: an immutable compiled level, a small state that is
// cheap to copy, and a step function that reports events and computes no reward.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/room.h"
#include "core/snapshot.h"

namespace roomsmith {

constexpr size_t max_action_heads = 2;

// One choice for each of the game's action heads.
using Action = std::array<uint8_t, max_action_heads>;

enum class PlayStatus : uint8_t { playing, finished, dead };

struct StepEvents {
  bool bumped = false;
  bool paid = false;
  bool met_requirement = false;
  bool teleported = false;
  bool on_hazard = false;
  bool waited = false;
  bool restarted = false;
  bool jumped = false;
  bool dashed = false;
  bool met_broken_brick = false;  // it would have stopped the player, had it been whole
  bool airborne = false;
  bool fell = false;    // out of the room
  bool struck = false;  // the player wounded an enemy
  int kills = 0;        // enemies that the player killed
  int items = 0;
  int damage = 0;
  int points = 0;     // gained, of the resources that count as points
  float harm = 0;     // the damage, as a share of the damaged resource's cap
  float healing = 0;  // vital resources regained, as a share of their caps
};

// What the next step could cost, in shares of a vital resource's cap.
struct StepRisk {
  float of_staying = 0;
  float of_a_slip = 0;  // the mean cost over all actions
  // Set when a jump lands: the width, in seconds, of the window in which that jump would have
  // worked.
  std::optional<float> timing_window = std::nullopt;
};

template <class G>
concept GameRules = std::constructible_from<typename G::Level, const Room&> &&
    std::copyable<typename G::State> &&
    requires(const typename G::Level& level, typename G::State& state, Action action) {
  { G::name } -> std::convertible_to<std::string_view>;
  { G::action_heads[0] } -> std::convertible_to<int>;
  { G::entrances(level) } -> std::same_as<int>;
  // One letter for each action of each head, as written in recordings.
  { G::action_letters } -> std::convertible_to<std::string_view>;
  { G::begin(level, 0, Seed{}, state) } -> std::same_as<StepEvents>;
  { G::step(level, state, action) } -> std::same_as<StepEvents>;
  { G::cell(level, state) } -> std::same_as<Cell>;
  { G::subtile_offset(level, state) } -> std::same_as<SubtileOffset>;
  { level.death_risk(state) } -> std::same_as<float>;
  { G::snapshot(level, state) } -> std::same_as<GameSnapshot>;
  { state.status } -> std::convertible_to<PlayStatus>;
};

}  // namespace roomsmith
