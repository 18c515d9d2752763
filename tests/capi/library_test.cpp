#include <gmock/gmock.h>

#include <thread>

#include "capi/roomsmith.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::HasSubstr;

template <class T>
using Handle = std::unique_ptr<T, void (*)(T*)>;

class Library : public testing::Test, public Workspace {
 protected:
  static Handle<roomsmith_game> load(const std::vector<const char*>& configs) {
    roomsmith_game* game = nullptr;
    EXPECT_EQ(roomsmith_game_load(configs.data(), configs.size(), nullptr, 0, &game, nullptr),
              ROOMSMITH_OK);
    return {game, roomsmith_game_free};
  }

  static Handle<roomsmith_room> make(const roomsmith_game* game, uint64_t seed, uint64_t index) {
    roomsmith_room* room = nullptr;
    EXPECT_EQ(roomsmith_generate(game, seed, index, &room, nullptr), ROOMSMITH_OK);
    return {room, roomsmith_room_free};
  }

  static Handle<roomsmith_room> parse(const roomsmith_game* game, const char* text) {
    roomsmith_room* room = nullptr;
    EXPECT_EQ(roomsmith_room_parse(game, text, &room, nullptr), ROOMSMITH_OK);
    return {room, roomsmith_room_free};
  }

  static Handle<roomsmith_proof> solve(const roomsmith_game* game, const roomsmith_room* room) {
    roomsmith_proof* proof = nullptr;
    EXPECT_EQ(roomsmith_solve(game, room, &proof, nullptr), ROOMSMITH_OK);
    return {proof, roomsmith_proof_free};
  }

  static double engagement(const roomsmith_game* game, const roomsmith_room* room) {
    roomsmith_score* score = nullptr;
    EXPECT_EQ(roomsmith_playtest(game, room, 0, &score, nullptr), ROOMSMITH_OK);
    return roomsmith_score_engagement(Handle<roomsmith_score>(score, roomsmith_score_free).get());
  }

  std::string take_error() {
    return roomsmith_error_message(Handle<roomsmith_error>(error_, roomsmith_error_free).get());
  }

  roomsmith_error* error_ = nullptr;
};

TEST_F(Library, LoadsAGameWhoseFilesAreInMemory) {
  const std::map<std::string, std::string> packed{
      {"data/game.json", R"({"extends": "base.json", "wfc": {"examples": ["drawn"]},
          "pieces": {"altar": {"file": "altar.txt", "count": [1, 1]}}, "playtest": {"agent": "agent.json"}})"},
      {"data/base.json", R"({"room": {"width": 13}})"},
      {"data/altar.txt", "#c#\n"},
      {"data/drawn/one.txt", "###D###\n#..O..#\n#.OO..#\n#.....#\n###D###\n"},
      {"data/agent.json", read(project_file("tests/formats/1/agent.json"))}};
  std::vector<const char*> names;
  std::vector<const char*> texts;
  for (const auto& [name, text] : packed) {
    write(name, text);
    names.push_back(name.c_str());
    texts.push_back(text.c_str());
  }
  const char* const config = "data/game.json";
  roomsmith_game* made = nullptr;
  ASSERT_EQ(roomsmith_game_load_packed(names.data(), texts.data(), names.size(), &config, 1,
                                       nullptr, 0, &made, &error_),
            ROOMSMITH_OK)
      << take_error();
  const Handle<roomsmith_game> in_memory(made, roomsmith_game_free);
  const auto on_disk = load({path(config).c_str()});
  for (uint64_t index = 0; index < 6; ++index) {
    const auto room = make(in_memory.get(), 1, index);
    EXPECT_STREQ(roomsmith_room_json(room.get()),
                 roomsmith_room_json(make(on_disk.get(), 1, index).get()));
    EXPECT_EQ(engagement(in_memory.get(), room.get()), engagement(on_disk.get(), room.get()));
  }
  EXPECT_EQ(roomsmith_game_load(&config, 1, nullptr, 0, &made, nullptr), ROOMSMITH_BAD_INPUT);
  EXPECT_EQ(roomsmith_game_parse(R"({"room": {"width": 2}})", &made, &error_), ROOMSMITH_BAD_INPUT);
  EXPECT_THAT(take_error(), HasSubstr("the config: room.width"));
}

