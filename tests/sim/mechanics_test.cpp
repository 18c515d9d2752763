// Small rooms played in the real game, which follow "Where mechanics meet" in docs/mechanics.md.
#include <gmock/gmock.h>

#include "sim/topdown/topdown.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

constexpr const char* tiles_with_mechanics = R"({"tiles": {
  "ice":       {"glyph": "~", "role": "floor", "effects": {"slide": true}},
  "to_north":  {"glyph": "A", "role": "floor", "effects": {"carry": "north"}},
  "to_east":   {"glyph": ">", "role": "floor", "effects": {"carry": "east"}},
  "to_south":  {"glyph": "V", "role": "floor", "effects": {"carry": "south"}},
  "to_west":   {"glyph": "<", "role": "floor", "effects": {"carry": "west"}},
  "ledge":     {"glyph": "]", "role": "floor", "effects": {"one_way": "east"}},
  "cracked":   {"glyph": "x", "role": "floor", "effects": {"becomes": "pit"}},
  "crate":     {"glyph": "$", "role": "block"},
  "plate":     {"glyph": "_", "role": "floor", "effects": {"hold": "red"}},
  "pad":       {"glyph": "p", "role": "floor", "effects": {"hold": "red", "player_holds": true}},
  "switch":    {"glyph": "t", "role": "floor", "effects": {"toggle": "red"}},
  "gate":      {"glyph": "G", "role": "gate", "effects": {"open_when": "red"}},
  "open_gate": {"glyph": "g", "role": "gate", "effects": {"open_when": "not red"}},
  "red_door":  {"glyph": "R", "role": "door", "effects": {"open_when": "red"}},
  "barred":    {"glyph": "C", "role": "door", "effects": {"open_when": "cleared"}},
  "portal":    {"glyph": "T", "role": "floor", "effects": {"teleport": true}},
  "dummy":     {"glyph": "m", "role": "enemy", "enemy": {"speed": 0}},
  "imp":       {"glyph": "i", "role": "enemy", "enemy": {"senses": {"sight": 9, "memory": 1}}}
}})";

// Plays some moves in a room, whose rows are separated by slashes and get a wall above and below.
class PlayedScene {
 public:
  PlayedScene(std::string rows, const std::string& moves, std::vector<std::string> layers = {}) {
    const std::string wall(std::min(rows.find('/'), rows.size()), '#');
    std::ranges::replace(rows, '/', '\n');
    layers.insert(layers.begin(), tiles_with_mechanics);
    room_ = draw(join({wall, rows, wall}, "\n"), config_of(layers));
    using topdown::TopDownRules;
    const TopDownRules::Level level(room_);
    TopDownRules::State state;
    TopDownRules::begin(level, 0, 0, state);
    for (const char move : moves) {
      EXPECT_EQ(state.status, PlayStatus::playing) << moves;
      TopDownRules::step(level, state,
                         {static_cast<uint8_t>(TopDownRules::action_letters.find(move))});
    }
    now_ = TopDownRules::snapshot(level, state);
    status_ = state.status;
  }

  std::string picture() const {
    Rows rows = room_.rows();
    const auto put = [&](Cell cell, Tile tile) {
      rows[cell.y][cell.x] = (*room_.tiles)[tile].glyph[0];
    };
    for (const Cell cell : room_.cells()) {
      const TileDefinition& kind = room_.kind(cell);
      if (is_entity(kind.role) && kind.role != TileRole::item)
        put(cell, room_.tiles->named(kind.on.empty() ? "floor" : kind.on).value());
    }
    for (const Cell cell : now_.used_up) rows[cell.y][cell.x] = '.';
    for (const ChangedTile& change : now_.changed) put(change.cell, change.tile);
    for (const EntitySnapshot& block : now_.blocks) put(block.cell, block.tile);
    for (const EntitySnapshot& enemy : now_.enemies) put(enemy.cell, enemy.tile);
    rows[now_.player.y][now_.player.x] = '@';
    return join({rows.begin() + 1, rows.end() - 1}, "/");
  }

