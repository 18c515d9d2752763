#include "input/tiles/tile_reader.h"

#include <algorithm>
#include <charconv>
#include <set>

#include "core/text/utf8.h"
#include "generator/table_entries.h"
#include "input/game_readers.h"
#include "input/games.h"
#include "input/tiles/enemy_reader.h"
#include "input/tiles/mechanics_checks.h"
#include "input/tiles/usual_looks.h"

namespace roomsmith {
namespace {

Color read_color(const JsonNode& node) {
  const std::string text = node.text();
  const char* const end = text.data() + text.size();
  unsigned bits = 0;
  if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], end, bits, 16).ptr != end) {
    throw node.error("\"{}\" is no color; write six hex digits, as in \"#40e0d0\"", text);
  }
  return {static_cast<uint8_t>(bits >> 16), static_cast<uint8_t>(bits >> 8),
          static_cast<uint8_t>(bits)};
}

std::vector<Effect> read_effects(const JsonNode& node, const std::vector<Resource>& resources) {
  std::vector<Effect> effects;
  for (const JsonNode& effect : node.members()) {
    if (!effect.present()) continue;
    const auto kind = from_name<EffectKind>(effect_names, effect.key());
    if (takes_name(kind)) {
      effects.push_back({kind, 0, 0, effect.text()});
      continue;
    }
    if (!takes_amount(kind)) {
      if (effect.flag()) effects.push_back({kind});
      continue;
    }
    for (const JsonNode& amount : effect.members()) {
      effects.push_back({kind, resource_named(resources, amount.key(), amount), amount.integer()});
    }
  }
  return effects;
}

std::string read_glyph(const JsonNode& node) {
  std::string glyph = node.text();
  if (split_glyphs(glyph).size() != 1 || static_cast<unsigned char>(glyph[0]) < ' ') {
    throw node.error("{} is not one glyph; give a single visible code point", node.dump());
  }
  return glyph;
}

std::shared_ptr<const GameSettings> read_game_settings(const JsonNode& config, const Game& game) {
  for (const Game& other : all_games()) {
    if (other.settings_key == game.settings_key || !config[other.settings_key].present()) continue;
    throw config[other.settings_key].error(
        "only {} has them; {}", other.words.game,
        other.preset == "default" ? "leave them out"
                                  : fmt::format("add --config {} before this", other.preset));
  }
  return game.reading.read_settings(config[game.settings_key]);
}

void check_mirror(const TileDefinition& kind, const JsonNode& node, const TileSet& tiles) {
  if (!node.present()) return;
  const Tile image = tile_named(tiles, kind.mirror, node);
  if (tiles.role(image) != kind.role) {
    throw node.error("{} has the role {}; a tile and its mirror image need the same role",
                     kind.mirror, name_of(tiles.role(image)));
  }
  for (const TileDefinition& other : tiles.kinds()) {
    const bool is_rival = other.name == kind.mirror
                              ? !other.mirror.empty() && other.mirror != kind.name
                              : other.mirror == kind.mirror && other.name != kind.name;
    if (is_rival) {
      throw node.error("tiles.{}.mirror is {}; mirror images come in pairs, so change one of them",
                       other.name, other.mirror);
    }
  }
}

// Tiles with no id of their own take the next free ones, in order of name.
void number_tiles(std::vector<TileDefinition>& kinds, const JsonNode& tiles) {
  std::set<int> taken;
  for (const TileDefinition& kind : kinds) {
    if (kind.id >= 0) taken.insert(kind.id);
  }
  int next = taken.empty() ? 0 : *taken.rbegin() + 1;
  for (TileDefinition& kind : kinds) {
    if (!tiles[kind.name]["id"].present()) kind.id = next++;
  }
}

}  // namespace

int resource_named(const std::vector<Resource>& resources, const std::string& name,
                   const JsonNode& node) {
  std::vector<std::string> names;
  for (const Resource& resource : resources) {
    if (resource.name == name) return static_cast<int>(names.size());
    names.push_back(resource.name);
  }
  throw node.error("there is no such resource as \"{}\"; define it under \"resources\", or {}",
                   name, suggest(name, names));
}

