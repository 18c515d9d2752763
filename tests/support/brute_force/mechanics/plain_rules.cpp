#include "tests/support/brute_force/mechanics/plain_rules.h"

#include <utility>

namespace roomsmith::test {
namespace {

// Clockwise from north.
constexpr std::string_view plain_walk_letters = "n9e3s1w7";
constexpr std::string_view plain_shot_letters = "NESW";

// One move in progress. The numbered steps are those of "One move" in docs/mechanics.md.
class PlainMove {
 public:
  PlainMove(const PlainRoom& room, Position& position, Losses losses)
      : room_(room), now_(position), losses_(losses) {}

  MoveOutcome begin() {
    change_resources(tile_at(now_.at));
    if (!is_playing()) return outcome_;
    touch(now_.at);
    end_by_signal();
    return outcome_;
  }

  MoveOutcome play(char letter) {
    if (const size_t walk = plain_walk_letters.find(letter); walk != std::string_view::npos)
      step(ring_of_eight[walk]);
    if (const size_t shot = plain_shot_letters.find(letter); shot != std::string_view::npos)
      shoot(compass[shot]);
    if (is_playing()) end_by_signal();
    if (is_playing() && losses_ == Losses::damage_and_drains) drain();
    return outcome_;
  }

 private:
  using enum Happening;
  using End = MoveOutcome::End;

  const PlainTile& tile_at(int place) const { return room_.tile_at(now_, place); }
  bool is_playing() const { return outcome_.end == End::playing; }
  bool is_shut(const PlainTile& tile) const {
    return tile.waits() && !tile.is_open(room_.signals_on(now_));
  }
  bool lets_in(const PlainTile& tile, Cell heading) const {
    return !is_shut(tile) && tile.one_way.value_or(heading) == heading;
  }
  bool leads_outside(Cell heading) const {
    return !room_.size.contains(room_.size.cell(now_.at) + heading);
  }
  static bool is_slanted(Cell heading) { return heading.x != 0 && heading.y != 0; }

  bool can_pass_corner(Cell heading) const {
    const auto is_clear = [&](Cell part) {
      const int place = room_.beside(now_.at, part);
      const PlainTile& tile = tile_at(place);
      return tile.is_walkable && !tile.is_priced() && !tile.hurts() && !tile.teleports &&
             !is_shut(tile) && !room_.is_occupied(now_, place);
    };
    return !is_slanted(heading) || is_clear({heading.x, 0}) || is_clear({0, heading.y});
  }

  bool player_can_enter(int to, Cell heading) const {
    const PlainTile& tile = tile_at(to);
    const bool is_exit = tile.role == TileRole::door && to != now_.entry_door &&
                         now_.far_end == no_place && !room_.has_required_left(now_);
    return (tile.is_walkable || is_exit) && lets_in(tile, heading) && can_pass_corner(heading);
  }

  bool block_can_enter(int to, Cell heading) const {
    const PlainTile& tile = tile_at(to);
    if (to == now_.at || room_.is_occupied(now_, to)) return false;
    return tile.role == TileRole::pit ||
           (tile.is_walkable && !tile.is_priced() && !tile.teleports && lets_in(tile, heading));
  }

  bool can_pay(const PlainTile& tile) const {
    for (size_t i = 0; i < room_.resources.size(); ++i) {
      if (now_.amounts[i] - tile.price[i] < (room_.resources[i].vital ? 1 : 0)) return false;
    }
    return true;
  }

  // Steps 1 to 4.
  void step(Cell heading) {
    if (leads_outside(heading)) return;
    const int to = room_.beside(now_.at, heading);
    if (const int enemy = room_.enemy_at(now_, to); enemy >= 0) {
      if (can_pass_corner(heading)) hit(enemy, struck);
      return;
    }
    if (!player_can_enter(to, heading) || !can_pay(tile_at(to))) return;
    const bool pushes = has_place(now_.blocks, to);
    const int beyond = room_.beside(to, heading);
    if (pushes) {
      if (is_slanted(heading) || !block_can_enter(beyond, heading)) return;
      outcome_.note(pushed);
      move_block(to, beyond);
    }
    const PlainTile& entered = tile_at(to);
    const bool may_ride = enter(to, heading);
    if (pushes && is_playing()) ride_block(beyond, heading);
    if (may_ride) ride_player(&entered, heading);
  }

  void move_block(int from, int to) {
    now_.blocks &= ~place_bit(from);
    if (tile_at(to).role == TileRole::pit) {
      now_.tiles[to] = room_.floor;
      outcome_.note(filled_pit);
    } else {
      now_.blocks |= place_bit(to);
      if (tile_at(to).holds != 0) outcome_.note(held_plate);
    }
  }

  // Step 2. Returns false if the move cannot go on as a ride.
  bool enter(int to, Cell heading) {
    const PlainTile& tile = tile_at(to);
    leave_for(to);
    outcome_.needed_on |= tile.needs_on;
    outcome_.needed_off |= tile.needs_off;
    if (is_slanted(heading)) outcome_.note(went_diagonally);
    if (tile.role == TileRole::door) {
      outcome_.note(left_by_door);
      outcome_.end = End::finished;
      return false;
    }
    if (tile.is_gate) outcome_.note(entered_gate);
    if (tile.one_way) outcome_.note(entered_ledge);
    if (tile.toggles != 0) outcome_.note(flipped_signal);
    change_resources(tile);
    if (!is_playing()) return false;
    now_.flipped ^= tile.toggles;
    touch(to);
    if (tile.teleports) teleport(room_.twins[to]);
    return !tile.teleports;
  }