  int amount(const std::string& name) const {
    const std::vector<Resource>& resources = room_.tiles->resources();
    return now_.amounts.at(std::ranges::find(resources, name, &Resource::name) - resources.begin());
  }
  bool is_red() const {
    return (now_.signals >> room_.tiles->signal_named("red").value() & 1) != 0;
  }
  bool is_finished() const { return status_ == PlayStatus::finished; }

 private:
  Room room_;
  GameSnapshot now_;
  PlayStatus status_;
};

std::string after_moves(const std::string& rows, const std::string& moves,
                        const std::vector<std::string>& layers = {}) {
  return PlayedScene(rows, moves, layers).picture();
}

// Defines the tile `1`.
std::string tile_one(const std::string& keys) {
  return R"({"tiles": {"one": {"glyph": "1", )" + keys + "}}}";
}

TEST(Rides, StopBeforeWhateverCannotBeEntered) {
  EXPECT_EQ(after_moves("#@~~~..D", "e"), "#.~~~@.D");
  for (const std::string obstacle : {"#", "O", "G", "m", "$", "L"}) {
    EXPECT_EQ(after_moves("#@~~" + obstacle + "..D", "e", {"resources.keys.start=1"}),
              "#.~@" + obstacle + "..D");
  }
  EXPECT_EQ(after_moves("D..]~~@#", "w"), "D..]@~.#");
  EXPECT_TRUE(PlayedScene("#@~~~~D", "e").is_finished());
}

TEST(Rides, MeetTheSignalsOfTheMoment) {
  const std::string icy_switch =
      tile_one(R"("role": "floor", "effects": {"slide": true, "toggle": "red"})");
  EXPECT_EQ(after_moves("#@1~G.D", "e", {icy_switch}), "#.1~@.D");
  EXPECT_EQ(after_moves("#@1~g.D", "e", {icy_switch}), "#.1@g.D");
}

TEST(Rides, DrainOnceAndSetOffEveryTile) {
  const PlayedScene scene(
      "#@111.D", "e",
      {tile_one(R"("role": "item", "on": "ice", "effects": {"gain": {"coins": 1}})"),
       "resources.health.drain=1"});
  EXPECT_EQ(scene.picture(), "#.~~~@D");
  EXPECT_EQ(scene.amount("coins"), 3);
  EXPECT_EQ(scene.amount("health"), 5);
}

TEST(Rides, GoRoundACircleOfConveyorsOnce) {
  EXPECT_EQ(after_moves("#@>V.D/#.A<.#", "e"), "#.>V.D/#.@<.#");
  EXPECT_EQ(after_moves("#@><.D", "e"), "#.>@.D");
  EXPECT_EQ(after_moves("#@$>V.D/#..A<.#", "e"), "#.@>V.D/#..$<.#");
}

TEST(Rides, DoNotStartFromStandingStill) {
  EXPECT_EQ(after_moves("#@><.D", "e."), "#.>@.D");
  EXPECT_EQ(after_moves("#@><.D", "ee"), "#.><@D");
  EXPECT_EQ(after_moves("#@~~#D/#....#", "es"), "#.~~#D/#..@.#");
}

TEST(Rides, FollowCarryRatherThanSlide) {
  EXPECT_EQ(
      after_moves("#@1..D/#....#", "e",
                  {tile_one(R"("role": "floor", "effects": {"slide": true, "carry": "south"})")}),
      "#.1..D/#.@..#");
}

TEST(Blocks, GoOntoWalkableTilesThatAreFree) {
  for (const std::string tile : {".", "^", "c", "g", "]", "_"})
    EXPECT_EQ(after_moves("#@$" + tile + ".D", "e"), "#.@$.D") << tile;
  for (const std::string tile : {"#", "L", "H", "T", "G", "$", "m", "D"}) {
    const std::string row = "#@$" + tile + ".D";
    EXPECT_EQ(after_moves(row, "e", {"resources.keys.start=1"}), row);
  }
  EXPECT_EQ(after_moves("D.]$@#", "w"), "D.]$@#");
  EXPECT_EQ(after_moves("#@$<.D", "e"), "#.@$.D");
}

TEST(Blocks, FillPits) {
  EXPECT_EQ(after_moves("#@$O.D", "e"), "#.@..D");
  EXPECT_TRUE(PlayedScene("#@$O.D", "eeee").is_finished());
}

