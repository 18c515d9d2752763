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

  // Each line of `out`, as JSON.
  std::vector<JsonNode> lines() const;
};

// A folder of its own for one test, in which it runs the real binary.
class Workspace {
 public:
  Workspace();
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  std::string path(const std::string& name) const { return (folder_ / name).string(); }
  // Returns its path.
  std::string write(const std::string& name, const std::string& text) const;
  std::string read(const std::string& name) const;
  JsonNode json(const std::string& name) const { return JsonNode::parse(read(name), name); }
  bool has(const std::string& name) const { return std::filesystem::exists(folder_ / name); }
  // The bytes of each file that is not hidden, by its path within the folder.
  std::map<std::string, std::string> files(const std::string& folder) const;

  // A shell command line, with `roomsmith` on its PATH.
  Finished shell(const std::string& line) const;
  Finished roomsmith(const std::string& arguments) const { return shell("roomsmith " + arguments); }

 private:
  std::filesystem::path folder_;
};

}  // namespace roomsmith::test
