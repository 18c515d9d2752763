#include <gmock/gmock.h>

#include "tests/support/measurements/platformer.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

TEST(SideViewPlayers, TheAgentFinishesUnderOtherPhysics) {
  for (const std::string& physics : unusual_physics())
    EXPECT_GE(completion_of_own_rooms({"platformer", physics}, 25), 0.85);
}

TEST(SideViewPlayers, EachUsesTheMoves) {
  for (const char* player :
       {"playtest.agent=default", "playtest.agent=utility", "playtest.agent=planner"}) {
    EXPECT_GE(completion_of_own_rooms({"precision", player, "playtest.episodes=4"}, 12), 0.75);
    EXPECT_GE(completion_of_own_rooms({"mines", player, "playtest.episodes=4"}, 40), 0.9);
  }
}

TEST(SideViewPlayers, TheExplorerVisitsAThirdMoreThanTheRunner) {
  const Config config = config_of({"platformer"});
  const std::vector<PlaytestResult> results = play(generate(config, 40), config);
  EXPECT_GT(3 * mean(results, config, "explorer.tiles"), 4 * mean(results, config, "runner.tiles"));
}

TEST(SideViewPlayers, AgreeOnWhichRoomsAreEngaging) {
  EXPECT_GE(agreement_of_players("default", "utility", 100), 0.7);
}

TEST(SideViewPlayers, ADashThatMustBeTimedForgivesLess) {
  const Config config =
      config_of({"precision", "playtest.agent=utility", "playtest.persona=runner"});
  const auto forgiveness = [&](const std::string& roof) {
    const std::string air = "................\n";
    return mean(
        play({draw("################\n" + roof + air + air + "@..............G\n###^^^^^^^######",
                   config)},
             config),
        config, "forgiveness");
  };
  EXPECT_LT(forgiveness("...vvvvvvvv.....\n"), forgiveness("................\n"));
}

TEST(SideViewPlayers, KeepToTheLettersOfTheGamesOwnMoves) {
  const Workspace workspace;
  const std::string first_layout = "--agent " + project_file("configs/agents/platformer.json");
  for (const auto& [config, agent] :
       {std::pair<std::string, std::string>("platformer", "--agent default"),
        {"precision", first_layout}}) {
    ASSERT_EQ(workspace.roomsmith(fmt::format("generate --config {0} --count 3 --out {0}", config))
                  .status,
              0);
    const Finished played = workspace.roomsmith(
        fmt::format("play {0} --config {0} {1} --set play.delay=0 --out {0}-plays", config, agent));
    const auto recordings = workspace.files(config + "-plays");
    ASSERT_EQ(recordings.size(), 3) << played.err;
    for (const auto& [name, text] : recordings)
      EXPECT_EQ(JsonNode::parse(text, name)["actions"].text().find_first_not_of("l.r-j"),
                std::string::npos)
          << config;
  }
}

TEST(SideViewPlayers, AnAgentOfTheFirstLayoutCanBeTrainedOn) {
  const Workspace workspace;
  const std::string old = project_file("configs/agents/platformer.json");
  const Finished trained = workspace.roomsmith(
      "train --config platformer --from " + old +
      " --set train.steps=8192 --set train.learning_rate=0.000001 --out new.json");
  ASSERT_EQ(trained.status, 0) << trained.err;
  EXPECT_EQ(workspace.json("new.json")["observation"].text(), "platformer-2");
  EXPECT_GE(platformer_completion({"playtest.agent=" + workspace.path("new.json")}, 20), 0.85);
}

}  // namespace
}  // namespace roomsmith::test
