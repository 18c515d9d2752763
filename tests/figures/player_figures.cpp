#include <gtest/gtest.h>

#include "tests/support/measurements/players.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

class Training : public testing::Test, public Workspace {
 protected:
  std::string trained(const std::string& flags) const {
    fmt::print("{}", roomsmith("train --out agent.json " + flags).out);
    return path("agent.json");
  }
};

TEST(Players, ShippedAgent) {
  const AgentFigures figures = measure_agent("default", 2000);
  EXPECT_GE(figures.completion, 0.99);
  EXPECT_GE(figures.large_completion, 0.99);
  EXPECT_GE(figures.large_completion_among_enemies, 0.82);
  EXPECT_LE(figures.runner_detour, 1.14);
  EXPECT_GE(figures.collector_pickup, 0.9);
  EXPECT_GE(figures.explorer_exploration, 0.92);
}

TEST(Players, Combat) {
  const CombatFigures figures = measure_combat(2000);
  EXPECT_GE(figures.fighter_kills, 0.8);
  EXPECT_LE(figures.runner_kills, 0.19);
  EXPECT_LE(figures.wary_damage, figures.rash_damage / 2);
}

TEST(Players, RouteHints) {
  const HintFigures figures = measure_hints(1000);
  EXPECT_NEAR(figures.completion_without_hints, 0.52, 0.05);
  EXPECT_NEAR(figures.gap_closed_by_hints_alone, 0.91, 0.03);
}

TEST_F(Training, Untrained) { EXPECT_LT(gap_closed(trained("--steps 1"), "default", 1000), 0.1); }
TEST_F(Training, Ppo) {
  const AgentFigures figures = measure_agent(trained("--algo ppo"), 2000);
  EXPECT_GE(figures.completion, 0.98);
  EXPECT_GE(figures.large_completion, 0.97);
  EXPECT_GE(figures.large_completion_among_enemies, 0.75);
  EXPECT_LE(figures.runner_detour, 1.18);
  EXPECT_GE(figures.collector_pickup, 0.9);
  EXPECT_GE(figures.explorer_exploration, 0.9);
}
TEST_F(Training, Clone) { EXPECT_GE(gap_closed(trained("--algo clone"), "utility", 1000), 0.96); }
TEST_F(Training, Dqn) { EXPECT_GE(gap_closed(trained("--algo dqn"), "default", 1000), 0.9); }

}  // namespace
}  // namespace roomsmith::test
