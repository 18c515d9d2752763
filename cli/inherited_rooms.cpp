#include "cli/inherited_rooms.h"

#include "cli/terminal.h"
#include "input/examples.h"

namespace roomsmith::cli {

RunState without_unfit_rooms(RunState merged, const Config& config) {
  const Node root = config.layers.root();
  RunSettings settings = config.run;
  // Only inherited rooms can be like the existing ones, whose files this machine need not have.
  try {
    if (root["run"]["from"].present()) settings.existing = read_existing(config);
  } catch (const InputError& error) {
    print_progress(fmt::format(
        "The rooms that the islands inherited are not compared with pool.existing again: {}",
        error.what()));
  }
  drop_unfit_rooms(merged, root["room"]["border"].integer(), root["check"]["budget"].wide_integer(),
                   settings);
  return merged;
}

}  // namespace roomsmith::cli
