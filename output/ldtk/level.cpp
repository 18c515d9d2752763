#include "output/ldtk/level.h"

#include <algorithm>

#include "core/error.h"
#include "core/limits.h"
#include "output/ldtk/auto_layer_rules.h"
#include "output/ldtk/blanks.h"
#include "output/ldtk/fields.h"

namespace roomsmith {
namespace {

class LevelWriter {
 public:
  LevelWriter(const EditorLevel& level, const std::map<std::string, LdtkLevelPlacement>& slots,
              LdtkDefinitionMapper& definitions)
      : level_(level),
        room_(level.room),
        slots_(slots),
        slot_(slots.at(level.name)),
        definitions_(definitions),
        objects_(objects_of(level)) {
    for (EditorObject& object : objects_) object.tile = tile_to_write(object.tile);
    for (const Cell cell : room_.cells()) {
      const Tile tile = terrain_at(room_, cell);
      const bool is_entity_there = counterpart(tile).entity >= 0;
      if (is_entity_there && room_.role(cell) != TileRole::door)
        objects_.push_back({tile, {cell, 1, 1}});
      put(is_entity_there ? plain_floor(*room_.tiles).value_or(tile) : tile, cell);
      put(tile_to_write(room_.grid[cell]), cell);
    }
  }

  JsonDocument field_instances() const {
    JsonDocument values = JsonDocument::object();
    const auto set = [&](const std::string& name, JsonDocument value) {
      values[definitions_.field_for(LdtkDefinitionMapper::on_levels, name)] = std::move(value);
    };
    JsonDocument notes = JsonDocument::parse(level_.notes(written_as()));
    if (const JsonDocument tags = tags_for_field(notes); !tags.empty()) {
      set("tags", tags);
      notes["tags_in_field"] = true;
    }
    if (!definitions_.ground_layer().empty()) notes["ground_layer"] = definitions_.ground_layer();
    std::string text = one_line(notes);
    if (text.find('\\') != std::string::npos) {
      notes["percent_encoded"] = true;  // last, where the reader looks for it
      text = percent_encoded_json(one_line(notes));
    }
    set("roomsmith", text);
    if (!level_.kind.empty()) set("kind", level_.kind);
    if (!room_.kind_name.empty()) set("room_kind", room_.kind_name);
    for (const auto& [name, score] : level_.scores()) set(name, score);
    return LdtkFieldInstanceBuilder(definitions_.all("levelFields"), definitions_.definitions(),
                                    std::move(values))
        .instances();
  }

  JsonDocument layer_instance(const JsonDocument& layer, int level_uid) {
    const LdtkLayerGridGeometry grid = LdtkLayerGridGeometry::of(layer);
    const Size size = grid.cells_for(room_.size(), definitions_.grid());
    const JsonDocument& tile_set =
        definitions_.by_uid("tilesets", layer.value("tilesetDefUid", JsonDocument()));
    const Seed seed = derive(room_.hash(), one_line(layer.at("uid")));
    JsonDocument instance = ldtk_blank("layer_instance");
    instance.update(
        {{"__identifier", layer.at("identifier")},
         {"__type", layer.at("type")},
         {"__cWid", size.width},
         {"__cHei", size.height},
         {"__gridSize", grid.side},
         {"__opacity", layer.at("displayOpacity")},
         {"__pxTotalOffsetX", grid.offset.x},
         {"__pxTotalOffsetY", grid.offset.y},
         {"__tilesetDefUid", tile_set.is_null() ? JsonDocument() : tile_set["uid"]},
         {"__tilesetRelPath",
          tile_set.is_null() ? JsonDocument() : tile_set.value("relPath", JsonDocument())},
         {"iid", definitions_.next_iid()},
         {"levelId", level_uid},
         {"layerDefUid", layer["uid"]},
         {"seed", seed % 9'999'999}});
    const bool has_values = layer["type"] == "IntGrid";
    const JsonDocument& source =
        has_values
            ? layer
            : definitions_.by_uid("layers", layer.value("autoSourceLayerDefUid", JsonDocument()));
    if (!source.is_null()) {
      const Grid<int>& values = values_of(source.at("uid")).values;
      if (has_values) instance["intGridCsv"] = values.values();
      if (!tile_set.is_null())
        instance["autoLayerTiles"] = auto_layer_tiles(layer, source, tile_set, values, seed);
    }
    for (const EditorObject& object : objects_) {
      const LdtkDefinitionMapper::Counterpart& found = counterpart(object.tile);
      if (found.entity < 0 || layer["uid"] != found.layer) continue;
      const JsonDocument& entity = definitions_.by_uid("entities", found.entity);
      for (const LdtkEntityPlacement& place : places_of(object, entity))
        instance["entityInstances"].push_back(entity_instance(object, entity, place, grid));
    }
    return instance;
  }

 private:
  struct ValueLayer {
    LdtkLayerGridGeometry grid;
    Grid<int> values;
  };

  const LdtkDefinitionMapper::Counterpart& counterpart(Tile tile) const {
    return definitions_.counterpart((*room_.tiles)[tile].name);
  }

  Tile tile_to_write(Tile tile) const { return definitions_.tile_to_write(*room_.tiles, tile); }

  // This is stored so that the level can be read back without the mapping, in any identifier style.
  std::map<std::string, std::string> written_as() const {
    std::map<std::string, std::string> names;
    std::set<Tile> written;
    for (const Tile tile : room_.grid.values())
      written.insert({tile_to_write(tile), room_.tiles->behavior(tile).stands_on.value_or(tile)});
    for (const Tile tile : written) {
      if (!counterpart(tile).written_as.empty())
        names[counterpart(tile).written_as] = (*room_.tiles)[tile].name;
    }
    return names;
  }

