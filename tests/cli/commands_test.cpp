#include <gmock/gmock.h>

#include "tests/support/bad_inputs.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string small_run = "run --batches 3 --batch-size 40 --keep 6 ";
const std::string soft_locked = "#######\n#cL.L.D\n###k###\n###@###\n#######\n";

class Cli : public testing::Test, public Workspace {};

TEST_F(Cli, EveryCommandHasHelpWithAnExample) {
  for (const std::string command : {"run", "generate", "check", "playtest", "train", "export",
                                    "play", "taste", "compare", "dungeon", "merge", "config"}) {
    const Finished help = roomsmith(command + " --help");
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("Example:\n  roomsmith " + command));
  }
}

TEST_F(Cli, MergeDoesNotOfferTheFlagsThatItRefuses) {
  const std::string completed = shell("roomsmith --bash-completion | grep merge:").out;
  for (const std::string& offered : {roomsmith("merge --help").out, completed}) {
    EXPECT_THAT(offered, HasSubstr("--threads"));
    for (const char* flag : {"--seed", "--config", "--set"})
      EXPECT_THAT(offered, testing::Not(HasSubstr(flag)));
  }
  EXPECT_THAT(roomsmith("merge islands --seed 4 --out m").err, HasSubstr("islands' own config"));
}

TEST_F(Cli, ARunWritesItsFolderTheSameOnAnyThreadCount) {
  ASSERT_EQ(roomsmith(small_run + "--threads 1 --out one").status, 0);
  auto one = files("one");
  EXPECT_EQ(one.size(), 2 * 6 + 6);
  EXPECT_EQ(json("one/run.json")["files"].elements().size(), one.size() - 1);
  one.erase("run.json");
  for (const char* threads : {"2", "5"}) {
    ASSERT_EQ(roomsmith(fmt::format("{0} --threads {1} --out t{1}", small_run, threads)).status, 0);
    auto other = files(fmt::format("t{}", threads));
    other.erase("run.json");
    EXPECT_TRUE(other == one) << threads;
  }
  const JsonNode room =
      json("one/rooms/" + json("one/run.json")["kept"].elements()[0]["id"].text() + ".json");
  EXPECT_TRUE(room["origin"]["seed"].is_text());
  EXPECT_EQ(room["doors"].elements().size(), 4);
  EXPECT_GT(room["playtest"]["personas"]["collector"]["pickup"].number(), 0.5);
  EXPECT_EQ(shell("cat one/history.jsonl").lines().size(), 3);
  EXPECT_EQ(roomsmith("check one").out, "6 proved\n");
}

TEST_F(Cli, LearnedTablesAreAConfigThatStandsAlone) {
  write(
      "game.json",
      R"({"tiles": {"gem": {"glyph": "*", "role": "item"}}, "tables": {"contents": {"gem": 1}}})");
  ASSERT_EQ(
      roomsmith(small_run + "--config game.json --set tables.terrain.pit=null --out r").status, 0);
  const JsonNode config = JsonNode::parse(roomsmith("config --config r/tables.json").out, "stdout");
  EXPECT_EQ(config["tables"].dump(), json("r/tables.json")["tables"].dump());
  EXPECT_TRUE(config["tables"]["contents"]["gem"].present());
  EXPECT_FALSE(config["tables"]["terrain"]["pit"].present());
}

TEST_F(Cli, ARunNamesTheRulesThatDidNothing) {
  write("rules.json", R"({"feedback": {"limits": {"tables.contents.coin": [1, 2]}, "rules": [
      {"when": "pickup > 2", "set": "tables.contents.key", "to": 1}, {"set": "tables.contents.coin", "to": 50}]}})");
  EXPECT_THAT(roomsmith(small_run + "--config rules.json --out r").out,
              AllOf(HasSubstr("Weights that moved"), HasSubstr("key) never fired"),
                    HasSubstr("coin) was always cut off")));
}

TEST_F(Cli, AnExistingFolderIsLeftAloneAndForceTouchesOnlyWhatWeWrote) {
  ASSERT_EQ(roomsmith("generate --count 3 --out g").status, 0);
  const std::string edited = "g/" + files("g").begin()->first;
  write(edited, "changed by hand");
  write("g/notes.md", "mine");
  const auto before = files("g");
  EXPECT_EQ(roomsmith("generate --count 2 --seed 1 --out g").status, 2);
  EXPECT_TRUE(files("g") == before);
  EXPECT_EQ(roomsmith("generate --count 2 --seed 1 --out g --force").status, 0);
  EXPECT_EQ(files("g").size(), 2 + 1 + 2);
  EXPECT_EQ(read(edited), "changed by hand");

  write("theirs/sheet.png", "mine");
  EXPECT_EQ(roomsmith("generate --out theirs --force").status, 2);
  EXPECT_EQ(roomsmith("train --steps 1 --out theirs/sheet.png --force").status, 2);
  EXPECT_EQ(read("theirs/sheet.png"), "mine");
}

