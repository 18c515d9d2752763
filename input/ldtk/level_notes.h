// What roomsmith stored in the fields of an LDtk level.
#pragma once

#include <string>
#include <vector>

#include "input/json_node.h"

namespace roomsmith {

// The JSON in the level's field `roomsmith`, or an empty text where it has none. Release 1 left
// backslashes there, which LDtk halves or doubles with each save. For such a field this gives each
// text that it may have been, the likeliest first.
std::vector<std::string> readings_of_notes(const JsonNode& level);

// `stored`, as in a RoomFile, with the tags that the level's field holds. `notes` is absent for a
// level that we did not write.
std::string with_level_tags(const std::string& stored, const JsonNode& level,
                            const JsonNode& notes);

}  // namespace roomsmith