  ValueLayer& values_of(int uid) {
    if (const auto found = values_.find(uid); found != values_.end()) return found->second;
    const JsonDocument& layer = definitions_.by_uid("layers", uid);
    const LdtkLayerGridGeometry grid = LdtkLayerGridGeometry::of(layer);
    const Size size = grid.cells_for(room_.size(), definitions_.grid());
    if (static_cast<size_t>(size.width) * size.height > limits::max_json_values) {
      throw InputError(
          "the LDtk layer {} would have {}x{} cells for a room, past the limit of {}; give it a "
          "larger "
          "grid, or export smaller rooms",
          one_line(layer.at("identifier")), size.width, size.height, limits::max_json_values);
    }
    return values_.emplace(uid, ValueLayer{grid, Grid<int>(size)}).first->second;
  }

  void put(Tile tile, Cell place) {
    const LdtkDefinitionMapper::Counterpart& found = counterpart(tile);
    if (found.value == 0) return;
    ValueLayer& layer = values_of(found.layer);
    for (const Cell cell : layer.grid.cells_in(place, room_.size(), definitions_.grid()))
      layer.values[cell] = found.value;
  }

  std::vector<LdtkEntityPlacement> places_of(const EditorObject& object,
                                             const JsonDocument& entity) const {
    const int side = definitions_.grid().side;
    if (is_entity(room_.tiles->role(object.tile)))
      return {place_standing(entity, object.box.corner, side)};
    return places_covering(entity, object.box, side);
  }

  JsonDocument entity_instance(const EditorObject& object, const JsonDocument& entity,
                               const LdtkEntityPlacement& place,
                               const LdtkLayerGridGeometry& layer) {
    JsonDocument values = JsonDocument::object();
    if (!object.side.empty()) values["side"] = object.side;
    if (object.passage != nullptr) {
      const int uid = entity.at("uid");
      values[definitions_.field_for(uid, "leads_to")] =
          slots_.at(object.passage->leads_to).identifier;
      values[definitions_.field_for(uid, "locked")] = object.passage->locked;
      if (!object.passage->lock.empty())
        values[definitions_.field_for(uid, "lock")] = object.passage->lock;
    }
    const LdtkFieldInstanceBuilder fields(entity.at("fieldDefs"), definitions_.definitions(),
                                          std::move(values));
    const JsonDocument tile = fields.entity_tile();
    const JsonDocument color = fields.entity_color();
    const Cell px = place.pivot + definitions_.grid().offset - layer.offset;
    // A pivot on the right or bottom edge belongs to the cell before that edge.
    const auto cell = [&](int pixel, const char* pivot) {
      return (pixel - (entity.at(pivot) == 1 ? 1 : 0)) / layer.side;
    };
    JsonDocument instance{
        {"__identifier", entity.at("identifier")},
        {"__grid", {cell(px.x, "pivotX"), cell(px.y, "pivotY")}},
        {"__pivot", {entity["pivotX"], entity["pivotY"]}},
        {"__tags", entity.at("tags")},
        {"__tile", tile.is_null() ? entity.value("tileRect", JsonDocument()) : tile},
        {"__smartColor", color.is_null() ? entity.at("color") : color},
        {"iid", definitions_.next_iid()},
        {"width", place.size.width},
        {"height", place.size.height},
        {"defUid", entity["uid"]},
        {"px", {px.x, px.y}},
        {"fieldInstances", fields.instances()}};
    if (!slot_.is_in_linear_world)
      instance.update({{"__worldX", slot_.corner.x + px.x}, {"__worldY", slot_.corner.y + px.y}});
    return instance;
  }

  const EditorLevel& level_;
  const Room& room_;
  const std::map<std::string, LdtkLevelPlacement>& slots_;
  const LdtkLevelPlacement& slot_;
  LdtkDefinitionMapper& definitions_;
  std::vector<EditorObject> objects_;
  std::map<int, ValueLayer> values_;  // by uid
};

}  // namespace

JsonDocument ldtk_level(const EditorLevel& level,
                        const std::map<std::string, LdtkLevelPlacement>& slots,
                        LdtkDefinitionMapper& definitions) {
  const LdtkLevelPlacement& slot = slots.at(level.name);
  const Cell corner = slot.is_in_linear_world ? Cell{-1, -1} : slot.corner;
  const int uid = definitions.next_uid();
  LevelWriter writer(level, slots, definitions);
  JsonDocument document = ldtk_blank("level");
  document.update({{"identifier", slot.identifier},
                   {"iid", slot.iid},
                   {"uid", uid},
                   {"worldX", corner.x},
                   {"worldY", corner.y},
                   {"pxWid", level.room.size().width * definitions.grid().side},
                   {"pxHei", level.room.size().height * definitions.grid().side}});
  document["fieldInstances"] = writer.field_instances();
  for (const JsonDocument& layer : definitions.all("layers"))
    document["layerInstances"].push_back(writer.layer_instance(layer, uid));
  for (const DoorToLevel& passage : level.passages) {
    document["__neighbours"].push_back({{"levelIid", slots.at(passage.leads_to).iid},
                                        {"dir", name_of(passage.side).substr(0, 1)}});
  }
  return document;
}

}  // namespace roomsmith
