#include "generator/generators.h"

#include <array>

#include "generator/terrain_generator.h"

namespace roomsmith {

// Every generator, by its name in tables.generator. Each has a file that defines the function
// make_NAME_generator.
// clang-format off
#define EACH_GENERATOR(REGISTER) \
  REGISTER(scatter) \
  REGISTER(cave) \
  REGISTER(wfc) \
  REGISTER(puzzle) \
  REGISTER(maze) \
  REGISTER(corridors)
// clang-format on

#define DECLARE_GENERATOR(name) \
  std::unique_ptr<TerrainGenerator> make_##name##_generator(const GeneratorSettings&);
EACH_GENERATOR(DECLARE_GENERATOR)

std::span<const std::string_view> generator_names() {
#define GENERATOR_NAME(name) std::string_view(#name),
  static constexpr std::array names{EACH_GENERATOR(GENERATOR_NAME)};
  return names;
}

std::map<std::string, std::unique_ptr<TerrainGenerator>> make_generators(
    const GeneratorSettings& settings) {
  std::map<std::string, std::unique_ptr<TerrainGenerator>> generators;
#define MAKE_GENERATOR(name) generators[#name] = make_##name##_generator(settings);
  EACH_GENERATOR(MAKE_GENERATOR)
  return generators;
}

}  // namespace roomsmith
