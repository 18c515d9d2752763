#include "agent/topdown/sight.h"

#include <array>
#include <bit>

namespace roomsmith::topdown {
namespace {

constexpr int span = 2 * Sight::radius + 1;
constexpr Box window{{-Sight::radius, -Sight::radius}, span, span};

// A row of bits for each row of the window around the viewer.
using Picture = std::array<uint32_t, span>;

// For each cell of the window, the cells that it hides.
const std::array<Picture, size_t{span} * span>& shadows() {
  static const auto table = [] {
    std::array<Picture, size_t{span} * span> hidden{};
    for (const Cell target : window) {
      const int length = std::max(std::abs(target.x), std::abs(target.y));
      const Cell at = target - window.corner;
      for (int step = 1; step < length; ++step) {
        const Cell blocker = on_line(target, step, length);
        hidden[Size{span, span}.index(blocker - window.corner)][at.y] |= 1U << at.x;
      }
    }
    return hidden;
  }();
  return table;
}

}  // namespace

Sight::Sight(Size size, const CellSet& solid)
    : size_(size),
      solid_(solid),
      view_words_(std::min(solid.words(), span * solid.stride() / 64 + 2)),
      views_(new uint64_t[static_cast<size_t>(size.area()) * view_words_]),
      known_(size) {}

void Sight::work_out(Cell from, uint64_t* view) {
  const Cell corner = from + window.corner;
  const int left = std::max(0, corner.x);
  const int skipped = left - corner.x;
  const uint32_t columns = (1U << (std::min(size_.width, corner.x + span) - left)) - 1;
  const int top = std::max(0, -corner.y);
  const int bottom = std::min(span, size_.height - corner.y);

  static const auto& shadow_of = shadows();
  Picture solid{};
  Picture hidden{};
  for (int row = top; row < bottom; ++row) {
    solid[row] = (solid_.bits(solid_.bit({left, corner.y + row}), span) & columns) << skipped;
    for (uint32_t walls = solid[row]; walls != 0; walls &= walls - 1) {
      const Picture& shadow = shadow_of[row * span + std::countr_zero(walls)];
      for (int i = 0; i < span; ++i) hidden[i] |= shadow[i];
    }
  }
  const auto lit = [&](int row) {
    return row < top || row >= bottom ? 0 : ~hidden[row] & ~solid[row] & (columns << skipped);
  };
  std::fill_n(view, view_words_, 0);
  for (int row = top; row < bottom; ++row) {
    const uint32_t beside_lit = lit(row) << 1 | lit(row) >> 1 | lit(row - 1) | lit(row + 1);
    const uint64_t bits = ((~hidden[row] | (beside_lit & solid[row])) >> skipped) & columns;
    const int bit = solid_.bit({left, corner.y + row}) - 64 * first_word(from);
    view[bit / 64] |= bits << (bit % 64);
    if (const uint64_t rest = (bits >> 1) >> (63 - bit % 64)) view[bit / 64 + 1] |= rest;
  }
  known_[from] = 1;
}

}  // namespace roomsmith::topdown
