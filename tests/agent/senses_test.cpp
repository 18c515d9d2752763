#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>

#include "agent/topdown/knowledge.h"
#include "core/grid_search.h"
#include "input/agent_reader.h"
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
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, size_t /*bytes*/) noexcept {
  std::free(memory);
}

namespace roomsmith::test {
namespace {

using topdown::Aim;
using topdown::Hint;

constexpr unsigned east = 2;
constexpr unsigned south = 4;

struct Glance {
  explicit Glance(const std::string& text, const std::vector<std::string>& layers = {})
      : scene(draw(text, config_of(layers))) {
    topdown::begin(scene.level, 0, state);
    knowledge.begin(scene, state);
    visited.reset(scene.level.size);
  }
  Hint hint(Aim aim) { return knowledge.bearings(state, visited)[aim]; }

  topdown::Scene scene;
  topdown::State state;
  topdown::Knowledge knowledge;
  CellSet visited;
};

TEST(Sight, CrossesPitsAndStopsAtWalls) {
  Glance glance("#########\n#@O.c#c.#\n#....#..D\n#########");
  EXPECT_TRUE(glance.knowledge.has_seen({4, 1}));
  EXPECT_TRUE(glance.knowledge.has_seen({5, 1}));
  EXPECT_FALSE(glance.knowledge.has_seen({6, 1}));
  EXPECT_EQ(glance.hint(Aim::loot), (Hint{south, 5}));
}

TEST(Hints, DoNotKnowOfWhatIsOutOfSight) {
  Glance glance("########\n#@..#c.#\n#.###..#\n#......D\n########");
  EXPECT_EQ(glance.hint(Aim::loot), Hint{});
  EXPECT_NE(glance.hint(Aim::unseen), Hint{});
}

TEST(Hints, LeadToAGateOnlyWhenItCanBePaid) {
  const std::string room = "########\nD.@.Lc##\n########";
  EXPECT_EQ(Glance(room).hint(Aim::guarded_loot), Hint{});
  EXPECT_EQ(Glance(room, {"resources.keys.start=1"}).hint(Aim::guarded_loot), (Hint{east, 2}));
}

TEST(Hints, OfferTheShortWayOverSpikesBesideTheSafeOne) {
  Glance glance("#######\n#@^...D\n#.OOO.#\n#.....#\n#######");
  EXPECT_EQ(glance.hint(Aim::way_out), (Hint{south, 9}));
  EXPECT_EQ(glance.hint(Aim::shortcut), (Hint{east, 5}));
}

TEST(Lead, GivesWhatAFreshQueueSearchGives) {
  for (Seed seed = 0; seed < 60; ++seed) {
    Random random(seed);
    Mask open({random.between(5, 90), 9});
    CellSet open_set;
    open_set.reset(open.size());
    CellSet targets = open_set;
    topdown::Lead lead;
    lead.reset(open.size());
    Cell here{2, 2};
    for (const Cell cell : open.cells()) {
      open[cell] = cell == here || random.percent(75) ? 1 : 0;
      if (open[cell]) open_set.add(cell);
    }
    std::vector<Cell> goals;
    for (int step = 0; step < 200; ++step) {
      if (step % 50 == 0)
        targets.add(goals.emplace_back(open.size().cell(random.below(open.size().area()))));
      const Grid<int> steps = walking_distances(open, goals);
      Hint expected{0, std::max(0, steps[here])};
      for (unsigned move = 0; move < 4 && steps[here] > 0; ++move) {
        if (steps.at_or(here + compass[move], unreached) == steps[here] - 1)
          expected.moves |= 1U << move;
      }
      if (steps[here] != 0) {
        ASSERT_EQ(lead.follow(targets, open_set, open_set.bit(here)), expected)
            << seed << " " << step;
      }
      const Cell next = here + compass[random.below(4)];
      if (open.at_or(next, 0)) here = next;
    }
  }
}

TEST(Arena, AllocatesNothingInARollout) {
  const Config config = config_of({"room.width=31", "room.height=21"});
  const Agent agent = read_agent("default", config.game);
  const Interface interface = interface_of(config.game);
  const auto arena = make_arena(config.game, 1, 4);
  const auto backend = make_backend(BackendKind::eigen, agent.network, 1);
  const auto stage = arena->stage(generate(config, 1).at(0));
  roomsmith::Rows rows(1, interface.most_features);
  const std::array lanes{0};
  std::array<Outcome, 1> outcome{arena->begin(0, *stage, 0, config.personas[0])};
  Random random;

  const int64_t before = allocations;
  int episodes = 0;
  for (int step = 0; step < 3000; ++step) {
    rows.clear();
    arena->observe(lanes, rows);
    const std::array<Action, 1> actions{
        sample_action(backend->forward(rows), interface.action_heads, random).action};
    arena->step(lanes, actions, outcome);
    if (outcome[0].ended()) arena->begin(0, *stage, ++episodes % 4, config.personas[0]);
  }
  EXPECT_GT(before, 0);
  EXPECT_EQ(allocations, before);
  EXPECT_GT(episodes, 2);
}

}  // namespace
}  // namespace roomsmith::test
