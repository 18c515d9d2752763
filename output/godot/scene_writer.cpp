#include "output/godot/scene_writer.h"

#include "core/editors/stacked_tiles.h"
#include "core/error.h"
#include "core/text/base64.h"
#include "output/editors/auto_tiler.h"
#include "output/godot/resource_writer.h"
#include "output/godot/tile_set_writer.h"
#include "output/pictures/room_picture.h"
#include "output/tiled/properties.h"

namespace roomsmith {
namespace {

// Format 4 is the one that has byte arrays in base64.
constexpr std::string_view scene_heading = "gd_scene format=4";

std::string vector_2i(int x, int y) { return fmt::format("Vector2i({}, {})", x, y); }

}  // namespace

class GodotSceneWriter::RoomSceneBuilder {
 public:
  RoomSceneBuilder(const GodotSceneWriter& writer, const EditorLevel& level)
      : writer_(writer), level_(level), room_(level.room), tiles_(*room_.tiles) {
    if (writer.users_set_ != nullptr)
      tiler_.emplace(writer.users_set_->described, writer.mapping_, tiles_);
  }

  std::string text() {
    const std::vector<GodotCell> cells = terrain_cells();
    add_root();
    file_.begin_node(std::string(godot_terrain_layer_name), "TileMapLayer", ".");
    file_.set("tile_map_data",
              fmt::format("PackedByteArray(\"{}\")", to_base64(encode_tile_map_data(cells))));
    file_.set("tile_set", file_.external("TileSet", tiler_ ? writer_.users_set_->described.path
                                                           : writer_.atlas_.file_name(".tres")));
    std::vector<EditorObject> objects = objects_of(level_);
    for (const Cell cell : room_.cells()) {
      if (const Tile tile = terrain_at(room_, cell); is_terrain_as_scene(tile))
        objects.push_back({tile, {cell, 1, 1}});
    }
    for (const std::string group : {"Doors", "Entities"}) {
      file_.begin_node(group, "Node2D", ".");
      for (const EditorObject& object : objects) {
        if ((tiles_.role(object.tile) == TileRole::door) == (group == "Doors"))
          add_object(object, group);
      }
    }
    return file_.text(scene_heading);
  }

 private:
  // Returns a cell with the tile and its flips, or nothing if the tile set has no tile for it.
  std::optional<GodotCell> drawn(Tile tile, unsigned neighbors) {
    if (!tiler_)
      return GodotCell{{}, godot_tile_of(writer_.atlas_.number(tiles_[tile], neighbors))};
    const Gid gid = tiler_->gid(tile, neighbors);
    if (gid == 0) return std::nullopt;
    return GodotCell{{}, writer_.users_set_->ids[without_flips(gid) - 1], gid - without_flips(gid)};
  }

  std::vector<GodotCell> terrain_cells() {
    std::vector<GodotCell> cells;
    JsonDocument missing;
    for (const Cell cell : room_.cells()) {
      Tile tile = terrain_at(room_, cell);
      const unsigned neighbors = like_neighbors(room_, cell);
      // A door needs no tile of its own, because it is also a node.
      if (is_terrain_as_scene(tile) ||
          (room_.role(cell) == TileRole::door && !drawn(tile, neighbors)))
        tile = plain_floor(tiles_).value_or(tile);
      const std::string& name = tiles_[tile].name;
      if (const std::optional<GodotCell> found = drawn(tile, neighbors)) {
        cells.push_back({cell, found->tile, found->flips});
        written_as_[found->tile.selector()] = name;
      } else if (name == writer_.mapping_.empty) {
        written_as_[godot_empty_cells] = name;
      } else if (writer_.mapping_.tiles.contains(name)) {
        throw InputError(
            "godot.tiles.{}: selects no tile of {}, or only one that stands for another of our "
            "tiles; "
            "give it a tile or an alternative tile of its own",
            name, writer_.users_set_->described.path);
      } else {
        missing[name] = "SOURCE:X,Y";
      }
    }
    if (missing.is_null()) return cells;
    throw InputError(
        "godot.tileset: no tile of it stands for some terrain; add this to a --config, with a tile "
        "or a scene for each, or name one in godot.empty to leave its cells empty: {}",
        one_line({{"godot", {{"tiles", missing}}}}));
  }

  void add_root() {
    constexpr std::string_view nearest_pixel = "1";
    file_.begin_node(level_.name.substr(level_.name.rfind('/') + 1), "Node2D");
    if (!tiler_) file_.set("texture_filter", nearest_pixel);
    file_.set_metadata("id", room_.id());
    file_.set("metadata/size", vector_2i(room_.size().width, room_.size().height));
    file_.set("metadata/tile_size", vector_2i(writer_.tile_size_.width, writer_.tile_size_.height));
    if (!level_.kind.empty()) file_.set_metadata("kind", level_.kind);
    if (!room_.kind_name.empty()) file_.set_metadata("room_kind", room_.kind_name);
    if (const std::vector<std::string> tags = level_.tags(); !tags.empty())
      file_.set_metadata("tags", tags);
    if (std::map<std::string, double> scores = level_.scores(); !scores.empty()) {
      for (const char* name : {"engagement", "difficulty"}) {
        if (scores.contains(name)) file_.set_metadata(name, scores[name]);
      }
      file_.set_metadata("measures", scores);
    }
    file_.set_metadata("roomsmith", level_.notes(written_as_));
  }

