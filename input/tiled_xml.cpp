#include "input/tiled_xml.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <set>

#include "core/limits.h"
#include "input/numbers.h"

namespace roomsmith {
namespace {

Json attributes_of(pugi::xml_node element) {
  static const std::set<std::string_view> numbers{
      "width", "height", "tilewidth", "tileheight", "firstgid", "tilecount", "gid",
      "id",    "x",      "y",         "offsetx",    "offsety",  "rotation"};
  Json object = Json::object();
  for (const pugi::xml_attribute attribute : element.attributes()) {
    const std::optional<double> number =
        numbers.contains(attribute.name()) ? parse_number(attribute.value()) : std::nullopt;
    object[attribute.name()] = number ? Json(*number) : Json(attribute.value());
  }
  for (const pugi::xml_node property : element.child("properties").children("property")) {
    object["properties"].push_back(
        {{"name", property.attribute("name").value()},
         {"value", property.attribute("value").as_string(property.child_value())}});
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

Json tile_layer_of(pugi::xml_node element) {
  Json layer = attributes_of(element);
  const pugi::xml_node data = element.child("data");
  const bool is_encoded = !data.attribute("encoding").empty();
  layer.update(attributes_of(data));
  layer["type"] = "tilelayer";
  for (const pugi::xml_node chunk : data.children("chunk")) {
    layer["chunks"].push_back(attributes_of(chunk));
    layer["chunks"].back()["data"] = data_of(chunk, is_encoded);
  }
  if (!layer.contains("chunks")) layer["data"] = data_of(data, is_encoded);
  return layer;
}

Json layers_of(pugi::xml_node parent, const std::string& source, int depth) {
  if (depth > limits::max_nesting) {
    throw InputError("{}: groups are nested deeper than the limit of {}; flatten them", source,
                     limits::max_nesting);
  }
  Json layers = Json::array();
  for (const pugi::xml_node element : parent.children()) {
    const std::string_view kind = element.name();
    if (kind == "layer") layers.push_back(tile_layer_of(element));
    if (kind != "objectgroup" && kind != "group") continue;
    Json layer = attributes_of(element);
    layer["type"] = kind;
    layer["layers"] = layers_of(element, source, depth + 1);
    for (const pugi::xml_node object : element.children("object"))
      layer["objects"].push_back(attributes_of(object));
    layers.push_back(std::move(layer));
  }
  return layers;
}

Json tile_set_of(pugi::xml_node element) {
  Json tile_set = attributes_of(element);
  for (const pugi::xml_node tile : element.children("tile"))
    tile_set["tiles"].push_back(attributes_of(tile));
  return tile_set;
}

}  // namespace

Node parse_tiled(const std::string& text, const std::string& source) {
  if (text.find('{') == text.find_first_not_of(" \t\r\n") && text.find('{') != std::string::npos)
    return Node::parse(text, source);
  pugi::xml_document xml;
  if (const pugi::xml_parse_result result = xml.load_buffer(text.data(), text.size()); !result) {
    const std::string_view before = std::string_view(text).substr(0, result.offset);
    throw InputError("{}: line {}: not valid XML: {}; if it is cut off, save it again from Tiled",
                     source, std::ranges::count(before, '\n') + 1, result.description());
  }
  const pugi::xml_node root = xml.document_element();
  Json document = tile_set_of(root);
  document["type"] = root.name();
  document["infinite"] = root.attribute("infinite").as_bool();
  document["layers"] = layers_of(root, source, 0);
  for (const pugi::xml_node tile_set : root.children("tileset"))
    document["tilesets"].push_back(tile_set_of(tile_set));
  if (document["type"] == "template") {
    document["object"] = attributes_of(root.child("object"));
    if (document.contains("tilesets")) document["tileset"] = document["tilesets"][0];
  }
  return {std::make_shared<Json>(std::move(document)),
          [source](const std::vector<std::string>&) { return source; }};
}

}  // namespace roomsmith
