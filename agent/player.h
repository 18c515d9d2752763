#pragma once

#include "agent/agent.h"
#include "agent/arena.h"
#include "agent/backend.h"

namespace roomsmith {

// Only the first is learned, and it is named by its file. The others are scripts and searches.
enum class PlayerKind : uint8_t { learned, utility, planner, random };
constexpr std::array<std::string_view, 4> player_names{"", "utility", "planner", "random"};

struct PlayerSettings {
  ArenaSettings arena;
  PlayerKind kind = PlayerKind::learned;
  std::shared_ptr<const Agent> agent = nullptr;
  BackendKind backend = BackendKind::eigen;
};

// An arena with someone to choose its actions. Each thread needs its own.
class Player {
 public:
  Player(const PlayerSettings& settings, int lanes);

  Arena& arena() { return *arena_; }
  // The seed decides the game's dice, the player's own and their slips.
  Outcome begin(int lane, Stage& stage, int entrance, const Persona& persona, Seed seed);
  // Chooses an action in each lane, and takes it.
  void step(std::span<const int> lanes, std::span<Outcome> outcomes);

 private:
  void choose(std::span<const int> lanes);

  PlayerKind kind_;
  Interface interface_;
  std::shared_ptr<const Agent> agent_;
  std::unique_ptr<Arena> arena_;
  std::unique_ptr<Backend> backend_;
  Rows rows_;
  std::vector<Random> randoms_;
  std::vector<Advice> advice_;
  std::vector<Action> actions_;
};

}  // namespace roomsmith
