#include "tests/support/claims.h"

#include <gtest/gtest.h>

#include "sim/topdown/prove.h"
#include "sim/topdown/rules.h"
#include "tests/support/brute_force.h"
#include "tests/support/referee.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

std::string only(const std::string& generator) {
  const auto weight = [&](const char* name) { return generator == name ? 1 : 0; };
  return fmt::format(R"(tables.generator={{"scatter": {}, "cave": {}, "wfc": {}}})",
                     weight("scatter"), weight("cave"), weight("wfc"));
}

Size random_size(int round, int largest, Random& random) {
  if (round < 2) return round == 0 ? Size{7, 7} : Size{largest, largest};
  const int width = random.between(7, round % 4 == 0 ? largest : 30);
  const int height = random.between(7, round % 8 == 0 ? largest : round % 4 == 0 ? 8 : 30);
  return random.one_in(2) ? Size{width, height} : Size{height, width};
}

// Mostly a start in one half and a door in the other, with only gates in the wall between them.
Rows random_puzzle(Random& random) {
  const auto pick = [&](std::string_view glyphs) {
    return glyphs[random.below_wide(glyphs.size())];
  };
  Rows rows(6, "########");
  for (const Cell cell : Box{{1, 1}, 6, 4})
    rows[cell.y][cell.x] = pick("................#####OkbLr^^");
  if (!random.one_in(4)) {
    for (int y = 1; y < 5; ++y) rows[y][4] = pick("######LLrr^");
  }
  const std::string_view pair = random.one_in(2) ? "kL" : "br";
  rows[random.between(1, 4)][4] = pair[1];
  for (const char glyph : {pick("hc.*"), pair[1], pair[0]}) {
    const int y = random.between(1, 4);
    rows[y][random.between(1, glyph == '*' ? 6 : 3)] = glyph;
  }
  const bool has_start = random.one_in(2);
  rows[random.between(1, 4)].replace(6, 2, ".D");
  rows[random.between(1, 4)].replace(0, 2, has_start ? "#@" : "D.");
  return rows;
}

// Replays the moves in the game too, and returns whether the brute force found a soft-lock.
bool expect_same_faults(const Rows& rows, const Config& config, int health) {
  SCOPED_TRACE("\n" + join(rows, "\n"));
  const Room room = draw(join(rows, "\n"), config);
  const Proof proof = prove(room, {100'000'000});
  const BruteForce brute(rows, health);
  const topdown::Level level(room);
  std::set<int> unreachable;
  std::map<int, int> stranding_moves;
  for (const Fault& fault : proof.faults) {
    if (fault.code == "item-unreachable") unreachable.insert(room.size().index(fault.cell));
    if (fault.code != "soft-lock") continue;
    const int start = room.size().index(fault.trail.at(0));
    stranding_moves[start] = static_cast<int>(fault.moves.size());
    topdown::State state;
    begin(level, level.entrances[0].spot == start ? 0 : 1, state);
    std::vector<int> moves;
    for (const Side move : fault.moves) {
      EXPECT_FALSE(step(level, state, move).bumped);
      moves.push_back(static_cast<int>(move));
    }
    EXPECT_EQ(state.spot, room.size().index(fault.cell));
    EXPECT_FALSE(brute.can_finish_after(start, moves));
  }
  std::map<int, int> expected_moves;
  bool all_finish = true;
  for (const BruteForce::Start& start : brute.starts()) {
    if (start.moves_to_strand >= 0) expected_moves[start.player.at] = start.moves_to_strand;
    all_finish = all_finish && start.finishes;
  }
  const auto has = [&](const char* code) {
    return std::ranges::count(proof.faults, code, &Fault::code) > 0;
  };
  EXPECT_EQ(stranding_moves, expected_moves);
  EXPECT_EQ(unreachable, brute.unreachable_items());
  EXPECT_EQ(has("door-cut-off"), brute.has_cut_off_door());
  EXPECT_EQ(has("no-way-out"), !all_finish && !brute.has_cut_off_door());
  EXPECT_NE(proof.verdict, Verdict::unproved);
  return !expected_moves.empty();
}

}  // namespace

void expect_unbroken_rooms(const std::string& generator, int count, int largest_side) {
  constexpr int rooms_a_size = 20;
  Random random(derive(1, generator));
  for (int round = 0; round * rooms_a_size < count; ++round) {
    const Size size = random_size(round, largest_side, random);
    const Config config =
        config_of({only(generator), fmt::format("seed={}", round),
                   fmt::format(R"(room={{"width": {}, "height": {}}})", size.width, size.height)});
    const std::vector<Room> rooms = generate(config, rooms_a_size);
    EXPECT_EQ(rooms.size(), rooms_a_size) << size.width << "x" << size.height;
    for (const Room& room : rooms) {
      ASSERT_EQ(room.size(), size);
      ASSERT_EQ(referee_objection(room.rows()), "") << join(room.rows(), "\n");
    }
  }
}