  void leave_for(int to) {
    if (const std::optional<Tile> successor = tile_at(now_.at).becomes) {
      now_.tiles[now_.at] = *successor;
      outcome_.note(changed_tile);
    }
    now_.at = to;
    if (now_.far_end == to) now_.far_end = no_place;
  }

  void touch(int place) {
    const PlainTile& tile = tile_at(place);
    if (now_.tiles[place] == room_.drawn.tiles[place]) now_.untouched &= ~place_bit(place);
    if (tile.is_used_up && !tile.becomes) now_.tiles[place] = tile.below;
    if (now_.far_end == place) now_.far_end = no_place;
  }

  void teleport(int twin) {
    if (twin == now_.at || !tile_at(twin).is_walkable || room_.is_occupied(now_, twin)) return;
    leave_for(twin);
    outcome_.note(teleported);
  }

  void change_resources(const PlainTile& tile) {
    if (tile.is_priced()) outcome_.note(paid);
    if (tile.is_priced() && tile.becomes) outcome_.note(built);
    for (size_t i = 0; i < room_.resources.size(); ++i) {
      const Resource& resource = room_.resources[i];
      now_.amounts[i] = std::min(resource.cap, now_.amounts[i] - tile.price[i] + tile.gain[i]);
      if (tile.hurt[i] == 0 || (resource.vital && losses_ == Losses::none)) continue;
      outcome_.note(resource.vital ? took_damage : was_robbed);
      lose(i, tile.hurt[i]);
    }
  }

  void lose(size_t resource, int amount) {
    now_.amounts[resource] = std::max(0, now_.amounts[resource] - amount);
    if (room_.resources[resource].vital && now_.amounts[resource] == 0) outcome_.end = End::dead;
  }

  // Returns where the tile at `from` sends a rider, or `no_place`. It updates the heading and the
  // conveyors that were crossed.
  int next_of_ride(const PlainTile& tile, int from, Cell& heading, Places& crossed) {
    if (!tile.slides && !tile.carries) return no_place;
    if (tile.carries) crossed |= place_bit(from);
    heading = tile.carries.value_or(heading);
    const int to = room_.beside(from, heading);
    if (!tile_at(to).carries || !has_place(crossed, to)) return to;
    outcome_.note(came_full_circle);
    return no_place;
  }

  // Step 3.
  void ride_block(int at, Cell heading) {
    for (Places crossed = 0; has_place(now_.blocks, at);) {
      const int to = next_of_ride(tile_at(at), at, heading, crossed);
      if (to == no_place || !block_can_enter(to, heading)) return;
      outcome_.note(block_rode);
      move_block(std::exchange(at, to), to);
    }
  }

  // Step 4. The tile that was entered sends the player on even if it is now used up.
  void ride_player(const PlainTile* entered, Cell heading) {
    for (Places crossed = 0;;) {
      const int to = next_of_ride(*entered, now_.at, heading, crossed);
      if (to == no_place || !player_can_enter(to, heading) || tile_at(to).is_priced() ||
          room_.is_occupied(now_, to))
        return;
      outcome_.note(entered->carries ? was_carried : slid);
      entered = &tile_at(to);
      if (!enter(to, heading)) return;
    }
  }

  // Step 5.
  void end_by_signal() {
    if (room_.finish != 0 && (room_.signals_on(now_) & room_.finish) != 0 &&
        !room_.has_required_left(now_)) {
      outcome_.note(finished_by_signal);
      outcome_.end = End::finished;
    }
  }

  void drain() {
    for (size_t i = 0; i < room_.resources.size(); ++i) lose(i, room_.resources[i].drain);
  }

  void shoot(Cell heading) {
    if (leads_outside(heading)) return;
    int at = static_cast<uint8_t>(now_.at);
    for (int flown = 0; flown < room_.gameplay.shot_range; ++flown) {
      at = room_.beside(at, heading);
      if (const int enemy = room_.enemy_at(now_, at); enemy >= 0) return hit(enemy, shot);
      const PlainTile& tile = tile_at(at);
      if (tile.role == TileRole::solid || tile.role == TileRole::door ||
          tile.role == TileRole::breakable || tile.role == TileRole::lock ||
          has_place(now_.blocks, at) || is_shut(tile) || (tile.is_gate && tile.is_priced()))
        return;
    }
  }

  void hit(int enemy, Happening how) {
    if (!room_.enemies[enemy].is_killable) return;
    --now_.enemy_health[enemy];
    outcome_.note(how);
  }

  const PlainRoom& room_;
  Position& now_;
  Losses losses_;
  MoveOutcome outcome_;
};

}  // namespace

std::string letters_allowed_in(const PlainRoom& room) {
  std::string letters(room.gameplay.has_diagonals ? plain_walk_letters : "nesw");
  if (room.gameplay.shot_range > 0) letters += plain_shot_letters;
  return letters + '.';
}

MoveOutcome begin_plainly(const PlainRoom& room, Position& position, Losses losses) {
  return PlainMove(room, position, losses).begin();
}

MoveOutcome play_plainly(const PlainRoom& room, Position& position, char letter, Losses losses) {
  return PlainMove(room, position, losses).play(letter);
}

}  // namespace roomsmith::test
