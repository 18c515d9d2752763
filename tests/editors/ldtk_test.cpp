#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <regex>

#include "core/editors/ldtk_json_filter.h"
#include "input/files.h"
#include "output/ldtk/auto_layer_rules.h"
#include "output/ldtk/project.h"
#include "output/rooms/room_json.h"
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
    for (const JsonNode& room : roomsmith("export --out - " + path).lines())
      rooms.push_back(room["rows"].dump());
    return rooms;
  }

  void expect_valid(const std::string& project) const {
    if (shared_data("ldtk").empty()) return;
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
  const std::vector<JsonNode> layers =
      json("p/rooms.ldtk")["levels"].elements()[0]["layerInstances"].elements();
  EXPECT_EQ(layers.at(0)["__type"].text(), "Entities");
  EXPECT_EQ(layers.at(1)["autoLayerTiles"].elements().size(), 17 * 9);
  expect_valid("p/rooms.ldtk");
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
  const JsonDocument project =
      JsonDocument::parse(read_text(shared_data("ldtk/Typical_TopDown_example.ldtk")));
  const JsonDocument& definitions = project["defs"]["layers"];
  const auto places = [](const JsonDocument& tiles) {
    std::multiset<std::string> all;
    for (const JsonDocument& tile : tiles)
      all.insert(tile["px"].dump() + tile["d"].dump() + tile["f"].dump());
    return all;
  };
  for (const JsonDocument& level : project["levels"]) {
    const JsonDocument& walls = level["layerInstances"][2];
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

std::string with_replaced(const std::string& text, const char* pattern, const char* by) {
  return std::regex_replace(text, std::regex(pattern), by);
}

// As LDtk's JSON writer gives it, which escapes only quotes and takes "1f" for a number.
std::string as_ldtk_writes(const Json& value) {
  if (value.is_string()) {
    static const std::regex float_hint("[-0-9.]+f");
    const auto& text = value.get_ref<const std::string&>();
    if (text.size() < 40 && std::regex_match(text, float_hint)) return "1.0";
    std::string written = "\"";
    for (const char letter : text) {
      if (letter == '"') written += '\\';
      if (letter != '\r') written += letter == '\n' || letter == '\t' ? ' ' : letter;
    }
    return written + '"';
  }
  if (!value.is_structured()) return value.dump();
  std::vector<std::string> parts;
  for (const auto& item : value.items())
    parts.push_back((value.is_object() ? '"' + item.key() + "\":" : "") +
                    as_ldtk_writes(item.value()));
  return value.is_object() ? "{" + join(parts) + "}" : "[" + join(parts) + "]";
}

// An untouched level is written as it was loaded. For an edited one, the text of each field is
// taken from `realEditorValues`, and is escaped once for `__value` and twice for the editor.
std::string saved_by_ldtk(const std::string& text, bool is_edited) {
  const auto escaped = [](const Json& plain) { return with_replaced(plain, R"(\\)", R"(\\)"); };
  Json project = Json::parse(text);
  for (Json& level : project["levels"]) {
    for (Json& field : level["fieldInstances"]) {
      size_t index = 0;
      for (Json& kept : field["realEditorValues"]) {
        if (!is_edited || kept["id"] != "V_String") continue;
        Json& shown = field["__value"].is_array() ? field["__value"][index++] : field["__value"];
        shown = escaped(kept["params"][0]);
        kept["params"][0] = escaped(shown);
      }
    }
  }
  return as_ldtk_writes(project);
}

// What LDtk makes of an identifier on loading.
std::string cleaned_by_ldtk(const std::string& identifier, const std::string& style) {
  std::string cleaned =
      with_replaced(with_replaced(identifier, "^[0-9]+", "_"), "[^A-Za-z0-9]+", "_");
  const size_t first = cleaned.find_first_not_of('_');
  for (size_t i = 0; i < cleaned.size(); ++i) {
    if (style == "Lowercase") cleaned[i] = std::tolower(cleaned[i]);
    if (style == "Uppercase" || (style == "Capitalize" && i == first))
      cleaned[i] = std::toupper(cleaned[i]);
  }
  return cleaned;
}

// Values and fields are cleaned too, but take no style.
void restyle_as_ldtk(Json& value, const std::string& style) {
  if (!value.is_structured()) return;
  for (const auto& item : value.items()) {
    const bool is_free =
        std::set<std::string>{"intGridValues", "fieldDefs", "levelFields", "fieldInstances"}
            .contains(item.key());
    if (item.key().ends_with("identifier") && item.value().is_string())
      item.value() = cleaned_by_ldtk(item.value(), style);
    restyle_as_ldtk(item.value(), is_free ? "Free" : style);
  }
}

Json& entry_named(Json& list, const std::string& identifier) {
  for (Json& entry : list) {
    if (entry.value("identifier", entry.value("__identifier", "")) == identifier) return entry;
  }
  throw std::out_of_range("there is no " + identifier);
}

Json& layer_named(Json& level, const std::string& name) {
  return entry_named(level["layerInstances"], name);
}

Json field_values_of(const Json& holder) {
  Json values = Json::object();
  for (const Json& field : holder["fieldInstances"])
    values[field["__identifier"].get<std::string>()] = field["__value"];
  return values;
}

// Each test has the folders of tests/faults, and edits the designer's `project` from one of them.
// All have the layers Entities and Terrain, the entities coin and door, and one level of 7x5.
class LdtkProject : public Ldtk {
 protected:
  void SetUp() override {
    shell("cp -r '" + project_file("tests/faults") + "'/ldtk-* .");
    write("room.txt", room);
    load("ldtk-own-door/game.ldtk");
  }

  void load(const std::string& file) { project = json(file).json(); }
  Json& definition(const char* kind, const std::string& name) {
    return entry_named(project["defs"][kind], name);
  }
  Json& layer(const std::string& name) { return layer_named(project["levels"][0], name); }

  Json& add_field(Json& fields, const std::string& name, const std::string& type) {
    Json field = json("ldtk-defaults/game.ldtk").json()["defs"]["entities"][0]["fieldDefs"][2];
    project["nextUid"] = project["nextUid"].get<int>() + 1;
    field.update({{"identifier", name},
                  {"uid", project["nextUid"].get<int>() - 1},
                  {"__type", type},
                  {"isArray", type.starts_with("Array")}});
    fields.push_back(field);
    return fields.back();
  }

  // In the definition, as all levels have it.
  void offset(const std::string& name, int x, int y) {
    definition("layers", name).update({{"pxOffsetX", x}, {"pxOffsetY", y}});
    layer(name).update({{"__pxTotalOffsetX", x}, {"__pxTotalOffsetY", y}});
  }

  // The rows of the file's last room.
  std::string shown(const std::string& arguments) const {
    const Finished read = roomsmith("export --out - " + arguments);
    if (read.status != 0) return read.err;
    std::string rows;
    for (const JsonNode& row : read.lines().back()["rows"].elements()) rows += row.text() + "\n";
    return rows;
  }
  std::string show(const std::string& flags = "") const {
    write("game.ldtk", project.dump());
    return shown("game.ldtk " + flags);
  }

  std::string notes(const std::string& flags = "") const {
    write("game.ldtk", project.dump());
    return roomsmith("export --out - game.ldtk " + flags).err;
  }

  // Leaves `room` as the only level.
  void start_from_room() {
    into_copy("export room.txt");
    project["levels"].erase(0);
  }

  // Runs the command with --into, loads the copy, and returns the notes.
  std::string into_copy(const std::string& command) {
    write("game.ldtk", project.dump());
    const Finished done =
        shell("rm -rf copy; roomsmith " + command + " --format ldtk --into game.ldtk --out copy");
    EXPECT_EQ(done.status, 0) << done.err;
    load("copy/game.ldtk");
    return done.err;
  }
  Json& added(const std::string& name) { return layer_named(project["levels"].back(), name); }

  static constexpr const char* room = "#######\n#.....#\nD.....D\n#..c..#\n#######\n";
  static constexpr const char* small_dungeon =
      "dungeon --rooms 6 --seed 3 --set dungeon.candidates=3";
  Json project;
};

TEST_F(LdtkProject, AnyTextSurvivesAnyNumberOfSaves) {
  write("game.json", R"({"tiles": {
      "tall \"grass\"\\n": {"glyph": "\"", "role": "floor", "properties": {"a\\": "C:\\é\n\t\u0001 %5C 5%"}},
      "1f": {"glyph": "\\", "role": "solid"}, "剣\\": {"glyph": "%", "role": "item"}},
    "export": {"tags": ["1f", "a\\b", "two\nlines\r", "%41", "100%", "\"é\"", ""]},
    "room": {"template": "odd.txt"}})");
  write("odd.txt", "#######\n#\"\\%..#\nD.....D\n#..c..#\n#######\n");
  ASSERT_EQ(shell("roomsmith generate --config game.json --count 1 --out - >odd.jsonl").status, 0);
  const Json original = json("odd.jsonl").json();
  ASSERT_EQ(roomsmith("export odd.jsonl --format ldtk --out own").status, 0);
  into_copy("export odd.jsonl");
  for (const std::string file : {"own/rooms.ldtk", "copy/game.ldtk"}) {
    expect_valid(file);
    std::string text = read(file);
    for (const bool is_edited : {false, false, true, true, false}) {
      text = saved_by_ldtk(text, is_edited);
      write("saved.ldtk", text);
      EXPECT_EQ(roomsmith("export saved.ldtk --out -").lines().back().json(), original) << file;
    }
  }
}

