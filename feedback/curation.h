// The designer's say in a run. Included rooms are kept whatever they score, and some places go to
// their offspring. No new room is a near copy of an included or a rejected one.
#pragma once

#include <set>

#include "feedback/archive.h"
#include "generator/generator.h"
#include "metrics/playtest.h"

namespace roomsmith {

// Offspring get one in so many of a run's places, if there are enough of them.
constexpr int offspring_places_one_in = 4;
constexpr int most_offspring_of_a_room = 3;

// Adds an earlier run's decisions to these. Where the two disagree, the later one holds.
void inherit_curation(Curation& later, const Curation& earlier);

// Makes mutants of the included rooms that are far enough from them to be kept beside them.
class OffspringBreeder {
 public:
  OffspringBreeder(const RoomGenerator& generator, const WeightTables& tables,
                   const RunSettings& settings);

  // A room of another size or kind, or with tiles that the config lacks, cannot be a parent.
  static bool can_breed_from(const Room& room, const GeneratorSettings& generator);

  // How many of a batch's rooms should be offspring.
  size_t share_of(size_t batch_size) const;
  GenerationResult breed(const WeightTables& tables, uint64_t index) const;

 private:
  const RoomGenerator& generator_;
  const RunSettings& settings_;
  std::vector<IncludedRoom> parents_;  // in the run's tile set
};

std::vector<CandidateRoom> played_included_rooms(const PlaytestSettings& playtest,
                                                 const RunSettings& settings);

std::set<std::string> ids_of_included(std::span<const CandidateRoom> kept);
// Whether the room is an included room, or the offspring of one.
bool is_favored(const CandidateRoom& room, const std::set<std::string>& included_ids);

}  // namespace roomsmith
