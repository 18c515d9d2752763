#include "input/json_lines.h"

#include <sstream>

#include "input/files.h"

namespace roomsmith {

std::vector<Node> read_json_lines(const std::filesystem::path& path, const Format& format) {
  std::vector<Node> lines;
  std::istringstream text(read_text(path));
  int number = 0;
  for (std::string line; std::getline(text, line);) {
    ++number;
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    lines.push_back(Node::parse(line, fmt::format("{}:{}", path.string(), number)));
    lines.back().expect_format(format);
  }
  return lines;
}

}  // namespace roomsmith
