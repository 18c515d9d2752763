#include "output/tiled.h"

#include "core/error.h"
#include "output/json.h"
#include "output/room_picture.h"
#include "output/tmx.h"

namespace roomsmith {
namespace {

void add_property(Document& holder, const std::string& name, const Document& value) {
  const char* type = value.is_boolean()          ? "bool"
                     : value.is_number_integer() ? "int"
                     : value.is_number()         ? "float"
                                                 : "string";
  holder["properties"].push_back(
      {{"name", name},
       {"type", type},
       {"value", value.is_structured() ? Document(one_line(value)) : value}});
}

Document embedded_tile_set(const Atlas& atlas) {
  Document tile_set{{"firstgid", 1},
                    {"name", "roomsmith"},
                    {"tilewidth", tile_pixels},
                    {"tileheight", tile_pixels},
                    {"tilecount", atlas.pixels().area() / tile_pixels / tile_pixels},
                    {"columns", Atlas::columns},
                    {"margin", 0},
                    {"spacing", 0},
                    {"image", Atlas::file_name},
                    {"imagewidth", atlas.pixels().width},
                    {"imageheight", atlas.pixels().height}};
  for (const auto& [kind, first, pictures] : atlas.entries()) {
    for (int id = first; id < first + pictures; ++id)
      tile_set["tiles"].push_back({{"id", id}, {"type", kind.name}});
  }
  return tile_set;
}

Document object_document(const EditorObject& object, const Room& room, int gid, Size tile) {
  const TileKind& kind = (*room.tiles)[object.tile];
  const Box box = object.box;
  // A tile's picture rises from its place.
  Document document{{"name", ""},
                    {"type", kind.name},
                    {"x", box.corner.x * tile.width},
                    {"y", (box.corner.y + (gid != 0 ? 1 : 0)) * tile.height},
                    {"width", box.width * tile.width},
                    {"height", box.height * tile.height},
                    {"rotation", 0},
                    {"visible", true}};
  if (gid != 0) document["gid"] = gid;
  Document properties = Document::parse(kind.properties);
  properties["role"] = name_of(kind.role);
  if (!object.side.empty()) properties["side"] = object.side;
  if (object.passage != nullptr)
    properties.update({{"leads_to", object.passage->leads_to}, {"locked", object.passage->locked}});
  for (size_t i = 0; i < room.tiles->resources().size(); ++i) {
    const int price = room.tiles->behavior(object.tile).price[i];
    if (price > 0) properties["price." + room.tiles->resources()[i].name] = price;
  }
  for (const auto& property : properties.items()) {
    if (!property.value().is_null()) add_property(document, property.key(), property.value());
  }
  return document;
}

Document layer_document(int id, const char* name, const char* type) {
  return {{"id", id}, {"name", name}, {"type", type},   {"x", 0},
          {"y", 0},   {"opacity", 1}, {"visible", true}};
}

}  // namespace

struct TiledWriter::Map {
  Document document;
};

TiledWriter::TiledWriter(const Atlas& atlas)
    : atlas_(&atlas), tile_size_{tile_pixels, tile_pixels} {}

TiledWriter::TiledWriter(const ForeignTileSet& tile_set, const TileMapping& mapping)
    : foreign_(&tile_set), mapping_(&mapping), tile_size_(tile_set.tile_size) {}

int TiledWriter::gid(const Room& room, Tile tile, unsigned neighbors) const {
  if (atlas_ != nullptr) return 1 + atlas_->number((*room.tiles)[tile], neighbors);
  const std::optional<size_t> found =
      mapping_->counterpart(tile, neighbors, foreign_->pieces, *room.tiles);
  return found ? 1 + foreign_->pieces[*found].id.value_or(0) : 0;
}

TiledWriter::Map TiledWriter::map_of(const EditorLevel& level) const {
  const Room& room = level.room;
  Document terrain = layer_document(1, "terrain", "tilelayer");
  terrain.update({{"width", room.size().width}, {"height", room.size().height}});
  std::map<std::pair<Tile, unsigned>, int> gids;
  std::map<std::string, std::string> written_as;
  Document missing;
  for (const Cell cell : room.cells()) {
    const Tile tile = terrain_at(room, cell);
    int& known = gids[{tile, like_neighbors(room, cell)}];
    if (known == 0) known = gid(room, tile, like_neighbors(room, cell));
    // A door's object is enough.
    const Tile stand_in =
        room.role(cell) == Role::door ? plain_floor(*room.tiles).value_or(tile) : tile;
    if (known == 0) known = gid(room, stand_in, like_neighbors(room, cell));
    const std::string& name =
        (*room.tiles)[stand_in != tile && gid(room, tile, 0) == 0 ? stand_in : tile].name;
    if (foreign_ != nullptr)
      known == 0 ? void(missing[name] = 0) : void(written_as[std::to_string(known - 1)] = name);
    terrain["data"].push_back(known);
  }
  if (!missing.is_null()) {
    throw InputError(
        "tiled.tileset: no tile of it stands for some terrain; add this to a --config, with each "
        "one's id: {}",
        one_line({{"tiled", {{"tiles", missing}}}}));
  }
  Document doors = layer_document(2, "doors", "objectgroup");
  Document entities = layer_document(3, "entities", "objectgroup");
  doors["objects"] = entities["objects"] = Document::array();
  int next_id = 1;
  for (const EditorObject& object : objects_of(level)) {
    const bool is_door = room.tiles->role(object.tile) == Role::door;
    Document document{{"id", next_id++}};
    document.update(
        object_document(object, room, is_door ? 0 : gid(room, object.tile, 0), tile_size_));
    (is_door ? doors : entities)["objects"].push_back(document);
  }
  Document map{{"type", "map"},
               {"version", "1.8"},
               {"orientation", "orthogonal"},
               {"renderorder", "right-down"},
               {"width", room.size().width},
               {"height", room.size().height},
               {"tilewidth", tile_size_.width},
               {"tileheight", tile_size_.height},
               {"infinite", false},
               {"nextlayerid", 4},
               {"nextobjectid", next_id}};
  if (!level.kind.empty()) add_property(map, "kind", level.kind);
  for (const auto& [name, score] : level.scores()) add_property(map, name, score);
  add_property(map, "roomsmith", level.notes(written_as));
  map["tilesets"].push_back(atlas_ != nullptr
                                ? embedded_tile_set(*atlas_)
                                : Document{{"firstgid", 1}, {"source", foreign_->path}});
  map["layers"] = {terrain, doors, entities};
  return {map};
}

std::string TiledWriter::tmj(const EditorLevel& level) const {
  return laid_out(map_of(level).document);
}

std::string TiledWriter::tmx(const EditorLevel& level) const {
  return tmx_of(map_of(level).document);
}

std::string TiledWriter::world(std::span<const EditorLevel> levels,
                               const std::string& extension) const {
  Document world{{"type", "world"}, {"onlyShowAdjacentMaps", false}};
  for (const EditorLevel& level : levels) {
    const Cell place = level.place.value_or(Cell{});
    world["maps"].push_back({{"fileName", level.name + "." + extension},
                             {"x", place.x * tile_size_.width},
                             {"y", place.y * tile_size_.height},
                             {"width", level.room.size().width * tile_size_.width},
                             {"height", level.room.size().height * tile_size_.height}});
  }
  return laid_out(world);
}

}  // namespace roomsmith
