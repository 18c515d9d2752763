#pragma once

#include "core/tables.h"
#include "generator/encounter_settings.h"
#include "input/json_node.h"

namespace roomsmith {

// Returns tables.encounters, with an entry for each group. It is empty if there are none.
WeightTable read_encounter_table(const JsonNode& config);

// Returns null if the config has no `encounters`, or a budget of 0. The groups are in the order of
// their table.
std::shared_ptr<const EncounterSettings> read_encounters(const JsonNode& node,
                                                         const TileSet& tiles);

}  // namespace roomsmith
