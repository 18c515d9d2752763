#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/formula/formula.h"
#include "core/room.h"
#include "core/tables.h"

namespace roomsmith {

// One weight of one table.
struct TableEntry {
  std::string table;
  std::string name;

  std::string key() const { return "tables." + table + "." + name; }
  friend bool operator==(const TableEntry&, const TableEntry&) = default;
};

// Its formulas take `rule_variable_names`.
struct FeedbackRule {
  Formula when;
  TableEntry set;
  Formula to;
};

struct WeightLimit {
  TableEntry entry;
  Weight least = 0;
  Weight most = 0;
};

struct LearnSettings {
  bool enabled = false;
  double elite = 0;  // the share of a batch that is learned from
  double rate = 0;
  double jitter = 0;  // the spread of each room's log weights; it shrinks to a fifth over a run
  double floor = 0;   // no drawn entry falls below this part of the share that it started with
};

struct FeedbackSettings {
  bool enabled = false;
  LearnSettings learn;
  std::vector<FeedbackRule> rules;
  std::vector<WeightLimit> limits;
  double mutation = 0;        // the share of a batch that is mutated from kept rooms
  double mutation_after = 0;  // the share of a run's batches that have no mutants
  double regrow_until = 0;    // and of those in which any mutants get all new terrain
};

// A stretch of one variable: a target, or an axis of the archive.
struct MeasureRange {
  // In place of a variable's position, for a target on the score itself.
  static constexpr size_t engagement = SIZE_MAX;

  std::string name;
  size_t variable = 0;
  double least = 0;
  double most = 0;

  bool holds(double value) const { return value >= least && value <= most; }
};

struct ArchiveAxis : MeasureRange {
  int bins = 0;  // the outer two go on for ever
  bool has_range = false;
};

struct PoolSettings {
  int keep = 0;
  // While there are other rooms: the share that one generator or one symmetry may fill, and how
  // many rooms may descend from the same one.
  double most_share = 0;
  int most_relatives = 0;
  double min_difference = 0;  // kept rooms differ in more than this share of their inner tiles
  int replay_episodes = 0;
  double existing_difference = 0;  // the same, from the user's own rooms
  double cell_share = 0;  // what one cell of the archive may fill, while there are other rooms
  std::vector<ArchiveAxis> axes = {};
  std::vector<MeasureRange> targets = {};
};

struct RunSettings {
  int batches = 0;
  int batch_size = 0;
  Seed seed = 0;
  FeedbackSettings feedback;
  PoolSettings pool;
  std::vector<Room> existing;  // under the run's tiles
};

}  // namespace roomsmith
