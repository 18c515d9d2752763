#include <gmock/gmock.h>

#include "tests/support/terminal.h"

namespace roomsmith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string with_shots_and_diagonals =
    " --config mechanics --set gameplay.moves=8 --set gameplay.shot_range=3";

class PlayMechanics : public testing::Test, public Workspace {
 protected:
  PlayMechanics() { write("crate.txt", "#######\n#@$._.#\n#.....#\n#....GD\n#######\n"); }

  // Plays a room of five rows, of which only the middle one is open. Returns the last frame.
  std::string after_keys(const std::string& row, const std::string& keys,
                         const std::string& flags = " --config mechanics") const {
    const std::string wall = std::string(row.size(), '#') + "\n";
    write("row.txt", wall + wall + row + "\n" + wall + wall);
    const Finished played =
        shell(fmt::format("printf '{}' | roomsmith play row.txt", keys) + flags);
    EXPECT_EQ(played.status, 0) << played.err;
    return played.out.substr(played.out.rfind("\nturn ") + 1 - 5 * wall.size());
  }
};

TEST_F(PlayMechanics, UndoAndRestartTakeTurnsBackAndOutOfTheRecording) {
  Terminal terminal(*this, "play crate.txt --config mechanics --delay 0 --out one.json");
  ASSERT_TRUE(terminal.shows("u undoes, r restarts"));
  terminal.type("usd");
  ASSERT_TRUE(terminal.shows("turn 2"));
  terminal.type("r");
  ASSERT_TRUE(terminal.shows("turn 0"));
  terminal.type("dd");
  ASSERT_TRUE(terminal.shows("plates ON"));
  terminal.type("d");
  ASSERT_TRUE(terminal.shows("plates off"));
  terminal.type("u");
  ASSERT_TRUE(terminal.shows("plates ON"));
  terminal.type("ssddd");
  ASSERT_TRUE(terminal.shows("crate.txt: left by a door after 7 turns"));
  EXPECT_EQ(terminal.exit_status(), 0);
  EXPECT_EQ(json("one.json")["actions"].text(), "eesseee");
  EXPECT_THAT(roomsmith("play --replay one.json").out, HasSubstr("left by a door after 7"));
}

TEST_F(PlayMechanics, ADeathCanBeUndone) {
  write("spikes.txt", "#######\n#@^...D\n#.....#\n#.....#\n#######\n");
  Terminal terminal(*this, "play spikes.txt --set resources.health.start=1 --delay 0");
  terminal.type("d");
  ASSERT_TRUE(terminal.shows("died after 1 turn"));
  terminal.type("dusddwddd");
  EXPECT_TRUE(terminal.shows("left by a door after 7 turns, with 0 items, 0 kills and 0 damage"));
}

TEST_F(PlayMechanics, TheScreenFollowsEachMechanic) {
  EXPECT_THAT(after_keys("#@$._.GD", "d"), HasSubstr("#.@$_.GD"));
  EXPECT_THAT(after_keys("#@$._.GD", "dd"),
              AllOf(HasSubstr("#..@*.'D"), HasSubstr("drawn as ': gate (G)")));
  EXPECT_THAT(after_keys("#@*...GD", "da"), HasSubstr("#@_$..GD"));
  EXPECT_THAT(after_keys("#@$O...D", "d"), HasSubstr("#.@....D"));
  EXPECT_THAT(after_keys("#@x.X=YD", "dd"), HasSubstr("#.x@'=YD"));
  EXPECT_THAT(after_keys("#@~~>..D", "d"), HasSubstr("#.~~>@.D"));
  EXPECT_THAT(after_keys("#@%%%..D", "dd"), HasSubstr("#.O@%..D"));
  EXPECT_THAT(after_keys("#@%%%..D", "ddu"), HasSubstr("#.@%%..D"));
  EXPECT_THAT(after_keys("#@.....D", "l", with_shots_and_diagonals), HasSubstr("#@---..D"));
  EXPECT_THAT(after_keys("#@.t...D", "ll ", with_shots_and_diagonals), HasSubstr("#@.O...D"));
}

TEST_F(PlayMechanics, KeysForShotsAndDiagonalsWorkOnlyInAGameThatHasThem) {
  EXPECT_THAT(after_keys("#@.....D", "l3"), AllOf(HasSubstr("turn 0"), Not(HasSubstr("shoot"))));
  EXPECT_THAT(after_keys("#@.....D", "l3", with_shots_and_diagonals),
              AllOf(HasSubstr("turn 2"), HasSubstr("IJKL shoot")));
}

