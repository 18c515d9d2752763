#include "output/ldtk/definitions.h"

#include <fmt/core.h>

#include <algorithm>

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
                     {"relPath", TileAtlas::file_name},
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

void LdtkDefinitionMapper::provide_tiles(const EditorLevel& level) {
  const TileSet& tiles = *level.room.tiles;
  std::vector<int> counts = level.room.tile_counts();
  if (const std::optional<Tile> floor = plain_floor(tiles)) ++counts[*floor];
  for (int tile = 0; tile < tiles.count(); ++tile) {
    const TileDefinition& kind = tiles.kinds()[tile];
    if (counts[tile] == 0 || counterparts_.contains(kind.name)) continue;
    std::optional<Counterpart> found = find(static_cast<Tile>(tile), tiles);
    if (!found) {
      newly_defined_.push_back(kind.name);
      const bool is_object = is_entity(kind.role) || kind.role == TileRole::door;
      found = is_object ? add_entity(kind, tiles) : add_value(kind, tiles);
    }
    counterparts_[kind.name] = *found;
  }
}

}  // namespace roomsmith