TEST_F(Cli, RoomsStreamFromGenerateIntoCheckAndPlaytest) {
  EXPECT_EQ(shell("roomsmith generate --count 40 --size 12x8 --out - | roomsmith check -").out,
            "40 proved\n");
  const std::vector<JsonNode> lines =
      shell(
          "roomsmith generate --count 3 --out - > r.jsonl; roomsmith "
          "playtest r.jsonl --persona runner --json")
          .lines();
  ASSERT_EQ(lines.size(), 3);
  EXPECT_EQ(lines[2]["room"].text(), "r.jsonl:3");
  EXPECT_EQ(lines[2]["personas"].members().size(), 1);
}

TEST_F(Cli, ExportGoesThroughTextAndBackAndKeepsItsInput) {
  ASSERT_EQ(
      shell("roomsmith generate --count 4 --out a && roomsmith export a --format txt --out b && "
            "roomsmith export b --format json,png --overlay routes --out c")
          .status,
      0);
  for (const auto& [name, bytes] : files("a")) EXPECT_TRUE(name == "sheet.png" || has("c/" + name));
  ASSERT_EQ(roomsmith("export a --format png --overlay heat --out a --force").status, 0);
  EXPECT_EQ(files("a").size(), 4 + 4 + 1);
}

TEST_F(Cli, ExportSaysWhenAFlagIsForAnotherFormat) {
  ASSERT_EQ(roomsmith("generate --count 1 --out a").status, 0);
  EXPECT_THAT(roomsmith("export a --overlay routes --out b").err, HasSubstr("add --format png"));
  EXPECT_EQ(roomsmith("export a --format png --into a.ldtk --out c").status, 2);
  EXPECT_FALSE(has("c"));
}

TEST_F(Cli, CheckGivesAVerdictForEveryFileAndMarksFaults) {
  write("rooms/a.txt", soft_locked);
  write("rooms/b.txt", "#D#\n#?");
  write("rooms/c.txt", "##D##\n#...#\n#...#\n#...#\n##D##");
  const Finished checked = roomsmith("check rooms --json --out marks");
  EXPECT_EQ(checked.status, 2);
  const std::vector<JsonNode> lines = checked.lines();
  ASSERT_EQ(lines.size(), 3);
  EXPECT_EQ(lines[0]["faults"].elements().back()["moves"].dump(), R"(["north","north","west"])");
  EXPECT_EQ(lines[1]["verdict"].text(), "unreadable");
  EXPECT_EQ(lines[2]["verdict"].text(), "proved");
  EXPECT_EQ(files("marks").size(), 1);
  EXPECT_EQ(roomsmith("check rooms/a.txt").status, 1);
}

TEST_F(Cli, CheckWaivesCodesForAllRoomsOrForOne) {
  write("a.txt", soft_locked);
  write("ba.txt", soft_locked);
  write("allow.json",
        R"({"check": {"allow": ["door-cut-off", {"room": "a.txt", "codes": ["soft-lock"]}]}})");
  EXPECT_EQ(roomsmith("check a.txt --config allow.json").status, 0);
  EXPECT_EQ(roomsmith("check ba.txt --config allow.json").status, 1);
}

TEST_F(Cli, ARequestThatIsTooRareNamesWhatRejectedMost) {
  const Finished made = roomsmith(
      "generate --count 500 --set generate.attempts=3 --set room.counts.coin=16 "
      R"(--set 'room.distances=[{"between": ["coin", "coin"], "least": 4}]' --out -)");
  EXPECT_EQ(made.status, 1);
  EXPECT_THAT(made.err, HasSubstr("room.counts.coin rejected the most"));
}

TEST(Limits, BadInputIsRefusedByCauseInAGibibyte) { expect_bad_inputs_to_be_refused(); }

TEST_F(Cli, BadInputExitsTwoAndAFailingMachineThree) {
  write("room.txt", soft_locked);
  ASSERT_EQ(roomsmith("train --steps 1 --out agent.json").status, 0);
  shell("sed 's/topdown-/other-/' agent.json > other.json; head -c 999 agent.json > cut.json");
  for (const char* arguments :
       {"", "genrate", "run", "run --out r --batches 0", "run --out r --size 4x9",
        "check missing.txt", "playtest room.txt --persona nobody", "config --set nonsense",
        "playtest room.txt --agent room.txt", "playtest room.txt --agent other.json",
        "playtest room.txt --agent cut.json", "export room.txt --format bmp --out r"}) {
    const Finished refused = roomsmith(arguments);
    EXPECT_EQ(refused.status, 2) << arguments;
    EXPECT_NE(refused.err, "") << arguments;
  }
  EXPECT_FALSE(has("r"));
  EXPECT_EQ(roomsmith("generate --out - > /dev/full").status, 3);
}

}  // namespace
}  // namespace roomsmith::test
