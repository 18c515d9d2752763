#include "output/tiled/tmx.h"

#include <pugixml.hpp>

#include "core/editors/tile_mapping.h"
#include "core/error.h"
#include "core/text/utf8.h"

namespace roomsmith {
namespace {

using AttributeNames = std::initializer_list<const char*>;

std::string name_text(const JsonDocument& value) {
  if (value.is_boolean()) return value.get<bool>() ? "1" : "0";
  return without_control_characters(value.is_string() ? value.get<std::string>() : one_line(value));
}

// Removing control characters could make a class name equal to another. Such a name is replaced by
// an identifier that reads back as the same class.
std::string class_text(const JsonDocument& value) {
  const std::string text = name_text(value);
  return value.is_string() && value != text ? identifier_of(value.get<std::string>()) : text;
}

// A value may have several lines, so tabs and line breaks are kept.
std::string value_text(const JsonDocument& value) {
  return replace_control_characters(
      value.is_string() ? value.get<std::string>() : one_line(value), [](unsigned code) {
        const bool is_blank = code == '\t' || code == '\n' || code == '\r';
        return std::string(is_blank ? 1 : 0, static_cast<char>(code));
      });
}

// Returns an empty list when the key is absent.
const JsonDocument& list_in(const JsonDocument& holder, const char* key) {
  static const JsonDocument no_list = JsonDocument::array();
  return holder.contains(key) ? holder[key] : no_list;
}

pugi::xml_node add_element(pugi::xml_node parent, const char* name, const JsonDocument& from,
                           AttributeNames keys) {
  pugi::xml_node element = parent.append_child(name);
  for (const char* key : keys) {
    if (!from.contains(key)) continue;
    const bool is_class = std::string_view(key) == "type";
    element.append_attribute(key) = (is_class ? class_text : name_text)(from[key]).c_str();
  }
  return element;
}

// Tiled's JSON does not give the types of a class's members, so they follow from their values.
const char* member_type(const JsonDocument& value) {
  if (value.is_structured()) return value.is_object() ? "class" : "list";
  if (value.is_number()) return value.is_number_integer() ? "int" : "float";
  return value.is_boolean() ? "bool" : "string";
}

void add_xml_property(pugi::xml_node parent, const char* name, const JsonDocument& property) {
  pugi::xml_node element = add_element(parent, name, property, {"name", "type", "propertytype"});
  const JsonDocument& value = property.at("value");
  if (value.is_array()) {
    for (const JsonDocument& item : value) {
      add_xml_property(element, "item",
                       item.contains("value")
                           ? item
                           : JsonDocument{{"type", member_type(item)}, {"value", item}});
    }
  } else if (value.is_object()) {
    const pugi::xml_node members = element.append_child("properties");
    for (const auto& member : value.items()) {
      add_xml_property(members, "property",
                       {{"name", member.key()},
                        {"type", member_type(member.value())},
                        {"value", member.value()}});
    }
  } else {
    element.append_attribute("value") = value_text(value).c_str();
  }
}

// Adds an element together with its properties.
pugi::xml_node add(pugi::xml_node parent, const char* name, const JsonDocument& from,
                   AttributeNames keys) {
  pugi::xml_node element = add_element(parent, name, from, keys);
  if (!from.contains("properties")) return element;
  const pugi::xml_node properties = element.append_child("properties");
  for (const JsonDocument& property : from["properties"])
    add_xml_property(properties, "property", property);
  return element;
}

void add_xml_object(pugi::xml_node group, JsonDocument object) {
  for (const auto& [key, usual] : std::initializer_list<std::pair<const char*, JsonDocument>>{
           {"name", ""}, {"type", ""}, {"rotation", 0}, {"visible", true}}) {
    if (object.value(key, usual) == usual) object.erase(key);
  }
  pugi::xml_node element =
      add(group, "object", object,
          {"id", "name", "type", "gid", "x", "y", "width", "height", "rotation", "visible"});
  for (const char* shape : {"ellipse", "capsule", "point"}) {
    if (object.value(shape, false)) element.append_child(shape);
  }
  for (const char* shape : {"polygon", "polyline"}) {
    if (!object.contains(shape)) continue;
    std::vector<std::string> points;
    for (const JsonDocument& point : object[shape])
      points.push_back(one_line(point.at("x")) + "," + one_line(point.at("y")));
    add(element, shape, {{"points", join(points, " ")}}, {"points"});
  }
}

void add_object_layer(pugi::xml_node parent, const JsonDocument& layer) {
  const pugi::xml_node group = add(parent, "objectgroup", layer, {"id", "name", "draworder"});
  for (const JsonDocument& object : list_in(layer, "objects")) add_xml_object(group, object);
}

void add_xml_image(pugi::xml_node parent, const JsonDocument& holder) {
  if (!holder.contains("image")) return;
  JsonDocument image{{"source", holder["image"]},
                     {"width", holder.at("imagewidth")},
                     {"height", holder.at("imageheight")}};
  if (const std::string color = holder.value("transparentcolor", ""); color.starts_with('#'))
    image["trans"] = color.substr(1);
  add(parent, "image", image, {"source", "trans", "width", "height"});
}

void add_xml_tile(pugi::xml_node tile_set, const JsonDocument& tile) {
  pugi::xml_node element =
      add(tile_set, "tile", tile, {"id", "type", "probability", "x", "y", "width", "height"});
  add_xml_image(element, tile);
  if (tile.contains("objectgroup")) add_object_layer(element, tile["objectgroup"]);
  if (!tile.contains("animation")) return;
  const pugi::xml_node animation = element.append_child("animation");
  for (const JsonDocument& frame : tile["animation"])
    add(animation, "frame", frame, {"tileid", "duration"});
}

void add_xml_wang_set(pugi::xml_node sets, const JsonDocument& set) {
  const pugi::xml_node element = add(sets, "wangset", set, {"name", "class", "type", "tile"});
  for (const JsonDocument& color : list_in(set, "colors"))
    add(element, "wangcolor", color, {"name", "class", "color", "tile", "probability"});
  for (const JsonDocument& tile : list_in(set, "wangtiles")) {
    std::vector<std::string> colors;
    for (const JsonDocument& color : tile.at("wangid")) colors.push_back(one_line(color));
    add(element, "wangtile", {{"tileid", tile.at("tileid")}, {"wangid", join(colors, ",")}},
        {"tileid", "wangid"});
  }
}

void add_tile_set(pugi::xml_node root, const JsonDocument& tile_set) {
  pugi::xml_node element =
      add(root, "tileset", tile_set,
          {"firstgid", "source", "name", "class", "tilewidth", "tileheight", "spacing", "margin",
           "tilecount", "columns", "backgroundcolor", "tilerendersize", "fillmode"});
  for (const char* part : {"tileoffset", "grid", "transformations"}) {
    if (!tile_set.contains(part)) continue;
    add(element, part, tile_set[part],
        {"x", "y", "orientation", "width", "height", "hflip", "vflip", "rotate",
         "preferuntransformed"});
  }
  add_xml_image(element, tile_set);
  for (const JsonDocument& tile : list_in(tile_set, "tiles")) add_xml_tile(element, tile);
  if (!tile_set.contains("wangsets")) return;
  const pugi::xml_node sets = element.append_child("wangsets");
  for (const JsonDocument& set : tile_set["wangsets"]) add_xml_wang_set(sets, set);
}

void add_tile_layer(pugi::xml_node root, const JsonDocument& layer) {
  const JsonDocument& gids = layer["data"];
  const size_t width = layer["width"];
  std::string csv;
  for (size_t i = 0; i < gids.size(); ++i)
    csv += (i == 0 ? "" : ",") + std::string(i % width == 0 ? "\n" : "") + one_line(gids[i]);
  add(add(root, "layer", layer, {"id", "name", "width", "height", "offsetx", "offsety"}), "data",
      {{"encoding", "csv"}}, {"encoding"})
      .text() = (csv + "\n").c_str();
}

}  // namespace

std::string tmx_of(const JsonDocument& map) {
  pugi::xml_document xml;
  const pugi::xml_node root =
      add(xml, "map", map,
          {"version", "tiledversion", "orientation", "renderorder", "width", "height", "tilewidth",
           "tileheight", "infinite", "nextlayerid", "nextobjectid"});
  add_tile_set(root, map["tilesets"][0]);
  for (const JsonDocument& layer : map["layers"])
    layer["type"] == "tilelayer" ? add_tile_layer(root, layer) : add_object_layer(root, layer);
  // A std::ostream is avoided, because it would tie us to the standard library that pugixml was
  // built with.
  struct StringXmlWriter : pugi::xml_writer {
    std::string text;
    void write(const void* bytes, size_t size) override {
      text.append(static_cast<const char*>(bytes), size);
    }
  } writer;
  xml.save(writer, " ");
  return writer.text;
}

}  // namespace roomsmith