TEST_F(LdtkProject, TheBackslashesOfRelease1AreReadAfterLdtkChangedThem) {
  const std::string grass = read("ldtk-backslash/room.txt");
  EXPECT_EQ(shown("ldtk-backslash/saved1.ldtk"), grass);
  load("ldtk-backslash/saved1.ldtk");
  Json& notes = entry_named(project["levels"][0]["fieldInstances"], "roomsmith")["__value"];
  // As release 1 wrote it, and after each save of an edited level.
  for (int saves = 0; saves < 4; ++saves) {
    notes = with_replaced(notes, R"(\\)", R"(\\)");
    EXPECT_EQ(show(), grass) << saves;
  }
}

TEST_F(LdtkProject, NamesSurviveEveryIdentifierStyle) {
  const std::string after_edit = shown("ldtk-names/after-edit.ldtk --config ldtk-names/game.json");
  EXPECT_THAT(after_edit, testing::AllOf(HasSubstr("F"), HasSubstr("E"), HasSubstr("#######")));

  Json tiles;
  std::string glyphs;
  for (const std::string name : {"fire-bat", "fire bat", "fire_bat", "fire__bat", "Fire_Bat",
                                 "Coin", "coins", "épée", "剣", "盾", "2x", "_"}) {
    for (const std::string role : {"item", "solid"}) {
      glyphs += "AGHIJMNOQRUVWXYZ12345678"[glyphs.size()];
      tiles[role == "item" ? name : name + name] = {{"glyph", std::string(1, glyphs.back())},
                                                    {"role", role}};
    }
  }
  write("game.json", Json{{"tiles", tiles}}.dump());
  const std::string wall = std::string(27, '#') + "\n";
  const std::string floor = "D" + std::string(25, '.') + "D\n";
  const std::string rows = wall + "#c" + glyphs + "#\n" + floor + floor + wall;
  write("names.txt", rows);
  const std::vector<std::string> styles{"Capitalize", "Uppercase", "Lowercase", "Free"};
  for (const std::string& style : styles) {
    load("ldtk-own-door/game.ldtk");
    project["identifierStyle"] = style;
    // The designer's own "coin" would fit two of the tiles, which only the level's notes tell
    // apart.
    const bool has_own_coin = style == "Free";
    if (!has_own_coin) project["defs"]["entities"].erase(0);
    restyle_as_ldtk(project, style);
    into_copy("export names.txt --config game.json");
    const Json written = project;
    restyle_as_ldtk(project, style);
    EXPECT_EQ(project, written) << style;
    into_copy("export names.txt --config game.json");
    EXPECT_EQ(project["defs"], written["defs"]) << style;
    for (const std::string& later : styles) {
      restyle_as_ldtk(project, later);
      EXPECT_EQ(show(), rows) << style << ", then " << later;
    }
    if (has_own_coin) continue;
    // As a level that the designer draws with these definitions.
    project["levels"].back()["fieldInstances"] = Json::array();
    EXPECT_EQ(show("--config game.json"), rows) << style;
  }
}

