// Each constraint is met or reported. The checks here read glyphs, and share no code with the
// generator.
#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "generator/generator.h"
#include "sim/proof.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using GlyphPlaces = std::set<std::pair<int, int>>;

GlyphPlaces places_holding(const Rows& rows, std::string_view glyphs) {
  GlyphPlaces places;
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      if (glyphs.find(rows[y][x]) != std::string_view::npos) places.insert({x, y});
    }
  }
  return places;
}

std::string template_setting(const Rows& rows) {
  return "room.template=[\"" + join(rows, "\",\"") + "\"]";
}

// The items that a walk from the doors comes to, through any gate.
size_t items_in_walk(Rows rows) {
  const GlyphPlaces doors = places_holding(rows, "D");
  std::vector<std::pair<int, int>> queue(doors.begin(), doors.end());
  size_t items = 0;
  while (!queue.empty()) {
    const Cell from{queue.back().first, queue.back().second};
    queue.pop_back();
    for (const Cell step : compass) {
      const Cell to = from + step;
      if (to.x < 0 || to.y < 0 || to.y >= std::ssize(rows) || to.x >= std::ssize(rows[0])) continue;
      char& glyph = rows[to.y][to.x];
      if (std::string_view("#OX~D").find(glyph) != std::string_view::npos) continue;
      items += std::string_view("cbkhHC/").find(glyph) != std::string_view::npos ? 1 : 0;
      glyph = '#';
      queue.emplace_back(to.x, to.y);
    }
  }
  return items;
}

void expect_each_lock_guards(const Rows& rows) {
  for (const auto& [x, y] : places_holding(rows, "L")) {
    Rows walled_up = rows;
    walled_up[y][x] = '#';
    EXPECT_LT(items_in_walk(walled_up), items_in_walk(rows)) << "the lock at " << x << "," << y;
  }
}

// Constraints drawn at random, both as a config and as what to expect of its rooms.
class RandomConstraints {
 public:
  RandomConstraints(Seed seed, bool is_side_view) : random_(seed), is_side_view_(is_side_view) {
    size_.width = is_side_view ? random_.between(18, 26) : random_.between(9, 19);
    size_.height = random_.between(9, 12);
    border_ = is_side_view ? random_.below(2) : random_.below(3);
    layers = {is_side_view ? "platformer" : "default",
              "generate.attempts=24",
              fmt::format("room.width={}", size_.width),
              fmt::format("room.height={}", size_.height),
              fmt::format("room.border={}", border_),
              R"(tables.generator={"scatter": 0, "cave": 0, "wfc": 0})",
              fmt::format("tables.generator.{}=1", std::array{"scatter", "cave", "wfc"}[seed % 3])};
    pins_.assign(size_.height, std::string(size_.width, '?'));
    if (random_.one_in(2)) draw_pins();
    if (!is_side_view) draw_doors_and_start();
    draw_counts_and_distances();
  }

  void expect_met_by(const Room& room, const RoomOrigin& origin) const {
    const Rows rows = room.rows();
    SCOPED_TRACE(join(layers, " ") + "\n" + origin.mutation + "\n" + join(rows, "\n"));
    ASSERT_EQ(room.size(), size_);
    for (const Cell cell : size_.box()) {
      const char glyph = rows[cell.y][cell.x];
      const char pin = pins_[cell.y][cell.x];
      EXPECT_TRUE(pin == '?' || glyph == pin);
      EXPECT_TRUE(is_inside(cell) || glyph == '#' || glyph == 'D');
      EXPECT_TRUE(glyph != banned_ || glyph == pin);
    }
    for (const auto& [glyph, range] : counts_) {
      EXPECT_GE(std::ssize(places_holding(rows, {&glyph, 1})), range.first) << glyph;
      EXPECT_LE(std::ssize(places_holding(rows, {&glyph, 1})), range.second) << glyph;
    }
    for (const auto& a : places_holding(rows, apart_.substr(0, 1))) {
      for (const auto& b : places_holding(rows, apart_.substr(1)))
        EXPECT_TRUE(a == b || manhattan({a.first, a.second}, {b.first, b.second}) >= distance_);
    }
    EXPECT_EQ(places_holding(rows, "@").size(), is_side_view_ || start_ != "none" ? 1 : 0);
    if (start_ == "center") {
      EXPECT_EQ(rows[size_.height / 2][size_.width / 2], '@');
    }
    if (is_side_view_) return;
    EXPECT_EQ(places_holding(rows, "D"), doors_);
    expect_each_lock_guards(rows);
    expect_symmetry(rows, origin.symmetry);
  }

