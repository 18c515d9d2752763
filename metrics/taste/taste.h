// Fits a score's terms to a designer's choices, by a Bradley-Terry model over their curves.
//
// Each term has a weight and a tilt, which leans its curve toward more or less of the measure. The
// prior is Gaussian around the terms as they stand. Several priors are fitted, from timid to bold,
// and averaged by their evidence, together with "the answers are coin flips", which changes
// nothing.
#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/random.h"
#include "metrics/engagement.h"
#include "metrics/taste/bradley_terry.h"

namespace roomsmith {

// Rooms by their position.
using RoomPair = std::pair<size_t, size_t>;

struct Preference {
  size_t better = 0;
  size_t worse = 0;
  double weight = 1;  // in answers
};

// The pairs that ratings put in order, weighted down since they share their rooms.
std::vector<Preference> preferences_from(const std::vector<std::optional<double>>& ratings);

struct TermChange {
  size_t term = 0;
  double weight = 0;  // in its own curve; below 0 where the designer wants the opposite
  double tilt = 0;    // in the same unit
};

struct TasteFit {
  enum class FitWarning : uint8_t { none, too_few, contradictory };
  static constexpr int enough_answers = 15;

  EngagementModel engagement;
  std::vector<TermChange> changes;
  FitWarning doubt = FitWarning::none;
};

// The share of answers that a score puts in the right order.
struct AnswerAgreement {
  int pairs = 0;
  double fitted = 0;  // cross-validated
  double unfitted = 0;
};

struct ValidatedTasteFit {
  TasteFit fit;
  AnswerAgreement agreement;
};

class TasteModel {
 public:
  // The score must have a term that is no gate.
  TasteModel(EngagementModel engagement, std::span<const PlaytestResult> rooms);

  // The pair whose answer would teach most, or now and then one that tests the answers' sense.
  // `asked` holds every pair so far, and `pending` those whose answers are still to come. Nothing
  // when no new pair is found.
  std::optional<RoomPair> next_pair(const std::vector<Preference>& answers,
                                    const std::vector<RoomPair>& asked,
                                    const std::vector<RoomPair>& pending, Random& random) const;

  TasteFit fit(const std::vector<Preference>& answers) const;

  // Answers that rest on ratings are held out by room, so that no test room was learned from.
  AnswerAgreement cross_validate(const std::vector<Preference>& answers, bool by_room) const;
  // Both, for preferences that came from so many answers and ratings. A fit to ratings that agrees
  // with them no better than chance is given up.
  ValidatedTasteFit fit_and_validate(const std::vector<Preference>& preferences, int answers,
                                     int ratings) const;

 private:
  // A term that is no gate, and the ramp by which its curve is tilted.
  struct AdjustableTerm {
    size_t term = 0;
    Curve ramp;
  };

  GaussianPrior prior(double sharpness, double boldness, double tilt_share) const;
  Coefficients lead(RoomPair pair) const;
  std::vector<PairwiseComparison> comparisons(const std::vector<Preference>& answers) const;
  TasteFit rewritten(const Coefficients& coefficients) const;

  EngagementModel engagement_;
  std::vector<std::vector<double>> variables_;  // by room
  std::vector<AdjustableTerm> adjustable_terms_;
  std::vector<Coefficients>
      features_;            // by room: each adjustable term's curve and ramp, times the gates
  Coefficients unfitted_;   // scaled so that two rooms' scores differ by about 1
  double mean_weight_ = 0;  // of those
  double unit_ = 1;         // what a config's weight of 1 comes to among them
};

}  // namespace roomsmith
