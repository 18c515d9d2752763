#include "feedback/pool.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include "feedback/curation.h"
#include "feedback/near_copies.h"
#include "feedback/play_traces.h"

namespace roomsmith {
namespace {

std::pair<bool, double> standing_of(const CandidateRoom& room) {
  return {room.on_target, room.merit};
}

void sort_best_first(std::vector<size_t>& places, const std::vector<CandidateRoom>& candidates) {
  std::ranges::stable_sort(places, std::greater{},
                           [&](size_t index) { return standing_of(candidates[index]); });
}

std::vector<size_t> ranking_of(const std::vector<CandidateRoom>& candidates) {
  std::vector<size_t> ranking(candidates.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  sort_best_first(ranking, candidates);
  return ranking;
}

// Returns the lowest merit that is not poor compared with the median of the top `count` rooms.
double least_fair_merit(const std::vector<CandidateRoom>& candidates,
                        const std::vector<size_t>& ranking, size_t count) {
  if (ranking.empty()) return 0;
  return poor_threshold(candidates[ranking[std::min(count, ranking.size()) / 2]].merit);
}

}  // namespace

double poor_threshold(double merit) {
  constexpr double most_shortfall = 0.15;
  return merit - most_shortfall * std::abs(merit);
}

// The rooms chosen so far, and how much of each quota and cap they fill.
class DiverseRoomSelector::Shortlist {
 public:
  Shortlist(const DiverseRoomSelector& selection, const std::vector<CandidateRoom>& candidates,
            size_t settled, int count)
      : selection_(selection),
        settings_(selection.settings_),
        candidates_(candidates),
        settled_(settled),
        count_(count),
        places_(selection.quotas(count)),
        signatures_(selection.signature_comparer_),
        spacing_{settings_.min_signature_difference} {}

  size_t places_left() const { return count_ - chosen_.size(); }
  bool has_place_for(size_t index) { return places_[candidates_[index].origin.doors] > 0; }

  // Takes the best offspring of each included room, then the second best, and so on. Returns the
  // other rooms.
  std::vector<size_t> take_offspring(std::vector<size_t> ranking) {
    const size_t places = (count_ + offspring_places_one_in / 2) / offspring_places_one_in;
    std::map<std::string, int> by_parent;
    for (int round = 0; round < most_offspring_of_a_room; ++round) {
      for (const size_t index : ranking) {
        const CandidateRoom& room = candidates_[index];
        const std::string& parent = room.origin.parent;
        if (chosen_.size() == places || !selection_.included_ids_.contains(parent) ||
            by_parent[parent] != round || !room.on_target || !has_place_for(index) ||
            signatures_.is_too_close(signature_of(room), spacing_))
          continue;
        try_to_add(index);
        by_parent[parent] += !chosen_.empty() && chosen_.back() == index ? 1 : 0;
      }
      std::erase_if(ranking, [&](size_t index) { return std::ranges::count(chosen_, index) > 0; });
    }
    return ranking;
  }

  // When too few of these rooms meet every cap, the caps are dropped one by one. A poor room is not
  // taken just to fill a sparse archive cell, because it would push out a good room permanently.
  // Returns the rooms that miss a target, or whose signatures are too close to those chosen.
  std::vector<size_t> fill_from(std::vector<size_t> ranking, double least_for_a_cell) {
    for (int caps = 6; caps >= 0; --caps) take_uncapped(ranking, caps, least_for_a_cell);
    return ranking;
  }

  // Lets signatures come a little closer, or repeat. Returns false if that would fill no place.
  bool relax_spacing() {
    if (held_back_.empty() || places_left() == 0) return false;
    spacing_.relax(places_left(), std::exchange(held_back_, {}).size());
    return true;
  }

  // Gives the places that are left to rooms that miss a target, and returns all, best first.
  std::vector<size_t> finish_with(const std::vector<size_t>& ranking) {
    for (const size_t index : ranking) {
      if (has_place_for(index)) try_to_add(index);
    }
    sort_best_first(chosen_, candidates_);
    return std::move(chosen_);
  }

 private:
  // Leaves the others in `ranking`.
  void take_uncapped(std::vector<size_t>& ranking, int caps, double least_for_a_cell) {
    std::vector<size_t> passed_over;
    for (const size_t index : ranking) {
      if (!has_place_for(index)) continue;
      if (is_capped(candidates_[index], caps, least_for_a_cell)) {
        passed_over.push_back(index);
      } else if (signatures_.is_too_close(signature_of(candidates_[index]), spacing_)) {
        passed_over.push_back(index);
        held_back_.insert(signature_of(candidates_[index]));
      } else {
        try_to_add(index);
      }
    }
    ranking = std::move(passed_over);
  }

