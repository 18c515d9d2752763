// Each page is a single file and uses no network. Only the page writers include this header.
#pragma once

#include <string>

#include "output/json.h"
#include "output/pictures/image.h"

namespace roomsmith {

// Builds a page from output/web/NAME.html and NAME.js. Everything that comes from the user goes in
// `data`, which the scripts only ever insert as text.
std::string page_html(const std::string& name, const JsonDocument& data);

std::string image_url(const Image& image, std::optional<Color> clear = std::nullopt);
// Returns a data URL for a room's picture, which is scaled down if it is large.
std::string picture_url(const Image& picture);

}  // namespace roomsmith
