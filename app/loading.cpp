#include "app/loading.h"

#include <tbb/parallel_for.h>

#include "core/text/wording.h"
#include "input/config/config_warnings.h"
#include "input/config/sections/generator_reader.h"
#include "input/rooms/examples.h"

namespace roomsmith::app {

GeneratorSettings load_generator_settings(const Config& config) {
  GeneratorSettings settings = read_generator_settings(config);
  settings.wfc.examples = read_examples(config, settings).rooms;
  return settings;
}

GeneratorSettings load_generator_settings(const Config& config, const Job& job) {
  GeneratorSettings settings = read_generator_settings(config);
  job.warn(constraint_warnings(config, settings));
  WfcExamples examples = read_examples(config, settings);
  if (const std::vector<RoomWithSourceLabel>& files = examples.from_files; !files.empty()) {
    std::atomic<int> faulty = 0;
    tbb::parallel_for(size_t{0}, files.size(),
                      [&](size_t i) { faulty += is_faulty_example(files[i], config) ? 1 : 0; });
    job.note_once(
        fmt::format("wfc.examples: {} read, {} repeated, {} faulty; learning from them all",
                    counted(std::ssize(files), "room"), examples.repeated, faulty.load()));
  }
  settings.wfc.examples = std::move(examples.rooms);
  return settings;
}

RunSettings load_run_settings(const Config& config) {
  RunSettings settings = config.run;
  settings.existing = read_existing(config);
  return settings;
}

RoomMetadata metadata_for_new_rooms(const Config& config) {
  return {.tags = config.exports.tags, .personas = &config.personas};
}

}  // namespace roomsmith::app
