#include "generator/patterns.h"

#include <algorithm>
#include <bit>
#include <map>

#include "core/error.h"
#include "core/turns.h"

namespace roomsmith {
namespace {

// Wide, since g++ 12 warns falsely where vectors of bytes are compared.
using Tiles = std::vector<uint16_t>;

uint64_t hash_of(const Grid<Tile>& grid) {
  uint64_t hash = grid.size().width;
  for (const Tile tile : grid.values()) hash = derive(hash, tile);
  return hash;
}

bool is_wanted(const WfcSettings& settings, Turn turn) {
  const bool mirrored = (turn.flip_x != turn.flip_y) != turn.transposed;
  if (turn.transposed) return settings.rotations && (settings.mirrors || !mirrored);
  return mirrored ? settings.mirrors : !turn.flip_x || settings.mirrors || settings.rotations;
}

void count_windows(const Grid<Tile>& terrain, Tile wall, int side,
                   std::map<Tiles, int>& frequencies) {
  const Box corners{{-1, -1}, terrain.size().width + 3 - side, terrain.size().height + 3 - side};
  Tiles window;
  for (const Cell corner : corners) {
    window.clear();
    for (const Cell cell : Box{corner, side, side}) window.push_back(terrain.at_or(cell, wall));
    ++frequencies[window];
    if (frequencies.size() <= Patterns::most) continue;
    throw InputError(
        "wfc.examples: they hold more than {} different patterns, which is the limit; lower "
        "wfc.pattern_size, switch off wfc.rotations or wfc.mirrors, or give fewer examples",
        Patterns::most);
  }
}

}  // namespace

Patterns::Patterns(const GeneratorSettings& settings)
    : side_(settings.wfc.pattern_size),
      basics_(settings.basics),
      tile_counts_(settings.tiles->count()) {
  std::map<Tiles, int> frequencies;
  for (const Room& example : settings.wfc.examples) {
    const Grid<Tile> terrain = inner_terrain(example);
    // A repeated example would only drown out the others.
    if (example_hashes_.contains(hash_of(terrain))) continue;
    for (const Cell cell : example.interior()) ++tile_counts_[example.grid[cell]];
    for (const Turn turn : all_turns) {
      const Grid<Tile> image = turned(terrain, turn);
      example_hashes_.insert(hash_of(image));
      const bool keeps_up = !settings.tiles->physics() || (!turn.flip_y && !turn.transposed);
      if (keeps_up && is_wanted(settings.wfc, turn))
        count_windows(image, basics_.rim, side_, frequencies);
    }
  }
  for (const auto& [window, frequency] : frequencies) {
    tiles_.insert(tiles_.end(), window.begin(), window.end());
    frequencies_.push_back(frequency);
  }
  for (const Side side : all_sides) faces_[static_cast<size_t>(side)] = index_faces(side);
}

Grid<Tile> Patterns::inner_terrain(const Room& room) const {
  const Box inner = room.interior();
  Grid<Tile> terrain({inner.width, inner.height});
  for (const Cell cell : terrain.cells()) {
    const Cell source = inner.corner + cell;
    const Role role = room.role(source);
    const bool placed = is_entity(role) || role == Role::door || role == Role::lock ||
                        room.behavior(source).teleports;
    terrain[cell] = placed ? basics_.floor : room.grid[source];
  }
  return terrain;
}

bool Patterns::copies_example(const Room& room) const {
  return example_hashes_.contains(hash_of(inner_terrain(room)));
}

Patterns::Faces Patterns::index_faces(Side side) const {
  const Box window{{0, 0}, side_, side_};
  const auto overlap = [&](int pattern, Cell step) {
    Tiles face;
    for (const Cell cell : window) {
      if (window.contains(cell - step)) face.push_back(tile(pattern, cell));
    }
    return face;
  };
  Faces faces;
  std::map<Tiles, int> ids;
  for (int pattern = 0; pattern < count(); ++pattern) {
    const int next_id = static_cast<int>(ids.size());
    faces.of_pattern.push_back(ids.emplace(overlap(pattern, toward(side)), next_id).first->second);
  }
  faces.sharers_then_neighbors.resize(ids.size() * 2 * words());
  const auto mark = [&](int set, int pattern) {
    faces.sharers_then_neighbors[set * words() + pattern / 64] |= uint64_t{1} << (pattern % 64);
  };
  for (int pattern = 0; pattern < count(); ++pattern) {
    mark(2 * faces.of_pattern[pattern], pattern);
    const auto met = ids.find(overlap(pattern, toward(side) * -1));
    if (met != ids.end()) mark(2 * met->second + 1, pattern);
  }
  return faces;
}

void Patterns::neighbors(Bits domain, Side side, std::span<uint64_t> allowed,
                         std::span<uint64_t> scratch) const {
  const Faces& faces = faces_[static_cast<size_t>(side)];
  const size_t words = domain.size();
  std::ranges::copy(domain, scratch.begin());
  std::ranges::fill(allowed, 0);
  uint64_t* __restrict left = scratch.data();
  uint64_t* __restrict out = allowed.data();
  for (size_t word = 0; word < words; ++word) {
    while (left[word] != 0) {
      const size_t face = faces.of_pattern[word * 64 + std::countr_zero(left[word])];
      const uint64_t* sets = &faces.sharers_then_neighbors[face * 2 * words];
      for (size_t i = 0; i < words; ++i) {
        left[i] &= ~sets[i];
        out[i] |= sets[words + i];
      }
    }
  }
}

}  // namespace roomsmith
