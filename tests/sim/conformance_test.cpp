// What every game must do, whatever its rules.

#include <gtest/gtest.h>

#include "agent/player.h"
#include "agent/recording.h"
#include "input/agents/agent_reader.h"
#include "input/games.h"
#include "sim/platformer/platformer.h"
#include "sim/topdown/topdown.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

template <class G>
class EachGame : public testing::Test {
 protected:
  Config config_{ConfigLayers::of_game(*find_game(G::name))};
  std::vector<Room> rooms_ = generate(config_, 20);
};

using Games = testing::Types<topdown::TopDownRules, platformer::PlatformerRules>;
TYPED_TEST_SUITE(EachGame, Games);

TYPED_TEST(EachGame, RandomPlayKeepsToTheRulesAndACopyPlaysAlike) {
  using G = TypeParam;
  Random random(1);
  int items = 0;
  int endings = 0;
  for (const Room& room : this->rooms_) {
    const typename G::Level level(room);
    ASSERT_GT(G::entrances(level), 0);
    typename G::State state;
    G::begin(level, 0, 7, state);
    Action action{};
    for (int step = 0; step < 1500; ++step) {
      for (size_t head = 0; head < G::action_heads.size(); ++head) {
        if (random.one_in(3))
          action[head] = static_cast<uint8_t>(random.below(G::action_heads[head]));
      }
      typename G::State copy = state;
      const StepEvents events = G::step(level, state, action);
      ASSERT_EQ(G::step(level, copy, action).damage, events.damage);
      ASSERT_TRUE(copy == state);
      const GameSnapshot now = G::snapshot(level, state);
      ASSERT_TRUE(now.player == G::cell(level, state) && room.grid.contains(now.player));
      ASSERT_NE(room.role(now.player), TileRole::solid);
      for (int i = 0; i < level.resources; ++i)
        ASSERT_TRUE(now.amounts[i] >= 0 && now.amounts[i] <= level.cap[i]);
      items += events.items;
      if (state.status == PlayStatus::playing) continue;
      G::begin(level, ++endings % G::entrances(level), step, state);
      ASSERT_TRUE(G::snapshot(level, state).used_up.empty());
    }
  }
  EXPECT_GT(items, 10);
  EXPECT_GT(endings, 10);
}

// Without this, the test above would compare only the part of the state that proofs use.
TEST(CombatState, DiffersByItsEnemiesShotsAndRandomNumbers) {
  const topdown::CombatLevel level(draw("#########\nD.......D\n#...e...#\n#.......#\n#########"));
  topdown::CombatState state;
  topdown::begin_combat(level, 0, 1, state);
  std::array<topdown::CombatState, 3> changed{state, state, state};
  EXPECT_TRUE(changed[0] == state);
  ++changed[0].enemies.at(0).timers[0];
  changed[1].shots.emplace_back();
  changed[2].random.next();
  for (const topdown::CombatState& other : changed) EXPECT_FALSE(other == state);
}

TYPED_TEST(EachGame, EveryPlayerPlaysEpisodesThatReplayAndOnlyRandomIsLost) {
  const std::span<const Room> rooms = std::span(this->rooms_).first(8);
  std::map<std::string, double> returns;
  for (const char* name : {"default", "utility", "planner", "random"}) {
    const PlaytestSettings settings =
        playtest_settings(this->config_, read_player(this->config_, name));
    const auto replays = [&](size_t i, const std::vector<EpisodeRecorder>& episodes) {
      const auto environment = make_environment(settings.player.environment, 1);
      const EpisodeRecorder& episode = episodes.back();
      const EpisodeEndState ending =
          replay({rooms[i], episode.entrance(), episode.seed(), "", episode.actions()},
                 *environment, *environment->prepared(rooms[i]), {});
      EXPECT_TRUE(ending.cell == episode.route().back() &&
                  (ending.status == PlayStatus::finished) == episode.finished())
          << name;
    };
    returns[name] = mean(playtest(rooms, settings, 0, replays), this->config_, "return");
  }
  for (const char* name : {"default", "utility", "planner"})
    EXPECT_GT(returns[name], returns["random"] + 3) << name;
}

TYPED_TEST(EachGame, ObservationsFitTheAgentLayout) {
  const AgentInputOutputLayout layout = agent_layout_of(this->config_.train.environment);
  AgentRunner player(read_player(this->config_, "random"), 1);
  const Persona keen{"", 1, 1, 1, 1};
  for (const Room& room : this->rooms_) {
    const auto prepared = player.environment().prepared(room);
    std::array<StepRecord, 1> outcome{player.begin(0, *prepared, 0, keen, 0)};
    for (int step = 0; step < 100 && !outcome[0].ended(); ++step) {
      roomsmith::ObservationBatch rows(2, layout.most_features);
      player.environment().observe(std::array{0}, rows);
      ASSERT_LE(rows[0].size(), layout.most_features);
      for (const SparseInputEntry feature : rows[0])
        ASSERT_TRUE(feature.input >= 0 && feature.input < layout.inputs &&
                    std::abs(feature.value) < 20);
      player.step(std::array{0}, outcome);
    }
  }
}

}  // namespace
}  // namespace roomsmith::test
