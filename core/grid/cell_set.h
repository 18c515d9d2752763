// A set of cells stored as bits, so that a flood fill advances 64 cells in a few instructions.
//
// Rows have a spare bit between them, which keeps a sideways shift from wrapping. The spare bits
// are never members: mask whatever `beside` returns with a set of real cells.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/grid/grid.h"

namespace roomsmith {

struct BitPosition {
  int word = 0;
  int shift = 0;
};

// Stores the rows one after another. Zero words pad both ends, so that no shift needs a bounds
// check.
class RowMajorBits {
 public:
  // Empties the set and sizes it for a grid. It allocates only when it has to grow.
  void reset(Size size) {
    // The stride is never a multiple of 64, so that a shift by one row never shifts a word by 64.
    stride_ = size.width + (size.width % 64 == 63 ? 2 : 1);
    words_ = (stride_ * size.height + 63) / 64;
    margin_ = stride_ / 64 + 2;
    bits_.assign(words_ + 2 * margin_, 0);
  }

  friend bool operator==(const RowMajorBits&, const RowMajorBits&) = default;
  int words() const { return words_; }
  uint64_t& word(int index) { return bits_[margin_ + index]; }
  uint64_t word(int index) const { return bits_[margin_ + index]; }

  // The cell may lie a step outside the grid.
  BitPosition place(Cell cell) const {
    const int bit = cell.y * stride_ + cell.x;
    return {bit >> 6, bit & 63};
  }
  Cell cell_at(BitPosition at) const { return Size{stride_, 1}.cell(at.word * 64 + at.shift); }
  // The largest number of words that this many consecutive rows can span.
  int words_of_rows(int rows) const { return rows * stride_ / 64 + 2; }

  // Returns 64 bits starting at `first`. Bits past the end of its row are unspecified.
  uint64_t row_from(Cell first) const {
    const BitPosition at = place(first);
    return word(at.word) >> at.shift | (word(at.word + 1) << 1) << (63 - at.shift);
  }

  // Returns word `i` of the set of cells that share a side with a member.
  uint64_t beside(int i) const {
    const int row = margin_ - 2;
    const int shift = stride_ & 63;
    return word(i) << 1 | word(i - 1) >> 63 | word(i) >> 1 | word(i + 1) << 63 |
           word(i - row) << shift | word(i - row - 1) >> (64 - shift) | word(i + row) >> shift |
           word(i + row + 1) << (64 - shift);
  }

 private:
  int stride_ = 0;
  int words_ = 0;
  int margin_ = 0;
  std::vector<uint64_t> bits_;
};

// Stores row y in word y % 3, so that the three words stay in registers. The cell above or below is
// then usually the same bit of another word, and needs no shift.
class InterleavedRowBits {
 public:
  static bool holds(Size size) {
    return size.width < 32 && (size.width + 1) * ((size.height + 2) / 3) <= 64;
  }
  void reset(Size size) {
    stride_ = size.width + 1;
    bits_ = {};
  }

  static constexpr int words() { return 3; }
  uint64_t& word(int index) { return bits_[index]; }
  uint64_t word(int index) const { return bits_[index]; }

  BitPosition place(Cell cell) const {
    const auto row = static_cast<unsigned>(cell.y);
    return {static_cast<int>(row % 3), static_cast<int>(row / 3) * stride_ + cell.x};
  }
  static constexpr int words_of_rows(int /*rows*/) { return words(); }
  uint64_t row_from(Cell first) const { return word(place(first).word) >> place(first).shift; }

  uint64_t beside(int i) const {
    const uint64_t above = i == 0 ? word(2) << stride_ : word(i - 1);
    const uint64_t below = i == 2 ? word(0) >> stride_ : word(i + 1);
    return word(i) << 1 | word(i) >> 1 | above | below;
  }

 private:
  std::array<uint64_t, 3> bits_{};
  int stride_ = 0;
};

// The bit positions of a cell and its neighbors. They are computed once, and are valid for all sets
// of the same grid size.
struct NeighborBitPositions {
  struct Bit {
    int word = 0;
    uint64_t mask = 0;  // 0 for a cell outside the grid
  };

  Cell cell;
  Bit middle;
  std::array<Bit, 4> sides;
};

template <class BitLayout>
class CellBitSet : public BitLayout {
 public:
  using BitLayout::beside;
  using BitLayout::place;
  using BitLayout::word;
  using BitLayout::words;

  void clear() {
    assign([](int) { return 0; });
  }

  bool has(Cell cell) const { return has(bit(cell)); }
  void add(Cell cell) { add(bit(cell)); }
  void remove(Cell cell) { remove(bit(cell)); }
  bool has(NeighborBitPositions::Bit bit) const { return (word(bit.word) & bit.mask) != 0; }
  void add(NeighborBitPositions::Bit bit) { word(bit.word) |= bit.mask; }
  void remove(NeighborBitPositions::Bit bit) { word(bit.word) &= ~bit.mask; }

  NeighborBitPositions::Bit bit(Cell cell) const {
    const BitPosition at = place(cell);
    return {at.word, uint64_t{1} << at.shift};
  }
  NeighborBitPositions neighbor_bits(Cell cell, Size size) const {
    NeighborBitPositions near{cell, bit(cell), {}};
    for (size_t side = 0; side < compass.size(); ++side) {
      if (size.contains(cell + compass[side])) near.sides[side] = bit(cell + compass[side]);
    }
    return near;
  }
  // Returns a bit for each Side whose neighbor is in the set.
  unsigned moves_onto(const NeighborBitPositions& from) const {
    return unsigned{has(from.sides[0])} | unsigned{has(from.sides[1])} << 1 |
           unsigned{has(from.sides[2])} << 2 | unsigned{has(from.sides[3])} << 3;
  }

  // Whether `word_at(index)` is nonzero for any index.
  template <class WordAt>
  bool any_of(WordAt word_at) const {
    uint64_t all = 0;
    for (int i = 0; i < words(); ++i) all |= word_at(i);
    return all != 0;
  }
  bool any() const {
    return any_of([&](int i) { return word(i); });
  }
  bool same_cells(const CellBitSet& other) const {
    return !any_of([&](int i) { return word(i) ^ other.word(i); });
  }

  // Sets every word to `word_at(index)`.
  template <class WordAt>
  void assign(WordAt word_at) {
    for (int i = 0; i < words(); ++i) word(i) = word_at(i);
  }

  // Flood-fills from the set's members through the cells of `open`.
  void flood(const CellBitSet& open) {
    // The carry of an addition spreads a member along its row to the end of the open cells.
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
};

using CellSet = CellBitSet<RowMajorBits>;
// For a room of about 17x9 or less: see `holds`.
using SmallCellSet = CellBitSet<InterleavedRowBits>;

}  // namespace roomsmith
