#include "tests/support/manual.h"

#include <sstream>

#include "input/files.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {

std::vector<std::pair<std::string, Finished>> follow_page(const Workspace& workspace,
                                                          const std::string& page) {
  std::istringstream text(read_text(project_file(page)));
  std::vector<std::pair<std::string, Finished>> results;
  std::string prose;
  for (std::string line; std::getline(text, line);) {
    if (!line.starts_with("```")) {
      prose += line + " ";
      continue;
    }
    std::string block;
    for (std::string row; std::getline(text, row) && row != "```";) {
      block += row + "\n";
      if (line == "```sh") results.emplace_back(row, workspace.shell(row));
    }
    if (const size_t save = prose.rfind("Save this as `"); save != std::string::npos) {
      const size_t name = prose.find('`', save) + 1;
      workspace.write(prose.substr(name, prose.find('`', name) - name), block);
    }
    prose.clear();
  }
  return results;
}

}  // namespace roomsmith::test
