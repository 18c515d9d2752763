#include "input/godot/tile_set_reader.h"

#include <algorithm>

#include "core/paths.h"
#include "core/text/parsing.h"
#include "input/files.h"

namespace roomsmith {
namespace {

constexpr int largest_number = UINT16_MAX;

// Takes a number, and the letter that follows it, from the front of a key such as "3:2/0/flip_h".
std::optional<int> take_number(std::string_view& key, char end) {
  const size_t length = std::min(key.find(end), key.size());
  const std::optional<int> number = parse_whole_number(key.substr(0, length), largest_number);
  key.remove_prefix(std::min(length + 1, key.size()));
  return number;
}

bool take_prefix(std::string_view& key, std::string_view prefix) {
  if (!key.starts_with(prefix)) return false;
  key.remove_prefix(prefix.size());
  return true;
}

class GodotTileSetReader {
 public:
  GodotTileSetReader(const GodotFile& file, const GodotSection& section)
      : file_(file), section_(section) {}

  GodotTileSet read() {
    GodotTileSet set;
    set.described.path = path_text(file_.path());
    set.described.tiles.tile_size = read_tile_size();
    read_terrain_sets(set.described.tiles.wang_sets);
    for (const auto& [name, value] : section_.properties) {
      std::string_view key = name;
      if (!take_prefix(key, "sources/")) continue;
      if (const std::optional<int> id = take_number(key, '/')) read_source(*id, value);
    }
    for (auto& [id, tile] : tiles_) add(id, std::move(tile), set);
    return set;
  }

 private:
  struct Described {
    EditorElement element;
    Gid flips = 0;
    double probability = 1;
    int terrain_set = -1;
    int terrain = -1;
    std::array<int, 8> peering{-1, -1, -1, -1, -1, -1, -1, -1};
    bool collides = false;
    bool is_one_way = false;
  };

  Size read_tile_size() const {
    constexpr double largest_tile = 4096;
    if (file_.integer(section_, "tile_shape", 0) != 0) {
      throw file_.error(section_.line,
                        "the tile set is isometric, hexagonal or staggered; only square tiles can "
                        "be rooms");
    }
    const std::vector<double> size = file_.numbers(section_, "tile_size", {16, 16});
    if (std::ranges::min(size) < 1 || std::ranges::max(size) > largest_tile)
      throw file_.error(section_.line, "tile_size must be 1 to 4096 pixels a side; change it");
    return {static_cast<int>(size[0]), static_cast<int>(size[1])};
  }

  void read_terrain_sets(std::vector<WangSet>& sets) const {
    enum TerrainMode : int { corners_and_sides, corners, sides };
    for (int set = 0; section_[fmt::format("terrain_set_{}/mode", set)].present(); ++set) {
      const int mode = file_.integer(section_, fmt::format("terrain_set_{}/mode", set), 0);
      sets.push_back({{}, {}, mode != corners, mode != sides});
      for (int terrain = 0; terrain < UINT8_MAX; ++terrain) {
        const std::string prefix = fmt::format("terrain_set_{}/terrain_{}/", set, terrain);
        if (!section_[prefix + "name"].present() && !section_[prefix + "color"].present()) break;
        sets.back().colors.push_back(std::make_shared<EditorElement>(
            EditorElement{.scope = "", .names = {section_[prefix + "name"].text()}}));
      }
    }
  }

  Described& tile_at(GodotTileId id) {
    constexpr size_t most_tiles = 1 << 16;
    const auto [entry, is_new] = tiles_.try_emplace(id);
    if (is_new) entry->second.element = element_of(id);
    if (tiles_.size() <= most_tiles) return entry->second;
    throw file_.error(
        section_.line,
        fmt::format("the tile set is past the limit of {} tiles; split it", most_tiles));
  }

  void read_source(int id, GodotValue reference) {
    const GodotSection* source = file_.resource(reference);
    if (source == nullptr) return;
    if (source->tag != "ext_resource") return read_tiles(id, file_, *source);
    const GodotFile file(read_text(file_.file_of(*source)), file_.file_of(*source));
    read_tiles(id, file, file.sections().back());
  }

  void read_tiles(int source_id, const GodotFile& file, const GodotSection& source) {
    constexpr size_t most_properties = 2'000'000;
    if ((properties_read_ += source.properties.size()) > most_properties)
      throw file.error(source.line, "the tile set has too many properties to read; split it");
    for (const auto& [name, value] : source.properties) {
      std::string_view key = name;
      if (take_prefix(key, "scenes/")) {
        const std::optional<int> id = take_number(key, '/');
        const GodotSection* scene = file.resource(value);
        if (!id || scene == nullptr) continue;
        std::ranges::copy(names_of_scene(*scene),
                          std::back_inserter(tile_at({source_id, 0, 0, *id}).element.names));
        continue;
      }
      const std::optional<int> x = take_number(key, ':');
      const std::optional<int> y = take_number(key, '/');
      const std::optional<int> alternative = take_number(key, '/');
      if (!x || !y || !alternative) continue;
      const auto number = [&, &whole_key = name] {
        return file.numbers(source, whole_key, {0})[0];
      };
      read_property(tile_at({source_id, *x, *y, *alternative}), key, value, number);
    }
  }

