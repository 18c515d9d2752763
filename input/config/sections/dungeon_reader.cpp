#include "input/config/sections/dungeon_reader.h"

#include <algorithm>
#include <set>

#include "core/tiles/enemy.h"
#include "dungeon/keys.h"
#include "input/config/sections/curve_reader.h"
#include "input/config/sections/dungeon_plan_reader.h"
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

// Returns the name of the tile, or nothing where a default names one that the game lacks.
std::string dungeon_tile(const JsonNode& node, TileRole role, const TileSet& tiles) {
  if (!node.present()) return "";
  const std::optional<Tile> found = ConfigLayers::is_set_by_user(node)
                                        ? tile_named(tiles, node.text(), node)
                                        : tiles.named(node.text());
  if (found && tiles.role(*found) == role) return node.text();
  if (!ConfigLayers::is_set_by_user(node)) return "";
  throw node.error("must name a tile whose role is {}", name_of(role));
}

std::vector<LockAndKey> read_colors(const JsonNode& colors, const TileSet& tiles) {
  std::vector<LockAndKey> pairs;
  for (const JsonNode& color : colors.elements()) {
    if (!color["lock"].present() || !color["key"].present())
      throw color.error(R"(needs both tiles, as in {{"lock": "red_lock", "key": "red_key"}})");
    const std::string lock = dungeon_tile(color["lock"], TileRole::lock, tiles);
    pairs.push_back({lock, dungeon_tile(color["key"], TileRole::item, tiles)});
  }
  return pairs;
}

// Unless the config names it, the loot is the coin, or else the first item that would do.
std::string read_loot(const JsonNode& node, const TileSet& tiles, const DungeonSettings& settings) {
  const std::vector<KeyResource> keys = KeyResource::all_of(tiles, settings);
  const auto is_loot = [&](const std::string& name) {
    const std::optional<Tile> tile = tiles.named(name);
    if (!tile || tiles.role(*tile) != TileRole::item) return false;
    const TileBehavior& item = tiles.behavior(*tile);
    return item.free() && !item.required && !tiles.has_mechanics(*tile) &&
           std::ranges::none_of(
               keys, [&](const KeyResource& one) { return one.amount_in(item.gain, tiles) > 0; });
  };
  if (node.present()) {
    if (is_loot(dungeon_tile(node, TileRole::item, tiles))) return node.text();
    throw node.error("must name a free item on plain floor that is no key and is not required");
  }
  std::vector<std::string> names = tiles.names();
  names.insert(names.begin(), "coin");
  const auto found = std::ranges::find_if(names, is_loot);
  return found == names.end() ? "" : *found;
}

bool can_restart_rooms(const TileSet& tiles) {
  return tiles.settings() &&
         JsonNode::parse(tiles.settings()->definition, "gameplay")["reset"].text_or("") ==
             "any_time";
}

// With only a number of rooms, the grid is as near to a square as that number allows.
Size read_grid(const JsonNode& node) {
  constexpr int usual_side = 4;
  if (!ConfigLayers::is_set_by_user(node["rooms"]))
    return {node["columns"].integer_or(usual_side), node["rows"].integer_or(usual_side)};
  if (node["columns"].present() || node["rows"].present())
    throw node["rooms"].error(
        "dungeon.columns and dungeon.rows give the size too; remove one or the other");
  const int rooms = node["rooms"].integer();
  int rows = 1;
  for (int divisor = 2; divisor * divisor <= rooms; ++divisor)
    rows = rooms % divisor == 0 ? divisor : rows;
  return {rooms / rows, rows};
}

