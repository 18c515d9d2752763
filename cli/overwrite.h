#pragma once

#include <filesystem>

#include "core/formats.h"

namespace roomsmith::cli {

// Throws when the file exists, unless `force` is on and it is of this format.
void refuse_to_overwrite(const std::filesystem::path& path, const Format& format, bool force);

}  // namespace roomsmith::cli
