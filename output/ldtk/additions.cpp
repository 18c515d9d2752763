// Adds the layers, values, entities and fields that a project lacks.
#include <fmt/format.h>

#include <algorithm>

#include "core/text/letter_case.h"
#include "output/ldtk/blanks.h"
#include "output/ldtk/definitions.h"
#include "output/ldtk/fields.h"
#include "output/pictures/room_picture.h"

namespace roomsmith {
namespace {

// Ignores the identifier style, since the designer may change it.
bool has_identifier(const JsonDocument& list, const std::string& identifier) {
  return std::any_of(list.begin(), list.end(), [&](const JsonDocument& entry) {
    return identifier_key(identifier_in(entry)) == identifier_key(identifier);
  });
}

std::string numbered_until_free(const std::string& stem, const JsonDocument& list) {
  std::string identifier = stem;
  for (int number = 2; has_identifier(list, identifier); ++number)
    identifier = fmt::format("{}_{}", stem, number);
  return identifier;
}

std::string free_identifier(const TileDefinition& kind, const TileSet& tiles,
                            const JsonDocument& list) {
  std::string usual = LdtkTileIdentifiers(tiles).identifier_for(kind.name);
  if (!has_identifier(list, usual)) return usual;
  return numbered_until_free(LdtkTileIdentifiers::long_form(kind.name), list);
}

}  // namespace

// LDtk lists the top layer first. In a designer's project our layers go last, so that the
// designer's keep their positions.
JsonDocument& LdtkDefinitionMapper::own_layer(const std::string& name, const char* type) {
  const std::string stem = atlas_ != nullptr ? name : "Roomsmith_" + name;
  JsonDocument& layers = project_["defs"]["layers"];
  for (JsonDocument& layer : layers) {
    const bool takes_all = layer.at("requiredTags").empty() && layer.at("excludedTags").empty();
    if (identifier_key(identifier_in(layer)).starts_with(identifier_key(stem)) &&
        layer.at("type") == type && LdtkLayerGridGeometry::of(layer) == grid_ && takes_all)
      return layer;
  }
  JsonDocument layer = ldtk_blank("layer");
  layer.update({{"__type", type},
                {"type", type},
                {"identifier", styled(numbered_until_free(stem, layers))},
                {"uid", next_uid()},
                {"gridSize", grid_.side},
                {"pxOffsetX", grid_.offset.x},
                {"pxOffsetY", grid_.offset.y}});
  const bool is_first = atlas_ != nullptr && layer["type"] == "Entities";
  return *layers.insert(is_first ? layers.begin() : layers.end(), layer);
}

LdtkDefinitionMapper::Counterpart LdtkDefinitionMapper::add_value(const TileDefinition& kind,
                                                                  const TileSet& tiles) {
  JsonDocument& layer = own_layer("Terrain", "IntGrid");
  int value = 1;
  for (const JsonDocument& known : layer.at("intGridValues"))
    value = std::max(value, known.at("value").get<int>() + 1);
  // LDtk does not apply the project's identifier style to IntGrid values.
  const std::string identifier =
      styled_identifier(free_identifier(kind, tiles, layer["intGridValues"]), "Free");
  layer["intGridValues"].push_back({{"value", value},
                                    {"identifier", identifier},
                                    {"color", hex_of(kind.color)},
                                    {"tile", nullptr},
                                    {"groupUid", 0}});
  Counterpart added{layer["uid"], value};
  if (identifier != kind.name) added.written_as = written_as_key(identifier_in(layer), identifier);
  if (atlas_ == nullptr) return added;
  JsonDocument group = ldtk_blank("rule_group");
  group.update({{"uid", next_uid()}, {"name", percent_encoded(kind.name)}});
  const bool joins = atlas_->number(kind, 1) != atlas_->number(kind, 0);
  for (unsigned neighbors = 0; neighbors < (joins ? 16 : 1); ++neighbors) {
    const auto side = [&](int bit) {
      return !joins ? 0 : (neighbors >> bit & 1) != 0 ? value : -value;
    };
    JsonDocument rule = ldtk_blank("rule");
    rule.update({{"uid", next_uid()},
                 {"outOfBoundsValue", value},
                 {"pattern", {0, side(0), 0, side(3), value, side(1), 0, side(2), 0}}});
    rule["tileRectsIds"].push_back(JsonDocument::array({atlas_->number(kind, neighbors)}));
    group["rules"].push_back(rule);
  }
  layer["tilesetDefUid"] = tile_set_;
  layer["autoRuleGroups"].push_back(group);
  return added;
}

JsonDocument LdtkDefinitionMapper::field(const std::string& name, const std::string& type) {
  const bool is_array = type == "Array<String>";
  JsonDocument field = ldtk_blank("field");
  field.update({{"identifier", name},
                {"uid", next_uid()},
                {"__type", type},
                {"type", is_array ? "F_String" : "F_" + type},
                {"isArray", is_array},
                {"canBeNull", type != "Bool" && !is_array}});
  return field;
}

LdtkDefinitionMapper::Counterpart LdtkDefinitionMapper::add_entity(const TileDefinition& kind,
                                                                   const TileSet& tiles) {
  const std::string identifier = styled(free_identifier(kind, tiles, all("entities")));
  JsonDocument entity = ldtk_blank("entity");
  const bool is_door = kind.role == TileRole::door;
  entity.update({{"identifier", identifier},
                 {"uid", next_uid()},
                 {"width", grid_.side},
                 {"height", grid_.side},
                 {"color", hex_of(kind.color)},
                 {"resizableX", is_door},
                 {"resizableY", is_door}});
  entity["tags"].push_back(name_of(kind.role));
  if (is_door)
    entity["fieldDefs"] = {field("side", "String"), field("leads_to", "String"),
                           field("locked", "Bool")};
  if (atlas_ != nullptr) {
    const Cell corner = Size{TileAtlas::columns, 1}.cell(atlas_->number(kind, 0)) * tile_pixels;
    entity.update({{"renderMode", "Tile"},
                   {"tilesetId", tile_set_},
                   {"fillOpacity", 0},
                   {"lineOpacity", 0},
                   {"showName", false},
                   {"tileRect",
                    {{"tilesetUid", tile_set_},
                     {"x", corner.x},
                     {"y", corner.y},
                     {"w", tile_pixels},
                     {"h", tile_pixels}}}});
  }
  const int layer = layer_for(entity) >= 0 ? layer_for(entity)
                                           : own_layer("Entities", "Entities")["uid"].get<int>();
  project_["defs"]["entities"].push_back(entity);
  return {layer, 0, entity["uid"], identifier == kind.name ? "" : written_as_key(identifier)};
}

// A designer's field is reused if it has our name and type. On an entity the name may be in any
// letter case, like the entity's own name.
void LdtkDefinitionMapper::provide_field(int holder, const std::string& name,
                                         const std::string& type) {
  if (fields_.contains({holder, name})) return;
  JsonDocument* fields = &project_["defs"].at("levelFields");
  std::string owner = "Each level";
  for (JsonDocument& entity : project_["defs"].at("entities")) {
    if (entity.at("uid") != holder) continue;
    fields = &entity.at("fieldDefs");
    owner = "Your entity " + identifier_in(entity);
  }
  const auto named = [&](const std::string& wanted) {
    return std::find_if(fields->begin(), fields->end(), [&](const JsonDocument& known) {
      const std::string identifier = identifier_in(known);
      return (holder == on_levels ? identifier : lower_case(identifier)) == wanted;
    });
  };
  std::string identifier = name;
  while (named(identifier) != fields->end() && !field_holds(*named(identifier), type))
    identifier.insert(0, ldtk_own_prefix);
  if (named(identifier) != fields->end()) {
    fields_[{holder, name}] = identifier_in(*named(identifier));
    return;
  }
  fields->push_back(field(identifier, type));
  fields_[{holder, name}] = identifier;
  if (identifier != name) {
    notes_.insert(fmt::format("{} gains the field {} in the copy, as your {} is no {}.", owner,
                              identifier, name, type));
  } else if (holder != on_levels) {
    notes_.insert(fmt::format("{} gains the field {} in the copy.", owner, name));
  }
}

void LdtkDefinitionMapper::provide_fields(const EditorLevel& level) {
  if (!level.kind.empty()) provide_field(on_levels, "kind", "String");
  if (!level.room.kind_name.empty()) provide_field(on_levels, "room_kind", "String");
  for (const char* score : {"engagement", "difficulty", "exploration", "pickup"})
    provide_field(on_levels, score, "Float");
  provide_field(on_levels, "roomsmith", "String");
  if (!tags_for_field(JsonDocument::parse(level.json)).empty())
    provide_field(on_levels, "tags", "Array<String>");
  if (level.passages.empty()) return;
  for (const EditorObject& object : objects_of(level)) {
    if (object.passage == nullptr) continue;
    const std::string& name = (*level.room.tiles)[object.tile].name;
    const int entity = counterpart(name).entity;
    if (entity >= 0) {
      provide_field(entity, "leads_to", "String");
      provide_field(entity, "locked", "Bool");
      if (!object.passage->lock.empty()) provide_field(entity, "lock", "String");
      continue;
    }
    notes_.insert(fmt::format(
        "\"{}\" is an IntGrid value in your project, which cannot hold locked and leads_to. They "
        "are in dungeon.json; to have them in LDtk, name an entity for it in ldtk.tiles.",
        name));
  }
}

}  // namespace roomsmith
