#include "output/tmx.h"

#include <pugixml.hpp>

namespace roomsmith {
namespace {

std::string text_of(const Document& value) {
  std::string text = value.is_string() ? value.get<std::string>() : one_line(value);
  // XML has no way to write these.
  std::erase_if(text, [](unsigned char letter) {
    return letter < ' ' && letter != '\t' && letter != '\n' && letter != '\r';
  });
  return text;
}

pugi::xml_node add(pugi::xml_node parent, const char* name, const Document& from,
                   std::initializer_list<const char*> keys) {
  pugi::xml_node element = parent.append_child(name);
  for (const char* key : keys) {
    if (from.contains(key)) element.append_attribute(key) = text_of(from[key]).c_str();
  }
  if (!from.contains("properties")) return element;
  const pugi::xml_node properties = element.append_child("properties");
  for (const Document& property : from["properties"])
    add(properties, "property", property, {"name", "type", "value"});
  return element;
}

void add_tile_set(pugi::xml_node root, const Document& tile_set) {
  const pugi::xml_node element =
      add(root, "tileset", tile_set,
          {"firstgid", "source", "name", "tilewidth", "tileheight", "tilecount", "columns"});
  if (!tile_set.contains("image")) return;
  add(element, "image",
      {{"source", tile_set["image"]},
       {"width", tile_set["imagewidth"]},
       {"height", tile_set["imageheight"]}},
      {"source", "width", "height"});
  for (const Document& tile : tile_set["tiles"]) add(element, "tile", tile, {"id", "type"});
}

void add_tile_layer(pugi::xml_node root, const Document& layer) {
  const Document& gids = layer["data"];
  const size_t width = layer["width"];
  std::string csv;
  for (size_t i = 0; i < gids.size(); ++i)
    csv += (i == 0 ? "" : ",") + std::string(i % width == 0 ? "\n" : "") + one_line(gids[i]);
  add(add(root, "layer", layer, {"id", "name", "width", "height"}), "data", {{"encoding", "csv"}},
      {"encoding"})
      .text() = (csv + "\n").c_str();
}

}  // namespace

std::string tmx_of(const Document& map) {
  pugi::xml_document xml;
  const pugi::xml_node root = add(xml, "map", map,
                                  {"version", "orientation", "renderorder", "width", "height",
                                   "tilewidth", "tileheight", "nextlayerid", "nextobjectid"});
  add_tile_set(root, map["tilesets"][0]);
  for (const Document& layer : map["layers"]) {
    if (layer["type"] == "tilelayer") {
      add_tile_layer(root, layer);
      continue;
    }
    const pugi::xml_node group = add(root, "objectgroup", layer, {"id", "name"});
    for (const Document& object : layer["objects"])
      add(group, "object", object, {"id", "type", "gid", "x", "y", "width", "height"});
  }
  // Not through a stream, which would tie us to the standard library that pugixml was built with.
  struct Writer : pugi::xml_writer {
    std::string text;
    void write(const void* bytes, size_t size) override {
      text.append(static_cast<const char*>(bytes), size);
    }
  } writer;
  xml.save(writer, " ");
  return writer.text;
}

}  // namespace roomsmith