  std::vector<std::string> layers;

 private:
  struct Kind {
    const char* name;
    char glyph;
  };

  bool is_inside(Cell cell) const { return size_.box().inset(border_).contains(cell); }

  // In short bars, which seal nothing off by themselves.
  void draw_pins() {
    const std::string_view glyphs = is_side_view_ ? "##=c." : "##Oc.r^";
    const CellRect space = size_.box().inset(border_ + 1);
    const int x = space.corner.x + random_.below(space.width - 2);
    for (int bar = 0; bar < 2; ++bar) {
      const int y = space.corner.y + random_.below(space.height);
      pins_[y].replace(x, 3, 3, glyphs[random_.below_wide(glyphs.size())]);
    }
    layers.push_back(template_setting(pins_));
  }

  void draw_doors_and_start() {
    const int ring = std::max(1, border_) - 1;
    std::vector<std::string> doors;
    for (const Side side : all_sides) {
      if (random_.one_in(2) && (side != Side::west || !doors.empty())) continue;
      const int width = random_.between(1, 2);
      const int length = is_horizontal_wall(side) ? size_.width : size_.height;
      const int offset = random_.between(3, length - 3 - width);
      doors.push_back(fmt::format(R"({{"side": "{}", "offset": {}, "width": {}}})", name_of(side),
                                  offset, width));
      const int depth = side == Side::south  ? size_.height - 1 - ring
                        : side == Side::east ? size_.width - 1 - ring
                                             : ring;
      for (int at = offset; at < offset + width; ++at) {
        const Cell door = is_horizontal_wall(side) ? Cell{at, depth} : Cell{depth, at};
        const Cell threshold = door - toward(side);
        doors_.insert({door.x, door.y});
        thresholds_.insert({threshold.x, threshold.y});
      }
    }
    start_ = std::array{"none", "center", "random"}[random_.below(3)];
    layers.push_back("room.doors=[" + join(doors) + "]");
    layers.push_back("room.start=" + start_);
  }

  void draw_counts_and_distances() {
    std::vector<Kind> kinds =
        is_side_view_
            ? std::vector<Kind>{{"coin", 'c'}, {"monster", 'e'}, {"key", 'k'}, {"spikes", '^'}}
            : std::vector<Kind>{{"coin", 'c'}, {"grunt", 'e'}, {"key", 'k'},  {"spikes", '^'},
                                {"lock", 'L'}, {"pit", 'O'},   {"rock", 'r'}, {"heart", 'h'}};
    random_.shuffle(kinds);
    for (int i = 0; i < 2; ++i) {
      const int least = random_.below(3);
      const int most = least + random_.below(4);
      counts_[kinds[i].glyph] = {least, most};
      layers.push_back(fmt::format("room.counts.{}=[{}, {}]", kinds[i].name, least, most));
    }
    banned_ = kinds[2].glyph;
    const bool is_terrain = std::string_view("^LOr").find(banned_) != std::string_view::npos;
    layers.push_back(
        fmt::format("tables.{}.{}=0", is_terrain ? "terrain" : "contents", kinds[2].name));
    const Kind first = random_.one_in(2) ? Kind{"start", '@'} : kinds[0];
    const Kind way_out = is_side_view_ ? Kind{"goal", 'G'} : Kind{"door", 'D'};
    const Kind second = random_.one_in(2) ? way_out : kinds[random_.below(2)];
    apart_ = {first.glyph, second.glyph};
    distance_ = random_.between(2, 11);
    layers.push_back(fmt::format(R"(room.distances=[{{"between": ["{}", "{}"], "least": {}}}])",
                                 first.name, second.name, distance_));
  }

