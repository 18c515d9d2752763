// Each page is a single file and uses no network. Only the page writers include this header.
#pragma once

#include <string>

#include "core/builtin_file.h"
#include "output/json.h"
#include "output/pictures/image.h"

namespace roomsmith {

// Builds a page from output/web/NAME.html and NAME.js. Everything that comes from the user goes in
// `data`, which the scripts only ever insert as text.
// A page that a server gives out brings files of its own, and may call that server.
std::string page_html(const std::string& name, const JsonDocument& data,
                      std::span<const BuiltinFile> served_files = {});

std::string image_url(const Image& image, std::optional<Color> clear = std::nullopt);
// Returns a data URL for a room's picture, which is scaled down if it is large.
std::string picture_url(const Image& picture, int most_pixels = 420'000);
// Halves a picture's size until it has at most this many pixels.
Image fitted(Image picture, int most_pixels);

}  // namespace roomsmith
