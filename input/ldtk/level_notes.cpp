#include "input/ldtk/level_notes.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>

#include "core/editors/ldtk_text.h"

namespace roomsmith {
namespace {

// Returns the value of one of our level fields. Its name has a prefix if the designer had already
// used the plain name.
std::optional<JsonNode> own_level_field(const JsonNode& level, const std::string& name,
                                        const std::vector<std::string>& types) {
  for (const std::string& identifier : {std::string(ldtk_own_prefix) + name, name}) {
    for (const JsonNode& field : level["fieldInstances"].elements()) {
      if (field["__identifier"].text() == identifier &&
          std::ranges::count(types, field["__type"].text_or(types[0])) > 0)
        return field["__value"];
    }
  }
  return std::nullopt;
}

// Multiplies the length of each run of backslashes by `times` and divides it by `parts`. Returns
// nothing when a length does not divide evenly. Control characters are escaped again, because LDtk
// made them out of escape sequences.
std::optional<std::string> with_backslashes_scaled(const std::string& text, size_t times,
                                                   size_t parts) {
  std::string scaled;
  size_t run = 0;
  for (const unsigned char letter : text) {
    if (letter == '\\') {
      ++run;
      continue;
    }
    if (run % parts != 0) return std::nullopt;
    scaled.append(run / parts * times, '\\');
    scaled += letter < ' ' ? fmt::format("\\u{:04x}", letter) : std::string(1, letter);
    run = 0;
  }
  return scaled;
}

}  // namespace

std::vector<std::string> candidate_notes(const JsonNode& level) {
  const std::optional<JsonNode> field =
      own_level_field(level, "roomsmith", {"String", "Multilines"});
  const std::string text = field ? field->text_or("") : "";
  if (text.ends_with(R"("percent_encoded":true})")) return {percent_decoded(text)};
  std::vector<std::string> readings;
  const auto add = [&](size_t times, size_t parts) {
    const std::optional<std::string> reading = with_backslashes_scaled(text, times, parts);
    if (reading && std::ranges::count(readings, *reading) == 0) readings.push_back(*reading);
  };
  add(1, 2);
  add(1, 1);
  const size_t backslashes = std::ranges::count(text, '\\');
  for (size_t parts = 4; parts <= backslashes; parts *= 2) add(1, parts);
  add(2, 1);
  return readings;
}

std::string with_level_tags(const std::string& stored, const JsonNode& level,
                            const JsonNode& notes) {
  const std::optional<JsonNode> field =
      own_level_field(level, "tags", {"Array<String>", "Array<Multilines>"});
  if (!field || !field->is_list()) return stored;
  Json tags = Json::array();
  for (const JsonNode& tag : field->elements()) {
    if (tag.is_text()) tags.push_back(percent_decoded(tag.text()));
  }
  // A level written before the field was added has it empty, and keeps its tags only in its notes.
  if (tags.empty() && !notes["tags_in_field"].flag_or(false)) return stored;
  auto document = nlohmann::ordered_json::parse(stored);
  document["tags"] = tags;
  return document.dump();
}

}  // namespace roomsmith