DungeonSettings read_chunk_settings(const Config& config, const TileSet& tiles) {
  constexpr int usual_candidates = 4;
  const JsonNode node = config.layers.root()["dungeon"];
  for (const JsonNode& key : node.members()) {
    constexpr std::array<std::string_view, 6> own{"rooms", "columns",    "rows",
                                                  "goal",  "candidates", "seal_doors"};
    if (ConfigLayers::is_set_by_user(key) && std::ranges::count(own, key.key()) == 0)
      throw key.error("a level that is joined from chunks has no such setting; remove it");
  }
  DungeonSettings settings;
  settings.grid = read_grid(node);
  settings.rooms = settings.grid.area();
  if (settings.rooms < 2)
    throw node["rows"].error("a level needs at least two chunks; raise this or dungeon.columns");
  const std::string named = dungeon_tile(node["goal"], TileRole::door, tiles);
  const std::optional<Tile> goal = tiles.named(named.empty() ? "goal" : named);
  settings.goal = goal && tiles.role(*goal) == TileRole::door
                      ? *goal
                      : tiles.first_with(TileRole::door).value_or(0);
  settings.candidates = ConfigLayers::is_set_by_user(node["candidates"])
                            ? node["candidates"].integer()
                            : usual_candidates;
  settings.seal_doors = node["seal_doors"].flag();
  settings.proof_budget = config.check.budget;
  return settings;
}

}  // namespace

DungeonSettings read_dungeon_settings(const Config& config, const TileSet& tiles,
                                      const std::optional<std::vector<std::string>>& pool_kinds) {
  constexpr int rooms_a_feature = 8;
  const JsonNode root = config.layers.root();
  const JsonNode node = root["dungeon"];
  if (config.game().joins_chunks) return read_chunk_settings(config, tiles);
  for (const JsonNode& key : {node["columns"], node["rows"], node["goal"]}) {
    if (key.present())
      throw key.error("only a level that is joined from chunks has this; remove it");
  }
  DungeonSettings settings;
  settings.rooms = node["rooms"].integer();
  const int features = settings.rooms / rooms_a_feature;
  settings.loops = node["loops"].integer_or(features);
  settings.treasure_rooms = node["treasure_rooms"].integer_or(features);
  settings.difficulty = read_curve(node["difficulty"]);
  settings.boss = dungeon_tile(node["boss"], TileRole::enemy, tiles);
  const std::string lock = dungeon_tile(node["lock"], TileRole::lock, tiles);
  const std::string key = dungeon_tile(node["key"], TileRole::item, tiles);
  const bool can_lock = !lock.empty() && !key.empty();
  settings.locks = node["locks"].integer_or(can_lock ? 1 + features : 0);
  if (settings.locks > 0 && !can_lock)
    throw node["locks"].error(
        "needs a lock and a key; name their tiles in dungeon.lock and dungeon.key");
  if (settings.locks > 0) {
    settings.lock_pairs = read_colors(node["colors"], tiles);
    settings.lock_pairs.insert(settings.lock_pairs.begin(), {lock, key});
  }
  settings.loot = read_loot(node["loot"], tiles, settings);
  settings.seal_doors = node["seal_doors"].flag();
  settings.can_restart_rooms =
      can_restart_rooms(tiles) && std::ranges::all_of(config.kinds, [](const RoomKind& kind) {
        return can_restart_rooms(*kind.config->tiles);
      });
  settings.candidates = node["candidates"].integer();
  settings.proof_budget = config.check.budget;
  if (!node["plan"].present() || (pool_kinds && pool_kinds->empty())) return settings;
  std::vector<std::string> kinds = pool_kinds.value_or(std::vector<std::string>());
  for (const RoomKind& kind : config.kinds) {
    if (std::ranges::count(kinds, kind.name) == 0) kinds.push_back(kind.name);
  }
  if (!node["plan"]["treasure"].present()) {
    if (node["treasure_rooms"].integer_or(0) > 0)
      throw node["treasure_rooms"].error(
          "the plan has no treasure; list its kinds in dungeon.plan.treasure");
    settings.treasure_rooms = 0;
  }
  settings.plan = read_dungeon_plan(node["plan"], settings, kinds);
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
    Grid<Tile>& grid = joined.emplace_back(Room{tiles, room.grid, room.kind_name}).grid;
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
