#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace roomsmith {

// "1 room", "2 rooms"
std::string counted(int64_t count, std::string_view noun);

// "a; b; c; and 4 more"
std::string first_few(std::vector<std::string> parts);

}  // namespace roomsmith