TEST_F(LdtkProject, TheDesignersDoorGainsItsFieldsAndEachDungeonLeadsIntoItself) {
  project["identifierStyle"] = "Uppercase";
  const std::string notes = into_copy(small_dungeon);
  EXPECT_THAT(notes, HasSubstr("Your entity door gains the field locked"));
  EXPECT_THAT(notes, HasSubstr("Your entity door gains the field leads_to"));
  EXPECT_THAT(into_copy(small_dungeon), testing::Not(HasSubstr("gains the field")));
  expect_valid("copy/game.ldtk");
  ASSERT_EQ(project["levels"].size(), 13);
  const Json dungeon = json("copy/dungeon.json").json();
  for (const int first : {1, 7}) {
    for (const Json& link : dungeon["links"]) {
      for (const auto& [from, to] : {std::pair("from", "to"), std::pair("to", "from")}) {
        const Json& there = project["levels"][first + link[to].get<int>()];
        Json& here = project["levels"][first + link[from].get<int>()];
        std::vector<Json> fields;
        for (const Json& entity : layer_named(here, "Entities")["entityInstances"])
          fields.push_back(field_values_of(entity));
        const Json wanted{{"leads_to", there["identifier"]}, {"locked", link["locked"]}};
        EXPECT_EQ(std::ranges::count(fields, wanted), 1) << here["identifier"] << wanted;
      }
    }
  }
  for (int i = 1; i < 7; ++i) {
    const std::string name = project["levels"][i]["identifier"];
    EXPECT_THAT(name, testing::StartsWith("ROOM_"));
    EXPECT_EQ(project["levels"][i + 6]["identifier"], name + "_2");
  }
}

