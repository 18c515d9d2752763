#include "feedback/signatures.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "core/text/text_difference.h"

namespace roomsmith {
namespace {

std::vector<std::string_view> signatures_of(const std::vector<CandidateRoom>& rooms) {
  std::vector<std::string_view> signatures;
  for (const CandidateRoom& room : rooms) {
    if (!signature_of(room).empty()) signatures.push_back(signature_of(room));
  }
  return signatures;
}

}  // namespace

std::string_view signature_of(const CandidateRoom& room) {
  return room.playtest.judged ? room.playtest.judged->signature : std::string_view();
}

void SignatureSpacing::relax(size_t places_left, size_t waiting_signatures) {
  constexpr double step = 0.01;
  if (min_difference == 0) most_rooms_each += std::max<size_t>(1, places_left / waiting_signatures);
  min_difference = std::max(0.0, min_difference - step);
}

double SignatureComparer::difference(std::string_view a, std::string_view b) {
  constexpr size_t most_remembered = 1'000'000;
  const auto hash = [](std::string_view signature) {
    return scramble(std::hash<std::string_view>()(signature.substr(0, most_bytes_compared)));
  };
  const uint64_t pair = hash(a) + hash(b);
  if (const auto known = differences_.find(pair); known != differences_.end()) return known->second;
  const double apart = text_difference(a, b);
  if (differences_.size() < most_remembered) differences_.emplace(pair, apart);
  return apart;
}

// Near signatures count far more than the others. The nearest one is left out: a room of the pool
// would find its own there, and a newcomer would find that of the room which it may replace.
double SignatureComparer::crowding(std::string_view signature,
                                   std::span<const CandidateRoom> pool) {
  // A signature that is this much farther away counts half as much.
  constexpr double halving_difference = 0.015;
  if (signature.empty()) return 0;
  double nearest = std::numeric_limits<double>::infinity();
  double sum = 0;
  for (const CandidateRoom& room : pool) {
    if (signature_of(room).empty()) continue;
    const double apart = difference(signature, signature_of(room));
    // The nearest so far is counted only when a nearer one replaces it.
    sum += std::exp2(-std::max(nearest, apart) / halving_difference);
    nearest = std::min(nearest, apart);
  }
  return sum;
}

void SignatureComparer::sort_least_crowded_first(std::span<size_t> indexes,
                                                 std::span<const CandidateRoom> candidates,
                                                 size_t settled) {
  std::vector<std::pair<double, size_t>> crowded(indexes.size());
  tbb::parallel_for(size_t{0}, indexes.size(), [&](size_t i) {
    crowded[i] = {crowding(signature_of(candidates[indexes[i]]), candidates.first(settled)),
                  indexes[i]};
  });
  std::ranges::sort(crowded);
  for (size_t i = 0; i < indexes.size(); ++i) indexes[i] = crowded[i].second;
}

bool ChosenSignatures::is_too_close(std::string_view signature, SignatureSpacing spacing) {
  if (signature.empty()) return false;
  auto& [times_chosen, compared, least_difference] = closeness_[signature];
  if (spacing.min_difference == 0) return times_chosen >= spacing.most_rooms_each;
  while (least_difference > spacing.min_difference && compared < chosen_.size())
    least_difference =
        std::min(least_difference, comparer_.difference(signature, chosen_[compared++]));
  return least_difference <= spacing.min_difference;
}

void ChosenSignatures::add(std::string_view signature) {
  if (!signature.empty() && ++closeness_[signature].times_chosen == 1) chosen_.push_back(signature);
}

int count_repeated_signatures(const std::vector<CandidateRoom>& rooms) {
  const std::vector<std::string_view> all = signatures_of(rooms);
  return static_cast<int>(all.size() - std::unordered_set(all.begin(), all.end()).size());
}

std::optional<double> least_signature_difference(const std::vector<CandidateRoom>& rooms) {
  const std::vector<std::string_view> all = signatures_of(rooms);
  if (all.size() < 2) return std::nullopt;
  double least = 1;
  for (size_t i = 1; i < all.size(); ++i) {
    for (size_t j = 0; j < i; ++j) least = std::min(least, text_difference(all[i], all[j]));
  }
  return least;
}

}  // namespace roomsmith
