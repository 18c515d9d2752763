#pragma once

#include <string>
#include <string_view>

namespace roomsmith {

std::string to_base64(std::string_view bytes);
// Skips line breaks and any other characters outside the base64 alphabet.
std::string from_base64(std::string_view text);

}  // namespace roomsmith
