// What a game's tiles are, all of it from config. A tile is a kind id; its kind has a role, which
// says what generators and agents take it for, and effects, which say what stepping on it does.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <memory>
#include "core/limits.h"
#include "core/physics.h"

namespace roomsmith {

using Tile = uint8_t;

enum class Role : uint8_t {
  floor,
  solid,
  door,
  pit,
  start,
  item,
  breakable,
  lock,
  hazard,
  enemy,
  platform,
  moving_platform,
  spring
};

constexpr std::array<std::string_view, 13> role_names{
    "floor", "solid",  "door",  "pit",      "start",           "item",  "breakable",
    "lock",  "hazard", "enemy", "platform", "moving_platform", "spring"};
// The rest are the platformer's alone.
constexpr int topdown_roles = static_cast<int>(Role::platform);

constexpr std::string_view name_of(Role role) { return role_names[static_cast<size_t>(role)]; }

// Entities stand on floor; every other role is terrain.
constexpr bool is_entity(Role role) {
  return role == Role::item || role == Role::enemy || role == Role::start;
}

struct Resource {
  std::string name;
  int start = 0;
  int cap = 0;
  int drain = 0;       // lost on every step
  bool vital = false;  // the player dies at zero

  friend bool operator==(const Resource&, const Resource&) = default;
};

// An amount of each resource, in the order of TileSet::resources.
using Pockets = std::array<int16_t, limits::max_resources>;

enum class Verb : uint8_t {
  gain,      // adds to a resource, up to its cap
  spend,     // a price for stepping here; without it the tile blocks
  open,      // a price paid once, after which the tile is floor
  hurt,      // takes from a resource, whatever is left of it
  used_up,   // the tile is floor after the first visit
  teleport,  // sends the player to the next tile of this kind
  required,  // no door opens before the first visit
};

constexpr std::array<std::string_view, 7> verb_names{"gain",    "spend",    "open",    "hurt",
                                                     "used_up", "teleport", "required"};

constexpr bool takes_amount(Verb verb) { return verb <= Verb::hurt; }

struct Effect {
  Verb verb = Verb::gain;
  int resource = 0;
  int amount = 0;
};

struct Color {
  uint8_t red = 0;
  uint8_t green = 0;
  uint8_t blue = 0;

  friend bool operator==(Color, Color) = default;
};

struct EnemyKind;

struct TileKind {
  std::string name;
  std::string glyph;  // one code point, as UTF-8
  Role role = Role::floor;
  int id = 0;  // the number that the user's engine knows it by
  Color color;
  std::string sprite;
  std::vector<Effect> effects;
  std::string properties = "{}";  // the user's own JSON, passed through to their engine
  std::shared_ptr<const EnemyKind> enemy = nullptr;  // for that role
};

// A kind's role and effects, summed for use in a step.
struct Behavior {
  Pockets gain{};
  Pockets price{};
  Pockets hurt{};
  bool walkable = false;  // given the price; doors are left to the game
  bool gains = false;
  bool priced = false;
  bool hurts = false;
  bool used_up = false;
  bool teleports = false;
  bool required = false;

  friend bool operator==(const Behavior&, const Behavior&) = default;

  bool has_effect() const { return gains || priced || hurts || teleports || required; }
  // Can be crossed at no cost, any number of times.
  bool free() const { return walkable && !priced && !hurts && !teleports; }
};

class TileSet {
 public:
  TileSet(std::vector<TileKind> kinds, std::vector<Resource> resources,
          std::shared_ptr<const Physics> physics = nullptr);

  // Only a platformer has them.
  const std::shared_ptr<const Physics>& physics() const { return physics_; }

  int count() const { return static_cast<int>(kinds_.size()); }
  const TileKind& operator[](Tile tile) const { return kinds_[tile]; }
  const std::vector<TileKind>& kinds() const { return kinds_; }
  const std::vector<Resource>& resources() const { return resources_; }
  const Behavior& behavior(Tile tile) const { return behaviors_[tile]; }
  Role role(Tile tile) const { return kinds_[tile].role; }

  std::optional<Tile> named(std::string_view name) const;
  std::optional<Tile> with_glyph(std::string_view glyph) const;
  std::optional<Tile> first_with(Role role) const;
  std::vector<std::string> names() const;
  Pockets starting_pockets() const;

 private:
  std::vector<TileKind> kinds_;
  std::vector<Resource> resources_;
  std::vector<Behavior> behaviors_;
  std::shared_ptr<const Physics> physics_;
};

}  // namespace roomsmith
