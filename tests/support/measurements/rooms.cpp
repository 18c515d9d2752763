#include "tests/support/measurements/rooms.h"

#include "generator/generators.h"
#include "tests/support/referee.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

Size random_size(int round, int largest, Random& random) {
  if (round < 2) return round == 0 ? Size{7, 7} : Size{largest, largest};
  const int width = random.between(7, round % 4 == 0 ? largest : 30);
  const int height = random.between(7, round % 8 == 0 ? largest : round % 4 == 0 ? 8 : 30);
  return random.one_in(2) ? Size{width, height} : Size{height, width};
}

std::string constraint_objection(const Rows& rows, const Rows& pins) {
  std::map<char, std::vector<Cell>> places;
  for (const Cell cell :
       Size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}.box()) {
    const char pin = pins[cell.y][cell.x];
    if (pin != '?' && pin != rows[cell.y][cell.x]) return "a pinned tile has changed";
    places[rows[cell.y][cell.x]].push_back(cell);
  }
  const auto is_within = [&](char glyph, size_t least, size_t most) {
    return places[glyph].size() >= least && places[glyph].size() <= most;
  };
  if (!is_within('*', 2, 3) || !is_within('c', 3, 6) || !is_within('^', 2, 4) ||
      !is_within('O', 6, 20))
    return "a count is out of its range";
  if (places['D'] != std::vector<Cell>{{8, 0}, {9, 0}, {18, 7}}) return "the doors are elsewhere";
  for (const Cell gem : places['*']) {
    const auto is_near = [&](Cell other) { return other != gem && manhattan(gem, other) < 5; };
    if (std::ranges::any_of(places['*'], is_near)) return "two gems are too near";
  }
  return referee_objection(rows);
}

}  // namespace

std::string only_generator(const std::string& generator) {
  std::vector<std::string> weights;
  for (const std::string_view name : generator_names())
    weights.push_back(fmt::format(R"("{}": {})", name, name == generator ? 1 : 0));
  return "tables.generator={" + join(weights) + "}";
}

std::string first_broken_room(const std::string& generator, int count, int largest_side) {
  constexpr int rooms_a_size = 20;
  Random random(derive(1, generator));
  for (int round = 0; round * rooms_a_size < count; ++round) {
    const Size size = random_size(round, largest_side, random);
    const Config config =
        config_of({only_generator(generator), fmt::format("seed={}", round),
                   fmt::format(R"(room={{"width": {}, "height": {}}})", size.width, size.height)});
    const std::vector<Room> rooms = generate(config, rooms_a_size);
    if (rooms.size() != rooms_a_size)
      return fmt::format("a room of {}x{} is missing", size.width, size.height);
    for (const Room& room : rooms) {
      const std::string objection =
          room.size() == size ? referee_objection(room.rows()) : "its size is wrong";
      if (!objection.empty()) return fmt::format("{}\n{}", objection, join(room.rows(), "\n"));
    }
  }
  return "";
}

std::string first_broken_constraint(const std::string& generator, int count) {
  const Rows pins{"???????????????####", "???????????????####", "???###?????????####",
                  "???#hL?????????####", "???###?????????????", "???????????????????",
                  "??????????OO???????", "??????????OO???????", "???????????????????",
                  "???????????????????", "???????????????????"};
  const Config config =
      config_of({only_generator(generator), "room.template=[\"" + join(pins, "\",\"") + "\"]", R"({
    "tiles": {"gem": {"glyph": "*", "role": "item"}},
    "room": {"doors": [{"side": "north", "offset": 8, "width": 2}, {"side": "east", "offset": 7}],
             "counts": {"gem": [2, 3], "coin": [3, 6], "spikes": [2, 4], "pit": [6, 20]},
             "distances": [{"between": ["gem", "gem"], "least": 5}]}})"});
  const std::vector<Room> rooms = generate(config, count);
  for (const Room& room : rooms) {
    const std::string objection = constraint_objection(room.rows(), pins);
    if (!objection.empty()) return fmt::format("{}\n{}", objection, join(room.rows(), "\n"));
  }
  return std::ssize(rooms) == count ? "" : "a room is missing";
}

}  // namespace roomsmith::test
