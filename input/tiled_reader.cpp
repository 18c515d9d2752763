#include "input/tiled_reader.h"

#include <climits>
#include <cmath>
#include <numbers>
#include <unordered_map>

#include "core/limits.h"
#include "input/collage.h"
#include "input/tiled_tile_sets.h"

namespace roomsmith {
namespace {

struct Layer {
  Node node;
  std::vector<std::string> names;  // its own, and its groups'
  double x = 0;                    // its offset in pixels
  double y = 0;
  std::vector<Patch> patches = {};
};

void flatten(const Layer& parent, std::vector<Layer>& layers, int64_t& bytes_left) {
  for (const Node& node : parent.node["layers"].elements()) {
    Layer layer{node, parent.names, parent.x + node["offsetx"].number_or(0),
                parent.y + node["offsety"].number_or(0)};
    layer.names.push_back(node["name"].text_or(""));
    if (node["type"].text() == "tilelayer") layer.patches = read_patches(node, bytes_left);
    node["type"].text() == "group" ? flatten(layer, layers, bytes_left)
                                   : layers.push_back(std::move(layer));
  }
}

template <class Visit>
void for_each_tile(const Layer& layer, Visit visit) {
  for (const Patch& patch : layer.patches) {
    const Gid* gid = patch.gids.data();
    for (const Cell cell : patch.box) {
      if (*gid != 0) visit(cell, *gid);
      ++gid;
    }
  }
}

Box bounds_of(const Node& map, const std::vector<Layer>& layers) {
  if (!map["infinite"].flag_or(false))
    return {{0, 0}, map["width"].integer(), map["height"].integer()};
  Cell least{INT_MAX, INT_MAX};
  Cell most{INT_MIN, INT_MIN};
  for (const Layer& layer : layers) {
    for_each_tile(layer, [&](Cell cell, Gid) {
      least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
      most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
    });
  }
  if (least.x > most.x) throw map.error("the infinite map has no tiles; draw some");
  return {least, most.x - least.x + 1, most.y - least.y + 1};
}

class MapReader {
 public:
  MapReader(const Node& map, Cell origin, Collage& collage)
      : tile_sets_(map["tilesets"].elements()),
        tile_width_(map["tilewidth"].number()),
        tile_height_(map["tileheight"].number()),
        origin_(origin),
        collage_(collage) {
    if (std::min(tile_width_, tile_height_) < 1)
      throw map["tilewidth"].error("a tile must be at least a pixel each way");
  }

  void add(const Layer& layer) {
    const auto in_tiles = [](double pixels, double tile) {
      return static_cast<int>(std::clamp(pixels / tile, -1e6, 1e6));
    };
    const Cell shift =
        Cell{in_tiles(layer.x, tile_width_), in_tiles(layer.y, tile_height_)} - origin_;
    for_each_tile(layer, [&](Cell cell, Gid gid) {
      const auto [entry, is_new] = meanings_.try_emplace(gid);
      std::optional<Tile>& tile = entry->second;
      if (is_new) tile = collage_.meaning_of(tile_sets_.piece(gid, layer.node));
      if (tile) collage_.paint(cell + shift, *tile);
    });
    for (const Node& object : layer.node["objects"].elements()) add_object(object, layer);
  }

 private:
  struct Pattern {
    Node object;
    Piece piece;
  };

  const Pattern& template_of(const Node& path) {
    if (!templates_.contains(path.text())) {
      const Node file = open_named_file(path, "object template");
      const Node object = file["object"];
      Piece piece;
      if (object["gid"].present()) {
        piece = TiledTileSets(file["tileset"].one_or_many())
                    .piece(without_flips(object["gid"].wide_integer()), object);
      }
      describe_piece(object, piece);
      templates_.emplace(path.text(), Pattern{object, piece});
    }
    return templates_.at(path.text());
  }

  void add_object(const Node& object, const Layer& layer) {
    const Pattern pattern =
        object["template"].present() ? template_of(object["template"]) : Pattern{object, {}};
    const auto number = [&](const char* key) {
      return object[key].number_or(pattern.object[key].number_or(0));
    };
    Piece piece = object["gid"].present()
                      ? tile_sets_.piece(without_flips(object["gid"].wide_integer()), object)
                      : pattern.piece;
    describe_piece(object, piece);
    piece.is_object = true;
    const auto has_class = [](const Node& node) {
      return !(node["type"].text_or("") + node["class"].text_or("")).empty();
    };
    // A bare shape is a note or a trigger.
    const std::optional<Tile> tile =
        collage_.meaning_of(piece, !piece.id && !has_class(object) && !has_class(pattern.object));
    if (!tile) return;
    // A tile's picture rises from its place, a shape hangs from it, and both turn about it.
    const double width = number("width");
    const double height = number("height");
    const double down = piece.id ? -height / 2 : height / 2;
    const double angle = number("rotation") * std::numbers::pi / 180;
    const double sine = std::sin(angle);
    const double cosine = std::cos(angle);
    const double x = layer.x + number("x") + width / 2 * cosine - down * sine;
    const double y = layer.y + number("y") + width / 2 * sine + down * cosine;
    const double across = (std::abs(width * cosine) + std::abs(height * sine)) / tile_width_;
    const double tall = (std::abs(width * sine) + std::abs(height * cosine)) / tile_height_;
    collage_.place({x / tile_width_ - across / 2 - origin_.x,
                    y / tile_height_ - tall / 2 - origin_.y, across, tall},
                   *tile);
  }

  TiledTileSets tile_sets_;
  double tile_width_;
  double tile_height_;
  Cell origin_;
  Collage& collage_;
  std::unordered_map<Gid, std::optional<Tile>> meanings_;
  std::map<std::string, Pattern> templates_;
};

}  // namespace

RoomFile read_tiled_map(const Node& map, const Config& config) {
  if (map["type"].text_or("map") != "map")
    throw map.error("is a Tiled {}, and no map; give a map that uses it", map["type"].text());
  if (const std::string orientation = map["orientation"].text(); orientation != "orthogonal") {
    throw map["orientation"].error("\"{}\" is not supported; only orthogonal maps are rooms",
                                   orientation);
  }
  std::vector<Layer> layers;
  int64_t bytes_left = limits::max_file_bytes;
  flatten({map, {}}, layers, bytes_left);
  if (std::ranges::none_of(
          layers, [](const Layer& layer) { return layer.node["type"].text() == "tilelayer"; })) {
    throw map.error("the map has no tile layer; draw the terrain on one");
  }
  const Box bounds = bounds_of(map, layers);
  Piece whole;
  describe_piece(map, whole);
  Collage collage(map.source(), {bounds.width, bounds.height}, whole.properties["roomsmith"],
                  config, Collage::Editor::tiled);
  MapReader reader(map, bounds.corner, collage);
  std::vector<std::string> unread;
  for (const Layer& layer : layers) {
    const bool is_read = std::ranges::any_of(
        layer.names, [&](const std::string& name) { return collage.reads_layer(name); });
    is_read ? reader.add(layer) : unread.push_back(layer.names.back());
  }
  if (unread.size() == layers.size())
    throw map.error("it has none of tiled.layers; name some of: {}", join(unread));
  return collage.finish();
}

}  // namespace roomsmith
