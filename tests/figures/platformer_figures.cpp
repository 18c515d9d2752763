#include <gtest/gtest.h>

#include "input/rooms/room_files.h"
#include "sim/platformer/routes/route_planner.h"
#include "tests/support/brute_force/platformer_agreement.h"
#include "tests/support/brute_force/random_rooms.h"
#include "tests/support/dungeons/joined_levels.h"
#include "tests/support/measurements/platformer.h"
#include "tests/support/measurements/rooms.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

TEST(SideView, CheckAgainstBruteForce) {
  const ProofAgreement agreement = compare_platformer_proofs(side_view_of_any_effects, 1000);
  fmt::print("{}\n", agreement.summary());
  EXPECT_EQ(agreement.first_disagreement, "");
  EXPECT_LE(agreement.unproved_though_sound, agreement.proved / 7);
}

TEST(SideView, Proofs) {
  for (const char* generator : {"scatter", "cave", "wfc"})
    EXPECT_EQ(first_replay_objection(generator, 1000), "");
}

TEST(SideView, MovesAgainstBruteForce) {
  const ProofAgreement agreement = compare_platformer_proofs(side_view_with_moves, 500);
  fmt::print("{}\n", agreement.summary());
  EXPECT_EQ(agreement.first_disagreement, "");
}

TEST(SideView, ProofsOfThePresets) {
  const Workspace workspace;
  for (const std::string preset : {"precision", "mines"}) {
    ASSERT_EQ(workspace
                  .shell(fmt::format(
                      "roomsmith generate --config {0} --count 1000 --out - > {0}.jsonl", preset))
                  .status,
              0);
    const auto rooms = read_all_rooms({workspace.path(preset + ".jsonl")}, config_of({preset}));
    EXPECT_EQ(rooms.size(), 1000);
    for (const auto& [label, room] : rooms) EXPECT_EQ(replay_objection(room), "");
  }
}

TEST(SideView, PrecisionRun) {
  const Workspace workspace;
  ASSERT_EQ(workspace.roomsmith("run --config precision --out kept").status, 0);
  const auto rooms = read_all_rooms({workspace.path("kept/rooms")}, config_of({"precision"}));
  const auto needing =
      std::ranges::count_if(rooms, needs_wall_jump_or_dash, &RoomWithSourceLabel::room);
  fmt::print("{} of {} need a wall jump or a dash\n", needing, rooms.size());
  EXPECT_GE(needing, 25);
  EXPECT_EQ(
      workspace.roomsmith("run --config precision --target forgiveness=0.05..0.15 --out tight")
          .status,
      0);
}

TEST(SideView, Levels) {
  const Workspace workspace;
  for (int seed = 0; seed < 200; ++seed) {
    ASSERT_EQ(
        workspace
            .roomsmith(fmt::format("dungeon --config mines --seed {} --out level --force", seed))
            .status,
        0)
        << seed;
    EXPECT_EQ(level_objection(workspace, "level"), "") << seed;
  }
}

TEST(SideView, TheAgentWithOtherPhysicsAndMoves) {
  for (const std::string& physics : unusual_physics())
    EXPECT_GE(completion_of_own_rooms({"platformer", physics}, 300), 0.9);
  EXPECT_GE(completion_of_own_rooms({"mines"}, 500), 0.85);
  EXPECT_GE(completion_of_own_rooms({"precision"}, 300), 0.7);
  for (const char* generator : {"scatter", "cave", "wfc"}) {
    const std::vector<std::string> climbs{"platformer", R"(room={"width": 20, "height": 60})",
                                          "tables.route.up=1", only_generator(generator)};
    EXPECT_GE(completion_of_own_rooms(climbs, 60), 0.85);
    double planks = 0;
    for (const Room& room : generate(config_of(climbs), 60)) planks += share_of_planks(room) / 60;
    fmt::print("{:.3f} of their ground is planks\n", planks);
  }
}

