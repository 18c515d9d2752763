#pragma once

#include "core/platformer/traits.h"
#include "sim/game_rules.h"
#include "sim/platformer/actions.h"
#include "sim/platformer/level.h"
#include "sim/used_up_tiles.h"

// The side-view game, in fixed point at a fixed step.
//
//     ......c.......      In a step the player is carried by any platform under them, speeds up or
//     .....===....G.      slows down, jumps or is pulled by gravity, and moves sideways and then up
//     .@.e......###.      or down. Each move is swept, so nothing is passed through at any speed.
//     #####^.MMM###.      A jump starts when the key goes down, and is cut short while it is up.
//
// Platforms are solid only from above, and springs launch whoever lands on them. Hazards hurt in
// the half at their back, and monsters hurt unless they are landed on. A player who survives a hit
// is invulnerable for a second. Falling out of the room is fatal.
//
// Any tile with a price, other than an item, is a door: it is solid until the player walks into it
// and can pay. A door that is not used up is a toll, and shuts again once the player is clear of
// it. A teleporter acts when the player's middle enters it, or when they pay for it.
//
// moves.h has the rules of ladders, wall jumps and the other moves that a game may switch on.
namespace roomsmith::platformer {

constexpr int on_ladder = -3;
constexpr int on_nothing = -2;
constexpr int on_ground = -1;

struct State : Inventory {
  Cell at;  // the left end of the player's feet
  Cell speed;
  int clock = 0;
  int required_left = 0;
  int support = on_nothing;  // or on_ground, on_ladder, or a platform's index
  uint8_t invulnerable_steps = 0;
  bool holds_jump = false;
  bool can_air_jump = false;
  bool can_cut = false;  // rising from a jump, which can be cut short, and not from a bounce
  bool on_teleporter = false;
  bool can_dash = false;
  // The steps that are left: of a dash, of a wall jump's push, to jump after leaving the ground,
  // and to use a jump that was pressed early.
  uint8_t dash_steps = 0;
  uint8_t push_steps = 0;
  uint8_t coyote_steps = 0;
  uint8_t buffered_steps = 0;
  Move dash_move = still;
  int16_t entry_door = no_door;
  UsedUpTiles used;

  // A ladder counts as ground.
  bool is_grounded() const { return support != on_nothing; }
  friend bool operator==(const State&, const State&) = default;
};

// Puts the player at rest in the middle of a cell. With no ground and no ladder, they will fall.
void place(const Level& level, Cell cell, State& state);

inline bool is_live(const Level& level, const State& state, Cell cell) {
  return level.slot_of[cell] == no_slot || !state.used.has(level.slot_of[cell]);
}

struct PlatformerRules {
  using Level = platformer::Level;
  using State = platformer::State;
  static constexpr std::string_view name = game_traits.name;
  static constexpr std::array<int, 2> action_heads{headings.size(), 3};
  static constexpr std::string_view action_letters = letters_of_actions;

  static int entrances(const Level& level) { return static_cast<int>(level.starts.size()); }
  static StepEvents begin(const Level& level, int entrance, Seed seed, State& state);
  static StepEvents step(const Level& level, State& state, Action action);
  // Returns the cell that contains the point half a tile above the middle of the player's feet.
  static Cell cell(const Level& level, const State& state);
  static SubtileOffset subtile_offset(const Level& level, const State& state);
  static GameSnapshot snapshot(const Level& level, const State& state);
};

static_assert(GameRules<PlatformerRules>);

}  // namespace roomsmith::platformer
