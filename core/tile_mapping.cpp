#include "core/tile_mapping.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <utility>

#include "core/control_characters.h"
#include "core/random.h"
#include "core/text.h"

namespace roomsmith {
namespace {

enum Fit : int { none, the_rest, by_name, by_property, by_range, by_id };
enum Scope : int { anywhere, in_scope, on_layer };

constexpr int narrowness(Fit fit, Scope scope) { return fit == none ? 0 : 3 * fit + scope; }

bool same_word(const std::string& a, const std::string& b) {
  return lower_case(a) == lower_case(b);
}

Fit fit_of_ids(std::string_view text, int id) {
  const char* const end = text.data() + text.size();
  int first = 0;
  int last = 0;
  const std::from_chars_result read = std::from_chars(text.data(), end, first);
  if (read.ec != std::errc{}) return none;
  if (read.ptr == end) return id == first ? by_id : none;
  const bool is_range = *read.ptr == '-' && std::from_chars(read.ptr + 1, end, last).ptr == end;
  return is_range && id >= first && id <= last ? by_range : none;
}

Fit fit_without_scope(const std::string& text, const Piece& piece) {
  if (text == "*") return the_rest;
  if (const Fit fit = piece.id ? fit_of_ids(text, *piece.id) : none; fit != none) return fit;
  for (const auto& [key, value] : piece.properties) {
    if (same_word(text, fmt::format("{}={}", key, value))) return by_property;
  }
  const auto is_named = [&](const std::string& name) { return same_word(text, name); };
  return std::ranges::any_of(piece.names, is_named) ? by_name : none;
}

std::optional<Tile> tile_of_that_name(const Piece& piece, const TileSet& ours) {
  std::vector<std::string> names = piece.names;
  if (const auto own = piece.properties.find("roomsmith"); own != piece.properties.end()) {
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

struct Match {
  TileMapping::Meaning meaning;
  int fit = 0;
};

Match narrowest_match(const TileMapping& mapping, const Piece& piece, const TileSet& ours) {
  Match best;
  const auto consider = [&](const Selector& selector, const std::string* name) {
    const int fit = selector.fit(piece);
    if (fit <= best.fit) return;
    best = {{name != nullptr ? ours.named(*name) : std::nullopt, true,
             fit >= narrowness(by_name, anywhere), name == nullptr},
            fit};
  };
  for (const auto& [name, counterparts] : mapping.tiles) {
    for (const Selector& selector : counterparts.selectors) consider(selector, &name);
    for (const auto& [sides, selector] : counterparts.by_neighbors) consider(selector, &name);
  }
  for (const Selector& selector : mapping.ignored) consider(selector, nullptr);
  return best;
}

// What the piece is without the help of `*`.
TileMapping::Meaning specific_meaning(const TileMapping& mapping, const Piece& piece,
                                      const TileSet& ours) {
  const TileMapping::Meaning selected = narrowest_match(mapping, piece, ours).meaning;
  if (selected.is_selected) return selected;
  if (const std::optional<Tile> tile = tile_of_that_name(piece, ours)) return {tile, true};
  if (!piece.overridden_names.empty()) {
    Piece inherited = piece;
    inherited.names = std::exchange(inherited.overridden_names, {});
    return specific_meaning(mapping, inherited, ours);
  }
  // A tile that shows the edge between two terrains belongs to the one that stands out.
  const auto prominence = [&](const TileMapping::Meaning& meaning) {
    if (!meaning.tile) return meaning.is_known ? 1 : 0;
    if (meaning.tile == plain_floor(ours)) return 2;
    return ours.role(*meaning.tile) == Role::solid ? 4 : 3;
  };
  TileMapping::Meaning best;
  for (const std::shared_ptr<const Piece>& color : piece.wang_colors) {
    const TileMapping::Meaning meaning = specific_meaning(mapping, *color, ours);
    if (prominence(meaning) > prominence(best)) best = meaning;
  }
  return best;
}

}  // namespace

std::string Piece::selector() const {
  if (!names.empty()) return names[0];
  if (wang_colors.size() == 1 && !wang_colors[0]->names.empty()) return wang_colors[0]->names[0];
  return fmt::format("{}:{}", scope, id.value_or(0));
}

int Selector::fit(const Piece& piece) const {
  const auto fit_within = [&](const std::string& name, Scope scope) {
    const bool is_within = text_.size() > name.size() && text_[name.size()] == ':' &&
                           same_word(text_.substr(0, name.size()), name);
    return is_within ? narrowness(fit_without_scope(text_.substr(name.size() + 1), piece), scope)
                     : 0;
  };
  int best = std::max(narrowness(fit_without_scope(text_, piece), anywhere),
                      fit_within(piece.scope, in_scope));
  for (const std::string& layer : piece.layers) best = std::max(best, fit_within(layer, on_layer));
  return best;
}

const Selector* Counterparts::for_neighbors(unsigned neighbors) const {
  const Selector* best = nullptr;
  int most = -1;
  for (const auto& [key, selector] : by_neighbors) {
    const bool suits = (key & every_side) == (neighbors & every_side) && (key & ~neighbors) == 0;
    if (!suits || std::popcount(key) <= most) continue;
    best = &selector;
    most = std::popcount(key);
  }
  return best;
}

TileMapping::Meaning TileMapping::meaning_of(const Piece& piece, const TileSet& ours) const {
  if (const Meaning meaning = specific_meaning(*this, piece, ours); meaning.is_known)
    return meaning;
  Match rest = narrowest_match(*this, piece, ours);
  if (piece.is_object && rest.fit != narrowness(the_rest, on_layer)) rest.meaning.tile.reset();
  return rest.meaning;
}

std::optional<size_t> TileMapping::counterpart(Tile tile, unsigned neighbors,
                                               std::span<const Piece> pieces,
                                               const TileSet& ours) const {
  std::vector<Selector> choices;
  if (const auto own = tiles.find(ours[tile].name); own != tiles.end()) {
    const Counterparts& counterparts = own->second;
    if (const Selector* suited = counterparts.for_neighbors(neighbors)) choices.push_back(*suited);
    std::ranges::copy(counterparts.selectors, std::back_inserter(choices));
    // The last resort is the entry that lies most in the midst of its like.
    const auto midmost = std::ranges::max_element(
        counterparts.by_neighbors, {}, [](const auto& entry) { return entry.first & every_side; });
    if (midmost != counterparts.by_neighbors.end()) choices.push_back(midmost->second);
  }
  for (const Selector& selector : choices) {
    for (size_t i = 0; i < pieces.size() && !selector.takes_the_rest(); ++i) {
      if (selector.fit(pieces[i]) > 0 && meaning_of(pieces[i], ours).tile == tile) return i;
    }
  }
  for (size_t i = 0; i < pieces.size(); ++i) {
    if (tile_of_that_name(pieces[i], ours) == tile && meaning_of(pieces[i], ours).tile == tile)
      return i;
  }
  return std::nullopt;
}

std::optional<Tile> guess_tile(const Piece& piece, const TileSet& ours) {
  const auto says = [&](std::initializer_list<const char*> words) {
    const std::string name = piece.names.empty() ? "" : lower_case(piece.names[0]);
    return std::ranges::any_of(
        words, [&](const char* word) { return name.find(word) != std::string::npos; });
  };
  const auto basic = [&](const char* name, Role role) {
    return ours.named(name) ? ours.named(name) : ours.first_with(role);
  };
  if (says({"player", "hero", "start"})) return basic("start", Role::start);
  if (says({"door", "exit", "goal"})) return basic("door", Role::door);
  if (piece.is_object) return std::nullopt;
  if (says({"floor", "ladder", "path", "grass"})) return plain_floor(ours);
  if (says({"water", "hole", "pit"}) && ours.first_with(Role::pit)) return basic("pit", Role::pit);
  return basic("wall", Role::solid);
}

std::optional<Tile> plain_floor(const TileSet& tiles) {
  std::optional<Tile> floor;
  for (int index = 0; index < tiles.count(); ++index) {
    const auto tile = static_cast<Tile>(index);
    const bool is_plain = tiles.role(tile) == Role::floor && tiles[tile].effects.empty();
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
