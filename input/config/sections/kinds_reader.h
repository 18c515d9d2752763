#pragma once

#include "input/config/config.h"

namespace roomsmith {

// Reads `kinds`, and checks the config that each of them gives.
std::vector<RoomKind> read_kinds(const ConfigLayers& layers);

// Returns what `work` returns. If it throws for bad input, the error also names the kind, if any.
template <class Work>
auto naming_kind_in_errors(const std::string& kind, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    if (kind.empty()) throw;
    throw InputError("in the kind {}: {}", kind, error.what());
  }
}

}  // namespace roomsmith
