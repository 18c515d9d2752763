#include "input/json_lines.h"

#include "core/limits.h"
#include "core/paths.h"
#include "input/files.h"

namespace roomsmith {

bool read_line(std::istream& stream, std::string& line) {
  line.clear();
  std::streambuf& buffer = *stream.rdbuf();
  for (int letter = buffer.sbumpc(); letter != EOF; letter = buffer.sbumpc()) {
    if (letter == '\n' || line.size() > limits::max_file_bytes) return true;
    line.push_back(static_cast<char>(letter));
  }
  return !line.empty();
}

JsonLinesReader::JsonLinesReader(const std::filesystem::path& path)
    : name_(path_text(path)), file_(open_file(path)) {}

std::optional<JsonNode> JsonLinesReader::next() {
  for (std::string line; read_line(*file_, line);) {
    const std::string label = fmt::format("{}:{}", name_, ++number_);
    if (line.size() > limits::max_file_bytes)
      throw InputError("{}: the line is longer than the limit of {} MiB; give one value a line",
                       label, limits::max_file_bytes >> 20);
    line = as_text(std::move(line), name_);
    if (line.find_first_not_of(" \t\r") != std::string::npos) return JsonNode::parse(line, label);
  }
  return std::nullopt;
}

}  // namespace roomsmith
