#include "cli/command.h"
#include "cli/printing.h"
#include "core/text/parsing.h"
#include "platform/desktop.h"
#include "platform/signals.h"
#include "studio/server.h"

namespace roomsmith::cli {
namespace {

#ifdef ROOMSMITH_HAS_STUDIO

std::optional<int> read_port(const std::string& text) {
  if (text.empty()) return std::nullopt;
  const std::optional<int> port = parse_whole_number(text, 65'535);
  if (!port) throw InputError("--port {}: give a number up to 65535, or 0 for any free port", text);
  return port;
}

ExitStatus do_studio(const Invocation& invocation) {
  if (invocation.paths.size() > 1)
    throw InputError("studio: opens one folder; give the one that holds all of these");
  const std::optional<int> port = read_port(invocation.values.at("--port"));
  // This job would otherwise be told of every file that the studio ever reads.
  invocation.job.stop_following_reads();
  app::Studio session(invocation.paths.empty() ? "." : invocation.paths[0], invocation.project);
  studio::Server server(session, port);
  print_result(server.address() + "\n");
  flush_results();
  const bool is_opened = !invocation.has("--no-browser") && open_in_browser(server.address());
  print_progress(fmt::format("{} Each edit is saved as you make it, and Ctrl-C stops the studio.",
                             is_opened ? "If no page opens, open that address in your browser."
                                       : "Open that address in your browser."));
  say_when_interrupted("\nroomsmith: the studio has stopped\n");
  server.serve();
  return done;
}

#else

ExitStatus do_studio(const Invocation& /*invocation*/) {
  throw InputError("studio: this build leaves it out; build with -DROOMSMITH_STUDIO=ON");
}

#endif

}  // namespace

Command studio_command() {
  return {.name = "studio",
          .summary = "Browse, draw, play, generate and export rooms in the browser",
          .example = "roomsmith studio my-rooms",
          .paths = PathArgumentRequirement::optional,
          .switches = {{"--no-browser", "Only print the address"}},
          .run = do_studio,
          .value_flags = {{"--port", "The port on 127.0.0.1; 0 picks any free one", "N"}},
          .paths_help = "A folder of rooms, a run's folder or a new one; this folder by default",
          .force_help = "",
          .waits_for_user = true};
}

}  // namespace roomsmith::cli
