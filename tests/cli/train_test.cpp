#include <gmock/gmock.h>

#include "tests/support/player_claims.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

class Train : public testing::Test, public Workspace {
 protected:
  double completion(const std::string& agent, const std::string& backend) const {
    const Config config =
        config_of({"playtest.agent=" + path(agent), "backend=" + backend, "playtest.episodes=3"});
    return mean(play(generate(config, 30), config), config, "completion");
  }
};

TEST_F(Train, BothBackEndsLearnAndEachLoadsTheOthersAgent) {
  ASSERT_EQ(roomsmith("train --steps 1 --out untrained.json").status, 0);
  ASSERT_EQ(roomsmith("train --steps 400000 --out eigen.json").status, 0);
  ASSERT_EQ(roomsmith("train --steps 150000 --backend tiny-dnn --set train.hidden=[32] "
                      "--set train.learning_rate=0.01 --out tiny.json")
                .status,
            0);
  const double untrained = completion("untrained.json", "eigen");
  EXPECT_GT(completion("eigen.json", "tiny-dnn"), untrained + 0.1);
  EXPECT_GT(completion("tiny.json", "eigen"), untrained + 0.1);
  for (const std::string name : {"eigen", "tiny"}) {
    const std::vector<Node> curve = shell("cat " + name + ".curve.jsonl").lines();
    EXPECT_GT(curve.back()["return"].number(), curve[2]["return"].number() + 1) << name;
  }
}

TEST_F(Train, DqnAndCloningLearnOnBothBackEnds) {
  for (const char* algorithm : {"dqn", "clone"}) {
    for (const char* backend : {"eigen --steps 300000", "tiny-dnn --steps 70000"}) {
      ASSERT_EQ(roomsmith(fmt::format("train --algo {} --backend {} --set train.hidden=[16] --set "
                                      "train.learning_rate=0.02 --out a.json --force",
                                      algorithm, backend))
                    .status,
                0);
      EXPECT_GT(gap_closed(path("a.json"), "utility", 30), 0.1) << algorithm << " on " << backend;
    }
  }
}

TEST_F(Train, GivesTheSameAgentOnAnyThreadCount) {
  for (const char* algorithm : {"ppo", "dqn", "clone"}) {
    for (const char* threads : {"1", "3"}) {
      ASSERT_EQ(roomsmith(fmt::format(
                              "train --algo {0} --steps 30000 --threads {1} --out {1}.json --force",
                              algorithm, threads))
                    .status,
                0);
    }
    EXPECT_TRUE(read("1.json") == read("3.json")) << algorithm;
  }
}

TEST_F(Train, FineTunesOnTheUsersRoomsAndComparesOnThoseHeldOut) {
  const std::string game = "--config " + project_file("tests/games/hunger.json");
  ASSERT_EQ(roomsmith("generate --count 20 --format txt --out mine " + game).status, 0);
  const Finished tuned =
      roomsmith("train --from default --rooms mine --steps 20000 --out a.json " + game);
  EXPECT_EQ(tuned.status, 0);
  EXPECT_THAT(tuned.out, testing::ContainsRegex("On 4 rooms held out.*runner, old.*runner, new"));
  EXPECT_GT(json("a.json")["steps"].number(), 1e7);
}

}  // namespace
}  // namespace roomsmith::test
