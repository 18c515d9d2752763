#include "input/tiled/map_reader.h"

#include <nlohmann/json.hpp>
#include <set>
#include <unordered_map>

#include "core/editors/editor_layers.h"
#include "core/text/letter_case.h"
#include "input/csv.h"
#include "input/editors/layered_room_builder.h"
#include "input/tiled/layers.h"
#include "input/tiled/objects.h"

namespace roomsmith {
namespace {

// Draws the layers of one map into a LayeredRoomBuilder.
class MapReader {
 public:
  MapReader(const JsonNode& map, const TiledTileSets& tile_sets, PixelPoint cell, Cell origin,
            LayeredRoomBuilder& builder)
      : map_(map),
        tile_sets_(tile_sets),
        cell_(cell),
        origin_(origin),
        builder_(builder),
        objects_(tile_sets, cell),
        rasterizer_(cell, builder.size()) {
    for (const std::string& name : tile_sets.names()) tile_set_names_.insert(lower_case(name));
  }

  void add(const TiledLayer& layer) {
    builder_.begin_layer(layer.names.back(), layer.is_hidden);
    add_tiles(layer);
    std::vector<JsonNode> objects = layer.node["objects"].elements();
    if (layer.node["draworder"].text_or("topdown") == "topdown")
      std::ranges::stable_sort(objects, {},
                               [](const JsonNode& node) { return node["y"].number_or(0); });
    for (const JsonNode& object : objects) add_object(objects_.read(object), layer);
  }

 private:
  // The cells that a layer's tile paints, relative to the cell that stores it.
  struct TileCover {
    std::optional<Tile> tile;
    CellRect cells;
  };
  struct PlacedTile {
    Cell cell;  // the cell that stores it
    Tile tile;
    CellRect cells;  // the cells that it paints, even those outside the room
  };

  void spend(int64_t steps) {
    constexpr int64_t most_steps = 100'000'000;
    steps_ += steps;
    if (steps_ <= most_steps) return;
    throw map_.error(
        "its tiles and shapes together cover more than the limit of {} cells; remove "
        "some, or name fewer in tiled.layers",
        most_steps);
  }

  bool is_entity_tile(Tile tile) const { return is_entity(builder_.tiles().role(tile)); }

  // Where a layer and a tile set share a name, a selector means the tile set.
  std::vector<std::string> scopes_of(const TiledLayer& layer, const EditorElement& element) const {
    std::vector<std::string> names = layer.names;
    std::erase_if(names, [&](const std::string& name) {
      return element.id && tile_set_names_.contains(lower_case(name));
    });
    return names;
  }

  TileCover cover_of(Gid gid, const TiledLayer& layer) {
    auto [set, drawn] = tile_sets_.find(gid, layer.node);
    drawn.element.layers = scopes_of(layer, drawn.element);
    std::optional<Tile> tile = builder_.meaning_of(drawn.element);
    // A Wang set flips its tiles only to fit their edges together.
    if (tile && drawn.element.wang_colors.empty()) tile = builder_.as_drawn(*tile, {gid});
    // Our own terrain layer has one tile for each cell, however large its picture is.
    if (builder_.was_written_by_us() && layer.names.back() == "terrain") drawn.size = {};
    return {tile, cells_taken(footprint_in_layer(layer, *set, drawn.size, gid, cell_),
                              tile && is_entity_tile(*tile))};
  }

  void sort_as_drawn(std::vector<PlacedTile>& tiles) const {
    const std::string order = map_["renderorder"].text_or("right-down");
    const Cell way{order.starts_with("left") ? -1 : 1, order.ends_with("up") ? -1 : 1};
    std::ranges::stable_sort(tiles, {}, [&](const PlacedTile& placed) {
      return std::pair(placed.cell.y * way.y, placed.cell.x * way.x);
    });
  }

  void add_tiles(const TiledLayer& layer) {
    std::unordered_map<Gid, TileCover> covers;
    std::vector<PlacedTile> tiles;
    layer.for_each_tile([&](Cell place, Gid gid) {
      const auto [entry, is_new] = covers.try_emplace(gid);
      if (is_new) entry->second = cover_of(gid, layer);
      const TileCover& cover = entry->second;
      if (!cover.tile) return;
      const Cell cell = place - origin_;
      const CellRect cells{cell + cover.cells.corner, cover.cells.width, cover.cells.height};
      const int area = clipped(cells, builder_.size()).area();
      spend(area);
      // A tile outside the room only adds a note, so the drawing order does not matter for it.
      area > 0 ? tiles.push_back({cell, *cover.tile, cells})
               : builder_.paint_tile(cells, *cover.tile);
    });
    sort_as_drawn(tiles);
    for (const PlacedTile& placed : tiles) builder_.paint_tile(placed.cells, placed.tile);
    // When all the pictures of a tile set are larger than a cell, they overlap only slightly or are
    // transparent there. So each large tile is painted again in its own cell.
    for (const auto& [cell, tile, cells] : tiles) {
      if (cells.width <= 1 && cells.height <= 1) continue;
      const Cell corner = cells.corner;
      const Cell nearest{std::max(corner.x, std::min(cell.x, corner.x + cells.width - 1)),
                         std::max(corner.y, std::min(cell.y, corner.y + cells.height - 1))};
      if (builder_.size().contains(nearest)) builder_.paint_tile({nearest, 1, 1}, tile);
    }
  }

