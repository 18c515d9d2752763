#include "core/tile_mapping.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/random.h"
#include "core/text.h"

namespace roomsmith {
namespace {

enum Fit : int { none, the_rest, by_name, by_property, by_range, by_id };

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
  }
  return std::nullopt;
}

}  // namespace

std::string Piece::selector() const {
  if (!names.empty()) return names[0];
  return fmt::format("{}:{}", scope, id.value_or(0));
}

int Selector::fit(const Piece& piece) const {
  const size_t length = piece.scope.size() + 1;
  const bool is_scoped = same_word(text_.substr(0, length), piece.scope + ":");
  const Fit fit = fit_without_scope(is_scoped ? text_.substr(length) : text_, piece);
  return fit == none ? 0 : 2 * fit + (is_scoped ? 1 : 0);
}

TileMapping::Meaning TileMapping::meaning_of(const Piece& piece, const TileSet& ours) const {
  Meaning meaning;
  int best = 0;
  const auto consider = [&](const Selector& selector, std::optional<Tile> tile) {
    if (selector.fit(piece) <= best) return;
    best = selector.fit(piece);
    meaning = {tile, true};
  };
  for (const auto& [name, counterparts] : tiles) {
    for (const Selector& selector : counterparts.selectors) consider(selector, ours.named(name));
    for (const auto& [sides, selector] : counterparts.by_neighbors)
      consider(selector, ours.named(name));
  }
  for (const Selector& selector : ignored) consider(selector, std::nullopt);
  if (best >= 2 * by_name) return meaning;
  if (const std::optional<Tile> tile = tile_of_that_name(piece, ours)) return {tile, true};
  return {piece.is_object ? std::nullopt : meaning.tile, meaning.is_known};
}

std::optional<size_t> TileMapping::counterpart(Tile tile, unsigned neighbors,
                                               std::span<const Piece> pieces,
                                               const TileSet& ours) const {
  std::vector<Selector> choices;
  if (const auto own = tiles.find(ours[tile].name); own != tiles.end()) {
    const std::map<unsigned, Selector>& by_neighbors = own->second.by_neighbors;
    if (by_neighbors.contains(neighbors)) choices.push_back(by_neighbors.at(neighbors));
    std::ranges::copy(own->second.selectors, std::back_inserter(choices));
    if (!by_neighbors.empty()) choices.push_back(by_neighbors.rbegin()->second);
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
