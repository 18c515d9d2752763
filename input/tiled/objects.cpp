#include "input/tiled/objects.h"

#include <algorithm>
#include <cmath>

namespace roomsmith {
namespace {

// Returns nothing for a rectangle or a text, since they have no shape key.
std::optional<TiledShape> read_named_shape(const JsonNode& object) {
  using Kind = TiledShape::Kind;
  TiledShape shape;
  for (const auto& [key, kind] :
       {std::pair("ellipse", Kind::ellipse), std::pair("capsule", Kind::capsule),
        std::pair("point", Kind::point)}) {
    shape.kind = kind;
    if (object[key].flag_or(false)) return shape;
  }
  for (const auto& [key, kind] :
       {std::pair("polygon", Kind::polygon), std::pair("polyline", Kind::polyline)}) {
    if (!object[key].present()) continue;
    std::vector<PixelPoint> points;
    for (const JsonNode& point : object[key].elements()) {
      if (!point["x"].present() || !point["y"].present())
        throw point.error("a point needs an x and a y; save the map again from Tiled");
      points.push_back({read_pixels(point["x"]), read_pixels(point["y"])});
    }
    shape.kind = kind;
    shape.points = std::make_shared<std::vector<PixelPoint>>(std::move(points));
    return shape;
  }
  return std::nullopt;
}

// Moves a template's name to the overridden names, because the object's own name replaces it.
void override_name(const std::string& name, EditorElement& element) {
  const auto found = std::ranges::find(element.names, name);
  if (found == element.names.end()) return;
  element.names.erase(found);
  element.overridden_names.insert(element.overridden_names.begin(), name);
}

}  // namespace

double read_pixels(const JsonNode& node) {
  constexpr double farthest = 1e12;
  return std::clamp(node.number_or(0), -farthest, farthest);
}

bool is_hidden_in_tiled(const JsonNode& node) {
  return !node["visible"].flag_or(true) || node["opacity"].number_or(1) <= 0;
}

TiledObjectReader::ObjectFields TiledObjectReader::read_fields(const JsonNode& node,
                                                               const TiledTileSets& tile_sets) {
  ObjectFields fields{node,
                      std::nullopt,
                      read_named_shape(node),
                      {read_pixels(node["width"]), read_pixels(node["height"])}};
  const Gid gid = node["gid"].present() ? without_flips(node["gid"].wide_integer()) : 0;
  if (gid != 0) fields.tile = tile_sets.find(gid, node);
  return fields;
}

const TiledObjectReader::ObjectFields& TiledObjectReader::template_at(const JsonNode& path) {
  if (!templates_.contains(path.text())) {
    const JsonNode file = open_named_file(path, "object template");
    templates_.emplace(path.text(),
                       read_fields(file["object"], TiledTileSets(file["tileset"].one_or_many())));
  }
  return templates_.at(path.text());
}

PixelRectangle TiledObjectReader::picture_of(const TiledTileSets::FoundTile& found,
                                             PixelPoint size) const {
  const Size natural = found.tile.size;
  if (size.x == 0) size.x = natural.width > 0 ? natural.width : cell_.x;
  if (size.y == 0) size.y = natural.height > 0 ? natural.height : cell_.y;
  PixelRectangle picture = found.set->picture_in(size, natural);
  picture.corner.x -= found.set->anchor.x * size.x;
  picture.corner.y -= found.set->anchor.y * size.y;
  return picture;
}

TiledObject TiledObjectReader::read(const JsonNode& node) {
  const ObjectFields own = read_fields(node, tile_sets_);
  const bool has_template = node["template"].present();
  const ObjectFields& base = has_template ? template_at(node["template"]) : own;
  const std::optional<TiledTileSets::FoundTile>& tile = own.tile ? own.tile : base.tile;
  const PixelPoint size = own.size.x > 0 && own.size.y > 0 ? own.size : base.size;

  TiledObject object;
  if (tile) {
    object.element = tile->tile.element;
    object.shape.box = picture_of(*tile, size);
    object.tile_set_offset = tile->set->offset;
  } else {
    object.shape = own.shape.value_or(base.shape.value_or(TiledShape{}));
    object.shape.box.size = size;
  }
  object.shape.place = {read_pixels(node["x"].present() ? node["x"] : base.node["x"]),
                        read_pixels(node["y"].present() ? node["y"] : base.node["y"])};
  object.shape.degrees =
      std::fmod(node["rotation"].number_or(base.node["rotation"].number_or(0)), 360);
  if (tile) {
    object.orientation = {static_cast<Gid>((own.tile ? own : base).node["gid"].wide_integer()),
                          static_cast<int>(std::lround(object.shape.degrees / 90))};
  }
  if (has_template) {
    describe_element(base.node, object.element);
    if (!node["name"].text_or("").empty())
      override_name(base.node["name"].text_or(""), object.element);
  }
  describe_element(node, object.element);
  object.element.is_object = true;
  object.has_class = !class_of(node).empty() || !class_of(base.node).empty();
  object.is_text = node["text"].present() || base.node["text"].present();
  object.is_hidden =
      is_hidden_in_tiled(node) || (!node["visible"].present() && is_hidden_in_tiled(base.node));
  return object;
}

}  // namespace roomsmith