  void add_object(TiledObject object, const TiledLayer& layer) {
    // A shape with no class may be only an annotation or a trigger.
    const bool is_bare = !object.element.id && !object.has_class;
    const bool is_label = is_bare && object.is_text;
    if (!is_label) object.element.layers = scopes_of(layer, object.element);
    const std::optional<Tile> tile = is_label ? builder_.meaning_of_label(object.element)
                                              : builder_.meaning_of(object.element, is_bare);
    if (!tile) return;
    TiledShape& shape = object.shape;
    const PixelPoint offset = offset_without_ties(layer, object.tile_set_offset, cell_);
    shape.place.x += offset.x - origin_.x * cell_.x;
    shape.place.y += offset.y - origin_.y * cell_.y;
    spend(rasterizer_.cost(shape));
    const std::vector<Cell> cells =
        is_entity_tile(*tile) ? rasterizer_.cell_stood_on(shape) : rasterizer_.cells_covered(shape);
    builder_.paint_object(cells, builder_.as_drawn(*tile, object.orientation), object.is_hidden);
  }

  const JsonNode& map_;
  const TiledTileSets& tile_sets_;
  PixelPoint cell_;
  Cell origin_;
  LayeredRoomBuilder& builder_;
  TiledObjectReader objects_;
  ShapeRasterizer rasterizer_;
  std::set<std::string> tile_set_names_;  // in lower case
  int64_t steps_ = 0;
};

// The property may be a JSON list as we write it, a Tiled list, or comma-separated words.
std::vector<std::string> tags_in(const std::string& text, const JsonNode& map) {
  std::vector<std::string> tags;
  if (text.starts_with('[') && Json::accept(text)) {
    for (const JsonNode& item :
         JsonNode::parse(text, map.source() + ": its property \"tags\"").elements()) {
      const JsonNode tag = item.is_object() ? item["value"] : item;
      tags.push_back(tag.is_text() ? tag.text() : tag.dump());
    }
    return tags;
  }
  const std::string_view words = text.starts_with('[') && text.ends_with(']')
                                     ? std::string_view(text).substr(1, text.size() - 2)
                                     : text;
  for (const CsvRow& row : parse_csv(words, ',')) {
    for (const std::string& tag : row.cells) {
      if (!tag.empty()) tags.push_back(tag);
    }
  }
  return tags;
}

std::vector<std::string> layer_and_group_names(const std::vector<TiledLayer>& layers) {
  std::vector<std::string> names;
  for (const TiledLayer& layer : layers)
    names.insert(names.end(), layer.names.begin(), layer.names.end());
  return names;
}

void check_is_orthogonal_map(const JsonNode& map) {
  if (map["type"].text_or("map") != "map")
    throw map.error("is a Tiled {}, and no map; give a map that uses it", map["type"].text());
  if (const std::string orientation = map["orientation"].text(); orientation != "orthogonal") {
    throw map["orientation"].error("\"{}\" is not supported; only orthogonal maps are rooms",
                                   orientation);
  }
}

}  // namespace

RoomOrReadError read_tiled_map(const JsonNode& map, const Config& config) {
  check_is_orthogonal_map(map);
  const PixelPoint cell{1.0 * map["tilewidth"].integer(), 1.0 * map["tileheight"].integer()};
  if (std::min(cell.x, cell.y) < 1)
    throw map["tilewidth"].error("a tile must be at least a pixel each way");
  const std::vector<TiledLayer> layers = read_tiled_layers(map, cell);
  if (std::ranges::none_of(layers, &TiledLayer::is_of_tiles))
    throw map.error("the map has no tile layer; draw the terrain on one");
  TiledTileSets tile_sets(map["tilesets"].elements());
  const CellRect bounds = map["infinite"].flag_or(false)
                              ? drawn_bounds(map, layers, tile_sets, cell)
                              : CellRect{{0, 0}, map["width"].integer(), map["height"].integer()};
  EditorElement whole;
  describe_element(map, whole);
  LayeredRoomBuilder builder(map.source(), {bounds.width, bounds.height},
                             whole.properties["roomsmith"], config,
                             LayeredRoomBuilder::Editor::tiled);
  if (const std::vector<std::string> names = tile_sets.names(); !names.empty())
    builder.set_written_scope(names[0]);
  // Release 1 placed objects and tiles as if no tile set had an alignment or an offset. Its maps
  // lack a `tiledversion` until Tiled saves them.
  if (builder.was_written_by_us() && !map["tiledversion"].present())
    tile_sets.drop_alignments_and_offsets();

  MapReader reader(map, tile_sets, cell, bounds.corner, builder);
  std::vector<std::string> unread;
  for (const TiledLayer& layer : layers) {
    const bool is_read = std::ranges::any_of(
        layer.names, [&](const std::string& name) { return builder.reads_layer(name); });
    is_read ? reader.add(layer) : unread.push_back(layer.names.back());
  }
  if (unread.size() == layers.size())
    throw map.error("it has none of tiled.layers; name some of: {}", join(unread));
  // tiled.layers is meant for the designer's own maps, so a map of ours that was read in full gets
  // no note about missing layers.
  if (!builder.was_written_by_us() || !unread.empty()) {
    builder.add_note(
        note_on_missing_layers("tiled.layers", config.tiled.layers, layer_and_group_names(layers)));
  }
  RoomOrReadError file = builder.finish();
  if (whole.properties.contains("tags")) replace_tags(file, tags_in(whole.properties["tags"], map));
  return file;
}

}  // namespace roomsmith