TEST_F(LdtkProject, AFieldOfAnotherTypeIsLeftToTheDesigner) {
  add_field(definition("entities", "door")["fieldDefs"], "Locked", "Bool");
  add_field(definition("entities", "door")["fieldDefs"], "leads_to", "EntityRef");
  add_field(project["defs"]["levelFields"], "roomsmith", "Int");
  EXPECT_THAT(into_copy(small_dungeon), HasSubstr("roomsmith_leads_to"));
  int locks = 0;
  for (size_t i = 1; i < project["levels"].size(); ++i) {
    for (const Json& entity : layer_named(project["levels"][i], "Entities")["entityInstances"]) {
      if (entity["__identifier"] != "door") continue;
      const Json values = field_values_of(entity);
      EXPECT_TRUE(values.size() == 3 && values.at("leads_to").is_null() &&
                  values.at("roomsmith_leads_to").is_string())
          << values;
      locks += values.at("Locked") == true ? 1 : 0;
    }
  }
  EXPECT_EQ(locks, 2);
  EXPECT_TRUE(roomsmith("export copy/game.ldtk --out -").lines().back()["playtest"].present());

  load("ldtk-own-door/game.ldtk");
  definition("layers", "Terrain")["intGridValues"].push_back(
      {{"value", 3}, {"identifier", "door"}, {"color", "#000000"}, {"groupUid", 0}});
  EXPECT_THAT(into_copy(small_dungeon), HasSubstr("cannot hold locked and leads_to"));
}

TEST_F(LdtkProject, TheChosenLayersSetTheGrid) {
  load("ldtk-grids/game.ldtk");
  const std::string chosen = R"( --set 'ldtk.layers=["Terrain","Entities"]')";
  const std::string level = show(chosen);
  EXPECT_EQ(level.size(), 8 * 5) << level;
  EXPECT_EQ(show("--set ldtk.ignore=moss"), level);
  EXPECT_THAT(roomsmith("check game.ldtk").err, HasSubstr("grids of different sizes"));
  EXPECT_THAT(roomsmith(R"(check game.ldtk --set 'ldtk.layers=["Walls"]')").err,
              HasSubstr("none of its layers, which are Entities, Decor, Terrain"));

  const std::string with_pit = with_replaced(room, "c\\.", "cO");
  write("game.json", R"({"tiles": {"chasm": {"glyph": "O", "role": "pit"}}})");
  write("pit.txt", with_pit);
  for (const std::string& flags : {chosen, std::string()}) {
    load("ldtk-grids/game.ldtk");
    into_copy("export pit.txt --config game.json" + flags);
    EXPECT_EQ(added("Decor")["intGridCsv"], Json(std::vector(14 * 10, 0)));
    EXPECT_EQ(added("Terrain")["intGridCsv"][0], 2);
    EXPECT_EQ(show(chosen), with_pit);
    EXPECT_EQ(show(), with_pit);
  }
}