TEST_F(Library, StepsEpisodesAsItsProofSolvesThem) {
  const auto game = load({});
  const auto room = parse(game.get(), "#####\n#@#c#\n#...D\n#####\n#####");
  const roomsmith_room* rooms = room.get();
  roomsmith_environment* made = nullptr;
  ASSERT_EQ(roomsmith_environment_new(game.get(), &rooms, 1, 1, &made, nullptr), ROOMSMITH_OK);
  const Handle<roomsmith_environment> environment(made, roomsmith_environment_free);
  std::vector<float> seen(roomsmith_game_policy_shape(game.get())->inputs);
  EXPECT_EQ(roomsmith_observe(made, seen.data(), nullptr), ROOMSMITH_BAD_INPUT);
  EXPECT_EQ(roomsmith_reset(made, 0, 1, 0, 0, nullptr), ROOMSMITH_BAD_INPUT);
  ASSERT_EQ(roomsmith_reset(made, 0, 0, 0, 0, nullptr), ROOMSMITH_OK);
  int outcome = ROOMSMITH_PLAYING;
  for (const char letter :
       std::string(roomsmith_proof_solution(solve(game.get(), rooms).get(), 0))) {
    EXPECT_EQ(outcome, ROOMSMITH_PLAYING);
    ASSERT_EQ(roomsmith_observe(made, seen.data(), nullptr), ROOMSMITH_OK);
    EXPECT_THAT(seen, testing::Contains(1.0F));
    const auto action = static_cast<int>(std::string_view("nesw").find(letter));
    float reward = 0;
    ASSERT_EQ(roomsmith_step(made, &action, &reward, &outcome, nullptr), ROOMSMITH_OK);
  }
  EXPECT_EQ(outcome, ROOMSMITH_FINISHED);
  const roomsmith_view* view = nullptr;
  ASSERT_EQ(roomsmith_environment_view(made, 0, &view, nullptr), ROOMSMITH_OK);
  EXPECT_EQ(view->player_x, 4);
  EXPECT_EQ(view->tile_ids[view->width + 3], roomsmith_room_tile_named(rooms, "coin")->id);
}

TEST_F(Library, MakesTheDungeonOfTheCommand) {
  roomsmith_dungeon* made = nullptr;
  ASSERT_EQ(roomsmith_make_dungeon(load({}).get(), nullptr, 0, 5, &made, nullptr), ROOMSMITH_OK);
  const Handle<roomsmith_dungeon> dungeon(made, roomsmith_dungeon_free);
  ASSERT_EQ(roomsmith("dungeon --seed 5 --format json --out dungeon").status, 0);
  EXPECT_EQ(roomsmith_dungeon_json(made), read("dungeon/dungeon.json"));
  const JsonNode written = json("dungeon/dungeon.json");
  const JsonNode last = written["rooms"].elements().back();
  const roomsmith_place& place =
      *roomsmith_dungeon_place(made, roomsmith_dungeon_place_count(made) - 1);
  EXPECT_EQ(roomsmith_room_id(place.room), last["room"]["id"].text());
  EXPECT_EQ(place.x, last["x"].integer() * written["room_width"].integer());
  EXPECT_STREQ(roomsmith_dungeon_place(made, 0)->kind, "start");
  EXPECT_EQ(roomsmith_dungeon_link_count(made), written["links"].elements().size());
}

TEST_F(Library, CancelingOneHandleLeavesTheGameThatItShares) {
  const auto game = load({});
  roomsmith_game* made = nullptr;
  ASSERT_EQ(roomsmith_game_share(game.get(), nullptr, 0, &made, nullptr), ROOMSMITH_OK);
  const Handle<roomsmith_game> shared(made, roomsmith_game_free);
  const auto cancel = [](void* handle, int64_t /*done*/, int64_t /*total*/) {
    roomsmith_game_cancel(static_cast<roomsmith_game*>(handle));
  };
  roomsmith_game_set_listeners(made, nullptr, cancel, made);
  roomsmith_rooms* rooms = nullptr;
  EXPECT_EQ(roomsmith_run(made, nullptr, 0, nullptr, 0, 0, &rooms, nullptr), ROOMSMITH_CANCELLED);
  ASSERT_EQ(roomsmith_generate_many(game.get(), nullptr, 0, 0, 3, &rooms, nullptr), ROOMSMITH_OK);
  EXPECT_EQ(roomsmith_rooms_count(rooms), 3);
  roomsmith_rooms_free(rooms);
}

