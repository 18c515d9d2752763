#include "output/godot/tile_set_writer.h"

#include <fmt/format.h>

#include <algorithm>

#include "output/godot/resource_writer.h"
#include "output/pictures/room_picture.h"
#include "output/tiled/properties.h"

namespace roomsmith {
namespace {

// Walls are on Godot's collision layers 1 and 2, and pits only on 1, so that shots can cross pits.
constexpr int wall_layer = 0;
constexpr int pit_layer = 1;

bool is_shut_at_first(const TileDefinition& kind) {
  const auto waits = std::ranges::find(kind.effects, EffectKind::open_when, &Effect::kind);
  return waits != kind.effects.end() && !parse_signal_condition(waits->name).is_negated;
}

void add_collision(GodotResourceWriter& file, const std::string& tile, const TileDefinition& kind) {
  const TileRole role = kind.role;
  const bool is_one_way = role == TileRole::platform || role == TileRole::moving_platform;
  const bool is_wall = role == TileRole::solid || role == TileRole::breakable ||
                       role == TileRole::lock || is_shut_at_first(kind);
  if (!is_wall && !is_one_way && role != TileRole::pit) return;
  const std::string polygon = fmt::format("{}/physics_layer_{}/polygon_0", tile,
                                          role == TileRole::pit ? pit_layer : wall_layer);
  file.set(polygon + "/points",
           fmt::format("PackedVector2Array(-{0}, -{0}, {0}, -{0}, {0}, {0}, -{0}, {0})",
                       tile_pixels / 2));
  if (is_one_way) file.set(polygon + "/one_way", "true");
}

// With a terrain, Godot's own brush picks the picture that fits the neighbors.
void add_terrain(GodotResourceWriter& file, const std::string& tile, size_t terrain, int sides) {
  file.set(tile + "/terrain_set", "0");
  file.set(tile + "/terrain", std::to_string(terrain));
  for (size_t side = 0; side < compass.size(); ++side) {
    if ((sides >> side & 1) == 0) continue;
    file.set(fmt::format("{}/terrains_peering_bit/{}", tile, peering_bit_names[2 * side]),
             std::to_string(terrain));
  }
}

void add_layers(GodotResourceWriter& file, const std::vector<const TileDefinition*>& terrains) {
  constexpr std::string_view match_sides = "2";
  constexpr std::string_view string_type = "4";
  constexpr std::string_view dictionary_type = "27";
  file.set(fmt::format("physics_layer_{}/collision_layer", wall_layer), "3");
  file.set(fmt::format("physics_layer_{}/collision_layer", pit_layer), "1");
  file.set("terrain_set_0/mode", match_sides);
  for (size_t i = 0; i < terrains.size(); ++i) {
    const Color color = terrains[i]->color;
    file.set(fmt::format("terrain_set_0/terrain_{}/name", i), one_line(terrains[i]->name));
    file.set(fmt::format("terrain_set_0/terrain_{}/color", i),
             fmt::format("Color({:.3f}, {:.3f}, {:.3f}, 1)", color.red / 255.0, color.green / 255.0,
                         color.blue / 255.0));
  }
  int layer = 0;
  for (const auto& [name, type] : {std::pair("tile", string_type), std::pair("role", string_type),
                                   std::pair("properties", dictionary_type)}) {
    file.set(fmt::format("custom_data_layer_{}/name", layer), one_line(name));
    file.set(fmt::format("custom_data_layer_{}/type", layer++), type);
  }
}

}  // namespace

std::string godot_tile_set_text(const TileAtlas& atlas, std::span<const EditorLevel> levels) {
  const std::string size = fmt::format("Vector2i({0}, {0})", tile_pixels);
  GodotResourceWriter file;
  file.begin(R"(sub_resource type="TileSetAtlasSource" id="TileSetAtlasSource_tiles")");
  file.set("texture", file.external("Texture2D", atlas.file_name()));
  file.set("texture_region_size", size);
  std::vector<const TileDefinition*> terrains;
  for (const auto& [kind, first, pictures] : atlas.entries()) {
    if (pictures > 1) terrains.push_back(&kind);
    // A price is in the resources of a room that has the tile.
    const auto owner = std::ranges::find_if(levels, [&name = kind.name](const EditorLevel& level) {
      return level.room.tiles->named(name).has_value();
    });
    const TileSet& tiles = *(owner != levels.end() ? *owner : levels[0]).room.tiles;
    for (int picture = 0; picture < pictures; ++picture) {
      const GodotTileId id = godot_tile_of(first + picture);
      const std::string tile = fmt::format("{}:{}/0", id.atlas_x, id.atlas_y);
      file.set(tile, "0");
      if (pictures > 1) add_terrain(file, tile, terrains.size() - 1, picture);
      add_collision(file, tile, kind);
      file.set(tile + "/custom_data_0", one_line(kind.name));
      file.set(tile + "/custom_data_1", one_line(name_of(kind.role)));
      file.set(tile + "/custom_data_2", one_line(properties_of(kind, tiles)));
    }
  }
  file.begin("resource");
  file.set("tile_size", size);
  add_layers(file, terrains);
  file.set("sources/0", R"(SubResource("TileSetAtlasSource_tiles"))");
  return file.text(R"(gd_resource type="TileSet" format=3)");
}

}  // namespace roomsmith
