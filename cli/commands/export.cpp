#include "app/export/export.h"
#include "cli/flags.h"
#include "cli/printing.h"

namespace roomsmith::cli {
namespace {

ExitStatus do_export(const Invocation& invocation) {
  const app::ExportJobTotals outcome = app::export_rooms(
      invocation.project, invocation.paths, invocation.room_destination(), invocation.job);
  if (invocation.out != "-" && outcome.written > 0)
    print_result(fmt::format("Wrote {} to {}\n", counted(outcome.written, "room"), invocation.out));
  return outcome.unreadable > 0 ? bad_input : done;
}

}  // namespace

Command export_command() {
  return {.name = "export",
          .summary = "Write rooms again as JSON, text or PNG, or for Tiled, LDtk or Godot",
          .example = "roomsmith export rooms --format png --overlay routes --out previews",
          .paths = PathArgumentRequirement::required,
          .out_help = "A folder, or - for one JSON room a line on stdout",
          .needs_out = true,
          .config_flags = {format_flag(), overlay_flag(),
                           config_flag("--scale", "N", "export.scale",
                                       "A tile is 16 pixels times this"),
                           agent_flag(), kind_flag(), slice_flag(), tileset_flag(),
                           embed_tileset_flag(), into_flag()},
          .run = do_export};
}

}  // namespace roomsmith::cli
