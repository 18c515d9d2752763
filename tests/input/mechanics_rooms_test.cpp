// JSON rooms with mechanics, which must need no config.
#include <gmock/gmock.h>

#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

class MechanicsInJson : public testing::Test, public Workspace {
 protected:
  // Writes the room to room.jsonl.
  JsonNode converted(const std::string& rows, const std::string& flags) const {
    write("room.txt", rows);
    write("room.jsonl", roomsmith("export room.txt --out - " + flags).out);
    return json("room.jsonl");
  }

  JsonNode proof_of(const std::string& arguments) const {
    return roomsmith("check --json " + arguments).lines().at(0);
  }
};

TEST_F(MechanicsInJson, ARoomIsProvedAndWrittenAlikeWithoutItsConfig) {
  const std::string flags = "--config mechanics --set gameplay.moves=8 --set gameplay.shot_range=3";
  const JsonNode room =
      converted(shell("cat " + project_file("tests/games/mechanics.txt")).out, flags);
  EXPECT_EQ(room["gameplay"]["moves"].integer(), 8);
  EXPECT_EQ(roomsmith("export room.jsonl --out -").out, read("room.jsonl"));
  const JsonNode with_config = proof_of("room.txt " + flags);
  const JsonNode alone = proof_of("room.jsonl");
  ASSERT_TRUE(with_config["solutions"].present());
  for (const char* key : {"verdict", "faults", "solutions"})
    EXPECT_EQ(alone[key].dump(), with_config[key].dump()) << key;
}

TEST_F(MechanicsInJson, TheLegendHasWhatCanAppearInPlayOrInEditing) {
  const JsonNode room = converted("##D##\n#*%>#\n#####\n#####\n#####", "--config mechanics");
  std::string glyphs;
  for (const JsonNode& entry : room["legend"].members()) glyphs += entry.key();
  EXPECT_EQ(glyphs, "#$%*.<>ADOV_");
  EXPECT_EQ(room["legend"]["*"]["on"].text(), "plate");
  EXPECT_EQ(room["entities"].elements().at(0)["on"].text(), "plate");
}

TEST_F(MechanicsInJson, AConfigOverridesTheGameplayKeyByKey) {
  converted("#######\n#@$._.#\n#.....#\n#....GD\n#######", "--config mechanics");
  EXPECT_EQ(proof_of("room.jsonl")["verdict"].text(), "proved");
  const JsonNode strict = proof_of("room.jsonl --set gameplay.reset=never");
  ASSERT_EQ(strict["faults"].elements().size(), 1);
  EXPECT_THAT(strict["faults"].elements()[0]["code"].text(), HasSubstr("soft-lock"));
}

TEST_F(MechanicsInJson, ARoomWithNothingToSetItsFinishSignalIsFaulty) {
  converted("#####\n#@$ #\n#####", "--config sokoban");
  EXPECT_EQ(proof_of("room.jsonl")["verdict"].text(), "faulty");
}

}  // namespace
}  // namespace roomsmith::test
