// Moves that cannot be undone, on ice and over ledges.
#include <gmock/gmock.h>

#include <set>
#include <unordered_map>

#include "agent/topdown/observation.h"
#include "sim/topdown/moves/walking.h"
#include "sim/topdown/proof/prove.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

using topdown::CellIndex;
using topdown::Move;
using topdown::MoveGraph;

// Whoever moves onto a ~ slides on. A > can be entered only by moving east.
const Config& with_ice_and_ledges() {
  static const Config config =
      config_of({R"(tiles={"ice": {"glyph": "~", "role": "floor", "effects": {"slide": true}},
                "ledge": {"glyph": ">", "role": "floor", "effects": {"one_way": "east"}}})"});
  return config;
}

std::vector<std::string> faults_when_sliding(const Room& room) {
  const Proof proof = prove(room, {20'000'000});
  std::vector<std::string> codes;
  if (proof.budget_exhausted) codes.emplace_back("ran out");
  for (const Fault& fault : proof.faults) codes.push_back(fault.code);
  return codes;
}

// Every state that `step` can lead to from the start, and which of them can still finish.
struct AllStates {
  explicit AllStates(const topdown::Level& level) : states(1) {
    topdown::begin(level, 0, states[0]);
    std::unordered_map<topdown::State, size_t, topdown::StateHash> numbers{{states[0], 0}};
    std::vector<std::pair<size_t, size_t>> edges;
    topdown::MoveContext context;
    for (size_t from = 0; from < states.size(); ++from) {
      for (const Move move : topdown::all_moves) {
        if (states[from].status != PlayStatus::playing) break;
        topdown::State state = states[from];
        if (level.has_mechanics) {
          topdown::step_with_mechanics(level, state, toward(move), context);
          if (state.status != PlayStatus::dead)
            entered.insert(context.trail.begin(), context.trail.end());
        } else {
          topdown::step(level, state, move);
          entered.insert(state.spot);
        }
        const auto [entry, is_new] = numbers.try_emplace(state, states.size());
        if (is_new) states.push_back(state);
        edges.emplace_back(from, entry->second);
      }
    }
    for (const topdown::State& state : states)
      can_finish.push_back(state.status == PlayStatus::finished);
    for (bool has_grown = true; std::exchange(has_grown, false);) {
      for (const auto& [from, to] : edges) {
        if (can_finish[to] && !can_finish[from]) can_finish[from] = has_grown = true;
      }
    }
  }

  std::vector<topdown::State> states;
  std::vector<bool> can_finish;
  std::set<CellIndex> entered;
};

Room random_slippery_room(Random& random) {
  Rows rows{"########", "#@.....#", "#......#", "#......#", "#......D", "########"};
  for (const Cell cell : CellRect{{1, 1}, 6, 4}) {
    if (cell != Cell{1, 1} && cell != Cell{6, 4})
      rows[cell.y][cell.x] = "........~~~~~~~###>>kLc"[random.below(23)];
  }
  return draw(join(rows, "\n"), with_ice_and_ledges());
}

TEST(MoveGraph, SaysWhereEachStepLeads) {
  for (const Room& room :
       generate(config_of({"resources.keys.start=9", "resources.bombs.start=9"}), 20)) {
    const topdown::Level level(room);
    EXPECT_TRUE(level.has_reversible_moves);
    topdown::State start;
    topdown::begin(level, 0, start);
    start.entry_door = topdown::no_door;
    for (const Cell cell : room.cells()) {
      for (const Move move : topdown::all_moves) {
        topdown::State state = start;
        state.spot = room.size().index(cell);
        const CellIndex target = level.moves.target(state.spot, move);
        const TileRole ahead = room.role(cell + toward(move));
        EXPECT_EQ(target == topdown::nowhere, ahead == TileRole::solid || ahead == TileRole::pit);
        const bool bumped = topdown::step(level, state, move).bumped;
        EXPECT_EQ(bumped ? topdown::nowhere : state.spot, target);
      }
    }
  }
}

