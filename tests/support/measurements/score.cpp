#include "tests/support/measurements/score.h"

#include <tbb/parallel_for.h>

#include <cmath>

#include "tests/support/ranks.h"
#include "tests/support/spoilers.h"

namespace roomsmith::test {
namespace {

// Returns a simulated designer's score. Its weights are drawn evenly over all mixtures. For
// `peaking_elsewhere`, each term's peak also moves to the value of a random room.
EngagementScorer draw_designer(Designers kind, EngagementScorer engagement,
                               const std::vector<PlaytestResult>& rooms, Random& random) {
  for (ScoreTerm& term : engagement.terms) {
    if (term.gate) continue;
    term.weight = -std::log(1 - random.unit());
    if (kind == Designers::reweighting) continue;
    const double peak = std::ranges::max(term.curve.points, {}, &Curve::Point::y).x;
    const double shift = variable_values(random.pick(rooms))[term.variable] - peak;
    for (Curve::Point& point : term.curve.points) point.x += shift;
  }
  return engagement;
}

std::vector<double> scores_by(const EngagementScorer& engagement,
                              const std::vector<PlaytestResult>& rooms) {
  std::vector<double> scores;
  scores.reserve(rooms.size());
  for (const PlaytestResult& room : rooms) scores.push_back(engagement(variable_values(room)));
  return scores;
}

double share_in_order(const std::vector<double>& truth, const std::vector<double>& guess) {
  double right = 0;
  double pairs = 0;
  for (size_t a = 0; a < truth.size(); ++a) {
    for (size_t b = 0; b < a; ++b, ++pairs)
      right += (truth[a] > truth[b]) == (guess[a] > guess[b]) ? 1 : 0;
  }
  return right / pairs;
}

std::vector<RoomPreference> interview(const TasteLearner& taste, const std::vector<double>& truth,
                                      bool on_a_page, Random& random) {
  std::vector<RoomPreference> answers;
  std::vector<RoomPair> asked;
  while (asked.size() < 60) {
    const auto pair = on_a_page ? taste.next_pair({}, asked, asked, random)
                                : taste.next_pair(answers, asked, {}, random);
    const auto [left, right] = asked.emplace_back(pair.value());
    answers.push_back((truth[left] > truth[right]) != random.one_in(10)
                          ? RoomPreference{left, right}
                          : RoomPreference{right, left});
  }
  return answers;
}

}  // namespace

double share_above_spoiled(const std::vector<Room>& rooms) {
  const Config config = config_of({"seed=77"});
  double right = 0;
  double pairs = 0;
  for (const auto& [name, spoil] : spoilers()) {
    Random random(derive(0, name));
    std::vector<Room> both;
    for (const Room& room : rooms) {
      Rows rows = room.rows();
      spoil(rows, random);
      if (rows != room.rows()) both.insert(both.end(), {room, draw(join(rows, "\n"), config)});
    }
    const std::vector<PlaytestResult> results = play(both, config);
    int above = 0;
    for (size_t i = 0; i < both.size(); i += 2, ++pairs)
      above += results[i].engagement > results[i + 1].engagement ? 1 : 0;
    fmt::print("{}: {} of {}\n", name, above, both.size() / 2);
    right += above;
  }
  fmt::print("in all: {} of {}\n", right, pairs);
  return right / pairs;
}

double repeatability(int rooms) {
  const Config config = config_of({"seed=9007"});
  const std::vector<Room> unseen = generate(config, rooms);
  const double agreement = spearman(values_of(play(unseen, config), config, "engagement"),
                                    values_of(play(unseen, config_of()), config, "engagement"));
  fmt::print("Spearman between seeds: {:.3f}\n", agreement);
  return agreement;
}

TasteAgreement simulate_designers(Designers kind, int count, bool on_a_page) {
  const Config config = config_of({"seed=9008"});
  const std::vector<PlaytestResult> shown = play(generate(config, 300), config);
  const std::vector<PlaytestResult> unseen = play(generate(config_of({"seed=9009"}), 300), config);
  const TasteLearner taste(config.engagement, shown);

  std::vector<TasteAgreement> each(count);
  std::vector<int> doubted(count);
  tbb::parallel_for(0, count, [&](int number) {
    Random random(derive(7, number));
    const EngagementScorer designer = draw_designer(kind, config.engagement, shown, random);
    const TasteFit fit = taste.fit(interview(taste, scores_by(designer, shown), on_a_page, random));
    const std::vector<double> truth = scores_by(designer, unseen);
    each[number] = {0, share_in_order(truth, scores_by(fit.engagement, unseen)),
                    share_in_order(truth, scores_by(config.engagement, unseen))};
    doubted[number] = fit.warning != TasteFit::FitWarning::none ? 1 : 0;
  });
  TasteAgreement mean;
  for (const TasteAgreement& one : each)
    mean = {0, mean.fitted + one.fitted / count, mean.unfitted + one.unfitted / count};
  fmt::print("{}, {}: fitted {:.3f}, unfitted {:.3f}; {} of {} taken for contradictory\n",
             kind == Designers::reweighting ? "reweighting" : "peaking elsewhere",
             on_a_page ? "on a page" : "in the terminal", mean.fitted, mean.unfitted,
             std::ranges::count(doubted, 1), count);
  return mean;
}

}  // namespace roomsmith::test
