#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/formula/formula.h"
#include "core/room.h"
#include "core/tables.h"

namespace roomsmith {

// One weight of one table.
struct TableEntryKey {
  std::string table;
  std::string name;

  std::string key() const { return "tables." + table + "." + name; }
  friend bool operator==(const TableEntryKey&, const TableEntryKey&) = default;
};

// The variables of its formulas are those of `rule_variable_names`.
struct FeedbackRule {
  Formula when;
  TableEntryKey set;
  Formula to;
};

struct WeightLimit {
  TableEntryKey entry;
  Weight least = 0;
  Weight most = 0;
};

struct WeightLearningSettings {
  bool enabled = false;
  double elite = 0;  // the share of a batch that is learned from
  double rate = 0;
  // The standard deviation of the noise on each room's log weights. It shrinks to a fifth over a
  // run.
  double jitter = 0;
  // No drawn entry falls below this fraction of its starting share.
  double floor = 0;
};

struct FeedbackSettings {
  bool enabled = false;
  WeightLearningSettings learn;
  std::vector<FeedbackRule> rules;
  std::vector<WeightLimit> limits;
  double mutation = 0;        // the share of a batch that is mutated from kept rooms
  double mutation_after = 0;  // the share of a run that passes before the first mutants
  double regrow_until = 0;    // up to this share of a run, mutants get all new terrain
};

// A range of one variable, used as a target or as an axis of the archive.
struct MeasureRange {
  // The value of `variable` for a target on the score itself.
  static constexpr size_t engagement = SIZE_MAX;

  std::string name;
  size_t variable = 0;
  double least = 0;
  double most = 0;
  bool is_from_play = false;  // and so differs a little from seed to seed

  bool holds(double value) const { return value >= least && value <= most; }
};

struct ArchiveAxis : MeasureRange {
  int bins = 0;  // the first and last bins are open-ended
  bool has_range = false;
};

struct PoolSettings {
  int keep = 0;
  // Diversity caps, which hold as long as other rooms are available: the largest share that one
  // generator or one symmetry may fill, and the most rooms that may descend from the same room.
  double most_share = 0;
  int most_relatives = 0;
  double min_difference = 0;  // kept rooms differ in more than this share of their inner tiles
  int replay_episodes = 0;
  double existing_difference = 0;  // and from the user's own rooms in more than this share
  double cell_share = 0;  // the share that one archive cell may fill, while other rooms remain
  std::vector<ArchiveAxis> axes = {};
  std::vector<MeasureRange> targets = {};
  double most_piece_share = 1;      // that rooms with the same main drawing may fill
  double min_route_difference = 0;  // in the tiles that players walk; 0 for no such rule
  double min_signature_difference = 0;
};

// A room that a run keeps whatever it scores. It stays in its own tile set.
struct IncludedRoom {
  Room room;
  RoomOrigin origin;
  std::string stored;  // its tags and origin, as JSON
};

struct Curation {
  std::vector<IncludedRoom> included;
  std::vector<Room> rejected;

  bool empty() const { return included.empty() && rejected.empty(); }
};

struct RunSettings {
  int batches = 0;
  int batch_size = 0;
  Seed seed = 0;
  FeedbackSettings feedback;
  PoolSettings pool;
  std::vector<Room> existing;  // the user's own rooms, in the run's tile set
  bool proves = true;
  std::vector<IncludedRoom> included = {};  // kept in addition to `pool.keep` new rooms
  bool keeps_only_included = false;         // they take every place
  std::vector<Room> shunned = {};  // all included and rejected rooms, in the run's tile set
};

}  // namespace roomsmith
