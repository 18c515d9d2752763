#include <gmock/gmock.h>

#include "core/limits.h"
#include "platform/file_lock.h"
#include "platform/files.h"
#include "tests/support/interruptions.h"
#include "tests/support/islands.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

const std::string short_run = "run --batches 5 --batch-size 60 --keep 10 ";
const std::string short_training =
    "train --steps 60000 --set train.checkpoint_steps=17000 --set train.hidden=[8] ";

class Jobs : public testing::Test, public Workspace {
 protected:
  std::string refused(const std::string& arguments) const {
    const Finished result = roomsmith(arguments);
    EXPECT_EQ(result.status, 2) << arguments;
    return result.err;
  }
};

TEST_F(Jobs, ARunResumesToTheSameBytes) {
  expect_to_resume_after_kills(short_run + "--target difficulty=0.1..0.6 --out folder", 6);
}

TEST_F(Jobs, ATrainingResumesToTheSameBytes) {
  for (const char* algorithm : {"ppo", "dqn"})
    expect_to_resume_after_kills(short_training + "--out folder/a.json --algo " + algorithm, 3);
}

TEST_F(Jobs, ResumeStartsAfreshOrNamesTheChange) {
  write("mine/a.txt", "##D##\n#...#\n#.c.#\n#...#\n#####\n");
  ASSERT_EQ(roomsmith(short_run + "--existing mine --resume --out r").status, 0);
  const auto before = timeless(*this, "r");
  EXPECT_THAT(refused(short_run + "--existing mine --keep 11 --resume --out r"),
              HasSubstr("run.keep was 10, and is 11"));
  EXPECT_THAT(refused(short_run + "--existing mine --shard 1/2 --resume --out r"),
              HasSubstr("no --shard"));
  shell("cp -r mine moved; sed -i s/c/./ mine/a.txt");
  EXPECT_THAT(refused(short_run + "--existing mine --resume --out r"),
              HasSubstr("pool.existing names files that have changed"));
  EXPECT_TRUE(timeless(*this, "r") == before);
  EXPECT_EQ(roomsmith(short_run + "--existing moved --threads 1 --resume --out r").status, 0);
}

TEST_F(Jobs, ResumeLeavesWhatTheUserHasEdited) {
  ASSERT_EQ(
      shell("roomsmith " + short_run + "--out r && roomsmith " + short_training + "--out a.json")
          .status,
      0);
  const std::string room = "r/rooms/" + files("r/rooms").begin()->first;
  for (const std::string& name : {room, std::string("a.json")}) write(name, read(name) + "\n");
  const std::string edited = read(room) + read("a.json");
  EXPECT_THAT(refused(short_run + "--resume --out r"), HasSubstr("was changed after"));
  EXPECT_THAT(refused(short_training + "--resume --out a.json"), HasSubstr("holds another agent"));
  EXPECT_EQ(read(room) + read("a.json"), edited);
  EXPECT_EQ(roomsmith(short_run + "--resume --force --out r").status, 0);
}

TEST_F(Jobs, ChangedWeightsWinOverInheritedOnes) {
  ASSERT_EQ(roomsmith(short_run + "--out r").status, 0);
  ASSERT_EQ(roomsmith(short_run + "--from r --generator cave --set tables.contents.coin=0 --set "
                                  "tables.contents.heart=9 --out next")
                .status,
            0);
  EXPECT_EQ(
      shell("head -1 next/history.jsonl").lines().at(0)["tables"]["contents"]["heart"].number(), 9);
  EXPECT_EQ(shell("grep -lE '\"(coin|wfc|scatter)\"' next/rooms/*.json").out, "");
  EXPECT_THAT(refused(short_run + "--from r --force --out r"), HasSubstr("would be overwritten"));
}

TEST_F(Jobs, MergePassesOverWhatIsNoIslandAndRefusesAnotherAgent) {
  shell("cp '" + project_file("configs/agents/topdown.json") + "' a.json; mkdir -p isles/2");
  ASSERT_EQ(roomsmith(short_run + "--agent a.json --shard 1/2 --out isles/1").status, 0);
  EXPECT_THAT(roomsmith("merge isles/1 isles/2 --out isles/merged").err, HasSubstr("missing: 2/2"));
  EXPECT_THAT(roomsmith("merge isles --out again").err, HasSubstr("missing: 2/2"));
  shell("cp '" + project_file("tests/formats/1/agent.json") + "' a.json");
  EXPECT_THAT(refused("merge isles --out other"), HasSubstr("not the agent that played"));
  EXPECT_THAT(refused(short_run + "--shard '' --out other"), HasSubstr("is empty"));
}

