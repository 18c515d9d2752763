// Fits a score's terms to a designer's choices, with a Bradley-Terry model over their curves.
//
// Each term has a weight and a tilt. The tilt skews its curve toward more or less of the measure.
// The prior is a Gaussian centered on the current terms. Several priors, from narrow to wide, are
// fitted and then averaged by their evidence. The average includes the hypothesis that the answers
// are random, which leaves the terms unchanged.
#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/random.h"
#include "metrics/engagement.h"
#include "metrics/taste/bradley_terry.h"

namespace roomsmith {

// The indexes of two rooms.
using RoomPair = std::pair<size_t, size_t>;

struct RoomPreference {
  size_t better = 0;
  size_t worse = 0;
  double weight = 1;  // how many answers it counts as
};

// Turns ratings into ordered pairs. The pairs get less weight than answers, because they share
// rooms and so are not independent.
std::vector<RoomPreference> preferences_from(const std::vector<std::optional<double>>& ratings);

struct TermChange {
  size_t term = 0;
  double weight = 0;  // the weight of its own curve; negative if the designer wants the opposite
  double tilt = 0;    // the weight of its ramp, in the same unit
};

struct TasteFit {
  enum class FitWarning : uint8_t { none, too_few, contradictory };
  static constexpr int enough_answers = 15;

  EngagementScorer engagement;
  std::vector<TermChange> changes;
  FitWarning warning = FitWarning::none;
};

// The share of answers that a score puts in the right order.
struct TasteAgreement {
  int pairs = 0;
  double fitted = 0;  // cross-validated
  double unfitted = 0;
};

struct ValidatedTasteFit {
  TasteFit fit;
  TasteAgreement agreement;
};

class TasteLearner {
 public:
  // The score must have at least one term that is not a gate.
  TasteLearner(EngagementScorer engagement, std::span<const PlaytestResult> rooms);

  // Returns the pair whose answer would be most informative, or occasionally one that checks that
  // the answers are consistent. `asked` holds every pair so far, and `pending` those that have no
  // answer yet. Returns nothing when no new pair is found.
  std::optional<RoomPair> next_pair(const std::vector<RoomPreference>& answers,
                                    const std::vector<RoomPair>& asked,
                                    const std::vector<RoomPair>& pending, Random& random) const;

  TasteFit fit(const std::vector<RoomPreference>& answers) const;

  // Preferences from ratings are held out `by_room`, so that no test room is also a training room.
  TasteAgreement cross_validate(const std::vector<RoomPreference>& answers, bool by_room) const;
  // Fits and cross-validates preferences that came from this many answers and ratings. A fit to
  // ratings is discarded if it agrees with them no better than chance.
  ValidatedTasteFit fit_and_validate(const std::vector<RoomPreference>& preferences, int answers,
                                     int ratings) const;

 private:
  // A term that is not a gate, and the linear ramp that tilts its curve.
  struct AdjustableTerm {
    size_t term = 0;
    Curve ramp;
  };

  GaussianPrior prior(double sharpness, double boldness, double tilt_share) const;
  Coefficients difference(RoomPair pair) const;
  std::vector<PairwiseComparison> comparisons(const std::vector<RoomPreference>& answers) const;
  TasteFit rewritten(const Coefficients& coefficients) const;

  EngagementScorer engagement_;
  std::vector<std::vector<double>> variables_;  // by room
  std::vector<AdjustableTerm> adjustable_terms_;
  // For each room, the curve and the ramp of each adjustable term, multiplied by the gates.
  std::vector<Coefficients> features_;
  // The coefficients before fitting, scaled so that two rooms' scores differ by about 1.
  Coefficients unfitted_;
  double mean_weight_ = 0;  // the mean of the weights in `unfitted_`
  double unit_ = 1;         // what a config's weight of 1 becomes in `unfitted_`
};

}  // namespace roomsmith
