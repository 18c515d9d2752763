#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace roomsmith {

// What a tile means to generators and agents.
enum class TileRole : uint8_t {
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
  spring,
  block,
  gate,
  ladder
};

constexpr std::array<std::string_view, 16> role_names{
    "floor",     "solid", "door",   "pit",   "start",    "item",
    "breakable", "lock",  "hazard", "enemy", "platform", "moving_platform",
    "spring",    "block", "gate",   "ladder"};

constexpr std::string_view name_of(TileRole role) { return role_names[static_cast<size_t>(role)]; }

// An entity stands on floor, or on the tile that its `on` names. Every other role is terrain.
constexpr bool is_entity(TileRole role) {
  return role == TileRole::item || role == TileRole::enemy || role == TileRole::start ||
         role == TileRole::block;
}

}  // namespace roomsmith