TEST_F(Jobs, CutOffAndForeignCheckpointsAreRefused) {
  ASSERT_EQ(roomsmith(short_run + "--out r").status, 0);
  shell("cp r/checkpoint.jsonl a.checkpoint.json; truncate -s 5000 r/checkpoint.jsonl");
  EXPECT_THAT(refused(short_run + "--resume --out r"), HasSubstr("cut off"));
  EXPECT_THAT(refused(short_training + "--resume --out a.json"),
              HasSubstr("is a checkpoint of `run`"));
  EXPECT_EQ(roomsmith(short_run + "--force --out r").status, 0);
  shell("sed -i '$d' r/checkpoint.jsonl");
  EXPECT_THAT(refused(short_run + "--resume --out r"), HasSubstr("ends too soon"));
}

TEST_F(Jobs, ARunWhoseFilesPassTheSizeLimitStillOpens) {
  // Names stand in every batch's record, so long ones make a short run large.
  const std::string name(100'000, 'x');
  write("long.json", fmt::format(R"({{"tiles": {{"{0}": {{"glyph": "*", "role": "item"}}}},
                                     "tables": {{"contents": {{"{0}": 1}}}}}})",
                                 name));
  const std::string run = "run --config long.json --batch-size 1 --keep 1 --episodes 4 --size 9x7 ";
  ASSERT_EQ(roomsmith(run + "--batches 680 --shard 1/1 --out r").status, 0);
  for (const char* file : {"r/checkpoint.jsonl", "r/history.jsonl"})
    ASSERT_GT(std::filesystem::file_size(path(file)), limits::max_file_bytes);
  EXPECT_EQ(roomsmith(run + "--batches 2 --from r --out next").status, 0);
  EXPECT_EQ(roomsmith("compare r next").status, 0);
  EXPECT_EQ(roomsmith("check r").out, "1 proved\n");
}

TEST_F(Jobs, ARunThatKeepsNothingReplacesTheLastOneWhole) {
  ASSERT_EQ(roomsmith(short_run + "--out r").status, 0);
  ASSERT_EQ(roomsmith(short_run + "--batches 2 --target count.boss=1..2 --force --out r").status,
            1);
  EXPECT_EQ(shell("find r -name '*.png' -o -path 'r/rooms/*'").out, "");
  EXPECT_EQ(json("r/run.json")["rooms_made"].integer(), 2 * 60);
  EXPECT_EQ(shell("cat r/history.jsonl").lines().size(), 2);
  EXPECT_THAT(refused("compare r r"), HasSubstr("kept no room"));
}

TEST_F(Jobs, ARunThatFailsInItsFirstBatchLeavesTheFolderAsItWas) {
  const std::string failing = short_run + "--set 'engagement.formula=sqrt(-steps)' --force --out r";
  refused(failing);
  ASSERT_EQ(roomsmith(short_run + "--out r").status, 0);
  const auto before = timeless(*this, "r");
  refused(failing);
  EXPECT_TRUE(timeless(*this, "r") == before);
}

TEST_F(Jobs, AgentsWhoseNamesDifferAfterADotKeepTheirFilesApart) {
  for (const std::string name : {"agent.v1", "agent.v2"}) {
    EXPECT_EQ(roomsmith(fmt::format("{}--steps 9000 --out {}", short_training, name)).status, 0);
    EXPECT_NE(read(name + ".curve.jsonl"), "");
  }
}

TEST_F(Jobs, MergeIsToldWhereAMovedAgentLies) {
  shell("cp '" + project_file("configs/agents/topdown.json") + "' a.json");
  ASSERT_EQ(roomsmith(short_run + "--agent a.json --shard 1/1 --out isle").status, 0);
  ASSERT_EQ(roomsmith("merge isle --out before").status, 0);
  shell("mv a.json moved.json");
  EXPECT_THAT(refused("merge isle --out after"), HasSubstr("give it with --agent"));
  EXPECT_THAT(refused("merge isle --agent utility --out after"), HasSubstr("not the agent"));
  ASSERT_EQ(roomsmith("merge isle --agent moved.json --out after").status, 0);
  EXPECT_TRUE(files("after/rooms") == files("before/rooms"));
}

TEST_F(Jobs, ASecondJobOnTheSameFolderIsRefused) {
  const FileLock folder(path("r"), true);
  const FileLock agent(path("a.json"), false);
  EXPECT_THAT(refused(short_run + "--force --out r"), HasSubstr("another roomsmith job"));
  EXPECT_THAT(refused(short_training + "--out a.json"), HasSubstr("another roomsmith job"));
}

