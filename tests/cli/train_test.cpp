#include <gmock/gmock.h>

#include "agent/training/trainer.h"
#include "input/agents/agent_reader.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

class Train : public testing::Test, public Workspace {
 protected:
  // In small bare rooms, where a few seconds of training show.
  void train_small(const std::string& flags) const {
    write(
        "small.json",
        R"({"extends": "bare", "resolved": true, "room": {"width": 9, "height": 7}, "train": {"curriculum": {"all": {}}}})");
    ASSERT_EQ(roomsmith("train --config small.json --out a.json --force " + flags).status, 0);
  }

  double steps_of_a_runner(const std::string& backend) const {
    const Config config =
        config_of({path("small.json"), "playtest.agent=" + path("a.json"), "backend=" + backend,
                   "playtest.persona=runner", "playtest.episodes=4"});
    return mean(play(generate(config, 30), config), config, "steps");
  }
};

TEST_F(Train, EveryAlgorithmLearnsOnBothBackEndsAndEachLoadsTheOthersAgent) {
  train_small("--steps 1");
  const double untrained = steps_of_a_runner("eigen");
  for (const char* algorithm : {"ppo", "dqn", "clone"}) {
    for (const auto& [backend, other] : {std::pair("eigen --steps 600000", "tiny-dnn"),
                                         std::pair("tiny-dnn --steps 200000", "eigen")}) {
      train_small(fmt::format(
          "--algo {} --backend {} --set train.hidden=[16] --set train.learning_rate=0.01",
          algorithm, backend));
      EXPECT_LT(steps_of_a_runner(other), untrained / 2) << algorithm << " on " << backend;
      const std::vector<JsonNode> curve = shell("cat a.curve.jsonl").lines();
      EXPECT_GT(curve.back()["steps"].number(), curve[0]["steps"].number());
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
      roomsmith("train --from default --rooms mine --steps 400000 --out a.json " + game);
  EXPECT_EQ(tuned.status, 0);
  EXPECT_THAT(tuned.out, testing::ContainsRegex("On 4 rooms held out.*runner, old.*runner, new"));
  const Config config = config_of({project_file("tests/games/hunger.json"), "seed=5"});
  const Agent shipped = read_agent("default", config.game());
  const Agent agent = read_agent(path("a.json"), config.game());
  EXPECT_EQ(agent.steps, shipped.steps + 400000 / steps_per_round * steps_per_round);
  const std::vector<Room> unseen = generate(config, 100);
  const auto return_of = [&](const Agent& player) {
    return mean(playtest(unseen, playtest_settings(config, learned_player(config, player)), 0),
                config, "return");
  };
  EXPECT_GT(return_of(agent), return_of(shipped) + 0.1);
}

}  // namespace
}  // namespace roomsmith::test
