#pragma once

#include <map>
#include <span>
#include <vector>

#include "core/room.h"
#include "feedback/settings.h"
#include "metrics/engagement.h"

namespace roomsmith {

struct PlayTrace;

struct CandidateRoom {
  Room room;
  RoomOrigin origin;
  PlaytestResult playtest;
  // `EliteArchive::judge` computes these three from the playtest.
  int cell = 0;
  double merit = 0;
  bool on_target = true;
  std::shared_ptr<const PlayTrace> trace = nullptr;  // set once the room is near the pool
  // Set only for a room that the designer included: its tags and origin, as JSON.
  std::optional<std::string> included_notes = std::nullopt;
};

struct ArchiveCellCounts {
  int kept = 0;
  int existing = 0;
};

// Cells are numbered with the first axis changing fastest. Cells that no room fell in are left out.
struct ArchiveRoomCounts {
  std::vector<ArchiveAxis> axes;
  std::map<int, ArchiveCellCounts> cells;
};

// MAP-Elites (Mouret and Clune, 2015): a grid over two or three measures that holds the best room
// of each cell, so that every kind of room stays available as a parent.
//
// Rooms compete by merit. Merit is engagement, reduced for missing a target and for being in a cell
// that the user's own rooms already fill.
class EliteArchive {
 public:
  // Everything that a checkpoint must save of the archive.
  struct State {
    std::vector<ArchiveAxis> axes;
    std::vector<double> target_scales = {};
    std::map<int, int> existing = {};  // how many of the user's rooms are in each cell
    std::map<int, CandidateRoom> elites = {};
  };

  EliteArchive(const PoolSettings& settings, State& state)
      : targets_(settings.targets), state_(state) {}

  // Sets up the axes. Call it once, before any room is judged. An axis with no range takes the
  // range of its target, or else that of the first batch.
  void lay_out(std::span<const CandidateRoom> first_batch, std::span<const CandidateRoom> existing);

  void judge(CandidateRoom& candidate) const;
  bool would_take(const CandidateRoom& candidate) const;
  void offer(const CandidateRoom& candidate);

  const std::map<int, CandidateRoom>& elites() const { return state_.elites; }
  ArchiveRoomCounts map(std::span<const CandidateRoom> kept) const;

 private:
  int cell_of(std::span<const double> variables) const;

  const std::vector<MeasureRange>& targets_;
  State& state_;
};

}  // namespace roomsmith
