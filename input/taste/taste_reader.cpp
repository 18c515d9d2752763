#include "input/taste/taste_reader.h"

#include <algorithm>
#include <filesystem>

#include "core/running_statistics.h"
#include "generator/table_entries.h"
#include "input/csv.h"
#include "input/files.h"
#include "input/json_lines.h"
#include "input/numbers.h"

namespace roomsmith {
namespace {

// Each list has the most likely heading first.
const std::vector<std::string> room_headings{"id", "roomid", "room", "file", "filename", "name"};
const std::vector<std::string> rating_headings{"rating", "ratings", "stars",
                                               "score",  "grade",   "value"};

std::optional<double> parse_rating(std::string cell) {
  std::ranges::replace(cell, ',', '.');
  return parse_number(cell);
}

std::optional<size_t> column_among(const CsvRow& row, const std::vector<std::string>& headings) {
  for (const std::string& heading : headings) {
    const auto found = std::ranges::find(row.cells, heading, [](const std::string& cell) {
      std::string letters = lower_case(cell.substr(0, cell.find('(')));
      std::erase_if(letters,
                    [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
      return letters;
    });
    if (found != row.cells.end()) return found - row.cells.begin();
  }
  return std::nullopt;
}

// Uses the separator that gives the most rows with several cells, one of which is a number or a
// rating's heading. The comma is tried last, since it may be a decimal comma.
std::vector<CsvRow> read_rows(const std::string& text) {
  std::vector<CsvRow> best;
  ptrdiff_t most = -1;
  for (const char separator : {';', '\t', ','}) {
    std::vector<CsvRow> rows = parse_csv(text, separator);
    const ptrdiff_t rated = std::ranges::count_if(rows, [](const CsvRow& row) {
      const auto is_number = [](const std::string& cell) { return parse_rating(cell).has_value(); };
      return row.cells.size() > 1 &&
             (std::ranges::any_of(row.cells, is_number) || column_among(row, rating_headings));
    });
    if (rated <= most) continue;
    most = rated;
    best = std::move(rows);
  }
  return best;
}

struct RatingColumns {
  size_t first_row = 0;
  size_t room = 0;
  size_t rating = 0;
  size_t count = 0;
};

InputError no_rating_in(const std::string& path) {
  return InputError("{}: holds no rating; write the header id,rating and then a row for each room",
                    path);
}

// Finds the columns from a header row. Without one, the data starts at the first row that has a
// known room or a rating, and the rating follows the room.
RatingColumns find_columns(const std::vector<CsvRow>& rows, const RoomsByName& index,
                           const std::string& path) {
  for (size_t i = 0; i < rows.size(); ++i) {
    const std::optional<size_t> room = column_among(rows[i], room_headings);
    const std::optional<size_t> rating = column_among(rows[i], rating_headings);
    if (room && rating) return {i + 1, *room, *rating, rows[i].cells.size()};
  }
  for (size_t i = 0; i < rows.size(); ++i) {
    const std::vector<std::string>& cells = rows[i].cells;
    const size_t room = std::ranges::find_if_not(cells, &std::string::empty) - cells.begin();
    if (index.knows(cells[room]) || (room + 1 < cells.size() && parse_rating(cells[room + 1])))
      return {i, room, room + 1, room + 2};
  }
  throw no_rating_in(path);
}

std::vector<TasteAnswer> answers_in(const std::string& path, const RoomsByName& index) {
  std::vector<TasteAnswer> answers;
  JsonLinesReader lines(path);
  while (const std::optional<JsonNode> next = lines.next()) {
    const JsonNode& line = *next;
    line.expect_format(choice_format);
    const auto room = [&](const char* side) {
      return index.find(line[side].text(), line[side].place());
    };
    const std::string pick = line["chose"].text();
    if (std::ranges::count(pick_names, pick) == 0)
      throw line["chose"].error("is \"{}\"; write left, right or neither", pick);
    answers.push_back({{room("left"), room("right")}, from_name<TasteChoice>(pick_names, pick)});
  }
  return answers;
}

}  // namespace

RoomsByName::RoomsByName(const std::vector<RoomWithSourceLabel>& rooms) {
  std::map<uint64_t, size_t> by_hash;
  for (const auto& [label, room] : rooms) {
    const auto [entry, is_new] = by_hash.try_emplace(room.hash(), rooms_.size());
    if (is_new) rooms_.push_back(room);
    const std::filesystem::path path = label;
    for (const std::string& name :
         {label, path.filename().string(), path.stem().string(), path.stem().string() + ".png"}) {
      std::optional<size_t>& named =
          by_name_.try_emplace(lower_case(name), entry->second).first->second;
      if (named != entry->second) named.reset();
    }
  }
  for (size_t i = 0; i < rooms_.size(); ++i) by_name_[rooms_[i].id()] = i;
}

bool RoomsByName::knows(const std::string& name) const {
  return by_name_.contains(lower_case(name));
}

size_t RoomsByName::find(const std::string& name, const std::string& place) const {
  if (!knows(name)) {
    throw InputError(
        "{}: no room given is \"{:.60}\"; {}", place, name,
        parse_rating(name)
            ? "a spreadsheet may have made a number of its id: format that column as text"
            : "give its file too, or correct the id");
  }
  if (const std::optional<size_t> room = by_name_.at(lower_case(name))) return *room;
  throw InputError("{}: several rooms are named \"{}\"; give its id", place, name);
}

std::vector<TasteAnswer> read_answers(const std::string& path, const RoomsByName& index) {
  std::vector<TasteAnswer> answers = answers_in(path, index);
  if (answers.empty())
    throw InputError(
        "{}: holds no answer; answer some pairs on the page, and then save the file again", path);
  return answers;
}

std::vector<TasteAnswer> read_answers_so_far(const std::string& path, const RoomsByName& index) {
  return std::filesystem::exists(path) ? answers_in(path, index) : std::vector<TasteAnswer>{};
}

std::vector<std::optional<double>> read_ratings(const std::string& path, const RoomsByName& index) {
  const std::vector<CsvRow> rows = read_rows(read_text(path));
  const RatingColumns columns = find_columns(rows, index, path);
  std::vector<RunningStatistics> given(index.rooms().size());
  for (CsvRow row : std::span(rows).subspan(columns.first_row)) {
    const std::string place = fmt::format("{}: line {}", path, row.line);
    if (row.cells.size() > columns.count) {
      throw InputError(
          "{}: has {} cells where {} are expected; name the columns in a header, with id and "
          "rating among them, and put a decimal comma in quotes",
          place, row.cells.size(), columns.count);
    }
    row.cells.resize(columns.count);
    const size_t room = index.find(row.cells[columns.room], place);
    const std::string& cell = row.cells[columns.rating];
    if (const std::optional<double> rating = parse_rating(cell)) {
      given[room].add(*rating);
    } else if (!cell.empty()) {
      throw InputError("{}: the rating \"{:.40}\" is no number; write one, higher for better",
                       place, cell);
    }
  }
  if (std::ranges::all_of(given, [](const RunningStatistics& room) { return room.count == 0; }))
    throw no_rating_in(path);
  std::vector<std::optional<double>> ratings;
  ratings.reserve(given.size());
  for (const RunningStatistics& room : given)
    ratings.push_back(room.count > 0 ? std::optional(room.mean) : std::nullopt);
  return ratings;
}

}  // namespace roomsmith
