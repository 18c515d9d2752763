#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace roomsmith {

struct CsvRow {
  int line = 0;
  std::vector<std::string> cells;  // unquoted and trimmed, with no empty ones at the end
};

// Parses RFC 4180 CSV with any separator and any line ending. Empty rows are left out.
std::vector<CsvRow> parse_csv(std::string_view text, char separator);

}  // namespace roomsmith
