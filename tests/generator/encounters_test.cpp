#include <gmock/gmock.h>

#include <climits>
#include <set>

#include "tests/support/measurements/kinds.h"
#include "tests/support/measurements/pieces.h"
#include "tests/support/piece_referee.h"

namespace roomsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Cell> cells_with(const Room& room, std::string_view glyphs) {
  std::vector<Cell> cells;
  for (const Cell cell : room.cells()) {
    if (glyphs.find(room.kind(cell).glyph) != std::string_view::npos) cells.push_back(cell);
  }
  return cells;
}

int distance_to(const Room& room, Cell from, std::string_view glyphs) {
  int nearest = INT_MAX;
  for (const Cell cell : cells_with(room, glyphs))
    nearest = std::min(nearest, manhattan(cell, from));
  return nearest;
}

std::vector<Room> with_mutants(const std::vector<std::string>& layers) {
  std::vector<Room> rooms;
  for (const GenerationResult& made : rooms_and_mutants(config_of(layers), 30))
    rooms.push_back(made.room.value());
  return rooms;
}

std::string one_group(const std::string& enemy, const std::string& post) {
  return fmt::format(
      R"(encounters={{"budget": [1, 2], "groups": {{"it": {{"enemy": "{}", "size": [1, 2], "post": "{}"}}}}}})",
      enemy, post);
}

const std::string mixed_groups = R"(encounters={"budget": [4, 8], "groups": {
    "pack": {"enemy": "grunt", "size": [2, 4]},
    "bows": {"enemy": "archer", "size": [1, 2], "cost": 2, "post": "cover"}}})";

TEST(Encounters, SpendTheBudgetAndLeaveTheDoorsSafe) {
  std::set<size_t> costs;
  for (const Room& room : with_mutants({mixed_groups})) {
    costs.insert(cells_with(room, "e").size() + 2 * cells_with(room, "a").size());
    for (const Cell enemy : cells_with(room, "ea")) EXPECT_GE(distance_to(room, enemy, "D"), 4);
    for (const Cell archer : cells_with(room, "a")) {
      const std::string row = room.rows()[4];
      const bool sees_west_door =
          archer.y == 4 && archer.x <= 7 && std::ssize(row.substr(0, row.find('#'))) > archer.x;
      EXPECT_FALSE(sees_west_door) << join(room.rows(), "\n");
    }
  }
  EXPECT_EQ(*costs.begin(), 4);
  EXPECT_EQ(*costs.rbegin(), 8);
}

TEST(Encounters, AreMirroredWithTheRoomUnlessTurnedOff) {
  const auto lopsided = [](const std::string& setting) {
    const std::vector<Room> rooms = with_mutants(
        {mixed_groups, setting,
         R"(tables.symmetry={"none": 0, "top_bottom": 0, "both": 0, "rotate_180": 0})"});
    return std::ranges::count_if(rooms, [](const Room& room) {
      return std::ranges::any_of(cells_with(room, "ea"), [&](Cell cell) {
        return room.grid[{16 - cell.x, cell.y}] != room.grid[cell];
      });
    });
  };
  EXPECT_EQ(lopsided("{}"), 0);
  EXPECT_GT(lopsided("encounters.mirrored=false"), 30);
}

TEST(Encounters, TakeTheirPosts) {
  for (const auto& [post, beside, within] :
       {std::tuple("cover", "#O", 1), {"pit", "O", 1}, {"prize", "h", 4}}) {
    for (const Room& room : with_mutants({one_group("archer", post), "room.counts.heart=1"})) {
      ASSERT_FALSE(cells_with(room, "a").empty());
      for (const Cell cell : cells_with(room, "a"))
        EXPECT_LE(distance_to(room, cell, beside), within) << post << "\n"
                                                           << join(room.rows(), "\n");
    }
  }
  const Config config = config_of({one_group("grunt", "hidden")});
  EXPECT_GT(mean(play(generate(config, 30), config), config, "hidden_enemies"), 0.9);
}

