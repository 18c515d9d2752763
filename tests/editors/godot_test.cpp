#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/text/base64.h"
#include "input/files.h"
#include "input/godot/scene_nodes.h"
#include "tests/support/manual.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Godot : public testing::Test, public Workspace {
 protected:
  std::string succeed(const std::string& arguments) const {
    const Finished finished = roomsmith(arguments);
    EXPECT_EQ(finished.status, 0) << arguments << "\n" << finished.err;
    return finished.out;
  }

  std::string refusal_of(const std::string& arguments) const {
    const Finished finished = roomsmith(arguments);
    EXPECT_EQ(finished.status, 2) << arguments;
    return finished.err;
  }

  // Each room's JSON, in the order of their ids.
  std::string rooms_in(const std::string& arguments) const {
    return succeed("export --out - " + arguments + " | sort");
  }

  std::vector<std::string> rows_in(const std::string& arguments) const {
    std::vector<std::string> rows;
    for (const JsonNode& row : JsonNode::parse(rooms_in(arguments), "")["rows"].elements())
      rows.push_back(row.text());
    return rows;
  }

  std::string only_scene_in(const std::string& folder) const {
    return shell("cat " + folder + "/*.tscn").out;
  }

  static std::string with(std::string text, const std::string& old, const std::string& changed) {
    return text.replace(text.find(old), old.size(), changed);
  }

  // A tile set whose walls are a terrain, with a tile for each set of sides on which they go on.
  void write_users_project() const {
    std::string tiles = "0:5/0 = 0\n";
    for (int sides = 0; sides < 16; ++sides) {
      tiles += fmt::format("{0}:0/0 = 0\n{0}:0/0/terrain_set = 0\n{0}:0/0/terrain = 0\n", sides);
      int side = 0;
      for (const char* name : {"top", "right", "bottom", "left"}) {
        if ((sides >> side++ & 1) != 0)
          tiles += fmt::format("{}:0/0/terrains_peering_bit/{}_side = 0\n", sides, name);
      }
    }
    write("game/project.godot", "");
    write("game/art/tiles.tres",
          "[gd_resource type=\"TileSet\" format=3]\n[sub_resource type=\"TileSetAtlasSource\" "
          "id=\"a\"]\n" +
              tiles +
              "[resource]\ntile_size = Vector2i(8, 8)\nterrain_set_0/mode = "
              "2\nterrain_set_0/terrain_0/name = \"Brick\"\nsources/2 = SubResource(\"a\")\n");
    write("room.txt", "##D##\n#c.e#\n#.#.#\n#..a#\n##D##\n");
  }

  const std::string cellar_ = read_text(project_file("tests/games/cellar.tscn"));
};

TEST(GodotTileData, HasTheLayoutOfGodotsOwn) {
  const std::string bytes(
      "\0\0"
      "\xfe\xff\x01\x01"
      "\x03\0"
      "\x04\0\x05\0"
      "\x02\x50",
      14);
  const std::vector<GodotCell> cells = decode_tile_map_data(bytes).value();
  ASSERT_EQ(cells.size(), 1);
  EXPECT_EQ(cells[0].cell, (Cell{-2, 257}));
  EXPECT_EQ(cells[0].tile.selector(), "3:4,5/2");
  EXPECT_EQ(cells[0].flips, flipped_horizontally | flipped_diagonally);
  EXPECT_FALSE(decode_tile_map_data(bytes.substr(0, 13)));
  EXPECT_FALSE(decode_tile_map_data("\1" + bytes.substr(1)));
}

RC_GTEST_PROP(GodotTileData, AnyCellsAreWrittenBackToTheSameBytes,
              (const std::vector<std::array<char, 12>>& cells)) {
  std::string bytes(cells.empty() ? 0 : 2, '\0');
  for (const std::array<char, 12>& cell : cells) bytes.append(cell.data(), cell.size());
  RC_ASSERT(encode_tile_map_data(decode_tile_map_data(bytes).value()) == bytes);
}

