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

std::string lay_out(const JsonDocument& value, size_t indent, bool one_a_line) {
  if (!value.is_structured() || value.empty()) return one_line(value);
  const auto is_number = [](const JsonDocument& element) { return element.is_number(); };
  if (value.is_array() && value.size() > 16 && std::all_of(value.begin(), value.end(), is_number))
    return one_line(value);
  std::vector<std::string> parts;
  size_t length = indent;
  for (const auto& item : value.items()) {
    const std::string key = value.is_object() ? one_line(item.key()) + ": " : "";
    parts.push_back(key + lay_out(item.value(), indent + 2, item.key() == "rows"));
    length += parts.back().size() + 2;
  }
  const bool breaks = one_a_line || indent == 0 || length > line_width;
  const std::string gap = breaks ? "\n" + std::string(indent + 2, ' ') : " ";
  std::string text = value.is_object() ? "{" : "[";
  for (size_t i = 0; i < parts.size(); ++i)
    text += (i > 0 ? "," + gap : breaks ? gap : "") + parts[i];
  if (breaks) text += "\n" + std::string(indent, ' ');
  return text + (value.is_object() ? "}" : "]");
}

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

std::string pretty_json(const JsonDocument& document) { return lay_out(document, 0, false) + "\n"; }

}  // namespace roomsmith
