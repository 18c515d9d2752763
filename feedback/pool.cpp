#include "feedback/pool.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "feedback/likeness.h"

namespace roomsmith {

Selection::Selection(const RunSettings& settings, const Tables& tables, int border)
    : settings_(settings.pool),
      doors_(tables.at("doors")),
      generators_(static_cast<int>(tables.at("generator").drawable().size())),
      symmetries_(static_cast<int>(tables.at("symmetry").drawable().size())),
      border_(border) {
  for (const Room& room : settings.existing) existing_.emplace_back(room, border);
}

bool Selection::is_like_existing(const Room& room) const {
  if (existing_.empty()) return false;
  const Likeness likeness(room, border_);
  const double share = std::max(settings_.existing_difference, settings_.min_difference);
  return std::ranges::any_of(
      existing_, [&](const Likeness& theirs) { return theirs.is_near(likeness, share); });
}

// By highest averages, so that no quota shrinks when the count grows.
std::map<std::string, int> Selection::quotas(int count) const {
  if (doors_.total() == 0) return {{"", count}};
  std::map<std::string, int> quotas;
  const std::vector<std::string> sets = doors_.drawable();
  for (int given = 0; given < count; ++given) {
    ++quotas[*std::ranges::max_element(sets, {}, [&](const std::string& set) {
      return as_number(doors_.weight(set)) / (2 * quotas[set] + 1);
    })];
  }
  return quotas;
}

std::vector<size_t> Selection::choose(const std::vector<Candidate>& candidates, size_t settled,
                                      int count) const {
  const auto score = [&](size_t index) {
    return std::pair(candidates[index].on_target, candidates[index].merit);
  };
  std::vector<size_t> waiting(candidates.size());
  std::iota(waiting.begin(), waiting.end(), 0);
  std::ranges::stable_sort(waiting, std::greater{}, score);

  std::map<std::string, int> places = quotas(count);
  std::map<std::string, int> by_generator;
  std::map<std::string, int> by_symmetry;
  std::map<uint64_t, int> by_family;
  std::map<int, int> by_cell;
  std::vector<size_t> chosen;
  std::vector<Likeness> likenesses;
  const auto try_to_choose = [&](size_t index) {
    const Candidate& candidate = candidates[index];
    if (places[candidate.origin.doors] == 0) return;
    Likeness likeness(candidate.room, border_);
    for (size_t i = 0; i < chosen.size(); ++i) {
      if (index < settled && chosen[i] < settled) continue;
      if (likeness.is_near(likenesses[i], settings_.min_difference)) return;
    }
    --places[candidate.origin.doors];
    ++by_generator[candidate.origin.generator];
    ++by_symmetry[candidate.origin.symmetry];
    ++by_family[candidate.origin.family];
    ++by_cell[candidate.cell];
    chosen.push_back(index);
    likenesses.push_back(std::move(likeness));
  };

  const auto most_of_one = [&](int kinds) {
    return static_cast<int>(std::ceil(std::max(settings_.most_share, 1.0 / kinds) * count - 1e-9));
  };
  const auto most_in_a_cell = static_cast<int>(std::ceil(settings_.cell_share * count - 1e-9));
  // A thin cell is not worth a poor room, which would push a good one out of the pool for good.
  constexpr double most_shortfall = 0.15;
  const double usual =
      waiting.empty() ? 0 : candidates[waiting[std::min<size_t>(count, waiting.size()) / 2]].merit;
  const double least_for_a_cell = usual - most_shortfall * std::abs(usual);
  const auto is_capped = [&](const Candidate& candidate, int caps) {
    const Origin& origin = candidate.origin;
    return (caps >= 0 && !candidate.on_target) ||
           (caps > 0 && by_generator[origin.generator] >= most_of_one(generators_)) ||
           (caps > 1 && by_family[origin.family] >= settings_.most_relatives) ||
           (caps > 2 && by_symmetry[origin.symmetry] >= most_of_one(symmetries_)) ||
           (caps > 3 &&
            (by_cell[candidate.cell] >= most_in_a_cell || candidate.merit < least_for_a_cell));
  };
  // When too few rooms meet every cap, the caps give way one by one, and last of all the targets.
  for (int caps = 4; caps >= -1; --caps) {
    std::vector<size_t> passed_over;
    for (const size_t index : waiting)
      is_capped(candidates[index], caps) ? passed_over.push_back(index) : try_to_choose(index);
    waiting = std::move(passed_over);
  }
  std::ranges::stable_sort(chosen, std::greater{}, score);
  return chosen;
}

}  // namespace roomsmith
