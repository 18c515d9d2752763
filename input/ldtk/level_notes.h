// What roomsmith stored in the fields of an LDtk level.
#pragma once

#include <string>
#include <vector>

#include "input/json_node.h"

namespace roomsmith {

// Returns the JSON in the level's `roomsmith` field, or an empty string if it has none. Release 1
// wrote backslashes there, which LDtk halves or doubles on each save. For such a field, this
// returns every text that it may originally have been, the most likely first.
std::vector<std::string> candidate_notes(const JsonNode& level);

// Returns a room's stored JSON (its tags, origin and playtest) with the tags from the level's
// field. `notes` is absent for a level that we did not write.
std::string with_level_tags(const std::string& stored, const JsonNode& level,
                            const JsonNode& notes);

}  // namespace roomsmith