  template <class Number>
  void read_property(Described& tile, std::string_view key, GodotValue value, Number number) const {
    const auto index = [&] { return static_cast<int>(std::clamp(number(), -1.0, 1e6)); };
    if (key == "flip_h" && value.is_true()) tile.flips |= flipped_horizontally;
    if (key == "flip_v" && value.is_true()) tile.flips |= flipped_vertically;
    if (key == "transpose" && value.is_true()) tile.flips |= flipped_diagonally;
    if (key == "probability") tile.probability = number();
    if (key == "terrain_set") tile.terrain_set = index();
    if (key == "terrain") tile.terrain = index();
    if (take_prefix(key, "physics_layer_")) {
      tile.collides = tile.collides || key.ends_with("/points");
      tile.is_one_way = tile.is_one_way || (key.ends_with("/one_way") && value.is_true());
    } else if (take_prefix(key, "terrains_peering_bit/")) {
      const size_t place = std::ranges::find(peering_bit_names, key) - peering_bit_names.begin();
      if (place < tile.peering.size()) tile.peering[place] = index();
    } else if (take_prefix(key, "custom_data_")) {
      const std::string layer = section_[fmt::format("custom_data_layer_{}/name", key)].text();
      add_godot_property(tile.element, layer, value);
    }
  }

  static void add(GodotTileId id, Described tile, GodotTileSet& set) {
    const int index = static_cast<int>(set.ids.size());
    EditorElement& element = tile.element;
    element.id = index;
    element.likely_role = !tile.collides    ? TileRole::floor
                          : tile.is_one_way ? TileRole::platform
                                            : TileRole::solid;
    TiledTileSet& tiles = set.described.tiles;
    if (tile.terrain_set >= 0 && tile.terrain_set < std::ssize(tiles.wang_sets)) {
      WangSet& terrains = tiles.wang_sets[tile.terrain_set];
      const auto color_of = [&](int terrain) {
        return static_cast<uint8_t>(terrain < std::ssize(terrains.colors) ? terrain + 1 : 0);
      };
      if (color_of(tile.terrain) != 0) {
        element.wang_colors = {terrains.colors[tile.terrain]};
        std::ranges::transform(tile.peering, terrains.tiles[index].begin(), color_of);
      }
    }
    tiles.described[index] = {element, tiles.tile_size, tile.probability};
    set.described.elements.push_back(std::move(element));
    set.ids.push_back(id);
    set.flips.push_back(tile.flips);
  }

  const GodotFile& file_;
  const GodotSection& section_;
  std::map<GodotTileId, Described> tiles_;
  size_t properties_read_ = 0;
};

}  // namespace

GodotTileSet read_godot_tile_set(const GodotFile& file, const GodotSection& section) {
  return GodotTileSetReader(file, section).read();
}

GodotTileSet read_godot_tile_set(const std::filesystem::path& path) {
  if (extension_of(path) == ".res") {
    throw InputError("{}: is a binary resource; in Godot, save the tile set as a .tres file",
                     path_text(path));
  }
  const GodotFile file(read_text(path), path);
  if (file.sections()[0].field("type") != "TileSet") {
    throw InputError("{}: is no TileSet; in Godot's inspector, save the tile set as a .tres file",
                     path_text(path));
  }
  return read_godot_tile_set(file, file.sections().back());
}

EditorElement element_of(GodotTileId tile) {
  const auto names_of = [](GodotTileId one) {
    const std::string selector = one.selector();
    return std::vector{selector, selector.substr(selector.find(':') + 1)};
  };
  EditorElement element{.scope = std::to_string(tile.source), .names = names_of(tile)};
  // An alternative is the same as its base tile, unless something says otherwise.
  if (std::exchange(tile.alternative, 0) != 0) element.overridden_names = names_of(tile);
  return element;
}

std::vector<std::string> names_of_scene(const GodotSection& resource) {
  const std::string path = resource.field("path");
  const std::string file = path.substr(path.rfind('/') + 1);
  return {file.substr(0, file.rfind('.')), path};
}

void add_godot_property(EditorElement& element, const std::string& name, GodotValue value) {
  element.properties[name] = value.text();
  if (name == "tile") element.properties.emplace("roomsmith", value.text());
}

}  // namespace roomsmith
