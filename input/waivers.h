#pragma once

#include <string>
#include <vector>

#include "input/config.h"

namespace roomsmith {

// The fault codes that are waived for the room that was read under this label.
std::vector<std::string> waived_codes(const std::vector<Waiver>& waivers, const std::string& label,
                                      const Room& room);

}  // namespace roomsmith
