#pragma once

#include <map>
#include <span>
#include <vector>

#include "core/room.h"
#include "feedback/settings.h"
#include "metrics/engagement.h"

namespace roomsmith {

struct Candidate {
  Room room;
  Origin origin;
  Playtest playtest;
  // What the archive makes of the playtest.
  int cell = 0;
  double merit = 0;
  bool on_target = true;
  // With its number of episodes, this plays the games of the last playtest again. No checkpoint
  // holds it, since a run ends by playing every room that it keeps.
  Seed playtest_seed = 0;
};

struct CellRecord {
  int kept = 0;
  int existing = 0;
};

// Cells count along the first axis fastest. Those that nothing fell in are left out.
struct ArchiveMap {
  std::vector<Axis> axes;
  std::map<int, CellRecord> cells;
};

// MAP-Elites (Mouret and Clune, 2015): a grid over two or three measures that holds the best room
// of each cell, so that every kind of room stays to be bred from.
//
// Rooms compete by merit, which is engagement less a share for missing a target, and for a cell
// that the user's own rooms already fill.
class Archive {
 public:
  // All that it has learned, for checkpoints.
  struct State {
    std::vector<Axis> axes;
    std::vector<double> target_scales = {};
    std::map<int, int> existing = {};  // the user's rooms, by cell
    std::map<int, Candidate> elites = {};
  };

  Archive(const PoolSettings& settings, State& state) : targets_(settings.targets), state_(state) {}

  // Once, before anything is judged. An axis with no range takes that of its target, or else of
  // these rooms.
  void lay_out(std::span<const Candidate> first_batch, std::span<const Candidate> existing);

  void judge(Candidate& candidate) const;
  bool would_take(const Candidate& candidate) const;
  void offer(const Candidate& candidate);

  const std::map<int, Candidate>& elites() const { return state_.elites; }
  ArchiveMap map(std::span<const Candidate> kept) const;

 private:
  int cell_of(std::span<const double> variables) const;

  const std::vector<Band>& targets_;
  State& state_;
};

}  // namespace roomsmith
