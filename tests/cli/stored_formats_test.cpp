// tests/formats/N holds a small file of each format at version N. They are never rewritten: every
// release must open them as they are.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/formats.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

class StoredAtVersion1 : public testing::Test, public Workspace {
 protected:
  StoredAtVersion1() { shell("cp -r '" + project_file("tests/formats/1") + "'/. ."); }

  std::string succeeds(const std::string& arguments) const {
    const Finished result = roomsmith(arguments);
    EXPECT_EQ(result.status, 0) << arguments << "\n" << result.err;
    return result.out + result.err;
  }

  // The config that a job ran under, whatever the defaults have become.
  std::string config_of_job(const std::string& checkpoint) const {
    return " --config " +
           write("job.json", shell("head -1 " + checkpoint).lines().at(0)["config"].dump());
  }
};

TEST_F(StoredAtVersion1, EveryFormatHasAFile) {
  for (const FormatNameAndVersion& format :
       {room_format, config_format, agent_format, recording_format, choice_format, page_format,
        run_format, history_format, curve_format, checkpoint_format, dungeon_format,
        manifest_format})
    EXPECT_NE(shell(fmt::format("grep -rlF '{}' .", format.name)).out, "") << format.name;
}

TEST_F(StoredAtVersion1, RoomsOpenWhole) {
  EXPECT_EQ(succeeds("check room.txt room.json rooms.jsonl dungeon.json maps"), "10 proved\n");
  EXPECT_EQ(succeeds("check --config platformer platformer-room.txt platformer-room.json"),
            "2 proved\n");
  const std::vector<JsonNode> copies = roomsmith("export room.json maps --out -").lines();
  ASSERT_EQ(copies.size(), 4);
  for (const JsonNode& copy : copies) {
    for (const char* key : {"id", "rows", "legend", "doors", "entities", "origin", "playtest"})
      EXPECT_THAT(Json::diff(json("room.json")[key].json(), copy[key].json()).dump(),
                  testing::Not(testing::ContainsRegex("remove|replace")))
          << key;
  }
}

TEST_F(StoredAtVersion1, ConfigsAndTablesMakeRooms) {
  EXPECT_THAT(succeeds("config --config config.json"), HasSubstr("\"gem\""));
  EXPECT_EQ(JsonNode::parse(roomsmith("config --config run/tables.json").out, "")["tables"].dump(),
            json("run/tables.json")["tables"].dump());
  succeeds("generate --config config.json --config run/tables.json --count 2 --out -");
  succeeds(
      "generate --set room.template=template.txt --size 9x5 --set 'room.doors=[]' --count 2 --out "
      "-");
}

TEST_F(StoredAtVersion1, AgentsPlayAndRecordingsReplay) {
  succeeds("playtest room.json --agent agent.json");
  succeeds("playtest platformer-room.json --config platformer --agent platformer-agent.json");
  EXPECT_THAT(succeeds("play --replay recording.json"), HasSubstr("after 7 turns, with 3 items"));
  EXPECT_THAT(succeeds("play --replay platformer-recording.json --config platformer"),
              HasSubstr("after 27 turns, with 1 item"));
}

TEST_F(StoredAtVersion1, AnswersAndRatingsFit) {
  EXPECT_THAT(succeeds("taste run/rooms --answers choices.jsonl --out a.json"),
              HasSubstr("1 answer"));
  succeeds("taste run/rooms --ratings ratings.csv --out b.json");
  succeeds("playtest room.json --report page.html --force");
}

TEST_F(StoredAtVersion1, ARunIsComparedMergedContinuedAndResumed) {
  const std::string config = config_of_job("run/checkpoint.jsonl");
  EXPECT_THAT(succeeds("compare run run"), HasSubstr("No difference"));
  succeeds("merge run --out merged");
  succeeds("run --from run --out next" + config);
  EXPECT_THAT(succeeds("run --shard 1/1 --resume --out run" + config),
              HasSubstr("Resuming after batch 2"));
}

TEST_F(StoredAtVersion1, ATrainingResumes) {
  const std::string stored = read("agent.json");
  EXPECT_THAT(succeeds("train --resume --out agent.json" + config_of_job("agent.checkpoint.json")),
              HasSubstr("Resuming at step 16384"));
  EXPECT_EQ(json("agent.json")["parameters"].dump(),
            JsonNode::parse(stored, "")["parameters"].dump());
}

TEST_F(StoredAtVersion1, AKeyThatALaterReleaseAddsIsNoChange) {
  Json checkpoint = shell("head -1 run/checkpoint.jsonl").lines().at(0).json();
  checkpoint["config"]["compare"].erase("seeds");
  write("run/checkpoint.jsonl",
        checkpoint.dump() + "\n" + shell("tail -n +2 run/checkpoint.jsonl").out);
  succeeds("run --shard 1/1 --resume --out run" + config_of_job("run/checkpoint.jsonl"));
}

}  // namespace
}  // namespace roomsmith::test
