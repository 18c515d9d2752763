#include "input/config/sections/dungeon_reader.h"

#include <algorithm>
#include <set>

#include "core/tiles/enemy.h"
#include "input/config/sections/curve_reader.h"
#include "input/games.h"
#include "input/tiles/tile_reader.h"

namespace roomsmith {
namespace {

// Names a difference that a game engine would notice, or is empty when there is none.
std::string_view difference_between(const Room& room, Tile own, const TileSet& joined,
                                    Tile theirs) {
  const TileDefinition& a = (*room.tiles)[own];
  const TileDefinition& b = joined[theirs];
  const auto effects = [](const TileBehavior& of) {
    return std::tie(of.gain, of.price, of.hurt, of.used_up, of.teleports, of.required);
  };
  if (effects(room.tiles->behavior(own)) != effects(joined.behavior(theirs))) return "effects";
  const auto names = [](const TileDefinition& kind) {
    std::vector<std::pair<EffectKind, std::string>> named{{EffectKind::gain, kind.on}};
    for (const Effect& effect : kind.effects) {
      if (is_mechanic(effect.kind)) named.emplace_back(effect.kind, effect.name);
    }
    return named;
  };
  if (names(a) != names(b)) return "effects";
  if (a.enemy && b.enemy && a.enemy->definition != b.enemy->definition) return "enemy";
  if (a.properties != b.properties) return "properties";
  if (a.id != b.id) return "id";
  return a.glyph != b.glyph ? "glyph" : "";
}

}  // namespace

DungeonSettings read_dungeon_settings(const Config& config, const TileSet& tiles) {
  constexpr int rooms_a_feature = 8;
  const JsonNode root = config.layers.root();
  const JsonNode node = root["dungeon"];
  if (!config.game().has_dungeons) {
    const Game& other = *std::ranges::find(all_games(), true, &Game::has_dungeons);
    throw root["game"].error("a dungeon is made of {} rooms; leave this config out",
                             other.words.rooms);
  }
  const auto tile = [&](const char* key, TileRole role) -> std::string {
    if (!node[key].present()) return "";
    std::optional<Tile> found = ConfigLayers::is_set_by_user(node[key])
                                    ? tile_named(tiles, node[key].text(), node[key])
                                    : tiles.named(node[key].text());
    if (found && tiles.role(*found) == role) return node[key].text();
    if (!ConfigLayers::is_set_by_user(node[key])) return "";
    throw node[key].error("must name a tile whose role is {}", name_of(role));
  };
  DungeonSettings settings;
  settings.rooms = node["rooms"].integer();
  const int features = settings.rooms / rooms_a_feature;
  settings.loops = node["loops"].integer_or(features);
  settings.treasure_rooms = node["treasure_rooms"].integer_or(features);
  settings.difficulty = read_curve(node["difficulty"]);
  settings.boss = tile("boss", TileRole::enemy);
  settings.lock = tile("lock", TileRole::lock);
  settings.key = tile("key", TileRole::item);
  const bool can_lock = !settings.lock.empty() && !settings.key.empty();
  settings.locks = node["locks"].integer_or(can_lock ? 1 + features : 0);
  if (settings.locks > 0 && !can_lock)
    throw node["locks"].error(
        "needs a lock and a key; name their tiles in dungeon.lock and dungeon.key");
  settings.seal_doors = node["seal_doors"].flag();
  settings.candidates = node["candidates"].integer();
  settings.proof_budget = config.check.budget;
  return settings;
}

std::vector<Room> under_one_tile_set(const std::vector<RoomWithSourceLabel>& files) {
  const RoomWithSourceLabel& first = files[0];
  std::vector<TileDefinition> kinds;
  // Tiles that the rooms use take priority over those that the config only defines.
  for (const bool is_held : {true, false}) {
    for (const RoomWithSourceLabel& file : files) {
      const Room& room = file.room;
      if (room.tiles->resources() != first.room.tiles->resources()) {
        throw InputError("the rooms {} and {} have different resources; give rooms of one game",
                         first.label, file.label);
      }
      const std::vector<int> counts = room.tile_counts();
      for (int tile = 0; tile < room.tiles->count(); ++tile) {
        const TileDefinition& kind = room.tiles->kinds()[tile];
        const auto rival = std::ranges::find_if(kinds, [&](const TileDefinition& other) {
          return other.name == kind.name || other.glyph == kind.glyph;
        });
        if ((counts[tile] > 0) != is_held) continue;
        if (rival == kinds.end()) {
          kinds.push_back(kind);
        } else if (is_held && (rival->name != kind.name || rival->role != kind.role)) {
          throw InputError(
              "the room {} has a {} as \"{}\", which clashes with another's {}; give rooms of one "
              "game",
              file.label, kind.name, kind.glyph, rival->name);
        }
      }
    }
  }
  const auto tiles =
      std::make_shared<const TileSet>(first.room.tiles->game(), std::move(kinds),
                                      first.room.tiles->resources(), first.room.tiles->settings());
  std::vector<Room> joined;
  for (const RoomWithSourceLabel& file : files) {
    const Room& room = file.room;
    Grid<Tile>& grid = joined.emplace_back(Room{tiles, room.grid}).grid;
    for (const Cell cell : room.cells())
      grid[cell] = tiles->named(room.kind(cell).name).value_or(0);
  }
  return joined;
}

std::vector<std::string> redefined_tiles(const std::vector<RoomWithSourceLabel>& files,
                                         const TileSet& joined) {
  std::set<std::string> told;
  std::vector<std::string> sentences;
  for (const RoomWithSourceLabel& file : files) {
    const std::vector<int> counts = file.room.tile_counts();
    for (size_t tile = 0; tile < counts.size(); ++tile) {
      const std::string& name = file.room.tiles->kinds()[tile].name;
      const std::optional<Tile> theirs = counts[tile] > 0 ? joined.named(name) : std::nullopt;
      const std::string_view difference =
          theirs ? difference_between(file.room, static_cast<Tile>(tile), joined, *theirs) : "";
      if (difference.empty() || !told.insert(name).second) continue;
      sentences.push_back(fmt::format(
          "{}: its tile \"{}\" differs in its {} from that of an earlier room, which the whole "
          "dungeon takes; give rooms of one game, or the tile another name",
          file.label, name, difference));
    }
  }
  return sentences;
}

}  // namespace roomsmith
