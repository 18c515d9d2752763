// The plain values of the brute force for mechanics. A place is the index of a cell, y * width + x.
#pragma once

#include <bitset>

#include "tests/support/brute_force/mechanics/plain_tile.h"

namespace roomsmith::test {

// A bit for each place.
using Places = uint64_t;
constexpr Places place_bit(int place) { return Places{1} << place; }
constexpr bool has_place(Places places, int place) { return (places & place_bit(place)) != 0; }

constexpr int no_place = -1;

// All that can change in a room. It has no padding, so it can be hashed as bytes.
struct Position {
  std::array<Tile, 64> tiles{};  // the terrain and the items
  Places blocks = 0;
  Places untouched = 0;  // the items and required tiles that the player has yet to step on
  SignalBits flipped = 0;
  FourAmounts amounts{};
  std::array<int8_t, 4> enemy_health{};
  int8_t at = 0;
  int8_t came_in_at = 0;
  int8_t entry_door = no_place;  // the door that is no exit
  int8_t far_end = no_place;     // still to be visited

  friend bool operator==(const Position&, const Position&) = default;
};

// What a move can involve.
enum class Happening : uint8_t {
  paid,
  built,
  took_damage,
  was_robbed,
  pushed,
  filled_pit,
  block_rode,
  slid,
  was_carried,
  came_full_circle,
  entered_ledge,
  changed_tile,
  flipped_signal,
  held_plate,
  entered_gate,
  teleported,
  went_diagonally,
  struck,
  shot,
  left_by_door,
  finished_by_signal
};
constexpr std::array<std::string_view, 21> happening_names{"paid",
                                                           "built",
                                                           "took damage",
                                                           "was robbed",
                                                           "pushed",
                                                           "filled a pit",
                                                           "block rode",
                                                           "slid",
                                                           "was carried",
                                                           "came full circle",
                                                           "entered ledge",
                                                           "changed tile",
                                                           "flipped a signal",
                                                           "held a plate",
                                                           "entered a gate",
                                                           "teleported",
                                                           "went diagonally",
                                                           "struck",
                                                           "shot",
                                                           "left by a door",
                                                           "finished by signal"};

struct MoveOutcome {
  enum class End : uint8_t { playing, finished, dead };

  End end = End::playing;
  std::bitset<happening_names.size()> happenings;
  // The signals that had to be on, and off, for the gates and doors that the player entered.
  SignalBits needed_on = 0;
  SignalBits needed_off = 0;

  void note(Happening happening) { happenings.set(static_cast<size_t>(happening)); }
  bool has(Happening happening) const { return happenings[static_cast<size_t>(happening)]; }
};

// Which losses of vital resources apply. Only the last also drains other resources.
enum class Losses : uint8_t { none, damage, damage_and_drains };

}  // namespace roomsmith::test
