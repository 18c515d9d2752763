#pragma once

#include <cstdint>

namespace roomsmith {

struct Color {
  uint8_t red = 0;
  uint8_t green = 0;
  uint8_t blue = 0;

  friend bool operator==(Color, Color) = default;
};

constexpr Color black{0, 0, 0};
constexpr Color white{255, 255, 255};

inline Color mix(Color from, Color to, int percent) {
  const auto channel = [&](int a, int b) {
    return static_cast<uint8_t>(a + (b - a) * percent / 100);
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

inline Color darker(Color color, int percent) { return mix(color, black, percent); }
inline Color lighter(Color color, int percent) { return mix(color, white, percent); }

}  // namespace roomsmith