  void expect_symmetry(const Rows& rows, const std::string& symmetry) const {
    const auto is_drawn = [&](Cell cell) {
      const char glyph = rows[cell.y][cell.x];
      return is_inside(cell) && pins_[cell.y][cell.x] == '?' && glyph != 'D' && glyph != '@' &&
             !thresholds_.contains({cell.x, cell.y});
    };
    const auto terrain = [&](Cell cell) {
      const char glyph = rows[cell.y][cell.x];
      return std::string_view("#OrL^").find(glyph) == std::string_view::npos ? '.' : glyph;
    };
    for (const Cell cell : size_.box()) {
      const Cell far{size_.width - 1 - cell.x, size_.height - 1 - cell.y};
      std::vector<Cell> images;
      if (symmetry == "left_right" || symmetry == "both") images.push_back({far.x, cell.y});
      if (symmetry == "top_bottom" || symmetry == "both") images.push_back({cell.x, far.y});
      if (symmetry == "rotate_180" || symmetry == "both") images.push_back(far);
      for (const Cell image : images) {
        EXPECT_TRUE(!is_drawn(cell) || !is_drawn(image) || terrain(cell) == terrain(image))
            << symmetry << " at " << cell.x << "," << cell.y;
      }
    }
  }

  Random random_;
  bool is_side_view_;
  Size size_;
  int border_ = 0;
  Rows pins_;
  GlyphPlaces doors_;
  GlyphPlaces thresholds_;
  std::string start_ = "none";
  std::map<char, std::pair<int, int>> counts_;
  char banned_ = 0;
  std::string apart_;
  int distance_ = 0;
};

struct ConstraintTrials {
  int rooms = 0;
  int refusals = 0;
  std::set<std::string> mutations;
};

void try_constraints(const RandomConstraints& drawn, int rooms, ConstraintTrials& trials) {
  const Config config = config_of(drawn.layers);
  std::optional<RoomGenerator> generator;
  try {
    generator.emplace(generator_settings(config), config.tables);
  } catch (const InputError& error) {
    EXPECT_THAT(error.what(), testing::ContainsRegex("conflicts? with|cannot be afforded"));
    ++trials.refusals;
    return;
  }
  GenerationResult last;
  for (int index = 0; index < rooms; ++index) {
    const GenerationResult made =
        last.room && index % 3 != 0
            ? generator->mutate(*last.room, last.origin, config.tables, 0, index, index % 7 == 0)
            : generator->make(config.tables, 0, index);
    EXPECT_TRUE(made.room || !made.origin.is_fresh() || !made.rejections.empty());
    if (!made.room) continue;
    drawn.expect_met_by(*made.room, made.origin);
    ++trials.rooms;
    if (!made.origin.is_fresh()) trials.mutations.insert(made.origin.mutation);
    last = made;
  }
}

TEST(Constraints, AreMetOrReportedInTopDownRoomsAndTheirMutants) {
  ConstraintTrials trials;
  for (Seed seed = 0; seed < 150 && !HasFailure(); ++seed)
    try_constraints({seed, false}, 15, trials);
  EXPECT_GT(trials.rooms, 1000);
  EXPECT_GT(trials.refusals, 5);
  EXPECT_EQ(trials.mutations.size(), 7);
}

TEST(Constraints, AreMetOrReportedInPlatformerRoomsAndTheirMutants) {
  ConstraintTrials trials;
  for (Seed seed = 0; seed < 36 && !HasFailure(); ++seed) try_constraints({seed, true}, 9, trials);
  EXPECT_GT(trials.rooms, 90);
  EXPECT_EQ(trials.mutations.size(), 4);
}

std::string refusal_to_generate(const std::vector<std::string>& layers) {
  return refusal([&] { generate(config_of(layers), 1); });
}

TEST(Constraints, AStartIsPlacedOrItsConflictIsNamed) {
  const auto apart = [](int least) {
    return fmt::format(R"({{"room": {{"width": 9, "height": 9, "doors": ["west"], "start": "random",
        "distances": [{{"between": ["start", "door"], "least": {}}}]}}}})",
                       least);
  };
  EXPECT_THAT(refusal_to_generate({apart(12)}),
              HasSubstr("room.distances (start to door) conflicts with room.start"));
  const std::vector<Room> rooms = generate(config_of({apart(10)}), 50);
  EXPECT_EQ(rooms.size(), 50);
  for (const Room& room : rooms) EXPECT_EQ(places_holding(room.rows(), "@").size(), 1);
  for (const char* start : {"room.start=random", "room.start=center"})
    EXPECT_THAT(refusal_to_generate({start, "room.counts.start=0"}), HasSubstr("room.start"));
  EXPECT_THAT(refusal_to_generate({"platformer", "room.start=center"}), HasSubstr("room.start"));
}

