#include <gmock/gmock.h>

#include "feedback/admission.h"
#include "feedback/loop.h"
#include "input/agents/agent_reader.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

using testing::UnorderedElementsAre;

// The first `settled` rooms are the pool. A room with no given merit has one of 1.
std::vector<std::string> chosen_of(const std::vector<std::string>& signatures, size_t settled,
                                   int count, const std::vector<double>& merits = {}) {
  const Config config = config_of({"pool.min_signature_difference=0.6", "pool.most_share=1",
                                   "archive.most_share=1", "pool.min_difference=0"});
  std::vector<CandidateRoom> candidates;
  for (const Room& room : generate(config, static_cast<int>(signatures.size()))) {
    const size_t index = candidates.size();
    CandidateRoom& candidate = candidates.emplace_back();
    candidate.room = room;
    candidate.origin.family = index;
    candidate.merit = index < merits.size() ? merits[index] : 1;
    candidate.playtest.judged =
        std::make_shared<JudgeAnswer>(JudgeAnswer{{}, std::nullopt, signatures[index]});
  }
  std::vector<std::string> chosen;
  for (const size_t index :
       DiverseRoomSelector(config.run, config.tables, 1).choose(candidates, settled, count))
    chosen.push_back(signatures[index]);
  return chosen;
}

TEST(Signatures, ComeNoCloserThanTheyMustWhenTooFewAreFarEnoughApart) {
  EXPECT_THAT(chosen_of({"aaaa", "aaaa", "aaab", "aacc"}, 0, 2, {1, 0.99, 0.98, 0.97}),
              UnorderedElementsAre("aaaa", "aacc"));
  EXPECT_THAT(chosen_of({"aaaa", "aaaa", "aaab", "aacc"}, 0, 3, {1, 0.99, 0.98, 0.97}),
              UnorderedElementsAre("aaaa", "aaab", "aacc"));
}

TEST(Signatures, DriftApartAmongRoomsOfEqualMerit) {
  const std::vector<std::string> pool_and_mutant{"aaaa", "abbb", "cbbb"};
  EXPECT_THAT(chosen_of(pool_and_mutant, 2, 2), UnorderedElementsAre("aaaa", "cbbb"));
  EXPECT_THAT(chosen_of(pool_and_mutant, 2, 2, {1, 1, 0.99}), UnorderedElementsAre("aaaa", "abbb"));
  EXPECT_THAT(chosen_of({"aaaa", "cbbb", "abbb"}, 2, 2), UnorderedElementsAre("aaaa", "cbbb"));
}

TEST(Signatures, ThatMustRepeatShareThePlacesEvenly) {
  for (const int different : {3, 5, 7}) {
    std::vector<std::string> signatures;
    for (int i = 0; i < different; ++i) signatures.insert(signatures.end(), 50, std::to_string(i));
    std::map<std::string, int> rooms;
    for (const std::string& signature : chosen_of(signatures, 0, 100)) ++rooms[signature];
    EXPECT_THAT(rooms, testing::SizeIs(different));
    for (const auto& [signature, count] : rooms)
      EXPECT_NEAR(count, 100.0 / different, 0.9) << signature << " of " << different;
  }
}

// Rooms score by their coins, and the pool has three places. The last room is a near copy of the
// first.
TEST(Signatures, ThatAreRareOutliveTheRoomWhichANearCopyPushesOut) {
  const Config config =
      config_of({"run.keep=2", "pool.min_difference=0.2", "playtest.enabled=false",
                 R"({"engagement": {"terms": null, "formula": "count.coin"}})"});
  const auto room_of = [&](const std::string& row, const std::string& signature) {
    const std::string wall(row.size() + 2, '#');
    CandidateRoom room{draw(fmt::format("{0}\n#{1}#\nD{1}D\n#{1}#\n{0}", wall, row)), {}, {}};
    room.merit = 3.0 * static_cast<double>(std::ranges::count(row, 'c'));
    room.origin.family = room.room.hash();
    room.playtest.judged = std::make_shared<JudgeAnswer>(JudgeAnswer{{}, std::nullopt, signature});
    return room;
  };
  const PlaytestSettings playtest = read_playtest_settings(config);
  RunState state = RunState::at_start(config.tables, config.run);
  state.archive.axes.clear();
  state.result.history.emplace_back();
  EliteArchive archive(config.run.pool, state.archive);
  const DiverseRoomSelector selection(config.run, config.tables, 1);
  const auto admit = [&](std::vector<CandidateRoom> rooms) {
    play(rooms, playtest, 1, config.seed);
    PoolAdmission(state.pool, state.reserve, archive, selection, playtest, config.run.pool)
        .admit(std::move(rooms), config.seed);
  };
  admit({room_of("cccccc....", "rare"), room_of("^^^^^ccccc", "common"),
         room_of("..cc^^cc..", "common"), room_of("^^^.c..^^^", "rare")});
  admit({room_of("ccccccc...", "common")});
  std::vector<std::string> kept;
  for (const CandidateRoom& room : conclude_run(state, 1, playtest, config.run).kept)
    kept.emplace_back(signature_of(room));
  EXPECT_THAT(kept, UnorderedElementsAre("common", "rare"));
}

TEST(Signatures, ThatAreMissingHoldNoRoomBack) {
  EXPECT_THAT(chosen_of({"", "", "aaaa"}, 0, 2, {1, 0.99, 0.98}), UnorderedElementsAre("", ""));
}

}  // namespace
}  // namespace roomsmith::test
