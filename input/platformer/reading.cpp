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
    if (is_mechanic(effect.kind))
      throw node["effects"][effect_names[static_cast<size_t>(effect.kind)]].error(
          "only a top-down game has this; remove it");
  }
}

void complete_generator_settings(const Config& config, GeneratorSettings& settings) {
  const JsonNode root = config.layers.root();
  const std::optional<Tile> start = settings.tiles->first_with(TileRole::start);
  if (!start) throw root["tiles"].error("no tile has the role start and no effects; define one");
  settings.basics.rim = *start;
  if (!settings.constraints.doors.empty()) {
    throw root["room"]["doors"].error(
        "a platformer's rooms have none; pin a start and a goal in room.template");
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

}  // namespace

const GameReaders reading{
    .read_settings = [](const JsonNode& node) -> std::shared_ptr<const GameSettings> {
      return read_physics(node);
    },
    .check_tile = check_tile,
    .complete_room = mark_ends,
    .complete_generator_settings = complete_generator_settings,
    .why_start_is_ignored =
        "a platformer's start is at the left end; pin one in room.template to have it elsewhere"};

}  // namespace roomsmith::platformer
