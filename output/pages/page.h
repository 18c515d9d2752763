// Pages are one file each, and use no network. Only their writers include this.
#pragma once

#include <string>

#include "output/json.h"
#include "output/pictures/image.h"

namespace roomsmith {

// output/web/NAME.html, run by NAME.js. All that comes from the user goes in `data`, which the
// scripts only ever set as text.
std::string page_html(const std::string& name, const JsonDocument& data);

std::string image_url(const Image& image, std::optional<Color> clear = std::nullopt);
// Of a room's picture. A large one is made small.
std::string picture_url(const Image& picture);

}  // namespace roomsmith