TEST(DirectedMoves, ALedgeIntoAPocketIsASoftLock) {
  const Room room = draw("#######\n#@....D\n#.#####\n#.>..c#\n#######", with_ice_and_ledges());
  const Proof proof = prove(room, {100'000});
  ASSERT_EQ(proof.faults.size(), 1);
  EXPECT_EQ(proof.faults[0].code, "soft-lock");
  EXPECT_THAT(proof.faults[0].moves, testing::ElementsAre("south", "south", "east", "east"));
}

TEST(DirectedMoves, IceCarriesThePlayerPastATurning) {
  const Room room = draw("#######\n#@~~~.D\n###c###\n#######\n#######", with_ice_and_ledges());
  EXPECT_THAT(faults_when_sliding(room), testing::ElementsAre("item-unreachable"));
}

TEST(DirectedMoves, TheProofAgreesWithASearchOverEveryState) {
  Random random(1);
  std::map<std::string, int> seen;
  for (int number = 0; number < 2000; ++number) {
    const Room room = random_slippery_room(random);
    SCOPED_TRACE("\n" + join(room.rows(), "\n"));
    const topdown::Level level(room);
    const AllStates all(level);
    const std::vector<std::string> codes = faults_when_sliding(room);
    const auto count = [&](const char* code) { return std::ranges::count(codes, code); };
    ASSERT_EQ(count("ran out"), 0);
    ASSERT_TRUE(all.can_finish[0] ? count("no-way-out") == 0
                                  : count("no-way-out") + count("door-cut-off") > 0);
    ASSERT_EQ(count("soft-lock") > 0,
              all.can_finish[0] && std::ranges::count(all.can_finish, false) > 0);
    int out_of_reach = 0;
    for (const Cell cell : room.cells()) {
      if (room.role(cell) == TileRole::item && !all.entered.contains(room.size().index(cell)))
        ++out_of_reach;
    }
    ASSERT_EQ(count("item-unreachable"), out_of_reach);
    ++seen[codes.empty() ? "proved" : codes.back()];
  }
  for (const char* outcome : {"proved", "soft-lock", "item-unreachable"})
    EXPECT_GT(seen[outcome], 100) << outcome;
}

TEST(DirectedMoves, RouteHintsLeadOutByTheFewestMoves) {
  Random random(2);
  int walked = 0;
  for (int number = 0; number < 300; ++number) {
    Room room = random_slippery_room(random);
    // Pits hide nothing, so the player knows the whole room.
    for (const Cell cell : room.cells().inset(1)) {
      if (!room.behavior(cell).free()) room.grid[cell] = *room.tiles->named("pit");
    }
    topdown::PreparedTopDownRoom prepared(room);
    if (prepared.shortest[0] == 0) continue;
    SCOPED_TRACE("\n" + join(room.rows(), "\n"));
    topdown::CombatState state;
    topdown::begin_combat(prepared.level, 0, 0, state);
    topdown::ObservationEncoder encoder;
    encoder.begin(prepared, state, {});
    for (int left = prepared.shortest[0]; left > 0; --left) {
      const topdown::RouteHint hint =
          encoder.perceive(state).route_hints[topdown::HintTarget::way_out];
      ASSERT_EQ(hint.distance, left);
      encoder.notice(state, topdown::take_turn(prepared.level, state, std::countr_zero(hint.moves)),
                     {});
    }
    EXPECT_EQ(state.status, PlayStatus::finished);
    ++walked;
  }
  EXPECT_GT(walked, 100);
}

TEST(DirectedMoves, RegionsAndWalksFollowTheirDirection) {
  const Room room = draw("#######\n#..>..#\n#######\n#.~~~.#\n#######", with_ice_and_ledges());
  MoveGraph moves(room);
  const auto spot = [&](int x, int y) { return room.size().index({x, y}); };
  moves.set_target(spot(4, 1), Move::west, topdown::nowhere);
  moves.set_target(spot(1, 3), Move::east, spot(5, 3));
  const Mask open = room.where([&](Cell cell) { return room.behavior(cell).free(); });
  EXPECT_THAT(topdown::two_way_regions(moves, open)[0],
              testing::ElementsAre(Cell{1, 1}, Cell{2, 1}, Cell{3, 1}));
  EXPECT_EQ((topdown::walking_distances(moves, open, {{1, 1}})[{5, 1}]), 4);
  EXPECT_EQ((topdown::walking_distances(moves, open, {{5, 1}})[{1, 1}]), unreached);
  const Grid<int> over_ice = topdown::walking_distances(moves, open, {{1, 3}});
  EXPECT_EQ((over_ice[{5, 3}]), 1);
}

}  // namespace
}  // namespace roomsmith::test