// Scenes that Godot wrote are not ours to keep, so this takes them from a folder that you name.
TEST(GodotTileData, OfRealScenesIsWrittenBackToTheSameBytes) {
  const char* folder = std::getenv("ROOMSMITH_GODOT_SCENES");
  if (folder == nullptr) GTEST_SKIP() << "set ROOMSMITH_GODOT_SCENES to a folder of Godot projects";
  int scenes = 0;
  size_t cells = 0;
  for (const std::filesystem::path& path : files_in(folder, {".tscn"})) {
    const GodotFile scene(read_text(path), path);
    const std::vector<SceneNode> nodes = read_scene_nodes(scene);
    const std::vector<GodotTileLayer> layers = read_tile_layers(scene, nodes);
    for (const GodotTileLayer& layer : layers) {
      EXPECT_EQ(to_base64(encode_tile_map_data(layer.cells)),
                (*layer.node->section)["tile_map_data"].text())
          << path;
      cells += layer.cells.size();
    }
    scenes += layers.empty() ? 0 : 1;
  }
  EXPECT_GE(scenes, 3);
  fmt::print("{} cells in {} scenes\n", cells, scenes);
}

TEST_F(Godot, AHundredRoomsComeBackWholeWithNoConfigAndNoNote) {
  succeed("generate --count 70 --out - >rooms.jsonl");
  succeed("generate --config mechanics --count 20 --out - >>rooms.jsonl");
  succeed("generate --config roguelite --kind vault --count 10 --out - >>rooms.jsonl");
  succeed("export rooms.jsonl --format tscn --out scenes");
  EXPECT_EQ(files("scenes").size(), 102);
  EXPECT_EQ(rooms_in("scenes"), rooms_in("rooms.jsonl"));
  EXPECT_EQ(shell("rm scenes/*.tres; roomsmith export scenes --out - | wc -l").out, "100\n");
  EXPECT_EQ(roomsmith("export scenes --out -").err, "");
}

TEST_F(Godot, APlatformerRoomComesBackAndItsPlatformsAreOneWay) {
  succeed("generate --config platformer --count 5 --out - >rooms.jsonl");
  succeed("export rooms.jsonl --config platformer --format tscn --out scenes");
  EXPECT_EQ(rooms_in("scenes --config platformer"), rooms_in("rooms.jsonl --config platformer"));
  EXPECT_THAT(read("scenes/roomsmith-tiles.tres"), HasSubstr("polygon_0/one_way = true"));
}

TEST_F(Godot, EveryCellHasATileAndOnlyObstaclesCollide) {
  write("room.txt", "##D##\n#cOe#\n#r^L#\n#...#\n##D##\n");
  succeed("export room.txt --format tscn --out scenes");
  const GodotFile scene(only_scene_in("scenes"), "scene");
  const GodotFile tile_set(read("scenes/roomsmith-tiles.tres"), "set");
  const GodotSection& source = tile_set.sections()[2];
  const std::vector<SceneNode> nodes = read_scene_nodes(scene);
  const std::vector<GodotCell> cells = read_tile_layers(scene, nodes).at(0).cells;
  std::string seen;
  for (const GodotCell& cell : cells) {
    EXPECT_EQ(cell.cell, (Size{5, 5}.cell(static_cast<int>(seen.size()))));
    const auto has_shape = [&](int layer) {
      return source[fmt::format("{}:{}/0/physics_layer_{}/polygon_0/points", cell.tile.atlas_x,
                                cell.tile.atlas_y, layer)]
          .present();
    };
    seen += has_shape(0) ? '#' : has_shape(1) ? 'O' : '.';
  }
  EXPECT_EQ(seen,
            "##.##"
            "#.O.#"
            "##.##"
            "#...#"
            "##.##");
}

TEST_F(Godot, ScoresAndTagsAreMetadataAndStayText) {
  succeed(
      R"(run --batches 1 --batch-size 20 --keep 1 --set 'export.tags=["a\"\n[node] é\\"]' --out run)");
  succeed("export run/rooms --format tscn --out scenes");
  const JsonNode room = JsonNode::parse(rooms_in("run/rooms"), "");
  const GodotFile scene(only_scene_in("scenes"), "scene");
  const GodotSection& root = *read_scene_nodes(scene).at(0).section;
  EXPECT_EQ(scene.numbers(root, "metadata/engagement")[0], room["playtest"]["engagement"].number());
  EXPECT_THAT(root["metadata/tags"].texts(), ElementsAre("a\"\n[node] é\\"));
  EXPECT_EQ(rooms_in("scenes"), rooms_in("run/rooms"));
}

