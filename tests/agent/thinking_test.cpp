// Players among mechanics: thinking, fighting for the doors, shooting and building.
#include <gmock/gmock.h>

#include "agent/topdown/thinking/plan_library.h"
#include "agent/training/training.h"
#include "input/agents/agent_reader.h"
#include "sim/topdown/rules.h"
#include "tests/support/measurements/puzzles.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

// The crate must first be pushed away from its plate.
const char* const roundabout = R"(###########
                                  #...#######
                                  #..$@.._.GD
                                  #...#....##
                                  ###########)";

const char* const three_crates = R"(#############
                                    ####.@...._.#
                                    ####........#
                                    #...........#
                                    #_..._....$GD
                                    ####......$.#
                                    ####.$......#
                                    ####........#
                                    #############)";

double among_mechanics(const std::string& room, const std::string& variable,
                       std::vector<std::string> layers = {}) {
  layers.insert(layers.begin(), "mechanics");
  return measured(room, variable, layers);
}

TEST(Thinking, FindsTheWayThatTheHintsCannotSee) {
  for (const char* agent : {"default", "utility", "planner"}) {
    const std::string player = fmt::format("playtest.agent={}", agent);
    EXPECT_GT(among_mechanics(roundabout, "completion", {player}), 0.9) << agent;
    EXPECT_GT(among_mechanics(three_crates, "completion", {player}), 0.9) << agent;
  }
  EXPECT_LT(among_mechanics(three_crates, "completion", {"playtest.think_budget=0"}), 0.1);
}

TEST(ReusedState, KeepsNothingOfTheLastRoomsBoard) {
  const Config config = config_of({"mechanics"});
  const topdown::Level with_crates(draw(three_crates, config));
  const topdown::Level plain(draw("#####\nD...D\n#####", config));
  ASSERT_FALSE(plain.has_mechanics);
  topdown::State reused;
  topdown::begin(with_crates, 0, reused);
  ASSERT_EQ(reused.board.blocks.size(), 3);
  topdown::begin(plain, 0, reused);
  EXPECT_TRUE(reused.board == topdown::Board());
}

TEST(Thinking, IsBoundedBySkill) {
  const Config config = puzzles_of("blocks", {"room.counts.crate=2", "playtest.persona=runner"});
  const std::vector<Room> rooms = generate(config, 2);
  const auto completion = [&](const std::vector<std::string>& layers) {
    return mean(play(rooms, puzzles_of("blocks", layers)), puzzles_of("blocks", layers),
                "completion");
  };
  EXPECT_GT(completion({}), 0.9);
  EXPECT_LT(completion({"playtest.think_budget=1"}), 0.5);
  EXPECT_LT(completion({"playtest.skill=0.2"}), 0.5);
}

TEST(Thinking, StartsASpoiledRoomAgainOnlyWhereThatIsAllowed) {
  const auto restarts = [](const char* rule) {
    return among_mechanics(
        three_crates, "restarts",
        {"playtest.skill=0.3", "playtest.episodes=80", fmt::format("gameplay.reset={}", rule)});
  };
  EXPECT_GT(restarts("any_time"), 0.1);
  EXPECT_GT(restarts("on_leaving"), 0.1);
  EXPECT_EQ(restarts("never"), 0);
}

