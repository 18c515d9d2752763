#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace roomsmith::test {

// Reads some bytes as a file of one family, which it saves in `folder`, and puts what it read to
// use. It throws InputError for bad input; anything else that goes wrong is a fault.
using Reader = std::function<void(std::string_view bytes, const std::filesystem::path& folder)>;

// "config", "text" (rooms, templates and ratings), "room" (JSON rooms and dungeons), "map" (Tiled
// and LDtk) or "stored" (agents, recordings, checkpoints and answers).
Reader reader_of(std::string_view family);

}  // namespace roomsmith::test
