#include "input/editors/layered_room_builder.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/limits.h"
#include "core/text/letter_case.h"
#include "input/rooms/room_json.h"

namespace roomsmith {
namespace {

constexpr int most_sheet_cells = 1 << 22;
constexpr size_t most_listed = 200;
constexpr std::array config_keys{"tiled", "ldtk", "godot"};  // in the order of Editor

int on_grid(double place) {
  constexpr double farthest = 2.0 * most_sheet_cells;
  return static_cast<int>(std::clamp(std::floor(place), -farthest, farthest));
}

}  // namespace

CellRect cells_taken(TileRectangle footprint, bool is_entity) {
  const auto [x, y, width, height] = footprint;
  const Cell foot{on_grid(x + width / 2), on_grid(y + std::max(height / 2, height - 0.5))};
  const auto span = [&](double from, double length, int one) {
    if (is_entity || length < 1.5) return std::pair(one, one + 1);
    return std::pair(on_grid(from + 0.5), on_grid(from + length + 0.5));
  };
  const auto [left, right] = span(x, width, foot.x);
  const auto [top, bottom] = span(y, height, foot.y);
  return {{left, top}, right - left, bottom - top};
}

CellRect clipped(CellRect box, Size size) {
  const Cell corner{std::max(0, box.corner.x), std::max(0, box.corner.y)};
  return {corner, std::max(0, std::min(size.width, box.corner.x + box.width) - corner.x),
          std::max(0, std::min(size.height, box.corner.y + box.height) - corner.y)};
}

LayeredRoomBuilder::LayeredRoomBuilder(std::string label, Size size, const std::string& notes,
                                       const Config& config, Editor editor)
    : editor_(editor),
      mapping_(editor == Editor::tiled  ? config.tiled
               : editor == Editor::ldtk ? config.ldtk
                                        : config.godot),
      file_{std::move(label), std::nullopt, ""} {
  const bool is_sheet = config.slice && std::min(size.width, size.height) > 0 &&
                        int64_t{size.width} * size.height <= most_sheet_cells;
  if (!is_sheet) check_room_size(size, file_.label, config.least_room_side);
  room_.tiles = config.of_kind("").tiles;
  if (!notes.empty()) {
    const JsonNode stored = JsonNode::parse(notes, file_.label + ": its property \"roomsmith\"");
    room_ = read_empty_room(stored, config);
    file_.stored = stored_notes(stored);
    written_id_ = stored["id"].text_or("");
    for (const JsonNode& entry : stored["written_as"].members())
      written_as_[entry.key()] = entry.text();
  }
  const std::optional<Tile> empty =
      mapping_.empty.empty() ? plain_floor(*room_.tiles) : room_.tiles->named(mapping_.empty);
  room_.grid = Grid<Tile>(size, empty.value_or(0));
  stacks_ = LayeredCells(room_.tiles, size, empty.value_or(0));
}

bool LayeredRoomBuilder::is_listed_layer(const std::string& name) const {
  return std::ranges::count(mapping_.layers, lower_case(name), lower_case) > 0;
}

bool LayeredRoomBuilder::reads_layer(const std::string& name) const {
  const bool is_ours = was_written_by_us() && editor_ == Editor::tiled &&
                       (name == "terrain" || name == "doors" || name == "entities");
  return is_ours || mapping_.layers.empty() || is_listed_layer(name);
}

std::optional<Tile> LayeredRoomBuilder::written_as(const std::string& key) const {
  const auto found = written_as_.find(key);
  return found != written_as_.end() ? room_.tiles->named(found->second) : std::nullopt;
}

std::optional<Tile> LayeredRoomBuilder::meaning_of(const EditorElement& element,
                                                   bool is_decoration) {
  const TileMapping::TileMeaning meaning = mapping_.meaning_of(element, *room_.tiles);
  // A tile that we wrote reads back as the tile that it stood for, even if its class says
  // otherwise.
  const bool says_more = element.is_object ? meaning.is_known : meaning.is_selected;
  const std::string id = std::to_string(element.id.value_or(-1));
  if (written_as_.contains(id) && element.scope == written_scope_ && !says_more)
    return written_as(id);
  if (is_decoration && !meaning.tile && !meaning.is_ignored && !element.layers.empty())
    layers_of_unread_shapes_.insert(element.layers.back());
  if (meaning.is_known || is_decoration) return meaning.tile;
  if (unknown_selectors_.insert(element.selector()).second) unknown_.push_back(element);
  return editor_ != Editor::tiled ? guess_tile(element, *room_.tiles) : std::nullopt;
}

std::optional<Tile> LayeredRoomBuilder::meaning_of_label(const EditorElement& element) {
  const TileMapping::TileMeaning meaning = mapping_.meaning_of(element, tiles());
  if (meaning.is_selected || element.properties.contains("roomsmith")) return meaning.tile;
  if (meaning.tile) labels_named_as_tiles_.insert(tiles()[*meaning.tile].name);
  return std::nullopt;
}

void LayeredRoomBuilder::begin_layer(const std::string& name, bool is_hidden) {
  layer_name_ = name;
  layer_ = {stacks_.add_layer(name, is_hidden && is_listed_layer(name)), is_hidden};
}

Tile LayeredRoomBuilder::as_drawn(Tile tile, PictureOrientation orientation) const {
  if (!tiles().has_mechanics(tile)) return tile;
  return tile_as_drawn(tiles(), tile, orientation,
                       fmt::format("{}: the layer \"{}\"", file_.label, layer_name_));
}

void LayeredRoomBuilder::paint_tile(CellRect cells, Tile tile) {
  const CellRect inside = clipped(cells, size());
  if (inside.area() == 0) {
    overflowing_layers_.insert(layer_name_);
    return;
  }
  for (const Cell cell : inside) stacks_.put(cell, tile, layer_);
}

void LayeredRoomBuilder::paint_object(const std::vector<Cell>& cells, Tile tile, bool is_hidden) {
  // In Tiled, floor tiles may bridge a pit that is drawn as a shape.
  const bool stays_above_floor_tiles =
      editor_ == Editor::ldtk || tiles().role(tile) == TileRole::door;
  const LayeredCells::TileSource source{layer_.layer, layer_.is_hidden || is_hidden, true,
                                        stays_above_floor_tiles};
  if (cells.empty()) overflowing_layers_.insert(layer_name_);
  for (const Cell cell : cells) stacks_.put(cell, tile, source);
}

void LayeredRoomBuilder::paint_object(TileRectangle footprint, Tile tile) {
  std::vector<Cell> cells;
  for (const Cell cell : clipped(cells_taken(footprint, is_entity(tiles().role(tile))), size()))
    cells.push_back(cell);
  paint_object(cells, tile, false);
}

void LayeredRoomBuilder::add_note(const std::string& note) {
  if (!note.empty()) notes_.push_back(note);
}

std::string LayeredRoomBuilder::note_on_shapes() const {
  Json selectors = Json::array();
  for (const std::string& layer : layers_of_unread_shapes_) {
    if (selectors.size() < most_listed) selectors.push_back(layer + ":*");
  }
  const Tile wall =
      room_.tiles->named("wall").value_or(room_.tiles->first_with(TileRole::solid).value_or(0));
  const Json config{{"tiled", {{"tiles", {{(*room_.tiles)[wall].name, selectors}}}}}};
  return "shapes with no class were passed over. To read a layer's shapes as one of our tiles, add "
         "it to a --config like this, or else to tiled.ignore:\n  " +
         config.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string LayeredRoomBuilder::config_to_add() const {
  Json section = Json::object();
  for (const EditorElement& element :
       std::span(unknown_).first(std::min(unknown_.size(), most_listed))) {
    const std::optional<Tile> guess = guess_tile(element, *room_.tiles);
    (guess ? section["tiles"][(*room_.tiles)[*guess].name] : section["ignore"])
        .push_back(element.selector());
  }
  return Json{{config_keys[static_cast<size_t>(editor_)], section}}.dump(
      -1, ' ', false, Json::error_handler_t::replace);
}

// Notes that end with a config to copy come last.
void LayeredRoomBuilder::add_closing_notes() {
  const auto quoted = [](const std::set<std::string>& names) {
    return fmt::format("\"{}\"", join({names.begin(), names.end()}, "\" or \""));
  };
  if (!overflowing_layers_.empty()) {
    add_note(fmt::format(
        "what the layer {0} draws outside the {1} was left out; move it, or enlarge the {1}",
        quoted(overflowing_layers_), editor_ == Editor::tiled ? "map" : "level"));
  }
  for (const std::string& note : stacks_.notes()) add_note(note);
  if (!labels_named_as_tiles_.empty()) {
    add_note(fmt::format(
        "a text named {} was passed over as a label; give it a class if it stands for that tile",
        quoted(labels_named_as_tiles_)));
  }
  if (has_guessed()) {
    add_note(
        "no mapping names these, so they were guessed; to change that, add this to a --config and "
        "edit it:\n  " +
        config_to_add());
  }
  if (!layers_of_unread_shapes_.empty()) add_note(note_on_shapes());
}

RoomOrReadError LayeredRoomBuilder::finish() {
  std::ranges::sort(unknown_, {}, [](const EditorElement& element) {
    return std::tie(element.scope, element.id, element.names);
  });
  if (!unknown_.empty() && editor_ == Editor::tiled) {
    std::vector<std::string> found;
    for (const EditorElement& element : unknown_) {
      if (found.size() < most_listed) found.push_back(element.selector());
    }
    throw InputError(
        "{}: no mapping says which of our tiles these stand for: {}. Add this to a --config, and "
        "move each "
        "to its tile ({}); \"*\" stands for all the rest:\n  {}",
        file_.label, join(found), join(room_.tiles->names()), config_to_add());
  }
  for (const Cell cell : room_.cells()) room_.grid[cell] = stacks_.top(cell);
  add_closing_notes();
  file_.note = join(notes_, "\n  Also, ");
  // The stored score belongs to the room as it was written, so it is dropped if the room was
  // edited.
  if (written_id_ != room_.id()) {
    Json stored = Json::parse(file_.stored);
    stored.erase("playtest");
    file_.stored = stored.dump();
  }
  file_.room = std::move(room_);
  return std::move(file_);
}

void replace_tags(RoomOrReadError& file, const std::vector<std::string>& tags) {
  Json stored = Json::parse(file.stored);
  stored["tags"] = tags;
  file.stored = stored.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace roomsmith