TEST(Constraints, EachCountedLockGuardsSomething) {
  for (const std::vector<std::string>& layers :
       std::vector<std::vector<std::string>>{{"adventure", "room.counts.lock=[1, 2]"},
                                             {"adventure", "room.counts.lock=4"},
                                             {"shooter", "room.counts.lock=1"},
                                             {"room.counts.lock=2", "tables.contents.nothing=5000"},
                                             {"tables.contents.lock=2"}}) {
    const std::vector<Room> rooms = generate(config_of(layers), 150);
    EXPECT_EQ(rooms.size(), 150) << layers.back();
    size_t locks = 0;
    for (const Room& room : rooms) {
      SCOPED_TRACE("\n" + join(room.rows(), "\n"));
      expect_each_lock_guards(room.rows());
      locks += places_holding(room.rows(), "L").size();
    }
    EXPECT_GE(locks, 100) << layers.back();
  }
}

TEST(Constraints, APlatformersDoorHasNoWayAroundIt) {
  // The pinned air is a hole in every wall, as high as the player can jump.
  Rows pins(12, std::string(30, '?'));
  pins[3] = pins[4] = std::string(30, '.');
  const Config config = config_of({"platformer", template_setting(pins), "tables.segment.door=30",
                                   R"(tables.generator={"cave": 0, "wfc": 0})"});
  const std::vector<Room> rooms = generate(config, 20);
  EXPECT_EQ(rooms.size(), 20);
  size_t keys = 0;
  for (Room room : rooms) {
    keys += places_holding(room.rows(), "k").size();
    const GlyphPlaces doors = places_holding(room.rows(), "L");
    for (const auto& [x, y] : doors) room.grid[{x, y}] = config.tiles->named("ground").value();
    EXPECT_TRUE(doors.empty() || prove(room, {1'000'000}).verdict != Verdict::proved)
        << join(room.rows(), "\n");
  }
  EXPECT_GT(keys, 5);
}

TEST(Constraints, SymmetrySurvivesTheRepairsAroundPins) {
  Rows pins(11, std::string(19, '?'));
  pins[2].replace(3, 3, "###");
  pins[3].replace(3, 3, "#hL");
  pins[4].replace(3, 3, "###");
  const Config config =
      config_of({template_setting(pins), "scatter.fill=noise", "tables.terrain.rock=20",
                 R"(tables.symmetry={"none": 0, "left_right": 0, "both": 0, "rotate_180": 0})"});
  const std::vector<Room> rooms = generate(config, 300);
  EXPECT_EQ(rooms.size(), 300);
  for (const Room& room : rooms) {
    const GlyphPlaces rocks = places_holding(room.rows(), "r");
    for (const auto& [x, y] : rocks)
      EXPECT_TRUE(pins[10 - y][x] != '?' || rocks.contains({x, 10 - y})) << join(room.rows(), "\n");
  }
}

TEST(Constraints, WhatCannotBeAffordedBlamesItsPrice) {
  EXPECT_THAT(
      refusal_to_generate({"shooter", "room.counts.shop_heart=1", "tables.contents.coin=0"}),
      AllOf(HasSubstr("tiles.shop_heart cannot be afforded"),
            HasSubstr("tables.contents.coin has no weight")));
  EXPECT_THAT(refusal_to_generate({"room.counts.shop_heart=3", "room.counts.coin=[0, 5]"}),
              HasSubstr("hold 3 at a price of 2 in coins, and a player can spend at most 5"));
  EXPECT_THAT(refusal_to_generate({"room.counts.shop_heart=1", "resources.coins.cap=1"}),
              HasSubstr("resources.coins.cap is 1"));
  EXPECT_THAT(refusal_to_generate({"room.counts.lock=1", "tables.contents.key=0"}),
              HasSubstr("tiles.lock cannot be afforded"));
  EXPECT_EQ(generate(config_of({"room.counts.shop_heart=3", "room.counts.coin=[0, 6]"}), 5).size(),
            5);

  const Config crowded = config_of(
      {"room.counts.shop_heart=2", "room.width=9", "tiles.shop_heart.effects.spend.coins=30"});
  const GenerationResult made =
      RoomGenerator(generator_settings(crowded), crowded.tables).make(crowded.tables, 0, 0);
  EXPECT_THAT(describe(made.rejections), HasSubstr("the price of shop_heart (too few coins"));
}