TEST(Blocks, SetOffNoTile) {
  EXPECT_EQ(after_moves("#@$c..D", "e"), "#.@$..D");
  EXPECT_EQ(PlayedScene("#@$c..D", "e").amount("coins"), 0);
  EXPECT_EQ(PlayedScene("#@$c..D", "ee").amount("coins"), 1);
  EXPECT_FALSE(PlayedScene("#@$t..D", "e").is_red());
  EXPECT_EQ(PlayedScene("#@$^..D", "e").amount("health"), 6);
  const std::string frail_ice =
      tile_one(R"("role": "floor", "effects": {"slide": true, "becomes": "pit"})");
  EXPECT_EQ(after_moves("#@$1..D", "e", {frail_ice}), "#.@1$.D");
}

TEST(Blocks, SlideFirstAndThePlayerFollowsFromIce) {
  EXPECT_EQ(after_moves("#@$~~~#D", "e"), "#.@~~$#D");
  EXPECT_EQ(after_moves("#@1~~~#D", "e", {tile_one(R"("role": "block", "on": "ice")")}),
            "#.~~@1#D");
}

TEST(Signals, NeedABlockOnEveryPlate) {
  EXPECT_FALSE(PlayedScene("#@$_.D/#.$_.#", "e").is_red());
  EXPECT_TRUE(PlayedScene("#@$_.D/#.$_.#", "ewse").is_red());
  EXPECT_FALSE(PlayedScene("#@_..D", "e").is_red());
}

TEST(Signals, CanFinishARoomThatHasNoDoor) {
  const std::string relic = tile_one(R"("role": "item", "effects": {"required": true})");
  EXPECT_TRUE(PlayedScene("#@$_#", "e", {"gameplay.finish=red"}).is_finished());
  EXPECT_FALSE(PlayedScene("#1@$_#", "e", {"gameplay.finish=red", relic}).is_finished());
  EXPECT_TRUE(PlayedScene("#1@$_#", "eww", {"gameplay.finish=red", relic}).is_finished());
}

TEST(Gates, ShutOnSomeoneWithoutHarm) {
  const PlayedScene player("#@pG.D", "eee");
  EXPECT_EQ(player.picture(), "#.pG@D");
  EXPECT_EQ(player.amount("health"), 6);
  EXPECT_EQ(after_moves("#@...iD", ".", {"tiles.imp.on=gate"}), "#@..iGD");
  const std::string in_gate = tile_one(R"("role": "block", "on": "gate")");
  EXPECT_EQ(after_moves("#t@1..D", "e", {in_gate}), "#t@1..D");
  EXPECT_EQ(after_moves("#t@1..D", "wee", {in_gate}), "#t.@1.D");
}

TEST(Gates, CanBeEnteredFromThePlateThatThePlayerHolds) {
  const PlayedScene scene("#@pG.D", "ee");
  EXPECT_EQ(scene.picture(), "#.p@.D");
  EXPECT_FALSE(scene.is_red());
  EXPECT_EQ(after_moves("#@p.G.D", "eee"), "#.p@G.D");
}

TEST(Becoming, WaitsUntilThePlayerHasLeft) {
  EXPECT_EQ(after_moves("#@x..D", "eew"), "#.O@.D");
  const std::vector<std::string> plot{
      tile_one(R"("role": "floor", "effects": {"open": {"keys": 1}, "gain": {"coins": 5},
                                               "becomes": "wall"})"),
      "resources.keys.start=2"};
  const PlayedScene built("#@1..D", "e.ew", plot);
  EXPECT_EQ(built.picture(), "#.#@.D");
  EXPECT_EQ(built.amount("keys"), 1);
  EXPECT_EQ(built.amount("coins"), 5);
}

TEST(Teleporters, EndARide) {
  EXPECT_EQ(after_moves("#@~T#T~.D", "e", {"tiles.portal.effects.slide=true"}), "#.~T#@~.D");
}

TEST(Teleporters, CountAsLeftButDoNotSetOffTheirTwin) {
  const std::vector<std::string> crumbling{"tiles.portal.effects.becomes=pit",
                                           "tiles.portal.effects.toggle=red"};
  const PlayedScene scene("#@T#T.D", "e", crumbling);
  EXPECT_EQ(scene.picture(), "#.O#@.D");
  EXPECT_TRUE(scene.is_red());
}

