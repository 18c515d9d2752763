#include <gtest/gtest.h>

#include "tests/support/claims.h"
#include "tests/support/player_claims.h"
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
  expect_capable_agent("default", 2000);
  expect_personas_to_fight_and_survive(2000);
  expect_difficulty_to_mean_something(400);
  expect_personas_to_be_recognized(20);
}

TEST_F(Training, Untrained) { EXPECT_LT(gap_closed(trained("--steps 1"), "default", 1000), 0.1); }
TEST_F(Training, Ppo) { expect_capable_agent(trained("--algo ppo"), 2000); }
TEST_F(Training, Clone) { EXPECT_GE(gap_closed(trained("--algo clone"), "utility", 1000), 0.9); }
TEST_F(Training, Dqn) { EXPECT_GE(gap_closed(trained("--algo dqn"), "default", 1000), 0.85); }

}  // namespace
}  // namespace roomsmith::test