class RoomTemplates : public testing::Test, public Workspace {
 protected:
  RoomTemplates() {
    pins.front()[5] = pins.back()[5] = 'D';
    write("doors.txt", join(pins, "\n"));
  }

  // The sides of each room's doors, in reading order, and then its label.
  static std::set<std::string> doors_and_labels(const Finished& made) {
    std::set<std::string> found;
    for (const JsonNode& room : made.lines()) {
      std::string text;
      for (const JsonNode& door : room["doors"].elements()) text += door["side"].text() + " ";
      found.insert(text + "as " + room["origin"]["doors"].text_or("nothing"));
    }
    return found;
  }

  Finished generate_with(const std::string& flags, int count = 30) const {
    return roomsmith(
        fmt::format("generate --count {} --out - --set room.template=doors.txt {}", count, flags));
  }

  Rows pins = Rows(9, std::string(11, '?'));
};

TEST_F(RoomTemplates, SetTheSizeAndTheDoorsUnderEveryPreset) {
  for (const std::string& preset : ConfigLayers::presets()) {
    if (config_of({preset}).game().name != "topdown" || preset == "minidungeons" ||
        preset == "sokoban")
      continue;
    // Its pieces are drawn for rooms of one size.
    if (preset == "roguelite") continue;
    const Finished made = generate_with("--config " + preset, preset == "puzzles" ? 2 : 30);
    EXPECT_EQ(made.status, 0) << preset << made.err;
    // The template is too small for a floor's kinds of chamber, which is the only warning allowed.
    const std::regex bare_chambers(".*chambers bare.*the floor is too small.*\n");
    EXPECT_EQ(std::regex_replace(made.err, bare_chambers, ""), "");
    const bool draws_sets =
        preset == "shooter" || preset == "adventure" || preset == "arena" || preset == "puzzles";
    EXPECT_THAT(doors_and_labels(made),
                ElementsAre(draws_sets ? "north south as north+south" : "north south as nothing"))
        << preset;
  }
}

TEST_F(RoomTemplates, GiveTheSameRoomsFromThePrintedConfig) {
  pins[4] = "??CCC??????";
  pins[4][7] = '/';
  pins[2][5] = '/';
  write("doors.txt", join(pins, "\n"));
  ASSERT_EQ(
      roomsmith("config --config adventure --set room.template=doors.txt --out all.json").status,
      0);
  const Finished made = generate_with("--config adventure");
  EXPECT_EQ(made.status, 0) << made.err;
  EXPECT_EQ(roomsmith("generate --count 30 --out - --config all.json").out, made.out);
}

TEST_F(RoomTemplates, KeepTheirDoorsThroughARunAndItsTables) {
  ASSERT_EQ(roomsmith("run --config shooter --set room.template=doors.txt --batches 2 --batch-size "
                      "40 --keep 3 --out o")
                .status,
            0);
  EXPECT_THAT(doors_and_labels(roomsmith("export o/rooms --out -")),
              ElementsAre("north south as north+south"));
  EXPECT_THAT(doors_and_labels(generate_with("--config shooter --config o/tables.json")),
              ElementsAre("north south as north+south"));
}

TEST_F(RoomTemplates, AreToldWhereTheUsersOwnKeysDisagree) {
  const Finished joined = generate_with(R"(--set 'tables.doors={"east": 1, "south+north": 1}')");
  EXPECT_THAT(doors_and_labels(joined),
              ElementsAre("north east south as north+east+south", "north south as south+north"));
  EXPECT_THAT(joined.err, HasSubstr("so east becomes north+east+south;"));
  EXPECT_THAT(doors_and_labels(generate_with(R"(--config shooter --set 'room.doors=["west"]')")),
              ElementsAre("north west south as north+south+west"));
  for (const auto& [flags, message] : std::map<std::string, std::string>{
           {"--config shooter --set room.width=15", "--set room.width=15 sets the width to 15"},
           {R"(--set 'room.doors=[{"side": "north", "width": 3}]')", "north door is 1 wide"},
           {R"(--set 'room.doors=[{"side": "north", "offset": 6}]')",
            "touch the one drawn at 5,0"}}) {
    const Finished refused = generate_with(flags);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr(message));
  }
}

