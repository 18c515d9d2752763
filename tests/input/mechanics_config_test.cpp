#include <gmock/gmock.h>

#include "core/tiles/enemy.h"
#include "core/topdown/gameplay.h"
#include "input/rooms/room_files.h"
#include "output/rooms/room_json.h"
#include "tests/support/scenes.h"
#include "tests/support/workspace.h"

namespace roomsmith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

// Returns the refusal of a config that adds the tile `odd` with these keys.
std::string refusal_of_odd_tile(const std::string& keys, std::vector<std::string> layers = {}) {
  layers.push_back(R"({"tiles": {"odd": {"glyph": "1", )" + keys + "}}}");
  return refusal([&] { config_of(layers); });
}

// Matches a refusal that names this key of the tile `odd`.
auto blames_odd(const std::string& key, const std::string& words) {
  return AllOf(HasSubstr("tiles.odd" + key + ":"), HasSubstr(words));
}

std::string other_tile_with(const std::string& effects) {
  return R"(tiles.other={"glyph": "2", "role": "floor", "effects": )" + effects + "}";
}

TEST(MechanicsConfig, RefusesEffectsThatDoNotSuitTheRole) {
  EXPECT_THAT(refusal_of_odd_tile(R"("role": "floor", "effects": {"open_when": "cleared"})"),
              blames_odd(".effects.open_when", "only a gate or a door waits"));
  for (const std::string role : {"solid", "pit", "start", "block"}) {
    EXPECT_THAT(refusal_of_odd_tile(R"("effects": {"slide": true}, "role": ")" + role + '"'),
                blames_odd(".effects", "a " + role + " tile takes no effects;"));
  }
  EXPECT_THAT(
      refusal_of_odd_tile(R"("role": "door", "effects": {"open_when": "cleared", "slide": true})"),
      blames_odd(".effects", "takes no effects but open_when"));
  EXPECT_THAT(refusal_of_odd_tile(R"("role": "gate")"), blames_odd("", "nothing opens this gate"));
  EXPECT_THAT(refusal_of_odd_tile(R"("role": "floor", "effects": {"player_holds": true})"),
              blames_odd(".effects.player_holds", "needs a signal to hold"));
  EXPECT_THAT(refusal_of_odd_tile(R"("role": "floor", "on": "spikes")"),
              blames_odd(".on", "only an item, enemy, block or start"));
}

TEST(MechanicsConfig, RefusesSignalsThatCannotBeSet) {
  for (const std::string effect : {"toggle", "hold"}) {
    const auto setting = [&](const char* signal) {
      return refusal_of_odd_tile(
          fmt::format(R"("role": "floor", "effects": {{"{}": "{}"}})", effect, signal));
    };
    EXPECT_THAT(setting("cleared"), blames_odd(".effects." + effect, "only the enemies' defeat"));
    EXPECT_THAT(setting("not red"), blames_odd(".effects." + effect, "is no signal"));
    EXPECT_THAT(setting(""), blames_odd(".effects." + effect, "is no signal"));
  }
}

TEST(MechanicsConfig, RefusesWaitingForASignalThatNoTileSets) {
  const std::string lever = other_tile_with(R"({"toggle": "green"})");
  for (const char* keys : {R"("role": "gate", "effects": {"open_when": "gren"})",
                           R"("role": "door", "effects": {"open_when": "not gren"})"}) {
    EXPECT_THAT(refusal_of_odd_tile(keys, {lever}),
                AllOf(blames_odd(".effects.open_when", R"(no tile sets the signal "gren")"),
                      HasSubstr("green")));
  }
  EXPECT_THAT(refusal([] { config_of({"gameplay.finish=green"}); }),
              AllOf(HasSubstr("gameplay.finish"), HasSubstr(R"(no tile sets the signal "green")")));
  EXPECT_NO_THROW(config_of({lever, "gameplay.finish=green"}));
  EXPECT_NO_THROW(config_of({"gameplay.finish=cleared"}));
}