TEST(Encounters, MistakesSayWhereTheyAre) {
  const auto refusal_of = [](const std::vector<std::string>& layers) {
    return refusal([&] { generate(config_of(layers), 1); });
  };
  EXPECT_THAT(refusal_of({one_group("coin", "open")}), HasSubstr("encounters.groups.it.enemy"));
  EXPECT_THAT(refusal_of({one_group("grunt", "open"), "encounters.groups.it.cost=9"}),
              HasSubstr("encounters.budget: pays for none"));
  EXPECT_THAT(refusal_of({one_group("grunt", "open"), "tables.encounters.ti=1"}),
              HasSubstr("no such group"));
}

TEST(Purpose, LeavesNoSpareKeyAndNoHazardWithoutAChoice) {
  const auto pointless = [](const std::string& setting) {
    const Config config = config_of({setting, "tables.terrain.spikes=8"});
    const std::vector<Room> rooms = generate(config, 150);
    const std::vector<PlaytestResult> results = play(rooms, config);
    std::map<std::string, int> counts;
    for (size_t i = 0; i < rooms.size(); ++i) {
      const MeasureValues& measures = results[i].measures;
      counts["keys"] += cells_with(rooms[i], "k").size() > cells_with(rooms[i], "L").size() ? 1 : 0;
      if (cells_with(rooms[i], "^").empty()) continue;
      ++counts[measures[Measure::shortcut] > 0 || measures[Measure::guarded] > 0 ? "choices"
                                                                                 : "hazards"];
    }
    return counts;
  };
  std::map<std::string, int> before = pointless("{}");
  std::map<std::string, int> after = pointless("room.purposeful=true");
  EXPECT_GT(std::min(before["keys"], before["hazards"]), 15);
  EXPECT_EQ(after["keys"], 0);
  EXPECT_EQ(after["hazards"], 0);
  EXPECT_GT(after["choices"], 5);
}

TEST(Purpose, CountsMayBeByRoleAndDistancesHaveAMost) {
  std::set<size_t> enemies;
  for (const Room& room :
       with_mutants({R"(room={"counts": {"enemy": [3, 4], "heart": 1, "key": [1, 2]},
           "distances": [{"between": ["key", "heart"], "least": 2, "most": 4}]})"})) {
    enemies.insert(cells_with(room, "ea").size());
    for (const Cell key : cells_with(room, "k"))
      EXPECT_THAT(distance_to(room, key, "h"), testing::AnyOf(2, 3, 4));
  }
  EXPECT_THAT(enemies, ElementsAre(3, 4));
}

TEST(Roguelite, EachKindMakesRoomsWithNothingBrokenOrIdle) {
  for (const Config config = config_of({"roguelite"}); const RoomKind& kind : config.kinds) {
    const bool is_puzzle = kind.name == "blocks" || kind.name == "ice";
    for (const GenerationResult& made : rooms_and_mutants(*kind.config, is_puzzle ? 2 : 20)) {
      ASSERT_TRUE(made.room) << kind.name;
      const Room& room = made.room.value();
      EXPECT_EQ(room.kind_name, kind.name);
      EXPECT_EQ(idle_part(room) + piece_objection(room, made.origin.pieces, *kind.config), "")
          << "\n"
          << join(room.rows(), "\n");
    }
  }
}

TEST(Roguelite, TheRefereeSeesWhatIsIdle) {
  const Config config = config_of({"roguelite"});
  EXPECT_THAT(idle_part(draw("#######\n#k.L.c#\nD.....D\n#.....#\n#######", config)),
              HasSubstr("lock at 3,1"));
  EXPECT_THAT(idle_part(draw("#######\n#..$..#\nD.....D\n#.....#\n#######", config)),
              HasSubstr("crate at 3,1"));
}

}  // namespace
}  // namespace roomsmith::test
