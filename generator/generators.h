#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace roomsmith {

class TerrainGenerator;
struct GeneratorSettings;

// The entries that tables.generator may hold.
std::span<const std::string_view> generator_names();

// Makes one instance of each generator, keyed by name.
std::map<std::string, std::unique_ptr<TerrainGenerator>> make_generators(
    const GeneratorSettings& settings);

}  // namespace roomsmith
