#include "input/rooms/room_json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "input/config/schema.h"
#include "input/game_readers.h"
#include "input/games.h"
#include "input/rooms/room_text.h"
#include "input/tiles/enemy_reader.h"
#include "input/tiles/mechanics_checks.h"
#include "input/tiles/tile_reader.h"

namespace roomsmith {
namespace {

void refuse_other_game(const JsonNode& named, const Game& game) {
  if (named.text_or(game.name) == game.name) return;
  const Game* other = find_game(named.text());
  const bool needs_a_preset = other != nullptr && other->preset != "default";
  throw named.error(
      "is \"{}\", and the config is for \"{}\"; {}", named.text(), game.name,
      needs_a_preset ? fmt::format("add --config {}", other->preset) : "give that game's config");
}

// The config's resources come first, because the effects of its tiles refer to them by index.
std::vector<Resource> read_resources(const JsonNode& file, const JsonNode& config,
                                     const TileSet& tiles) {
  std::vector<Resource> resources = tiles.resources();
  for (const JsonNode& node : file["resources"].members()) {
    validate_part(node, "resource");
    const auto same = std::ranges::find(resources, node.key(), &Resource::name);
    if (same == resources.end()) {
      resources.push_back(read_resource(node));
    } else if (!ConfigLayers::is_set_by_user(config["resources"][node.key()])) {
      *same = read_resource(node);
    }
  }
  if (resources.size() > limits::max_resources) {
    throw file["resources"].error(
        "with the config's they pass the limit of {}; read the room under "
        "the config that made it",
        limits::max_resources);
  }
  return resources;
}

TileDefinition read_legend_entry(const JsonNode& entry, const JsonNode& config,
                                 const TileSet& tiles, const std::vector<Resource>& resources) {
  const std::string name = entry["name"].text();
  validate_part(entry["role"], "role");
  const std::optional<Tile> same = tiles.named(name);
  if (same) {
    const bool says_less = !entry["effects"].present() && !entry["enemy"].present() &&
                           !entry["on"].present() &&
                           entry["role"].text() == name_of(tiles.role(*same));
    if (says_less || ConfigLayers::is_set_by_user(config["tiles"][name])) {
      TileDefinition kind = tiles[*same];
      kind.glyph = entry.key();
      return kind;
    }
  }
  validate_part(entry["effects"], "effects");
  validate_part(entry["sprite"], "sprite");
  TileDefinition kind = read_tile(entry, name, entry.key(), resources, config["role_effects"]);
  if (kind.role != TileRole::enemy) return kind;
  // The config's compiled AI is reused, since compiling it for every room would take longer than
  // the proof.
  if (same && tiles[*same].enemy && tiles[*same].enemy->definition == entry["enemy"].dump()) {
    kind.enemy = tiles[*same].enemy;
  } else {
    validate_part(entry["enemy"], "enemy");
    kind.enemy = read_enemy(entry["enemy"], resources);
  }
  return kind;
}

// A room keeps the settings that it was stored with, unless the user's config sets others.
std::shared_ptr<const GameSettings> read_settings(const JsonNode& file, const JsonNode& config,
                                                  const TileSet& tiles) {
  const Game& game = tiles.game();
  const JsonNode own = file[game.settings_key];
  const JsonNode given = config[game.settings_key];
  // Settings that replace the room's as a whole must be the user's own, and not a preset's.
  const bool is_overridden = ConfigLayers::is_set_by_user(given) &&
                             (game.reading.merges_settings || !ConfigLayers::is_from_preset(given));
  if (!own.present() || (is_overridden && !game.reading.merges_settings) ||
      (tiles.settings() && own.dump() == tiles.settings()->definition))
    return tiles.settings();
  validate_part(own, game.settings_key);
  if (!is_overridden) return game.reading.read_settings(own);
  Json both = own.json();
  both.update(given.json());
  return game.reading.read_settings(JsonNode::parse(both.dump(), own.place()));
}

}  // namespace

Room read_empty_room(const JsonNode& file, const Config& all_kinds) {
  file.expect_format(room_format);
  const std::string kind_name = file["kind"].text_or("");
  const Config& own = all_kinds.of_kind(kind_name);
  const JsonNode config = own.layers.root();
  const TileSet& tiles = *own.tiles;
  const Game& game = tiles.game();
  refuse_other_game(file["game"], game);
  std::vector<Resource> resources = read_resources(file, config, tiles);
  std::vector<TileDefinition> kinds;
  for (const JsonNode& entry : file["legend"].members()) {
    kinds.push_back(read_legend_entry(entry, config, tiles, resources));
    game.reading.check_tile(kinds.back(), entry);
  }
  for (const TileDefinition& kind : tiles.kinds()) {
    const auto clashes = [&](const TileDefinition& other) {
      return other.glyph == kind.glyph || other.name == kind.name;
    };
    if (std::ranges::none_of(kinds, clashes)) kinds.push_back(kind);
  }
  auto legend = std::make_shared<TileSet>(game, std::move(kinds), std::move(resources),
                                          read_settings(file, config, tiles));
  for (const JsonNode& entry : file["legend"].members())
    check_tile_names((*legend)[legend->with_glyph(entry.key()).value_or(0)], entry, *legend);
  return {legend, {}, kind_name};
}

std::string stored_notes(const JsonNode& file) {
  std::vector<std::string> stored;
  for (const char* key : {"tags", "origin", "playtest"}) {
    if (file[key].present()) stored.push_back(fmt::format("\"{}\":{}", key, file[key].dump()));
  }
  return "{" + join(stored) + "}";
}

Room read_room_json(const JsonNode& file, const Config& config) {
  Room room = read_empty_room(file, config);
  std::vector<std::string> rows;
  for (const JsonNode& row : file["rows"].elements()) rows.push_back(row.text());
  room.grid = read_rows(rows, room.tiles, file.source()).grid;
  const Size size = room.size();
  if (file["width"].integer_or(size.width) != size.width ||
      file["height"].integer_or(size.height) != size.height) {
    throw file["rows"].error(
        "they make a room of {}x{}, which \"width\" and \"height\" do not say; "
        "correct whichever is wrong",
        size.width, size.height);
  }
  return room;
}

}  // namespace roomsmith