TEST_F(Library, KnowsKindsAndPieces) {
  const auto game = load({"roguelite"});
  ASSERT_EQ(roomsmith_game_kind_count(game.get()), 11);
  EXPECT_STREQ(roomsmith_game_kind(game.get(), 0)->name, "ambush");
  EXPECT_EQ(roomsmith_game_kind(game.get(), 11), nullptr);
  roomsmith_room* made = nullptr;
  ASSERT_EQ(roomsmith_generate_kind(game.get(), "shop", 7, 0, &made, nullptr), ROOMSMITH_OK);
  const Handle<roomsmith_room> shop(made, roomsmith_room_free);
  EXPECT_STREQ(roomsmith_room_kind(shop.get()), "shop");
  EXPECT_STREQ(roomsmith_room_piece(shop.get(), 0)->name, "stall");
  EXPECT_EQ(roomsmith_room_piece(shop.get(), roomsmith_room_piece_count(shop.get())), nullptr);
  EXPECT_EQ(
      roomsmith_room_json(shop.get()),
      roomsmith(
          "generate --config roguelite --kind shop --seed 7 --count 1 --out - | tee shop.jsonl")
          .out);
  EXPECT_NEAR(engagement(game.get(), shop.get()),
              roomsmith("playtest shop.jsonl --config roguelite --json")
                  .lines()
                  .at(0)["engagement"]
                  .number(),
              1e-6);
  EXPECT_EQ(roomsmith_room_json(make(game.get(), 7, 1).get()),
            roomsmith("generate --config roguelite --seed 7 --count 2 --out - | tail -1").out);
  EXPECT_NE(roomsmith_generate_kind(game.get(), "shopp", 7, 0, &made, &error_), ROOMSMITH_OK);
  EXPECT_THAT(take_error(), HasSubstr("\"shop\""));
}

TEST_F(Library, GivesWhatTheCommandLineGivesFromLearnedTables) {
  ASSERT_EQ(roomsmith("run --batches 2 --batch-size 40 --keep 5 --out r").status, 0);
  const auto game = load({path("r/tables.json").c_str()});
  std::string lines;
  for (int index = 0; index < 20; ++index)
    lines += roomsmith_room_json(make(game.get(), UINT64_MAX, index).get());
  EXPECT_EQ(
      lines,
      roomsmith("generate --config r/tables.json --count 20 --seed 18446744073709551615 --out -")
          .out);
  write("made.jsonl", lines);
  EXPECT_NEAR(engagement(game.get(), make(game.get(), UINT64_MAX, 3).get()),
              roomsmith("playtest --json made.jsonl").lines().at(3)["engagement"].number(), 1e-6);
}

TEST_F(Library, ReadsTilesEntitiesDoorsAndFaults) {
  const auto game = load({});
  roomsmith_room* room = nullptr;
  ASSERT_EQ(roomsmith_room_parse(game.get(), "#DD##\n#...#\n#.###\n#.#c#\n#####", &room, &error_),
            ROOMSMITH_OK);
  EXPECT_STREQ(roomsmith_room_row(room, 3), "#.#c#");
  EXPECT_STREQ(roomsmith_room_tile(room, 0, 0)->role, "solid");
  EXPECT_EQ(roomsmith_room_tile(room, 5, 0), nullptr);
  EXPECT_EQ(roomsmith_room_entity_count(room), 1);
  EXPECT_STREQ(roomsmith_room_entity(room, 0)->tile->name, "coin");
  EXPECT_STREQ(roomsmith_room_door(room, 0)->side, "north");
  EXPECT_EQ(roomsmith_room_door(room, 0)->width, 2);
  roomsmith_proof* proof = nullptr;
  ASSERT_EQ(roomsmith_check(game.get(), room, &proof, &error_), ROOMSMITH_OK);
  roomsmith_room_free(room);
  EXPECT_EQ(roomsmith_proof_verdict(proof), ROOMSMITH_FAULTY);
  EXPECT_EQ(roomsmith_proof_fault(proof, 0)->x, 3);
  EXPECT_EQ(roomsmith_proof_fault(proof, roomsmith_proof_fault_count(proof)), nullptr);
  roomsmith_proof_free(proof);
}

