#pragma once

#include <vector>

#include "agent/environment.h"
#include "metrics/measures/measures.h"

namespace roomsmith {

// Records one episode as it is played, and computes its measures.
class EpisodeRecorder {
 public:
  void begin(int persona, int entrance, Seed seed, const PreparedRoom& prepared,
             const StepRecord& first);
  void add(const StepRecord& outcome);

  int persona() const { return persona_; }
  int entrance() const { return entrance_; }
  // The seed and the actions are enough to replay the episode.
  Seed seed() const { return seed_; }
  const std::vector<Action>& actions() const { return actions_; }
  // The player's cell at each step, beginning with the start.
  const std::vector<Cell>& route() const { return route_; }
  // The route in sixteenths of a tile. Only a game with jumps has it.
  const std::vector<Cell>& arcs() const { return arcs_; }
  bool finished() const { return status_ == PlayStatus::finished; }
  // A player who ran out of steps without meeting any danger was only lost, or puzzled.
  bool failed_in_danger() const {
    return status_ == PlayStatus::dead || (!finished() && (last_danger_ >= 0 || widest_window_));
  }

  // This leaves out `difficulty`, which depends on the ladder of strengths too.
  MeasureValues measures(const PreparedRoom& prepared) const;
  // Where the player was hurt, died or got stuck. A fall counts where they last stood.
  std::vector<TroubleSpot> trouble() const;

 private:
  void note(const StepRecord& outcome);
  void note_jumps(const StepRecord& outcome);

  int persona_ = 0;
  int entrance_ = 0;
  Seed seed_ = 0;
  std::vector<Action> actions_;
  std::vector<Cell> route_;
  std::vector<TroubleSpot> wounds_;
  Cell last_footing_;
  PlayStatus status_ = PlayStatus::playing;
  MeasureValues sums_;
  int items_seen_ = 0;
  int since_event_ = 0;
  int since_find_ = 0;
  int last_danger_ = -100;
  int finds_ = 0;
  double gaps_squared_ = 0;
  double harm_ = 0;
  std::optional<float> widest_window_;
  std::vector<Cell> arcs_;
  int since_jump_ = 0;
  double jump_gaps_squared_ = 0;
  std::array<float, 3> tightest_{};  // timing windows, the narrowest first
  double tight_jumps_ = 0;
};

// Returns how often each cell was stood on.
Grid<int> visits_in(const std::vector<EpisodeRecorder>& episodes, Size size);

}  // namespace roomsmith
