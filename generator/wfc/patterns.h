#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_set>
#include <vector>

#include "generator/settings.h"

namespace roomsmith {

// The square patterns in the examples' terrain, and which of them may overlap. Each example is read
// with one ring of wall around it, whatever border it had, so that the patterns include how terrain
// meets a wall.
class WfcPatterns {
 public:
  static constexpr int most = 8192;
  using Bits = std::span<const uint64_t>;

  // Throws when the examples hold more than `most` patterns.
  explicit WfcPatterns(const GeneratorSettings& settings);

  int count() const { return static_cast<int>(frequencies_.size()); }
  int side() const { return side_; }
  int words() const { return (count() + 63) / 64; }
  Tile tile(int pattern, Cell at) const { return tiles_[(pattern * side_ + at.y) * side_ + at.x]; }
  int frequency(int pattern) const { return frequencies_[pattern]; }

  // Sets `allowed` to the patterns that can lie one step toward `side` of any in `domain`.
  void neighbors(Bits domain, Side side, std::span<uint64_t> allowed) const;
  // Does the same for all four sides, whose sets follow each other in `allowed`.
  void neighbors_all_around(Bits domain, std::span<uint64_t> allowed) const;

  // How many of each tile the examples have inside their borders, entities included.
  const std::vector<int>& tile_counts() const { return tile_counts_; }
  // Whether the room's inner terrain equals an example's, under any reflection or rotation.
  bool copies_example(const Room& room) const;

 private:
  static constexpr int most_in_table = 768;

  // A pattern's face is the part of it that overlaps its neighbor on one side. Patterns with the
  // same face have the same neighbors on that side.
  struct SideAdjacency {
    // A face has few neighbors, so only the words that are not zero are listed.
    struct NeighborWord {
      uint64_t bits;
      int index;
    };
    struct PatternEdge {
      int neighbors;  // the index in `words` of its first NeighborWord
      int end;
      uint64_t sharers_in_its_word = 0;
    };

    std::vector<PatternEdge> of_pattern;
    std::vector<NeighborWord> words;
  };

  SideAdjacency index_faces(Side side) const;
  void fill_neighbor_table();

  int side_;
  BasicTiles basics_;
  std::vector<Tile> tiles_;
  std::vector<int> frequencies_;
  std::array<SideAdjacency, 4> faces_;
  // For each pattern, its neighbors on all four sides. It is empty if there are so many patterns
  // that going by faces is faster.
  std::vector<uint64_t> neighbor_table_;
  std::vector<int> tile_counts_;
  std::unordered_set<uint64_t> example_hashes_;
};

}  // namespace roomsmith
