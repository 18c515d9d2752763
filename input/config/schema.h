// configs/schema.json is the one description of a config's keys, types and ranges. It checks every
// config, and is what editors are given.
#pragma once

#include <string>
#include <vector>

#include "input/json_node.h"

namespace roomsmith {

// Throws at the first unknown key, wrong type or value out of range. Null, which removes, is
// allowed for any key.
void validate_config(const JsonNode& config);
// The same, against one of the schema's definitions.
void validate_part(const JsonNode& part, std::string_view definition);

// Whether the value under these keys can only be text, so that `--set glyph=1` means "1".
bool expects_text(const std::vector<std::string>& keys);

std::string schema_for_editors();

}  // namespace roomsmith
