#include "metrics/explain.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"

namespace roomsmith {
namespace {

constexpr size_t most_listed = 5;

// The first and the last of the highest points.
std::pair<Curve::Point, Curve::Point> peak_of(const Curve& curve) {
  const auto first = std::ranges::max_element(curve.points, {}, &Curve::Point::y);
  auto last = first;
  while (last + 1 != curve.points.end() && (last + 1)->y == first->y) ++last;
  return {*first, *last};
}

std::string in_words(const Contribution& part, const std::string& measure, bool is_good) {
  const Term& term = *part.term;
  const std::string size =
      term.gate ? fmt::format("x{:.2f}", part.response) : fmt::format("{:+.3f}", part.effect);
  const std::string verdict =
      is_good ? "about right"
              : fmt::format("too {} (best {})",
                            part.value < peak_of(term.curve).first.x ? "low" : "high",
                            best_stretch(term.curve));
  return fmt::format("    {:>6}  {} is {:.2g}, {}.{}{}\n", size, measure, part.value, verdict,
                     term.reason.empty() ? "" : " ", term.reason);
}

std::string explain_formula(const Formula& formula, const std::vector<std::string>& variables,
                            const Playtest& playtest) {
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

std::vector<Contribution> contributions(const Engagement& engagement, const Playtest& playtest) {
  const std::vector<double> values = variable_values(playtest);
  double weights = 0;
  for (const Term& term : engagement.terms) weights += term.gate ? 0 : term.weight;
  std::vector<Contribution> parts;
  for (const Term& term : engagement.terms) {
    const double response = term.curve(values[term.variable]);
    parts.push_back({&term, values[term.variable], response,
                     term.gate ? 0 : term.weight / weights * (response - 0.5)});
  }
  return parts;
}

std::string best_stretch(const Curve& curve) {
  const auto [first, last] = peak_of(curve);
  if (last.x == curve.points.back().x) return fmt::format("from {:.3g} up", first.x);
  if (first.x == curve.points.front().x && last.x > 0) return fmt::format("up to {:.3g}", last.x);
  return first.x == last.x ? fmt::format("at {:.3g}", first.x)
                           : fmt::format("from {:.3g} to {:.3g}", first.x, last.x);
}

std::string explain(const Engagement& engagement, const std::vector<std::string>& variables,
                    const Playtest& playtest) {
  if (playtest.episodes == 0)
    return "  Nobody could play it: it has no start and no door to enter by.\n";
  if (engagement.formula) return explain_formula(*engagement.formula, variables, playtest);
  std::vector<Contribution> parts = contributions(engagement, playtest);
  const auto gain = [](const Contribution& part) {
    return part.term->gate ? part.response - 1 : part.effect;
  };
  std::ranges::stable_sort(parts, std::greater{}, gain);
  std::string raised;
  std::string lowered;
  for (size_t i = 0; i < std::min(most_listed, parts.size()); ++i) {
    const Contribution& good = parts[i];
    const Contribution& bad = parts[parts.size() - 1 - i];
    if (gain(good) > 0) raised += in_words(good, variables[good.term->variable], true);
    if (gain(bad) < 0) lowered += in_words(bad, variables[bad.term->variable], false);
  }
  return fmt::format("  Raised by\n{}  Lowered by\n{}", raised.empty() ? "    nothing\n" : raised,
                     lowered.empty() ? "    nothing\n" : lowered);
}

}  // namespace roomsmith