TEST(SideView, PersonasAndPlayers) {
  const Config config = config_of({"platformer", "seed=9020"});
  const std::vector<PlaytestResult> results = play(generate(config, 500), config);
  const double ratio =
      mean(results, config, "explorer.tiles") / mean(results, config, "runner.tiles");
  fmt::print("the explorer visits {:.2f} times the runner's tiles\n", ratio);
  EXPECT_GE(ratio, 4.0 / 3);
  EXPECT_GE(agreement_of_players("default", "utility", 500), 0.7);
  EXPECT_GE(agreement_of_players("default", "planner", 500), 0.7);
}

TEST(SideView, StatesSavedOnMario) {
  using namespace platformer;
  if (shared_data("mario").empty()) GTEST_SKIP() << "../shared/data is absent";
  for (const auto& [label, room] :
       read_all_rooms(mario_levels(), config_of({project_file("tests/games/mario.json")}))) {
    const Level level(room);
    const State start = InputRoute::from_start(level, 0).states[0];
    const JumpGraph graph(level, {});
    const SearchHeuristic heuristic(graph, [&](const JumpGraph::Node& node) {
      return level.room.role(node.cell) == TileRole::door;
    });
    for (const HeuristicKind guidance :
         {HeuristicKind::straight_line, HeuristicKind::grid, HeuristicKind::waypoints}) {
      const auto is_done = [](const State& state, const StepEvents&) {
        return state.status == PlayStatus::finished;
      };
      constexpr int64_t plenty = 50'000'000;
      SearchBudget budget(plenty);
      InputSearchSettings settings;
      settings.guidance = guidance;
      EXPECT_TRUE(search(heuristic, {&start, 1}, is_done, settings, budget));
      fmt::print("{} guidance {}: {} states\n", std::filesystem::path(label).stem().string(),
                 static_cast<int>(guidance), (plenty - budget.left()) / state_cost);
    }
  }
}

TEST(SideView, Players) {
  EXPECT_GE(platformer_completion({}, 1000), 0.95);
  EXPECT_GE(platformer_completion({}, 1000, true), 0.93);
  EXPECT_LT(platformer_completion({"playtest.agent=random", "playtest.episodes=4"}, 300), 0.02);
  EXPECT_GE(platformer_completion({"playtest.agent=utility", "playtest.episodes=4"}, 300), 0.95);
  EXPECT_GE(platformer_completion({"playtest.agent=planner", "playtest.episodes=4"}, 300), 0.99);
  EXPECT_GE(
      platformer_completion(
          {"playtest.agent=planner", "playtest.episodes=4", "playtest.dropped_inputs=0.05"}, 300),
      0.9);
}

TEST(SideView, AgainstFiltering) {
  const Config fresh = config_of({"platformer", "seed=4242", "playtest.episodes=32"});
  for (int seed = 0; seed < 5; ++seed) {
    const auto kept = [&](const char* feedback) {
      return mean(
          play(kept_rooms(run(config_of({"platformer", fmt::format("seed={}", seed), feedback}))),
               fresh),
          fresh, "engagement");
    };
    const double with = kept("feedback.enabled=true");
    const double without = kept("feedback.enabled=false");
    fmt::print("seed {}: {:.4f} against {:.4f}\n", seed, with, without);
    EXPECT_GT(with, without);
  }
}

TEST(SideView, Trainers) {
  const Workspace workspace;
  for (const auto& [algorithm, least] : {std::pair("ppo", 0.92), std::pair("dqn", 0.78)}) {
    const Finished trained = workspace.roomsmith(
        fmt::format("train --config platformer --algo {} --out a.json --force", algorithm));
    ASSERT_EQ(trained.status, 0) << trained.err;
    fmt::print("{}", trained.out);
    for (const bool needing_a_platform : {false, true}) {
      EXPECT_GE(platformer_completion({"playtest.agent=" + workspace.path("a.json")}, 1000,
                                      needing_a_platform),
                least)
          << algorithm;
    }
  }
}

}  // namespace
}  // namespace roomsmith::test
