// What stepping on a tile does. A new effect gets its name here, its meaning in `behavior_of` and
// in each game's `step`, and its key in configs/schema.json.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid/grid.h"
#include "core/tiles/resources.h"
#include "core/tiles/tile_roles.h"

namespace roomsmith {

using Tile = uint8_t;

enum class EffectKind : uint8_t {
  gain,          // adds to a resource, up to its cap
  spend,         // a price for stepping here; without it the tile blocks
  open,          // a price paid once, after which the tile is floor
  hurt,          // takes from a resource, even if too little is left
  used_up,       // the tile is floor after the first visit
  teleport,      // sends the player to the next tile of this kind
  required,      // no door opens before the first visit
  slide,         // whatever moves onto it goes on the same way
  player_holds,  // the player counts as a block for `hold`
  carry,         // whatever moves onto it goes on in the tile's direction
  one_way,       // it can be entered only in the tile's direction
  faces,         // a side-view hazard points this way, and hurts in the half at its back
  becomes,       // it turns into another tile once the player has left it
  toggle,        // each visit flips a signal
  hold,          // a signal is on while every such tile has a block on it
  open_when,     // it can be entered only while a signal is on, or off
};

constexpr std::array<std::string_view, 16> effect_names{
    "gain",         "spend", "open",    "hurt",  "used_up", "teleport", "required", "slide",
    "player_holds", "carry", "one_way", "faces", "becomes", "toggle",   "hold",     "open_when"};

constexpr bool takes_amount(EffectKind kind) { return kind <= EffectKind::hurt; }
constexpr bool takes_name(EffectKind kind) { return kind >= EffectKind::carry; }
constexpr bool is_mechanic(EffectKind kind) { return kind >= EffectKind::slide; }

struct Effect {
  EffectKind kind = EffectKind::gain;
  int resource = 0;
  int amount = 0;
  std::string name = {};  // of a side, a tile or a signal, as the config writes it
};

// An index into TileSet::signals.
using Signal = uint8_t;
// It is on while no hostile enemy that can be killed is alive.
constexpr Signal cleared_signal = 0;
constexpr std::string_view cleared_signal_name = "cleared";

// The two parts of an `open_when`, such as "not red".
struct SignalCondition {
  std::string_view signal;
  bool is_negated = false;
};
SignalCondition parse_signal_condition(std::string_view text);

// What a tile does to moves and to signals.
struct TileMechanics {
  bool slides = false;
  bool player_holds = false;
  bool opens_when_off = false;
  std::optional<Side> carries;
  std::optional<Side> one_way;
  std::optional<Side> faces;
  std::optional<Tile> becomes;
  std::optional<Signal> toggles;
  std::optional<Signal> holds;
  std::optional<Signal> opens_when;

  friend bool operator==(const TileMechanics&, const TileMechanics&) = default;

  bool any() const { return *this != TileMechanics{}; }
  // The directions that change when the tile is turned or mirrored.
  std::array<std::optional<Side>*, 3> directions() { return {&carries, &one_way, &faces}; }
  // Whether the tile only makes sense in a place that was chosen for it, unlike ice.
  bool needs_a_purpose() const {
    return carries || one_way || becomes || toggles || holds || opens_when;
  }
  // Whether it matters how and when the player steps on the tile, or off it.
  bool acts_on_player() const {
    return slides || player_holds || carries || one_way || becomes || toggles;
  }
};

// A tile kind's role and effects, combined into a form that is quick to apply in a step. An
// entity's behavior includes that of the tile that it stands on.
struct TileBehavior {
  ResourceAmounts gain{};
  ResourceAmounts price{};
  ResourceAmounts hurt{};
  bool walkable = false;   // if the price is paid; each game handles doors and signals itself
  bool enterable = false;  // walkable, or a door
  bool gains = false;
  bool priced = false;
  bool hurts = false;
  bool used_up = false;
  bool teleports = false;
  bool required = false;
  TileRole ground = TileRole::floor;  // the role of the terrain in its cell
  std::optional<Tile> stands_on;      // what it leaves when it is gone, if not floor
  TileMechanics mechanics;

  friend bool operator==(const TileBehavior&, const TileBehavior&) = default;

  bool has_effect() const { return gains || priced || hurts || teleports || required; }
  // Can be crossed at no cost, with no signal to wait for.
  bool free() const {
    return walkable && !priced && !hurts && !teleports && ground != TileRole::gate;
  }
};

// `tiles` and `signals` list the names that effects may use. Other names are ignored.
TileBehavior behavior_of(TileRole role, const std::vector<Effect>& effects,
                         const std::vector<std::string>& tiles = {},
                         const std::vector<std::string>& signals = {});

}  // namespace roomsmith
