#include "input/godot/scene_reader.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "core/editors/editor_layers.h"
#include "core/paths.h"
#include "input/editors/layered_room_builder.h"
#include "input/files.h"
#include "input/godot/scene_grid.h"
#include "input/godot/tile_set_reader.h"

namespace roomsmith {
namespace {

bool has_tile_data(std::string_view text) {
  return text.find("tile_map_data") != std::string_view::npos ||
         text.find("/tile_data") != std::string_view::npos;
}

// Looks at whole words, as in PlayerStart or north_door. Floor stands for no guess.
TileRole role_by_name(const std::string& name) {
  std::string words = " ";
  for (const char letter : name) {
    const bool is_capital = letter >= 'A' && letter <= 'Z';
    if (is_capital && words.back() >= 'a') words += ' ';
    words += is_capital || (letter >= 'a' && letter <= 'z') ? letter : ' ';
  }
  words = lower_case(words) + " ";
  const auto has = [&](const char* word) { return words.find(word) != std::string::npos; };
  if (has(" door ") || has(" exit ") || has(" goal ")) return TileRole::door;
  return has(" player ") || has(" hero ") || has(" start ") ? TileRole::start : TileRole::floor;
}

// Draws the layers and then the objects of one scene into a LayeredRoomBuilder.
class GodotSceneReader {
 public:
  GodotSceneReader(const GodotFile& scene, const std::vector<SceneNode>& nodes,
                   const SceneGrid& grid, const TileMapping& mapping, LayeredRoomBuilder& builder)
      : scene_(scene),
        nodes_(nodes),
        grid_(grid),
        mapping_(mapping),
        builder_(builder),
        is_drawn_(builder.size()) {}

  void add_layer(const SceneGrid::Layer& layer) {
    builder_.begin_layer(layer.tiles.name, layer.tiles.is_hidden);
    std::map<std::pair<GodotTileId, Gid>, std::optional<Tile>> meanings;
    const std::optional<Tile> floor = plain_floor(builder_.tiles());
    for (const GodotCell& cell : layer.tiles.cells) {
      const auto [entry, is_new] = meanings.try_emplace({cell.tile, cell.flips});
      if (is_new) entry->second = meaning_of(cell, layer);
      const std::optional<Tile> tile = entry->second;
      if (!tile) continue;
      for (const Cell place : grid_.cells_under(layer, cell.cell)) {
        // In Godot, what lies under floor still collides, so such floor is only decoration.
        if (tile == floor && is_drawn_[place] != 0) continue;
        builder_.paint_tile({place, 1, 1}, *tile);
        is_drawn_[place] = 1;
      }
    }
  }

  void add_objects() {
    builder_.begin_layer("the scene's nodes", false);
    // What lies within an object, such as its sprite, or on the screen's overlay is not looked at.
    std::vector<bool> is_closed(nodes_.size());
    for (size_t i = 1; i < nodes_.size(); ++i) {
      is_closed[i] = is_closed[nodes_[i].parent] ||
                     nodes_[i].section->field("type") == "CanvasLayer" || add_object(nodes_[i]);
    }
  }

 private:
  std::vector<std::string> names_above(const SceneNode& node) const {
    std::vector<std::string> names;
    for (int above = node.parent; above > 0; above = nodes_[above].parent)
      names.insert(names.begin(), nodes_[above].name);
    return names;
  }

  // A selector such as "0:1,0" fits every tile set, so it must not overrule a tile that says what
  // it is, as all of ours do.
  std::optional<Tile> stated_meaning_of(const EditorElement& element,
                                        const SceneGrid::Layer& layer) const {
    const auto name = element.properties.find("tile");
    const bool says_what_it_is = name != element.properties.end();
    const bool is_remapped =
        layer.set && !says_what_it_is && mapping_.meaning_of(element, builder_.tiles()).is_selected;
    if (layer.tiles.name == godot_terrain_layer_name && !is_remapped) {
      if (const std::optional<Tile> written = builder_.written_as(element.selector()))
        return written;
    }
    return says_what_it_is ? builder_.tiles().named(name->second) : std::nullopt;
  }

