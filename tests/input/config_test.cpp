#include <gmock/gmock.h>

#include "input/files.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

int width_of(const Config& config) { return config.layers.root()["room"]["width"].integer(); }

TEST(Config, TheLaterWinsAndAnExtendedPresetComesInOnce) {
  const Workspace workspace;
  const std::string wide = workspace.write("wide.json", R"({"room": {"width": 21}} // a comment)");
  const std::string other = workspace.write("other.json", R"({"extends": "default", "seed": 4})");
  EXPECT_EQ(width_of(config_of({wide, other})), 21);
  EXPECT_EQ(width_of(config_of({wide, "room.width=9"})), 9);
  EXPECT_EQ(width_of(config_of({"room.width=9", wide})), 21);
}

TEST(Config, PathsAreRelativeToTheConfigThatGivesThem) {
  const Workspace workspace;
  workspace.write("a/vault.txt", "???????\n???????\n??c????\n???????\n???????\n");
  workspace.write("a/base.json", R"({"room": {"template": "vault.txt"}})");
  const Config config =
      config_of({workspace.write("b/game.json", R"({"extends": "../a/base.json"})")});
  EXPECT_EQ(generate(config, 1).at(0).rows()[2][2], 'c');
}

TEST(Config, RemovingATileRemovesWhatNamesIt) {
  const std::string base = R"({"room": {"counts": {"coin": 2}}, "feedback": {
      "rules": [{"when": "count.coin > 1", "set": "tables.terrain.pit", "to": 1}],
      "limits": {"tables.contents.coin": [1, 2]}}})";
  for (const char* change : {"tiles.coin=null", R"(tiles.crate={"glyph": "c", "role": "solid"})"}) {
    const Config config = config_of({base, change});
    EXPECT_FALSE(config.tiles->named("coin"));
    EXPECT_FALSE(config.tables.at("contents").find("coin"));
    EXPECT_TRUE(config.run.feedback.rules.empty() && config.run.feedback.limits.empty());
    EXPECT_EQ(generate(config, 3).size(), 3);
  }
  EXPECT_THAT(config_of({"bare"}).tiles->names(), ElementsAre("door", "floor", "wall"));
}

TEST(Config, ATileInANewRoleLosesItsOldEffects) {
  const Config config = config_of({R"(tiles.spikes={"role": "floor"})"});
  EXPECT_TRUE(config.tiles->behavior(config.tiles->named("spikes").value()).free());
}

TEST(Config, RenamedWallAndFloorStillMakeRooms) {
  const Config config = config_of({"bare", R"(tiles={"grass": {"glyph": ".", "role": "floor"},
                                                     "hedge": {"glyph": "#", "role": "solid"}})"});
  const std::vector<Room> rooms = generate(config, 20);
  EXPECT_EQ(rooms.size(), 20);
  EXPECT_GT(mean(play(rooms, config), config, "count.hedge"), 55);
}

TEST(Config, EachPresetResolvesToAConfigThatGivesTheSameRooms) {
  const Workspace workspace;
  for (const std::string& preset : ConfigLayers::presets()) {
    const Config config = config_of({preset});
    const Config again = config_of({workspace.write("resolved.json", config.layers.resolved())});
    EXPECT_EQ(again.layers.resolved(), config.layers.resolved()) << preset;
    EXPECT_EQ(generate(again, 2).at(1).rows(), generate(config, 2).at(1).rows()) << preset;
  }
}

TEST(Config, TheDocsTableListsJustThePresets) {
  const std::string page = read_text(project_file("docs/config.md"));
  const size_t table = page.find("| Preset |");
  std::vector<std::string> listed;
  for (size_t row = page.find("\n| `", table); row < page.find("\n\n", table);
       row = page.find("\n| `", row + 1))
    listed.push_back(page.substr(row + 4, page.find('`', row + 4) - row - 4));
  EXPECT_THAT(listed, testing::UnorderedElementsAreArray(ConfigLayers::presets()));
}

