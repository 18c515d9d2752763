#include "app/config_help.h"
#include "cli/flags.h"
#include "cli/printing.h"

namespace roomsmith::cli {
namespace {

std::string chosen_text(const Invocation& invocation) {
  if (invocation.has("--init")) return app::starter_config();
  if (invocation.has("--schema")) return app::config_schema();
  if (invocation.has("--variables")) return app::list_variables(invocation.project);
  return app::resolved_config(invocation.project, invocation.job);
}

ExitStatus do_config(const Invocation& invocation) {
  if (invocation.switches.size() - invocation.switches.count("--force") > 1) {
    throw InputError("config: give one of --init, --schema and --variables at a time");
  }
  const std::string text = chosen_text(invocation);
  invocation.out.empty() || invocation.out == "-" ? print_result(text)
                                                  : app::write_new_config(invocation.out, text);
  return done;
}

}  // namespace

Command config_command() {
  return {.name = "config",
          .summary = "Check a config and print it resolved, or get help with writing one",
          .example = "roomsmith config --config classic --set room.width=21",
          .out_help = "A new file to write to, in place of stdout",
          .switches = {{"--init", "A commented starter config"},
                       {"--schema", "A JSON Schema, for editors to complete and check keys"},
                       {"--variables", "The names that terms, formulas and rules may use"}},
          .run = do_config,
          .force_help = "Has no effect, since a config is never replaced"};
}

}  // namespace roomsmith::cli