void expect_constraints_hold(const std::string& generator, int count) {
  const Rows pins{"???????????????####", "???????????????####", "???###?????????####",
                  "???#hL?????????####", "???###?????????????", "???????????????????",
                  "??????????OO???????", "??????????OO???????", "???????????????????",
                  "???????????????????", "???????????????????"};
  const Config config =
      config_of({only(generator), "room.template=[\"" + join(pins, "\",\"") + "\"]", R"({
    "tiles": {"gem": {"glyph": "*", "role": "item"}},
    "room": {"doors": [{"side": "north", "offset": 8, "width": 2}, {"side": "east", "offset": 7}],
             "counts": {"gem": [2, 3], "coin": [3, 6], "spikes": [2, 4], "pit": [6, 20]},
             "distances": [{"between": ["gem", "gem"], "least": 5}]}})"});
  const std::vector<Room> rooms = generate(config, count);
  EXPECT_EQ(rooms.size(), count);
  for (const Room& room : rooms) {
    const Rows rows = room.rows();
    SCOPED_TRACE("\n" + join(rows, "\n"));
    std::map<char, std::vector<Cell>> places;
    for (const Cell cell : room.cells()) {
      const char pin = pins[cell.y][cell.x];
      ASSERT_TRUE(pin == '?' || pin == rows[cell.y][cell.x]);
      places[rows[cell.y][cell.x]].push_back(cell);
    }
    const auto is_within = [&](char glyph, size_t least, size_t most) {
      return places[glyph].size() >= least && places[glyph].size() <= most;
    };
    ASSERT_TRUE(is_within('*', 2, 3) && is_within('c', 3, 6) && is_within('^', 2, 4) &&
                is_within('O', 6, 20));
    ASSERT_TRUE(places['D'] == (std::vector<Cell>{{8, 0}, {9, 0}, {18, 7}}));
    for (const Cell gem : places['*']) {
      ASSERT_EQ(
          std::ranges::count_if(places['*'], [&](Cell other) { return manhattan(gem, other) < 5; }),
          1);
    }
    ASSERT_EQ(referee_objection(rows), "");
  }
}

int expect_check_agrees_with_brute_force(int count) {
  constexpr int health = 3;
  const Config config =
      config_of({fmt::format("resources.health.start={}", health),
                 R"(tiles.relic={"glyph": "*", "role": "item", "effects": {"required": true}})"});
  Random random(3);
  int soft_locked = 0;
  for (int i = 0; i < count && !testing::Test::HasFailure(); ++i) {
    soft_locked += expect_same_faults(random_puzzle(random), config, health) ? 1 : 0;
  }
  return soft_locked;
}

void expect_capable_agent(const std::string& agent, int rooms) {
  const Config usual = config_of({"seed=9001", "playtest.agent=" + agent});
  std::vector<std::string> layers{"seed=9002", "playtest.agent=" + agent, "room.width=31",
                                  "room.height=21"};
  const Config embattled = config_of(layers);
  // Finding the way out is what is held to a figure. Among a dozen enemies, those who linger may
  // die.
  layers.emplace_back(R"(tables.contents={"grunt": 0, "archer": 0})");
  const Config large = config_of(layers);
  const std::vector<Playtest> in_battle = play(generate(embattled, rooms / 4), embattled);
  const std::vector<Playtest> in_usual = play(generate(usual, rooms), usual);
  const std::vector<Playtest> in_large = play(generate(large, rooms / 4), large);
  const auto figure = [&](const std::string& variable, bool of_large = false) {
    const double value = mean(of_large ? in_large : in_usual, usual, variable);
    fmt::print("{} {}: {:.3f}\n", of_large ? "31x21 without enemies" : "17x9", variable, value);
    return value;
  };
  for (const Persona& persona : usual.personas) {
    EXPECT_GE(figure(persona.name + ".completion"), 0.97);
    EXPECT_GE(figure(persona.name + ".completion", true), 0.95);
    fmt::print("31x21 with enemies: leaves {:.3f}, dies {:.3f}\n",
               mean(in_battle, usual, persona.name + ".completion"),
               mean(in_battle, usual, persona.name + ".deaths"));
  }
  EXPECT_LE(figure("runner.detour"), 1.15);
  EXPECT_GE(figure("collector.pickup"), 0.85);
  EXPECT_GE(figure("explorer.exploration"), 0.85);
}

}  // namespace roomsmith::test