TEST(Config, WarnsOfAChainOfComparisonsWhereverAFormulaStands) {
  const Workspace workspace;
  workspace.write("game.json",
                  R"({"engagement": {"formula": "0 < items < 9"}, "feedback": {"rules": [
      {"when": "2 < pickup < 3", "set": "tables.contents.coin", "to": "1 > weight > 0"}]}})");
  const std::string small = " --set run.batches=1 --set run.batch_size=8 --set run.keep=1";
  for (const char* command : {"config --config game.json", "run --config game.json --out o",
                              "compare default game.json --set compare.seeds=2"}) {
    const Finished warned = workspace.roomsmith(command + small);
    EXPECT_EQ(warned.status, 0) << warned.err;
    EXPECT_THAT(warned.err,
                AllOf(HasSubstr("warning: game.json: engagement.formula: \"0 < items < 9\""),
                      HasSubstr("game.json: feedback.rules[0].when: \"2 < pickup < 3\""),
                      HasSubstr("write \"2 < pickup && pickup < 3\""),
                      HasSubstr("game.json: feedback.rules[0].to: ")));
  }
  for (const std::string& preset : ConfigLayers::presets())
    EXPECT_EQ(workspace.roomsmith("config --config " + preset).err, "") << preset;
}

TEST(Config, ReadsTheSameWithAByteOrderMarkAndWindowsLineEnds) {
  const Workspace workspace;
  EXPECT_EQ(width_of(config_of({workspace.write(
                "a.json", "\xEF\xBB\xBF// mine\r\n{\"room\":\r\n{\"width\": 11.0}}\r\n")})),
            11);
}

TEST(Config, NamesTheFileThePlaceAndTheMend) {
  const Workspace workspace;
  const auto mistake = [&](const std::string& text) {
    return refusal([&] { generator_settings(config_of({workspace.write("game.json", text)})); });
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"room": {"widht": 9}})", R"(room.widht: unknown key; did you mean "width"?)"},
      {R"({"tables": {"terrain": {"pit": -1}}})", "tables.terrain.pit: is -1, which is negative"},
      {R"({"tables": {"terrain": {"pitt": 1}}})",
       R"(tables.terrain.pitt: there is no tile "pitt")"},
      {R"({"tables": {"terrain": {"coin": 1}}})", "tables.terrain.coin: an item stands on terrain"},
      {R"({"tables": {"generator": {"scatter": 0, "cave": 0, "wfc": 0}}})",
       "tables.generator: every weight is 0"},
      {R"({"engagement": {"formula": "pickup +"}})", "engagement.formula: in \"pickup +\""},
      {R"({"engagement": {"terms": {"pikup": {"curve": [[0, 1]]}}}})",
       "engagement.terms.pikup: there is no measure"},
      {R"({"feedback": {"rules": [{"set": "tables.contents.con", "to": 1}]}})",
       "feedback.rules[0].set: there is no weight"},
      {R"({"room": {"width": "9"}})", "room.width: is \"9\"; it must be a number"},
      {R"({"room": {"width": null}})", "room.width: is missing"},
      {R"({"room": {"width": 400, "height": 400}})", "room.width: the room is 400x400"},
      {R"({"tiles": {"gem": {"glyph": "**", "role": "item"}}})",
       "tiles.gem.glyph: \"**\" is not one glyph"},
      {R"({"tiles": {"gem": {"glyph": "*", "role": "item", "effects": {"gain": {"mana": 1}}}}})",
       "tiles.gem.effects.gain.mana: there is no such resource"},
      {"{\n\"seed\": 1,\n}",
       "line 3, column 1: not valid JSON: a comma before the closing bracket"},
      {R"({"seed": 1, "seed": 2})", "the key \"seed\" stands twice"},
      {R"({"extends": "game.json"})", "extends: the configs extend each other in a circle"},
      {R"({"targets": {"dificulty": [0, 1]}})", "targets.dificulty: there is no measure"},
      {R"({"targets": {"difficulty": "0.5..0.3"}})",
       "targets.difficulty: the band 0.5..0.3 is empty"},
      {R"({"archive": {"measures": ["loops", "fun"]}})",
       "archive.measures[1]: there is no measure"},
      {R"({"version": 2})", "version: is newer"},
      {std::string(100, '['), "nested deeper than the limit of 64"}};
  for (const auto& [text, message] : cases)
    EXPECT_THAT(mistake(text), HasSubstr("game.json: " + message));
  EXPECT_THAT(refusal([] { config_of({"clasic"}); }),
              AllOf(HasSubstr("no such file or preset"), HasSubstr("classic")));
}

}  // namespace
}  // namespace roomsmith::test
