#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

#include "input/json_node.h"

namespace roomsmith {

// Returns false at the end of the stream. Stops reading a line that exceeds the file size limit.
bool read_line(std::istream& stream, std::string& line);

// Reads one JSON value per line, a line at a time, so that the file may be of any length.
class JsonLinesReader {
 public:
  explicit JsonLinesReader(const std::filesystem::path& path);

  // Parses the next line that is not blank.
  std::optional<JsonNode> next();

 private:
  std::string name_;
  std::unique_ptr<std::istream> file_;
  int64_t number_ = 0;
};

}  // namespace roomsmith