  int rooms_in(double share) const { return static_cast<int>(std::ceil(share * count_ - 1e-9)); }
  int most_of_one(int kinds) const { return rooms_in(std::max(settings_.most_share, 1.0 / kinds)); }

  // A piece with few drawings cannot spread as thinly as the share asks.
  bool is_drawing_capped(const PlacedPiece& piece, double share) {
    const auto is_of_piece = [&](const std::string& entry) {
      return entry.starts_with(piece.name + ".");
    };
    const auto drawings = std::ranges::count_if(selection_.drawings_, is_of_piece);
    return drawings > 1 && by_drawing_[{piece.name, piece.drawing}] >=
                               rooms_in(std::max(share, 1.0 / static_cast<double>(drawings)));
  }

  bool is_capped(const CandidateRoom& candidate, int caps, double least_for_a_cell) {
    const RoomOrigin& origin = candidate.origin;
    const auto is_common = [&](const PlacedPiece& piece) {
      return is_drawing_capped(piece, settings_.most_share);
    };
    // The first piece is the one that was hardest to fit, and it sets the look of the room.
    return !candidate.on_target ||
           (caps > 0 && by_generator_[origin.generator] >= most_of_one(selection_.generators_)) ||
           (caps > 1 && by_family_[origin.family] >= settings_.most_relatives) ||
           (caps > 2 && !origin.pieces.empty() &&
            is_drawing_capped(origin.pieces[0], settings_.most_piece_share)) ||
           (caps > 3 && std::ranges::any_of(origin.pieces, is_common)) ||
           (caps > 4 && by_symmetry_[origin.symmetry] >= most_of_one(selection_.symmetries_)) ||
           (caps > 5 && (by_cell_[candidate.cell] >= rooms_in(settings_.cell_share) ||
                         candidate.merit < least_for_a_cell));
  }

  void try_to_add(size_t index) {
    const CandidateRoom& candidate = candidates_[index];
    NearCopyDetector likeness(candidate.room, selection_.border_);
    for (size_t i = 0; i < chosen_.size(); ++i) {
      if (index < settled_ && chosen_[i] < settled_) continue;
      if (likeness.is_near(likenesses_[i], settings_.min_difference) ||
          are_played_alike(candidate, candidates_[chosen_[i]], settings_))
        return;
    }
    --places_[candidate.origin.doors];
    ++by_generator_[candidate.origin.generator];
    ++by_symmetry_[candidate.origin.symmetry];
    ++by_family_[candidate.origin.family];
    ++by_cell_[candidate.cell];
    std::set<std::pair<std::string, std::string>> drawings;
    for (const PlacedPiece& piece : candidate.origin.pieces)
      drawings.emplace(piece.name, piece.drawing);
    for (const auto& drawing : drawings) ++by_drawing_[drawing];
    signatures_.add(signature_of(candidate));
    chosen_.push_back(index);
    likenesses_.push_back(std::move(likeness));
  }

