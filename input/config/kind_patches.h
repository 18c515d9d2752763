// A kind's `config` is a merge patch that is applied later, so its nulls must survive merging.
#pragma once

#include "input/json_node.h"

namespace roomsmith {

// Merges `changes` over `merged` by RFC 7396, but keeps the nulls in each kind's `config`.
void merge_keeping_kind_patches(Json& merged, const Json& changes);

// Makes a flag or a setting win over the kinds that change the same section of the config.
void impose_on_kinds(Json& merged, const Json& setting);

// Throws when a kind changes a key that holds for a whole job, such as `seed`.
void refuse_job_keys_in_kinds(const JsonNode& config);

}  // namespace roomsmith