TEST(Thinking, StaysWithinItsBudgetAmongVeryManyBlocks) {
  Rows rows(24, "#" + std::string(22, '.') + "#");
  rows.front() = rows.back() = std::string(24, '#');
  for (int i = 0; i < 40; ++i) {
    rows[2 + 2 * (i / 10)][2 + 2 * (i % 10)] = '$';
    rows[14 + 2 * (i / 10)][2 + 2 * (i % 10)] = '_';
  }
  rows[1][1] = '@';
  rows[12].replace(22, 2, "GD");
  const Room room = draw(join(rows, "\n"), config_of({"mechanics"}));
  const topdown::SearchLevel level(room, topdown::Level(room), topdown::ResourceLossMode::damage);
  topdown::PlanLibrary library(level, 0, {});
  EXPECT_LT(library.plan_to_finish(library.graph().start(), 4000).effort, 4100);
  EXPECT_LT(library.graph().size(), 40'000);
}

TEST(Thinking, FetchesLootOnlyForThoseWhoWantIt) {
  const char* const vault = "###########\n#x.....#c##\n#......#X##\n#@........D\n###########";
  EXPECT_GT(among_mechanics(vault, "collector.pickup"), 0.6);
  EXPECT_LT(among_mechanics(vault, "runner.pickup"), 0.1);
}

TEST(RouteHints, DoNotLureThePlayerIntoATrap) {
  const char* const trap = "###########\n#@........D\n#.#########\n#.E..c...##\n###########";
  EXPECT_EQ(among_mechanics(trap, "collector.completion",
                            {"gameplay.reset=never", "playtest.agent=utility"}),
            1);
}

TEST(Thinking, GivesARoomTheSameResultAloneAsAmongOthers) {
  const Config config = config_of({"mechanics", "playtest.skill=0.8"});
  const Room room = draw(three_crates, config);
  const std::vector<Room> mixed{generate(config_of(), 1).at(0), draw(roundabout, config), room};
  EXPECT_EQ(play({room}, config)[0].measures.values, play(mixed, config)[2].measures.values);
}

TEST(AgentOfTheFirstLayout, SolvesPuzzlesButNeverPicksANewAction) {
  const Config config =
      config_of({"mechanics", R"(gameplay={"moves": 8, "shot_range": 4})", "playtest.skill=0.7"});
  const std::vector<Room> rooms{draw(roundabout, config)};
  const PlayerSettings player = learned_player(config, read_agent("default", config.game()));
  int finished = 0;
  playtest(rooms, playtest_settings(config, player), 0,
           [&](size_t, const std::vector<EpisodeRecorder>& episodes) {
             for (const EpisodeRecorder& episode : episodes) {
               finished += episode.finished() ? 1 : 0;
               for (const Action action : episode.actions()) ASSERT_LT(action[0], 5);
             }
           });
  EXPECT_GT(finished, 0);
}

TEST(AgentOfTheFirstLayout, PlaysMuchAsBeforeOnceItIsWidened) {
  const Config config = config_of();
  const std::vector<Room> rooms = generate(config, 30);
  EnvironmentSettings later = config.train.environment;
  later.layout = 1;
  const Agent narrow = read_agent("default", config.game());
  const Agent wide = widened(narrow, later);
  const auto steps = [&](const Agent& agent) {
    return mean(playtest(rooms, playtest_settings(config, learned_player(config, agent)), 0),
                config, "steps");
  };
  EXPECT_EQ(wide.observation, "topdown-3");
  EXPECT_NEAR(steps(wide), steps(narrow), 0.1 * steps(narrow));
}

TEST(AgentLayouts, HaveSymmetriesThatArePermutations) {
  const AgentInputOutputLayout layout = agent_layout_of(config_of().game(), 1);
  for (SymmetryPermutation image : layout.symmetries()) {
    ASSERT_EQ(image.inputs.size(), layout.inputs);
    ASSERT_EQ(image.actions.size(), layout.actions());
    for (std::vector<int>* numbers : {&image.inputs, &image.actions}) {
      std::ranges::sort(*numbers);
      for (size_t i = 0; i < numbers->size(); ++i) ASSERT_EQ((*numbers)[i], i);
    }
  }
}

TEST(Players, ClearRoomsWithAndWithoutShooting) {
  for (const char* game :
       {"{}", R"({"gameplay": {"shot_range": 0, "moves": 4}, "tiles": {"turret": null}})"}) {
    for (const char* agent : {"default", "utility", "planner"}) {
      const Config config = config_of(
          {"arena", game, "playtest.episodes=4", fmt::format("playtest.agent={}", agent)});
      const std::vector<PlaytestResult> results = play(generate(config, 12), config);
      EXPECT_GT(mean(results, config, "completion"), 0.7) << agent << game;
      EXPECT_GT(mean(results, config, "runner.kills"), 1) << agent << game;
    }
  }
}

TEST(Players, ShootAnEnemyThatCannotBeReached) {
  const char* const island = "###########\n#......OOO#\n#@.....OtO#\n#......OOO#\n##D########";
  for (const char* agent : {"default", "utility", "planner"})
    EXPECT_GT(measured(island, "completion", {"arena", fmt::format("playtest.agent={}", agent)}),
              0.9)
        << agent;
}

TEST(Players, EatAndBuildInAHomestead) {
  const std::vector<Room> rooms = generate(config_of({"homestead"}), 10);
  const auto mean_of = [&](const char* variable, const char* agent) {
    const Config config = config_of({"homestead", fmt::format("playtest.agent={}", agent)});
    return mean(play(rooms, config), config, variable);
  };
  for (const char* agent : {"default", "utility"}) {
    EXPECT_GT(mean_of("points", agent), 15 + mean_of("points", "random")) << agent;
    // Without eating, nobody lives longer than 45 steps.
    EXPECT_GT(mean_of("steps", agent), 55) << agent;
    EXPECT_GT(mean_of("completion", agent), 0.7) << agent;
  }
}

TEST(Guide, LearnsFromItsOwnSolutionsOnAnyThreadCount) {
  const std::string levels = shared_data("sokoban/boxoban-valid.txt");
  if (levels.empty()) GTEST_SKIP() << "the Boxoban levels are not here";
  const Workspace workspace;
  const auto curve_after = [&](const std::string& flags) {
    const Finished trained =
        workspace.roomsmith("train --config sokoban --rooms " + levels + " --force " + flags);
    EXPECT_THAT(trained.out, testing::HasSubstr("With the new guide: 40 of 40 solved"))
        << trained.err;
    return workspace.shell("cat a.curve.jsonl").lines();
  };
  curve_after("--steps 20000 --threads 3 --out a.json");
  curve_after("--steps 20000 --threads 1 --out b.json");
  EXPECT_EQ(workspace.shell("cmp a.json b.json").status, 0);
  const std::vector<JsonNode> curve = curve_after("--steps 100000 --out a.json");
  EXPECT_LT(curve.back()["loss"].number(), 0.7 * curve.front()["loss"].number());
  const auto mean_expansions = [&](const std::string& flags) {
    double sum = 0;
    for (const JsonNode& line :
         workspace.roomsmith(fmt::format("check --json --config sokoban {}{}", flags, levels))
             .lines())
      sum += line["expansions"].number();
    return sum / 200;
  };
  EXPECT_LT(mean_expansions("--agent a.json "), 0.8 * mean_expansions(""));
}

}  // namespace
}  // namespace roomsmith::test
