#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

#include "core/tiles/enemy.h"
#include "input/files.h"
#include "platform/files.h"
#include "tests/support/film.h"

namespace roomsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string imp(const std::string& enemy) {
  return R"({"tiles": {"imp": {"glyph": "i", "role": "enemy", "enemy": )" + enemy + "}}}";
}

// The corridor after each move, and then the player's health.
std::vector<std::string> in_corridor(const std::string& enemy, const std::string& corridor,
                                     const std::string& moves, Seed seed = 0) {
  const std::string wall(corridor.size(), '#');
  const std::vector<Rows> pictures =
      film(draw(join({wall, corridor, wall}, "\n"), config_of({imp(enemy)})), moves, seed);
  std::vector<std::string> turns;
  for (const Rows& picture : std::span(pictures).subspan(1))
    turns.push_back(picture[2] + picture[0][2]);
  return turns;
}

// A golden file holds a config, the moves, the room, a blank line, and the film.
TEST(Enemies, PlayAsTheGoldenFilmsShow) {
  const std::vector<std::filesystem::path> paths =
      files_in(project_file("tests/golden"), {".play"});
  ASSERT_EQ(paths.size(), 5);
  for (const std::filesystem::path& path : paths) {
    const std::string text = read_text(path);
    const size_t moves = text.find('\n') + 1;
    const size_t room = text.find('\n', moves) + 1;
    const std::string scene = text.substr(0, text.find("\n\n") + 2);
    const Config config = config_of({text.substr(0, moves - 1)});
    const std::string played = scene + side_by_side(film(draw(scene.substr(room), config),
                                                         text.substr(moves, room - moves - 1)));
    if (std::getenv("ROOMSMITH_REWRITE_GOLDEN") != nullptr) write_file(path, played);
    EXPECT_EQ(read_text(path), played) << path;
  }
}

TEST(Enemies, TheGruntAsATreePlaysTheSameMoves) {
  const Config machine = config_of({"tables.contents.grunt=5", "resources.health.start=40"});
  const Config tree =
      config_of({"resources.health.start=40", R"(tiles.grunt.enemy.tree={"sequence": [
      {"if": {"any": ["sees", "hears"]}},
      {"do": "wait"},
      {"repeat": {"selector": [
        {"cooldown": {"sequence": [{"if": {"all": ["lined_up", {"not": "near"}]}},
                                   {"do": {"action": "lunge", "turns": 2}}]}, "turns": 6},
        {"sequence": [{"if": "remembers"},
                      {"always_succeed": {"selector": [{"do": "strike"}, {"do": "chase"}]}}]}]}}]})"});
  ASSERT_TRUE((*tree.tiles)[tree.tiles->named("grunt").value()].enemy->ai.states.empty());
  int hurt = 0;
  for (const Room& room : generate(machine, 60)) {
    Random random(room.hash());
    std::string moves;
    while (moves.size() < 120) {
      const char move = "nesw."[random.below(5)];
      moves.append(random.between(1, 4), move);
    }
    const std::vector<Rows> expected = film(room, moves);
    ASSERT_EQ(side_by_side(film(draw(join(room.rows(), "\n"), tree), moves)),
              side_by_side(expected));
    hurt += expected.back()[0].substr(2, 2) != "40" ? 1 : 0;
  }
  EXPECT_GT(hurt, 25);
}

TEST(Enemies, ANewOneNeedsConfigAlone) {
  EXPECT_THAT(in_corridor("{}", "#@..i.D", "...e"),
              ElementsAre("#@.i..D6", "#@i...D6", "#@i...D5", "#@....D5"));
  const Config config = config_of({imp("{}"), "room.counts.imp=2"});
  EXPECT_GT(mean(play(generate(config, 20), config), config, "fighter.kills"), 2);
}

TEST(Enemies, HaveTheirOwnSpeed) {
  EXPECT_THAT(in_corridor(R"({"speed": 2})", "#@....iD", ".."),
              ElementsAre("#@..i..D6", "#@i....D6"));
  EXPECT_THAT(in_corridor(R"({"speed": 0.5})", "#@...i.D", ".."),
              ElementsAre("#@...i.D6", "#@..i..D6"));
}

TEST(Enemies, MayBeDeathlessOrHurtOnceAndDie) {
  EXPECT_THAT(in_corridor(R"({"killable": false, "speed": 0})", "#@i.D", "ee"),
              ElementsAre("#@i.D6", "#@i.D6"));
  const std::string trap = R"({"speed": 0, "touch": true, "damage": [2, 4]})";
  std::set<std::string> ends;
  for (Seed seed = 0; seed < 20; ++seed)
    ends.insert(in_corridor(trap, "#@i.D", ".ee", seed).back());
  EXPECT_THAT(ends, ElementsAre("#.@.D2", "#.@.D3", "#.@.D4"));
}

TEST(Enemies, HearThroughWallsOnlyAPlayerWhoMoves) {
  const std::string shy = R"({"senses": {"hearing": 4, "memory": 1}, "tree": {"do": "flee"}})";
  EXPECT_THAT(in_corridor(shy, "D.@#i....#", ".w.."),
              ElementsAre("D.@#i....#6", "D@.#.i...#6", "D@.#..i..#6", "D@.#..i..#6"));
}

TEST(Trees, RepeatInvertAndRunInParallel) {
  EXPECT_THAT(
      in_corridor(
          R"({"tree": {"sequence": [{"repeat": {"do": "chase"}, "times": 2}, {"do": "die"}]}})",
          "#@...iD", "..."),
      ElementsAre("#@..i.D6", "#@.i..D6", "#@....D6"));
  EXPECT_THAT(
      in_corridor(
          R"({"tree": {"parallel": [{"invert": {"if": {"sensor": "distance", "at_most": 2}}},
                                                     {"do": {"action": "chase", "turns": 9}}]}})",
          "#@...iD", "..."),
      ElementsAre("#@..i.D6", "#@.i..D6", "#@.i..D6"));
}

TEST(Trees, GradeAConditionByACurve) {
  const std::string coward = R"({"health": 4, "tree": {"sequence": [
      {"if": {"sensor": "health", "curve": [[0.25, 1], [0.75, 0]]}}, {"do": "flee"}]}})";
  EXPECT_THAT(in_corridor(coward, "#@i..D", "ee"), ElementsAre("#@i..D6", "#@.i.D6"));
}

TEST(EnemyAi, NameTheEnemyAndThePlaceOfAMistake) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"machine": {"start": "idel", "states": {"idle": {"do": "wait"}}}})",
       R"(machine.start: there is no state "idel"; did you mean "idle"?)"},
      {R"({"tree": {"selector": [{"do": "chace"}]}})",
       R"(tree.selector[0].do: "chace" is unknown)"},
      {R"({"tree": {"subtree": "hunt"}})", R"(tree.subtree: there is no "hunt")"},
      {R"({"tree": {"if": "angry"}})", R"(tree.if: "angry" is no sensor)"},
      {R"({"subtrees": {"a": {"invert": {"subtree": "b"}}, "b": {"subtree": "a"}}})",
       R"(subtrees.a.invert.subtree: "b" includes itself)"}};
  for (const auto& [enemy, message] : cases) {
    const std::string layer = imp(enemy);
    EXPECT_THAT(refusal([&] { config_of({layer}); }), HasSubstr("tiles.imp.enemy." + message));
  }
}

}  // namespace
}  // namespace roomsmith::test
