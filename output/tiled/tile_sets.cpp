#include "output/tiled/tile_sets.h"

#include <filesystem>

#include "core/error.h"
#include "core/paths.h"
#include "output/pictures/room_picture.h"
#include "output/tiled/properties.h"

namespace roomsmith {
namespace {

// Tiled's XML omits default values, but programs that read its JSON expect them all.
void fill_in(JsonDocument& holder, const JsonDocument& defaults) {
  for (const auto& entry : defaults.items()) {
    if (!holder.contains(entry.key())) holder[entry.key()] = entry.value();
  }
}

// Only Tiled 1.9 says "class" for what the other versions call "type".
void rename_class_to_type(JsonDocument& holder) {
  if (!holder.value("class", "").empty()) holder["type"] = holder["class"];
  holder.erase("class");
}

void complete_tile(JsonDocument& tile) {
  rename_class_to_type(tile);
  if (!tile.contains("objectgroup")) return;
  JsonDocument& group = tile["objectgroup"];
  fill_in(group, {{"type", "objectgroup"},
                  {"name", ""},
                  {"draworder", "index"},
                  {"x", 0},
                  {"y", 0},
                  {"opacity", 1},
                  {"visible", true},
                  {"objects", JsonDocument::array()}});
  for (JsonDocument& object : group["objects"]) {
    rename_class_to_type(object);
    fill_in(object, {{"id", 0},
                     {"name", ""},
                     {"type", ""},
                     {"x", 0},
                     {"y", 0},
                     {"width", 0},
                     {"height", 0},
                     {"rotation", 0},
                     {"visible", true}});
  }
}

void complete_wang_sets(JsonDocument& tile_set) {
  JsonDocument complete = JsonDocument::array();
  for (JsonDocument set : tile_set.value("wangsets", JsonDocument::array())) {
    if (!set.contains("colors")) continue;
    fill_in(set,
            {{"name", ""}, {"type", "mixed"}, {"tile", -1}, {"wangtiles", JsonDocument::array()}});
    for (JsonDocument& color : set["colors"])
      fill_in(color, {{"name", ""}, {"color", "#ff0000"}, {"tile", -1}, {"probability", 1}});
    complete.push_back(std::move(set));
  }
  tile_set.erase("wangsets");
  if (!complete.empty()) tile_set["wangsets"] = std::move(complete);
}

void rebase_paths(JsonDocument& part, const std::filesystem::path& folder) {
  if (!part.is_structured()) return;
  const auto rebase = [&](const char* key) {
    const std::string path = part.value(key, "");
    if (!path.empty()) part[key] = path_text((folder / path).lexically_normal());
  };
  if (part.is_object() && part.contains("value")) {
    // The members of a class do not state their types, so paths among them cannot be recognized.
    if (part.value("type", "") == "file") rebase("value");
    if (part.value("type", "") != "list") return;
  } else if (part.is_object()) {
    rebase("image");
  }
  for (JsonDocument& inner : part) rebase_paths(inner, folder);
}

void check_names_its_image(const JsonDocument& holder, const std::string& path) {
  if (!holder.value("image", "").empty() && holder.contains("imagewidth") &&
      holder.contains("imageheight"))
    return;
  throw InputError(
      "{}: to be embedded, it must name each image's file and size; open it in Tiled and save it "
      "again",
      path);
}

}  // namespace

JsonDocument embedded_tile_set(const TileAtlas& atlas, const TileSet& tiles) {
  JsonDocument tile_set{{"firstgid", 1},
                        {"name", "roomsmith"},
                        {"tilewidth", tile_pixels},
                        {"tileheight", tile_pixels},
                        {"tilecount", atlas.pixels().area() / tile_pixels / tile_pixels},
                        {"columns", TileAtlas::columns},
                        {"margin", 0},
                        {"spacing", 0},
                        {"image", atlas.file_name()},
                        {"imagewidth", atlas.pixels().width},
                        {"imageheight", atlas.pixels().height}};
  for (const auto& [kind, first, pictures] : atlas.entries()) {
    const std::optional<Tile> own = tiles.named(kind.name);
    JsonDocument tile{{"id", first}, {"type", kind.name}};
    add_properties(tile, properties_of(own ? tiles[*own] : kind, tiles));
    for (int id = first; id < first + pictures; ++id) {
      tile["id"] = id;
      tile_set["tiles"].push_back(tile);
    }
  }
  return tile_set;
}

JsonDocument embedded_tile_set(const UserTileSet& tile_set, const std::map<int, Tile>& written,
                               const TileSet& tiles) {
  JsonDocument copy{{"firstgid", 1}};
  fill_in(copy, JsonDocument::parse(tile_set.json));
  // Phaser supports only the default object alignment, so the copy and the map's objects use that.
  for (const char* key : {"type", "version", "tiledversion", "editorsettings", "objectalignment"})
    copy.erase(key);
  const bool is_collection = tile_set.tiles.is_collection;
  if (!is_collection) check_names_its_image(copy, tile_set.path);
  const int64_t margin = std::max(0, copy.value("margin", 0));
  const int64_t spacing = std::max(0, copy.value("spacing", 0));
  const int64_t columns =
      (copy.value("imagewidth", 0) - margin + spacing) / (tile_set.tiles.tile_size.width + spacing);
  fill_in(copy, {{"name", ""},
                 {"tilecount", tile_set.elements.size()},
                 {"columns", is_collection ? 0 : columns},
                 {"margin", 0},
                 {"spacing", 0},
                 {"tiles", JsonDocument::array()}});
  if (copy.contains("tileoffset")) fill_in(copy["tileoffset"], {{"x", 0}, {"y", 0}});
  if (copy.contains("transformations")) {
    fill_in(
        copy["transformations"],
        {{"hflip", false}, {"vflip", false}, {"rotate", false}, {"preferuntransformed", false}});
  }
  complete_wang_sets(copy);
  rebase_paths(copy, std::filesystem::path(tile_set.path).parent_path());

  std::map<int, Tile> undescribed = written;
  for (JsonDocument& tile : copy["tiles"]) {
    if (is_collection) check_names_its_image(tile, tile_set.path);
    complete_tile(tile);
    undescribed.erase(tile.at("id").get<int>());
  }
  for (const auto& [id, tile] : undescribed) copy["tiles"].push_back({{"id", id}});
  for (JsonDocument& tile : copy["tiles"]) {
    const auto ours = written.find(tile.at("id").get<int>());
    if (ours != written.end()) add_properties(tile, properties_of(tiles[ours->second], tiles));
  }
  return copy;
}

}  // namespace roomsmith
