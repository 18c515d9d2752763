// Parses the command line, and turns errors into an exit status. No other file includes CLI11.
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <CLI/CLI.hpp>
#include <filesystem>
#include <map>
#include <sstream>

#include "cli/command.h"
#include "cli/manual.h"
#include "cli/printing.h"
#include "cli/progress_display.h"
#include "core/paths.h"
#include "platform/desktop.h"
#include "platform/signals.h"
#include "platform/terminal.h"

namespace roomsmith::cli {
namespace {

using SourceKind = app::ConfigSource::Kind;

constexpr int most_threads = 1024;

struct Arguments {
  std::vector<app::ConfigSource> sources;
  std::vector<std::string> paths;
  std::vector<std::string> flagged_paths;
  std::string out;
  std::set<std::string> switches;
  std::map<std::string, std::string> values;
  int threads = tbb::this_task_arena::max_concurrency();
};

// Adds an option that takes effect as soon as it is parsed, so that configs, settings and flags
// keep their order and the later one wins.
template <class Take>
void add_in_order(CLI::App& parser, const std::string& name, const std::string& value_name,
                  const std::string& help, Take take) {
  if (value_name.empty()) {
    parser
        .add_flag_callback(
            name, [take] { take(""); }, help)
        ->trigger_on_parse();
  } else {
    parser.add_option_function<std::string>(name, take, help)
        ->type_name(value_name)
        ->trigger_on_parse();
  }
}

void declare(CLI::App& program, const Command& command, Arguments& arguments) {
  CLI::App& parser = *program.add_subcommand(command.name, command.summary);
  parser.footer("Example:\n  " + command.example);
  if (command.paths != PathArgumentRequirement::none) {
    parser.add_option("PATH", arguments.paths, command.paths_help)
        ->required(command.paths == PathArgumentRequirement::required)
        ->type_name("");
  }
  if (const std::optional<NonConfigFlag>& flag = command.paths_flag) {
    add_in_order(parser, flag->name, flag->value_name, flag->help,
                 [&arguments, name = flag->name](const std::string& path) {
                   arguments.flagged_paths.push_back(path);
                   arguments.switches.insert(name);
                 });
  }
  std::vector<ConfigFlag> config_flags = command.config_flags;
  config_flags.push_back(config_flag("--seed", "N", "seed", "Every random choice follows from it"));
  for (const ConfigFlag& flag : config_flags) {
    add_in_order(parser, flag.name, flag.value_name, flag.help,
                 [&arguments, flag](const std::string& value) {
                   for (const std::string& setting : flag.settings(value)) {
                     const std::string source = flag.name + (value.empty() ? "" : " " + value);
                     arguments.sources.push_back({SourceKind::flag, setting, source});
                   }
                 });
  }
  std::vector<NonConfigFlag> switches = command.switches;
  if (!command.out_help.empty()) {
    parser.add_option("--out", arguments.out, command.out_help)
        ->required(command.needs_out)
        ->type_name("PATH");
  }
  for (const NonConfigFlag& flag : command.value_flags) {
    parser.add_option(flag.name, arguments.values[flag.name], flag.help)
        ->type_name(flag.value_name)
        ->check([](const std::string& value) {
          return value.empty() ? "is empty; give it a value" : "";
        });
  }
  if (!command.force_help.empty() && (!command.out_help.empty() || !command.value_flags.empty())) {
    switches.push_back({"--force", command.force_help});
  }
  for (const NonConfigFlag& flag : switches) {
    parser.add_flag_callback(
        flag.name, [&arguments, flag] { arguments.switches.insert(flag.name); }, flag.help);
  }
  add_in_order(parser, "--config", "FILE|PRESET",
               "A config; give it again to add another. Presets: " + join(app::preset_choices()),
               [&](const std::string& name) {
                 arguments.sources.push_back({SourceKind::config, name});
               });
  add_in_order(parser, "--set", "KEY=VALUE",
               "One key of the config, as in room.width=21; may be given many times",
               [&](const std::string& setting) {
                 arguments.sources.push_back({SourceKind::setting, setting, "--set " + setting});
               });
  // These flags are hidden but still parsed, so that the command can say why it refuses them.
  if (!command.takes_config) {
    for (const char* name : {"--seed", "--config", "--set"}) parser.get_option(name)->group("");
  }
  parser
      .add_option("--threads", arguments.threads,
                  "Workers; all cores by default. Results do not depend on it")
      ->check(CLI::Range(1, most_threads).description(""))
      ->type_name("N");
}

// Adds --man and --bash-completion, whose output goes into the packages.
void add_manual_flags(CLI::App& program, const std::vector<Command>& commands) {
  const auto printing = [&](auto write) {
    return [&program, &commands, write] {
      std::vector<CommandHelp> entries;
      for (const Command& command : commands) {
        CommandHelp& entry = entries.emplace_back(CommandHelp{command, {}});
        for (const CLI::Option* option : program.get_subcommand(command.name)->get_options()) {
          if (option->get_group().empty()) continue;
          entry.flags.push_back(
              {option->get_name(), option->get_type_name(), option->get_description()});
        }
      }
      print_result(write(entries));
      flush_results();
      throw CLI::Success();
    };
  };
  program.add_flag_callback("--man", printing(man_page), "Print the man page")->trigger_on_parse();
  program
      .add_flag_callback("--bash-completion", printing(bash_completion),
                         "Print the completion script for bash")
      ->trigger_on_parse();
}

int parse_and_run(const std::vector<std::string>& words) {
  const std::vector<Command> commands{
      run_command(),     generate_command(), vary_command(),   check_command(), playtest_command(),
      train_command(),   export_command(),   play_command(),   taste_command(), compare_command(),
      dungeon_command(), merge_command(),    config_command(), studio_command()};
  CLI::App program(
      "roomsmith makes rooms for tile games, proves them, and has trained agents play them.",
      "roomsmith");
  program.set_version_flag("--version", "roomsmith " ROOMSMITH_VERSION);
  program.footer("Example:\n  roomsmith run --out rooms");
  // Otherwise, on Windows, a path that starts with a slash would be taken for a flag.
  program.allow_windows_style_options(false);
  program.require_subcommand(1);
  program.get_formatter()->column_width(32);
  Arguments arguments;
  std::vector<std::string> names;
  for (const Command& command : commands) {
    declare(program, command, arguments);
    names.push_back(command.name);
  }
  if (!words.empty() && !words[0].starts_with('-') && std::ranges::count(names, words[0]) == 0) {
    throw InputError("{}: there is no such command; {}", words[0], suggest(words[0], names));
  }
  add_manual_flags(program, commands);
  try {
    program.parse(
        std::vector<std::string>(words.rbegin(), words.rend()));  // it takes the last first
  } catch (const CLI::ParseError& error) {
    std::ostringstream help;
    std::ostringstream complaint;
    const bool is_help = program.exit(error, help, complaint) == 0;
    print_result(help.str());
    flush_results();
    write_text(stderr, printable_lines(complaint.str()));
    return is_help ? done : bad_input;
  }
  const Command& command =
      *std::ranges::find(commands, program.get_subcommands()[0]->get_name(), &Command::name);
  if (command.needs_out && arguments.out.empty())
    throw InputError("--out: is empty; give it a path");
  arguments.paths.insert(arguments.paths.begin(), arguments.flagged_paths.begin(),
                         arguments.flagged_paths.end());
  app::Job job({.on_note = print_progress, .on_unreadable = complain});
  const Invocation invocation{app::Project(arguments.sources),
                              job,
                              arguments.paths,
                              arguments.out,
                              arguments.switches,
                              arguments.values};
  job.warn(invocation.project.warnings());
  const tbb::global_control workers(tbb::global_control::max_allowed_parallelism,
                                    arguments.threads);
  std::optional<ProgressDisplay> progress;
  const bool reads_typing = has_keyboard() && std::ranges::count(arguments.paths, "-") > 0;
  if (!command.waits_for_user && !reads_typing) progress.emplace();
  const int status =
      tbb::task_arena(arguments.threads).execute([&] { return command.run(invocation); });
  flush_results();
  return status;
}

int run_and_report_errors(const std::vector<std::string>& words) {
  try {
    return parse_and_run(words);
  } catch (const InputError& error) {
    complain(error.what());
    return bad_input;
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return machine_failed;
}

// A double click opens the studio among the user's documents. A folder that is dropped on the
// program opens there instead.
std::optional<std::string> folder_to_open_on_a_click(const std::vector<std::string>& words) {
  if (words.size() > 1 || !was_started_by_a_click()) return std::nullopt;
  if (words.empty()) return path_text(documents_folder().value_or(".") / "roomsmith");
  const std::filesystem::path dropped = words[0];
  std::error_code ignored;
  if (!dropped.is_absolute() || !std::filesystem::exists(dropped, ignored)) return std::nullopt;
  return path_text(std::filesystem::is_directory(dropped, ignored) ? dropped
                                                                   : dropped.parent_path());
}

}  // namespace
}  // namespace roomsmith::cli

int main(int argc, char** argv) {
  using namespace roomsmith;
  std::ios::sync_with_stdio(false);
  set_up_standard_streams();
  set_up_signals();
  const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
  const std::optional<std::string> folder = cli::folder_to_open_on_a_click(words);
  if (!folder) end_program(cli::run_and_report_errors(words));
  write_text(stderr, "The studio keeps its rooms in " + printable(*folder) + "\n");
  const int status = cli::run_and_report_errors({"studio", *folder});
  // The window would otherwise close before the error could be read.
  write_text(stderr, "Press Enter to close this window.\n");
  std::getchar();
  end_program(status);
}
