#pragma once

#include "input/json_node.h"

namespace roomsmith {

// Reads [least, most], or one number that is both.
inline std::pair<int, int> read_count(const JsonNode& node) {
  const std::vector<JsonNode> ends = node.one_or_many();
  if (ends.empty()) throw node.error("is missing; write a number, or [least, most]");
  if (ends.front().integer() > ends.back().integer())
    throw node.error("its least is above its most; write [least, most]");
  return {ends.front().integer(), ends.back().integer()};
}

}  // namespace roomsmith
