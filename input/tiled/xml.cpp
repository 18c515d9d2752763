#include "input/tiled/xml.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <set>

#include "core/limits.h"
#include "input/numbers.h"

namespace roomsmith {
namespace {

// Text that is not a number stays text, so that the code that reads the value can report where it
// is.
Json number_or_text(const std::string& text) {
  const std::optional<double> number = parse_number(text);
  if (!number) return text;
  const bool is_whole =
      text.find_first_not_of("-0123456789") == std::string::npos && std::abs(*number) < 1e15;
  return is_whole ? Json(static_cast<int64_t>(*number)) : Json(*number);
}

Json attributes_of(pugi::xml_node element, Json object = Json::object()) {
  static const std::set<std::string_view> numbers{
      "width",   "height", "tilewidth", "tileheight", "firstgid",    "tilecount", "gid",
      "id",      "x",      "y",         "offsetx",    "offsety",     "rotation",  "columns",
      "spacing", "margin", "tile",      "tileid",     "probability", "duration",  "opacity"};
  static const std::set<std::string_view> flags{"infinite", "visible", "hflip",
                                                "vflip",    "rotate",  "preferuntransformed"};
  for (const pugi::xml_attribute attribute : element.attributes()) {
    object[attribute.name()] = numbers.contains(attribute.name())
                                   ? number_or_text(attribute.value())
                               : flags.contains(attribute.name()) ? Json(attribute.as_bool())
                                                                  : Json(attribute.value());
  }
  return object;
}

Json data_of(pugi::xml_node holder, bool is_encoded) {
  if (is_encoded) return holder.child_value();
  Json gids = Json::array();
  for (const pugi::xml_node tile : holder.children("tile"))
    gids.push_back(tile.attribute("gid").as_uint());
  return gids;
}

void add_image(pugi::xml_node holder, Json& object) {
  const pugi::xml_node image = holder.child("image");
  if (!image) return;
  object["image"] = image.attribute("source").value();
  if (image.attribute("width")) object["imagewidth"] = image.attribute("width").as_int();
  if (image.attribute("height")) object["imageheight"] = image.attribute("height").as_int();
  if (const std::string color = image.attribute("trans").value(); !color.empty())
    object["transparentcolor"] = color.starts_with('#') ? color : "#" + color;
}

class TiledXmlConverter {
 public:
  explicit TiledXmlConverter(const std::string& source) : source_(source) {}

  Json document_of(pugi::xml_node root) {
    const std::string_view kind = root.name();
    Json document = kind == "tileset" ? tile_set_of(root) : with_properties(root);
    document["type"] = kind;
    if (kind == "map") {
      document["layers"] = layers_of(root, 0);
      for (const pugi::xml_node tile_set : root.children("tileset"))
        document["tilesets"].push_back(tile_set_of(tile_set));
    } else if (kind == "template") {
      document["object"] = object_of(root.child("object"));
      if (root.child("tileset")) document["tileset"] = tile_set_of(root.child("tileset"));
    }
    return document;
  }

 private:
  void check_depth(int depth, std::string_view what) const {
    if (depth <= limits::max_nesting) return;
    throw InputError("{}: {} are nested deeper than the limit of {}; flatten them", source_, what,
                     limits::max_nesting);
  }

  // The numbers in a list such as "0,0 16,0".
  Json numbers_of(std::string_view text) {
    constexpr const char* between = ", \t\r\n";
    Json numbers = Json::array();
    for (size_t from = text.find_first_not_of(between); from != std::string_view::npos;) {
      if (++listed_numbers_ > limits::max_json_values) {
        throw InputError("{}: holds more values than the limit of {}; split it", source_,
                         limits::max_json_values);
      }
      const size_t to = text.find_first_of(between, from);
      numbers.push_back(number_or_text(std::string(text.substr(from, to - from))));
      from = text.find_first_not_of(between, to);
    }
    return numbers;
  }

  Json value_of(pugi::xml_node property, int depth) const {
    check_depth(depth, "properties");
    const std::string_view type = property.attribute("type").value();
    if (type == "class") {
      Json members = Json::object();
      for (const pugi::xml_node member : property.child("properties").children("property"))
        members[member.attribute("name").value()] = value_of(member, depth + 1);
      return members;
    }
    if (type == "list") {
      Json items = Json::array();
      for (const pugi::xml_node item : property.children("item"))
        items.push_back(property_of(item, depth + 1));
      return items;
    }
    const std::string text = property.attribute("value").as_string(property.child_value());
    if (type == "int" || type == "float" || type == "object") return number_or_text(text);
    if (type == "bool" && (text == "true" || text == "false")) return text == "true";
    return text;
  }

  Json property_of(pugi::xml_node element, int depth) const {
    Json property = attributes_of(element, {{"type", "string"}});
    property["value"] = value_of(element, depth);
    return property;
  }

