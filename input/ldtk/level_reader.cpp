#include "input/ldtk/level_reader.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/editors/editor_layers.h"
#include "core/editors/ldtk_text.h"
#include "core/text/letter_case.h"
#include "input/editors/layered_room_builder.h"
#include "input/ldtk/level_notes.h"
#include "input/ldtk/project.h"

namespace roomsmith {
namespace {

std::map<std::string, std::string> fields_of(const JsonNode& holder) {
  std::map<std::string, std::string> fields;
  for (const JsonNode& field : holder["fieldInstances"].elements()) {
    const JsonNode value = field["__value"];
    if (value.present())
      fields[field["__identifier"].text()] = value.is_text() ? value.text() : value.dump();
  }
  return fields;
}

double grid_size_of(const JsonNode& layer) {
  if (layer["__gridSize"].integer() < 1)
    throw layer["__gridSize"].error("must be at least a pixel");
  return layer["__gridSize"].number();
}

std::pair<double, double> pair_of(const JsonNode& node) {
  const std::vector<JsonNode> both = node.elements();
  if (both.size() != 2) throw node.error("must be two numbers; save the project again from LDtk");
  return {both[0].number(), both[1].number()};
}

// Returns an element for each value that an IntGrid layer defines.
std::vector<EditorElement> int_grid_elements(const JsonNode& layer, const JsonNode& definitions) {
  std::vector<EditorElement> elements;
  for (const JsonNode& definition : definitions["layers"].elements()) {
    if (definition["uid"].integer() != layer["layerDefUid"].integer()) continue;
    for (const JsonNode& value : definition["intGridValues"].elements()) {
      EditorElement& element = elements.emplace_back(
          EditorElement{layer["__identifier"].text(), value["value"].integer()});
      if (value["identifier"].present()) element.names = {value["identifier"].text()};
    }
  }
  return elements;
}

// The layers of one level, and which of them are read.
class LevelLayers {
 public:
  LevelLayers(const JsonNode& level, const JsonNode& definitions, const JsonNode& notes,
              const Config& config)
      : all_(level["layerInstances"].elements()),
        definitions_(definitions),
        notes_(notes),
        config_(config) {
    for (const JsonNode& layer : all_) {
      const std::string name = layer["__identifier"].text();
      const bool is_ours = notes.present() && is_added_layer(name);
      if (is_ours || is_chosen(layer)) read_.push_back(layer);
      if (is_chosen(layer)) chosen_.push_back(layer);
    }
    if (has_values() && config.ldtk.layers.empty())
      std::erase_if(read_, [](const JsonNode& layer) { return layer["__type"].text() == "Tiles"; });
  }

  // The top layer is first.
  const std::vector<JsonNode>& read() const { return read_; }
  // Whether the level has an IntGrid layer. A layer that an export added does not count in the
  // designer's own levels, where it is empty.
  bool has_values() const {
    return std::ranges::any_of(all_, [&](const JsonNode& layer) {
      return layer["__type"].text() == "IntGrid" &&
             (notes_.present() || !is_added_layer(layer["__identifier"].text()));
    });
  }

  // The layer whose cells are the room's tiles.
  std::optional<JsonNode> ground() const {
    const std::string written_on = identifier_key(notes_["ground_layer"].text_or(""));
    for (const JsonNode& layer : chosen_) {
      if (identifier_key(layer["__identifier"].text()) == written_on) return layer;
    }
    for (const std::vector<JsonNode>* layers : {&chosen_, &read_, &all_}) {
      for (const std::string_view type : {"IntGrid", "Tiles"}) {
        const auto found = std::ranges::find_if(*layers, [&](const JsonNode& layer) {
          return layer["__type"].text() == type && (layers == &all_ || !is_ignored(layer));
        });
        if (found != layers->end()) return *found;
      }
    }
    return std::nullopt;
  }

  std::string note_on_names() const {
    std::vector<std::string> names;
    names.reserve(all_.size());
    for (const JsonNode& layer : all_) names.push_back(layer["__identifier"].text());
    if (chosen_.empty()) return "ldtk.layers names none of its layers, which are " + join(names);
    return note_on_missing_layers("ldtk.layers", config_.ldtk.layers, names);
  }

  std::string note_on_grids(const JsonNode& ground) const {
    const auto has_other_grid = [&](const JsonNode& layer) {
      return layer["__type"].text() == "IntGrid" && grid_size_of(layer) != grid_size_of(ground) &&
             !is_ignored(layer);
    };
    if (notes_.present() || std::ranges::none_of(read_, has_other_grid)) return "";
    return fmt::format(
        "its IntGrid layers have grids of different sizes, and a tile is a cell of \"{}\" ({} "
        "pixels); to change that, name the layers to read in ldtk.layers",
        ground["__identifier"].text(), grid_size_of(ground));
  }

 private:
  bool is_chosen(const JsonNode& layer) const {
    const std::vector<std::string>& names = config_.ldtk.layers;
    return names.empty() ||
           std::ranges::count(names, lower_case(layer["__identifier"].text()), lower_case) > 0;
  }

