#include "tests/support/workspace.h"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "platform/files.h"

namespace roomsmith::test {

namespace fs = std::filesystem;

std::vector<JsonNode> Finished::lines() const {
  std::vector<JsonNode> nodes;
  std::istringstream stream(out);
  for (std::string line; std::getline(stream, line);)
    nodes.push_back(JsonNode::parse(line, "stdout"));
  return nodes;
}

Workspace::Workspace() {
  std::string pattern = (fs::temp_directory_path() / "roomsmith-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw MachineError("cannot make " + pattern);
  folder_ = pattern;
}

Workspace::~Workspace() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string Workspace::write(const std::string& name, const std::string& text) const {
  write_file(folder_ / name, text);
  return path(name);
}

std::string Workspace::read(const std::string& name) const {
  std::ostringstream text;
  text << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
  return text.str();
}

std::map<std::string, std::string> Workspace::files(const std::string& folder) const {
  std::map<std::string, std::string> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder_ / folder)) {
    if (!entry.is_regular_file() || entry.path().filename().string().starts_with('.')) continue;
    files[fs::relative(entry.path(), folder_ / folder).string()] = read(entry.path().string());
  }
  return files;
}

Finished Workspace::shell(const std::string& line) const {
  const std::string command =
      fmt::format("cd '{}' && PATH='{}':$PATH && ({}) >.stdout 2>.stderr </dev/null",
                  folder_.string(), fs::path(ROOMSMITH_BINARY).parent_path().string(), line);
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), read(".stdout"), read(".stderr")};
}

}  // namespace roomsmith::test
