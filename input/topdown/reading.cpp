#include "input/topdown/reading.h"

#include "input/topdown/template_doors.h"

namespace roomsmith::topdown {
namespace {

void check_role(TileRole role, const JsonNode& node) {
  if (role == TileRole::platform || role == TileRole::moving_platform || role == TileRole::spring)
    throw node.error("only a platformer has this role; add --config platformer before this");
}

void complete_generator_settings(const Config& config, GeneratorSettings& settings) {
  settings.basics.rim = settings.basics.wall;
  if (settings.constraints.pins) settle_doors(config, *settings.constraints.pins, settings);
}

}  // namespace

const GameReaders reading{.check_role = check_role,
                          .complete_generator_settings = complete_generator_settings};

}  // namespace roomsmith::topdown