  std::optional<Tile> meaning_of(const GodotCell& cell, const SceneGrid::Layer& layer) {
    const auto described = [&](GodotTileId tile) {
      const std::optional<int> index = layer.set ? layer.set->find(tile) : std::nullopt;
      EditorElement element = index ? layer.set->described.elements[*index] : element_of(tile);
      element.id.reset();
      element.layers = names_above(*layer.tiles.node);
      element.layers.push_back(layer.tiles.name);
      return std::pair(element, index ? layer.set->flips[*index] : 0);
    };
    auto [element, own_flips] = described(cell.tile);
    if (element.likely_role && (*layer.tiles.node->section)["collision_enabled"].written == "false")
      element.likely_role = TileRole::floor;
    std::optional<Tile> tile = stated_meaning_of(element, layer);
    if (!tile && !mapping_.meaning_of(element, builder_.tiles()).is_known) {
      if (!layer.set) throw grid_.missing_tile_set(layer);
      // Godot draws nothing for a tile that has been removed from its tile set.
      if (!element.likely_role) return {};
    }
    if (!tile) tile = builder_.meaning_of(element);
    if (!tile) return {};
    const GodotTileId base{cell.tile.source, cell.tile.atlas_x, cell.tile.atlas_y, 0};
    if (own_flips != 0 && mapping_.meaning_of(described(base).first, builder_.tiles()).tile == tile)
      tile = builder_.as_drawn(*tile, {own_flips});
    return builder_.as_drawn(*tile, {cell.flips});
  }

  EditorElement element_for(const SceneNode& node) const {
    EditorElement element{.scope = "", .is_object = true, .layers = names_above(node)};
    if (node.instance_of != nullptr) element.names = names_of_scene(*node.instance_of);
    // Godot numbers the copies of a node, as in Coin2.
    const size_t stem = node.name.find_last_not_of("0123456789_ ") + 1;
    // A name that is only a number cannot be a selector, so the node goes by its parent.
    element.names.push_back(stem > 0          ? node.name.substr(0, stem)
                            : node.parent > 0 ? nodes_[node.parent].name + ":*"
                                              : node.section->field("type"));
    element.names.push_back(node.name);
    if (const auto groups = node.section->heading.find("groups");
        groups != node.section->heading.end())
      std::ranges::copy(groups->second.texts(), std::back_inserter(element.names));
    element.likely_role = role_by_name(element.names[0]);
    constexpr std::string_view metadata = "metadata/";
    for (const auto& [key, value] : node.section->properties)
      add_godot_property(element, key.substr(key.starts_with(metadata) ? metadata.size() : 0),
                         value);
    return element;
  }

  // Returns whether the node stands for a tile of ours.
  bool add_object(const SceneNode& node) {
    static const std::set<std::string> types{"Area2D", "CharacterBody2D", "Marker2D",
                                             "RigidBody2D"};
    const GodotSection& section = *node.section;
    if (section["tile_set"].present() || section["tile_map_data"].present()) return false;
    const EditorElement element = element_for(node);
    // Any other node is likely a sprite or a folder, whatever its name says.
    if (node.instance_of == nullptr && !types.contains(section.field("type")) &&
        !element.properties.contains("roomsmith") &&
        !mapping_.meaning_of(element, builder_.tiles()).is_selected)
      return false;
    // Several of our tiles may share one scene, so what the node says of itself comes first.
    std::optional<Tile> tile = builder_.tiles().named(section["metadata/tile"].text());
    if (!tile) tile = builder_.meaning_of(element);
    if (!tile) return false;
    const std::vector<double> size = builder_.was_written_by_us()
                                         ? scene_.numbers(section, "metadata/size", {1, 1})
                                         : std::vector<double>{1, 1};
    const PixelPoint center = grid_.place_of(node);
    builder_.paint_object({center.x - size[0] / 2, center.y - size[1] / 2, size[0], size[1]},
                          *tile);
    return true;
  }

