// What stepping on a tile does. A new effect gets its name here, its meaning in `behavior_of` and
// in each game's `step`, and its key in configs/schema.json.
#pragma once

#include <string_view>
#include <vector>

#include "core/tiles/resources.h"
#include "core/tiles/tile_roles.h"

namespace roomsmith {

enum class EffectKind : uint8_t {
  gain,      // adds to a resource, up to its cap
  spend,     // a price for stepping here; without it the tile blocks
  open,      // a price paid once, after which the tile is floor
  hurt,      // takes from a resource, even if too little is left
  used_up,   // the tile is floor after the first visit
  teleport,  // sends the player to the next tile of this kind
  required,  // no door opens before the first visit
};

constexpr std::array<std::string_view, 7> effect_names{"gain",    "spend",    "open",    "hurt",
                                                       "used_up", "teleport", "required"};

constexpr bool takes_amount(EffectKind kind) { return kind <= EffectKind::hurt; }

struct Effect {
  EffectKind kind = EffectKind::gain;
  int resource = 0;
  int amount = 0;
};

// A tile kind's role and effects, combined into a form that is quick to apply in a step.
struct TileBehavior {
  ResourceAmounts gain{};
  ResourceAmounts price{};
  ResourceAmounts hurt{};
  bool walkable = false;   // if the price is paid; each game handles doors itself
  bool enterable = false;  // walkable, or a door
  bool gains = false;
  bool priced = false;
  bool hurts = false;
  bool used_up = false;
  bool teleports = false;
  bool required = false;

  friend bool operator==(const TileBehavior&, const TileBehavior&) = default;

  bool has_effect() const { return gains || priced || hurts || teleports || required; }
  // Can be crossed at no cost, any number of times.
  bool free() const { return walkable && !priced && !hurts && !teleports; }
};

TileBehavior behavior_of(TileRole role, const std::vector<Effect>& effects);

}  // namespace roomsmith
