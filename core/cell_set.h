// A set of cells as bits, so that a flood advances 64 cells in a few instructions.
//
// Rows follow each other with a spare bit between them, which keeps a sideways shift from wrapping,
// and zero words lie before and after, so that no shift needs a bounds check. The spare bits are
// never members: mask whatever `beside` returns with a set of real cells.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include <type_traits>
#include "core/grid.h"

namespace roomsmith {

// Words whose number is known to the compiler, which then unrolls every loop over them.
class FewWords {
 public:
  static constexpr int words() { return 3; }
  static constexpr int row_words() { return 0; }
  static bool holds(int stride, int rows) { return stride < 32 && stride * rows <= 64 * words(); }

  void fit(int /*stride*/, int /*rows*/) { bits_ = {}; }
  uint64_t& word(int index) { return bits_[index + 1]; }
  uint64_t word(int index) const { return bits_[index + 1]; }

 private:
  std::array<uint64_t, 5> bits_{};
};

class AnyWords {
 public:
  int words() const { return words_; }
  int row_words() const { return margin_ - 1; }

  // Never fewer than FewWords, so that a small set can read a set of this kind.
  void fit(int stride, int rows) {
    words_ = std::max(FewWords::words(), (stride * rows + 63) / 64);
    margin_ = stride / 64 + 1;
    bits_.assign(words_ + 2 * margin_ + 2, 0);
  }
  uint64_t& word(int index) { return bits_[margin_ + 1 + index]; }
  uint64_t word(int index) const { return bits_[margin_ + 1 + index]; }

 private:
  int words_ = 0;
  int margin_ = 0;
  std::vector<uint64_t> bits_;
};

// Never a multiple of 64, so that a shift by a row never shifts a whole word out.
inline int stride_for(Size size) { return size.width + (size.width % 64 == 63 ? 2 : 1); }

template <class Words>
class CellsIn : public Words {
 public:
  using Words::word;
  using Words::words;

  // Empties the set and fits it to a grid. Allocates only to grow.
  void reset(Size size) {
    stride_ = stride_for(size);
    Words::fit(stride_, size.height);
  }
  void clear() {
    assign([](int) { return 0; });
  }

  int stride() const { return stride_; }
  int bit(Cell cell) const { return cell.y * stride_ + cell.x; }

  // `bit` may lie one cell outside the grid.
  bool has(int bit) const { return ((word(bit >> 6) >> (bit & 63)) & 1) != 0; }
  void add(int bit) { word(bit >> 6) |= uint64_t{1} << (bit & 63); }
  void remove(int bit) { word(bit >> 6) &= ~(uint64_t{1} << (bit & 63)); }
  bool has(Cell cell) const { return has(bit(cell)); }
  void add(Cell cell) { add(bit(cell)); }

  // `count` bits from `bit` on, at most 32.
  uint32_t bits(int bit, int count) const {
    const uint64_t run = word(bit / 64) >> (bit % 64) | (word(bit / 64 + 1) << 1)
                                                            << (63 - bit % 64);
    return static_cast<uint32_t>(run & ((uint64_t{1} << count) - 1));
  }

  // A bit for each Side toward which a member lies next to `bit`, and then `itself`.
  static constexpr unsigned itself = 16;
  unsigned around(int bit) const {
    if constexpr (std::is_same_v<Words, FewWords>) {
      // Three rows fit one word.
      const int first = bit - stride_;
      const uint64_t rows = word(first >> 6) >> (first & 63) | (word((first >> 6) + 1) << 1)
                                                                   << (~first & 63);
      const auto middle = static_cast<unsigned>(rows >> (stride_ - 1));
      return (rows & 1) | (middle >> 1 & 2) | (rows >> (2 * stride_) & 1) << 2 | (middle & 3) << 3;
    } else {
      return unsigned{has(bit - stride_)} | unsigned{has(bit + 1)} << 1 |
             unsigned{has(bit + stride_)} << 2 | unsigned{has(bit - 1)} << 3 |
             (has(bit) ? itself : 0);
    }
  }
  unsigned moves_onto(int bit) const { return around(bit) & ~itself; }

  // Whether `word_at(index)` has a bit for any index.
  template <class WordAt>
  bool any_of(WordAt word_at) const {
    uint64_t all = 0;
    for (int i = 0; i < words(); ++i) all |= word_at(i);
    return all != 0;
  }
  bool any() const {
    return any_of([&](int i) { return word(i); });
  }

  // One word of the cells that are a compass step from a member.
  uint64_t beside(int i) const {
    const int row = Words::row_words();
    const int shift = stride_ & 63;
    return word(i) << 1 | word(i - 1) >> 63 | word(i) >> 1 | word(i + 1) << 63 |
           word(i - row) << shift | word(i - row - 1) >> (64 - shift) | word(i + row) >> shift |
           word(i + row + 1) << (64 - shift);
  }

  // Sets every word to `word_at(index)`.
  template <class WordAt>
  void assign(WordAt word_at) {
    for (int i = 0; i < words(); ++i) word(i) = word_at(i);
  }

  // Grows the set over `open` as far as it goes.
  void flood(const CellsIn& open) {
    // An addition carries a member along its row to the end of the open ground.
    const auto grow = [&](int i) {
      const uint64_t before = word(i);
      const uint64_t seeds = (before | beside(i)) & open.word(i);
      word(i) |= seeds | (((open.word(i) + seeds) ^ open.word(i)) & open.word(i));
      return word(i) ^ before;
    };
    for (uint64_t gained = 1; gained != 0;) {
      for (int i = 0; i < words(); ++i) grow(i);
      gained = 0;
      for (int i = words() - 1; i >= 0; --i) gained |= grow(i);
    }
  }

 private:
  int stride_ = 0;
};

using CellSet = CellsIn<AnyWords>;
// For a room of about 17x9 or less.
using SmallCellSet = CellsIn<FewWords>;

inline bool is_small(Size size) { return FewWords::holds(stride_for(size), size.height); }

}  // namespace roomsmith
