#include "cli/manual.h"

#include <algorithm>

namespace roomsmith::cli {
namespace {

std::string roff(const std::string& text) {
  std::string escaped = "\\&";
  for (const char letter : text) escaped += letter == '-' ? "\\-" : std::string(1, letter);
  return escaped;
}

// Returns the words that a user can type for a value name, such as "utility" and "planner" for
// "FILE|utility|planner".
std::string choices_in(const std::string& value_name) {
  std::string choices;
  for (size_t from = 0; from < value_name.size() && value_name.find('|') != std::string::npos;) {
    const size_t to = std::min(value_name.find('|', from), value_name.size());
    if (value_name[from] >= 'a') choices += " " + value_name.substr(from, to - from);
    if (value_name.substr(from) == "PRESET") choices += " " + join(app::preset_choices(), " ");
    from = to + 1;
  }
  return choices;
}

}  // namespace

std::string man_page(const std::vector<CommandHelp>& entries) {
  std::string page = R"(.TH ROOMSMITH 1 "" "roomsmith" "User Commands"
.SH NAME
roomsmith \- make, prove and playtest rooms for tile games
.SH SYNOPSIS
.B roomsmith
.IR COMMAND " [" PATH "...] [" FLAGS ]
.SH DESCRIPTION
roomsmith generates rooms, proves that they can be finished, has trained agents play them, and shifts its
random tables toward those that played best.
A flag is short for the config key in its brackets.
Results go to stdout and progress to stderr.
.SH COMMANDS
)";
  for (const auto& [command, flags] : entries) {
    page += fmt::format(".SS {}\n{}.\n.PP\n.EX\n{}\n.EE\n", command.name, roff(command.summary),
                        roff(command.example));
    for (const FlagHelp& flag : flags)
      page += fmt::format(".TP\n\\fB{}\\fR {}\n{}\n", roff(flag.name), roff(flag.value_name),
                          roff(flag.help));
  }
  return page + R"(.SH EXIT STATUS
0 when done; 1 when a room is faulty or unproved, or fewer were made than asked for; 2 for bad usage or
input; 3 when the machine failed.
.SH FILES
Under the prefix, \fIshare/roomsmith/presets\fR holds the presets to copy, and \fIshare/doc/roomsmith\fR the manual.
)";
}

std::string bash_completion(const std::vector<CommandHelp>& entries) {
  std::string cases;
  std::string commands;
  for (const auto& [command, flags] : entries) {
    std::string names;
    for (const FlagHelp& flag : flags) {
      if (flag.name.starts_with("--")) names += " " + flag.name;
      const std::string choices = choices_in(flag.value_name);
      if (!choices.empty())
        cases += fmt::format("    {}:{}:*) words='{}' ;;\n", command.name, flag.name, choices);
    }
    cases += fmt::format("    {}:*:-*) words='{}' ;;\n", command.name, names);
    commands += " " + command.name;
  }
  return fmt::format(R"(# shellcheck shell=bash
_roomsmith() {{
  local typed=${{COMP_WORDS[COMP_CWORD]}} words=
  case ${{COMP_WORDS[1]}}:${{COMP_WORDS[COMP_CWORD - 1]}}:$typed in
{}  esac
  ((COMP_CWORD > 1)) || words='--help --version{}'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}}
complete -o default -F _roomsmith roomsmith
)",
                     cases, commands);
}

}  // namespace roomsmith::cli
