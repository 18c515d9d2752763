#include <gmock/gmock.h>

#include "tests/support/measurements/score.h"

namespace roomsmith::test {
namespace {

class TasteOfRooms : public testing::Test {
 protected:
  // The largest change of a room's score.
  double drift(const TasteFit& fit) const {
    double most = 0;
    for (const PlaytestResult& room : rooms)
      most = std::max(most, std::abs(fit.engagement(variable_values(room)) - room.engagement));
    return most;
  }

  Config config = config_of();
  std::vector<PlaytestResult> rooms = play(generate(config, 120), config);
  TasteLearner taste{config.engagement, rooms};
};

TEST(TasteLearner, PredictsSimulatedDesigners) {
  const TasteAgreement agreement = simulate_designers(Designers::reweighting, 16);
  EXPECT_GE(agreement.fitted, 0.89);
  EXPECT_GT(agreement.fitted, agreement.unfitted + 0.04);
}

TEST_F(TasteOfRooms, StaysNearTheDefaultOnAFewAnswers) {
  const TasteFit fit = taste.fit({{0, 1}, {2, 3}, {4, 5}, {6, 7}});
  EXPECT_EQ(fit.warning, TasteFit::FitWarning::too_few);
  EXPECT_LT(drift(fit), 0.02);
}

TEST_F(TasteOfRooms, StaysAtTheDefaultOnAnswersThatContradictEachOther) {
  std::vector<RoomPreference> answers;
  for (size_t room = 0; room < 30; ++room)
    answers.insert(answers.end(), {{room, room + 1}, {room + 1, room}});
  const TasteFit fit = taste.fit(answers);
  EXPECT_EQ(fit.warning, TasteFit::FitWarning::contradictory);
  EXPECT_EQ(drift(fit), 0);
}

TEST_F(TasteOfRooms, SeesThroughMostCoinFlips) {
  int doubted = 0;
  for (Seed seed = 0; seed < 10; ++seed) {
    Random random(seed);
    std::vector<RoomPreference> answers;
    std::vector<RoomPair> asked;
    while (asked.size() < 60) {
      const auto [left, right] =
          asked.emplace_back(taste.next_pair(answers, asked, {}, random).value());
      answers.push_back(random.one_in(2) ? RoomPreference{left, right}
                                         : RoomPreference{right, left});
    }
    doubted += taste.fit(answers).warning == TasteFit::FitWarning::contradictory ? 1 : 0;
  }
  fmt::print("{} of 10 doubted\n", doubted);
  EXPECT_GE(doubted, 6);
}

TEST_F(TasteOfRooms, LearnsFromRatingsToWantMoreOfAMeasure) {
  const std::vector<double> openness = values_of(rooms, config, "openness");
  const TasteAgreement agreement =
      taste.cross_validate(preferences_from({openness.begin(), openness.end()}), true);
  EXPECT_GT(agreement.fitted, 0.85);
  EXPECT_LT(agreement.unfitted, 0.6);
}

}  // namespace
}  // namespace roomsmith::test