TEST_F(Library, GivesTheGroundAndTheEffectsOfATile) {
  const auto room = parse(load({"mechanics"}).get(), "##D##\n#*%=#\n#~k.#\n#...#\n#####");
  const auto effects_of = [](const roomsmith_tile* tile) {
    std::string text;
    for (size_t i = 0; i < roomsmith_tile_effect_count(tile); ++i) {
      const roomsmith_effect* effect = roomsmith_tile_effect(tile, i);
      text += fmt::format("{} {} {};", effect->kind, effect->name != nullptr ? effect->name : "-",
                          effect->amount);
    }
    return text;
  };
  const roomsmith_tile* crate = roomsmith_room_entity(room.get(), 0)->tile;
  EXPECT_STREQ(crate->role, "block");
  EXPECT_EQ(effects_of(crate), "");
  EXPECT_EQ(crate->on, roomsmith_room_tile_named(room.get(), "plate"));
  EXPECT_EQ(effects_of(crate->on), "hold plates 0;");
  EXPECT_EQ(effects_of(roomsmith_room_tile(room.get(), 2, 1)), "becomes pit 0;");
  EXPECT_EQ(effects_of(roomsmith_room_tile(room.get(), 3, 1)), "open_when not red 0;");
  EXPECT_EQ(effects_of(roomsmith_room_tile(room.get(), 1, 2)), "slide - 0;");
  EXPECT_EQ(effects_of(roomsmith_room_tile(room.get(), 2, 2)), "gain keys 1;");
  EXPECT_EQ(roomsmith_room_tile(room.get(), 2, 2)->on, nullptr);
  EXPECT_EQ(roomsmith_room_tile_named(room.get(), "lava"), nullptr);
  EXPECT_EQ(roomsmith_tile_effect(crate, 0), nullptr);
  EXPECT_EQ(roomsmith_tile_effect_count(nullptr), 0);
}

TEST_F(Library, SolvesAsTheCommandLineDoesAndNeedsNoConfigForJson) {
  const char* rows = "#######\n#@$._.#\n#.....#\n#....GD\n#######";
  const JsonNode expected =
      roomsmith("check --config mechanics --json " + write("room.txt", rows)).lines().at(0);
  const auto drawn = parse(load({"mechanics"}).get(), rows);
  const auto game = load({});
  const auto proof = solve(game.get(), parse(game.get(), roomsmith_room_json(drawn.get())).get());
  EXPECT_EQ(roomsmith_proof_verdict(proof.get()), ROOMSMITH_PROVED);
  ASSERT_EQ(roomsmith_proof_solution_count(proof.get()), 1);
  EXPECT_EQ(roomsmith_proof_solution(proof.get(), 0), expected["solutions"].elements()[0].text());
  EXPECT_EQ(roomsmith_proof_solution(proof.get(), 1), nullptr);
  EXPECT_EQ(roomsmith_proof_expansions(proof.get()), expected["expansions"].integer());
}

TEST_F(Library, GivesTheWayIntoASoftLock) {
  const std::string strict = write("strict.json", R"({"gameplay": {"reset": "never"}})");
  const auto game = load({"mechanics", strict.c_str()});
  const auto room = parse(game.get(), "#######\n#@$._.#\n#.....#\n#....GD\n#######");
  EXPECT_STREQ(roomsmith_proof_fault(solve(game.get(), room.get()).get(), 0)->inputs, "eee");
}