// A limit on a file's size fails a write just as a full disk does.
TEST_F(Jobs, AFullDiskExitsThreeAndLosesNothing) {
  write("room.txt", "#####\n#@..D\n#...#\n#...#\n#####\n");
  const std::vector<std::string> commands{short_run + "--out out",
                                          short_training + "--out out/a.json",
                                          "generate --count 3 --format json,png --out out",
                                          "export room.txt --format tmx,ldtk --out out",
                                          "dungeon --rooms 3 --set dungeon.candidates=3 --out out",
                                          "playtest room.txt --report out/page.html"};
  for (const std::string& command : commands) {
    ASSERT_EQ(shell("rm -rf out; roomsmith " + command).status, 0);
    const auto good = timeless(*this, "out");
    int failures = 0;
    for (const int blocks : {1, 8, 100, 250}) {
      const Finished full = shell(fmt::format(
          "(ulimit -f {}; roomsmith {} --force 2>&1 >/dev/null; echo status $?) | tail -2", blocks,
          command));
      if (full.out.ends_with("status 0\n")) continue;
      ++failures;
      EXPECT_THAT(full.out, testing::ContainsRegex("cannot write.*status 3")) << command;
      for (const auto& [name, bytes] : good)
        EXPECT_TRUE(name.find(".curve.") != std::string::npos || name == "checkpoint.jsonl" ||
                    name.ends_with(".checkpoint.json") || read("out/" + name) == bytes)
            << name;
      EXPECT_EQ(shell("find out -name '*.part'").out, "");
      ASSERT_EQ(roomsmith(command + (command.starts_with("run") || command.starts_with("train")
                                         ? " --resume"
                                         : " --force"))
                    .status,
                0);
      EXPECT_TRUE(timeless(*this, "out") == good) << command;
    }
    EXPECT_GT(failures, 0) << command;
  }
  EXPECT_EQ(roomsmith("generate --out - >/dev/full").status, 3);
}

TEST_F(Jobs, AClosedPipeEndsQuietly) {
  EXPECT_EQ(shell("trap '' PIPE; roomsmith generate --count 100000 --out - | head -1").err, "");
}

TEST_F(Jobs, IslandsUnderParallelMergeTheSameInAnyOrder) {
  expect_islands_to_merge(*this, short_run);
  EXPECT_EQ(json("merged/run.json")["rooms_made"].integer(), 4 * 5 * 60);

  ASSERT_EQ(
      roomsmith(short_run + "--from merged --seed 1 --set feedback.mutation.after=0 --out next")
          .status,
      0);
  ASSERT_EQ(roomsmith(short_run + "--seed 1 --out plain").status, 0);
  EXPECT_GT(kept_engagement(*this, "next"), kept_engagement(*this, "plain"));
  EXPECT_THAT(refused(short_run + "--from merged --size 11x11 --out other"),
              HasSubstr("room.width was 17"));
}

TEST_F(Jobs, RefusalsNameTheRightMend) {
  ASSERT_EQ(roomsmith(short_run + "--shard 1/3 --out isles/1").status, 0);
  EXPECT_THAT(refused(short_run + "--shard 1/3 --out isles/1"), HasSubstr("add --resume"));
  EXPECT_THAT(refused(short_run + "--from isles --out next"), HasSubstr("merge islands first"));
  EXPECT_THAT(refused("merge isles --out isles --force"), HasSubstr("or holds them"));
  EXPECT_THAT(roomsmith("merge isles --out merged").err, HasSubstr("missing: 2/3, 3/3"));
  EXPECT_THAT(roomsmith(short_run + "--out merged/run.json/inner").err,
              HasSubstr("merged/run.json/inner: cannot write"));
  ASSERT_EQ(roomsmith(short_training + "--out a.json").status, 0);
  EXPECT_THAT(refused(short_training + "--out a.json --resume --seed 2"),
              HasSubstr("since: seed was 0, and is 2. "));
}

TEST_F(Jobs, MergeNamesMissingIslandsAndRefusesOtherConfigs) {
  ASSERT_EQ(roomsmith(short_run + "--shard 0/3 --out a").status, 0);
  ASSERT_EQ(roomsmith(short_run + "--shard 1/3 --seed 5 --out b").status, 0);
  const Finished partial = roomsmith("merge a --out m");
  EXPECT_EQ(partial.status, 1);
  EXPECT_THAT(partial.err, HasSubstr("missing: 1/3, 2/3"));
  EXPECT_THAT(refused("merge a b --out n"), HasSubstr("seed was 0"));
  EXPECT_THAT(refused(short_run + "--shard 5/4 --out c"), HasSubstr("write I/N"));
}

}  // namespace
}  // namespace roomsmith::test
