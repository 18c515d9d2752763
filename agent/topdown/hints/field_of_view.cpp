#include "agent/topdown/hints/field_of_view.h"

#include <array>

namespace roomsmith::topdown {
namespace {

constexpr int span = 2 * sight_radius + 1;

// A row of bits for the viewer's row and for each row below it. The rows above use the same form,
// mirrored.
using HalfViewBits = std::array<uint32_t, sight_radius + 1>;

// The outermost cells of the window hide nothing, so each row has 15 cells that can. They are
// looked up in three runs of five.
constexpr int run_length = 5;
constexpr int runs = (span - 2) / run_length;
static_assert(runs * run_length == span - 2);

// The cells that are hidden, indexed by row, by run, and by the pattern of walls in that run.
using ShadowTable =
    std::array<std::array<std::array<HalfViewBits, 1 << run_length>, runs>, sight_radius>;

ShadowTable cast_shadows() {
  ShadowTable shadows{};
  for (const Cell target : CellRect{{-sight_radius, 0}, span, sight_radius + 1}) {
    const int length = std::max(std::abs(target.x), target.y);
    for (int step = 1; step < length; ++step) {
      const Cell wall = on_line(target, step, length);
      const int column = wall.x + sight_radius - 1;
      for (unsigned pattern = 0; pattern < 1 << run_length; ++pattern) {
        if ((pattern >> column % run_length & 1) == 0) continue;
        shadows[wall.y][column / run_length][pattern][target.y] |= 1U << (target.x + sight_radius);
      }
    }
  }
  return shadows;
}

// `walls[row * direction]` is the window's row that is `row` rows away from the viewer.
HalfViewBits hidden_by(const uint32_t* walls, ptrdiff_t direction, int rows) {
  static const ShadowTable shadows = cast_shadows();
  HalfViewBits hidden{};
  for (int row = 0; row < std::min(rows, sight_radius); ++row) {
    for (int run = 0; run < runs; ++run) {
      const uint32_t pattern =
          (walls[row * direction] >> (1 + run * run_length)) % (1 << run_length);
      for (size_t i = 0; i < hidden.size(); ++i) hidden[i] |= shadows[row][run][pattern][i];
    }
  }
  return hidden;
}

}  // namespace

template <class Set>
FieldOfView<Set>::FieldOfView(Size size, Set solid)
    : size_(size),
      solid_(std::move(solid)),
      views_(new uint64_t[static_cast<size_t>(size.area()) * view_words()]),
      known_(size) {}

template <class Set>
void FieldOfView<Set>::work_out(Cell from, uint64_t* view) {
  const Cell corner = from - Cell{sight_radius, sight_radius};
  const int left = std::max(0, corner.x);
  const int skipped = left - corner.x;
  const uint32_t columns = ((1U << (std::min(size_.width, corner.x + span) - left)) - 1) << skipped;
  const int top = std::max(0, -corner.y);
  const int bottom = std::min(span, size_.height - corner.y);

  std::array<uint32_t, span> solid{};
  for (int row = top; row < bottom; ++row)
    solid[row] = (solid_.row_from({left, corner.y + row}) << skipped) & columns;
  const HalfViewBits above = hidden_by(&solid[sight_radius], -1, sight_radius + 1 - top);
  const HalfViewBits below = hidden_by(&solid[sight_radius], 1, bottom - sight_radius);
  std::array<uint32_t, span> clear{};
  for (int i = 0; i <= sight_radius; ++i) {
    clear[sight_radius - i] = ~above[i] & columns;
    clear[sight_radius + i] = ~below[i] & columns;
  }
  std::array<uint32_t, span + 2> lit{};  // with a dark row before and after
  for (int row = top; row < bottom; ++row) lit[row + 1] = clear[row] & ~solid[row];

  std::fill_n(view, view_words(), 0);
  for (int row = top; row < bottom; ++row) {
    const uint32_t beside_lit = lit[row + 1] << 1 | lit[row + 1] >> 1 | lit[row] | lit[row + 2];
    const uint64_t bits = (clear[row] | (beside_lit & solid[row])) >> skipped;
    const BitPosition at = solid_.place({left, corner.y + row});
    uint64_t* word = view + at.word - first_word(from);
    word[0] |= bits << at.shift;
    if (const uint64_t rest = (bits >> 1) >> (63 - at.shift)) word[1] |= rest;
  }
  known_[from] = 1;
}

template class FieldOfView<CellSet>;
template class FieldOfView<SmallCellSet>;

}  // namespace roomsmith::topdown