TEST(MechanicsConfig, RefusesGroundThatNothingCanStandOn) {
  EXPECT_THAT(refusal_of_odd_tile(R"("role": "item", "on": "spiks")"),
              AllOf(blames_odd(".on", R"(there is no tile "spiks")"), HasSubstr("spikes")));
  EXPECT_THAT(refusal_of_odd_tile(R"("role": "block", "on": "pit")"),
              blames_odd(".on", "only an enemy can stand on a pit"));
  for (const std::string ground : {"wall", "door", "lock", "coin", "odd"}) {
    EXPECT_THAT(refusal_of_odd_tile(R"("role": "block", "on": ")" + ground + '"'),
                blames_odd(".on", "nothing can stand on " + ground));
  }
  for (const char* effects : {R"({"spend": {"keys": 1}})", R"({"used_up": true})",
                              R"({"required": true})", R"({"teleport": true})"}) {
    EXPECT_THAT(refusal_of_odd_tile(R"("role": "item", "on": "other")", {other_tile_with(effects)}),
                blames_odd(".on", "nothing can stand on other"));
  }
  EXPECT_NO_THROW(config_of({"tiles.grunt.on=pit", "tiles.coin.on=spikes"}));
}

TEST(MechanicsConfig, RefusesWhatATileCannotBecome) {
  const auto becoming = [](const std::string& tile, const std::vector<std::string>& layers = {}) {
    return refusal_of_odd_tile(R"("role": "floor", "effects": {"becomes": ")" + tile + "\"}",
                               layers);
  };
  EXPECT_THAT(becoming("pitt"), blames_odd(".effects.becomes", R"(there is no tile "pitt")"));
  for (const char* tile : {"door", "start", "grunt", "other"}) {
    EXPECT_THAT(becoming(tile, {R"(tiles.other={"glyph": "2", "role": "block"})"}),
                blames_odd(".effects.becomes", "can become only terrain or an item"));
  }
  for (const char* effects : {R"({"teleport": true})", R"({"required": true})"}) {
    EXPECT_THAT(becoming("other", {other_tile_with(effects)}),
                blames_odd(".effects.becomes", "must be there from the start"));
  }
}

TEST(MechanicsConfig, RefusesUnknownDirectionsAndGameplay) {
  for (const std::string effect : {"carry", "one_way"}) {
    EXPECT_THAT(refusal_of_odd_tile(R"("role": "floor", "effects": {")" + effect + R"(": "up"})"),
                blames_odd(".effects." + effect, "north"));
  }
  for (const std::string setting : {"gameplay.moves=6", "gameplay.exits=locked",
                                    "gameplay.reset=often", "gameplay.shot_range=-1"}) {
    EXPECT_THAT(refusal([&] { config_of({setting}); }),
                HasSubstr(setting.substr(0, setting.find('='))));
  }
}

TEST(MechanicsConfig, IsRefusedByThePlatformer) {
  const std::vector<std::pair<std::string, std::string>> keys_and_places{
      {R"("role": "block")", ".role"},
      {R"("role": "gate", "effects": {"open_when": "cleared"})", ".role"},
      {R"("role": "door", "effects": {"open_when": "cleared"})", ".effects.open_when"},
      {R"("role": "item", "on": "spikes")", ".on"},
      {R"("role": "enemy", "enemy": {"flies": true})", ".enemy.flies"},
      {R"("role": "enemy", "enemy": {"leash": 2})", ".enemy.leash"},
      {R"("role": "floor", "effects": {"slide": true})", ".effects.slide"},
      {R"("role": "floor", "effects": {"carry": "east"})", ".effects.carry"},
      {R"("role": "floor", "effects": {"one_way": "east"})", ".effects.one_way"},
      {R"("role": "floor", "effects": {"becomes": "spikes"})", ".effects.becomes"},
      {R"("role": "floor", "effects": {"toggle": "red"})", ".effects.toggle"},
      {R"("role": "floor", "effects": {"hold": "red"})", ".effects.hold"}};
  for (const auto& [keys, place] : keys_and_places)
    EXPECT_THAT(refusal_of_odd_tile(keys, {"platformer"}), blames_odd(place, "only a top-down"));
  EXPECT_THAT(refusal([] {
                config_of({"platformer", "gameplay.moves=8"});
              }),
              AllOf(HasSubstr("gameplay"), HasSubstr("only a top-down game")));
}

