#include "input/config/sections/mapping_reader.h"

#include "core/text/letter_case.h"
#include "input/tiles/tile_reader.h"

namespace roomsmith {
namespace {

EditorElementSelector read_selector(const JsonNode& node) {
  return EditorElementSelector(node.is_text() ? node.text() : node.dump());
}

std::vector<EditorElementSelector> read_selectors(const JsonNode& node) {
  std::vector<EditorElementSelector> selectors;
  for (const JsonNode& one : node.one_or_many()) selectors.push_back(read_selector(one));
  return selectors;
}

unsigned read_sides(const std::string& letters, const JsonNode& entry) {
  unsigned sides = 0;
  for (const char letter : letters == "none" ? "" : letters) {
    const size_t side = std::string_view("nesw").find(letter);
    if (side == std::string_view::npos) {
      throw entry.error(
          R"(name the sides on which the same tile lies by n, e, s and w, as in "ns", or write "none"; )"
          R"(an inner corner follows a dash, as in "nesw-ne")");
    }
    sides |= 1U << side;
  }
  return sides;
}

// Reads a key such as "nes-ne-se", which lists the sides and then each inner corner.
unsigned read_neighbors(const JsonNode& entry) {
  const std::string key = lower_case(entry.key());
  size_t dash = key.find('-');
  unsigned neighbors = read_sides(key.substr(0, dash), entry);
  while (dash != std::string::npos) {
    const size_t from = dash + 1;
    dash = key.find('-', from);
    const std::string name = key.substr(from, dash - from);
    const unsigned sides = read_sides(name, entry);
    size_t corner = 0;
    while (corner < 4 && sides_of_corner(corner) != sides) ++corner;
    if (corner == 4) throw entry.error("\"{}\" is no corner; write ne, se, sw or nw", name);
    if ((neighbors & sides) != sides) {
      throw entry.error("the inner corner {} needs both of its sides; name them before the dash",
                        name);
    }
    neighbors |= inner_corner_bit(corner);
  }
  return neighbors;
}

}  // namespace

TileMapping read_mapping(const JsonNode& section, const TileSet& tiles) {
  TileMapping mapping;
  for (const JsonNode& entry : section["tiles"].members()) {
    tile_named(tiles, entry.key(), entry);
    EditorSelectorsForTile& counterparts = mapping.tiles[entry.key()];
    counterparts.selectors = read_selectors(entry.is_object() ? entry["any"] : entry);
    if (!entry.is_object()) continue;
    for (const JsonNode& sides : entry["neighbors"].members()) {
      counterparts.by_neighbors.emplace(read_neighbors(sides), read_selector(sides));
    }
  }
  mapping.ignored = read_selectors(section["ignore"]);
  for (const JsonNode& layer : section["layers"].elements()) mapping.layers.push_back(layer.text());
  if (const JsonNode empty = section["empty"]; empty.present())
    mapping.empty = tiles[tile_named(tiles, empty.text(), empty)].name;
  return mapping;
}

void refuse_numbered_selectors(const JsonNode& node) {
  if (node.is_object() || node.is_list()) {
    for (const JsonNode& inner : node.is_list() ? node.elements() : node.members())
      refuse_numbered_selectors(inner);
  } else if (node.present()) {
    const std::string text = read_selector(node).text();
    if (text.find_first_not_of("0123456789-", text.rfind(':') + 1) != std::string::npos) return;
    throw node.error(
        R"(a tile in Godot has no number; write its source and atlas coordinates, as in "0:3,2")");
  }
}

}  // namespace roomsmith
