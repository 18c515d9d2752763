#include "input/tiled/tile_sets.h"

#include <utility>

#include "core/paths.h"
#include "input/files.h"
#include "input/tiled/xml.h"

namespace roomsmith {
namespace {

PixelPoint read_anchor(const JsonNode& alignment) {
  static const std::map<std::string, PixelPoint> anchors{
      {"topleft", {0, 0}},    {"top", {0.5, 0}},      {"topright", {1, 0}},
      {"left", {0, 0.5}},     {"center", {0.5, 0.5}}, {"right", {1, 0.5}},
      {"bottomleft", {0, 1}}, {"bottom", {0.5, 1}},   {"bottomright", {1, 1}}};
  const auto found = anchors.find(alignment.text_or(""));
  return found != anchors.end() ? found->second : anchors.at("bottomleft");
}

std::vector<Gid> read_allowed_flips(const JsonNode& transformations) {
  const bool across = transformations["hflip"].flag_or(false);
  const bool down = transformations["vflip"].flag_or(false);
  std::vector<Gid> flips{0};
  if (transformations["rotate"].flag_or(false)) {
    flips = {0, flipped_diagonally | flipped_horizontally,
             flipped_horizontally | flipped_vertically, flipped_diagonally | flipped_vertically};
  }
  for (const auto& [is_allowed, flip] :
       {std::pair(across, flipped_horizontally), std::pair(down, flipped_vertically)}) {
    for (size_t i = 0, count = flips.size(); is_allowed && i < count; ++i) {
      if (std::ranges::count(flips, flips[i] ^ flip) == 0) flips.push_back(flips[i] ^ flip);
    }
  }
  return flips;
}

TiledTile read_tiled_tile(const JsonNode& node, const TiledTileSet& set) {
  TiledTile tile{{set.name, node["id"].integer()}, set.tile_size, node["probability"].number_or(1)};
  describe_element(node, tile.element);
  if (!set.is_collection) return tile;
  // In an image collection, a tile is its whole image or a part of it.
  const Size part{node["width"].integer_or(0), node["height"].integer_or(0)};
  const Size image{node["imagewidth"].integer_or(0), node["imageheight"].integer_or(0)};
  for (const Size size : {image, part}) {
    if (std::min(size.width, size.height) > 0) tile.size = size;
  }
  return tile;
}

WangId read_wang_id(const JsonNode& node, size_t colors) {
  const std::vector<JsonNode> places = node.elements();
  WangId id{};
  const auto is_color = [&](const JsonNode& place) {
    return place.integer() >= 0 && place.integer() <= std::min<int64_t>(colors, UINT8_MAX);
  };
  if (places.size() != id.size() || !std::ranges::all_of(places, is_color))
    throw node.error("must be eight of its set's colors; save the tile set again from Tiled");
  std::ranges::transform(places, id.begin(), &JsonNode::integer);
  return id;
}

WangSet read_wang_set(const JsonNode& node, const std::string& tile_set) {
  WangSet set;
  set.has_edges = node["type"].text_or("") != "corner";
  set.has_corners = node["type"].text_or("") != "edge";
  const std::vector<JsonNode> colors = node["colors"].elements();
  for (const JsonNode& entry : colors) {
    EditorElement color{tile_set};
    describe_element(entry, color);
    // When a Wang set has one color, people often name the set and leave the color unnamed.
    if (const std::string name = node["name"].text_or(""); colors.size() == 1 && !name.empty())
      color.names.push_back(name);
    set.colors.push_back(std::make_shared<EditorElement>(std::move(color)));
  }
  for (const JsonNode& tile : node["wangtiles"].elements())
    set.tiles[tile["tileid"].integer()] = read_wang_id(tile["wangid"], colors.size());
  return set;
}

void add_wang_set(WangSet wang_set, TiledTileSet& set) {
  for (const auto& [id, wang_id] : wang_set.tiles) {
    EditorElement& element = set.described.try_emplace(id, TiledTile{{set.name, id}, set.tile_size})
                                 .first->second.element;
    std::array<bool, UINT8_MAX + 1> is_added{};
    for (size_t place = 0; place < wang_id.size(); ++place) {
      const uint8_t color = wang_id[place];
      if (color != 0 && wang_set.uses(place) && !std::exchange(is_added[color], true))
        element.wang_colors.push_back(wang_set.colors[color - 1]);
    }
  }
  set.wang_sets.push_back(std::move(wang_set));
}

TiledTileSet read_tiled_tile_set(const JsonNode& node) {
  const std::vector<JsonNode> tiles = node["tiles"].elements();
  TiledTileSet set;
  set.name = node["name"].text_or("");
  set.tile_size = {node["tilewidth"].integer_or(0), node["tileheight"].integer_or(0)};
  set.is_collection =
      !node["image"].present() &&
      std::ranges::any_of(tiles, [](const JsonNode& tile) { return tile["image"].present(); });
  set.allowed_flips = read_allowed_flips(node["transformations"]);
  set.offset.x = node["tileoffset"]["x"].integer_or(0);
  set.offset.y = node["tileoffset"]["y"].integer_or(0);
  set.anchor = read_anchor(node["objectalignment"]);
  set.fills_cells = node["tilerendersize"].text_or("") == "grid";
  set.keeps_aspect = node["fillmode"].text_or("") == "preserve-aspect-fit";
  for (const JsonNode& tile : tiles)
    set.described[tile["id"].integer()] = read_tiled_tile(tile, set);
  for (const JsonNode& wang_set : node["wangsets"].elements()) {
    // Before Tiled 1.5, a Wang set stored its colors in another form, which is not read.
    if (wang_set["colors"].present()) add_wang_set(read_wang_set(wang_set, set.name), set);
  }
  return set;
}

// How many tiles are cut from the tile set's one image, or 0 where the file does not say.
int64_t count_tiles(const JsonNode& node, Size tile) {
  const auto fitting = [&](const char* length, int side) {
    const int64_t spacing = std::max(0, node["spacing"].integer_or(0));
    const int64_t margin = std::max(0, node["margin"].integer_or(0));
    return std::max<int64_t>(0, (node[length].integer_or(0) - margin + spacing) / (side + spacing));
  };
  if (const int count = node["tilecount"].integer_or(0); count > 0) return count;
  return fitting("imagewidth", tile.width) * fitting("imageheight", tile.height);
}

}  // namespace

std::string class_of(const JsonNode& node) {
  // Tiled 1.9 says "class" where the versions before and after it say "type".
  const std::string name = node["class"].text_or("");
  return name.empty() ? node["type"].text_or("") : name;
}

void describe_element(const JsonNode& node, EditorElement& element) {
  const std::string own_class = class_of(node);
  if (!own_class.empty()) {
    if (const auto named = element.properties.extract("roomsmith"))
      element.names.insert(element.names.begin(), named.mapped());
    element.overridden_names.insert(element.overridden_names.begin(), element.names.begin(),
                                    element.names.end());
    element.names.clear();
  }
  for (const std::string& name : {node["name"].text_or(""), own_class}) {
    if (!name.empty()) element.names.insert(element.names.begin(), name);
  }
  for (const JsonNode& property : node["properties"].elements()) {
    const JsonNode value = property["value"];
    element.properties[property["name"].text()] = value.is_text() ? value.text() : value.dump();
  }
}

JsonNode open_named_file(const JsonNode& path, std::string_view what) {
  const std::filesystem::path file =
      (std::filesystem::path(path.source()).parent_path() / path.text()).lexically_normal();
  if (!is_file(file)) {
    throw path.error("the {} {} is missing; put it there, or embed it in the map", what,
                     path_text(file));
  }
  return parse_tiled(read_text(file), path_text(file));
}

TiledTileSets::TiledTileSets(const std::vector<JsonNode>& references) {
  for (const JsonNode& reference : references) {
    const JsonNode tile_set = reference["source"].present()
                                  ? open_named_file(reference["source"], "tile set")
                                  : reference;
    by_first_gid_[without_flips(reference["firstgid"].wide_integer())] =
        std::make_shared<TiledTileSet>(read_tiled_tile_set(tile_set));
  }
}

bool TiledTileSets::has(Gid gid) const {
  return by_first_gid_.upper_bound(without_flips(gid)) != by_first_gid_.begin();
}

TiledTileSets::FoundTile TiledTileSets::find(Gid gid, const JsonNode& user) const {
  gid = without_flips(gid);
  if (!has(gid))
    throw user.error("the tile set of tile {} is missing from the map; add it in Tiled", gid);
  const auto& [first, set] = *std::prev(by_first_gid_.upper_bound(gid));
  return {set, set->tile(static_cast<int>(gid - first))};
}

std::vector<std::string> TiledTileSets::names() const {
  std::vector<std::string> names;
  names.reserve(by_first_gid_.size());
  for (const auto& [first, set] : by_first_gid_) names.push_back(set->name);
  return names;
}

void TiledTileSets::drop_alignments_and_offsets() {
  for (const auto& [first, set] : by_first_gid_) {
    set->offset = {};
    set->anchor = {0, 1};
  }
}

UserTileSet read_foreign_tile_set(const std::string& path) {
  constexpr int most_tiles = 1 << 16;
  constexpr int largest_tile = 4096;
  constexpr int largest_id = without_flips(-1);
  if (!is_file(path)) {
    throw InputError("{}: the tile set is missing; check tiled.tileset", path);
  }
  const JsonNode node = parse_tiled(read_text(path), path);
  if (node["type"].text_or("") != "tileset")
    throw node.error("is no tile set; give a .tsx or .tsj file");
  const Size size{node["tilewidth"].integer(), node["tileheight"].integer()};
  const auto [least, most] = std::minmax(size.width, size.height);
  if (least < 1 || most > largest_tile || count_tiles(node, size) > most_tiles) {
    throw node.error("is past the limits of {} tiles, of 1 to {} pixels a side; use a smaller one",
                     most_tiles, largest_tile);
  }
  UserTileSet foreign{path, read_tiled_tile_set(node), {}, node.dump()};
  const int64_t count = foreign.tiles.is_collection ? 0 : count_tiles(node, size);
  for (int id = 0; id < count; ++id) foreign.elements.push_back(foreign.tiles.tile(id).element);
  for (const auto& [id, tile] : foreign.tiles.described) {
    if (count == 0 && id >= 0 && id < largest_id) foreign.elements.push_back(tile.element);
  }
  return foreign;
}

}  // namespace roomsmith