  const DiverseRoomSelector& selection_;
  const PoolSettings& settings_;
  const std::vector<CandidateRoom>& candidates_;
  size_t settled_;
  int count_;
  std::map<std::string, int> places_;  // the places left for each set of doors
  std::map<std::string, int> by_generator_;
  std::map<std::string, int> by_symmetry_;
  std::map<uint64_t, int> by_family_;
  std::map<int, int> by_cell_;
  std::map<std::pair<std::string, std::string>, int> by_drawing_;
  ChosenSignatures signatures_;
  SignatureSpacing spacing_;
  std::set<std::string_view> held_back_;  // the signatures that alone kept a room out
  std::vector<size_t> chosen_;
  std::vector<NearCopyDetector> likenesses_;
};

DiverseRoomSelector::DiverseRoomSelector(const RunSettings& settings, const WeightTables& tables,
                                         int border)
    : settings_(settings.pool),
      doors_(tables.at("doors")),
      generators_(static_cast<int>(tables.at("generator").drawable().size())),
      symmetries_(static_cast<int>(tables.at("symmetry").drawable().size())),
      border_(border) {
  if (tables.contains("pieces")) drawings_ = tables.at("pieces").drawable();
  for (const Room& room : settings.existing) existing_.emplace_back(room, border);
  for (const Room& room : settings.shunned) shunned_.emplace_back(room, border);
  for (const IncludedRoom& included : settings.included) included_ids_.insert(included.room.id());
}

bool DiverseRoomSelector::is_near_any(const Room& room, const std::vector<NearCopyDetector>& others,
                                      double share) const {
  if (others.empty()) return false;
  const NearCopyDetector likeness(room, border_);
  return std::ranges::any_of(
      others, [&](const NearCopyDetector& theirs) { return theirs.is_near(likeness, share); });
}

bool DiverseRoomSelector::is_shunned(const Room& room) const {
  return is_near_any(room, shunned_, settings_.min_difference);
}

bool DiverseRoomSelector::is_like_existing(const Room& room) const {
  return is_near_any(room, existing_,
                     std::max(settings_.existing_difference, settings_.min_difference));
}

std::map<std::string, int> DiverseRoomSelector::quotas(int count) const {
  if (doors_.total() == 0) return {{"", count}};
  std::map<std::string, int> quotas;
  const std::vector<int> shares = apportion(doors_.weights, count);
  for (size_t i = 0; i < shares.size(); ++i) {
    if (doors_.weights[i] > 0) quotas[doors_.names[i]] = shares[i];
  }
  return quotas;
}

// Many judges give all good rooms the same score. A tie goes to the less crowded signature, so a
// mutant can replace its parent by being more unusual. That spreads the pool's signatures out.
std::vector<size_t> DiverseRoomSelector::ranking_with_ties_broken(
    const std::vector<CandidateRoom>& candidates, size_t settled) const {
  std::vector<size_t> ranking = ranking_of(candidates);
  if (settings_.min_signature_difference == 0) return ranking;
  for (auto first = ranking.begin(); first != ranking.end() && candidates[*first].on_target;) {
    const auto end = std::find_if(first, ranking.end(), [&](size_t index) {
      return standing_of(candidates[index]) != standing_of(candidates[*first]);
    });
    if (end - first > 1)
      signature_comparer_.sort_least_crowded_first({first, end}, candidates, settled);
    first = end;
  }
  return ranking;
}

std::vector<size_t> DiverseRoomSelector::choose(const std::vector<CandidateRoom>& candidates,
                                                size_t settled, int count) const {
  std::vector<size_t> waiting = ranking_with_ties_broken(candidates, settled);
  const double least = least_fair_merit(candidates, waiting, count);
  Shortlist shortlist(*this, candidates, settled, count);
  waiting = shortlist.take_offspring(std::move(waiting));
  do {
    waiting = shortlist.fill_from(std::move(waiting), least);
  } while (shortlist.relax_spacing());
  return shortlist.finish_with(waiting);
}

// The rooms that are not poor go first, under every cap and then under none. Any places that are
// left are filled in the same way from the best of the remaining rooms. Signatures come closer only
// when even the poor rooms have been tried.
std::vector<size_t> DiverseRoomSelector::choose_without_poor(
    const std::vector<CandidateRoom>& candidates, size_t settled, int count) const {
  Shortlist shortlist(*this, candidates, settled, count);
  std::vector<size_t> passed_over =
      shortlist.take_offspring(ranking_with_ties_broken(candidates, settled));
  do {
    for (std::vector<size_t> waiting = std::exchange(passed_over, {}); !waiting.empty();) {
      const double least = least_fair_merit(candidates, waiting, shortlist.places_left());
      const bool on_target = candidates[waiting.front()].on_target;
      const auto poor = std::find_if(waiting.begin() + 1, waiting.end(), [&](size_t index) {
        return on_target && (!candidates[index].on_target || candidates[index].merit < least);
      });
      std::ranges::copy(shortlist.fill_from({waiting.begin(), poor}, least),
                        std::back_inserter(passed_over));
      waiting.erase(waiting.begin(), poor);
      std::erase_if(waiting, [&](size_t index) { return !shortlist.has_place_for(index); });
    }
  } while (shortlist.relax_spacing());
  return shortlist.finish_with(passed_over);
}

bool displaces_better_room(const std::vector<CandidateRoom>& candidates,
                           const std::vector<size_t>& chosen) {
  const std::vector<size_t> ranking = ranking_of(candidates);
  const double least = least_fair_merit(candidates, ranking, chosen.size());
  const std::set<size_t> is_chosen(chosen.begin(), chosen.end());
  std::map<std::string, double> best_passed_over;  // by set of doors
  for (const size_t index : ranking) {
    const CandidateRoom& room = candidates[index];
    if (!room.on_target) break;
    if (!is_chosen.contains(index)) {
      best_passed_over.try_emplace(room.origin.doors, room.merit);
    } else if (room.merit < least && best_passed_over.contains(room.origin.doors)) {
      const double better = best_passed_over.at(room.origin.doors);
      if (better >= least || room.merit < poor_threshold(better)) return true;
    }
  }
  return false;
}

}  // namespace roomsmith
