#include "app/play/hint_wording.h"

#include "core/error.h"

namespace roomsmith::app {

std::string name_and_glyph(const TileDefinition& kind) {
  return fmt::format("{} ({})", kind.name, kind.glyph);
}

std::string as_seen_from(Cell player, Cell place, const Game& game) {
  const Cell way = place - player;
  const std::array<std::string_view, 4>& words = game.words.directions;
  std::vector<std::string> parts;
  if (way.x != 0) parts.push_back(fmt::format("{} {}", std::abs(way.x), words[way.x > 0 ? 1 : 3]));
  if (way.y != 0) parts.push_back(fmt::format("{} {}", std::abs(way.y), words[way.y > 0 ? 2 : 0]));
  return parts.empty() ? "where you stand" : join(parts, " and ") + " from you";
}

std::string nearest_as_seen_from(Cell player, const std::vector<Cell>& places, const Game& game) {
  const auto distance = [&](Cell cell) { return manhattan(cell, player); };
  return as_seen_from(player, std::ranges::min(places, {}, distance), game);
}

std::string amounts_in_words(const TileSet& tiles, const ResourceAmounts& amounts) {
  std::vector<std::string> parts;
  for (size_t i = 0; i < tiles.resources().size(); ++i) {
    if (amounts[i] > 0)
      parts.push_back(fmt::format("{} {}", tiles.resources()[i].name, amounts[i]));
  }
  return join(parts, " and ");
}

}  // namespace roomsmith::app
