#include "output/ldtk/fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/editors/ldtk_text.h"

namespace roomsmith {
namespace {

// "Int" for both "Int" and "Array<Int>".
std::string element_type_of(const JsonDocument& field) {
  constexpr std::string_view array = "Array<";
  std::string type = field.at("__type");
  if (type.starts_with(array)) type = type.substr(array.size(), type.size() - array.size() - 1);
  return type == "Multilines" ? "String" : type;
}

JsonDocument default_override_of(const JsonDocument& field) {
  const JsonDocument given = field.value("defaultOverride", JsonDocument());
  return given.is_object() ? given.at("params").at(0) : JsonDocument();
}

// Clamps the number to the field's min and max. LDtk writes a float to three decimals.
JsonDocument number_in_field(const JsonDocument& field, double number) {
  const bool is_whole = element_type_of(field) == "Int";
  const auto bound = [&](const char* key, double otherwise) {
    const JsonDocument given = field.value(key, JsonDocument());
    if (given.is_null()) return otherwise;
    return is_whole ? std::round(given.get<double>()) : given.get<double>();
  };
  number = std::max(number, bound("min", number));
  number = std::min(number, bound("max", number));
  if (is_whole) return static_cast<int64_t>(std::clamp(number, -9e15, 9e15));
  return rounded(std::round(number * 1000) / 1000);
}

std::string ldtk_color(const JsonDocument& number) {
  return fmt::format("#{:06X}", number.get<uint32_t>());
}

// Parses a rectangle written as "x,y,w,h".
JsonDocument tile_rectangle(const JsonDocument& field, const std::string& text) {
  JsonDocument rectangle{{"tilesetUid", field.value("tilesetUid", JsonDocument())}};
  std::istringstream numbers(text);
  for (const char* key : {"x", "y", "w", "h"}) {
    int number = 0;
    if (!(numbers >> number)) return {};
    rectangle[key] = number;
    numbers.ignore();
  }
  return rectangle["tilesetUid"].is_null() ? JsonDocument() : rectangle;
}

std::string field_type_for(const JsonDocument& value) {
  if (value.is_array()) return "Array<String>";
  if (value.is_number()) return "Float";
  return value.is_string() ? "String" : value.is_boolean() ? "Bool" : "";
}

}  // namespace

bool field_holds(const JsonDocument& field, const std::string& type) {
  const std::string element = element_type_of(field);
  return type == (field.at("isArray") == true ? "Array<" + element + ">" : element);
}

JsonDocument tags_for_field(const JsonDocument& room) {
  JsonDocument tags = room.value("tags", JsonDocument());
  const auto is_text = [](const JsonDocument& tag) { return tag.is_string(); };
  if (!tags.is_array() || !std::all_of(tags.begin(), tags.end(), is_text))
    return JsonDocument::array();
  for (JsonDocument& tag : tags) tag = percent_encoded(tag.get<std::string>());
  return tags;
}

// Returns null if the field has no default, or if its enum no longer has that value.
JsonDocument LdtkFieldInstanceBuilder::default_enum_value(const JsonDocument& field) const {
  const std::string type = element_type_of(field);
  const bool is_local = type.starts_with("LocalEnum.");
  if (!is_local && !type.starts_with("ExternEnum.")) return {};
  const JsonDocument given = default_override_of(field);
  for (const JsonDocument& list : definitions_.at(is_local ? "enums" : "externalEnums")) {
    if (list.at("identifier") != type.substr(type.find('.') + 1)) continue;
    for (const JsonDocument& value : list.at("values")) {
      if (value.at("id") == given) return value;
    }
  }
  return {};
}

// For an array field, this is the default of one element.
JsonDocument LdtkFieldInstanceBuilder::default_of(const JsonDocument& field) const {
  const std::string type = element_type_of(field);
  JsonDocument value = default_override_of(field);
  if (value.is_null() && field.at("canBeNull") != true) {
    if (type == "Int" || type == "Float" || type == "Color") value = 0;
    if (type == "Bool") value = false;
    if (type == "String") value = "";
  }
  if (value.is_null() || type == "Bool" || type == "String") return value;
  if (type == "Int" || type == "Float") return number_in_field(field, value);
  if (type == "Color") return ldtk_color(value);
  if (type == "Tile") return tile_rectangle(field, value);
  // Points, paths and references have no defaults.
  return default_enum_value(field).is_null() ? JsonDocument() : value;
}

JsonDocument LdtkFieldInstanceBuilder::tile_of(const JsonDocument& field) const {
  if (field.value("editorDisplayMode", JsonDocument()) != "EntityTile") return {};
  if (element_type_of(field) == "Tile") return default_of(field);
  const JsonDocument value = default_enum_value(field);
  return value.is_null() ? value : value.value("tileRect", JsonDocument());
}

JsonDocument LdtkFieldInstanceBuilder::instance_of(const JsonDocument& field) const {
  const JsonDocument ours =
      values_.value(field.at("identifier").get<std::string>(), JsonDocument());
  JsonDocument value = field.at("isArray") == true ? JsonDocument::array() : default_of(field);
  JsonDocument editor_values = JsonDocument::array();
  if (field_holds(field, field_type_for(ours))) {
    value = ours.is_number() ? number_in_field(field, ours) : ours;
    for (const JsonDocument& element : value.is_array() ? value : JsonDocument::array({value})) {
      editor_values.push_back(
          {{"id", "V_" + element_type_of(field)}, {"params", JsonDocument::array({element})}});
    }
  }
  return {{"__identifier", field["identifier"]}, {"__type", field["__type"]},
          {"__value", std::move(value)},         {"__tile", tile_of(field)},
          {"defUid", field.at("uid")},           {"realEditorValues", std::move(editor_values)}};
}

JsonDocument LdtkFieldInstanceBuilder::instances() const {
  JsonDocument instances = JsonDocument::array();
  for (const JsonDocument& field : fields_) instances.push_back(instance_of(field));
  return instances;
}

JsonDocument LdtkFieldInstanceBuilder::entity_tile() const {
  for (const JsonDocument& field : fields_) {
    if (JsonDocument tile = tile_of(field); !tile.is_null()) return tile;
  }
  return {};
}

JsonDocument LdtkFieldInstanceBuilder::entity_color() const {
  for (const JsonDocument& field : fields_) {
    const bool is_color = element_type_of(field) == "Color";
    if (!field.value("useForSmartColor", is_color) || field.at("isArray") == true) continue;
    JsonDocument value = is_color ? default_of(field) : default_enum_value(field);
    if (!value.is_null()) return is_color ? value : JsonDocument(ldtk_color(value.at("color")));
  }
  return {};
}

}  // namespace roomsmith
