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
  if (kind.role == platform || kind.role == moving_platform || kind.role == spring)
    throw node["role"].error(
        "only a platformer has this role; add --config platformer before this");
}

void complete_generator_settings(const Config& config, GeneratorSettings& settings) {
  settings.basics.rim = settings.basics.wall;
  if (settings.constraints.pins) settle_doors(config, *settings.constraints.pins, settings);
}

}  // namespace

const GameReaders reading{.read_settings = read_gameplay,
                          .check_settings = check_gameplay,
                          .merges_settings = true,
                          .check_tile = check_tile,
                          .complete_generator_settings = complete_generator_settings};

}  // namespace roomsmith::topdown
