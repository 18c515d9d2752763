#include "output/ldtk_level.h"

#include <algorithm>
#include <cmath>

#include "output/ldtk_blanks.h"
#include "output/ldtk_rules.h"

namespace roomsmith {
namespace {

// LDtk doubles each backslash in a text field.
std::string escaped(const std::string& text) {
  std::string doubled;
  for (const char letter : text) doubled.append(letter == '\\' ? 2 : 1, letter);
  return doubled;
}

Document default_of(const Document& field) {
  if (field.at("isArray") == true) return Document::array();
  const Document given = field.value("defaultOverride", Document());
  if (given.is_object()) return given.at("params").at(0);
  if (field.at("__type") == "Bool") return false;
  const bool is_number = field["__type"] == "Int" || field["__type"] == "Float";
  return is_number && field.at("canBeNull") != true ? Document(0) : Document();
}

// Those that `values` has nothing of the right type for keep their defaults.
Document field_instances(const Document& fields, const Document& values) {
  Document instances = Document::array();
  for (const Document& field : fields) {
    const Document value = values.value(field.at("identifier").get<std::string>(), Document());
    const std::string type = value.is_string()    ? "String"
                             : value.is_boolean() ? "Bool"
                             : value.is_number()  ? "Float"
                                                  : "";
    Document instance{
        {"__identifier", field["identifier"]}, {"__type", field.at("__type")},
        {"__value", default_of(field)},        {"__tile", nullptr},
        {"defUid", field.at("uid")},           {"realEditorValues", Document::array()}};
    if (field["__type"] == type) {
      instance["__value"] = value.is_string() ? Document(escaped(value)) : value;
      instance["realEditorValues"].push_back(
          {{"id", "V_" + type}, {"params", Document::array({instance["__value"]})}});
    }
    instances.push_back(instance);
  }
  return instances;
}

class LevelWriter {
 public:
  LevelWriter(const EditorLevel& level, Cell corner, LdtkDefinitions& definitions)
      : room_(level.room), corner_(corner), definitions_(definitions), objects_(objects_of(level)) {
    for (const Cell cell : room_.cells()) {
      const Tile tile = terrain_at(room_, cell);
      const bool is_entity_there = counterpart(tile).entity >= 0;
      if (is_entity_there && room_.role(cell) != Role::door)
        objects_.push_back({tile, {cell, 1, 1}});
      put(is_entity_there ? plain_floor(*room_.tiles).value_or(tile) : tile, cell);
      put(room_.grid[cell], cell);
    }
  }

  Document layer_instance(const Document& layer, int level_uid) {
    const int grid = std::max(1, layer.at("gridSize").get<int>());
    const auto cells = [&](int tiles) { return (tiles * definitions_.grid() + grid - 1) / grid; };
    const Size size{cells(room_.size().width), cells(room_.size().height)};
    const Document& tile_set =
        definitions_.by_uid("tilesets", layer.value("tilesetDefUid", Document()));
    const Seed seed = derive(room_.hash(), one_line(layer.at("uid")));
    Document instance = ldtk_blank("layer_instance");
    instance.update({{"__identifier", layer.at("identifier")},
                     {"__type", layer.at("type")},
                     {"__cWid", size.width},
                     {"__cHei", size.height},
                     {"__gridSize", grid},
                     {"__opacity", layer.at("displayOpacity")},
                     {"__pxTotalOffsetX", layer.at("pxOffsetX")},
                     {"__pxTotalOffsetY", layer.at("pxOffsetY")},
                     {"__tilesetDefUid", tile_set.is_null() ? Document() : tile_set["uid"]},
                     {"__tilesetRelPath",
                      tile_set.is_null() ? Document() : tile_set.value("relPath", Document())},
                     {"iid", definitions_.next_iid()},
                     {"levelId", level_uid},
                     {"layerDefUid", layer["uid"]},
                     {"seed", seed % 9'999'999}});
    const bool has_values = layer["type"] == "IntGrid";
    const Document& source =
        has_values
            ? layer
            : definitions_.by_uid("layers", layer.value("autoSourceLayerDefUid", Document()));
    if (!source.is_null()) {
      const Grid<int>& values = values_.try_emplace(source.at("uid"), size).first->second;
      if (has_values) instance["intGridCsv"] = values.values();
      if (!tile_set.is_null())
        instance["autoLayerTiles"] = auto_layer_tiles(layer, source, tile_set, values, seed);
    }
    for (const EditorObject& object : objects_) {
      const LdtkDefinitions::Counterpart& found = counterpart(object.tile);
      if (found.entity < 0 || layer["uid"] != found.layer) continue;
      instance["entityInstances"].push_back(
          entity_instance(object, definitions_.by_uid("entities", found.entity), grid));
    }
    return instance;
  }

