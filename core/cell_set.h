// A set of cells as bits, so that a flood advances 64 cells in a few instructions.
//
// Rows follow each other with a spare bit between them, which keeps a sideways shift from wrapping,
// and zero words lie before and after, so that no shift needs a bounds check. The spare bits are
// never members: mask whatever `beside` returns with a set of real cells.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/grid.h"

namespace roomsmith {

class CellSet {
 public:
  // Empties the set and fits it to a grid. Allocates only to grow.
  void reset(Size size) {
    stride_ = stride_for(size);
    words_ = (stride_ * size.height + 63) / 64;
    margin_ = stride_ / 64 + 1;
    bits_.assign(words_ + 2 * margin_, 0);
  }
  void clear() { std::fill_n(&word(0), words_, 0); }

  // Never a multiple of 64, so that a shift by a row never shifts a whole word out.
  static int stride_for(Size size) { return size.width + (size.width % 64 == 63 ? 2 : 1); }
  int stride() const { return stride_; }
  int words() const { return words_; }
  int bit(Cell cell) const { return cell.y * stride_ + cell.x; }

  uint64_t& word(int index) { return bits_[margin_ + index]; }
  uint64_t word(int index) const { return bits_[margin_ + index]; }

  // `bit` may lie one row outside the grid.
  bool has(int bit) const { return ((word(bit >> 6) >> (bit & 63)) & 1) != 0; }
  void add(int bit) { word(bit >> 6) |= uint64_t{1} << (bit & 63); }
  void remove(int bit) { word(bit >> 6) &= ~(uint64_t{1} << (bit & 63)); }
  bool has(Cell cell) const { return has(bit(cell)); }
  void add(Cell cell) { add(bit(cell)); }

  bool any() const {
    uint64_t all = 0;
    for (int i = 0; i < words_; ++i) all |= word(i);
    return all != 0;
  }

  // One word of the cells that are a compass step from a member.
  uint64_t beside(int index) const {
    const uint64_t* at = &bits_[margin_ + index];
    const int row = stride_ >> 6;
    const int shift = stride_ & 63;
    return at[0] << 1 | at[-1] >> 63 | at[0] >> 1 | at[1] << 63 | at[-row] << shift |
           at[-row - 1] >> (64 - shift) | at[row] >> shift | at[row + 1] << (64 - shift);
  }

  // Sets every word to `word_at(index)`.
  template <class WordAt>
  void assign(WordAt word_at) {
    for (int i = 0; i < words_; ++i) word(i) = word_at(i);
  }

  // Grows the set over `open` as far as it goes. Sweeps alternate, so few are needed.
  void flood(const CellSet& open) {
    const auto grow = [&](int i) {
      uint64_t gained = 0;
      while (const uint64_t fresh = beside(i) & open.word(i) & ~word(i)) {
        word(i) |= fresh;
        gained |= fresh;
      }
      return gained;
    };
    for (uint64_t gained = 1; gained != 0;) {
      for (int i = 0; i < words_; ++i) grow(i);
      gained = 0;
      for (int i = words_ - 1; i >= 0; --i) gained |= grow(i);
    }
  }

 private:
  int stride_ = 0;
  int words_ = 0;
  int margin_ = 0;
  std::vector<uint64_t> bits_;
};

}  // namespace roomsmith