  bool is_ignored(const JsonNode& layer) const {
    const std::vector<EditorElement> elements = int_grid_elements(layer, definitions_);
    return !elements.empty() && std::ranges::all_of(elements, [&](const EditorElement& element) {
      const TileMapping::TileMeaning meaning = config_.ldtk.meaning_of(element, *config_.tiles);
      return meaning.is_known && !meaning.tile;
    });
  }

  std::vector<JsonNode> all_;
  std::vector<JsonNode> chosen_;
  std::vector<JsonNode> read_;  // also includes the layers that an export added
  const JsonNode& definitions_;
  const JsonNode& notes_;
  const Config& config_;
};

// Paints layers into a LayeredRoomBuilder from the bottom up. Each is placed where LDtk draws it
// relative to the ground layer.
class LevelReader {
 public:
  LevelReader(const JsonNode& definitions, const JsonNode& notes, const JsonNode& ground,
              LayeredRoomBuilder& builder)
      : definitions_(definitions),
        written_as_(notes["written_as"]),
        ground_(ground),
        builder_(builder),
        identifiers_(builder.tiles()) {}

  void add_values(const JsonNode& layer) {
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
    const LevelGrid frame = frame_of(layer);
    const std::vector<EditorElement> elements = int_grid_elements(layer, definitions_);
    std::map<int, std::optional<Tile>> meanings{{0, std::nullopt}};
    for (int i = 0; i < count; ++i) {
      const int value = values[i];
      const auto [entry, is_new] = meanings.try_emplace(value);
      std::optional<Tile>& tile = entry->second;
      if (is_new) tile = meaning_of_value(layer["__identifier"].text(), value, elements);
      const Cell cell = Size{columns, 1}.cell(i);
      if (tile) add_cell(frame, cell.x * frame.cell_pixels, cell.y * frame.cell_pixels, *tile);
    }
  }

  // When a cell has a stack of tiles, LDtk lists the top one last.
  void add_tiles(const JsonNode& layer, bool is_decoration) {
    const LevelGrid frame = frame_of(layer);
    for (const JsonNode& drawn : layer["gridTiles"].elements()) {
      const auto [x, y] = pair_of(drawn["px"]);
      if (const auto tile = builder_.meaning_of(
              {layer["__identifier"].text(), drawn["t"].integer()}, is_decoration)) {
        const int bits = drawn["f"].integer_or(0);
        const Gid flips = ((bits & 1) != 0 ? flipped_horizontally : 0) |
                          ((bits & 2) != 0 ? flipped_vertically : 0);
        add_cell(frame, x, y, builder_.as_drawn(*tile, {flips}));
      }
    }
  }

  void add_entities(const JsonNode& layer) {
    const LevelGrid frame = frame_of(layer);
    for (const JsonNode& entity : layer["entityInstances"].elements()) {
      const std::string identifier = entity["__identifier"].text();
      EditorElement element{
          layer["__identifier"].text(), std::nullopt, {identifier}, fields_of(entity), true};
      name_our_tile(element, written_as_key(identifier));
      const std::optional<Tile> tile = builder_.meaning_of(element);
      if (!tile) continue;
      const auto [x, y] = pair_of(entity["px"]);
      const auto [pivot_x, pivot_y] = pair_of(entity["__pivot"]);
      const double width = entity["width"].number();
      const double height = entity["height"].number();
      builder_.paint_object(
          frame.in_tiles(x - pivot_x * width, y - pivot_y * height, width, height), *tile);
    }
  }

 private:
  // A layer's position and scale relative to the room, in pixels.
  struct LevelGrid {
    double left;
    double top;
    double cell_pixels;
    double tile_pixels;

    TileRectangle in_tiles(double x, double y, double width, double height) const {
      return {(left + x) / tile_pixels, (top + y) / tile_pixels, width / tile_pixels,
              height / tile_pixels};
    }
  };

  LevelGrid frame_of(const JsonNode& layer) const {
    const auto offset = [&](const char* key) {
      const double pixels = layer[key].number_or(0) - ground_[key].number_or(0);
      return pixels + half_tile_tie_breaker(pixels, grid_size_of(ground_));
    };
    return {offset("__pxTotalOffsetX"), offset("__pxTotalOffsetY"), grid_size_of(layer),
            grid_size_of(ground_)};
  }

  // Returns the first room tile that a layer's cell covers, and how many it covers. These are the
  // tiles whose centers lie in it or, if it is smaller than a tile, the tile that holds its center.
  static std::pair<int, int> tiles_under(double from, double length, int limit) {
    const double first = std::floor(from + std::min(length, 1.0) / 2);
    const double end = length < 1 ? first + 1 : std::floor(from + length + 0.5);
    const auto inside = [&](double place) {
      return static_cast<int>(std::clamp<double>(place, 0, limit));
    };
    return {inside(first), inside(end) - inside(first)};
  }

