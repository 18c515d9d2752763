#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "input/json_node.h"

namespace roomsmith::test {

struct Finished {
  int status = 0;
  std::string out;
  std::string err;

  // Parses each line of `out` as JSON.
  std::vector<JsonNode> lines() const;
};

// Gives one test a temporary folder, in which it can run the real binary.
class Workspace {
 public:
  Workspace();
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  std::string path(const std::string& name) const { return (folder_ / name).string(); }
  // Writes a file and returns its path.
  std::string write(const std::string& name, const std::string& text) const;
  std::string read(const std::string& name) const;
  JsonNode json(const std::string& name) const { return JsonNode::parse(read(name), name); }
  bool has(const std::string& name) const { return std::filesystem::exists(folder_ / name); }
  // Returns the bytes of each file that is not hidden, by its path within the folder.
  std::map<std::string, std::string> files(const std::string& folder) const;

  // Runs a shell command line in the workspace, with `roomsmith` on its PATH.
  Finished shell(const std::string& line) const;
  Finished roomsmith(const std::string& arguments) const { return shell("roomsmith " + arguments); }

 private:
  std::filesystem::path folder_;
};

}  // namespace roomsmith::test
