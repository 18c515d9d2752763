#include <gmock/gmock.h>

#include "feedback/pool.h"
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

TEST(Signatures, ThatAreMissingHoldNoRoomBack) {
  EXPECT_THAT(chosen_of({"", "", "aaaa"}, 0, 2, {1, 0.99, 0.98}), UnorderedElementsAre("", ""));
}

}  // namespace
}  // namespace roomsmith::test
