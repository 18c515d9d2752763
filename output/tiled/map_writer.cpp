#include "output/tiled/map_writer.h"

#include "core/editors/flipped_tiles.h"
#include "core/editors/stacked_tiles.h"
#include "core/error.h"
#include "output/editors/auto_tiler.h"
#include "output/pictures/room_picture.h"
#include "output/tiled/properties.h"
#include "output/tiled/tile_sets.h"
#include "output/tiled/tmx.h"

namespace roomsmith {
namespace {

JsonDocument layer_document(int id, const char* name, const char* type) {
  return {{"id", id}, {"name", name}, {"type", type},   {"x", 0},
          {"y", 0},   {"opacity", 1}, {"visible", true}};
}

JsonDocument object_layer_document(int id, const char* name) {
  JsonDocument layer = layer_document(id, name, "objectgroup");
  layer.update({{"draworder", "topdown"}, {"objects", JsonDocument::array()}});
  return layer;
}

// An image collection reports the size of its largest picture as its tile size, so the grid takes
// the size of the floor or wall tile instead.
Size cell_size_of(const UserTileSet& tile_set, const TileMapping& mapping, const TileSet& game) {
  AutoTiler tiler(tile_set, mapping, game);
  for (const std::optional<Tile> ground : {plain_floor(game), game.first_with(TileRole::solid)}) {
    const Gid gid = ground ? without_flips(tiler.gid(*ground, every_side)) : 0;
    if (gid != 0) return tile_set.tiles.tile(static_cast<int>(gid) - 1).size;
  }
  return tile_set.tiles.tile_size;
}

// A small tile set offset is part of the art, and is kept. An offset that could move a picture out
// of its cell is canceled.
PixelPoint correction_for(PixelPoint offset, Size cell) {
  return {2 * std::abs(offset.x) < cell.width ? 0 : -offset.x,
          2 * std::abs(offset.y) < cell.height ? 0 : -offset.y};
}

}  // namespace

class TiledWriter::MapBuilder {
 public:
  MapBuilder(const TiledWriter& writer, const EditorLevel& level)
      : writer_(writer), level_(level), room_(level.room), tiles_(*room_.tiles) {
    if (writer.foreign_ != nullptr) tiler_.emplace(*writer.foreign_, *writer.mapping_, tiles_);
  }

  JsonDocument map() {
    const JsonDocument terrain = terrain_layer();
    JsonDocument doors = object_layer_document(2, "doors");
    JsonDocument entities = object_layer_document(3, "entities");
    int next_id = 1;
    for (EditorObject object : objects_of(level_)) {
      object.tile = entity_to_draw(tiles_, object.tile);
      JsonDocument& layer = tiles_.role(object.tile) == TileRole::door ? doors : entities;
      layer["objects"].push_back(object_document(object, next_id++));
    }
    JsonDocument map{{"type", "map"},
                     {"version", "1.8"},
                     {"tiledversion", "1.8.2"},
                     {"orientation", "orthogonal"},
                     {"renderorder", "right-down"},
                     {"width", room_.size().width},
                     {"height", room_.size().height},
                     {"tilewidth", writer_.cell_.width},
                     {"tileheight", writer_.cell_.height},
                     {"infinite", false},
                     {"nextlayerid", 4},
                     {"nextobjectid", next_id}};
    if (!level_.kind.empty()) add_property(map, "kind", level_.kind);
    if (!room_.kind_name.empty()) add_property(map, "room_kind", room_.kind_name);
    if (const std::vector<std::string> tags = level_.tags(); !tags.empty())
      add_property(map, "tags", tags);
    for (const auto& [name, score] : level_.scores()) add_property(map, name, score);
    add_property(map, "roomsmith", as_property_text(level_.notes(terrain_names_)));
    map["tilesets"].push_back(tile_set());
    map["layers"] = {terrain, doors, entities};
    return map;
  }

 private:
  // Returns 0 when the tile set has no tile for it.
  Gid gid_of(Tile tile, unsigned neighbors) {
    if (!tiler_) return 1 + writer_.atlas_->number(tiles_[tile], neighbors);
    const Gid gid = tiler_->gid(tile, neighbors);
    if (gid != 0) written_[id_of(gid)] = tile;
    return gid != 0 ? gid : flipped_gid_of(tile);
  }

  // One picture of a conveyor or a ledge serves all directions, if the tile set may be turned.
  Gid flipped_gid_of(Tile tile) {
    for (const int turns : {1, 2, 3}) {
      const Tile other = flipped_tile(tiles_, tile, {.quarter_turns = turns}).value_or(tile);
      const Gid gid = other == tile || is_entity(tiles_.role(tile)) ? 0 : tiler_->gid(other, 0);
      for (const Gid flips : writer_.foreign_->tiles.allowed_flips) {
        if (gid == 0 || flipped_tile(tiles_, other, {flips}) != tile) continue;
        written_[id_of(gid)] = other;
        return without_flips(gid) | flips;
      }
    }
    return 0;
  }

  static int id_of(Gid gid) { return static_cast<int>(without_flips(gid)) - 1; }

