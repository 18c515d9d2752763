#include "output/ldtk/definitions.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/editors/stacked_tiles.h"
#include "core/error.h"
#include "output/ldtk/blanks.h"
#include "output/pictures/room_picture.h"

namespace roomsmith {

std::string identifier_in(const JsonDocument& definition) {
  const JsonDocument identifier = definition.value("identifier", JsonDocument());
  return identifier.is_string() ? identifier.get<std::string>() : "";
}

LdtkDefinitionMapper::LdtkDefinitionMapper(JsonDocument& project, const std::string& file_name,
                                           std::span<const EditorLevel> levels,
                                           const TileMapping& mapping, const TileAtlas* atlas)
    : project_(project),
      levels_(levels),
      mapping_(mapping),
      atlas_(atlas),
      grid_{project.at("defaultGridSize"), {}},
      iids_(derive(0, one_line(project))) {
  constexpr int largest_grid = 1024;
  choose_ground();
  if (grid_.side < 1 || grid_.side > largest_grid) {
    throw InputError("{}: its grid is {} pixels, and must be 1 to {}; change it in LDtk", file_name,
                     grid_.side, largest_grid);
  }
  if (atlas != nullptr) {
    JsonDocument tile_set = ldtk_blank("tile_set");
    const Size size = atlas->pixels();
    tile_set.update({{"uid", tile_set_ = next_uid()},
                     {"relPath", atlas->file_name()},
                     {"pxWid", size.width},
                     {"pxHei", size.height},
                     {"__cWid", size.width / tile_pixels},
                     {"__cHei", size.height / tile_pixels}});
    project_["defs"]["tilesets"].push_back(tile_set);
  }
  for (const EditorLevel& level : levels) {
    iids_ = derive(iids_, level.room.hash());
    provide_tiles(level);
    provide_fields(level);
  }
  // Rooms that have only floor and entities still need a layer that gives them their size.
  if (ground_layer_.empty()) own_layer("Terrain", "IntGrid");
}

int LdtkDefinitionMapper::next_uid() {
  const int uid = project_.at("nextUid");
  project_["nextUid"] = int64_t{uid} + 1;
  return uid;
}

std::string LdtkDefinitionMapper::next_iid() {
  const uint64_t high = iids_ = derive(iids_, 1);
  const uint64_t low = derive(iids_, 2);
  return fmt::format("{:08x}-{:04x}-4{:03x}-a{:03x}-{:012x}", high >> 32, high >> 16 & 0xffff,
                     high & 0xfff, low >> 52, low & 0xffffffffffff);
}

const JsonDocument& LdtkDefinitionMapper::by_uid(const char* kind, const JsonDocument& uid) const {
  static const JsonDocument none;
  const JsonDocument& list = all(kind);
  const auto found = std::find_if(
      list.begin(), list.end(), [&](const JsonDocument& entry) { return entry.at("uid") == uid; });
  return found == list.end() ? none : *found;
}

std::string LdtkDefinitionMapper::styled(const std::string& identifier) const {
  return styled_identifier(identifier, project_.value("identifierStyle", "Capitalize"));
}

std::string LdtkDefinitionMapper::field_for(int holder, const std::string& name) const {
  const auto found = fields_.find({holder, name});
  return found == fields_.end() ? name : found->second;
}

std::vector<std::string> LdtkDefinitionMapper::notes() const {
  std::vector<std::string> notes(notes_.begin(), notes_.end());
  if (newly_defined_.empty()) return notes;
  notes.push_back(
      fmt::format("The copy gains definitions for {}. To use your own in their place, name them "
                  "in ldtk.tiles.",
                  join(newly_defined_)));
  return notes;
}

Tile LdtkDefinitionMapper::tile_to_write(const TileSet& tiles, Tile tile) const {
  const std::optional<Tile> ground = tiles.behavior(tile).stands_on;
  if (!ground) return tile;
  const Tile entity = entity_to_draw(tiles, tile);
  const Counterpart& above = counterpart(tiles[entity].name);
  const bool replaces_ground =
      above.value != 0 && above.layer == counterpart(tiles[*ground].name).layer;
  return replaces_ground ? tile : entity;
}

void LdtkDefinitionMapper::provide_tiles(const EditorLevel& level) {
  const TileSet& tiles = *level.room.tiles;
  const std::set<Tile> present(level.room.grid.values().begin(), level.room.grid.values().end());
  std::set<Tile> drawn;
  if (const std::optional<Tile> floor = plain_floor(tiles)) drawn.insert(*floor);
  for (const Tile tile : present)
    drawn.insert({entity_to_draw(tiles, tile), tiles.behavior(tile).stands_on.value_or(tile)});
  for (const Tile tile : drawn) provide_tile(tiles, tile);
  for (const Tile tile : present) provide_tile(tiles, tile_to_write(tiles, tile));
}

void LdtkDefinitionMapper::provide_tile(const TileSet& tiles, Tile tile) {
  const TileDefinition& kind = tiles[tile];
  if (counterparts_.contains(kind.name)) return;
  std::optional<Counterpart> found = find(tile, tiles);
  if (!found) {
    newly_defined_.push_back(kind.name);
    const bool is_object = is_entity(kind.role) || kind.role == TileRole::door;
    found = is_object ? add_entity(kind, tiles) : add_value(kind, tiles);
  }
  counterparts_[kind.name] = *found;
}

}  // namespace roomsmith
