#pragma once

#include "app/job.h"
#include "app/rooms/kind_players.h"
#include "feedback/islands.h"

namespace roomsmith::app {

// One kind's part of a run. A config with no kinds has one, with an empty name.
struct PlannedKind {
  RoomKind kind;
  RunSettings settings;                      // with its places for new rooms as the number to keep
  std::unique_ptr<RoomGenerator> generator;  // null until the plan is loaded
};

// Any thread may call it, with a kind's place in the plan and all the rooms of one of its batches.
using TriedRoomsCallback =
    std::function<void(size_t kind, int batch, std::span<const CandidateRoom>)>;

// The kinds that a run makes, in order of name. It leaves out those whose quota comes to 0, unless
// they have included rooms. Those rooms count toward their kind's quota.
class RunPlan {
 public:
  // Loads the agents alone, which is all that ending a run needs. The config and the judges must
  // outlive the plan.
  explicit RunPlan(const Config& config, JudgePool* judges = nullptr, Curation curation = {});

  // Loads the generators and the user's existing rooms.
  void load(const Job& job);
  // Gives each kind a seed of its own, which follows from this one.
  void set_seed(Seed seed);

  const Config& config() const { return config_; }
  const Curation& curation() const { return curation_; }
  const KindPlayers& players() const { return players_; }
  KindPlayers& players() { return players_; }
  const std::vector<PlannedKind>& kinds() const { return kinds_; }

  // Before the plan is loaded, this covers the config and the agents alone.
  JobIdentity identity() const;
  std::vector<RunState> first_states() const;
  // Puts stored states in the plan's order. Throws if one is missing.
  std::vector<RunState> in_order(std::map<std::string, RunState> states,
                                 const std::string& folder) const;
  void run_batches(std::span<RunState> states, const std::function<void()>& after_each,
                   const TriedRoomsCallback& on_tried = {}) const;
  std::vector<KindResult> conclude(std::vector<RunState> states) const;

 private:
  const Config& config_;
  Curation curation_;
  KindPlayers players_;
  std::vector<PlannedKind> kinds_;
};

}  // namespace roomsmith::app