  // Returns the path of the designer's scene for this tile, or an empty text.
  std::string scene_for(const TileDefinition& kind) const {
    const auto mapped = writer_.mapping_.tiles.find(kind.name);
    return mapped != writer_.mapping_.tiles.end() ? scene_among(mapped->second) : "";
  }

  // Such terrain, as a rock that can be blown up, is an instance that stands on floor.
  bool is_terrain_as_scene(Tile tile) const {
    const TileRole role = tiles_.role(tile);
    return role != TileRole::door && !is_entity(role) && tile != plain_floor(tiles_) &&
           !scene_for(tiles_[tile]).empty();
  }

  void add_object(const EditorObject& object, const std::string& group) {
    const TileDefinition& kind = tiles_[entity_to_draw(tiles_, object.tile)];
    const std::string name = fmt::format("{}_{}", identifier_of(kind.name), ++copies_[kind.name]);
    const std::string scene = scene_for(kind);
    scene.empty() ? file_.begin_node(name, "Marker2D", group)
                  : file_.begin_instance(name, scene, group);
    const CellRect box = object.box;
    file_.set(
        "position",
        fmt::format("Vector2({}, {})", (box.corner.x + box.width / 2.0) * writer_.tile_size_.width,
                    (box.corner.y + box.height / 2.0) * writer_.tile_size_.height));
    file_.set_metadata("tile", kind.name);
    file_.set_metadata("role", name_of(kind.role));
    file_.set_metadata("properties", properties_of(kind, tiles_));
    if (kind.role == TileRole::door) {
      add_door_metadata(object);
    } else if (scene.empty() && !tiler_) {
      add_sprite(kind, fmt::format("{}/{}", group, name));
    }
  }

  void add_door_metadata(const EditorObject& door) {
    file_.set("metadata/size", vector_2i(door.box.width, door.box.height));
    if (!door.side.empty()) file_.set_metadata("side", door.side);
    if (door.passage == nullptr) return;
    file_.set_metadata("leads_to", door.passage->leads_to);
    file_.set_metadata("locked", door.passage->locked);
    if (door.passage->locked) file_.set_metadata("price", door.passage->price);
    if (!door.passage->lock.empty()) file_.set_metadata("lock", door.passage->lock);
  }

  void add_sprite(const TileDefinition& kind, const std::string& parent) {
    const GodotTileId id = godot_tile_of(writer_.atlas_.number(kind, 0));
    file_.begin_node("Sprite", "Sprite2D", parent);
    file_.set("texture", file_.external("Texture2D", writer_.atlas_.file_name()));
    file_.set("region_enabled", "true");
    file_.set("region_rect", fmt::format("Rect2({0}, {1}, {2}, {2})", id.atlas_x * tile_pixels,
                                         id.atlas_y * tile_pixels, tile_pixels));
  }

  const GodotSceneWriter& writer_;
  const EditorLevel& level_;
  const Room& room_;
  const TileSet& tiles_;
  GodotResourceWriter file_;
  std::optional<AutoTiler> tiler_;                 // for the designer's tile set
  std::map<std::string, std::string> written_as_;  // our tile's name, by the selector of Godot's
  std::map<std::string, int> copies_;              // of each tile, for the names of its nodes
};

GodotSceneWriter::GodotSceneWriter(const TileAtlas& atlas, const GodotTileSet* users_set,
                                   const TileMapping& mapping)
    : atlas_(atlas),
      users_set_(users_set),
      mapping_(mapping),
      tile_size_(users_set != nullptr ? users_set->described.tiles.tile_size
                                      : Size{tile_pixels, tile_pixels}) {}

std::string GodotSceneWriter::room(const EditorLevel& level) const {
  return RoomSceneBuilder(*this, level).text();
}

std::string GodotSceneWriter::dungeon(const std::string& name,
                                      std::span<const EditorLevel> levels) const {
  GodotResourceWriter file;
  file.begin_node(name, "Node2D");
  for (const EditorLevel& level : levels) {
    const Cell place = level.place.value_or(Cell{});
    file.begin_instance(level.name, level.name + ".tscn", ".");
    file.set("position", fmt::format("Vector2({}, {})", int64_t{place.x} * tile_size_.width,
                                     int64_t{place.y} * tile_size_.height));
  }
  return file.text(scene_heading);
}

}  // namespace roomsmith
