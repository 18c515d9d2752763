#include "app/taste/taste_summary.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/text/wording.h"

namespace roomsmith::app {
namespace {

constexpr size_t most_findings = 8;

std::string describe_changes(const TasteFit& fit, const EngagementScorer& before,
                             const std::vector<std::string>& variables) {
  double mean_weight = 0;
  for (const TermChange& change : fit.changes)
    mean_weight += before.terms[change.term].weight / static_cast<double>(fit.changes.size());

  std::vector<std::pair<double, std::string>> findings;
  for (const auto& [index, weight, tilt] : fit.changes) {
    const ScoreTerm& term = before.terms[index];
    const std::string& name = variables[term.variable];
    const std::string meaning = term.variable < measure_info.size()
                                    ? fmt::format(" ({})", measure_info[term.variable].meaning)
                                    : "";
    const char* verb = weight > term.weight        ? "care more about"
                       : weight > -mean_weight / 4 ? "care less about"
                                                   : "want the opposite in";
    findings.emplace_back(std::abs(weight - term.weight),
                          fmt::format("You {} {}: weight {:.2g} -> {:.2g}{}", verb, name,
                                      term.weight, weight, meaning));
    findings.emplace_back(std::abs(tilt), fmt::format("You like {} {}{}", name,
                                                      tilt > 0 ? "higher" : "lower", meaning));
  }
  std::ranges::stable_sort(findings, std::greater{});
  std::string lines;
  for (size_t i = 0;
       i < std::min(most_findings, findings.size()) && findings[i].first > mean_weight / 4; ++i) {
    lines += "  " + findings[i].second + "\n";
  }
  return lines.empty() ? "Your taste is close to the score as it stands.\n"
                       : "What it learned:\n" + lines;
}

}  // namespace

std::string describe_taste(const TasteFit& fit, const TasteAgreement& agreement,
                           const EngagementScorer& before,
                           const std::vector<std::string>& variables, const std::string& basis) {
  std::string text = fmt::format("Fitted to {}.\n", basis);
  if (fit.warning == TasteFit::FitWarning::too_few) {
    return text + fmt::format(
                      "That is too few answers, so the score stays near the default. Give at least "
                      "{}; 60 are better.\n",
                      TasteFit::enough_answers);
  }
  text += fmt::format(
      "Cross-validated agreement, on {} held out: {:.0f}%, against {:.0f}% unfitted.\n",
      counted(agreement.pairs, "pair"), 100 * agreement.fitted, 100 * agreement.unfitted);
  if (fit.warning == TasteFit::FitWarning::contradictory) {
    return text +
           "The answers are contradictory, or follow nothing that is measured: coin flips explain "
           "them best.\nThe score stays at the default.\n";
  }
  return text + describe_changes(fit, before, variables);
}

}  // namespace roomsmith::app