Resource read_resource(const JsonNode& node) {
  constexpr int usual_cap = 99;
  Resource resource{node.key(),
                    node["start"].integer_or(0),
                    0,
                    node["drain"].integer_or(0),
                    node["vital"].flag_or(false),
                    node["points"].flag_or(false)};
  resource.cap =
      node["cap"].integer_or(resource.vital ? resource.start : std::max(usual_cap, resource.start));
  if (resource.vital && resource.start == 0) {
    throw node.error("is vital and starts at 0, so the player is dead at once; give it a start");
  }
  if (resource.start > resource.cap) {
    throw node["start"].error("is {}, above the cap of {}; raise {}.cap too", resource.start,
                              resource.cap, resource.name);
  }
  return resource;
}

TileDefinition read_tile(const JsonNode& node, const std::string& name, const std::string& glyph,
                         const std::vector<Resource>& resources, const JsonNode& role_effects) {
  TileDefinition kind;
  kind.name = name;
  kind.glyph = glyph;
  kind.role = from_name<TileRole>(role_names, node["role"].text());
  kind.id = node["id"].integer_or(-1);
  const JsonNode effects =
      node["effects"].present() ? node["effects"] : role_effects[name_of(kind.role)];
  kind.effects = read_effects(effects, resources);
  kind.on = node["on"].text_or("");
  kind.mirror = node["mirror"].text_or("");
  check_effects_suit_role(kind, node, effects);
  if (kind.role == TileRole::enemy && !kind.effects.empty()) {
    throw effects.error(
        R"(an enemy takes no effects; for one that hurts once and dies, give it "enemy": {{"speed": 0, "touch": true, "damage": 1}})");
  }
  if (kind.role != TileRole::enemy && node["enemy"].present())
    throw node["enemy"].error("only a tile whose role is enemy has one; change the role");
  const TileAppearance look = usual_look_of(kind, node["sprite"].text_or(""));
  kind.sprite = node["sprite"].text_or(look.sprite);
  kind.color = node["color"].present() ? read_color(node["color"]) : look.color;
  if (node["properties"].present()) kind.properties = node["properties"].dump();
  return kind;
}

std::shared_ptr<const TileSet> read_tile_set(const JsonNode& config) {
  std::vector<Resource> resources;
  for (const JsonNode& node : config["resources"].members())
    resources.push_back(read_resource(node));
  if (resources.size() > limits::max_resources) {
    throw config["resources"].error("there are {}; the limit is {}, so remove some with null",
                                    resources.size(), limits::max_resources);
  }
  const std::vector<JsonNode> nodes = config["tiles"].members();
  if (nodes.size() > limits::max_tile_kinds) {
    throw config["tiles"].error("there are {}; the limit is {}", nodes.size(),
                                limits::max_tile_kinds);
  }
  std::vector<TileDefinition> kinds;
  for (const JsonNode& node : nodes) {
    if (node.key() == no_contents) throw node.error("this name is taken; choose another");
    const std::string glyph = read_glyph(node["glyph"]);
    const auto rival = std::ranges::find(kinds, glyph, &TileDefinition::glyph);
    if (rival != kinds.end()) {
      throw node["glyph"].error("\"{}\" is also the glyph of {}; give each its own", glyph,
                                rival->name);
    }
    kinds.push_back(read_tile(node, node.key(), glyph, resources, config["role_effects"]));
    if (kinds.back().role == TileRole::enemy)
      kinds.back().enemy = read_enemy(node["enemy"], resources);
  }
  number_tiles(kinds, config["tiles"]);
  // The schema allows only the names of games.
  const Game& game = *find_game(config["game"].text());
  std::shared_ptr<const GameSettings> settings = read_game_settings(config, game);
  for (const TileDefinition& kind : kinds)
    game.reading.check_tile(kind, config["tiles"][kind.name]);
  auto tiles = std::make_shared<const TileSet>(game, std::move(kinds), std::move(resources),
                                               std::move(settings));
  for (const TileDefinition& kind : tiles->kinds()) {
    if (kind.enemy) check_enemy_names(config["tiles"][kind.name]["enemy"], *kind.enemy, *tiles);
    check_tile_names(kind, config["tiles"][kind.name], *tiles);
    check_mirror(kind, config["tiles"][kind.name]["mirror"], *tiles);
    check_signals_are_set(kind, config["tiles"][kind.name], *tiles);
  }
  game.reading.check_settings(*tiles, config[game.settings_key]);
  return tiles;
}

Tile tile_named(const TileSet& tiles, const std::string& name, const JsonNode& node) {
  if (const std::optional<Tile> tile = tiles.named(name)) return *tile;
  throw node.error("there is no tile \"{}\"; define it under \"tiles\", or {}", name,
                   suggest(name, tiles.names()));
}

}  // namespace roomsmith