TEST_F(Godot, AnEditedSceneIsReadAsItLooksAndIsNotOverwritten) {
  write("room.txt", "##D##\n#c..#\n#...#\n#...#\n##D##\n");
  succeed("export room.txt --format tscn --out scenes");
  shell("sed -i 's/Vector2(24, 24)/Vector2(59.5, 42)/' scenes/*.tscn");
  EXPECT_THAT(rows_in("scenes"), ElementsAre("##D##", "#...#", "#..c#", "#...#", "##D##"));
  EXPECT_THAT(roomsmith("export room.txt --format tscn --out scenes --force").err,
              HasSubstr("was changed after"));
}

TEST_F(Godot, ADungeonIsASceneOfItsRooms) {
  succeed("dungeon --rooms 6 --format tscn --out dungeon");
  EXPECT_EQ(rooms_in("dungeon/dungeon.tscn"), rooms_in("dungeon/dungeon.json"));
  const GodotFile scene(read("dungeon/dungeon.tscn"), "scene");
  const std::vector<SceneNode> nodes = read_scene_nodes(scene);
  const std::vector<JsonNode> places = json("dungeon/dungeon.json")["rooms"].elements();
  ASSERT_EQ(nodes.size(), places.size() + 1);
  for (size_t i = 0; i < places.size(); ++i) {
    EXPECT_EQ(nodes[i + 1].to_scene.origin.x, places[i]["x"].integer() * 17 * 16);
    EXPECT_EQ(nodes[i + 1].to_scene.origin.y, places[i]["y"].integer() * 9 * 16);
  }
  EXPECT_THAT(read("dungeon/" + nodes[1].name + ".tscn"),
              HasSubstr("metadata/leads_to = \"" + nodes[2].name));
}

