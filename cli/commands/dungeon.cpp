#include "app/dungeon.h"
#include "cli/flags.h"
#include "cli/printing.h"

namespace roomsmith::cli {
namespace {

ExitStatus do_dungeon(const Invocation& invocation) {
  const app::DungeonWithSummary outcome = app::make_dungeon(invocation.project, invocation.paths,
                                                            invocation.out_place(), invocation.job);
  print_result(fmt::format("Proved {}. Open {}/dungeon.png\n", outcome.summary, invocation.out));
  return done;
}

}  // namespace

Command dungeon_command() {
  return {.name = "dungeon",
          .summary = "Lay rooms out as a proved dungeon, or join chunks into a level",
          .example = "roomsmith dungeon out/rooms --rooms 20 --out dungeon",
          .paths = PathArgumentRequirement::optional,
          .out_help = "The folder for its JSON, its map, and its Tiled and LDtk worlds",
          .needs_out = true,
          .config_flags = {config_flag("--rooms", "N", "dungeon.rooms", "Rooms in the dungeon"),
                           format_flag(), tileset_flag(), embed_tileset_flag(), into_flag(),
                           agent_flag(), size_flag(), slice_flag()},
          .run = do_dungeon,
          .paths_help = "The pool of rooms; without one, rooms are made to order"};
}

}  // namespace roomsmith::cli
