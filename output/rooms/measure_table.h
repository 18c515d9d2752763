#pragma once

#include <map>
#include <string>
#include <vector>

namespace roomsmith {

// A CSV table with a row for each room. Its columns are in the order in which they were first set,
// and a cell that was not set is empty.
class MeasureTable {
 public:
  void begin_row() { rows_.emplace_back(); }
  // A spreadsheet never takes the text for a formula.
  void set_text(const std::string& column, const std::string& text);
  void set_number(const std::string& column, double number);

  bool empty() const { return rows_.empty(); }
  std::string csv() const;

 private:
  std::string& cell(const std::string& column);

  std::map<std::string, size_t> columns_;
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace roomsmith
