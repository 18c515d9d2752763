// The pixels of every sprite. A config can use those that the schema lists, and the others are
// variants and marks that the painter chooses by itself.
#pragma once

#include <array>
#include <span>
#include <string_view>

namespace roomsmith {

// A square of pixels: # is the tile's color, + and - are lighter and darker, and o is the outline.
// The letters w, y, r, g, b, s, u and f are white, yellow, red, green, brown, slate, blue and
// flesh. A sprite with a direction points east.
struct Sprite {
  std::string_view name;
  std::string_view pixels;
};

std::span<const Sprite> figure_sprites();
std::span<const Sprite> furniture_sprites();
std::span<const Sprite> item_sprites();
std::span<const Sprite> mechanics_sprites();
std::span<const Sprite> scenery_sprites();
std::span<const Sprite> obstacle_sprites();

}  // namespace roomsmith
