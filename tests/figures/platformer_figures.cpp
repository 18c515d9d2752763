#include <gtest/gtest.h>

#include "input/room_files.h"
#include "sim/platformer/navigator.h"
#include "tests/support/platformer_agreement.h"
#include "tests/support/platformer_claims.h"
#include "tests/support/random_rooms.h"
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
  for (const char* generator : {"scatter", "cave", "wfc"}) expect_proofs_to_replay(generator, 1000);
}

TEST(SideView, StatesSavedOnMario) {
  using namespace platformer;
  if (shared_data("mario").empty()) GTEST_SKIP() << "../shared/data is absent";
  for (const auto& [label, room] :
       read_all_rooms(mario_levels(), config_of({project_file("tests/games/mario.json")}))) {
    const Level level(room);
    const State start = Route::from_start(level, 0).states[0];
    const Chart chart(level, {});
    const Guide guide(
        chart, [&](const Chart::Node& node) { return level.room.role(node.cell) == Role::door; });
    for (const Guidance guidance : {Guidance::straight_line, Guidance::grid, Guidance::waypoints}) {
      const auto is_done = [](const State& state, const Events&) {
        return state.status == Status::finished;
      };
      constexpr int64_t plenty = 50'000'000;
      Budget budget(plenty);
      SearchSettings settings;
      settings.guidance = guidance;
      EXPECT_TRUE(search(guide, {&start, 1}, is_done, settings, budget));
      fmt::print("{} guidance {}: {} states\n", std::filesystem::path(label).stem().string(),
                 static_cast<int>(guidance), (plenty - budget.left()) / state_cost);
    }
  }
}

TEST(SideView, Players) {
  EXPECT_GE(platformer_completion({}, 1000), 0.9);
  platformer_completion({}, 1000, true);
  EXPECT_LT(platformer_completion({"playtest.agent=random", "playtest.episodes=4"}, 300), 0.3);
  platformer_completion({"playtest.agent=utility", "playtest.episodes=4"}, 300);
  platformer_completion({"playtest.agent=planner", "playtest.episodes=4"}, 300);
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
  for (const char* algorithm : {"ppo", "dqn"}) {
    fmt::print("{}", workspace
                         .roomsmith(fmt::format(
                             "train --config platformer --algo {} --out a.json --force", algorithm))
                         .out);
    for (const bool needing_a_platform : {false, true})
      platformer_completion({"playtest.agent=" + workspace.path("a.json")}, 1000,
                            needing_a_platform);
  }
}

}  // namespace
}  // namespace roomsmith::test
