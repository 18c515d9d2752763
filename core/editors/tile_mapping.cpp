#include "core/editors/tile_mapping.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <utility>

#include "core/random.h"
#include "core/text/letter_case.h"
#include "core/text/utf8.h"

namespace roomsmith {
namespace {

enum MatchStrength : int { none, the_rest, by_name, by_property, by_range, by_id };
enum Scope : int { anywhere, in_scope, on_layer };

constexpr int narrowness(MatchStrength fit, Scope scope) {
  return fit == none ? 0 : 3 * fit + scope;
}

bool same_word(const std::string& a, const std::string& b) {
  return lower_case(a) == lower_case(b);
}

MatchStrength fit_of_ids(std::string_view text, int id) {
  const char* const end = text.data() + text.size();
  int first = 0;
  int last = 0;
  const std::from_chars_result read = std::from_chars(text.data(), end, first);
  if (read.ec != std::errc{}) return none;
  if (read.ptr == end) return id == first ? by_id : none;
  const bool is_range = *read.ptr == '-' && std::from_chars(read.ptr + 1, end, last).ptr == end;
  return is_range && id >= first && id <= last ? by_range : none;
}

MatchStrength fit_without_scope(const std::string& text, const EditorElement& element) {
  if (text == "*") return the_rest;
  if (const MatchStrength fit = element.id ? fit_of_ids(text, *element.id) : none; fit != none)
    return fit;
  for (const auto& [key, value] : element.properties) {
    if (same_word(text, fmt::format("{}={}", key, value))) return by_property;
  }
  const auto is_named = [&](const std::string& name) { return same_word(text, name); };
  return std::ranges::any_of(element.names, is_named) ? by_name : none;
}

std::optional<Tile> tile_of_that_name(const EditorElement& element, const TileSet& ours) {
  std::vector<std::string> names = element.names;
  if (const auto own = element.properties.find("roomsmith"); own != element.properties.end()) {
    names.insert(names.begin(), own->second);
  }
  for (const std::string& name : names) {
    if (const std::optional<Tile> tile = ours.named(name)) return tile;
    for (int tile = 0; tile < ours.count(); ++tile) {
      const std::string& own = ours.kinds()[tile].name;
      if (name == identifier_of(own) || same_word(name, own) || same_word(name, own + "s"))
        return static_cast<Tile>(tile);
    }
    // Saving a map as XML loses the control characters of a class.
    for (int tile = 0; tile < ours.count(); ++tile) {
      if (name == without_control_characters(ours.kinds()[tile].name))
        return static_cast<Tile>(tile);
    }
  }
  return std::nullopt;
}

struct SelectorMatch {
  TileMapping::TileMeaning meaning;
  int fit = 0;
};

SelectorMatch narrowest_match(const TileMapping& mapping, const EditorElement& element,
                              const TileSet& ours) {
  SelectorMatch best;
  const auto consider = [&](const EditorElementSelector& selector, const std::string* name) {
    const int fit = selector.fit(element);
    if (fit <= best.fit) return;
    best = {{name != nullptr ? ours.named(*name) : std::nullopt, true,
             fit >= narrowness(by_name, anywhere), name == nullptr},
            fit};
  };
  for (const auto& [name, counterparts] : mapping.tiles) {
    for (const EditorElementSelector& selector : counterparts.selectors) consider(selector, &name);
    for (const auto& [sides, selector] : counterparts.by_neighbors) consider(selector, &name);
  }
  for (const EditorElementSelector& selector : mapping.ignored) consider(selector, nullptr);
  return best;
}

// Finds the element's meaning without falling back on `*`.
TileMapping::TileMeaning specific_meaning(const TileMapping& mapping, const EditorElement& element,
                                          const TileSet& ours) {
  const TileMapping::TileMeaning selected = narrowest_match(mapping, element, ours).meaning;
  if (selected.is_selected) return selected;
  if (const std::optional<Tile> tile = tile_of_that_name(element, ours)) return {tile, true};
  if (!element.overridden_names.empty()) {
    EditorElement inherited = element;
    inherited.names = std::exchange(inherited.overridden_names, {});
    return specific_meaning(mapping, inherited, ours);
  }
  // A tile that shows the edge between two terrains counts as the more prominent one: solid first,
  // then other tiles, then plain floor.
  const auto prominence = [&](const TileMapping::TileMeaning& meaning) {
    if (!meaning.tile) return meaning.is_known ? 1 : 0;
    if (meaning.tile == plain_floor(ours)) return 2;
    return ours.role(*meaning.tile) == TileRole::solid ? 4 : 3;
  };
  TileMapping::TileMeaning best;
  for (const std::shared_ptr<const EditorElement>& color : element.wang_colors) {
    const TileMapping::TileMeaning meaning = specific_meaning(mapping, *color, ours);
    if (prominence(meaning) > prominence(best)) best = meaning;
  }
  return best;
}

}  // namespace

std::string EditorElement::selector() const {
  if (!names.empty()) return names[0];
  if (wang_colors.size() == 1 && !wang_colors[0]->names.empty()) return wang_colors[0]->names[0];
  return fmt::format("{}:{}", scope, id.value_or(0));
}

int EditorElementSelector::fit(const EditorElement& element) const {
  const auto fit_within = [&](const std::string& name, Scope scope) {
    const bool is_within = text_.size() > name.size() && text_[name.size()] == ':' &&
                           same_word(text_.substr(0, name.size()), name);
    return is_within ? narrowness(fit_without_scope(text_.substr(name.size() + 1), element), scope)
                     : 0;
  };
  int best = std::max(narrowness(fit_without_scope(text_, element), anywhere),
                      fit_within(element.scope, in_scope));
  for (const std::string& layer : element.layers)
    best = std::max(best, fit_within(layer, on_layer));
  return best;
}

const EditorElementSelector* EditorSelectorsForTile::for_neighbors(unsigned neighbors) const {
  const EditorElementSelector* best = nullptr;
  int most = -1;
  for (const auto& [key, selector] : by_neighbors) {
    const bool suits = (key & every_side) == (neighbors & every_side) && (key & ~neighbors) == 0;
    if (!suits || std::popcount(key) <= most) continue;
    best = &selector;
    most = std::popcount(key);
  }
  return best;
}

TileMapping::TileMeaning TileMapping::meaning_of(const EditorElement& element,
                                                 const TileSet& ours) const {
  if (const TileMeaning meaning = specific_meaning(*this, element, ours); meaning.is_known)
    return meaning;
  SelectorMatch rest = narrowest_match(*this, element, ours);
  if (element.is_object && rest.fit != narrowness(the_rest, on_layer)) rest.meaning.tile.reset();
  return rest.meaning;
}

std::optional<size_t> TileMapping::counterpart(Tile tile, unsigned neighbors,
                                               std::span<const EditorElement> elements,
                                               const TileSet& ours) const {
  std::vector<EditorElementSelector> choices;
  if (const auto own = tiles.find(ours[tile].name); own != tiles.end()) {
    const EditorSelectorsForTile& counterparts = own->second;
    if (const EditorElementSelector* suited = counterparts.for_neighbors(neighbors))
      choices.push_back(*suited);
    std::ranges::copy(counterparts.selectors, std::back_inserter(choices));
    // As a last resort, use the entry that is most surrounded by tiles of the same kind.
    const auto midmost = std::ranges::max_element(
        counterparts.by_neighbors, {}, [](const auto& entry) { return entry.first & every_side; });
    if (midmost != counterparts.by_neighbors.end()) choices.push_back(midmost->second);
  }
  for (const EditorElementSelector& selector : choices) {
    for (size_t i = 0; i < elements.size() && !selector.takes_the_rest(); ++i) {
      if (selector.fit(elements[i]) > 0 && meaning_of(elements[i], ours).tile == tile) return i;
    }
  }
  for (size_t i = 0; i < elements.size(); ++i) {
    if (tile_of_that_name(elements[i], ours) == tile && meaning_of(elements[i], ours).tile == tile)
      return i;
  }
  return std::nullopt;
}

std::optional<Tile> guess_tile(const EditorElement& element, const TileSet& ours) {
  const auto says = [&](std::initializer_list<const char*> words) {
    const std::string name = element.names.empty() ? "" : lower_case(element.names[0]);
    return std::ranges::any_of(
        words, [&](const char* word) { return name.find(word) != std::string::npos; });
  };
  const auto basic = [&](const char* name, TileRole role) {
    return ours.named(name) ? ours.named(name) : ours.first_with(role);
  };
  if (const std::optional<TileRole> role = element.likely_role) {
    if (role == TileRole::floor) return element.is_object ? std::nullopt : plain_floor(ours);
    if (role != TileRole::solid && ours.first_with(*role))
      return basic(name_of(*role).data(), *role);
    return element.is_object ? std::nullopt : basic("wall", TileRole::solid);
  }
  if (says({"player", "hero", "start"})) return basic("start", TileRole::start);
  if (says({"door", "exit", "goal"})) return basic("door", TileRole::door);
  if (element.is_object) return std::nullopt;
  if (says({"floor", "ladder", "path", "grass"})) return plain_floor(ours);
  if (says({"water", "hole", "pit"}) && ours.first_with(TileRole::pit))
    return basic("pit", TileRole::pit);
  return basic("wall", TileRole::solid);
}

std::optional<Tile> plain_floor(const TileSet& tiles) {
  std::optional<Tile> floor;
  for (int index = 0; index < tiles.count(); ++index) {
    const auto tile = static_cast<Tile>(index);
    const bool is_plain = tiles.role(tile) == TileRole::floor && tiles[tile].effects.empty();
    if (is_plain && (!floor || tiles[tile].name == "floor")) floor = tile;
  }
  return floor;
}

std::string identifier_of(const std::string& name) {
  std::string identifier = name.empty() || (name[0] >= '0' && name[0] <= '9') ? "_" : "";
  for (const char letter : name) {
    identifier +=
        static_cast<unsigned char>(letter) < 128 && std::isalnum(letter) != 0 ? letter : '_';
  }
  return identifier == name ? name : fmt::format("{}_{:04x}", identifier, derive(0, name) & 0xffff);
}

}  // namespace roomsmith
