#pragma once

#include <string>
#include <vector>

#include "cli/command.h"

// The man page and the completion script are made from the same flags as --help.
namespace roomsmith::cli {

struct FlagHelp {
  std::string name;
  std::string value_name;
  std::string help;
};

struct CommandHelp {
  const Command& command;
  std::vector<FlagHelp> flags;
};

std::string man_page(const std::vector<CommandHelp>& entries);
std::string bash_completion(const std::vector<CommandHelp>& entries);

}  // namespace roomsmith::cli