 private:
  const LdtkDefinitions::Counterpart& counterpart(Tile tile) const {
    return definitions_.counterpart((*room_.tiles)[tile].name);
  }

  void put(Tile tile, Cell cell) {
    const LdtkDefinitions::Counterpart& found = counterpart(tile);
    if (found.value != 0)
      values_.try_emplace(found.layer, room_.size()).first->second[cell] = found.value;
  }

  Document entity_instance(const EditorObject& object, const Document& entity, int layer_grid) {
    const int grid = definitions_.grid();
    const bool stands = is_entity(room_.tiles->role(object.tile));
    const Size size = stands ? Size{entity.at("width"), entity.at("height")}
                             : Size{object.box.width * grid, object.box.height * grid};
    const double pivot_x = entity.at("pivotX");
    const double pivot_y = entity.at("pivotY");
    // One that is larger than a tile stands on the foot of its own.
    const double left = (object.box.corner.x + object.box.width / 2.0) * grid - size.width / 2.0;
    const double bottom =
        (object.box.corner.y + object.box.height) * grid - std::max(0, grid - size.height) / 2.0;
    const int64_t x = std::llround(left + pivot_x * size.width);
    const int64_t y = std::llround(bottom - (1 - pivot_y) * size.height);
    Document values = Document::object();
    if (!object.side.empty()) values["side"] = object.side;
    if (object.passage != nullptr)
      values.update({{"leads_to", object.passage->leads_to}, {"locked", object.passage->locked}});
    const Cell cell = object.box.corner * grid;
    return {{"__identifier", entity.at("identifier")},
            {"__grid", {cell.x / layer_grid, cell.y / layer_grid}},
            {"__pivot", {pivot_x, pivot_y}},
            {"__tags", entity.at("tags")},
            {"__tile", entity.value("tileRect", Document())},
            {"__smartColor", entity.at("color")},
            {"iid", definitions_.next_iid()},
            {"width", size.width},
            {"height", size.height},
            {"defUid", entity["uid"]},
            {"px", {x, y}},
            {"fieldInstances", field_instances(entity.at("fieldDefs"), values)},
            {"__worldX", corner_.x + x},
            {"__worldY", corner_.y + y}};
  }

  const Room& room_;
  Cell corner_;
  LdtkDefinitions& definitions_;
  std::vector<EditorObject> objects_;
  std::map<int, Grid<int>> values_;  // by layer
};

}  // namespace

Document ldtk_level(const EditorLevel& level, Cell corner, LdtkDefinitions& definitions) {
  const int uid = definitions.next_uid();
  Document values{{"roomsmith", level.notes()}};
  if (!level.kind.empty()) values["kind"] = level.kind;
  for (const auto& [name, score] : level.scores()) values[name] = score;
  Document document = ldtk_blank("level");
  document.update({{"iid", definitions.next_iid()},
                   {"uid", uid},
                   {"worldX", corner.x},
                   {"worldY", corner.y},
                   {"pxWid", level.room.size().width * definitions.grid()},
                   {"pxHei", level.room.size().height * definitions.grid()},
                   {"fieldInstances", field_instances(definitions.all("levelFields"), values)}});
  LevelWriter writer(level, corner, definitions);
  for (const Document& layer : definitions.all("layers"))
    document["layerInstances"].push_back(writer.layer_instance(layer, uid));
  return document;
}

}  // namespace roomsmith