TEST_F(LdtkProject, ATileFillsTheCellsOfAFinerLayerAndStaysOffACoarserOne) {
  const std::string with_moss = with_replaced(room, "c\\.", "cO");
  write("game.json", R"({"tiles": {"moss": {"glyph": "O", "role": "solid"}}})");
  write("moss.txt", with_moss);
  const std::string command = "export moss.txt --config game.json";
  load("ldtk-grids/game.ldtk");
  definition("layers", "Decor")["intGridValues"][0]["identifier"] = "lichen";
  std::swap(project["defs"]["layers"][1], project["defs"]["layers"][2]);
  const Json original = project;
  into_copy(command + " --set ldtk.tiles.moss=lichen");
  std::vector cells(14 * 10, 0);
  for (const Cell cell : CellRect{{8, 6}, 2, 2}) cells[cell.y * 14 + cell.x] = 1;
  EXPECT_EQ(added("Decor")["intGridCsv"], Json(cells));
  EXPECT_EQ(show(), with_moss);

  for (const Json& unfit : {Json{{"gridSize", 32}}, Json{{"pxOffsetX", 80}}}) {
    project = original;
    definition("layers", "Decor").update(unfit);
    EXPECT_THAT(into_copy(command + " --set ldtk.tiles.moss=lichen"),
                HasSubstr("The layer Decor is not used for \"moss\""));
    EXPECT_EQ(show(), with_moss);
  }
}

TEST_F(LdtkProject, LayersAreReadWhereLdtkDrawsThem) {
  start_from_room();
  const auto coin = [&] {
    const size_t place = show().find('c');
    return fmt::format("{},{}", place % 8, place / 8);
  };
  EXPECT_EQ(coin(), "3,3");
  offset("Entities", 16, -32);
  EXPECT_EQ(coin(), "4,1");
  offset("Entities", 7, -7);
  EXPECT_EQ(coin(), "3,3");
  offset("Entities", 9, -9);
  EXPECT_EQ(coin(), "4,2");
  offset("Terrain", 9, -9);
  EXPECT_EQ(show(), room);
  offset("Entities", 0, 0);
  offset("Terrain", 16, 16);
  EXPECT_EQ(coin(), "2,2");
  offset("Terrain", 0, 0);

  // A layer of 20 pixels leaves no gaps, and of stacked tiles the top one counts.
  Json over = layer("Terrain");
  over.update({{"__identifier", "Over"},
               {"__type", "Tiles"},
               {"__gridSize", 20},
               {"__pxTotalOffsetX", 16}});
  for (const int x : {0, 20, 40, 60}) {
    for (const int tile : {5, 6}) over["gridTiles"].push_back({{"px", {x, 20}}, {"t", tile}});
  }
  project["levels"][0]["layerInstances"].insert(project["levels"][0]["layerInstances"].begin(),
                                                over);
  write("over.json",
        R"({"ldtk": {"layers": ["Over", "Terrain"], "tiles": {"floor": 5, "wall": 6}}})");
  EXPECT_EQ(show("--config over.json"), "#######\n#######\n.#####.\n#.....#\n#######\n");
}

TEST_F(LdtkProject, HalfATileMovesNothingAndWhatFallsOutsideIsNoted) {
  start_from_room();
  for (const int half : {8, -8}) {
    offset("Entities", half, half);
    EXPECT_EQ(show(), room);
    EXPECT_EQ(notes(), "");
  }
  offset("Entities", 9, 0);
  EXPECT_THAT(notes(), HasSubstr(R"("Entities" draws outside the level was left out)"));
}

TEST_F(LdtkProject, ValuesComeBackFromALayerThatIsOffsetByHalfATile) {
  const std::string with_moss = with_replaced(room, "c\\.", "cO");
  write("game.json", R"({"tiles": {"moss": {"glyph": "O", "role": "solid"}}})");
  write("moss.txt", with_moss);
  for (const int half : {8, -8}) {
    load("ldtk-grids/game.ldtk");
    definition("layers", "Decor")["gridSize"] = 16;
    offset("Decor", half, half);
    std::swap(project["defs"]["layers"][1], project["defs"]["layers"][2]);
    into_copy("export moss.txt --config game.json");
    EXPECT_EQ(added("Decor")["intGridCsv"][3 * 7 + 4], 1);
    EXPECT_EQ(show(), with_moss);
  }
}

