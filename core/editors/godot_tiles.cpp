#include "core/editors/godot_tiles.h"

#include <fmt/format.h>

#include <algorithm>

namespace roomsmith {
namespace {

// The data is a list of 16-bit numbers, low byte first. It starts with its version, and each cell
// then has its x, y, source, atlas x, atlas y and alternative.
constexpr int tile_data_version = 0;
constexpr size_t header_bytes = 2;
constexpr size_t cell_bytes = 12;

// The high bits of the alternative flip the tile.
constexpr std::array<std::pair<int, Gid>, 3> flip_bits{{{1 << 12, flipped_horizontally},
                                                        {1 << 13, flipped_vertically},
                                                        {1 << 14, flipped_diagonally}}};

void append_16_bits(std::string& bytes, int number) {
  bytes += static_cast<char>(number & 0xff);
  bytes += static_cast<char>(number >> 8 & 0xff);
}

int read_16_bits(std::string_view bytes, size_t index) {
  return static_cast<uint8_t>(bytes[2 * index]) | static_cast<uint8_t>(bytes[2 * index + 1]) << 8;
}

}  // namespace

std::string GodotTileId::selector() const {
  return fmt::format("{}:{},{}{}", source, atlas_x, atlas_y,
                     alternative == 0 ? "" : fmt::format("/{}", alternative));
}

std::string encode_tile_map_data(const std::vector<GodotCell>& cells) {
  std::string bytes;
  if (!cells.empty()) append_16_bits(bytes, tile_data_version);
  for (const auto& [cell, tile, flips] : cells) {
    int alternative = tile.alternative;
    for (const auto& [bit, flip] : flip_bits) alternative |= (flips & flip) != 0 ? bit : 0;
    for (const int number : {cell.x, cell.y, tile.source, tile.atlas_x, tile.atlas_y, alternative})
      append_16_bits(bytes, number);
  }
  return bytes;
}

std::optional<std::vector<GodotCell>> decode_tile_map_data(std::string_view bytes) {
  std::vector<GodotCell> cells;
  if (bytes.empty()) return cells;
  if (bytes.size() % cell_bytes != header_bytes || read_16_bits(bytes, 0) != tile_data_version)
    return std::nullopt;
  for (bytes.remove_prefix(header_bytes); !bytes.empty(); bytes.remove_prefix(cell_bytes)) {
    const auto at = [&](size_t index) { return read_16_bits(bytes, index); };
    GodotCell cell{{static_cast<int16_t>(at(0)), static_cast<int16_t>(at(1))},
                   {at(2), at(3), at(4), at(5)}};
    for (const auto& [bit, flip] : flip_bits) {
      cell.flips |= (cell.tile.alternative & bit) != 0 ? flip : 0;
      cell.tile.alternative &= ~bit;
    }
    cells.push_back(cell);
  }
  return cells;
}

std::string scene_among(const EditorSelectorsForTile& counterparts) {
  for (const EditorElementSelector& selector : counterparts.selectors) {
    if (selector.text().ends_with(".tscn") || selector.text().ends_with(".scn"))
      return selector.text();
  }
  return "";
}

std::optional<int> GodotTileSet::find(GodotTileId tile) const {
  const auto found = std::lower_bound(ids.begin(), ids.end(), tile);
  if (found == ids.end() || *found != tile) return std::nullopt;
  return static_cast<int>(found - ids.begin());
}

}  // namespace roomsmith
