// Each tuned path of the games must give what its plain twin gives.
#include <gmock/gmock.h>

#include "agent/platformer/recent_forecasts.h"
#include "sim/platformer/platformer.h"
#include "sim/platformer/routes/forecast.h"
#include "sim/platformer/routes/recent_routes.h"
#include "sim/platformer/routes/route_planner.h"
#include "sim/topdown/combat.h"
#include "sim/topdown/proof/one_trip_reach.h"
#include "sim/topdown/proof/reachability.h"
#include "sim/topdown/regions/region_graph.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

constexpr int64_t ample_budget = 1'000'000'000;

std::vector<Room> rooms_with_gates() {
  std::vector<Room> rooms = generate(config_of({"room.width=31", "room.height=21"}), 25);
  for (const Room& room : generate(config_of({"adventure"}), 25)) rooms.push_back(room);
  return rooms;
}

TEST(RegionGraph, SettlesAsOneStepOfTheGameForEachCellDoes) {
  int gates_crossed = 0;
  for (const Room& room : rooms_with_gates()) {
    const topdown::Level level = topdown::Level(room).essentials(topdown::ResourceLossMode::damage);
    for (const auto pickups : {topdown::PickupPolicy::best, topdown::PickupPolicy::any}) {
      SearchBudget budget(ample_budget);
      topdown::RegionGraph tuned(level, budget, pickups);
      topdown::RegionGraph plain(level, budget, pickups);
      topdown::State state;
      topdown::begin(level, 0, state);
      Random random(room.hash());
      for (int gate = 0; gate < 12 && state.status == PlayStatus::playing; ++gate) {
        topdown::State twin = state;
        tuned.settle(state);
        plain.settle_step_by_step(twin);
        ASSERT_TRUE(state == twin) << room.id();
        ASSERT_TRUE(std::ranges::equal(tuned.region(), plain.region())) << room.id();
        const std::vector<topdown::GateCrossing> crossings = tuned.crossings(state);
        ASSERT_EQ(crossings.size(), plain.crossings(twin).size()) << room.id();
        if (crossings.empty()) break;
        state = random.pick(crossings).state;
        ++gates_crossed;
      }
    }
  }
  EXPECT_GT(gates_crossed, 150);
}

TEST(OneTripReach, FindsOnlyItemsThatTheFullSearchFinds) {
  int found = 0;
  int out_of_reach = 0;
  for (Room room : rooms_with_gates()) {
    // Without some of their keys and bombs, the rooms have items that nobody can take.
    Random random(room.hash());
    for (const Cell cell : room.cells()) {
      const std::string& name = room.kind(cell).name;
      if ((name == "key" || name == "bomb") && !random.one_in(3))
        room.grid[cell] = room.tiles->named("floor").value_or(0);
    }
    const topdown::Level level(room);
    SearchBudget budget(ample_budget);
    const topdown::Reachability full = topdown::find_reachability(level, budget, false);
    const Mask in_one_trip =
        topdown::reach_in_one_trip(level.essentials(topdown::ResourceLossMode::damage));
    for (const Cell cell : room.cells()) {
      if (room.role(cell) != TileRole::item || in_one_trip[cell] == 0) continue;
      EXPECT_EQ(full.reached[cell], 1) << room.id();
      ++found;
    }
    out_of_reach += static_cast<int>(full.out_of_reach.size());
  }
  EXPECT_GT(found, 200);
  EXPECT_GT(out_of_reach, 0);
}

TEST(DozingEnemies, ActAsThoseThatThinkInEveryTurn) {
  int dozing = 0;
  for (const char* preset : {"default", "adventure", "ally", "arena", "floor"}) {
    // An arena's proof fights its enemies, which takes long in a large one.
    const bool is_arena = std::string_view(preset) == "arena";
    const Config config =
        is_arena ? config_of({preset}) : config_of({preset, "room.width=45", "room.height=29"});
    for (const Room& room : generate(config, 3)) {
      const topdown::CombatLevel level(room);
      topdown::CombatState tuned;
      topdown::begin_combat(level, 0, room.hash(), tuned);
      topdown::CombatState plain = tuned;
      Random random(room.hash());
      int move = 0;
      for (int turn = 0; turn < 500 && tuned.status == PlayStatus::playing; ++turn) {
        if (random.one_in(4)) move = random.below(topdown::move_count);
        for (topdown::Enemy& enemy : plain.enemies) enemy.is_dozing = false;
        topdown::take_turn(level, tuned, move);
        topdown::take_turn(level, plain, move);
        ASSERT_EQ(tuned.enemies.size(), plain.enemies.size());
        for (size_t i = 0; i < tuned.enemies.size(); ++i) {
          plain.enemies[i].is_dozing = tuned.enemies[i].is_dozing;
          dozing += tuned.enemies[i].is_dozing ? 1 : 0;
        }
        ASSERT_TRUE(tuned == plain) << preset << " " << room.id() << " " << turn;
      }
    }
  }
  EXPECT_GT(dozing, 1000);
}

