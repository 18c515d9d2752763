#include "input/ldtk_reader.h"

#include <nlohmann/json.hpp>

#include "core/inside.h"
#include "input/collage.h"
#include "input/files.h"

namespace roomsmith {
namespace {

namespace fs = std::filesystem;

std::vector<Node> levels_of(const Node& project) {
  if (!project.is_object() || !project["defs"].present()) {
    throw project.error(
        "is no LDtk project; give the .ldtk file, which a level needs for its definitions");
  }
  std::vector<Node> levels = project["levels"].elements();
  for (const Node& world : project["worlds"].elements())
    std::ranges::copy(world["levels"].elements(), std::back_inserter(levels));
  return levels;
}

Node with_layers(const Node& level) {
  const Node path = level["externalRelPath"];
  if (level["layerInstances"].present() || !path.present()) return level;
  const fs::path file = fs::path(level.source()).parent_path() / path.text();
  if (std::error_code ignored; !fs::is_regular_file(file, ignored)) {
    throw path.error("the level's file {} is missing; keep its folder beside the project",
                     file.string());
  }
  return Node::parse(read_text(file), file.string());
}

std::map<std::string, std::string> fields_of(const Node& holder) {
  std::map<std::string, std::string> fields;
  for (const Node& field : holder["fieldInstances"].elements()) {
    const Node value = field["__value"];
    if (value.present())
      fields[field["__identifier"].text()] = value.is_text() ? value.text() : value.dump();
  }
  return fields;
}

// LDtk doubles each backslash in a text field.
std::string notes_of(const Node& level) {
  const std::string doubled = fields_of(level)["roomsmith"];
  std::string notes;
  for (size_t i = 0; i < doubled.size(); i += doubled[i] == '\\' ? 2 : 1) notes += doubled[i];
  return notes;
}

double grid_size_of(const Node& layer) {
  if (layer["__gridSize"].integer() < 1)
    throw layer["__gridSize"].error("must be at least a pixel");
  return layer["__gridSize"].number();
}

std::pair<double, double> pair_of(const Node& node) {
  const std::vector<Node> both = node.elements();
  if (both.size() != 2) throw node.error("must be two numbers; save the project again from LDtk");
  return {both[0].number(), both[1].number()};
}

class LevelReader {
 public:
  LevelReader(const Node& definitions, double grid, Collage& collage)
      : definitions_(definitions), grid_(grid), collage_(collage) {}

  void add_values(const Node& layer) {
    const Json& values = layer["intGridCsv"].json();
    const int columns = layer["__cWid"].integer();
    const int64_t count = int64_t{columns} * layer["__cHei"].integer();
    const auto is_value = [](const Json& value) { return value.is_number_unsigned(); };
    if (!values.is_array() || columns < 1 || std::ssize(values) != count ||
        !std::all_of(values.begin(), values.end(), is_value)) {
      throw layer["intGridCsv"].error(
          "the layer \"{}\" is cut off or damaged: it must have {} values; save the project again "
          "from LDtk",
          layer["__identifier"].text(), count);
    }
    const double side = grid_size_of(layer) / grid_;
    std::map<int, std::optional<Tile>> meanings{{0, std::nullopt}};
    for (int i = 0; i < count; ++i) {
      const int value = values[i];
      const auto [entry, is_new] = meanings.try_emplace(value);
      std::optional<Tile>& tile = entry->second;
      if (is_new) tile = collage_.meaning_of(piece_of(layer, value));
      const Cell cell = Size{columns, 1}.cell(i);
      if (tile) collage_.place({cell.x * side, cell.y * side, side, side}, *tile);
    }
  }

  void add_tiles(const Node& layer, bool is_decoration) {
    const double side = grid_size_of(layer) / grid_;
    for (const Node& drawn : layer["gridTiles"].elements()) {
      const auto [x, y] = pair_of(drawn["px"]);
      if (const auto tile = collage_.meaning_of(
              {layer["__identifier"].text(), drawn["t"].integer()}, is_decoration)) {
        collage_.place({x / grid_, y / grid_, side, side}, *tile);
      }
    }
  }