TEST_F(Godot, AnExportUsesTheDesignersTerrainsAndScenes) {
  write_users_project();
  write("game.json",
        R"({"godot": {"tiles": {"wall": "Brick", "floor": "2:0,5", "coin": "res://gem.tscn",
      "grunt": "res://foe.tscn", "archer": "res://foe.tscn"}}})");
  succeed(
      "export room.txt --config game.json --tileset game/art/tiles.tres --format tscn --out "
      "game/rooms");
  EXPECT_EQ(files("game/rooms").size(), 1);
  const std::string text = only_scene_in("game/rooms");
  EXPECT_THAT(text, HasSubstr(R"(type="TileSet" path="res://art/tiles.tres")"));
  EXPECT_THAT(text, HasSubstr("[node name=\"coin_1\" parent=\"Entities\" "
                              "instance=ExtResource(\"2\")]\nposition = Vector2(12, 12)"));
  const GodotFile scene(text, "scene");
  const std::vector<SceneNode> nodes = read_scene_nodes(scene);
  const std::vector<GodotCell> cells = read_tile_layers(scene, nodes).at(0).cells;
  EXPECT_EQ(cells.at(0).tile.selector(), "2:15,0");
  EXPECT_EQ(cells.at(1).tile.selector(), "2:9,0");
  EXPECT_EQ(cells.at(2).tile.selector(), "2:0,5");
  EXPECT_EQ(cells.at(12).tile.selector(), "2:0,0");
  EXPECT_EQ(rows_in("game/rooms"), rows_in("room.txt"));
  EXPECT_EQ(rows_in("game/rooms --config game.json"), rows_in("room.txt"));
}

TEST_F(Godot, TerrainCanBeASceneAndMissingScenesAreNamed) {
  write_users_project();
  write("room.txt", "##D##\n#.r.#\n#...#\n#...#\n##D##\n");
  write(
      "game.json",
      R"({"godot": {"tileset": "game/art/tiles.tres", "tiles": {"wall": "Brick", "floor": "2:0,5", "rock": "res://rock.tscn"}}})");
  const std::string command =
      "export room.txt --config game.json --format tscn --force --out game/rooms";
  EXPECT_THAT(roomsmith(command).err, HasSubstr("res://rock.tscn is not in the project"));
  EXPECT_THAT(only_scene_in("game/rooms"),
              HasSubstr("name=\"rock_1\" parent=\"Entities\" instance="));
  EXPECT_EQ(rows_in("game/rooms"), rows_in("room.txt"));
  EXPECT_THAT(refusal_of(command + " --set godot.tiles.rock=rock.tscn"), HasSubstr("whole path"));
  EXPECT_THAT(refusal_of(command + " --set godot.tiles.rock=2:0,5"),
              HasSubstr("stands for another of our tiles"));
}

TEST_F(Godot, AMappingForAnotherTileSetLeavesOurScenesAlone) {
  write_users_project();
  succeed("export room.txt --format tscn --out scenes");
  EXPECT_EQ(rows_in("scenes --set godot.tiles.wall=0:0,0"), rows_in("room.txt"));
}

TEST_F(Godot, ALaterExportLeavesTheTileSetOfEarlierMaps) {
  succeed("generate --config mechanics --count 2 --out - >first.jsonl");
  succeed("generate --config roguelite --kind shop --count 2 --out - >second.jsonl");
  succeed("export first.jsonl --format tscn,tmx --out maps");
  const std::map<std::string, std::string> before = files("maps");
  succeed("export second.jsonl --format tscn,tmx --out maps --force");
  succeed("export second.jsonl --format tscn,tmx --out maps --force");
  EXPECT_THAT(files("maps"), testing::IsSupersetOf(before));
  EXPECT_EQ(files("maps").size(), 2 * before.size());
  EXPECT_EQ(shell("grep -l roomsmith-tiles-2.png maps/* | wc -l").out, "5\n");
}

TEST_F(Godot, DecorationAndMenusAreNotGuessedToBeObstaclesOrStarts) {
  write("cellar.tscn",
        with(with(cellar_, "Exit\" type", "IndoorLight\" type"), "position = Vector2(100, 50)\n",
             "position = Vector2(100, 50)\ncollision_enabled = false\n") +
            "[node name=\"HUD\" type=\"CanvasLayer\" parent=\".\"]\n[node name=\"Start\" "
            "type=\"Marker2D\" parent=\"HUD\"]\nposition = Vector2(100, 50)\n");
  EXPECT_THAT(rows_in("cellar.tscn"),
              ElementsAre("......", "......", "......", ".@.^..", "......"));
}

TEST_F(Godot, TerrainWithNoTileIsRefusedUnlessItMayStayEmpty) {
  write_users_project();
  const std::string command =
      "export room.txt --set godot.tiles.floor=2:0,5 --tileset game/art/tiles.tres --format tscn "
      "--out rooms";
  EXPECT_THAT(refusal_of(command), HasSubstr(R"({"godot":{"tiles":{"wall":"SOURCE:X,Y"}}})"));
  succeed(command + " --set godot.empty=wall");
  EXPECT_THAT(only_scene_in("rooms"), HasSubstr("res://art/tiles.tres"));
  EXPECT_EQ(rows_in("rooms"), rows_in("room.txt"));
}

TEST_F(Godot, ADesignersSceneIsGuessedFromItsCollisionAndTheNoteIsItsMapping) {
  write("cellar.tscn", cellar_);
  const std::vector<std::string> guessed = rows_in("cellar.tscn");
  EXPECT_THAT(guessed, ElementsAre("######", "#....#", "#....D", "#@.^.#", "######"));
  const std::string note = roomsmith("export cellar.tscn --out -").err;
  write("game.json", note.substr(note.find('{')));
  EXPECT_EQ(roomsmith("export cellar.tscn --config game.json --out -").err, "");
  EXPECT_EQ(rows_in("cellar.tscn --config game.json"), guessed);
  EXPECT_THAT(rooms_in("cellar.tscn"), HasSubstr(R"("tags":["damp","sous-solé"])"));
}

TEST_F(Godot, AMappingSelectsTilesNodesAndLayers) {
  write("cellar.tscn", cellar_);
  for (const char* selector : {"res://things/gem.tscn", "gem", "loot", "Coins:*"})
    EXPECT_EQ(rows_in(fmt::format("cellar.tscn --set 'godot.tiles.coin={}'", selector))[1],
              "#.c..#");
  EXPECT_EQ(rows_in("cellar.tscn --set godot.tiles.pit=3:1,0")[1], "O....O");
  EXPECT_EQ(rows_in("cellar.tscn --set godot.tiles.pit=3:1,0/1")[1], "#....O");
  EXPECT_EQ(rows_in("cellar.tscn --set 'godot.layers=[\"walls\"]'")[3], "#@...#");
  EXPECT_THAT(refusal_of("check cellar.tscn --set godot.tiles.pit=3"), HasSubstr("has no number"));
}

TEST_F(Godot, OtherWaysOfSavingASceneGiveTheSameRoom) {
  write("cellar.tscn", cellar_);
  const size_t from = cellar_.find("tile_map_data = PackedByteArray(\"");
  const std::string line = cellar_.substr(from, cellar_.find('\n', from) - from);
  const std::string bytes = from_base64(line.substr(line.find('"')));
  std::vector<std::string> numbers;
  for (size_t at = 2; at < bytes.size(); at += 4) {
    int32_t number = 0;
    bytes.copy(reinterpret_cast<char*>(&number), 4, at);
    numbers.push_back(std::to_string(number));
  }
  write("old.tscn",
        with(cellar_, line,
             "format = 2\nlayer_0/tile_data = PackedInt32Array(" + join(numbers) + ")"));
  shell(R"(sed '1s/^/\xef\xbb\xbf/; s/$/\r/' cellar.tscn >WINDOWS.TSCN)");
  EXPECT_EQ(rooms_in("old.tscn"), rooms_in("cellar.tscn"));
  EXPECT_EQ(rooms_in("WINDOWS.TSCN"), rooms_in("cellar.tscn"));
}

TEST_F(Godot, ScenesThatAreNoRoomsArePassedOverInAFolderAndExplainedOtherwise) {
  write("game/cellar.tscn", cellar_);
  write("game/menu.tscn", "[gd_scene format=3]\n[node name=\"Menu\" type=\"Control\"]\n");
  EXPECT_EQ(rooms_in("game"), rooms_in("game/cellar.tscn"));
  EXPECT_THAT(refusal_of("check game/menu.tscn"), HasSubstr("no TileMapLayer"));
  write("game/heir.tscn", R"([gd_scene format=3]
[ext_resource type="PackedScene" path="cellar.tscn" id="1"]
[node name="Heir" instance=ExtResource("1")])");
  EXPECT_THAT(refusal_of("check game/heir.tscn"), HasSubstr("inherits its tiles"));
  for (const auto& [old, changed, message] : std::vector<std::array<std::string, 3>>{
           {"format=4", "format=2", "bad.tscn:1: this is a file of Godot 3"},
           {"tile_size =", "tile_shape = 1\ntile_size =", "isometric"},
           {"Array(\"AAD", "Array(\"AQD", "bad.tscn:31: the tiles of this layer"},
           {"Vector2(8, 8)", "Vector2(8, 8", "never closed"},
           {"Vector2(8, 8)", "Vector2(8, nan)", "position does not hold"},
           {"Vector2(132, 50)", "Vector2(1e30, 50)", "each side must be"},
           {"SubResource(\"TileSet_b\")", "ExtResource(\"2_gem\")", "things/gem.tscn is missing"},
           {"[node name=\"Exit", "<<<<<<< HEAD\n[node name=\"Exit",
            "not a line of a Godot file"}}) {
    write("bad.tscn", with(cellar_, old, changed));
    EXPECT_THAT(refusal_of("check bad.tscn"), HasSubstr(message));
  }
}

TEST_F(Godot, TheCommandsOnTheEnginesPageWork) {
  const auto results = follow_page(*this, "docs/engines/overview.md");
  EXPECT_THAT(results, Not(testing::IsEmpty()));
  for (const auto& [line, finished] : results)
    EXPECT_EQ(finished.status, 0) << line << finished.err;
}

}  // namespace
}  // namespace roomsmith::test
