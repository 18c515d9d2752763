// configs/schema.json is the only description of a config's keys, types and ranges. Every config is
// checked against it, and text editors are given it too.
#pragma once

#include <string>
#include <vector>

#include "input/json_node.h"

namespace roomsmith {

// Throws at the first unknown key, wrong type or value out of range. Any key may be null, which
// removes it.
void validate_config(const JsonNode& config);
// Like `validate_config`, but checks against one of the schema's definitions.
void validate_part(const JsonNode& part, std::string_view definition);

// Whether the value under these keys can only be text, so that `--set glyph=1` means "1".
bool expects_text(const std::vector<std::string>& keys);

std::string schema_for_editors();

}  // namespace roomsmith
