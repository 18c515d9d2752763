#include "input/topdown/reading.h"

#include "core/text/parsing.h"
#include "core/topdown/gameplay.h"
#include "input/tiles/mechanics_checks.h"
#include "input/topdown/template_doors.h"

namespace roomsmith::topdown {
namespace {

std::shared_ptr<const GameSettings> read_gameplay(const JsonNode& node) {
  if (!node.present()) return nullptr;
  auto gameplay = std::make_shared<Gameplay>();
  const int moves = node["moves"].integer_or(4);
  if (moves != 4 && moves != 8) throw node["moves"].error("is {}; it must be 4 or 8", moves);
  gameplay->has_diagonals = moves == 8;
  gameplay->has_earned_exits = node["exits"].text_or("free") == "earned";
  gameplay->reset = from_name<ResetRule>(reset_rule_names, node["reset"].text_or("never"));
  gameplay->finish = node["finish"].text_or("");
  gameplay->shot_range = node["shot_range"].integer_or(0);
  gameplay->definition = node.dump();
  return gameplay;
}

void check_gameplay(const TileSet& tiles, const JsonNode& node) {
  if (node["finish"].present()) check_signal_is_set(node["finish"].text(), node["finish"], tiles);
}

void check_tile(const TileDefinition& kind, const JsonNode& node) {
  using enum TileRole;
  if (kind.role == platform || kind.role == moving_platform || kind.role == spring ||
      kind.role == ladder)
    throw node["role"].error(
        "only a platformer has this role; add --config platformer before this");
  if (std::ranges::count(kind.effects, EffectKind::faces, &Effect::kind) > 0)
    throw node["effects"]["faces"].error("only a platformer has this; remove it");
}

void complete_generator_settings(const Config& config, GeneratorSettings& settings) {
  settings.basics.rim = settings.basics.wall;
  if (settings.constraints.pins) settle_doors(config, *settings.constraints.pins, settings);
}

std::string generator_warning(const Config& config, const GeneratorSettings& settings) {
  const TileSet& tiles = *settings.tiles;
  const Gameplay& gameplay = gameplay_of(tiles);
  const JsonNode root = config.layers.root();
  if (settings.constraints.doors.empty() && !gameplay.finish.empty() &&
      config.tables.at("doors").total() > 0)
    return fmt::format("{}: tables.doors still gives each room doors; set it to null for none",
                       root["room"]["doors"].place());
  const TileMechanics& door = tiles.behavior(settings.basics.door).mechanics;
  if (tiles.role(settings.basics.door) != TileRole::door || !door.opens_when ||
      door.opens_when_off || gameplay.has_earned_exits)
    return "";
  return fmt::format(
      R"({}: exits must be free, so only rooms whose doors are open from the start can be made; set gameplay.exits to "earned")",
      root["tiles"][tiles[settings.basics.door].name]["effects"]["open_when"].place());
}

}  // namespace

const GameReaders reading{.read_settings = read_gameplay,
                          .check_settings = check_gameplay,
                          .merges_settings = true,
                          .check_tile = check_tile,
                          .complete_generator_settings = complete_generator_settings,
                          .generator_warning = generator_warning};

}  // namespace roomsmith::topdown
