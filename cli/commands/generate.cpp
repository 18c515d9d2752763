#include "app/rooms/generate.h"
#include "cli/flags.h"
#include "cli/printing.h"

namespace roomsmith::cli {
namespace {

ExitStatus do_generate(const Invocation& invocation) {
  const app::GenerateJobTotals outcome =
      app::generate_rooms(invocation.project, invocation.room_destination(), invocation.job);
  if (outcome.shortfall.empty() && invocation.out != "-")
    print_result(fmt::format("Wrote {} to {}\n", counted(outcome.made, "room"), invocation.out));
  return status_for_shortfall(outcome.shortfall);
}

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .summary = "Make proved rooms from the tables as they stand, with no playtest",
          .example = "roomsmith generate --generator cave --size 31x21 --count 50 --out caves",
          .out_help = "A folder, or - for one JSON room a line on stdout",
          .needs_out = true,
          .config_flags = {config_flag("--count", "N", "generate.count", "Rooms to make"),
                           kind_flag(), generator_flag(), no_proof_flag(), puzzle_flag(),
                           size_flag(), format_flag(), slice_flag()},
          .run = do_generate};
}

}  // namespace roomsmith::cli