// The room draws neither the tiles that others become or stand on, nor any that sets `blue`.
std::string stored_room_with_mechanics() {
  return room_json(draw("#######\n#@1*vG#\n#.....D\n#.....#\n#######", config_of({R"({
    "gameplay": {"moves": 8, "exits": "earned", "reset": "on_leaving", "finish": "red",
                 "shot_range": 3},
    "tiles": {
      "plot": {"glyph": "1", "role": "floor", "effects": {"open": {"coins": 2}, "becomes": "crop"}},
      "crop": {"glyph": "2", "role": "item", "on": "belt", "effects": {"gain": {"bombs": 1}}},
      "belt": {"glyph": ">", "role": "floor", "effects": {"carry": "east", "becomes": "pit"}},
      "crate": {"glyph": "*", "role": "block", "on": "plate"},
      "plate": {"glyph": "_", "role": "floor", "effects": {"hold": "red", "player_holds": true}},
      "lever": {"glyph": "t", "role": "floor", "effects": {"toggle": "blue"}},
      "gate": {"glyph": "G", "role": "gate", "effects": {"open_when": "not blue"}},
      "bat": {"glyph": "v", "role": "enemy", "on": "pit", "enemy": {"flies": true, "leash": 2}}
    }})"})));
}

Room reopened_room(const std::string& text, const Config& config) {
  const Workspace workspace;
  std::optional<Room> room;
  for_each_room({workspace.write("room.json", text)}, config, [&](const RoomOrReadError& file) {
    EXPECT_EQ(file.error, "");
    room = file.room;
  });
  return room.value();
}

TEST(MechanicsJson, OpensWholeWithNoConfig) {
  const std::string text = stored_room_with_mechanics();
  const Room room = reopened_room(text, config_of());
  EXPECT_EQ(room_json(room), text);
  const TileSet& tiles = *room.tiles;
  EXPECT_EQ(room.behavior({2, 1}).mechanics.becomes, tiles.named("crop").value());
  EXPECT_EQ(tiles.behavior(tiles.named("crop").value()).stands_on, tiles.named("belt").value());
  EXPECT_EQ(tiles.behavior(tiles.named("belt").value()).mechanics.carries, Side::east);
  EXPECT_TRUE(tiles.behavior(room.behavior({3, 1}).stands_on.value()).mechanics.player_holds);
  EXPECT_TRUE(room.kind({4, 1}).enemy->flies);
  EXPECT_EQ(room.kind({4, 1}).enemy->leash, 2);
  EXPECT_TRUE(room.behavior({5, 1}).mechanics.opens_when_off);
  const topdown::Gameplay& gameplay = topdown::gameplay_of(tiles);
  EXPECT_TRUE(gameplay.has_diagonals && gameplay.has_earned_exits);
  EXPECT_EQ(gameplay.reset, topdown::ResetRule::on_leaving);
  EXPECT_EQ(gameplay.finish, "red");
  EXPECT_EQ(gameplay.shot_range, 3);
}

TEST(MechanicsJson, TakesTheUsersGameplayKeyByKey) {
  const Room room =
      reopened_room(stored_room_with_mechanics(), config_of({"gameplay.reset=any_time"}));
  EXPECT_EQ(topdown::gameplay_of(*room.tiles).reset, topdown::ResetRule::any_time);
  EXPECT_EQ(topdown::gameplay_of(*room.tiles).shot_range, 3);
}

}  // namespace
}  // namespace roomsmith::test
