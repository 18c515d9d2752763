// The settings that need more files than the config itself.
#pragma once

#include "app/job.h"
#include "generator/settings.h"
#include "input/config/config.h"
#include "output/rooms/room_json.h"

namespace roomsmith::app {

// With the examples for WFC.
GeneratorSettings load_generator_settings(const Config& config);
// The same, and says how many examples were read, repeated and faulty. It warns of constraints that
// another key overrules.
GeneratorSettings load_generator_settings(const Config& config, const Job& job);

// With the user's existing rooms.
RunSettings load_run_settings(const Config& config);

// For rooms that are made: the config's tags and personas.
RoomMetadata metadata_for_new_rooms(const Config& config);

}  // namespace roomsmith::app