TEST(Teleporters, DoNothingIfTheirTwinIsGoneOrTaken) {
  EXPECT_EQ(after_moves("#@T.T.T.D", "eee", {"tiles.portal.effects.becomes=pit"}), "#.O.O.@.D");
  // The crate is pushed onto the floor that the first teleporter has left.
  const std::vector<std::string> once{"tiles.portal.effects.used_up=true"};
  EXPECT_EQ(after_moves("#@T$.T.D", "eww", once), "#.$@.T.D");
  EXPECT_EQ(after_moves("#@T$.T.D", "ewwee", once), "#.$..@.D");
}

TEST(Starts, SetOffNoSwitchAndNoRide) {
  EXPECT_FALSE(PlayedScene("#@..D", "", {"tiles.start.on=switch"}).is_red());
  EXPECT_FALSE(PlayedScene("Dt..D", "").is_red());
  EXPECT_EQ(after_moves("D~~.D", ""), "D@~.D");
}

TEST(OnlyDoors, WaitForTheirSignalInsteadOfTheFarEnd) {
  EXPECT_FALSE(PlayedScene("D.t...#/#.....#", "eww").is_finished());
  EXPECT_TRUE(PlayedScene("R.t...#/#.....#", "eww").is_finished());
  EXPECT_FALSE(PlayedScene("R.t...#", "eeeewwwww").is_finished());
}

TEST(OnlyDoors, HaveTheirFarEndShortOfMechanics) {
  for (const std::string tile : {"g", "$", "~", ">", "]", "x", "t", "p"}) {
    EXPECT_TRUE(PlayedScene("D..." + tile + "..#", "eewww").is_finished()) << tile;
    EXPECT_FALSE(PlayedScene("D..." + tile + "..#", "eww").is_finished()) << tile;
  }
}

TEST(DiagonalMoves, NeedOneClearCorner) {
  const std::vector<std::string> eight{"gameplay.moves=8"};
  EXPECT_EQ(after_moves("#@..D/##..#", "3"), "#@..D/##..#");
  for (const std::string tile : {".", "g", "c", "~"})
    EXPECT_EQ(after_moves("#@" + tile + ".D/##..#", "3", eight), "#." + tile + ".D/##@.#");
  for (const std::string tile : {"#", "O", "L", "^", "T", "G", "$", "m"}) {
    const std::string rows = "#@" + tile + ".D/##..#";
    EXPECT_EQ(after_moves(rows, "3", eight), rows);
  }
}

TEST(DiagonalMoves, SlideButDoNotPushOrEnterLedges) {
  const std::vector<std::string> eight{"gameplay.moves=8"};
  for (const std::string rows : {"#@..D/#.$.#/#...#", "#@..D/#.].#/#...#"})
    EXPECT_EQ(after_moves(rows, "3", eight), rows);
  EXPECT_EQ(after_moves("#@..D/#.~.#/#...#", "3", eight), "#...D/#.~.#/#..@#");
  EXPECT_EQ(after_moves("#@..D/#.~##/#.#.#", "3", eight), "#...D/#.@##/#.#.#");
}

TEST(PlayerShots, HitTheFirstEnemyInRange) {
  const std::vector<std::string> bow{"gameplay.shot_range=3"};
  EXPECT_EQ(after_moves("#@.mm.D", "E"), "#@.mm.D");
  EXPECT_EQ(after_moves("#@.mm.D", "E", bow), "#@..m.D");
  EXPECT_EQ(after_moves("#@...mD", "E", bow), "#@...mD");
  EXPECT_EQ(after_moves("#@.m.D", "E", {bow[0], "tiles.dummy.enemy.health=2"}), "#@.m.D");
  EXPECT_EQ(after_moves("#@.m.D", "EE", {bow[0], "tiles.dummy.enemy.health=2"}), "#@...D");
  EXPECT_EQ(after_moves(
                "#@1m.D", "E",
                {bow[0], tile_one(R"("role": "enemy", "enemy": {"speed": 0, "friendly": true})")}),
            "#@1..D");
}

