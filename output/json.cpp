#include "output/json.h"

#include <fmt/format.h>
#include <cmath>

namespace roomsmith {
namespace {

constexpr size_t line_width = 100;

JsonDocument to_document(const MeasureValues& measures, size_t count) {
  JsonDocument document = JsonDocument::object();
  for (size_t i = 0; i < count; ++i) {
    document[std::string(measure_info[i].name)] = rounded(measures.values[i]);
  }
  return document;
}

// The library's own writer is slow to set up for each of millions of small values.
void append_text(const std::string& text, std::string& json) {
  const auto is_plain = [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  };
  if (std::ranges::all_of(text, is_plain)) {
    json += '"';
    json += text;
    json += '"';
  } else {
    json += one_line(text);
  }
}

bool stays_on_one_line(const JsonDocument& value) {
  const auto is_number = [](const JsonDocument& element) { return element.is_number(); };
  return !value.is_structured() || value.empty() ||
         (value.is_array() && value.size() > 16 &&
          std::all_of(value.begin(), value.end(), is_number));
}

class JsonLayout {
 public:
  std::string json;

  void append(const JsonDocument& value, size_t indent, bool one_a_line) {
    if (value.is_string()) return append_text(value.get_ref<const std::string&>(), json);
    if (value.is_number_integer()) {
      const fmt::format_int digits = value.is_number_unsigned()
                                         ? fmt::format_int(value.get<uint64_t>())
                                         : fmt::format_int(value.get<int64_t>());
      json.append(digits.data(), digits.size());
    } else if (value.is_null()) {
      json += "null";
    } else if (stays_on_one_line(value)) {
      json += one_line(value);
    } else {
      append_members(value, indent, one_a_line);
    }
  }

 private:
  // The members are first written on one line, which is then broken if it has grown too long.
  void append_members(const JsonDocument& value, size_t indent, bool one_a_line) {
    json += value.is_object() ? '{' : '[';
    const size_t first = starts_.size();
    for (auto member = value.begin(); member != value.end(); ++member) {
      if (member != value.begin()) json += ", ";
      starts_.push_back(json.size());
      if (value.is_object()) {
        append_text(member.key(), json);
        json += ": ";
      }
      append(*member, indent + 2, value.is_object() && member.key() == std::string_view("rows"));
    }
    if (one_a_line || indent == 0 || indent + json.size() - starts_[first] + 2 > line_width)
      break_lines(first, indent);
    starts_.resize(first);
    json += value.is_object() ? '}' : ']';
  }

  void break_lines(size_t first, size_t indent) {
    const size_t origin = starts_[first];
    line_.assign(json, origin);
    starts_.push_back(json.size() + 1);
    json.resize(origin);
    for (size_t i = first; i + 1 < starts_.size(); ++i) {
      json.append(1, '\n').append(indent + 2, ' ');
      json.append(line_, starts_[i] - origin, starts_[i + 1] - starts_[i] - 1);
    }
    json.append(1, '\n').append(indent, ' ');
  }

  std::vector<size_t> starts_;  // where each member of the unfinished lists and objects begins
  std::string line_;
};

}  // namespace

JsonDocument document_of(const FormatNameAndVersion& format) {
  return {{"format", format.name}, {"version", format.version}};
}

JsonDocument rounded(double number) {
  const double near = std::abs(number) < 1e9 ? std::round(number * 1e6) / 1e6 : number;
  if (std::abs(near) < 1e9 && near == std::floor(near)) return static_cast<int64_t>(near);
  return near;
}

std::string hex_of(Color color) {
  return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

JsonDocument to_document(const std::vector<PlacedPiece>& pieces) {
  JsonDocument list = JsonDocument::array();
  for (const PlacedPiece& piece : pieces) {
    JsonDocument entry{{"name", piece.name}};
    if (!piece.drawing.empty()) entry["drawing"] = piece.drawing;
    entry.update({{"x", piece.box.corner.x},
                  {"y", piece.box.corner.y},
                  {"width", piece.box.width},
                  {"height", piece.box.height},
                  {"turns", piece.turns},
                  {"mirrored", piece.is_mirrored}});
    list.push_back(std::move(entry));
  }
  return list;
}

JsonDocument to_document(const WeightTables& tables) {
  JsonDocument document = JsonDocument::object();
  for (const auto& [name, table] : tables) {
    for (size_t i = 0; i < table.size(); ++i) {
      document[name][table.names[i]] = rounded(as_number(table.weights[i]));
    }
  }
  return document;
}

JsonDocument to_document(const PlaytestResult& playtest, const std::vector<Persona>& personas) {
  JsonDocument document{
      {"engagement", rounded(playtest.engagement)},
      {"standard_error",
       playtest.standard_error ? rounded(*playtest.standard_error) : JsonDocument()},
      {"episodes", playtest.episodes},
      {"measures", to_document(playtest.measures, measure_info.size())}};
  for (const auto& [name, value] : playtest.custom) {
    if (!playtest.is_rejected()) document["measures"][name] = rounded(value);
  }
  if (const SharedJudgeAnswer& answer = playtest.judged) {
    for (const auto& [name, value] : answer->numbers) document["measures"][name] = rounded(value);
    if (answer->rejection) document["rejected"] = *answer->rejection;
    if (!answer->signature.empty()) document["signature"] = answer->signature;
  }
  for (size_t i = 0; i < personas.size(); ++i) {
    document["personas"][personas[i].name] =
        to_document(playtest.personas[i], episode_measure_count);
  }
  return document;
}

std::string one_line(const JsonDocument& document) {
  return document.dump(-1, ' ', false, JsonDocument::error_handler_t::replace);
}

std::string pretty_json(const JsonDocument& document) {
  JsonLayout layout;
  layout.append(document, 0, false);
  return std::move(layout.json) + "\n";
}

}  // namespace roomsmith
