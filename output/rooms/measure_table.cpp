#include "output/rooms/measure_table.h"

#include "core/error.h"
#include "core/text/utf8.h"
#include "output/json.h"

namespace roomsmith {
namespace {

std::string csv_text(const std::string& text) {
  std::string cell = printable(text);
  const size_t first = cell.find_first_not_of(' ');
  if (first != std::string::npos && cell.find_first_of("=+-@", first) == first) cell.insert(0, "'");
  // Some spreadsheets split at semicolons too.
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + "\"";
}

}  // namespace

std::string& MeasureTable::cell(const std::string& column) {
  const size_t index = columns_.try_emplace(column, columns_.size()).first->second;
  rows_.back().resize(columns_.size());
  return rows_.back()[index];
}

void MeasureTable::set_text(const std::string& column, const std::string& text) {
  cell(column) = csv_text(text);
}

void MeasureTable::set_number(const std::string& column, double number) {
  cell(column) = one_line(rounded(number));
}

std::string MeasureTable::csv() const {
  std::vector<std::string> header(columns_.size());
  for (const auto& [name, index] : columns_) header[index] = csv_text(name);
  std::string text = join(header, ",") + "\n";
  for (const std::vector<std::string>& row : rows_)
    text += join(row, ",") + std::string(columns_.size() - row.size(), ',') + "\n";
  return text;
}

}  // namespace roomsmith
