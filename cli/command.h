#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include <map>
#include "input/config.h"
#include "output/safeguard.h"

namespace roomsmith::cli {

enum ExitStatus : int { done = 0, fell_short = 1, bad_input = 2, machine_failed = 3 };

// A flag that is short for config keys.
struct Shorthand {
  std::string name;
  std::string value_name;  // empty for a flag that takes none
  std::string help;
  // The settings that a value stands for, as for --set.
  std::function<std::vector<std::string>(const std::string& value)> settings;
};

Shorthand shorthand(const std::string& name, const std::string& value_name, const std::string& key,
                    const std::string& help);

// A flag that is no part of the config.
struct Switch {
  std::string name;
  std::string help;
  std::string value_name = "FILE";  // where it takes one
};

struct Invocation {
  Config config;
  std::vector<std::string> paths;
  std::string out;
  std::set<std::string> switches;
  std::map<std::string, std::string> values;  // by flag; empty where it was not given
  Safeguard& safeguard;                       // knows all that has been read

  bool has(const std::string& name) const { return switches.contains(name); }
};

enum class Paths : uint8_t { none, optional, required };

struct Command {
  std::string name;
  std::string summary;
  std::string example;
  Paths paths = Paths::none;
  std::string out_help;  // empty where there is no --out
  bool needs_out = false;
  std::vector<Shorthand> shorthands;
  std::vector<Switch> switches;
  std::function<ExitStatus(const Invocation&)> run;
  std::vector<Switch> valued = {};
  std::string paths_help = "Room files, .jsonl files of rooms, folders, or - for stdin";
  bool takes_config = true;
};

Command run_command();
Command generate_command();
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

}  // namespace roomsmith::cli