TEST_F(RoomTemplates, AKeyThatHasNoEffectIsNamed) {
  EXPECT_THAT(roomsmith(R"(generate --config shooter --set 'room.doors=["west"]' --out -)").err,
              HasSubstr("tables.doors (from preset shooter) chooses each room's sides"));
  EXPECT_THAT(doors_and_labels(roomsmith(R"(generate --config shooter --set 'room.doors=["west"]' )"
                                         "--set tables.doors=null --out -")),
              ElementsAre("west as nothing"));
  pins[4][5] = 'c';
  write("doors.txt", join(pins, "\n"));
  EXPECT_EQ(generate_with("--config classic").status, 0);
  pins[2][2] = '@';
  write("doors.txt", join(pins, "\n"));
  EXPECT_THAT(generate_with("--set room.start=center").err,
              HasSubstr("room.start: has no effect, since room.template pins the start at 2,2"));
}

TEST_F(RoomTemplates, BuryNoGoal) {
  Rows side(10, std::string(20, '?'));
  side[6] = "?@????????????????G?";
  side[7] = "?#????????????????#?";
  side[8][9] = 'G';
  const std::vector<Room> rooms = generate(config_of({"platformer", template_setting(side)}), 20);
  EXPECT_EQ(rooms.size(), 20);
  for (const Room& room : rooms) {
    const Rows rows = room.rows();
    EXPECT_NE((std::string{rows[7][9], rows[8][8], rows[8][10]}), "###") << join(rows, "\n");
  }
  side[7][9] = side[8][8] = side[8][10] = side[9][9] = '#';
  EXPECT_THAT(refusal_to_generate({"platformer", template_setting(side)}),
              HasSubstr("the goal at 9,8 is buried"));

  const Rows thick_walls(10, "#####????????????????#####");
  EXPECT_EQ(generate(config_of({"platformer", template_setting(thick_walls)}), 5).size(), 5);
}

TEST(WfcExamples, AreCalledFaultyJustAsCheckCallsThem) {
  const Workspace workspace;
  const std::string air = "..............\n..............\n..............\n";
  workspace.write("ex/a.txt", air + "......##......\n.....###......\n##############\n");
  workspace.write("sealed.txt", "#######\nD...#.#\n#.O.###\n#.....D\n#######\n");
  const auto note = [&](const std::string& flags) {
    return workspace.roomsmith("generate --count 1 --out - " + flags).err;
  };
  const std::string side_view = "--config platformer --size 20x6 --set wfc.examples=ex ";
  const std::string ends = "--set input.start=first_ground --set input.goal=last_ground ";
  EXPECT_THAT(note(side_view + ends), HasSubstr("1 room read, 0 repeated, 0 faulty"));
  EXPECT_THAT(note(side_view), HasSubstr("0 faulty"));
  workspace.write("ex/b.txt",
                  "......#.......\n......#.......\n......#.......\n......#.......\n"
                  "......#.......\n##############\n");
  EXPECT_THAT(note(side_view + ends), HasSubstr("2 rooms read, 0 repeated, 1 faulty"));
  EXPECT_THAT(note("--set wfc.examples=sealed.txt"), HasSubstr("1 faulty"));
  EXPECT_THAT(note(R"(--set wfc.examples=sealed.txt --set 'check.allow=["floor-sealed"]')"),
              HasSubstr("0 faulty"));
}

TEST(GenerationStatistics, NameTheGeneratorOrSymmetryThatMadeNothing) {
  const Workspace workspace;
  workspace.write("a.txt", "#####\n#.O.#\n#O.r#\n#.^.#\n#####");
  const Finished mixed = workspace.roomsmith("generate --set wfc.examples=a.txt --out -");
  EXPECT_EQ(mixed.status, 0);
  EXPECT_THAT(mixed.err,
              AllOf(HasSubstr("tables.generator.wfc made none of the rooms: wfc.examples"),
                    Not(HasSubstr("tables.symmetry"))));
  EXPECT_THAT(workspace.roomsmith("generate --size 16x10 --set room.counts.rock=2 --out -").err,
              HasSubstr("tables.symmetry.both made none of the rooms: room.counts.rock"));
  EXPECT_EQ(workspace.roomsmith("generate --out -").err, "");
}

}  // namespace
}  // namespace roomsmith::test