TEST_F(LdtkProject, AMisspeltLayerIsNamedInReadingAndInWriting) {
  const std::string flags = R"(--set 'ldtk.layers=["Terain","Entities"]')";
  const auto names_it = HasSubstr(R"("Terain" (did you mean "Terrain"?))");
  EXPECT_THAT(notes(flags), names_it);
  EXPECT_THAT(into_copy("export room.txt " + flags), names_it);
}

TEST_F(LdtkProject, HiddenFloorErasesNoWallAndOtherSurprisesAreNoted) {
  start_from_room();
  Json old = layer("Terrain");
  old.update({{"__identifier", "Old"}, {"visible", false}, {"intGridCsv", std::vector(7 * 5, 1)}});
  Json& layers = project["levels"][0]["layerInstances"];
  layers.insert(layers.begin(), old);
  EXPECT_EQ(show(), room);
  EXPECT_EQ(notes(), "");
  layer("Old")["intGridCsv"][7 + 2] = 2;
  EXPECT_THAT(notes(), HasSubstr(R"(changes the room: wall at 2,1 on "Old")"));
  layer("Terrain")["intGridCsv"][3 * 7 + 3] = 2;
  EXPECT_THAT(notes(), HasSubstr("coin on wall at 3,3"));
}

TEST_F(LdtkProject, EntitiesAreWrittenWhereTheyAreDrawnOnTheirTiles) {
  const std::string rows = "##DDD##\nD.....#\nD.....D\n#..c..#\n#######\n";
  write("wide.txt", rows);
  const Json original = project;
  Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    project = original;
    for (const char* name : {"Entities", "Terrain"}) {
      const int x = random.between(-40, 40);
      offset(name, x, random.between(-40, 40));
    }
    definition("layers", "Entities")["gridSize"] = 8 << random.below(3);
    for (Json& entity : project["defs"]["entities"]) {
      for (const char* key : {"width", "height"}) entity[key] = random.between(3, 50);
      for (const char* key : {"pivotX", "pivotY"}) entity[key] = random.below(3) / 2.0;
      for (const char* key : {"resizableX", "resizableY"}) entity[key] = random.one_in(2);
      if (random.one_in(3)) entity["maxWidth"] = 32;
    }
    if (random.one_in(2)) std::swap(project["defs"]["layers"][0], project["defs"]["layers"][1]);
    into_copy("export wide.txt");
    EXPECT_EQ(show(), rows) << project["defs"]["entities"];
    const Json& coin = entry_named(added("Entities")["entityInstances"], "coin");
    const double middle = coin["px"][0].get<double>() +
                          (0.5 - coin["__pivot"][0].get<double>()) * coin["width"].get<double>() +
                          added("Entities")["__pxTotalOffsetX"].get<double>();
    EXPECT_NEAR(middle, added("Terrain")["__pxTotalOffsetX"].get<double>() + 3.5 * 16, 7.9);
  }

  project = original;
  definition("entities", "door").update({{"width", 12}, {"resizableX", false}});
  definition("entities", "coin").update({{"width", 20}, {"height", 20}});
  into_copy("export wide.txt");
  std::vector<Json> places;
  for (const Json& entity : added("Entities")["entityInstances"])
    places.push_back({entity["__grid"][0], entity["__grid"][1], entity["width"], entity["height"]});
  EXPECT_THAT(places, testing::UnorderedElementsAreArray(
                          Json::parse("[[2,0,12,16], [3,0,12,16], [4,0,12,16], [0,1,12,32], "
                                      "[6,2,12,16], [3,3,20,20]]")
                              .get<std::vector<Json>>()));
}

TEST_F(LdtkProject, ACopyComesBackWithOrWithoutItsMapping) {
  const std::string rows = with_replaced(room, "c\\.", "cO");
  write("pit.txt", rows);
  write("game.json", R"({"tiles": {"chasm": {"glyph": "O", "role": "pit"}},
      "ldtk": {"tiles": {"wall": 1, "coin": "Loot"}, "empty": "wall"}})");
  definition("layers", "Terrain")["intGridValues"].erase(1);
  definition("layers", "Terrain")["intGridValues"][0]["identifier"] = nullptr;
  definition("layers", "Entities")["intGridValues"] =
      definition("layers", "Terrain")["intGridValues"];  // as in old projects
  definition("entities", "coin")["identifier"] = "Loot";
  into_copy("export pit.txt --config game.json");
  EXPECT_EQ(show("--config game.json"), rows);
  EXPECT_EQ(show(), rows);
}

