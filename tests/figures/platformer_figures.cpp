#include <gtest/gtest.h>

#include "input/rooms/room_files.h"
#include "sim/platformer/routes/route_planner.h"
#include "tests/support/brute_force/platformer_agreement.h"
#include "tests/support/brute_force/random_rooms.h"
#include "tests/support/measurements/platformer.h"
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
  EXPECT_GE(platformer_completion({"playtest.agent=utility", "playtest.episodes=4"}, 300), 0.62);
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
