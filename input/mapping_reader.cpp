#include "input/mapping_reader.h"

#include "core/text.h"
#include "input/tile_reader.h"

namespace roomsmith {
namespace {

Selector read_selector(const Node& node) {
  return Selector(node.is_text() ? node.text() : node.dump());
}

std::vector<Selector> read_selectors(const Node& node) {
  std::vector<Selector> selectors;
  for (const Node& one : node.one_or_many()) selectors.push_back(read_selector(one));
  return selectors;
}

unsigned read_sides(const Node& entry) {
  unsigned sides = 0;
  for (const char letter : entry.key() == "none" ? "" : lower_case(entry.key())) {
    const size_t side = std::string_view("nesw").find(letter);
    if (side == std::string_view::npos) {
      throw entry.error(
          R"(name the sides on which the same tile lies by n, e, s and w, as in "ns", or write "none")");
    }
    sides |= 1U << side;
  }
  return sides;
}

}  // namespace

TileMapping read_mapping(const Node& section, const TileSet& tiles) {
  TileMapping mapping;
  for (const Node& entry : section["tiles"].members()) {
    tile_named(tiles, entry.key(), entry);
    Counterparts& counterparts = mapping.tiles[entry.key()];
    counterparts.selectors = read_selectors(entry.is_object() ? entry["any"] : entry);
    if (!entry.is_object()) continue;
    for (const Node& sides : entry["neighbors"].members()) {
      counterparts.by_neighbors.emplace(read_sides(sides), read_selector(sides));
    }
  }
  mapping.ignored = read_selectors(section["ignore"]);
  for (const Node& layer : section["layers"].elements()) mapping.layers.push_back(layer.text());
  if (const Node empty = section["empty"]; empty.present())
    mapping.empty = tiles[tile_named(tiles, empty.text(), empty)].name;
  return mapping;
}

}  // namespace roomsmith