  void add_cell(const LevelGrid& frame, double x, double y, Tile tile) {
    const TileRectangle drawn = frame.in_tiles(x, y, frame.cell_pixels, frame.cell_pixels);
    const auto [left, width] = tiles_under(drawn.x, drawn.width, builder_.size().width);
    const auto [top, height] = tiles_under(drawn.y, drawn.height, builder_.size().height);
    const bool takes_one_tile = is_entity(builder_.tiles().role(tile));
    builder_.paint_tile(
        takes_one_tile ? cells_taken(drawn, true) : CellRect{{left, top}, width, height}, tile);
  }

  std::optional<Tile> meaning_of_value(const std::string& layer, int value,
                                       const std::vector<EditorElement>& elements) {
    const auto defined = std::ranges::find(elements, value, &EditorElement::id);
    EditorElement element = defined == elements.end() ? EditorElement{layer, value} : *defined;
    const std::string label = element.names.empty() ? std::to_string(value) : element.names[0];
    // The numbers in a mapping refer to the designer's own layers, and not to those that we added.
    if (name_our_tile(element, written_as_key(layer, label)) && is_added_layer(layer))
      element.id.reset();
    return builder_.meaning_of(element);
  }

  // Sets the element's `roomsmith` property if the level's notes or its identifier say which of our
  // tiles it is. A selector still overrides that property.
  bool name_our_tile(EditorElement& element, const std::string& key) const {
    const std::string by_identifier =
        element.names.empty() ? "" : identifiers_.tile_of(element.names[0]);
    const std::string name = written_as_[key].text_or(by_identifier);
    if (!name.empty()) element.properties.try_emplace("roomsmith", name);
    return !name.empty();
  }

  const JsonNode& definitions_;
  JsonNode written_as_;
  const JsonNode& ground_;
  LayeredRoomBuilder& builder_;
  LdtkTileIdentifiers identifiers_;
};

struct ReadLevel {
  RoomOrReadError file;
  bool has_guesses = false;
};

ReadLevel read_level(const JsonNode& level, const std::string& notes_text,
                     const JsonNode& definitions, const std::string& label, const Config& config) {
  const JsonNode notes = JsonNode::parse(notes_text.empty() ? "null" : notes_text,
                                         label + ": its field \"roomsmith\"");
  const LevelLayers layers(level, definitions, notes, config);
  const std::optional<JsonNode> ground = layers.ground();
  if (!ground)
    throw InputError("{}: the level has no IntGrid or Tiles layer; draw the terrain on one", label);
  LayeredRoomBuilder builder(label, {(*ground)["__cWid"].integer(), (*ground)["__cHei"].integer()},
                             notes_text, config, LayeredRoomBuilder::Editor::ldtk);
  LevelReader reader(definitions, notes, *ground, builder);
  for (auto layer = layers.read().rbegin(); layer != layers.read().rend(); ++layer) {
    const std::string type = (*layer)["__type"].text();
    const bool is_hidden =
        !(*layer)["visible"].flag_or(true) || (*layer)["__opacity"].number_or(1) <= 0;
    builder.begin_layer((*layer)["__identifier"].text(), is_hidden);
    if (type == "IntGrid") reader.add_values(*layer);
    if (type == "Tiles") reader.add_tiles(*layer, layers.has_values());
    if (type == "Entities") reader.add_entities(*layer);
  }
  builder.add_note(layers.note_on_names());
  builder.add_note(layers.note_on_grids(*ground));
  RoomOrReadError file = builder.finish();
  file.stored = with_level_tags(file.stored, level, notes);
  return {std::move(file), builder.has_guessed()};
}

// Reads the level with the first version of its notes under which no element has to be guessed.
RoomOrReadError read_best_level(const JsonNode& level, const JsonNode& definitions,
                                const std::string& label, const Config& config) {
  std::vector<RoomOrReadError> outcomes;
  for (const std::string& notes : candidate_notes(level)) {
    try {
      ReadLevel reading = read_level(level, notes, definitions, label, config);
      if (!reading.has_guesses) return std::move(reading.file);
      outcomes.push_back(std::move(reading.file));
    } catch (const InputError& error) {
      outcomes.push_back({label, std::nullopt, error.what()});
    }
  }
  const auto readable = std::ranges::find_if(
      outcomes, [](const RoomOrReadError& file) { return file.room.has_value(); });
  return std::move(readable == outcomes.end() ? outcomes.front() : *readable);
}

}  // namespace

std::vector<RoomOrReadError> read_ldtk_project(const JsonNode& project, const Config& config) {
  std::vector<RoomOrReadError> rooms;
  for (const JsonNode& level : ldtk_levels_of(project)) {
    const std::string label = project.source() + "#" + level["identifier"].text();
    try {
      rooms.push_back(
          read_best_level(ldtk_level_with_layers(level), project["defs"], label, config));
    } catch (const InputError& error) {
      rooms.push_back({label, std::nullopt, error.what()});
    }
  }
  return rooms;
}

std::vector<RoomOrReadError> read_ldtk_file(const std::filesystem::path& path,
                                            const Config& config) {
  return read_ldtk_project(parse_ldtk_file(path), config);
}

}  // namespace roomsmith