  Json with_properties(pugi::xml_node element) const {
    Json object = attributes_of(element);
    for (const pugi::xml_node property : element.child("properties").children("property")) {
      object["properties"].push_back(property_of(property, 0));
      object["properties"].back().emplace("name", "");
    }
    return object;
  }

  Json object_of(pugi::xml_node element) {
    Json object = with_properties(element);
    for (const char* shape : {"ellipse", "capsule", "point"}) {
      if (element.child(shape)) object[shape] = true;
    }
    if (element.child("text")) object["text"] = {{"text", element.child_value("text")}};
    for (const char* shape : {"polygon", "polyline"}) {
      if (!element.child(shape)) continue;
      Json numbers = numbers_of(element.child(shape).attribute("points").value());
      Json& points = object[shape] = Json::array();
      for (size_t i = 0; i < numbers.size(); i += 2)
        points.push_back(
            {{"x", numbers[i]}, {"y", i + 1 < numbers.size() ? numbers[i + 1] : Json()}});
    }
    return object;
  }

  Json tile_layer_of(pugi::xml_node element) const {
    const pugi::xml_node data = element.child("data");
    const bool is_encoded = !data.attribute("encoding").empty();
    Json layer = attributes_of(data, attributes_of(element));
    layer["type"] = "tilelayer";
    for (const pugi::xml_node chunk : data.children("chunk")) {
      layer["chunks"].push_back(attributes_of(chunk));
      layer["chunks"].back()["data"] = data_of(chunk, is_encoded);
    }
    if (!layer.contains("chunks")) layer["data"] = data_of(data, is_encoded);
    return layer;
  }

  Json layers_of(pugi::xml_node parent, int depth) {
    check_depth(depth, "groups");
    Json layers = Json::array();
    for (const pugi::xml_node element : parent.children()) {
      const std::string_view kind = element.name();
      if (kind == "layer") layers.push_back(tile_layer_of(element));
      if (kind != "objectgroup" && kind != "group") continue;
      Json layer = attributes_of(element);
      layer["type"] = kind;
      layer["layers"] = layers_of(element, depth + 1);
      for (const pugi::xml_node object : element.children("object"))
        layer["objects"].push_back(object_of(object));
      layers.push_back(std::move(layer));
    }
    return layers;
  }

  Json tile_of(pugi::xml_node element) {
    Json tile = with_properties(element);
    add_image(element, tile);
    for (const pugi::xml_node frame : element.child("animation").children("frame"))
      tile["animation"].push_back(attributes_of(frame));
    if (const pugi::xml_node shapes = element.child("objectgroup")) {
      Json& group = tile["objectgroup"] = with_properties(shapes);
      for (const pugi::xml_node object : shapes.children("object"))
        group["objects"].push_back(object_of(object));
    }
    return tile;
  }

  Json wang_set_of(pugi::xml_node element) {
    Json set = with_properties(element);
    for (const pugi::xml_node color : element.children("wangcolor"))
      set["colors"].push_back(with_properties(color));
    for (const pugi::xml_node tile : element.children("wangtile")) {
      set["wangtiles"].push_back({{"tileid", tile.attribute("tileid").as_int()},
                                  {"wangid", numbers_of(tile.attribute("wangid").value())}});
    }
    return set;
  }

  Json tile_set_of(pugi::xml_node element) {
    Json tile_set = with_properties(element);
    add_image(element, tile_set);
    for (const char* part : {"tileoffset", "grid", "transformations"}) {
      if (element.child(part)) tile_set[part] = attributes_of(element.child(part));
    }
    for (const pugi::xml_node tile : element.children("tile"))
      tile_set["tiles"].push_back(tile_of(tile));
    for (const pugi::xml_node set : element.child("wangsets").children("wangset"))
      tile_set["wangsets"].push_back(wang_set_of(set));
    return tile_set;
  }

  const std::string& source_;
  size_t listed_numbers_ = 0;
};

}  // namespace

JsonNode parse_tiled(const std::string& text, const std::string& source) {
  if (text.find('{') == text.find_first_not_of(" \t\r\n") && text.find('{') != std::string::npos)
    return JsonNode::parse(text, source);
  pugi::xml_document xml;
  if (const pugi::xml_parse_result result = xml.load_buffer(text.data(), text.size()); !result) {
    const std::string_view before = std::string_view(text).substr(0, result.offset);
    throw InputError("{}: line {}: not valid XML: {}; if it is cut off, save it again from Tiled",
                     source, std::ranges::count(before, '\n') + 1, result.description());
  }
  return {std::make_shared<Json>(TiledXmlConverter(source).document_of(xml.document_element())),
          [source](const std::vector<std::string>&) { return source; }};
}

}  // namespace roomsmith
