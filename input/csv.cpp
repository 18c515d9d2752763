#include "input/csv.h"

#include <utility>

namespace roomsmith {
namespace {

constexpr std::string_view csv_blanks = " \t\r\n";

// Reads up to the separator or the line end that closes the cell.
std::string read_cell(std::string_view& text, char separator, int& line) {
  std::string cell;
  bool is_quoted = false;
  for (; !text.empty(); text.remove_prefix(1)) {
    const char letter = text[0];
    if (!is_quoted && (letter == separator || letter == '\n' || letter == '\r')) break;
    if (is_quoted && text.starts_with("\"\"")) {
      cell += letter;
      text.remove_prefix(1);
    } else if (letter == '"' &&
               (is_quoted || cell.find_first_not_of(csv_blanks) == std::string::npos)) {
      is_quoted = !is_quoted;
    } else {
      cell += letter;
      line += letter == '\n' ? 1 : 0;
    }
  }
  cell.erase(cell.find_last_not_of(csv_blanks) + 1);
  return cell.erase(0, cell.find_first_not_of(csv_blanks));
}

}  // namespace

std::vector<CsvRow> parse_csv(std::string_view text, char separator) {
  std::vector<CsvRow> rows;
  for (int line = 1; !text.empty(); ++line) {
    CsvRow row{line, {}};
    for (bool goes_on = true; goes_on;) {
      row.cells.push_back(read_cell(text, separator, line));
      goes_on = text.starts_with(separator);
      if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    }
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!row.cells.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace roomsmith
