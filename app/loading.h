// These functions load the settings that need other files besides the config.
#pragma once

#include "app/job.h"
#include "generator/settings.h"
#include "input/config/config.h"
#include "output/rooms/room_json.h"

namespace roomsmith::app {

// Reads the generator's settings, and the example rooms that WFC learns from.
GeneratorSettings load_generator_settings(const Config& config);
// Loads the same settings, and tells the job how many examples were read, repeated and faulty. It
// also warns of constraints that another key overrules.
GeneratorSettings load_generator_settings(const Config& config, const Job& job);

// Returns the run's settings, with the user's existing rooms read in.
RunSettings load_run_settings(const Config& config);

// Returns the metadata that every new room starts with: the config's tags and personas.
RoomMetadata metadata_for_new_rooms(const Config& config);

}  // namespace roomsmith::app