// Mostly runs toward the goal, so that the player meets what the level holds.
Action restless_action(const platformer::ActionForecasts& forecasts, Random& random) {
  size_t best = random.below_wide(forecasts.size());
  for (int tries = 0; tries < 2; ++tries) {
    const size_t other = random.below_wide(forecasts.size());
    if (!forecasts[other].is_hurt && forecasts[other].end.at.x > forecasts[best].end.at.x)
      best = other;
  }
  return platformer::basic_actions[best];
}

TEST(PlatformerForecasts, AreThoseOfPlayingEachActionAheadWithNoShortcut) {
  using platformer::PlatformerRules;
  int items = 0;
  for (const char* physics : {"physics.double_jump=false", "physics.double_jump=true"}) {
    for (const Room& room : generate(config_of({"platformer", physics}), 10)) {
      const platformer::PreparedPlatformerRoom prepared(room);
      const platformer::Level& tuned = prepared.level;
      platformer::Level plain(room);
      plain.nearby = {};
      platformer::State state;
      PlatformerRules::begin(tuned, 0, 0, state);
      platformer::ActionForecasts forecasts;
      platformer::foresee_all(tuned, state, std::nullopt, forecasts);
      Random random(room.hash());
      Action action{};
      for (int step = 0; step < 300 && state.status == PlayStatus::playing; ++step) {
        for (size_t i = 0; i < forecasts.size(); ++i) {
          platformer::ActionForecast expected;
          platformer::foresee(plain, state, platformer::basic_actions[i], expected);
          ASSERT_TRUE(forecasts[i] == expected) << room.id() << " " << step << " " << i;
        }
        if (random.one_in(3)) action = restless_action(forecasts, random);
        const StepEvents events = PlatformerRules::step(tuned, state, action);
        if (state.status != PlayStatus::playing) break;
        items += events.items;
        const bool was_uneventful = events.items == 0 && !events.paid && !events.met_requirement &&
                                    events.kills == 0 && events.damage == 0;
        platformer::recall_or_foresee(
            prepared, state, was_uneventful ? std::optional(action) : std::nullopt, forecasts);
      }
    }
  }
  EXPECT_GT(items, 10);
}

TEST(RecentRoutes, AreAsLongAsThoseThatAPlaytestWouldFind) {
  int remembered = 0;
  for (const Room& room : generate(config_of({"platformer"}), 10)) {
    const std::optional<int> steps = platformer::steps_of_recent_route(room, 0);
    if (!steps) continue;
    ++remembered;
    const Room unknown{std::make_shared<const TileSet>(*room.tiles), room.grid};
    ASSERT_FALSE(platformer::steps_of_recent_route(unknown, 0));
    EXPECT_EQ(platformer::PreparedPlatformerRoom(unknown).shortest[0], *steps);
  }
  EXPECT_GT(remembered, 5);
}

TEST(InputSearch, FindsTheSameInputsWhenItSkipsRepeats) {
  using namespace platformer;
  for (const char* physics : {"physics.double_jump=false", "physics.double_jump=true"}) {
    for (const Room& room : generate(config_of({"platformer", physics}), 8)) {
      const Level level(room);
      const JumpGraph graph(level, {JumpReachAssumption::likely});
      const SearchHeuristic heuristic(
          graph, [&](const auto& node) { return level.is_goal(node.cell, no_door); });
      const auto inputs = [&](bool skips_repeats) {
        SearchBudget budget(ample_budget);
        const auto is_far = [](const State& state, const StepEvents&) {
          return state.at.x > 20 * tile && state.is_grounded();
        };
        return search(heuristic, InputRoute::from_start(level, 0).states, is_far,
                      {.most_states = 3000, .skips_repeats = skips_repeats}, budget)
            .value_or(InputSearchResult{})
            .inputs;
      };
      EXPECT_EQ(inputs(true), inputs(false)) << room.id();
    }
  }
}

TEST(JumpGraphDistances, AreTheSameInWhateverOrderTheyAreAskedFor) {
  for (const Room& room : generate(config_of({"platformer"}), 10)) {
    const platformer::Level level(room);
    const platformer::JumpGraph graph(level, {platformer::JumpReachAssumption::likely});
    const auto is_goal = [&](const platformer::JumpGraph::Node& node) {
      return level.is_goal(node.cell, platformer::no_door);
    };
    platformer::JumpGraphDistances whole;
    whole.aim(graph, is_goal);
    const auto nodes = static_cast<int>(graph.nodes().size());
    int farthest = 0;
    for (int node = 0; node < nodes; ++node)
      farthest = std::max(farthest, whole.cost(node) % platformer::out_of_reach);
    Random random(room.hash());
    for (int node = 0; node < nodes; ++node) {
      platformer::JumpGraphDistances fresh;
      fresh.aim(graph, is_goal);
      const int most = random.between(0, farthest);
      ASSERT_EQ(fresh.cost_up_to(node, most), std::min(most, whole.cost(node)));
      ASSERT_EQ(fresh.next(node), whole.next(node));
      ASSERT_EQ(fresh.cost(node), whole.cost(node));
    }
  }
}

}  // namespace
}  // namespace roomsmith::test
