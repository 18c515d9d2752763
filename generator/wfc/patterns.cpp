#include "generator/wfc/patterns.h"

#include <algorithm>
#include <bit>
#include <map>

#include "core/error.h"
#include "generator/wfc/objects.h"

namespace roomsmith {
namespace {

// The elements are 16 bits wide because g++ 12 gives a false warning when byte vectors are
// compared.
using PatternTiles = std::vector<uint16_t>;

uint64_t hash_of(const Grid<Tile>& grid) {
  uint64_t hash = grid.size().width;
  for (const Tile tile : grid.values()) hash = derive(hash, tile);
  return hash;
}

bool is_wanted(const WfcSettings& settings, GridTransform turn) {
  const bool mirrored = (turn.flip_x != turn.flip_y) != turn.transposed;
  if (turn.transposed) return settings.rotations && (settings.mirrors || !mirrored);
  return mirrored ? settings.mirrors : !turn.flip_x || settings.mirrors || settings.rotations;
}

Grid<Tile> turned_example(const GeneratorSettings& settings, const Grid<Tile>& terrain,
                          GridTransform turn) {
  if (settings.objects) return settings.objects->transformed_whole(terrain, turn);
  Grid<Tile> image = transformed(terrain, turn);
  for (const Cell cell : turn.flip_x ? image.cells() : CellRect{})
    image[cell] = settings.tiles->mirrored(image[cell]);
  return image;
}

void count_windows(const Grid<Tile>& terrain, Tile wall, int side,
                   std::map<PatternTiles, int>& frequencies) {
  const CellRect corners{
      {-1, -1}, terrain.size().width + 3 - side, terrain.size().height + 3 - side};
  PatternTiles window;
  for (const Cell corner : corners) {
    window.clear();
    for (const Cell cell : CellRect{corner, side, side})
      window.push_back(terrain.at_or(cell, wall));
    ++frequencies[window];
    if (frequencies.size() <= WfcPatterns::most) continue;
    throw InputError(
        "wfc.examples: they hold more than {} different patterns, which is the limit; lower "
        "wfc.pattern_size, switch off wfc.rotations or wfc.mirrors, or give fewer examples",
        WfcPatterns::most);
  }
}

}  // namespace

WfcPatterns::WfcPatterns(const GeneratorSettings& settings)
    : side_(settings.wfc.pattern_size),
      basics_(settings.basics),
      tile_counts_(settings.tiles->count()) {
  std::map<PatternTiles, int> frequencies;
  for (const Room& example : settings.wfc.examples) {
    const Grid<Tile> terrain = inner_terrain(example, basics_);
    // A repeated example would only drown out the others.
    if (example_hashes_.contains(hash_of(terrain))) continue;
    for (const Cell cell : example.interior()) ++tile_counts_[example.grid[cell]];
    for (const GridTransform turn : all_grid_transforms)
      example_hashes_.insert(hash_of(transformed(terrain, turn)));
    for (const GridTransform turn : symmetries_of(*settings.tiles)) {
      if (is_wanted(settings.wfc, turn))
        count_windows(turned_example(settings, terrain, turn), basics_.rim, side_, frequencies);
    }
  }
  for (const auto& [window, frequency] : frequencies) {
    tiles_.insert(tiles_.end(), window.begin(), window.end());
    frequencies_.push_back(frequency);
  }
  for (const Side side : all_sides) faces_[static_cast<size_t>(side)] = index_faces(side);
  fill_neighbor_table();
}

bool WfcPatterns::copies_example(const Room& room) const {
  return example_hashes_.contains(hash_of(inner_terrain(room, basics_)));
}

WfcPatterns::SideAdjacency WfcPatterns::index_faces(Side side) const {
  const CellRect window{{0, 0}, side_, side_};
  const auto overlap = [&](int pattern, Cell step) {
    PatternTiles face;
    for (const Cell cell : window) {
      if (window.contains(cell - step)) face.push_back(tile(pattern, cell));
    }
    return face;
  };
  // For each face: the patterns that have it on this side, and those that have it on the opposite
  // side.
  std::map<PatternTiles, std::array<std::map<int, uint64_t>, 2>> sets;
  for (int pattern = 0; pattern < count(); ++pattern) {
    sets[overlap(pattern, toward(side))][0][pattern / 64] |= uint64_t{1} << (pattern % 64);
    sets[overlap(pattern, toward(side) * -1)][1][pattern / 64] |= uint64_t{1} << (pattern % 64);
  }
  SideAdjacency faces;
  std::map<PatternTiles, SideAdjacency::PatternEdge> places;
  const auto list = [&](const std::map<int, uint64_t>& words) {
    for (const auto& [index, bits] : words) faces.words.push_back({bits, index});
    return static_cast<int>(faces.words.size());
  };
  for (const auto& [tiles, both] : sets) places[tiles] = {list({}), list(both[1])};
  for (int pattern = 0; pattern < count(); ++pattern) {
    const PatternTiles face = overlap(pattern, toward(side));
    faces.of_pattern.push_back(places.at(face));
    faces.of_pattern.back().sharers_in_its_word = sets.at(face)[0].at(pattern / 64);
  }
  return faces;
}

void WfcPatterns::fill_neighbor_table() {
  if (count() > most_in_table) return;
  const auto length = static_cast<size_t>(words());
  neighbor_table_.resize(all_sides.size() * length * count());
  std::span<uint64_t> rest = neighbor_table_;
  for (int pattern = 0; pattern < count(); ++pattern) {
    std::vector<uint64_t> alone(length);
    alone[pattern / 64] = uint64_t{1} << (pattern % 64);
    for (const Side side : all_sides) {
      neighbors(alone, side, rest.first(length));
      rest = rest.subspan(length);
    }
  }
}

void WfcPatterns::neighbors_all_around(Bits domain, std::span<uint64_t> allowed) const {
  if (neighbor_table_.empty()) {
    for (const Side side : all_sides)
      neighbors(domain, side,
                allowed.subspan(static_cast<size_t>(side) * domain.size(), domain.size()));
    return;
  }
  std::array<const uint64_t*, most_in_table> rows;
  size_t row_count = 0;
  for (size_t word = 0; word < domain.size(); ++word) {
    for (uint64_t left = domain[word]; left != 0; left &= left - 1)
      rows[row_count++] = &neighbor_table_[(word * 64 + std::countr_zero(left)) * allowed.size()];
  }
  // Four words at a time, so that their union stays in registers.
  for (size_t first = 0; first < allowed.size(); first += 4) {
    std::array<uint64_t, 4> all{};
    for (size_t row = 0; row < row_count; ++row) {
      for (size_t i = 0; i < all.size(); ++i) all[i] |= rows[row][first + i];
    }
    std::ranges::copy(all, &allowed[first]);
  }
}

void WfcPatterns::neighbors(Bits domain, Side side, std::span<uint64_t> allowed) const {
  const SideAdjacency& faces = faces_[static_cast<size_t>(side)];
  std::ranges::fill(allowed, 0);
  for (size_t word = 0; word < domain.size(); ++word) {
    for (uint64_t left = domain[word]; left != 0;) {
      const SideAdjacency::PatternEdge& face = faces.of_pattern[word * 64 + std::countr_zero(left)];
      left &= ~face.sharers_in_its_word;
      for (int i = face.neighbors; i < face.end; ++i)
        allowed[faces.words[i].index] |= faces.words[i].bits;
    }
  }
}

}  // namespace roomsmith
