#include "feedback/curation.h"

#include "feedback/admission.h"
#include "generator/variation/adoption.h"

namespace roomsmith {

void inherit_curation(Curation& later, const Curation& earlier) {
  std::set<uint64_t> decided;
  for (const IncludedRoom& included : later.included) decided.insert(included.room.hash());
  for (const Room& room : later.rejected) decided.insert(room.hash());
  for (const IncludedRoom& included : earlier.included) {
    if (!decided.contains(included.room.hash())) later.included.push_back(included);
  }
  for (const Room& room : earlier.rejected) {
    if (!decided.contains(room.hash())) later.rejected.push_back(room);
  }
}

OffspringBreeder::OffspringBreeder(const RoomGenerator& generator, const WeightTables& tables,
                                   const RunSettings& settings)
    : generator_(generator), settings_(settings) {
  if (!settings.feedback.enabled || settings.feedback.mutation == 0) return;
  for (const IncludedRoom& included : settings.included) {
    if (!can_breed_from(included.room, generator.settings())) continue;
    IncludedRoom& parent = parents_.emplace_back(included);
    parent.room = in_tile_set(included.room, generator.settings().tiles);
    parent.origin = adopted_origin(included.room, included.origin, tables);
    parent.origin.parent = included.room.id();
    if (!generator.would_place(parent.origin.pieces, parent.room)) parent.origin.pieces.clear();
  }
}

bool OffspringBreeder::can_breed_from(const Room& room, const GeneratorSettings& generator) {
  return room.size() == generator.constraints.size &&
         (room.kind_name == generator.kind_name || generator.kind_name.empty()) &&
         std::ranges::count(in_tile_set(room, generator.tiles).grid.values(), unknown_tile) == 0;
}

size_t OffspringBreeder::share_of(size_t batch_size) const {
  constexpr size_t offspring_one_in = 8;
  return parents_.empty() ? 0 : (batch_size + offspring_one_in / 2) / offspring_one_in;
}

GenerationResult OffspringBreeder::breed(const WeightTables& tables, uint64_t index) const {
  constexpr int most_mutations = 6;
  const IncludedRoom& parent = Random(derive(settings_.seed, index)).pick(parents_);
  const int border = generator_.settings().constraints.border;
  const NearCopyDetector likeness(parent.room, border);
  Room room = parent.room;
  RoomOrigin origin = parent.origin;
  for (int step = 0; step < most_mutations; ++step) {
    GenerationResult made =
        generator_.mutate(room, origin, tables, derive(settings_.seed, step), index);
    if (!made.room) continue;
    room = *made.room;
    origin = made.origin;
    if (likeness.is_near(NearCopyDetector(room, border), settings_.pool.min_difference)) continue;
    made.origin.seed = settings_.seed;
    made.origin.parent = parent.origin.parent;
    made.origin.family = parent.origin.family;
    return made;
  }
  return {};
}

std::vector<CandidateRoom> played_included_rooms(const PlaytestSettings& playtest,
                                                 const RunSettings& settings) {
  std::vector<CandidateRoom> rooms;
  rooms.reserve(settings.included.size());
  for (const IncludedRoom& included : settings.included)
    rooms.emplace_back(CandidateRoom{included.room, included.origin, {}}).included_notes =
        included.stored;
  if (!rooms.empty())
    play(rooms, playtest, settings.pool.replay_episodes, derive(settings.seed, "included"), false);
  return rooms;
}

std::set<std::string> ids_of_included(std::span<const CandidateRoom> kept) {
  std::set<std::string> ids;
  for (const CandidateRoom& room : kept) {
    if (room.included_notes) ids.insert(room.room.id());
  }
  return ids;
}

bool is_favored(const CandidateRoom& room, const std::set<std::string>& included_ids) {
  return room.included_notes || included_ids.contains(room.origin.parent);
}

}  // namespace roomsmith
