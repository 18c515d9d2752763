#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "input/files.h"
#include "output/ldtk_rules.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

constexpr std::array samples{"SeparateLevelFiles.ldtk", "Typical_2D_platformer_example.ldtk",
                             "Typical_TopDown_example.ldtk"};

class Ldtk : public testing::Test, public Workspace {
 protected:
  void SetUp() override {
    write(
        "game.json",
        R"({"tiles": {"../a \\ \"gem\"": {"glyph": "\\", "role": "item"}}, "room": {"counts": {"../a \\ \"gem\"": 1}}})");
    ASSERT_EQ(shell("roomsmith generate --count 5 --config game.json --out - >made.jsonl").status,
              0);
  }

  std::vector<std::string> rows_of(const std::string& path) const {
    std::vector<std::string> rooms;
    for (const Node& room : roomsmith("export --out - " + path).lines())
      rooms.push_back(room["rows"].dump());
    return rooms;
  }

  void expect_valid(const std::string& project) const {
    const Finished validated =
        shell(fmt::format("/usr/bin/python3 -m jsonschema -V Draft7Validator -i {} {}", project,
                          shared_data("ldtk/JSON_SCHEMA.json")));
    EXPECT_EQ(validated.status, 0) << validated.err.substr(0, 500);
  }
};

// Lists may have grown at their ends.
bool holds_all_of(const Json& now, const Json& before) {
  if (!before.is_structured()) return now == before;
  if (now.type() != before.type() || now.size() < before.size()) return false;
  return std::ranges::all_of(before.items(), [&](const auto& item) {
    return item.key() == "nextUid" ||
           holds_all_of(now.is_array() ? now[std::stoul(item.key())] : now.at(item.key()),
                        item.value());
  });
}

TEST_F(Ldtk, OurProjectComesBackWithNoConfig) {
  ASSERT_EQ(roomsmith("export made.jsonl --format ldtk --out p").status, 0);
  EXPECT_EQ(rows_of("p").size(), 5);
  EXPECT_EQ(rows_of("p"), rows_of("made.jsonl"));
  const std::vector<Node> layers =
      json("p/rooms.ldtk")["levels"].elements()[0]["layerInstances"].elements();
  EXPECT_EQ(layers.at(0)["__type"].text(), "Entities");
  EXPECT_EQ(layers.at(1)["autoLayerTiles"].elements().size(), 17 * 9);
  if (!shared_data("ldtk").empty()) expect_valid("p/rooms.ldtk");
}

TEST_F(Ldtk, AProjectIsNeverChangedInPlaceAndLeadsNoFileOutOfTheFolder) {
  ASSERT_EQ(roomsmith("export made.jsonl --format ldtk --out p").status, 0);
  const auto before = files("p");
  EXPECT_THAT(roomsmith("export made.jsonl --format ldtk --into p/rooms.ldtk --out p --force").err,
              HasSubstr("never changed in place"));
  EXPECT_TRUE(files("p") == before);

  write("secret.png", "not ours");
  shell("sed -i 's|roomsmith-tiles.png|../secret.png|' p/rooms.ldtk");
  EXPECT_EQ(roomsmith("export made.jsonl --format ldtk --into p/rooms.ldtk --out deep/copy").status,
            0);
  EXPECT_EQ(files("deep").size(), 1);
  EXPECT_EQ(rows_of("deep").size(), 10);
}

TEST_F(Ldtk, ACutOffLayerIsNamedAndTheOtherLevelsAreRead) {
  ASSERT_EQ(roomsmith("export made.jsonl --format ldtk --out p").status, 0);
  Json project = json("p/rooms.ldtk").json();
  project["levels"][1]["layerInstances"][1]["intGridCsv"].erase(0);
  write("cut.ldtk", project.dump());
  const Finished checked = roomsmith("check cut.ldtk");
  EXPECT_EQ(checked.status, 2);
  EXPECT_THAT(checked.err, HasSubstr("is cut off"));
  EXPECT_EQ(checked.out, "4 proved, 1 unreadable\n");
}

TEST_F(Ldtk, RoomsJoinTheSamplesAndLeaveAllElseAsItWas) {
  if (shared_data("ldtk").empty()) GTEST_SKIP() << "../shared/data is absent";
  EXPECT_EQ(rows_of(shared_data("ldtk")).size(), 10);
  for (const std::string name : samples) {
    const std::string original = shared_data("ldtk/" + name);
    ASSERT_EQ(
        roomsmith("export made.jsonl --format ldtk --force --out copy --into " + original).status,
        0);
    expect_valid("copy/" + name);
    EXPECT_TRUE(holds_all_of(json("copy/" + name).json(), Json::parse(read_text(original))))
        << name;
    std::vector<std::string> expected = rows_of(original);
    std::ranges::copy(rows_of("made.jsonl"), std::back_inserter(expected));
    EXPECT_EQ(rows_of("copy/" + name), expected) << name;
  }
}

// Of the rules that involve no chance.
TEST_F(Ldtk, RulesDrawWhatLdtkDrew) {
  if (shared_data("ldtk").empty()) GTEST_SKIP() << "../shared/data is absent";
  const Document project =
      Document::parse(read_text(shared_data("ldtk/Typical_TopDown_example.ldtk")));
  const Document& definitions = project["defs"]["layers"];
  const auto places = [](const Document& tiles) {
    std::multiset<std::string> all;
    for (const Document& tile : tiles)
      all.insert(tile["px"].dump() + tile["d"].dump() + tile["f"].dump());
    return all;
  };
  for (const Document& level : project["levels"]) {
    const Document& walls = level["layerInstances"][2];
    Grid<int> values({walls["__cWid"], walls["__cHei"]});
    for (const Cell cell : values.cells())
      values[cell] = walls["intGridCsv"][values.size().index(cell)];
    const auto drawn = places(level["layerInstances"][1]["autoLayerTiles"]);
    EXPECT_GT(drawn.size(), 50);
    EXPECT_EQ(places(auto_layer_tiles(definitions[1], definitions[2],
                                      project["defs"]["tilesets"][0], values, 0)),
              drawn);
  }
}

}  // namespace
}  // namespace roomsmith::test
