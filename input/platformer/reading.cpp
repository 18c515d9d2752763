#include "input/platformer/reading.h"

#include "input/config/template_precedence.h"
#include "input/platformer/physics_reader.h"
#include "input/platformer/room_ends.h"

namespace roomsmith::platformer {
namespace {

void check_tile(const TileDefinition& kind, const JsonNode& node) {
  if (kind.role == TileRole::pit)
    throw node["role"].error(
        "a platformer has no pits; leave the bottom row open, or use a hazard");
  if (kind.role == TileRole::block || kind.role == TileRole::gate)
    throw node["role"].error("only a top-down game has this role; use solid or lock");
  const auto refuse = [](const JsonNode& key) {
    if (key.present()) throw key.error("only a top-down game has this; remove it");
  };
  for (const JsonNode& key : {node["on"], node["enemy"]["flies"], node["enemy"]["leash"]})
    refuse(key);
  for (const Effect& effect : kind.effects) {
    if (effect.kind == EffectKind::faces &&
        std::ranges::count(kind.effects, EffectKind::hurt, &Effect::kind) == 0) {
      throw node["effects"]["faces"].error(
          R"(only a tile that hurts faces a way; add "hurt", as in {{"hurt": {{"health": 1}}, "faces": "south"}})");
    }
    if (is_mechanic(effect.kind) && effect.kind != EffectKind::faces)
      throw node["effects"][effect_names[static_cast<size_t>(effect.kind)]].error(
          "only a top-down game has this; remove it");
  }
}

void complete_generator_settings(const Config& config, GeneratorSettings& settings) {
  const JsonNode root = config.layers.root();
  const std::optional<Tile> start = settings.tiles->first_with(TileRole::start);
  if (!start) throw root["tiles"].error("no tile has the role start and no effects; define one");
  settings.basics.rim = *start;
  const int rows_of_body = (physics_of(*settings.tiles).height - 1) / Physics::tile + 1;
  for (const DoorSpec& door : settings.constraints.doors) {
    if (is_horizontal_wall(door.side) || door.width >= rows_of_body) continue;
    throw root["room"]["doors"].error(
        R"(the player does not fit through the {} door; give it "width": {})", name_of(door.side),
        rows_of_body);
  }
  for (const JsonNode& key : {root["encounters"], root["room"]["purposeful"]}) {
    if (key.present()) throw key.error("only a top-down game has this; remove it");
  }
  const bool pins_a_start = template_as_room(settings).tile_counts()[*start] > 0;
  if (settings.constraints.start == StartPlacementMode::center && !pins_a_start) {
    throw root["room"]["start"].error(
        "a platformer's start is at the left end; remove this, and pin a start in room.template to "
        "have it elsewhere");
  }
}

std::string generator_warning(const Config& config, const GeneratorSettings& settings) {
  const Size size = settings.constraints.size;
  const Physics& physics = physics_of(*settings.tiles);
  if (2 * size.height <= 3 * size.width || config.tables.contains("route") ||
      config.tables.contains("leg") || physics.dash_speed > 0 || physics.wall_jump_speed > 0 ||
      physics.wraps)
    return "";
  return R"(the room is tall, and the generators lay courses from left to right; for good climbs, add --set tables.route.up=1)";
}

}  // namespace

const GameReaders reading{
    .read_settings = [](const JsonNode& node) -> std::shared_ptr<const GameSettings> {
      return read_physics(node);
    },
    .check_tile = check_tile,
    .complete_room = mark_ends,
    .complete_generator_settings = complete_generator_settings,
    .generator_warning = generator_warning,
    .why_start_is_ignored =
        "a platformer's start is at the left end; pin one in room.template to have it elsewhere"};

}  // namespace roomsmith::platformer