  JsonDocument terrain_layer() {
    JsonDocument layer = layer_document(1, "terrain", "tilelayer");
    layer.update({{"width", room_.size().width}, {"height", room_.size().height}});
    if (tiler_) {
      const PixelPoint shift = correction_for(writer_.foreign_->tiles.offset, writer_.cell_);
      if (shift.x != 0 || shift.y != 0)
        layer.update({{"offsetx", rounded(shift.x)}, {"offsety", rounded(shift.y)}});
    }
    JsonDocument missing;
    for (const Cell cell : room_.cells()) {
      Tile tile = terrain_at(room_, cell);
      const unsigned neighbors = like_neighbors(room_, cell);
      // A door needs no tile of its own, because it is also written as an object.
      if (room_.role(cell) == TileRole::door && gid_of(tile, neighbors) == 0)
        tile = plain_floor(tiles_).value_or(tile);
      const Gid gid = gid_of(tile, neighbors);
      if (gid == 0) missing[tiles_[tile].name] = 0;
      layer["data"].push_back(gid);
    }
    if (!missing.is_null()) {
      throw InputError(
          "tiled.tileset: no tile of it stands for some terrain; add this to a --config, with each "
          "one's id: {}",
          one_line({{"tiled", {{"tiles", missing}}}}));
    }
    for (const auto& [id, tile] : written_) terrain_names_[std::to_string(id)] = tiles_[tile].name;
    return layer;
  }

  // Returns the position and size that make Tiled draw a tile at the bottom center of its cell.
  PixelRectangle tile_object_box(Gid gid, Cell place) const {
    const Size cell = writer_.cell_;
    Size size = cell;
    PixelPoint anchor{0, 1};
    PixelPoint shift;
    if (tiler_) {
      const TiledTileSet& set = writer_.foreign_->tiles;
      size = set.tile(id_of(gid)).size;
      if (!writer_.embeds_) anchor = set.anchor;
      shift = correction_for(
          set.offset, {std::min(size.width, cell.width), std::min(size.height, cell.height)});
    }
    return {{(place.x + 0.5) * cell.width + (anchor.x - 0.5) * size.width + shift.x,
             (place.y + 1.0) * cell.height + (anchor.y - 1) * size.height + shift.y},
            {1.0 * size.width, 1.0 * size.height}};
  }

  PixelRectangle rectangle_of(CellRect cells) const {
    const PixelPoint cell{1.0 * writer_.cell_.width, 1.0 * writer_.cell_.height};
    return {{cells.corner.x * cell.x, cells.corner.y * cell.y},
            {cells.width * cell.x, cells.height * cell.y}};
  }

  JsonDocument object_document(const EditorObject& object, int id) {
    const TileDefinition& kind = tiles_[object.tile];
    const Gid gid = kind.role == TileRole::door ? 0 : gid_of(object.tile, 0);
    const auto [corner, size] =
        gid != 0 ? tile_object_box(gid, object.box.corner) : rectangle_of(object.box);
    JsonDocument document{{"id", id},
                          {"name", ""},
                          {"type", kind.name},
                          {"x", rounded(corner.x)},
                          {"y", rounded(corner.y)},
                          {"width", rounded(size.x)},
                          {"height", rounded(size.y)},
                          {"rotation", 0},
                          {"visible", true}};
    if (gid != 0) document["gid"] = gid;
    JsonDocument properties = properties_of(kind, tiles_);
    if (!object.side.empty()) properties["side"] = object.side;
    if (const DoorToLevel* passage = object.passage) {
      properties.update({{"leads_to", passage->leads_to}, {"locked", passage->locked}});
      if (!passage->lock.empty()) properties["lock"] = passage->lock;
    }
    add_properties(document, properties);
    return document;
  }

  JsonDocument tile_set() const {
    if (!tiler_) return embedded_tile_set(*writer_.atlas_, tiles_);
    if (writer_.embeds_) return embedded_tile_set(*writer_.foreign_, written_, tiles_);
    return {{"firstgid", 1}, {"source", writer_.foreign_->path}};
  }

  const TiledWriter& writer_;
  const EditorLevel& level_;
  const Room& room_;
  const TileSet& tiles_;
  // These three are used only with the designer's tile set. Both maps are keyed by its tile ids.
  std::optional<AutoTiler> tiler_;
  std::map<int, Tile> written_;
  std::map<std::string, std::string> terrain_names_;
};

TiledWriter::TiledWriter(const TileAtlas& atlas)
    : atlas_(&atlas), cell_{tile_pixels, tile_pixels} {}

TiledWriter::TiledWriter(const UserTileSet& tile_set, const TileMapping& mapping,
                         const TileSet& game, bool embeds)
    : foreign_(&tile_set),
      mapping_(&mapping),
      embeds_(embeds),
      cell_(cell_size_of(tile_set, mapping, game)) {}

std::string TiledWriter::text_of(const EditorLevel& level, bool as_xml) const {
  try {
    const JsonDocument map = MapBuilder(*this, level).map();
    return as_xml ? tmx_of(map) : pretty_json(map);
  } catch (const JsonDocument::exception& error) {
    // Embedding a tile set copies parts of it that no reader has checked, so they may be damaged.
    if (!embeds_) throw;
    throw InputError("{}: the tile set is damaged ({}); open it in Tiled and save it again",
                     foreign_->path, error.what());
  }
}

std::string TiledWriter::tmj(const EditorLevel& level) const { return text_of(level, false); }

std::string TiledWriter::tmx(const EditorLevel& level) const { return text_of(level, true); }

std::string TiledWriter::world(std::span<const EditorLevel> levels,
                               const std::string& extension) const {
  JsonDocument world{{"type", "world"}, {"onlyShowAdjacentMaps", false}};
  for (const EditorLevel& level : levels) {
    const Cell place = level.place.value_or(Cell{});
    world["maps"].push_back({{"fileName", level.name + "." + extension},
                             {"x", int64_t{place.x} * cell_.width},
                             {"y", int64_t{place.y} * cell_.height},
                             {"width", int64_t{level.room.size().width} * cell_.width},
                             {"height", int64_t{level.room.size().height} * cell_.height}});
  }
  return pretty_json(world);
}

}  // namespace roomsmith