  void add_entities(const Node& layer) {
    for (const Node& entity : layer["entityInstances"].elements()) {
      const std::optional<Tile> tile = collage_.meaning_of({layer["__identifier"].text(),
                                                            std::nullopt,
                                                            {entity["__identifier"].text()},
                                                            fields_of(entity),
                                                            true});
      if (!tile) continue;
      const auto [x, y] = pair_of(entity["px"]);
      const auto [pivot_x, pivot_y] = pair_of(entity["__pivot"]);
      const double width = entity["width"].number() / grid_;
      const double height = entity["height"].number() / grid_;
      collage_.place({x / grid_ - pivot_x * width, y / grid_ - pivot_y * height, width, height},
                     *tile);
    }
  }

 private:
  Piece piece_of(const Node& layer, int value) const {
    Piece piece{layer["__identifier"].text(), value};
    for (const Node& definition : definitions_["layers"].elements()) {
      if (definition["uid"].integer() != layer["layerDefUid"].integer()) continue;
      for (const Node& known : definition["intGridValues"].elements()) {
        if (known["value"].integer() == value && known["identifier"].present())
          piece.names = {known["identifier"].text()};
      }
    }
    return piece;
  }

  const Node& definitions_;
  double grid_;
  Collage& collage_;
};

RoomFile read_level(const Node& level, const Node& definitions, const std::string& label,
                    const Config& config) {
  std::vector<Node> layers = level["layerInstances"].elements();
  const auto first_of = [&](const char* type) {
    return std::ranges::find(layers, type,
                             [](const Node& layer) { return layer["__type"].text(); });
  };
  const bool has_values = first_of("IntGrid") != layers.end();
  const auto ground = first_of(has_values ? "IntGrid" : "Tiles");
  if (ground == layers.end())
    throw InputError("{}: the level has no IntGrid or Tiles layer; draw the terrain on one", label);
  Collage collage(label, {(*ground)["__cWid"].integer(), (*ground)["__cHei"].integer()},
                  notes_of(level), config, Collage::Editor::ldtk);
  LevelReader reader(definitions, grid_size_of(*ground), collage);
  // The top layer is listed first.
  std::ranges::reverse(layers);
  for (const Node& layer : layers) {
    const std::string type = layer["__type"].text();
    if (!collage.reads_layer(layer["__identifier"].text())) continue;
    if (type == "IntGrid") reader.add_values(layer);
    if (type == "Tiles" && (!has_values || !config.ldtk.layers.empty()))
      reader.add_tiles(layer, has_values);
    if (type == "Entities") reader.add_entities(layer);
  }
  return collage.finish();
}

}  // namespace

std::vector<RoomFile> read_ldtk_project(const Node& project, const Config& config) {
  std::vector<RoomFile> rooms;
  for (const Node& level : levels_of(project)) {
    const std::string label = project.source() + "#" + level["identifier"].text();
    try {
      rooms.push_back(read_level(with_layers(level), project["defs"], label, config));
    } catch (const InputError& error) {
      rooms.push_back({label, std::nullopt, error.what()});
    }
  }
  return rooms;
}

LdtkOriginal read_ldtk_original(const fs::path& path) {
  LdtkOriginal original{read_text(path), {}, {}};
  const Node project = Node::parse(original.text, path.string());
  std::vector<Node> paths;
  for (const Node& level : levels_of(project)) {
    with_layers(level);
    paths.insert(paths.end(), {level["externalRelPath"], level["bgRelPath"]});
  }
  for (const Node& tile_set : project["defs"]["tilesets"].elements())
    paths.push_back(tile_set["relPath"]);
  for (const Node& list : project["defs"]["externalEnums"].elements())
    paths.push_back(list["externalRelPath"]);
  for (const Node& name : paths) {
    if (!name.present()) continue;
    const fs::path relative = fs::path(name.text()).lexically_normal();
    if (std::error_code ignored;
        stays_inside(relative) && fs::is_regular_file(path.parent_path() / relative, ignored)) {
      original.companions[relative.string()] = read_bytes(path.parent_path() / relative);
    } else if (name.key() == "externalRelPath" && !stays_inside(relative)) {
      throw name.error(
          "{} lies outside the project's folder, so it cannot be copied into --out; move it there",
          name.dump());
    } else {
      original.missing.push_back(name.text());
    }
  }
  return original;
}

}  // namespace roomsmith
