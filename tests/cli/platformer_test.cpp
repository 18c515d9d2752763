#include <gmock/gmock.h>

#include "tests/support/scenes.h"
#include "tests/support/terminal.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

class PlatformerCommands : public testing::Test, public Workspace {
 protected:
  PlatformerCommands() {
    write("room.txt", "........\n........\n........\n........\n@.c....G\n####..##\n");
  }

  Finished side_view(std::string arguments) const {
    return roomsmith(arguments.insert(arguments.find(' '), " --config platformer"));
  }

  std::string refused(const std::string& arguments) const {
    const Finished result = side_view(arguments);
    EXPECT_EQ(result.status, 2) << arguments;
    return result.err;
  }
};

TEST_F(PlatformerCommands, ARunIsTheSameOnAnyThreadsAndGoesThroughEveryFormat) {
  for (const char* threads : {"1", "3"}) {
    ASSERT_EQ(
        side_view(fmt::format("run --batches 2 --batch-size 20 --keep 6 --threads {0} --out r{0}",
                              threads))
            .status,
        0);
  }
  EXPECT_TRUE(files("r1/rooms") == files("r3/rooms"));
  EXPECT_EQ(read("r1/history.jsonl"), read("r3/history.jsonl"));
  EXPECT_EQ(side_view("check r1").out, "6 proved\n");
  EXPECT_EQ(
      roomsmith("generate --config r1/tables.json --count 2 --out -").lines().at(1)["game"].text(),
      "platformer");
  EXPECT_THAT(roomsmith("compare r1 r3").out, HasSubstr("No difference"));
  for (const std::string format : {"tmx", "tmj", "ldtk"}) {
    ASSERT_EQ(side_view(fmt::format("export r1 --format {0} --out {0}", format)).status, 0);
    EXPECT_EQ(side_view("export --out - " + format).out, side_view("export r1 --out -").out)
        << format;
  }
}

TEST_F(PlatformerCommands, AFlagWinsOverAConfigThatFollowsIt) {
  EXPECT_EQ(roomsmith("generate --size 20x9 --count 1 --config platformer --out -")
                .lines()
                .at(0)["width"]
                .integer(),
            20);
}

TEST_F(PlatformerCommands, ARoomKeepsThePhysicsThatItWasMadeUnder) {
  shell(
      "roomsmith export room.txt --config platformer --set physics.run_speed=1 --set "
      "physics.double_jump=false --out - >slow.jsonl");
  EXPECT_EQ(side_view("check slow.jsonl").status, 1);
  EXPECT_EQ(side_view("check slow.jsonl --set physics.run_speed=6").status, 0);
}

TEST_F(PlatformerCommands, PlaysInRealTimeAndRecords) {
  Terminal terminal(*this, "play room.txt --config platformer --delay 0 --out one.json");
  ASSERT_TRUE(terminal.shows("turn 0"));
  terminal.type("\x1b[C");
  ASSERT_TRUE(terminal.shows("died after"));
  EXPECT_EQ(terminal.exit_status(), 0);
  EXPECT_THAT(side_view("play --replay one.json").out, HasSubstr("with 1 item"));
  EXPECT_THAT(
      shell("printf 'ddddddw..............' | roomsmith play room.txt --config platformer").out,
      HasSubstr("reached the goal"));
}

TEST_F(PlatformerCommands, BothTrainersLearnWithTwoHeads) {
  write(
      "short.json",
      R"({"extends": "platformer", "resolved": true, "room": {"width": 12, "height": 7}, "train": {"hidden": [16], "curriculum": {"all": {}}}})");
  for (const char* flags :
       {"--steps 1", "--algo ppo --steps 150000", "--algo dqn --steps 150000"}) {
    ASSERT_EQ(
        roomsmith(
            fmt::format(
                "train --config short.json {} --set train.learning_rate=0.01 --out a.json --force",
                flags))
            .status,
        0);
    const Config config = config_of(
        {path("short.json"), "playtest.agent=" + path("a.json"), "playtest.persona=runner"});
    EXPECT_EQ(mean(play(generate(config, 10), config), config, "return") > -5,
              flags != std::string("--steps 1"))
        << flags;
  }
}

TEST_F(PlatformerCommands, BadInputIsNamed) {
  write("bare.txt", "......\n......\n......\n......\n######\n");
  EXPECT_THAT(refused("check bare.txt"), HasSubstr("has no start"));
  EXPECT_THAT(refused("playtest bare.txt --set input.start=first_ground"),
              HasSubstr("has no goal"));
  EXPECT_EQ(side_view("check bare.txt --set input.start=[0,3] --set input.goal=last_ground").status,
            0);
  EXPECT_THAT(refused("generate --out - --set physics.gravity=0"), HasSubstr("physics.gravity"));
  EXPECT_THAT(refused("generate --out - --set physics.gravity=2 --set physics.jump_height=20"),
              HasSubstr("is impossible"));
  EXPECT_THAT(refused("playtest room.txt --agent " + project_file("configs/agents/topdown.json")),
              HasSubstr("the agent plays \"topdown\""));
  EXPECT_THAT(refused("dungeon --out d --set dungeon.loops=1"), HasSubstr("has no such setting"));
  EXPECT_THAT(roomsmith("generate --out - --set game=platformer").err,
              HasSubstr("\"extends\": \"platformer\""));
}

}  // namespace
}  // namespace roomsmith::test