TEST(PlayerShots, CrossPitsAndStopAtObstacles) {
  const std::vector<std::string> bow{"gameplay.shot_range=3"};
  for (const std::string tile : {"O", "g", "^", "~"})
    EXPECT_EQ(after_moves("#@" + tile + "m.D", "E", bow), "#@" + tile + "..D");
  for (const std::string tile : {"#", "D", "r", "L", "$", "G"}) {
    const std::string row = "#@" + tile + "m.D";
    EXPECT_EQ(after_moves(row, "E", bow), row);
  }
}

TEST(ClearedDoors, WaitForHostileEnemiesThatCanBeKilled) {
  EXPECT_FALSE(PlayedScene("#m.@C", "e").is_finished());
  EXPECT_TRUE(PlayedScene("#m.@C", "wwee").is_finished());
  EXPECT_TRUE(PlayedScene("#mO@C", "We", {"gameplay.shot_range=2"}).is_finished());
  EXPECT_TRUE(PlayedScene("#m.@C", "e", {"tiles.dummy.enemy.killable=false"}).is_finished());
  EXPECT_TRUE(PlayedScene("#m.@C", "e", {"tiles.dummy.enemy.friendly=true"}).is_finished());
}

TEST(EnemiesAmongMechanics, PushHoldAndSetOffNothing) {
  EXPECT_EQ(after_moves("#@..$iD", ".."), "#@..$iD");
  for (const std::string tile : {"_", "p", "t"})
    EXPECT_FALSE(PlayedScene("#@.." + tile + "iD", ".").is_red()) << tile;
  EXPECT_EQ(after_moves("#@..xiD", ".."), "#@.ix.D");
}

TEST(EnemiesAmongMechanics, FlyOverWhatStopsThoseThatWalk) {
  const std::vector<std::string> wings{"tiles.imp.enemy.flies=true"};
  for (const std::string tile : {"O", "^", "~", ">", "]"}) {
    const std::string row = "#@.." + tile + "iD";
    EXPECT_EQ(after_moves(row, ".."), row);
    EXPECT_EQ(after_moves(row, "..", wings), "#@.i" + tile + ".D");
  }
  for (const std::string row : {"#@..GiD", "#@..$iD", "#@..LiD"})
    EXPECT_EQ(after_moves(row, "..", wings), row);
}

TEST(EnemiesAmongMechanics, KeepToTheirLeashAndGoHome) {
  const std::vector<std::string> leash{"tiles.imp.enemy.leash=2"};
  EXPECT_EQ(after_moves("#...@..iD", "..", leash), "#...@i..D");
  EXPECT_EQ(after_moves("#...@..iD", "..www....", {leash[0], "tiles.imp.enemy.senses.sight=3"}),
            "#@.....iD");
  const std::string there_and_back = R"(tiles.imp.enemy.tree={"sequence": [
      {"do": {"action": "chase", "turns": 2}}, {"repeat": {"do": "go_home"}}]})";
  EXPECT_EQ(after_moves("#@.....iD", "..", {there_and_back}), "#@...i..D");
  EXPECT_EQ(after_moves("#@.....iD", "....", {there_and_back}), "#@.....iD");
}

TEST(StartingAgain, RestoresTheRoomItsEnemiesAndTheResources) {
  const std::string row = "#@cx^tm$..D";
  const PlayedScene scene(row, "eeeeeeer", {"gameplay.reset=any_time"});
  EXPECT_EQ(scene.picture(), row);
  EXPECT_EQ(scene.amount("coins"), 0);
  EXPECT_EQ(scene.amount("health"), 6);
  EXPECT_FALSE(scene.is_red());
}

TEST(StartingAgain, FollowsTheResetRule) {
  EXPECT_EQ(after_moves("#@$..D", "ewr"), "#@.$.D");
  EXPECT_EQ(after_moves("#@$..D", "er", {"gameplay.reset=on_leaving"}), "#.@$.D");
  EXPECT_EQ(after_moves("#@$..D", "ewr", {"gameplay.reset=on_leaving"}), "#@$..D");
}

}  // namespace
}  // namespace roomsmith::test
