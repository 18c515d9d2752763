#include "metrics/taste/taste.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/running_statistics.h"

namespace roomsmith {
namespace {

// The logit between two typical rooms, for a designer who is unsure and for one who is sure.
constexpr std::array logit_scales{1.5, 5.0};
// The prior's standard deviation for a weight, as a multiple of the mean weight.
constexpr std::array prior_widths{0.15, 0.5, 1.0, 2.5};
constexpr std::array tilt_shares{0.1, 0.6};
constexpr double odds_of_coin_flips = 0.1;

constexpr size_t check_every = 6;
constexpr int pairs_looked_at = 600;
constexpr size_t folds = 5;

// Returns a line that rises from -0.5 to 0.5 across the middle 90% of the rooms.
Curve ramp_over(const std::vector<std::vector<double>>& rooms, size_t variable) {
  std::vector<double> values;
  values.reserve(rooms.size());
  for (const std::vector<double>& room : rooms)
    values.push_back(std::round(room[variable] * 1e3) / 1e3);
  std::ranges::sort(values);
  const double least = values[values.size() / 20];
  const double most = values[values.size() - 1 - values.size() / 20];
  return most > least ? Curve{{{least, -0.5}, {most, 0.5}}} : Curve{{{least, 0}}};
}

// Replaces the term's curve with the weighted sum of that curve and the ramp. The sum is rescaled
// to run from 0 to 1, and its height becomes the term's weight.
void reshape(ScoreTerm& term, const Curve& ramp, const TermChange& change) {
  std::set<double> corners;
  for (const Curve::Point& point : term.curve.points) corners.insert(point.x);
  for (const Curve::Point& point : ramp.points) corners.insert(point.x);
  Curve sum;
  for (const double x : corners)
    sum.points.push_back({x, change.weight * term.curve(x) + change.tilt * ramp(x)});
  const auto [lowest, highest] = std::ranges::minmax(sum.points, {}, &Curve::Point::y);
  const double base = std::min(0.0, lowest.y);
  term.weight = highest.y - base;
  for (Curve::Point& point : sum.points) point.y = ratio(point.y - base, term.weight);
  term.curve = sum;
}

double agreement_of(const EngagementScorer& engagement, const std::vector<double>& better,
                    const std::vector<double>& worse) {
  const double difference = engagement(better) - engagement(worse);
  return difference > 0 ? 1 : difference < 0 ? 0 : 0.5;
}

}  // namespace

std::vector<RoomPreference> preferences_from(const std::vector<std::optional<double>>& ratings) {
  constexpr size_t most_pairs = 3000;
  constexpr double answers_per_rating = 1.5;
  std::vector<std::pair<size_t, double>> rated;
  for (size_t room = 0; room < ratings.size(); ++room) {
    if (const std::optional<double> rating = ratings[room]) rated.emplace_back(room, *rating);
  }
  Random().shuffle(rated);
  std::vector<RoomPreference> preferences;
  for (size_t gap = 1; gap < rated.size() && preferences.size() < most_pairs; ++gap) {
    for (size_t i = gap; i < rated.size(); ++i) {
      const bool rises = rated[i - gap].second < rated[i].second;
      const auto& worse = rated[rises ? i - gap : i];
      const auto& better = rated[rises ? i : i - gap];
      if (better.second > worse.second) preferences.push_back({better.first, worse.first});
    }
  }
  const double weight = ratio(answers_per_rating * static_cast<double>(rated.size()),
                              static_cast<double>(preferences.size()));
  for (RoomPreference& preference : preferences) preference.weight = std::min(1.0, weight);
  return preferences;
}

TasteLearner::TasteLearner(EngagementScorer engagement, std::span<const PlaytestResult> rooms)
    : engagement_(std::move(engagement)) {
  for (const PlaytestResult& room : rooms) variables_.push_back(variable_values(room));
  const std::vector<ScoreTerm>& terms = engagement_.terms;
  double weights = 0;
  for (size_t term = 0; term < terms.size(); ++term) {
    if (terms[term].gate) continue;
    adjustable_terms_.push_back({term, ramp_over(variables_, terms[term].variable)});
    weights += terms[term].weight;
  }

  RunningStatistics scores;
  for (const std::vector<double>& room : variables_) {
    double gates = 1;
    for (const ScoreTerm& term : terms) gates *= term.gate ? term.curve(room[term.variable]) : 1;
    Coefficients& features = features_.emplace_back();
    for (const AdjustableTerm& lever : adjustable_terms_) {
      const double value = room[terms[lever.term].variable];
      features.push_back(gates * terms[lever.term].curve(value));
      features.push_back(gates * lever.ramp(value));
    }
    scores.add(engagement_(room));
  }
  unit_ = 1 / (weights * std::max(0.03, std::sqrt(2 * scores.variance())));
  mean_weight_ = unit_ * weights / static_cast<double>(adjustable_terms_.size());
  for (const AdjustableTerm& lever : adjustable_terms_)
    unfitted_.insert(unfitted_.end(), {unit_ * terms[lever.term].weight, 0});
}

GaussianPrior TasteLearner::prior(double sharpness, double boldness, double tilt_share) const {
  GaussianPrior prior;
  for (size_t i = 0; i < unfitted_.size(); ++i) {
    prior.mean.push_back(sharpness * unfitted_[i]);
    prior.deviations.push_back(sharpness * boldness * mean_weight_ * (i % 2 == 0 ? 1 : tilt_share));
  }
  return prior;
}

Coefficients TasteLearner::difference(RoomPair pair) const {
  Coefficients difference = features_[pair.first];
  std::ranges::transform(difference, features_[pair.second], difference.begin(), std::minus{});
  return difference;
}

std::vector<PairwiseComparison> TasteLearner::comparisons(
    const std::vector<RoomPreference>& answers) const {
  std::vector<PairwiseComparison> comparisons;
  comparisons.reserve(answers.size());
  for (const RoomPreference& answer : answers)
    comparisons.push_back({difference({answer.better, answer.worse}), answer.weight});
  return comparisons;
}

std::optional<RoomPair> TasteLearner::next_pair(const std::vector<RoomPreference>& answers,
                                                const std::vector<RoomPair>& asked,
                                                const std::vector<RoomPair>& pending,
                                                Random& random) const {
  std::vector<PairwiseComparison> known = comparisons(answers);
  for (const RoomPair& pair : pending) known.push_back({difference(pair), 1, true});
  const GaussianPosterior belief = infer(prior(logit_scales.back(), 1, 0.3), known);

  std::set<RoomPair> old;
  std::vector<int> times_shown(features_.size());
  for (const auto& [left, right] : asked) {
    old.insert({{left, right}, {right, left}});
    ++times_shown[left];
    ++times_shown[right];
  }
  // The most informative pairs are toss-ups, which cannot tell careful answers from random ones. So
  // every few questions, a pair with a clear favorite is asked as a check.
  const bool is_check = asked.size() % check_every == check_every - 1;
  std::optional<RoomPair> best;
  double best_worth = -1;
  for (int look = 0; look < pairs_looked_at; ++look) {
    const size_t left = random.below_wide(features_.size());
    const RoomPair pair{left, random.below_wide(features_.size())};
    if (pair.first == pair.second || old.contains(pair)) continue;
    const Coefficients gap = difference(pair);
    const double variance = belief.variance(gap);
    const double blur = variance + 3;  // 3 is about the variance of the logistic distribution
    const double sureness = std::pow(belief.logit(gap), 2) / blur;
    const double worth = (is_check ? std::min(sureness, 4.0) * variance
                                   : variance / std::sqrt(blur) * std::exp(-sureness / 2)) /
                         (1 + 0.15 * (times_shown[pair.first] + times_shown[pair.second]));
    if (worth <= best_worth) continue;
    best = pair;
    best_worth = worth;
  }
  return best;
}

TasteFit TasteLearner::fit(const std::vector<RoomPreference>& answers) const {
  const std::vector<PairwiseComparison> known = comparisons(answers);
  double count = 0;
  for (const PairwiseComparison& duel : known) count += duel.weight;
  const bool is_enough = count >= TasteFit::enough_answers;

  const auto priors =
      static_cast<double>(logit_scales.size() * prior_widths.size() * tilt_shares.size());
  std::vector<std::pair<double, Coefficients>> fits{
      {count * std::log(0.5) + std::log(odds_of_coin_flips * priors), unfitted_}};
  for (const double sharpness : logit_scales) {
    for (const double boldness :
         std::span(prior_widths).first(is_enough ? prior_widths.size() : 1)) {
      for (const double tilt_share : tilt_shares) {
        GaussianPosterior belief = infer(prior(sharpness, boldness, tilt_share), known);
        for (double& coefficient : belief.mean) coefficient /= sharpness;
        fits.emplace_back(belief.log_evidence, belief.mean);
      }
    }
  }

  const double most = std::ranges::max(fits).first;
  double total = 0;
  for (auto& [evidence, mean] : fits) total += evidence = std::exp(evidence - most);
  const bool is_noise = fits[0].first > total / 2;
  Coefficients average(unfitted_.size());
  for (const auto& [evidence, mean] : fits) {
    for (size_t i = 0; i < mean.size(); ++i) average[i] += evidence / total * mean[i];
  }
  TasteFit result = rewritten(is_noise ? unfitted_ : average);
  if (is_noise) result.warning = TasteFit::FitWarning::contradictory;
  if (!is_enough) result.warning = TasteFit::FitWarning::too_few;
  return result;
}

TasteFit TasteLearner::rewritten(const Coefficients& coefficients) const {
  // Only the ratios of the weights matter, so they are scaled to keep their earlier total.
  double before = 0;
  double after = 0;
  for (size_t i = 0; i < coefficients.size(); i += 2) {
    before += unfitted_[i];
    after += std::abs(coefficients[i]);
  }
  const double scale = ratio(before, after) / unit_;

  TasteFit result{engagement_, {}};
  for (size_t i = 0; i < adjustable_terms_.size(); ++i) {
    const TermChange change{adjustable_terms_[i].term, scale * coefficients[2 * i],
                            scale * coefficients[2 * i + 1]};
    if (coefficients != unfitted_)
      reshape(result.engagement.terms[change.term], adjustable_terms_[i].ramp, change);
    result.changes.push_back(change);
  }
  return result;
}

TasteAgreement TasteLearner::cross_validate(const std::vector<RoomPreference>& answers,
                                            bool by_room) const {
  std::map<size_t, size_t> fold_of_room;
  for (const RoomPreference& answer : answers) {
    for (const size_t room : {answer.better, answer.worse})
      fold_of_room.try_emplace(room, fold_of_room.size() % folds);
  }
  RunningStatistics fitted;
  RunningStatistics unfitted;
  for (size_t fold = 0; fold < folds; ++fold) {
    std::vector<RoomPreference> learned_from;
    std::vector<RoomPreference> held_out;
    for (size_t i = 0; i < answers.size(); ++i) {
      const bool first = (by_room ? fold_of_room[answers[i].better] : i % folds) == fold;
      const bool second = by_room ? fold_of_room[answers[i].worse] == fold : first;
      if (first == second) (first ? held_out : learned_from).push_back(answers[i]);
    }
    const EngagementScorer learned = fit(learned_from).engagement;
    for (const auto& [better, worse, weight] : held_out) {
      fitted.add(agreement_of(learned, variables_[better], variables_[worse]));
      unfitted.add(agreement_of(engagement_, variables_[better], variables_[worse]));
    }
  }
  return {static_cast<int>(fitted.count), fitted.mean, unfitted.mean};
}

ValidatedTasteFit TasteLearner::fit_and_validate(const std::vector<RoomPreference>& preferences,
                                                 int answers, int ratings) const {
  ValidatedTasteFit result{fit(preferences), cross_validate(preferences, ratings > 0)};
  // A few ratings make many pairs, so a fit can find a preference that is not there. On held-out
  // rooms, agreement by chance stays below this threshold about 95% of the time.
  const bool is_noise =
      ratings > answers && result.agreement.fitted < 0.5 + 0.9 / std::sqrt(ratings);
  if (is_noise && result.fit.warning == TasteFit::FitWarning::none)
    result.fit = {engagement_, {}, TasteFit::FitWarning::contradictory};
  return result;
}

}  // namespace roomsmith
