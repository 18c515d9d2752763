#include "metrics/explain.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/error.h"
#include "core/text/utf8.h"

namespace roomsmith {
namespace {

constexpr size_t most_listed = 5;

// Whether the nearest peak lies above the value.
bool is_too_low(const Curve& curve, double value) {
  const auto distance = [&](const CurvePeak& peak) {
    return std::max(peak.from - value, value - peak.to);
  };
  return value < std::ranges::min(peaks_of(curve), {}, distance).from;
}

std::string in_words(const TermContribution& part, const std::string& measure, bool is_good) {
  const ScoreTerm& term = *part.term;
  const std::string size =
      term.gate ? fmt::format("x{:.2f}", part.response) : fmt::format("{:+.3f}", part.effect);
  const std::string verdict =
      is_good ? "about right"
              : fmt::format("too {} (best {})", is_too_low(term.curve, part.value) ? "low" : "high",
                            describe_peak(term.curve));
  return fmt::format("    {:>6}  {} is {:.2g}, {}.{}{}\n", size, measure, part.value, verdict,
                     term.reason.empty() ? "" : " ", term.reason);
}

// Flattens each curve to its peak value, so that every room gets the best score.
EngagementScorer at_its_best(EngagementScorer engagement) {
  for (ScoreTerm& term : engagement.terms)
    term.curve.points = {std::ranges::max(term.curve.points, {}, &Curve::Point::y)};
  return engagement;
}

std::string explain_formula(const Formula& formula, const std::vector<std::string>& variables,
                            const PlaytestResult& playtest) {
  const std::vector<double> values = variable_values(playtest);
  const std::vector<std::string> words = Formula::words(formula.text());
  std::string text = fmt::format("  By the formula {}, where\n", formula.text());
  for (size_t i = 0; i < variables.size(); ++i) {
    if (std::ranges::count(words, variables[i]) > 0)
      text += fmt::format("    {} is {:.4g}\n", variables[i], values[i]);
  }
  return text;
}

}  // namespace

std::vector<TermContribution> contributions(const EngagementScorer& engagement,
                                            const PlaytestResult& playtest) {
  const std::vector<double> values = variable_values(playtest);
  double weights = 0;
  for (const ScoreTerm& term : engagement.terms) weights += term.gate ? 0 : term.weight;
  std::vector<TermContribution> parts;
  for (const ScoreTerm& term : engagement.terms) {
    const double response = term.curve(values[term.variable]);
    parts.push_back({&term, values[term.variable], response,
                     term.gate ? 0 : term.weight / weights * (response - 0.5)});
  }
  return parts;
}

double best_score(const EngagementScorer& engagement, size_t variables) {
  return at_its_best(engagement)(std::vector<double>(variables));
}

// A term's cost is what it alone would take from the best score. Gates multiply, so these costs
// overlap, and they are scaled to add up to the room's actual loss. Measuring what fixing each term
// alone would gain does not work: with two gates at 0, that is 0 for every term.
std::vector<double> term_costs(const EngagementScorer& engagement,
                               const std::vector<double>& values) {
  EngagementScorer ideal = at_its_best(engagement);
  const double best = ideal(values);
  std::vector<double> costs(ideal.terms.size());
  for (size_t i = 0; i < costs.size(); ++i) {
    const Curve peak = std::exchange(ideal.terms[i].curve, engagement.terms[i].curve);
    costs[i] = best - ideal(values);
    ideal.terms[i].curve = peak;
  }
  const double scale = ratio(best - engagement(values), std::reduce(costs.begin(), costs.end()));
  for (double& cost : costs) cost *= scale;
  return costs;
}

std::vector<CurvePeak> peaks_of(const Curve& curve) {
  const double top = std::ranges::max(curve.points, {}, &Curve::Point::y).y;
  std::vector<CurvePeak> peaks;
  bool has_dipped = true;
  for (const auto [x, y] : curve.points) {
    if (y == top && std::exchange(has_dipped, false)) peaks.push_back({x, x});
    if (y == top) peaks.back().to = x;
    has_dipped = has_dipped || y < top - std::abs(top) / 4;
  }
  return peaks;
}

std::string describe_peak(const Curve& curve) {
  std::vector<std::string> parts;
  for (const auto [from, to] : peaks_of(curve)) {
    if (to == curve.points.back().x) {
      parts.push_back(fmt::format("from {:.3g} up", from));
    } else if (from == curve.points.front().x && to > 0) {
      parts.push_back(fmt::format("up to {:.3g}", to));
    } else {
      parts.push_back(from == to ? fmt::format("at {:.3g}", from)
                                 : fmt::format("from {:.3g} to {:.3g}", from, to));
    }
  }
  return join(parts, ", or ");
}

std::string explain(const EngagementScorer& engagement, const std::vector<std::string>& variables,
                    const PlaytestResult& playtest, bool is_played) {
  if (playtest.is_rejected())
    return fmt::format("  The judge rejected it: {}\n", printable(*playtest.judged->rejection));
  if (playtest.episodes == 0 && is_played)
    return "  Nobody could play it: it has no start and no door to enter by.\n";
  if (engagement.formula) return explain_formula(*engagement.formula, variables, playtest);
  std::vector<TermContribution> parts = contributions(engagement, playtest);
  const auto gain = [](const TermContribution& part) {
    return part.term->gate ? part.response - 1 : part.effect;
  };
  std::ranges::stable_sort(parts, std::greater{}, gain);
  std::string raised;
  std::string lowered;
  for (size_t i = 0; i < std::min(most_listed, parts.size()); ++i) {
    const TermContribution& good = parts[i];
    const TermContribution& bad = parts[parts.size() - 1 - i];
    if (gain(good) > 0) raised += in_words(good, variables[good.term->variable], true);
    if (gain(bad) < 0) lowered += in_words(bad, variables[bad.term->variable], false);
  }
  return fmt::format("  Raised by\n{}  Lowered by\n{}", raised.empty() ? "    nothing\n" : raised,
                     lowered.empty() ? "    nothing\n" : lowered);
}

}  // namespace roomsmith