TEST_F(PlayMechanics, HintsSayWhatSetsEachSignal) {
  EXPECT_THAT(after_keys("#@$_*.GD", ""),
              HasSubstr("to open the gate (G), put a block on each plate (_): 1 of 2 still empty"));
  EXPECT_THAT(after_keys("#@.x.X=D", ""),
              HasSubstr("red_gate (X), step onto the red_switch (x), 2 east from you"));
  EXPECT_THAT(after_keys("#@.x.X=D", "dd"),
              AllOf(HasSubstr("signals: red ON"), Not(HasSubstr("to open the red_gate")),
                    HasSubstr("red_bars (=), step off the red_switch (x) and onto it again")));
  EXPECT_THAT(after_keys("#@....YD", ""), HasSubstr("nothing here can change it"));
  EXPECT_THAT(
      after_keys("#@...t.D", "", " --config mechanics --set tiles.door.effects.open_when=cleared"),
      HasSubstr("to open the door (D), defeat every enemy: 1 left"));
  const std::string by_plates = " --config mechanics --set gameplay.finish=plates";
  EXPECT_THAT(after_keys("#@$_...#", "", by_plates),
              HasSubstr("to finish the room, put a block on the plate (_)"));
  EXPECT_THAT(after_keys("#@$_...#", "d", by_plates), HasSubstr("finished the room after 1 turn"));
}

TEST_F(PlayMechanics, APlotSaysItsPriceAndBecomesAHouse) {
  write("plots.json", R"({"tiles": {
    "plot": {"glyph": "p", "role": "floor", "effects": {"open": {"coins": 1}, "becomes": "house"}},
    "house": {"glyph": "M", "role": "solid", "sprite": "house"}}})");
  EXPECT_THAT(after_keys("#@cp...D", "", " --config plots.json"),
              HasSubstr("plot (p) takes coins 1 and becomes house (M)"));
  EXPECT_THAT(after_keys("#@cp...D", "ddd", " --config plots.json"),
              AllOf(HasSubstr("#..M@..D"), Not(HasSubstr("to build"))));
}

TEST_F(PlayMechanics, ManyHintsLeaveRoomForTheRoom) {
  std::string flags = " --config mechanics";
  for (int gate = 0; gate < 10; ++gate) {
    flags += fmt::format(
        R"( --set 'tiles.gate_{0}={{"glyph":"{0}","role":"gate","effects":{{"open_when":"red"}}}}')",
        gate);
  }
  write("gates.txt", "############\n#@.......x.D\n#0123456789#\n#..........#\n############\n");
  Terminal terminal(*this, "play gates.txt" + flags);
  EXPECT_TRUE(terminal.shows("a taller terminal would show 2 more hints"));
}

TEST_F(PlayMechanics, EverySolutionFromCheckPlaysToItsEnd) {
  ASSERT_EQ(roomsmith("generate --config shooter --count 6 --out rooms").status, 0);
  int solutions = 0;
  for (const auto& [rooms, config] : {std::pair{"rooms", "shooter"}, {"crate.txt", "mechanics"}}) {
    for (const JsonNode& proof :
         roomsmith(fmt::format("check {} --config {} --json", rooms, config)).lines()) {
      for (const JsonNode& solution : proof["solutions"].elements()) {
        ++solutions;
        EXPECT_THAT(
            roomsmith(fmt::format("play {} --config {} --moves {}", proof["room"].text(), config,
                                  solution.text()))
                .out,
            HasSubstr(fmt::format("left by a door after {} turns", solution.text().size())));
      }
    }
  }
  EXPECT_GE(solutions, 7);
}

TEST_F(PlayMechanics, ARecordingOfShotsDiagonalsAndARestartReplays) {
  const Finished played =
      roomsmith("play crate.txt --moves eeeSree33e --out one.json" + with_shots_and_diagonals);
  ASSERT_EQ(played.status, 0) << played.err;
  EXPECT_EQ(json("one.json")["actions"].text(), "eeeSree33e");
  const Finished replayed = roomsmith("play --replay one.json");
  EXPECT_THAT(replayed.out, AllOf(HasSubstr("#@$._.#\n#.....#\n#....GD\n#######\nturn 5"),
                                  HasSubstr("left by a door")))
      << replayed.err;
}

TEST_F(PlayMechanics, RefusesMovesThatItCannotPlay) {
  write("other.txt", read("crate.txt"));
  for (const auto& [arguments, message] : std::map<std::string, std::string>{
           {"crate.txt --moves eex", "--moves: action 3 is none of"},
           {"crate.txt other.txt --moves e", "--moves: are for one room, and there are 2"},
           {"crate.txt --replay --moves e", "--moves: PATH must be a room"}}) {
    const Finished refused = roomsmith("play --config mechanics " + arguments);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace roomsmith::test
