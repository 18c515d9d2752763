#include "input/room_json.h"

#include <algorithm>

#include "input/enemy_reader.h"
#include "input/layers.h"
#include "input/physics_reader.h"
#include "input/room_text.h"
#include "input/schema.h"
#include "input/tile_reader.h"

namespace roomsmith {
namespace {

// The config's come first, so that the effects of its tiles keep their meaning.
std::vector<Resource> read_resources(const Node& file, const Node& config, const TileSet& tiles) {
  std::vector<Resource> resources = tiles.resources();
  for (const Node& node : file["resources"].members()) {
    validate_part(node, "resource");
    const auto same = std::ranges::find(resources, node.key(), &Resource::name);
    if (same == resources.end()) {
      resources.push_back(read_resource(node));
    } else if (!Layers::is_users(config["resources"][node.key()])) {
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

TileKind read_legend_entry(const Node& entry, const Node& config, const TileSet& tiles,
                           const std::vector<Resource>& resources) {
  const std::string name = entry["name"].text();
  validate_part(entry["role"], "role");
  const std::optional<Tile> same = tiles.named(name);
  if (same) {
    const bool says_less = !entry["effects"].present() && !entry["enemy"].present() &&
                           entry["role"].text() == name_of(tiles.role(*same));
    if (says_less || Layers::is_users(config["tiles"][name])) {
      TileKind kind = tiles[*same];
      kind.glyph = entry.key();
      return kind;
    }
  }
  validate_part(entry["effects"], "effects");
  validate_part(entry["sprite"], "sprite");
  TileKind kind = read_tile(entry, name, entry.key(), resources, config["role_effects"]);
  if (kind.role != Role::enemy) return kind;
  // Compiling a mind for every room of a stream would take longer than proving it.
  if (same && tiles[*same].enemy && tiles[*same].enemy->definition == entry["enemy"].dump()) {
    kind.enemy = tiles[*same].enemy;
  } else {
    validate_part(entry["enemy"], "enemy");
    kind.enemy = read_enemy(entry["enemy"], resources);
  }
  return kind;
}

}  // namespace

std::shared_ptr<const TileSet> read_legend(const Node& file, const Node& config,
                                           const TileSet& tiles) {
  file.expect_format(room_format);
  const std::string game = config["game"].text();
  if (file["game"].text_or(game) != game) {
    throw file["game"].error(
        "is \"{}\", and the config is for \"{}\"; {}", file["game"].text(), game,
        game == "topdown" ? "add --config platformer" : "give that game's config");
  }
  std::vector<Resource> resources = read_resources(file, config, tiles);
  std::vector<TileKind> kinds;
  for (const Node& entry : file["legend"].members()) {
    kinds.push_back(read_legend_entry(entry, config, tiles, resources));
    check_role(kinds.back(), tiles.physics() != nullptr, entry["role"]);
  }
  for (const TileKind& kind : tiles.kinds()) {
    const auto clashes = [&](const TileKind& other) {
      return other.glyph == kind.glyph || other.name == kind.name;
    };
    if (std::ranges::none_of(kinds, clashes)) kinds.push_back(kind);
  }
  std::shared_ptr<const Physics> physics = tiles.physics();
  if (physics && file["physics"].present() && !Layers::is_users(config["physics"]) &&
      file["physics"].dump() != physics->definition) {
    validate_part(file["physics"], "physics");
    physics = read_physics(file["physics"]);
  }
  return std::make_shared<TileSet>(std::move(kinds), std::move(resources), std::move(physics));
}

std::string stored_notes(const Node& file) {
  std::vector<std::string> stored;
  for (const char* key : {"tags", "origin", "playtest"}) {
    if (file[key].present()) stored.push_back(fmt::format("\"{}\":{}", key, file[key].dump()));
  }
  return "{" + join(stored) + "}";
}

Room read_room_json(const Node& file, const Node& config, const TileSet& tiles) {
  const std::shared_ptr<const TileSet> legend = read_legend(file, config, tiles);
  std::vector<std::string> rows;
  for (const Node& row : file["rows"].elements()) rows.push_back(row.text());
  Room room = read_rows(rows, legend, file.source());
  const Size size = room.size();
  if (file["width"].integer_or(size.width) != size.width ||
      file["height"].integer_or(size.height) != size.height) {
    throw file["rows"].error(
        "they make a room of {}x{}, which \"width\" and \"height\" do not say; "
        "mend whichever is wrong",
        size.width, size.height);
  }
  return room;
}

}  // namespace roomsmith
