#include "tests/support/brute_force/mechanics/twin_play.h"

#include "core/error.h"
#include "sim/topdown/topdown.h"
#include "tests/support/brute_force/mechanics/plain_rules.h"

namespace roomsmith::test {
namespace {

// Returns the plain position with all that a snapshot shows replaced by the real game's.
Position as_shown(const PlainRoom& room, Position position, const GameSnapshot& shown) {
  position.at = room.size.index(shown.player);
  for (size_t i = 0; i < room.resources.size(); ++i) position.amounts[i] = shown.amounts[i];
  position.tiles = room.drawn.tiles;
  for (const Cell cell : shown.used_up) position.tiles[room.size.index(cell)] = room.floor;
  for (const ChangedTile& change : shown.changed)
    position.tiles[room.size.index(change.cell)] = change.tile;
  position.blocks = 0;
  for (const EntitySnapshot& block : shown.blocks)
    position.blocks |= place_bit(room.size.index(block.cell));
  position.enemy_health = {};
  for (const EntitySnapshot& enemy : shown.enemies)
    position.enemy_health.at(room.enemy_at(room.drawn, room.size.index(enemy.cell))) = enemy.health;
  return position;
}

// Names what differs, or returns an empty string.
std::string twin_difference(const PlainRoom& room, const Position& plain, MoveOutcome::End end,
                            const GameSnapshot& shown, PlayStatus status) {
  if ((status == PlayStatus::dead) != (end == MoveOutcome::End::dead)) return "death";
  if ((status == PlayStatus::finished) != (end == MoveOutcome::End::finished)) return "finishing";
  const Position real = as_shown(room, plain, shown);
  // The docs do not say whether a teleporter that kills the player still moves them.
  if (end == MoveOutcome::End::dead) return "";
  if (real.at != plain.at) return "the player's place";
  if (real.amounts != plain.amounts) return "the resources";
  if (real.blocks != plain.blocks) return "the blocks";
  if (real.enemy_health != plain.enemy_health) return "the enemies";
  if (real.tiles != plain.tiles) return "the tiles";
  // The game does not keep track of `cleared` in every room that has no use for it.
  const SignalBits ignored = room.waits_for_cleared() ? 0 : room.cleared;
  if (((shown.signals ^ room.signals_on(plain)) & ~ignored) != 0) return "the signals";
  const bool doors_open = plain.far_end == no_place && !room.has_required_left(plain);
  return shown.doors_open == doors_open ? "" : "the doors";
}

bool may_restart_plainly(const PlainRoom& room, const Position& position) {
  return room.gameplay.reset == topdown::ResetRule::any_time ||
         (room.gameplay.reset == topdown::ResetRule::on_leaving &&
          position.at == position.came_in_at);
}

}  // namespace

TwinPlay play_in_both(const Room& room, int start, const std::string& letters) {
  using topdown::TopDownRules;
  const TopDownRules::Level level(room);
  TopDownRules::State state;
  TopDownRules::begin(level, start, 0, state);

  const PlainRoom plain(room);
  const std::string allowed = letters_allowed_in(plain);
  Position first = plain.starts().at(start);
  TwinPlay play;
  play.end = begin_plainly(plain, first, Losses::damage_and_drains).end;
  for (Position position = first;; ++play.moves) {
    const std::string what = twin_difference(plain, position, play.end,
                                             TopDownRules::snapshot(level, state), state.status);
    if (!what.empty()) {
      play.difference = fmt::format("the games differ in {}: start {}, after \"{}\"", what, start,
                                    letters.substr(0, play.moves));
    }
    if (!what.empty() || play.moves == letters.size() || play.end != MoveOutcome::End::playing)
      return play;
    const char letter = letters[play.moves];
    TopDownRules::step(level, state,
                       {static_cast<uint8_t>(TopDownRules::action_letters.find(letter))});
    if (letter == 'r' && may_restart_plainly(plain, position)) {
      position = first;
      continue;
    }
    // An action that the game lacks only passes the time.
    const char played = allowed.find(letter) == std::string::npos ? '.' : letter;
    const MoveOutcome outcome = play_plainly(plain, position, played, Losses::damage_and_drains);
    play.end = outcome.end;
    play.happenings |= outcome.happenings;
  }
}

int starts_in_real_game(const Room& room) {
  return topdown::TopDownRules::entrances(topdown::TopDownRules::Level(room));
}

}  // namespace roomsmith::test
