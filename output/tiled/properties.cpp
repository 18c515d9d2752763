#include "output/tiled/properties.h"

#include <fmt/format.h>

#include <set>

#include "core/text/utf8.h"

namespace roomsmith {

std::string as_property_text(const std::string& json) {
  return replace_control_characters(json,
                                    [](unsigned code) { return fmt::format("\\u{:04x}", code); });
}

void add_property(JsonDocument& holder, const std::string& name, const JsonDocument& value) {
  // Tiled's int has 32 bits.
  const bool is_int = value.is_number_integer() && std::abs(value.get<double>()) <= INT32_MAX;
  const char* type = value.is_boolean()  ? "bool"
                     : is_int            ? "int"
                     : value.is_number() ? "float"
                                         : "string";
  holder["properties"].push_back(
      {{"name", name},
       {"type", type},
       {"value", value.is_structured() ? JsonDocument(as_property_text(one_line(value))) : value}});
}

void add_properties(JsonDocument& holder, const JsonDocument& values) {
  std::set<std::string> taken;
  for (const JsonDocument& property : holder.value("properties", JsonDocument::array()))
    taken.insert(property.at("name").get<std::string>());
  for (const auto& value : values.items()) {
    if (!value.value().is_null() && !taken.contains(value.key()))
      add_property(holder, value.key(), value.value());
  }
}

JsonDocument properties_of(const TileDefinition& kind, const TileSet& tiles) {
  JsonDocument properties = JsonDocument::parse(kind.properties);
  if (!properties.is_object()) properties = JsonDocument::object();
  properties["role"] = name_of(kind.role);
  const std::optional<Tile> tile = tiles.named(kind.name);
  for (size_t i = 0; tile && i < tiles.resources().size(); ++i) {
    const int price = tiles.behavior(*tile).price[i];
    if (price > 0) properties["price." + tiles.resources()[i].name] = price;
  }
  // A property of the designer's own keeps its value.
  for (const Effect& effect : kind.effects) {
    if (!is_mechanic(effect.kind)) continue;
    properties.emplace(std::string(effect_names[static_cast<size_t>(effect.kind)]),
                       takes_name(effect.kind) ? JsonDocument(effect.name) : JsonDocument(true));
  }
  if (!kind.on.empty()) properties.emplace("on", kind.on);
  return properties;
}

}  // namespace roomsmith
