#include "metrics/taste/example_fit.h"

#include <algorithm>
#include <cmath>

#include "metrics/taste/typical_values.h"

namespace roomsmith {
namespace {

constexpr size_t example_folds = 5;
constexpr size_t most_fitted_terms = 20;
constexpr size_t admired_for_each_generated = 4;
// A narrow prior spreads the weight over all the measures that tell. A score that rested on the one
// best measure would let a run make anything that meets it.
constexpr double usual_term_weight = 0.3;
constexpr double deviation_of_a_weight = 0.4;
// A measure on which the admired rooms lead by less than this tells too little.
constexpr double least_lead = 0.03;

struct TermInFit {
  CandidateTerm candidate;
  Curve curve;
  std::vector<double> admired;  // the curve's height for each room
  std::vector<double> rivals;
  double weight = 0;
};

bool is_always_zero(const ExampleRooms& rooms, size_t variable) {
  return std::ranges::all_of(rooms.admired, [&](const auto& room) { return room[variable] == 0; });
}

bool is_passed_by_nearly_all(const ScoreTerm& gate, const ExampleRooms& rooms) {
  const auto misses = std::ranges::count_if(
      rooms.admired, [&](const auto& room) { return gate.curve(room[gate.variable]) < 0.95; });
  return 20 * misses <= std::ssize(rooms.admired);
}

TermInFit with_curve(const CandidateTerm& candidate, const ExampleRooms& rooms) {
  TermInFit term{candidate, {}, {}, {}};
  for (const auto& room : rooms.admired) term.admired.push_back(room[candidate.variable]);
  for (const auto& rival : rooms.rivals) term.rivals.push_back(rival.values[candidate.variable]);
  const TypicalValues typical(term.admired, term.rivals);
  term.curve = typical.curve();
  for (double& value : term.admired) value = typical.of_own(value);
  for (double& value : term.rivals) value = term.curve(value);
  return term;
}

// Each `better` is an admired room, and each `worse` a rival. Spoiled and generated rivals weigh
// the same in all, and the pairs together count as a few answers for each admired room.
std::vector<RoomPreference> example_pairs(const ExampleRooms& rooms) {
  std::array<std::vector<RoomPreference>, 2> pairs;
  for (size_t i = 0; i < rooms.rivals.size(); ++i) {
    if (const std::optional<size_t> original = rooms.rivals[i].original) {
      pairs[0].push_back({*original, i});
      continue;
    }
    for (size_t j = 0; j < admired_for_each_generated; ++j)
      pairs[1].push_back({pairs[1].size() % rooms.admired.size(), i});
  }
  std::vector<RoomPreference> all;
  const auto answers = static_cast<double>(std::clamp<size_t>(2 * rooms.admired.size(), 20, 200));
  for (const std::vector<RoomPreference>& sort : pairs) {
    for (const RoomPreference& pair : sort)
      all.push_back({pair.better, pair.worse, answers / static_cast<double>(sort.size())});
  }
  return all;
}

double mean_lead(const TermInFit& term, const std::vector<RoomPreference>& pairs) {
  double lead = 0;
  double weights = 0;
  for (const auto& [better, worse, weight] : pairs) {
    lead += weight * (term.admired[better] - term.rivals[worse]);
    weights += weight;
  }
  return ratio(lead, weights);
}

void fit_weights(std::vector<TermInFit>& terms, const std::vector<RoomPreference>& pairs) {
  std::vector<PairwiseComparison> comparisons;
  for (const auto& [better, worse, weight] : pairs) {
    PairwiseComparison& comparison = comparisons.emplace_back(PairwiseComparison{{}, weight});
    for (const TermInFit& term : terms)
      comparison.difference.push_back(term.admired[better] - term.rivals[worse]);
  }
  const Coefficients weights = infer({Coefficients(terms.size(), usual_term_weight),
                                      Coefficients(terms.size(), deviation_of_a_weight)},
                                     comparisons)
                                   .mean;
  for (size_t i = 0; i < terms.size(); ++i) terms[i].weight = weights[i];
  std::ranges::stable_sort(terms, std::greater{}, &TermInFit::weight);
}

// Drops the weakest terms a few at a time, since the others then take over some of their weight.
void fit_and_prune(std::vector<TermInFit>& terms, const std::vector<RoomPreference>& pairs) {
  std::erase_if(terms, [&](const TermInFit& term) { return mean_lead(term, pairs) < least_lead; });
  while (!terms.empty()) {
    fit_weights(terms, pairs);
    if (terms.size() <= most_fitted_terms && terms.back().weight > usual_term_weight / 3) return;
    terms.resize(terms.size() - 1 - terms.size() / 10);
  }
}

// A tile that the admired rooms never have would alone tell them from the generated ones, and the
// other terms would learn nothing. So its term stays out of the fit, and gets a usual weight.
std::optional<ScoreTerm> term_against_tile(const CandidateTerm& candidate,
                                           const ExampleRooms& rooms) {
  double most = 0;
  for (const auto& rival : rooms.rivals) most = std::max(most, rival.values[candidate.variable]);
  if (!candidate.is_tile_share || most == 0) return std::nullopt;
  const double end = std::ceil(1000 * most) / 1000;
  return ScoreTerm{candidate.name,
                   candidate.variable,
                   1,
                   {{{0, 1}, {end / 8, 0.4}, {end, 0}}},
                   false,
                   "The rooms that you admire have none of this tile."};
}

// Returns the rooms of this fold, or those of all the others.
ExampleRooms part_of(const ExampleRooms& rooms, size_t fold, size_t folds, bool is_held_out) {
  ExampleRooms part;
  std::vector<std::optional<size_t>> places(rooms.admired.size());
  for (size_t i = 0; i < rooms.admired.size(); ++i) {
    if ((i % folds == fold) != is_held_out) continue;
    places[i] = part.admired.size();
    part.admired.push_back(rooms.admired[i]);
  }
  for (size_t i = 0; i < rooms.rivals.size(); ++i) {
    const auto& [values, original] = rooms.rivals[i];
    if ((original.value_or(i) % folds == fold) == is_held_out)
      part.rivals.push_back({values, original ? places[*original] : std::nullopt});
  }
  return part;
}

}  // namespace

ExampleFit fit_to_examples(const ExampleRooms& rooms, std::span<const CandidateTerm> candidates,
                           const EngagementScorer& unfitted) {
  ExampleFit fit;
  std::vector<ScoreTerm>& terms = fit.engagement.terms;
  for (const ScoreTerm& term : unfitted.terms) {
    if (term.gate && is_passed_by_nearly_all(term, rooms)) {
      // A few rooms do not show that all good rooms pass, and a gate can undo everything else.
      if (rooms.admired.size() >= enough_admired_rooms) terms.push_back(term);
    } else if (is_always_zero(rooms, term.variable)) {
      fit.inapplicable.push_back(term.name);
    } else if (term.gate) {
      fit.failed_gates.push_back(term.name);
    }
  }
  std::vector<TermInFit> fitted;
  std::vector<ScoreTerm> weighted;
  for (const CandidateTerm& candidate : candidates) {
    if (!is_always_zero(rooms, candidate.variable)) {
      fitted.push_back(with_curve(candidate, rooms));
    } else if (const std::optional<ScoreTerm> term = term_against_tile(candidate, rooms)) {
      weighted.push_back(*term);
    }
  }
  fit_and_prune(fitted, example_pairs(rooms));
  for (const TermInFit& term : fitted) {
    weighted.push_back({term.candidate.name, term.candidate.variable,
                        std::round(20 * term.weight) / 10, term.curve, false,
                        "It should be as in the rooms that you admire."});
  }
  std::ranges::stable_sort(weighted, std::greater{}, &ScoreTerm::weight);
  for (ScoreTerm& term : weighted) {
    // A gate that was kept may have this name.
    while (std::ranges::count(terms, term.name, &ScoreTerm::name) > 0) term.name += "_as_admired";
    terms.push_back(std::move(term));
  }
  return fit;
}

ExampleAgreement cross_validate_examples(const ExampleRooms& rooms,
                                         std::span<const CandidateTerm> candidates,
                                         const EngagementScorer& unfitted) {
  ExampleAgreement agreement;
  const size_t folds = std::min(example_folds, rooms.admired.size());
  for (size_t fold = 0; fold < folds && folds > 1; ++fold) {
    const EngagementScorer fitted =
        fit_to_examples(part_of(rooms, fold, folds, false), candidates, unfitted).engagement;
    const ExampleRooms held_out = part_of(rooms, fold, folds, true);
    for (const RoomPreference& pair : example_pairs(held_out)) {
      const ExampleRooms::Rival& rival = held_out.rivals[pair.worse];
      const auto wins = [&](const EngagementScorer& score) {
        const double lead = score(held_out.admired[pair.better]) - score(rival.values);
        return lead > 0 ? 1 : lead == 0 ? 0.5 : 0;
      };
      TasteAgreement& sums = rival.original ? agreement.with_spoiled : agreement.with_generated;
      ++sums.pairs;
      sums.fitted += wins(fitted);
      sums.unfitted += wins(unfitted);
    }
  }
  for (TasteAgreement* sums : {&agreement.with_spoiled, &agreement.with_generated})
    *sums = {sums->pairs, ratio(sums->fitted, sums->pairs), ratio(sums->unfitted, sums->pairs)};
  return agreement;
}

}  // namespace roomsmith
