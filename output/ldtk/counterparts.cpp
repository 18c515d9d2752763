// Finds the layers, values and entities of a project that our tiles can be written as.
#include <fmt/format.h>

#include <algorithm>

#include "core/editors/editor_layers.h"
#include "core/editors/stacked_tiles.h"
#include "core/error.h"
#include "core/text/letter_case.h"
#include "output/ldtk/definitions.h"

namespace roomsmith {
namespace {

bool shares_a_tag(const JsonDocument& some, const JsonDocument& others) {
  return std::find_first_of(some.begin(), some.end(), others.begin(), others.end()) != some.end();
}

// Marks an element whose identifier is that of one of our tiles, as the reader does.
bool mark_our_tile(EditorElement& element, const LdtkTileIdentifiers& identifiers) {
  const std::string name = element.names.empty() ? "" : identifiers.tile_of(element.names[0]);
  if (!name.empty()) element.properties["roomsmith"] = name;
  return !name.empty();
}

}  // namespace

bool LdtkDefinitionMapper::is_chosen(const JsonDocument& layer) const {
  return mapping_.layers.empty() ||
         std::ranges::count(mapping_.layers, lower_case(identifier_in(layer)), lower_case) > 0;
}

// Among the chosen layers, the best is the top one that has a value for a solid tile. Next comes
// any other IntGrid layer that is not ignored, and then a Tiles layer.
void LdtkDefinitionMapper::choose_ground() {
  const TileSet& tiles = *levels_.front().room.tiles;
  const auto fitness = [&](const JsonDocument& layer) {
    if (layer.at("type") != "IntGrid") return layer["type"] == "Tiles" ? 2 : 0;
    int best = layer.at("intGridValues").empty() ? 3 : 1;
    for (const EditorElement& element : elements_of(layer, tiles)) {
      const TileMapping::TileMeaning meaning = mapping_.meaning_of(element, tiles);
      const bool is_solid = meaning.tile && tiles.role(*meaning.tile) == TileRole::solid;
      if (meaning.tile || !meaning.is_known)
        best = std::max(best, is_solid && !is_added_layer(element.scope) ? 4 : 3);
    }
    return best;
  };
  std::pair<bool, int> best;
  std::vector<std::string> names;
  for (const JsonDocument& layer : all("layers")) {
    names.push_back(identifier_in(layer));
    const std::pair rank(is_chosen(layer), fitness(layer));
    if (rank.second == 0 || rank <= best) continue;
    best = rank;
    grid_ = LdtkLayerGridGeometry::of(layer);
    ground_layer_ = identifier_in(layer);
  }
  uses_every_layer_ = !best.first;
  const auto chosen = [&](const JsonDocument& layer) { return is_chosen(layer); };
  if (names.empty()) return;
  const std::string note =
      std::any_of(all("layers").begin(), all("layers").end(), chosen)
          ? note_on_missing_layers("ldtk.layers", mapping_.layers, names)
          : "ldtk.layers names none of the project's layers, which are " + join(names);
  if (!note.empty()) notes_.insert(note);
}

std::vector<EditorElement> LdtkDefinitionMapper::elements_of(const JsonDocument& layer,
                                                             const TileSet& tiles) const {
  const LdtkTileIdentifiers identifiers(tiles);
  std::vector<EditorElement> elements;
  // Old projects list an IntGrid value even on layers of other types.
  if (layer.at("type") != "IntGrid") return elements;
  for (const JsonDocument& value : layer.at("intGridValues")) {
    EditorElement& element =
        elements.emplace_back(EditorElement{identifier_in(layer), value.at("value").get<int>()});
    if (!identifier_in(value).empty()) element.names = {identifier_in(value)};
    // The numbers in a mapping refer to the designer's own layers, and not to those that we added.
    if (mark_our_tile(element, identifiers) && is_added_layer(element.scope)) element.id.reset();
  }
  return elements;
}

// A layer with a coarser grid cannot hold single tiles, and an offset layer has no cells along one
// edge.
bool LdtkDefinitionMapper::has_room_for(const JsonDocument& layer, const std::string& tile) const {
  const LdtkLayerGridGeometry grid = LdtkLayerGridGeometry::of(layer);
  if (grid == grid_) return true;
  if (grid.side > grid_.side) return false;
  for (const EditorLevel& level : levels_) {
    const Room& room = level.room;
    const std::optional<Tile> wanted = room.tiles->named(tile);
    for (const Cell cell : room.cells()) {
      if (grid.cells_in(cell, room.size(), grid_).area() > 0) continue;
      if (room.grid[cell] == wanted || entity_to_draw(*room.tiles, room.grid[cell]) == wanted ||
          (wanted && room.behavior(cell).stands_on == wanted))
        return false;
    }
  }
  return true;
}

// Returns the uid of the top layer that accepts this entity, preferring the chosen layers, or -1.
int LdtkDefinitionMapper::layer_for(const JsonDocument& entity) const {
  int unchosen = -1;
  for (const JsonDocument& layer : all("layers")) {
    const JsonDocument& tags = entity.at("tags");
    const bool is_wanted =
        layer.at("requiredTags").empty() || shares_a_tag(tags, layer["requiredTags"]);
    if (layer.at("type") != "Entities" || !is_wanted ||
        shares_a_tag(tags, layer.at("excludedTags")))
      continue;
    if (is_chosen(layer)) return layer.at("uid");
    if (unchosen < 0) unchosen = layer.at("uid");
  }
  return unchosen;
}

// Values on the rooms' own grid come first. Those that another tile already uses are left out.
LdtkDefinitionMapper::CounterpartChoices LdtkDefinitionMapper::candidates(
    const TileSet& tiles) const {
  CounterpartChoices found;
  const auto offer = [&](const EditorElement& element, const Counterpart& counterpart) {
    const bool is_taken = std::ranges::any_of(counterparts_, [&](const auto& entry) {
      const Counterpart& other = entry.second;
      return other.layer == counterpart.layer && other.value == counterpart.value &&
             other.entity == counterpart.entity;
    });
    if (is_taken) return;
    found.elements.push_back(element);
    found.counterparts.push_back(counterpart);
  };
  for (const bool has_same_grid : {true, false}) {
    for (const JsonDocument& layer : all("layers")) {
      const std::string name = identifier_in(layer);
      const bool is_used = uses_every_layer_ || is_chosen(layer) || is_added_layer(name);
      if (!is_used || (LdtkLayerGridGeometry::of(layer) == grid_) != has_same_grid) continue;
      const std::vector<EditorElement> elements = elements_of(layer, tiles);
      for (size_t i = 0; i < elements.size(); ++i) {
        const int value = layer["intGridValues"][i].at("value");
        const std::string label =
            elements[i].names.empty() ? std::to_string(value) : elements[i].names[0];
        offer(elements[i], {layer.at("uid"), value, -1, written_as_key(name, label)});
      }
    }
  }
  const LdtkTileIdentifiers identifiers(tiles);
  for (const JsonDocument& entity : all("entities")) {
    const int layer = layer_for(entity);
    if (layer < 0) continue;
    const std::string name = identifier_in(entity);
    EditorElement element{identifier_in(by_uid("layers", layer)), std::nullopt, {name}, {}, true};
    mark_our_tile(element, identifiers);
    offer(element, {layer, 0, entity.at("uid"), written_as_key(name)});
  }
  return found;
}

std::optional<LdtkDefinitionMapper::Counterpart> LdtkDefinitionMapper::find(Tile tile,
                                                                            const TileSet& tiles) {
  const std::string& name = tiles[tile].name;
  CounterpartChoices known = candidates(tiles);
  std::string unfit_layer;
  while (const std::optional<size_t> i = mapping_.counterpart(tile, 0, known.elements, tiles)) {
    Counterpart& found = known.counterparts[*i];
    if (known.elements[*i].names == std::vector{name} &&
        LdtkTileIdentifiers(tiles).identifier_for(name) == name)
      found.written_as.clear();
    if (found.entity >= 0 || has_room_for(by_uid("layers", found.layer), name)) return found;
    unfit_layer = known.elements[*i].scope;
    known.elements.erase(known.elements.begin() + *i);
    known.counterparts.erase(known.counterparts.begin() + *i);
  }
  if (atlas_ != nullptr) return std::nullopt;
  const bool is_empty_floor = mapping_.empty.empty() || mapping_.empty == name;
  if (tile == plain_floor(tiles) && is_empty_floor) return Counterpart{};
  if (!unfit_layer.empty()) {
    notes_.insert(fmt::format(
        "The layer {} is not used for \"{}\": with its grid and offset it has no cell for every "
        "such tile.",
        unfit_layer, name));
    return std::nullopt;
  }
  for (size_t i = 0; i < known.elements.size(); ++i) {
    const EditorElement& element = known.elements[i];
    const Counterpart& found = known.counterparts[i];
    const bool fits =
        element.is_object || LdtkLayerGridGeometry::of(by_uid("layers", found.layer)) == grid_;
    if (fits && !mapping_.meaning_of(element, tiles).is_known && guess_tile(element, tiles) == tile)
      return found;
  }
  return std::nullopt;
}

}  // namespace roomsmith
