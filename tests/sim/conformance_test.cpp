// What every game must do, whatever its rules.

#include <gtest/gtest.h>

#include "agent/player.h"
#include "agent/recording.h"
#include "input/agent_reader.h"
#include "sim/platformer/platformer.h"
#include "sim/topdown/topdown.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

template <class G>
class EachGame : public testing::Test {
 protected:
  Config config_{Layers::of_game(std::string(G::name))};
  std::vector<Room> rooms_ = generate(config_, 20);
};

using Games = testing::Types<topdown::TopDown, platformer::Platformer>;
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
      const Events events = G::step(level, state, action);
      ASSERT_EQ(G::step(level, copy, action).damage, events.damage);
      ASSERT_TRUE(copy == state);
      const Snapshot now = G::snapshot(level, state);
      ASSERT_TRUE(now.player == G::cell(level, state) && room.grid.contains(now.player));
      ASSERT_NE(room.role(now.player), Role::solid);
      for (int i = 0; i < level.resources; ++i)
        ASSERT_TRUE(now.pockets[i] >= 0 && now.pockets[i] <= level.cap[i]);
      items += events.items;
      if (state.status == Status::playing) continue;
      G::begin(level, ++endings % G::entrances(level), step, state);
      ASSERT_TRUE(G::snapshot(level, state).used_up.empty());
    }
  }
  EXPECT_GT(items, 10);
  EXPECT_GT(endings, 10);
}

TYPED_TEST(EachGame, EveryPlayerPlaysEpisodesThatReplayAndOnlyRandomIsLost) {
  const std::span<const Room> rooms = std::span(this->rooms_).first(8);
  std::map<std::string, double> returns;
  for (const char* name : {"default", "utility", "planner", "random"}) {
    const PlaytestSettings settings =
        playtest_settings(this->config_, read_player(this->config_, name));
    const auto replays = [&](size_t i, const std::vector<Episode>& episodes) {
      const auto arena = make_arena(settings.player.arena, 1);
      const Episode& episode = episodes.back();
      const Ending ending =
          replay({rooms[i], episode.entrance(), episode.seed(), "", episode.actions()}, *arena,
                 *arena->stage(rooms[i]), {});
      EXPECT_TRUE(ending.cell == episode.route().back() &&
                  (ending.status == Status::finished) == episode.finished())
          << name;
    };
    returns[name] = mean(playtest(rooms, settings, 0, replays), this->config_, "return");
  }
  for (const char* name : {"default", "utility", "planner"})
    EXPECT_GT(returns[name], returns["random"] + 3) << name;
}

TYPED_TEST(EachGame, ObservationsFitTheInterface) {
  const Interface interface = interface_of(TypeParam::name);
  Player player(read_player(this->config_, "random"), 1);
  const Persona keen{"", 1, 1, 1, 1};
  for (const Room& room : this->rooms_) {
    const auto stage = player.arena().stage(room);
    std::array<Outcome, 1> outcome{player.begin(0, *stage, 0, keen, 0)};
    for (int step = 0; step < 100 && !outcome[0].ended(); ++step) {
      roomsmith::Rows rows(2, interface.most_features);
      player.arena().observe(std::array{0}, rows);
      ASSERT_LE(rows[0].size(), interface.most_features);
      for (const Feature feature : rows[0])
        ASSERT_TRUE(feature.input >= 0 && feature.input < interface.inputs &&
                    std::abs(feature.value) < 20);
      player.step(std::array{0}, outcome);
    }
  }
}

}  // namespace
}  // namespace roomsmith::test