TEST_F(Library, ReadsAndSolvesASokobanLevel) {
  const auto game = load({"sokoban"});
  const auto room = parse(game.get(), "; Corridor\r\n######\r\n#@$ .#\r\n######\r\n");
  EXPECT_STREQ(roomsmith_proof_solution(solve(game.get(), room.get()).get(), 0), "ee");
}

TEST_F(Library, GeneratesRoomsWithMechanics) {
  const std::string icy = write("icy.json", R"({"room": {"counts": {"ice": 4}}})");
  const auto game = load({"mechanics", icy.c_str()});
  const auto room = make(game.get(), 1, 0);
  EXPECT_THAT(roomsmith_room_json(room.get()), HasSubstr(R"("slide":true)"));
  const auto proof = solve(game.get(), room.get());
  EXPECT_EQ(roomsmith_proof_verdict(proof.get()), ROOMSMITH_PROVED);
  EXPECT_NE(roomsmith_proof_solution(proof.get(), 0), nullptr);
}

TEST_F(Library, ReportsErrorsAndThrowsNothing) {
  roomsmith_game* game = nullptr;
  const char* setting = "room.widht=9";
  EXPECT_EQ(roomsmith_game_load(nullptr, 0, &setting, 1, &game, &error_), ROOMSMITH_BAD_INPUT);
  EXPECT_THAT(take_error(), HasSubstr("did you mean \"width\""));
  EXPECT_EQ(roomsmith_game_load(nullptr, 1, nullptr, 0, &game, nullptr), ROOMSMITH_BAD_INPUT);
  roomsmith_room* room = nullptr;
  EXPECT_EQ(roomsmith_generate(nullptr, 0, 0, &room, &error_), ROOMSMITH_BAD_INPUT);
  EXPECT_THAT(take_error(), HasSubstr("`game` is NULL"));
  EXPECT_EQ(roomsmith_room_parse(load({}).get(), "#?#", &room, &error_), ROOMSMITH_BAD_INPUT);
  EXPECT_THAT(take_error(), HasSubstr("unknown glyph"));
  EXPECT_EQ(room, nullptr);
}

TEST_F(Library, VariesARoomAsTheCommandDoes) {
  const auto game = load({});
  const auto parent = make(game.get(), 3, 0);
  write("parent.jsonl", roomsmith_room_json(parent.get()));
  std::array region{8, 1, 8, 7};
  roomsmith_rooms* made = nullptr;
  const auto vary = [&] {
    return roomsmith_vary(game.get(), parent.get(), region.data(), ROOMSMITH_FAR, 7, 5, &made,
                          &error_);
  };
  ASSERT_EQ(vary(), ROOMSMITH_OK);
  const Handle<roomsmith_rooms> rooms(made, roomsmith_rooms_free);
  std::string lines;
  for (size_t i = 0; i < roomsmith_rooms_count(rooms.get()); ++i)
    lines += roomsmith_room_json(roomsmith_rooms_at(rooms.get(), i));
  EXPECT_EQ(lines,
            roomsmith("vary parent.jsonl --region 8,1,8,7 --far --seed 7 --count 5 --out -").out);
  EXPECT_EQ(roomsmith_rooms_at(rooms.get(), 5), nullptr);
  region[2] = 10;
  EXPECT_EQ(vary(), ROOMSMITH_BAD_INPUT);
  EXPECT_THAT(take_error(), HasSubstr("does not lie within the room"));
}

