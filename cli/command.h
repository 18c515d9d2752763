#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <map>

#include "app/export/export.h"
#include "app/job.h"
#include "app/project.h"
#include "core/error.h"

namespace roomsmith::cli {

enum ExitStatus : int { done = 0, fell_short = 1, bad_input = 2, machine_failed = 3 };

// A flag that is shorthand for setting config keys.
struct ConfigFlag {
  std::string name;
  std::string value_name;  // empty for a flag that takes none
  std::string help;
  // Returns the settings that a value stands for, written as for --set.
  std::function<std::vector<std::string>(const std::string& value)> settings;
};

ConfigFlag config_flag(const std::string& name, const std::string& value_name,
                       const std::string& key, const std::string& help);

// A flag that does not change the config.
struct NonConfigFlag {
  std::string name;
  std::string help;
  std::string value_name = "FILE";  // used only if the flag takes a value
};

struct Invocation {
  app::Project project;
  app::Job& job;
  std::vector<std::string> paths;
  std::string out;
  std::set<std::string> switches;
  std::map<std::string, std::string> values;  // by flag; empty where it was not given

  bool has(const std::string& name) const { return switches.contains(name); }
  app::OutputPath out_place() const { return {out, has("--force")}; }
  // Returns the folder of --out, or the standard output if --out is "-".
  app::RoomFolderOrStream room_destination() const;
};

// Prints why a command made less than was asked for, and returns `fell_short`. If `shortfall` is
// empty, it prints nothing and returns `done`.
ExitStatus status_for_shortfall(const std::string& shortfall);

// After this call, Ctrl-C tells the user how to resume before it ends the program.
void mention_resume_when_stopped();

enum class PathArgumentRequirement : uint8_t { none, optional, required };

struct Command {
  std::string name;
  std::string summary;
  std::string example;
  PathArgumentRequirement paths = PathArgumentRequirement::none;
  std::string out_help = {};  // empty where there is no --out
  bool needs_out = false;
  std::vector<ConfigFlag> config_flags = {};
  std::vector<NonConfigFlag> switches = {};
  std::function<ExitStatus(const Invocation&)> run;
  std::vector<NonConfigFlag> value_flags = {};
  std::string paths_help = "Room files, .jsonl files of rooms, folders, or - for stdin";
  bool takes_config = true;
  // Empty for a command that has no --force.
  std::string force_help = "Replace what roomsmith wrote there before; edited files are kept aside";
  // Its values are added to the paths, and it counts as a switch that says what they are.
  std::optional<NonConfigFlag> paths_flag = std::nullopt;
  bool waits_for_user = false;  // so that taking long is no reason to show progress
};

Command run_command();
Command generate_command();
Command vary_command();
Command check_command();
Command playtest_command();
Command train_command();
Command export_command();
Command play_command();
Command taste_command();
Command compare_command();
Command dungeon_command();
Command merge_command();
Command config_command();
Command studio_command();

}  // namespace roomsmith::cli
