#pragma once

#include <map>
#include <span>
#include <vector>

#include "core/room.h"
#include "feedback/settings.h"
#include "metrics/engagement.h"

namespace roomsmith {

struct CandidateRoom {
  Room room;
  RoomOrigin origin;
  PlaytestResult playtest;
  // What the archive makes of the playtest.
  int cell = 0;
  double merit = 0;
  bool on_target = true;
  // With its number of episodes, this plays the games of the last playtest again. No checkpoint
  // holds it, since a run ends by playing every room that it keeps.
  Seed playtest_seed = 0;
};

struct ArchiveCellCounts {
  int kept = 0;
  int existing = 0;
};

// Cells count along the first axis fastest. Those that nothing fell in are left out.
struct ArchiveMap {
  std::vector<ArchiveAxis> axes;
  std::map<int, ArchiveCellCounts> cells;
};

// MAP-Elites (Mouret and Clune, 2015): a grid over two or three measures that holds the best room
// of each cell, so that every kind of room stays to be bred from.
//
// Rooms compete by merit, which is engagement less a share for missing a target, and for a cell
// that the user's own rooms already fill.
class EliteArchive {
 public:
  // All that it has learned, for checkpoints.
  struct State {
    std::vector<ArchiveAxis> axes;
    std::vector<double> target_scales = {};
    std::map<int, int> existing = {};  // the user's rooms, by cell
    std::map<int, CandidateRoom> elites = {};
  };

  EliteArchive(const PoolSettings& settings, State& state)
      : targets_(settings.targets), state_(state) {}

  // Once, before anything is judged. An axis with no range takes that of its target, or else of
  // these rooms.
  void lay_out(std::span<const CandidateRoom> first_batch, std::span<const CandidateRoom> existing);

  void judge(CandidateRoom& candidate) const;
  bool would_take(const CandidateRoom& candidate) const;
  void offer(const CandidateRoom& candidate);

  const std::map<int, CandidateRoom>& elites() const { return state_.elites; }
  ArchiveMap map(std::span<const CandidateRoom> kept) const;

 private:
  int cell_of(std::span<const double> variables) const;

  const std::vector<MeasureRange>& targets_;
  State& state_;
};

}  // namespace roomsmith