TEST_F(Library, RunsWithIncludedAndRejectedRoomsAsTheCommandDoes) {
  const auto game =
      load({write("game.json", R"({"run": {"batches": 3, "batch_size": 60, "keep": 6}})").c_str()});
  const auto kept_ids = [&](const roomsmith_room* liked, const roomsmith_room* rejected) {
    roomsmith_rooms* made = nullptr;
    EXPECT_EQ(roomsmith_run(game.get(), &liked, 1, &rejected, 1, 7, &made, nullptr), ROOMSMITH_OK);
    const Handle<roomsmith_rooms> rooms(made, roomsmith_rooms_free);
    std::vector<std::string> ids(roomsmith_rooms_count(rooms.get()));
    for (size_t i = 0; i < ids.size(); ++i)
      ids[i] = roomsmith_room_id(roomsmith_rooms_at(rooms.get(), i));
    return ids;
  };
  roomsmith("run --config game.json --seed 7 --out first");
  const std::string best = json("first/run.json")["kept"].elements().at(0)["id"].text();
  const auto rejected = parse(game.get(), read("first/rooms/" + best + ".json").c_str());
  const auto liked = make(game.get(), 1, 0);
  write("liked.jsonl", roomsmith_room_json(liked.get()));
  roomsmith("run --config game.json --seed 7 --include liked.jsonl --out second --reject " +
            path("first/rooms/" + best + ".json"));
  std::vector<std::string> expected;
  for (const JsonNode& room : json("second/run.json")["kept"].elements())
    expected.push_back(room["id"].text());
  EXPECT_EQ(kept_ids(liked.get(), rejected.get()), expected);
  EXPECT_THAT(expected, testing::Contains(roomsmith_room_id(liked.get())));
  EXPECT_THAT(expected, testing::Not(testing::Contains(best)));
}

TEST_F(Library, ServesEightCallersAtOnce) {
  const auto shared = load({});
  const auto common = make(shared.get(), 0, 0);
  std::array<std::string, 8> results;
  std::vector<std::thread> callers;
  callers.reserve(results.size());
  for (std::string& result : results) {
    callers.emplace_back([&] {
      const auto own = load({"shooter"});
      result = std::string(roomsmith_room_json(common.get())) +
               roomsmith_room_id(make(own.get(), 1, 1).get());
      for (int index = 0; index < 25; ++index) {
        const auto room = make(shared.get(), 7, index);
        roomsmith_proof* proof = nullptr;
        roomsmith_check(shared.get(), room.get(), &proof, nullptr);
        result +=
            fmt::format("{} {} {}", roomsmith_room_id(room.get()),
                        roomsmith_proof_fault_count(proof), engagement(shared.get(), room.get()));
        roomsmith_proof_free(proof);
      }
    });
  }
  for (std::thread& caller : callers) caller.join();
  EXPECT_THAT(results, testing::Each(results[0]));
}

TEST_F(Library, TheExamplesRun) {
  const JsonNode room =
      roomsmith("generate --seed 5 --count 3 --config shooter --out -").lines().at(2);
  const std::string python = fmt::format("LD_LIBRARY_PATH={} python3 {}", ROOMSMITH_LIBRARY_FOLDER,
                                         project_file("examples/make_room.py"));
  for (const std::string& program :
       {std::string(ROOMSMITH_EXAMPLE), std::string(ROOMSMITH_EXAMPLE "_static"), python}) {
#ifdef ROOMSMITH_SANITIZED
    if (program == python) continue;  // it has no sanitizer's runtime to give the library
#endif
    const Finished made = shell(program + " 5 2 shooter");
    EXPECT_EQ(made.status, 0) << made.err;
    EXPECT_THAT(made.out, HasSubstr(room["rows"].elements()[2].text()));
    EXPECT_THAT(made.out, HasSubstr(room["id"].text()));
    EXPECT_THAT(shell(program + " 5 2 nowhere.json").err, HasSubstr("no such file or preset"));
  }
}

TEST_F(Library, CompletionAndTheManPageKnowTheFlags) {
  write("complete.bash", roomsmith("--bash-completion").out + R"(
      COMP_WORDS=(roomsmith export --format tm); COMP_CWORD=3; _roomsmith; echo "${COMPREPLY[@]}"
      COMP_WORDS=(roomsmith run --batch); COMP_CWORD=2; _roomsmith; echo "${COMPREPLY[@]}"
      COMP_WORDS=(roomsmith du); COMP_CWORD=1; _roomsmith; echo "${COMPREPLY[@]}")");
  EXPECT_EQ(shell("bash complete.bash").out, "tmx tmj\n--batches --batch-size\ndungeon\n");
  EXPECT_THAT(roomsmith("--man").out, HasSubstr("\\-\\-tileset"));
}

}  // namespace
}  // namespace roomsmith::test
