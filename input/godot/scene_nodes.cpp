#include "input/godot/scene_nodes.h"

#include <algorithm>
#include <cmath>

#include <functional>
#include "core/limits.h"
#include "core/text/base64.h"

namespace roomsmith {
namespace {

Transform2D own_transform(const GodotFile& scene, const GodotSection& node) {
  // A node in three dimensions has no place in a room.
  if (node["position"].written.starts_with("Vector3") ||
      node["scale"].written.starts_with("Vector3") ||
      node["rotation"].written.starts_with("Vector3"))
    return {};
  const std::vector<double> position = scene.numbers(node, "position", {0, 0});
  const std::vector<double> scale = scene.numbers(node, "scale", {1, 1});
  const double angle = scene.numbers(node, "rotation", {0})[0];
  return {{scale[0] * std::cos(angle), scale[0] * std::sin(angle)},
          {-scale[1] * std::sin(angle), scale[1] * std::cos(angle)},
          {position[0], position[1]}};
}

// `width` is the number of bytes in each of the array's numbers.
std::string bytes_of_array(const GodotFile& scene, const GodotSection& node, const std::string& key,
                           int width) {
  if (node[key].written.find('"') != std::string_view::npos)
    return from_base64(node[key].written.substr(node[key].written.find('"')));
  std::string bytes;
  for (const double number : scene.numbers(node, key)) {
    const auto whole = static_cast<int64_t>(std::clamp(number, -1e10, 1e10));
    for (int byte = 0; byte < width; ++byte) bytes += static_cast<char>(whole >> 8 * byte & 0xff);
  }
  return bytes;
}

}  // namespace

PixelPoint Transform2D::operator*(PixelPoint point) const {
  return {origin.x + x_axis.x * point.x + y_axis.x * point.y,
          origin.y + x_axis.y * point.x + y_axis.y * point.y};
}

Transform2D Transform2D::operator*(const Transform2D& inner) const {
  const Transform2D linear{x_axis, y_axis, {}};
  return {linear * inner.x_axis, linear * inner.y_axis, *this * inner.origin};
}

std::optional<Transform2D> Transform2D::inverse() const {
  const double area = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
  if (!std::isnormal(area)) return std::nullopt;
  Transform2D undone{{y_axis.y / area, -x_axis.y / area}, {-y_axis.x / area, x_axis.x / area}, {}};
  undone.origin = undone * PixelPoint{-origin.x, -origin.y};
  return undone;
}

std::vector<SceneNode> read_scene_nodes(const GodotFile& scene) {
  std::vector<SceneNode> nodes;
  std::map<std::string, int> by_path;
  for (const GodotSection& section : scene.sections()) {
    if (section.tag != "node") continue;
    SceneNode node{&section, section.field("name")};
    const std::string parent = section.field("parent");
    if (std::ranges::count(parent, '/') > limits::max_nesting)
      throw scene.error(section.line, "the node lies too deep in the tree; move it up");
    if (const auto instance = section.heading.find("instance"); instance != section.heading.end())
      node.instance_of = scene.resource(instance->second);
    node.to_scene = own_transform(scene, section);
    node.is_hidden = section["visible"].written == "false";
    if (!nodes.empty()) {
      // A parent that is not listed lies within an instance, or in the scene that this one
      // inherits.
      std::string above = parent;
      while (!above.empty() && !by_path.contains(above))
        above.resize(above.find('/') == std::string::npos ? 0 : above.rfind('/'));
      node.parent = above.empty() ? 0 : by_path[above];
      const SceneNode& holder = nodes[node.parent];
      // A plain Node passes on no position.
      if (section.field("type") != "Node" && !section["top_level"].is_true())
        node.to_scene = holder.to_scene * node.to_scene;
      node.is_hidden = node.is_hidden || holder.is_hidden;
    }
    const std::string path = nodes.empty()   ? "."
                             : parent == "." ? node.name
                                             : fmt::format("{}/{}", parent, node.name);
    by_path[path] = static_cast<int>(nodes.size());
    nodes.push_back(std::move(node));
  }
  return nodes;
}

std::vector<GodotTileLayer> read_tile_layers(const GodotFile& scene,
                                             const std::vector<SceneNode>& nodes) {
  std::vector<GodotTileLayer> layers;
  for (const SceneNode& node : nodes) {
    const GodotSection& section = *node.section;
    for (const auto& [key, value] : section.properties) {
      const bool is_old = key.starts_with("layer_") && key.ends_with("/tile_data");
      if (!is_old && key != "tile_map_data") continue;
      // The old TileMap stores the same bytes as 32-bit numbers, with no version before them.
      std::optional<std::vector<GodotCell>> cells = decode_tile_map_data(
          std::string(is_old ? 2 : 0, '\0') + bytes_of_array(scene, section, key, is_old ? 4 : 1));
      if (!cells) {
        throw scene.error(section.line,
                          "the tiles of this layer are cut short, or in a format that roomsmith "
                          "does not know; open the scene in Godot 4 and save it again");
      }
      std::erase_if(*cells, std::mem_fn(&GodotCell::is_erased));
      const std::string prefix = is_old ? key.substr(0, key.find('/') + 1) : "";
      const GodotValue name = is_old ? section[prefix + "name"] : GodotValue{};
      const bool is_off = section[prefix + "enabled"].written == "false";
      if (!cells->empty() && !is_off)
        layers.push_back(
            {&node, name.present() ? name.text() : node.name, node.is_hidden, std::move(*cells)});
    }
  }
  std::ranges::stable_sort(layers, {}, [&](const GodotTileLayer& layer) {
    return scene.integer(*layer.node->section, "z_index", 0);
  });
  return layers;
}

}  // namespace roomsmith