TEST_F(LdtkProject, FieldsHaveTheValuesThatLdtkGivesThem) {
  load("ldtk-defaults/game.ldtk");
  Json& fields = definition("entities", "coin")["fieldDefs"];
  const auto given = [](const char* id, const Json& value) {
    return Json{{"id", id}, {"params", Json::array({value})}};
  };
  const Json tile_set = entry_named(fields, "icon")["tilesetUid"];
  entry_named(fields, "icon")["editorDisplayMode"] = "EntityTile";
  entry_named(fields, "hp")["exportToToc"] = true;
  entry_named(fields, "tint")["useForSmartColor"] = true;
  project["defs"]["enums"] = Json::parse(R"([{"identifier": "Size", "uid": 900, "tags": [],
      "values": [{"id": "Big", "color": 255}]}])");
  add_field(fields, "debt", "Int")["max"] = -2.5;
  add_field(fields, "speed", "Float")["defaultOverride"] = given("V_Float", 0.12345);
  add_field(fields, "weight", "Float")["min"] = 0.5;
  add_field(fields, "maybe", "Int").update({{"canBeNull", true}, {"min", 3}});
  add_field(fields, "shiny", "Bool");
  add_field(fields, "unsure", "Bool")["canBeNull"] = true;
  add_field(fields, "story", "Multilines");
  add_field(fields, "size", "LocalEnum.Size")["defaultOverride"] = given("V_String", "Big");
  add_field(fields, "lost", "LocalEnum.Size")["defaultOverride"] = given("V_String", "Gone");
  add_field(fields, "file", "FilePath")["defaultOverride"] = given("V_String", "a.txt");
  add_field(fields, "spot", "Point");
  add_field(fields, "list", "Array<Int>")["defaultOverride"] = given("V_Int", 4);
  project["flags"] = {"ExportOldTableOfContentData"};
  into_copy("export room.txt");
  expect_valid("copy/game.ldtk");

  const Json& coin = entry_named(added("Entities")["entityInstances"], "coin");
  Json expected = Json::parse(R"({"tint": "#FF0000", "glow": "#000000", "label": "", "hp": 1,
      "icon": {"x": 0, "y": 0, "w": 16, "h": 16}, "debt": -3, "speed": 0.123, "weight": 0.5,
      "maybe": null, "shiny": false, "unsure": null, "story": "", "size": "Big", "lost": null,
      "file": null, "spot": null, "list": []})");
  expected["icon"]["tilesetUid"] = tile_set;
  EXPECT_EQ(field_values_of(coin), expected);
  EXPECT_EQ(coin["__tile"], expected["icon"]);
  EXPECT_EQ(coin["__smartColor"], "#FF0000");

  const Json& level = project["levels"][1];
  const Json iids{{"worldIid", project["dummyWorldIid"]},
                  {"levelIid", level["iid"]},
                  {"layerIid", added("Entities")["iid"]},
                  {"entityIid", coin["iid"]}};
  const Json entry{{"iids", iids}, {"worldX", 48}, {"worldY", level["worldY"].get<int>() + 48},
                   {"widPx", 16},  {"heiPx", 16},  {"fields", {{"hp", 1}}}};
  EXPECT_EQ(project["toc"], Json::array({{{"identifier", "coin"},
                                          {"instances", Json::array({iids})},
                                          {"instancesData", Json::array({entry})}}}));
}

TEST_F(LdtkProject, TagsAreAFieldThatCanBeEdited) {
  shell(
      R"(roomsmith generate --count 1 --set 'export.tags=["cave","easy"]' --out - >tagged.jsonl)");
  into_copy("export tagged.jsonl");
  expect_valid("copy/game.ldtk");
  Json& field = entry_named(project["levels"][1]["fieldInstances"], "tags")["__value"];
  EXPECT_EQ(field, Json::array({"cave", "easy"}));
  for (const Json& tags : {Json(field), Json::array({"hard"}), Json::array()}) {
    field = tags;
    write("game.ldtk", project.dump());
    EXPECT_EQ(roomsmith("export game.ldtk --out -").lines().back()["tags"].json(), tags);
  }
}

