#include "tests/support/claims.h"

#include <gtest/gtest.h>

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
