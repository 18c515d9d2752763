#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>

#include <bit>
#include "agent/topdown/hints/player_knowledge.h"
#include "agent/topdown/prepared_room.h"
#include "core/grid/grid_search.h"
#include "input/agents/agent_reader.h"
#include "sim/topdown/combat.h"
#include "sim/topdown/enemies/threats.h"
#include "tests/support/scenes.h"

namespace {
std::atomic<int64_t> allocations = 0;
}

// Not inlined, or g++ warns that what `new` gave goes to `free`.
[[gnu::noinline]] void* operator new(size_t bytes) {
  ++allocations;
  if (void* memory = std::malloc(bytes)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void* operator new(size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(bytes);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, size_t /*bytes*/) noexcept {
  std::free(memory);
}

namespace roomsmith::test {
namespace {

using topdown::HintTarget;
using topdown::RouteHint;

constexpr unsigned east = 2;
constexpr unsigned south = 4;

constexpr topdown::HintTargetWeights everything{1, 1, 1, 1, 1, 1, 1, 1, 1};

struct Glance {
  explicit Glance(const std::string& text, const std::vector<std::string>& layers = {})
      : field(draw(text, config_of(layers))), plan(field) {
    topdown::begin_combat(field, 0, 0, world);
    knowledge.begin(field, plan, world, everything);
  }
  RouteHint hint(HintTarget aim) { return knowledge.route_hints(world)[aim]; }

  topdown::CombatLevel field;
  topdown::FloorplanBits<CellSet> plan;
  topdown::CombatState world;
  topdown::PlayerKnowledge<topdown::BitFloods<CellSet>> knowledge;
};

Size small_size(Random& random) {
  while (true) {
    const Size size{random.between(3, 40), random.between(3, 40)};
    if (SmallCellSet::holds(size)) return size;
  }
}

TEST(FieldOfView, CrossesPitsAndStopsAtWalls) {
  Glance glance("#########\n#@O.c#c.#\n#....#..D\n#########");
  EXPECT_TRUE(glance.knowledge.has_seen({4, 1}));
  EXPECT_TRUE(glance.knowledge.has_seen({5, 1}));
  EXPECT_FALSE(glance.knowledge.has_seen({6, 1}));
  EXPECT_EQ(glance.hint(HintTarget::loot), (RouteHint{south, 5}));
}

bool is_in_plain_sight(const Mask& solid, Cell from, Cell cell) {
  const auto is_clear = [&](Cell to) {
    return solid.contains(to) && CellRect{from, 1, 1}.inset(-topdown::sight_radius).contains(to) &&
           !any_between(from, to, [&](Cell at) { return solid[at] != 0; });
  };
  const auto lights_it = [&](Cell step) { return is_clear(cell + step) && !solid[cell + step]; };
  return is_clear(cell) ||
         (solid[cell] && CellRect{from, 1, 1}.inset(-topdown::sight_radius).contains(cell) &&
          std::ranges::any_of(compass, lights_it));
}

template <class Set>
void expect_sight_of_lines(Size size, Random& random) {
  Mask solid(size);
  Set solid_set;
  solid_set.reset(size);
  Set seen = solid_set;
  for (const Cell cell : solid.cells()) {
    solid[cell] = random.percent(15) ? 1 : 0;
    if (solid[cell]) solid_set.add(cell);
  }
  topdown::FieldOfView<Set> sight(size, solid_set);
  for (int look = 0; look < 10; ++look) {
    const Cell from = size.cell(random.below(size.area()));
    seen.clear();
    sight.look(from, seen);
    for (const Cell cell : solid.cells()) {
      ASSERT_EQ(seen.has(cell), is_in_plain_sight(solid, from, cell));
      ASSERT_EQ(sight.sees(from, cell), seen.has(cell));
    }
  }
}

TEST(FieldOfView, IsWhatLinesDrawnOneByOneReach) {
  for (Seed seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    expect_sight_of_lines<CellSet>({random.between(3, 70), random.between(3, 30)}, random);
    expect_sight_of_lines<SmallCellSet>(small_size(random), random);
  }
}

TEST(Hints, DoNotKnowOfWhatIsOutOfSight) {
  Glance glance("########\n#@..#c.#\n#.###..#\n#......D\n########");
  EXPECT_EQ(glance.hint(HintTarget::loot), RouteHint{});
  EXPECT_NE(glance.hint(HintTarget::unseen), RouteHint{});
}

TEST(Hints, LeadToAGateOnlyWhenItCanBePaid) {
  const std::string room = "########\nD.@.Lc##\n########";
  EXPECT_EQ(Glance(room).hint(HintTarget::guarded_loot), RouteHint{});
  EXPECT_EQ(Glance(room, {"resources.keys.start=1"}).hint(HintTarget::guarded_loot),
            (RouteHint{east, 2}));
}

TEST(Hints, OfferTheShortWayOverSpikesBesideTheSafeOne) {
  Glance glance("#######\n#@^...D\n#.OOO.#\n#.....#\n#######");
  EXPECT_EQ(glance.hint(HintTarget::way_out), (RouteHint{south, 9}));
  EXPECT_EQ(glance.hint(HintTarget::shortcut), (RouteHint{east, 5}));
}

template <class Set, class Field>
void expect_hints_of_a_queue_search(Field field, Size size, Random& random) {
  Mask open(size);
  Set open_set;
  open_set.reset(size);
  Set targets = open_set;
  Cell here{2, 2};
  for (const Cell cell : open.cells()) {
    open[cell] = cell == here || random.percent(75) ? 1 : 0;
    if (open[cell]) open_set.add(cell);
  }
  std::vector<Cell> goals;
  for (int step = 0; step < 200; ++step) {
    if (step % 50 == 0) targets.add(goals.emplace_back(size.cell(random.below(size.area()))));
    const Grid<int> steps = grid_distances(open, goals);
    RouteHint expected{0, std::max(0, steps[here])};
    for (unsigned move = 0; move < 4 && steps[here] > 0; ++move) {
      if (steps.at_or(here + compass[move], unreached) == steps[here] - 1)
        expected.moves |= 1U << move;
    }
    field.aim(targets, open_set);
    if (steps[here] != 0) {
      ASSERT_EQ(field.follow(open_set.neighbor_bits(here, size)), expected) << step;
    }
    const Cell next = here + compass[random.below(4)];
    if (open.at_or(next, 0)) here = next;
  }
}

TEST(DistanceField, GivesWhatAFreshQueueSearchGives) {
  for (Seed seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int width = random.between(5, 90);
    const Size large{width, random.between(5, 70)};
    topdown::BandedDistanceField banded;
    banded.reset(large, false);
    expect_hints_of_a_queue_search<CellSet>(banded, large, random);
    const Size small = small_size(random);
    topdown::DistanceField field;
    field.reset(small);
    expect_hints_of_a_queue_search<SmallCellSet>(field, small, random);
  }
}

TEST(PlayerKnowledge, IsTheSameByBitsOfEitherSizeAsByTheMoveGraph) {
  for (const Room& room : generate(config_of(), 30)) {
    Glance large(join(room.rows(), "\n"));
    topdown::FloorplanBits<SmallCellSet> plan(large.field);
    topdown::PlayerKnowledge<topdown::BitFloods<SmallCellSet>> small;
    small.begin(large.field, plan, large.world, everything);
    topdown::PlayerKnowledge<topdown::GraphFloods> plain;
    plain.begin(large.field, large.plan, large.world, everything);
    Random random(room.hash());
    for (int turn = 0; turn < 150 && large.world.status == PlayStatus::playing; ++turn) {
      ASSERT_TRUE(small.route_hints(large.world) == large.knowledge.route_hints(large.world))
          << room.id() << " " << turn;
      ASSERT_TRUE(plain.route_hints(large.world) == large.knowledge.route_hints(large.world))
          << room.id() << " " << turn;
      const StepEvents events =
          topdown::take_turn(large.field, large.world, random.below(topdown::move_count));
      small.notice(large.world, events);
      plain.notice(large.world, events);
      large.knowledge.notice(large.world, events);
    }
  }
}

TEST(PlayerKnowledge, IsTheSameByBitsAsByTheMoveGraphInLargeRoomsAndWithEightMoves) {
  const std::vector<std::vector<std::string>> games{{"room.width=70", "room.height=50"},
                                                    {"gameplay.moves=8"},
                                                    {"floor"},
                                                    {"floor", "gameplay.moves=4"}};
  for (const std::vector<std::string>& layers : games) {
    for (const Room& room : generate(config_of(layers), 4)) {
      Glance tuned(join(room.rows(), "\n"), layers);
      topdown::PlayerKnowledge<topdown::GraphFloods> plain;
      plain.begin(tuned.field, tuned.plan, tuned.world, everything);
      Random random(room.hash());
      for (int turn = 0; turn < 400 && tuned.world.status == PlayStatus::playing; ++turn) {
        const topdown::RouteHints hints = plain.route_hints(tuned.world);
        ASSERT_TRUE(hints == tuned.knowledge.route_hints(tuned.world)) << room.id() << " " << turn;
        // Following a hint takes the player through the room, which random moves would not.
        const unsigned onward = hints[HintTarget::unseen].moves;
        const int action = onward == 0 || random.one_in(5) ? random.below(topdown::move_count)
                                                           : std::countr_zero(onward);
        const StepEvents events = topdown::take_turn(tuned.field, tuned.world, action);
        plain.notice(tuned.world, events);
        tuned.knowledge.notice(tuned.world, events);
      }
    }
  }
}

TEST(PreparedTopDownRoom, HasTheShortestWaysOutOfAQueueSearch) {
  for (const Room& room : generate(config_of(), 40)) {
    const topdown::PreparedTopDownRoom scene(room);
    const Mask open = room.where(
        [&](Cell cell) { return room.behavior(cell).free() || room.role(cell) == TileRole::door; });
    for (size_t i = 0; i < scene.shortest.size(); ++i) {
      const topdown::Entrance& entrance = scene.level.entrances[i];
      const Grid<int> steps = grid_distances(open, {room.size().cell(entrance.spot)});
      int shortest = room.size().area();
      for (const Door& door : scene.level.doors) {
        if (door.cells[0] != entrance.marker) shortest = std::min(shortest, steps[door.cells[0]]);
      }
      EXPECT_EQ(scene.shortest[i], shortest) << room.id();
    }
  }
}

TEST(ThreatsByMove, AreTheSameByTheShortCutAsInFull) {
  for (const Room& room : generate(config_of({"adventure"}), 40)) {
    const topdown::CombatLevel field(room);
    topdown::CombatState world;
    topdown::ThreatsByMove threats;
    topdown::begin_combat(field, 0, 0, world);
    Random random(room.hash());
    for (int turn = 0; turn < 200 && world.status == PlayStatus::playing; ++turn) {
      update_threats(field, world, threats);
      for (int move = 0; move < topdown::move_count; ++move) {
        const topdown::MoveThreat plain{.blocked = threats[move].blocked};
        ASSERT_TRUE((threats.notable >> move & 1) != 0 || threats[move] == plain);
      }
      ASSERT_TRUE(threats.by_move == threats_in_full(field, world).by_move)
          << room.id() << " " << turn;
      topdown::take_turn(field, world, random.below(topdown::move_count));
    }
  }
}

TEST(BatchEnvironment, AllocatesNothingInARollout) {
  const Config config = config_of({"room.width=31", "room.height=21", "room.counts.boss=2"});
  const Persona& fighter = *std::ranges::find(config.personas, "fighter", &Persona::name);
  AgentRunner player(read_player(config, "default"), 1);
  const auto prepared = player.environment().prepared(generate(config, 1).at(0));
  std::array<StepRecord, 1> outcome{player.begin(0, *prepared, 0, fighter, 0)};

  const int64_t before = allocations;
  int episodes = 0;
  int kills = 0;
  for (int step = 0; step < 3000; ++step) {
    player.step(std::array{0}, outcome);
    kills += outcome[0].events.kills;
    if (!outcome[0].ended()) continue;
    ++episodes;
    player.begin(0, *prepared, episodes % 4, fighter, episodes);
  }
  EXPECT_GT(before, 0);
  EXPECT_EQ(allocations, before);
  EXPECT_GT(episodes, 2);
  EXPECT_GT(kills, 2);
}

TEST(Rollout, OfThePlatformerAllocatesNothing) {
  const Config config = config_of({"platformer"});
  AgentRunner player(read_player(config, "default"), 1);
  const Persona keen{"", 1, 1, 1, 0};
  const auto prepared = player.environment().prepared(generate(config, 1).at(0));
  std::array<StepRecord, 1> outcome{player.begin(0, *prepared, 0, keen, 0)};
  const int64_t before = allocations;
  int items = 0;
  for (int step = 0; step < 3000; ++step) {
    player.step(std::array{0}, outcome);
    items += outcome[0].events.items;
    if (outcome[0].ended()) player.begin(0, *prepared, 0, keen, step);
  }
  EXPECT_EQ(allocations, before);
  EXPECT_GT(items, 10);
}

}  // namespace
}  // namespace roomsmith::test