// The limit of one file is lowered, so that three rooms pass it.
TEST_F(LdtkProject, PastTheLimitEveryLevelOfEveryWorldGetsAFile) {
  const std::string own_level = show();
  Json other = project["levels"][0];
  other["identifier"] = "Other";
  project["worlds"] = {
      {{"iid", "w1"}, {"worldLayout", "LinearVertical"}, {"levels", project["levels"]}},
      {{"iid", "w2"}, {"worldLayout", "Free"}, {"levels", Json::array({other})}}};
  project["levels"] = Json::array();
  project["flags"] = {"MultiWorlds", "PrependIndexToLevelFileNames"};
  definition("entities", "coin")["exportToToc"] = true;
  const Room drawn = draw(room);
  std::vector<EditorLevel> levels;
  for (const char* name : {"a", "b", "c"}) levels.push_back({name, drawn, room_json_line(drawn)});
  const auto written = [&](const std::string& folder, size_t most_bytes) {
    const FileSink save = [&](const std::string& file, const std::string& bytes) {
      write(folder + "/" + file, bytes);
    };
    return write_ldtk_copy(project.dump(), levels, {}, {"game.ldtk", save, most_bytes});
  };
  EXPECT_THAT(written("whole", limits::max_file_bytes), testing::IsEmpty());
  const size_t size = read("whole/game.ldtk").size();
  EXPECT_THAT(written("just", size), testing::IsEmpty());
  for (const size_t limit : {size - 1, size_t{1}}) {
    shell("rm -rf split");
    EXPECT_THAT(written("split", limit), testing::ElementsAre(HasSubstr("has a file")));
    EXPECT_EQ(files("split").size(), 6);
    EXPECT_TRUE(has("split/game/0004-Other.ldtkl"));
    EXPECT_EQ(rows_of("split/game.ldtk"), rows_of("whole/game.ldtk"));
  }
  load("split/game.ldtk");
  EXPECT_EQ(project["externalLevels"], true);
  const Json& last = project["toc"][0]["instancesData"].at(2);
  EXPECT_EQ(last["iids"]["worldIid"], "w1");
  EXPECT_EQ(last["worldY"], 3 * (80 + 48) + 48);

  // LDtk finds the levels after the project and its folder were renamed.
  shell("mv split/game.ldtk split/new.ldtk; mv split/game split/new");
  ASSERT_EQ(roomsmith("export room.txt --format ldtk --into split/new.ldtk --out more").status, 0);
  EXPECT_EQ(rows_of("more/new.ldtk").size(), 6);
  EXPECT_EQ(shown("more/new.ldtk"), own_level);
}

TEST_F(LdtkProject, AutoLayerTilesDoNotCountTowardTheLimitOfValues) {
  const std::string level = show();
  layer("Terrain")["autoLayerTiles"] = "many";
  std::string text = project.dump();
  std::string tiles = "[";
  for (size_t i = 0; i < limits::max_json_values; ++i) tiles += "0,";
  write("large.ldtk", text.replace(text.find("\"many\""), 6, tiles + "0]"));
  EXPECT_EQ(shown("large.ldtk"), level);
  shell("truncate -s 2G huge.ldtk");
  EXPECT_THAT(shown("huge.ldtk"), HasSubstr("larger than the limit of 1024 MiB"));
}

TEST(LdtkJsonFilter, SkipsListsByTheirKeysAndIsNotMisledByTextOrComments) {
  const std::string text = R"({"a": ["toc", [1]], /* " **/ "toc": [[2], // ]
"]\"]"], "b": "\"toc\": [3]", "c": {}})";
  LdtkJsonFilter filter;
  for (const char letter : text) filter.feed({&letter, 1});
  EXPECT_EQ(filter.all_values(), 11);
  EXPECT_EQ(filter.kept_values(), 8);
  EXPECT_EQ(filter.take_text(), R"({"a": ["toc", [1]], /* " **/ "toc": [
], "b": "\"toc\": [3]", "c": {}})");
}

}  // namespace
}  // namespace roomsmith::test
