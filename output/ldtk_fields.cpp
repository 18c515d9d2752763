#include "output/ldtk_fields.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/ldtk_text.h"

namespace roomsmith {
namespace {

// "Int" for both "Int" and "Array<Int>".
std::string element_type_of(const Document& field) {
  constexpr std::string_view array = "Array<";
  std::string type = field.at("__type");
  if (type.starts_with(array)) type = type.substr(array.size(), type.size() - array.size() - 1);
  return type == "Multilines" ? "String" : type;
}

Document default_override_of(const Document& field) {
  const Document given = field.value("defaultOverride", Document());
  return given.is_object() ? given.at("params").at(0) : Document();
}

// Within the field's min and max. LDtk writes a float to three decimals.
Document number_in_field(const Document& field, double number) {
  const bool is_whole = element_type_of(field) == "Int";
  const auto bound = [&](const char* key, double otherwise) {
    const Document given = field.value(key, Document());
    if (given.is_null()) return otherwise;
    return is_whole ? std::round(given.get<double>()) : given.get<double>();
  };
  number = std::max(number, bound("min", number));
  number = std::min(number, bound("max", number));
  if (is_whole) return static_cast<int64_t>(std::clamp(number, -9e15, 9e15));
  return rounded(std::round(number * 1000) / 1000);
}

std::string ldtk_color(const Document& number) {
  return fmt::format("#{:06X}", number.get<uint32_t>());
}

// From "x,y,w,h".
Document tile_rectangle(const Document& field, const std::string& text) {
  Document rectangle{{"tilesetUid", field.value("tilesetUid", Document())}};
  std::istringstream numbers(text);
  for (const char* key : {"x", "y", "w", "h"}) {
    int number = 0;
    if (!(numbers >> number)) return {};
    rectangle[key] = number;
    numbers.ignore();
  }
  return rectangle["tilesetUid"].is_null() ? Document() : rectangle;
}

std::string field_type_for(const Document& value) {
  if (value.is_array()) return "Array<String>";
  if (value.is_number()) return "Float";
  return value.is_string() ? "String" : value.is_boolean() ? "Bool" : "";
}

}  // namespace

bool field_holds(const Document& field, const std::string& type) {
  const std::string element = element_type_of(field);
  return type == (field.at("isArray") == true ? "Array<" + element + ">" : element);
}

Document tags_for_field(const Document& room) {
  Document tags = room.value("tags", Document());
  const auto is_text = [](const Document& tag) { return tag.is_string(); };
  if (!tags.is_array() || !std::all_of(tags.begin(), tags.end(), is_text)) return Document::array();
  for (Document& tag : tags) tag = percent_encoded(tag.get<std::string>());
  return tags;
}

// Null where the field has no default, or its enum has lost that value.
Document LdtkFields::default_enum_value(const Document& field) const {
  const std::string type = element_type_of(field);
  const bool is_local = type.starts_with("LocalEnum.");
  if (!is_local && !type.starts_with("ExternEnum.")) return {};
  const Document given = default_override_of(field);
  for (const Document& list : definitions_.at(is_local ? "enums" : "externalEnums")) {
    if (list.at("identifier") != type.substr(type.find('.') + 1)) continue;
    for (const Document& value : list.at("values")) {
      if (value.at("id") == given) return value;
    }
  }
  return {};
}

// For an array, that of an element.
Document LdtkFields::default_of(const Document& field) const {
  const std::string type = element_type_of(field);
  Document value = default_override_of(field);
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
  return default_enum_value(field).is_null() ? Document() : value;
}

Document LdtkFields::tile_of(const Document& field) const {
  if (field.value("editorDisplayMode", Document()) != "EntityTile") return {};
  if (element_type_of(field) == "Tile") return default_of(field);
  const Document value = default_enum_value(field);
  return value.is_null() ? value : value.value("tileRect", Document());
}

Document LdtkFields::instance_of(const Document& field) const {
  const Document ours = values_.value(field.at("identifier").get<std::string>(), Document());
  Document value = field.at("isArray") == true ? Document::array() : default_of(field);
  Document editor_values = Document::array();
  if (field_holds(field, field_type_for(ours))) {
    value = ours.is_number() ? number_in_field(field, ours) : ours;
    for (const Document& element : value.is_array() ? value : Document::array({value})) {
      editor_values.push_back(
          {{"id", "V_" + element_type_of(field)}, {"params", Document::array({element})}});
    }
  }
  return {{"__identifier", field["identifier"]}, {"__type", field["__type"]},
          {"__value", std::move(value)},         {"__tile", tile_of(field)},
          {"defUid", field.at("uid")},           {"realEditorValues", std::move(editor_values)}};
}

Document LdtkFields::instances() const {
  Document instances = Document::array();
  for (const Document& field : fields_) instances.push_back(instance_of(field));
  return instances;
}

Document LdtkFields::entity_tile() const {
  for (const Document& field : fields_) {
    if (Document tile = tile_of(field); !tile.is_null()) return tile;
  }
  return {};
}

Document LdtkFields::entity_color() const {
  for (const Document& field : fields_) {
    const bool is_color = element_type_of(field) == "Color";
    if (!field.value("useForSmartColor", is_color) || field.at("isArray") == true) continue;
    Document value = is_color ? default_of(field) : default_enum_value(field);
    if (!value.is_null()) return is_color ? value : Document(ldtk_color(value.at("color")));
  }
  return {};
}

}  // namespace roomsmith