  const GodotFile& scene_;
  const std::vector<SceneNode>& nodes_;
  const SceneGrid& grid_;
  const TileMapping& mapping_;
  LayeredRoomBuilder& builder_;
  Grid<uint8_t> is_drawn_;
};

std::vector<GodotTileLayer> layers_to_read(std::vector<GodotTileLayer> layers, bool is_ours,
                                           const GodotFile& scene, const TileMapping& mapping) {
  std::vector<std::string> names;
  std::ranges::transform(layers, std::back_inserter(names), &GodotTileLayer::name);
  std::erase_if(layers, [&](const GodotTileLayer& layer) {
    return !mapping.layers.empty() && !(is_ours && layer.name == godot_terrain_layer_name) &&
           std::ranges::count(mapping.layers, lower_case(layer.name), lower_case) == 0;
  });
  if (!layers.empty()) return layers;
  throw InputError("{}: it has none of godot.layers; name some of: {}", path_text(scene.path()),
                   join(names));
}

RoomOrReadError read_room_scene(const GodotFile& scene, const std::vector<SceneNode>& nodes,
                                std::vector<GodotTileLayer> layers, const Config& config) {
  const GodotSection& root = *nodes[0].section;
  const std::string label = path_text(scene.path());
  const std::string notes = root["metadata/roomsmith"].text();
  const JsonNode stored =
      JsonNode::parse(notes.empty() ? "{}" : notes, label + ": its metadata \"roomsmith\"");
  std::vector<std::string> layer_names;
  std::ranges::transform(layers, std::back_inserter(layer_names), &GodotTileLayer::name);
  const bool has_empty_cells = stored["written_as"][godot_empty_cells].present();
  const SceneGrid grid(scene,
                       layers_to_read(std::move(layers), !notes.empty(), scene, config.godot),
                       config.exports.godot_tile_set, has_empty_cells);
  LayeredRoomBuilder builder(label, grid.size(), notes, config, LayeredRoomBuilder::Editor::godot);
  if (const std::optional<Tile> tile = builder.written_as(godot_empty_cells)) {
    builder.begin_layer(godot_empty_cells, false);
    builder.paint_tile(grid.size().box(), *tile);
  }
  GodotSceneReader reader(scene, nodes, grid, config.godot, builder);
  for (const SceneGrid::Layer& layer : grid.layers()) reader.add_layer(layer);
  reader.add_objects();
  if (notes.empty())
    builder.add_note(note_on_missing_layers("godot.layers", config.godot.layers, layer_names));
  if (nodes[0].instance_of != nullptr)
    builder.add_note(
        fmt::format("what it inherits from {} was not read", nodes[0].instance_of->field("path")));
  RoomOrReadError file = builder.finish();
  if (const GodotValue tags = root["metadata/tags"]; tags.present())
    replace_tags(file, tags.texts());
  return file;
}

std::optional<RoomOrReadError> read_if_room(const GodotFile& scene, const Config& config) {
  const std::vector<SceneNode> nodes = read_scene_nodes(scene);
  std::vector<GodotTileLayer> layers = read_tile_layers(scene, nodes);
  if (layers.empty()) return std::nullopt;
  return read_room_scene(scene, nodes, std::move(layers), config);
}

std::vector<RoomOrReadError> read_instanced_rooms(const GodotFile& scene, const Config& config) {
  std::vector<RoomOrReadError> rooms;
  std::set<std::filesystem::path> seen;
  const std::vector<SceneNode> nodes = read_scene_nodes(scene);
  if (!nodes.empty() && nodes[0].instance_of != nullptr) {
    throw InputError(
        "{}: inherits its tiles from {}, and roomsmith reads only what a scene holds itself; "
        "in Godot, use Clear Inheritance on a copy",
        path_text(scene.path()), nodes[0].instance_of->field("path"));
  }
  const bool has_other_nodes = std::ranges::count(nodes, nullptr, &SceneNode::instance_of) > 1;
  for (const SceneNode& node : nodes) {
    if (node.instance_of == nullptr) continue;
    const std::filesystem::path path = scene.file_of(*node.instance_of);
    if (extension_of(path) != ".tscn" || !seen.insert(path).second) continue;
    try {
      if (auto room = read_if_room({read_text(path), path}, config))
        rooms.push_back(std::move(*room));
    } catch (const InputError& error) {
      rooms.push_back({path_text(path), std::nullopt, error.what()});
    }
  }
  if (has_other_nodes && !rooms.empty()) {
    rooms[0].note =
        fmt::format("this room was read from its own file, without what {} adds or changes. {}",
                    path_text(scene.path()), rooms[0].note);
  }
  if (!rooms.empty()) return rooms;
  throw InputError("{}: the scene has no TileMapLayer with tiles; draw the terrain on one",
                   path_text(scene.path()));
}

}  // namespace

std::vector<RoomOrReadError> read_godot_scene(std::string text, const std::filesystem::path& path,
                                              const Config& config, bool in_folder) {
  if (in_folder && !has_tile_data(text)) return {};
  const GodotFile scene(std::move(text), path);
  if (std::optional<RoomOrReadError> room = read_if_room(scene, config)) return {std::move(*room)};
  return in_folder ? std::vector<RoomOrReadError>{} : read_instanced_rooms(scene, config);
}

}  // namespace roomsmith
