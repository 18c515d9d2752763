#include <gmock/gmock.h>

#include <csignal>

#include "tests/support/scenes.h"
#include "tests/support/terminal.h"

namespace roomsmith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string screen_given_back = "\x1b[?25h\x1b[?1049l";

class Play : public testing::Test, public Workspace {
 protected:
  Play() { write("room.txt", "#######\n#@c^..D\n#.....#\n#.....#\n#######\n"); }
};

TEST_F(Play, TakesArrowsAndLettersAndSavesARecordingThatReplays) {
  Terminal terminal(*this, "play room.txt --delay 0 --out one.json");
  ASSERT_TRUE(terminal.shows("turn 0"));
  EXPECT_FALSE(terminal.is_cooked());
  EXPECT_THAT(terminal.output(), HasSubstr("\x1b[38;2;"));
  terminal.type("\x1b[Cd");
  ASSERT_TRUE(terminal.shows("coins 1  health 5/6"));
  terminal.type("S x\x1b[ADdd");
  ASSERT_TRUE(terminal.shows(screen_given_back));
  ASSERT_TRUE(terminal.shows("left by a door after 8 turns, with 1 item, 0 kills and 2 damage"));
  EXPECT_EQ(terminal.exit_status(), 0);
  EXPECT_TRUE(terminal.is_cooked());

  EXPECT_EQ(json("one.json")["actions"].text(), "ees.neee");
  EXPECT_THAT(roomsmith("play --replay one.json").out,
              AllOf(HasSubstr("#..@..D"), HasSubstr("left by a door after 8")));
}

TEST_F(Play, RestoresTheTerminalOnAnyExit) {
  for (const int number : {0, SIGINT, SIGTERM, SIGHUP}) {
    Terminal terminal(*this, "play room.txt");
    ASSERT_TRUE(terminal.shows("turn 0"));
    number == 0 ? terminal.type("\x03") : terminal.send_signal(number);
    EXPECT_TRUE(terminal.shows(screen_given_back));
    EXPECT_EQ(terminal.exit_status(), number == 0 ? 0 : 128 + number);
    EXPECT_TRUE(terminal.is_cooked());
  }
}

TEST_F(Play, ShowsAnyAgentAndWhyTheUtilityAgentChose) {
  for (const std::string agent : {"default", "planner"}) {
    EXPECT_THAT(roomsmith("play room.txt --agent " + agent).out,
                HasSubstr("room.txt: left by a door"));
  }
  EXPECT_THAT(roomsmith("play room.txt --agent utility --persona collector --explain").out,
              HasSubstr("quits\ntake    1.00 = motive 1.00 x product of distance 1"));
}

TEST_F(Play, SaysWhatOpensEachShutDoor) {
  const auto last_frame = [&](const std::string& room, const std::string& keys,
                              const std::string& config) {
    write("shut.txt", room);
    const std::string out =
        shell(fmt::format("printf '{}' | roomsmith play shut.txt --config {}", keys, config)).out;
    return out.substr(out.rfind("turn "));
  };
  const std::string switches = "#######\n#@/../D\n#..L..#\n#.....#\n#######\n";
  EXPECT_THAT(
      last_frame(switches, "", "adventure"),
      AllOf(HasSubstr("to open the doors, visit each switch (/): 2 left, the nearest 1 east"),
            HasSubstr("lock (L) takes keys 1")));
  EXPECT_THAT(last_frame(switches, "ds", "adventure"),
              HasSubstr("visit the switch (/), 3 east and 1 north from you"));
  EXPECT_THAT(last_frame(switches, "dddd", "adventure"), testing::Not(HasSubstr("visit")));

  const std::string dead_end = "######\nD../.#\n#....#\n#....#\n######\n";
  EXPECT_THAT(last_frame(dead_end, "", "adventure"),
              AllOf(HasSubstr("visit the far end of the room, 3 east and 2 south from you"),
                    HasSubstr("visit the switch")));
  EXPECT_THAT(last_frame(dead_end, "ssddda", "adventure"),
              AllOf(testing::Not(HasSubstr("far end")), HasSubstr("visit the switch")));
  EXPECT_THAT(last_frame("#####\nD...D\n#...#\n#...#\n#####\n", "", "default"),
              testing::ContainsRegex("you came in by the (west|east) door, which stays shut"));

  EXPECT_THAT(last_frame("........\n........\n...c....\n@k...L.G\n########\n", "",
                         "platformer --set tiles.coin.effects.required=true"),
              AllOf(HasSubstr("to open the goal, visit the coin (c), 3 right and 1 up from you"),
                    HasSubstr("door (L) takes keys 1")));
}

TEST_F(Play, RefusesARecordingThatDoesNotFitByName) {
  ASSERT_EQ(shell("echo ddddd | roomsmith play room.txt --out one.json").status, 0);
  shell("sed 's/eeeee/eseee/' one.json > moves.json; sed 's/#@c/#@./' one.json > rows.json");
  for (const auto& [arguments, message] : std::map<std::string, std::string>{
           {"moves.json", "moves.json: actions: they do not lead to the recorded ending"},
           {"rows.json", "rows.json: room.rows: they are not those of the room"},
           {"one.json --set tiles.spikes.effects.hurt.health=2",
            "one.json: room: it was recorded under other rules: the config changes "
            "tiles.spikes"}}) {
    const Finished refused = roomsmith("play --replay " + arguments);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr(message));
  }
}

TEST_F(Play, AReplayDropsNoInputASecondTime) {
  ASSERT_EQ(roomsmith("generate --count 4 --out rooms").status, 0);
  const std::string lossy = " --set playtest.dropped_inputs=0.3 --delay 0";
  ASSERT_EQ(roomsmith("play rooms --agent default --skill 0.5 --out played" + lossy).status, 0);
  const Finished replayed = roomsmith("play --replay played" + lossy);
  EXPECT_EQ(replayed.status, 0) << replayed.err;
  EXPECT_EQ(replayed.out, roomsmith("play --replay played --delay 0").out);
}

TEST_F(Play, RecordingsGiveAPersonaAndAClone) {
  ASSERT_EQ(shell("roomsmith generate --count 20 --out rooms && roomsmith play rooms --agent "
                  "default --persona collector --out played && "
                  "roomsmith play played --fit --out me.json && roomsmith train --algo clone "
                  "--recordings played --out me-agent.json")
                .status,
            0);
  EXPECT_GT(json("me.json")["personas"]["fitted"]["pickup"].number(), 0.6);
  const Config cloned = config_of({path("me.json"), "playtest.agent=" + path("me-agent.json")});
  const std::vector<PlaytestResult> results = play(generate(config_of({"seed=1"}), 40), cloned);
  EXPECT_GT(mean(results, cloned, "completion"), 0.85);
  EXPECT_GT(mean(results, cloned, "pickup"), 0.6);
}

}  // namespace
}  // namespace roomsmith::test
