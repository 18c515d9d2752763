#pragma once

#include <string>
#include <string_view>

namespace roomsmith {

std::string to_base64(std::string_view bytes);
// Passes over line breaks and whatever else is no part of the alphabet.
std::string from_base64(std::string_view text);

}  // namespace roomsmith
