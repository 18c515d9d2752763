#include "input/rooms/piece_files.h"

#include <nlohmann/json.hpp>

#include "core/grid/grid_search.h"
#include "input/rooms/room_files.h"

namespace roomsmith {
namespace {

// A private-use code point, so that it is no tile's glyph.
constexpr const char* empty_cell = "\ue000";

// Each mark becomes a tile that is named after it, so that the usual readers accept it.
Config config_for_pieces(const Config& config, std::vector<std::string> marks) {
  Json patch{{"kinds", nullptr}, {"kind", nullptr}, {"input", {{"slice", nullptr}}}};
  marks.emplace_back(empty_cell);
  for (const std::string& mark : marks) {
    if (!config.tiles->with_glyph(mark))
      patch["tiles"][mark] = {{"glyph", mark}, {"role", "floor"}};
  }
  if (config.tiled.empty.empty()) patch["tiled"]["empty"] = empty_cell;
  if (config.ldtk.empty.empty()) patch["ldtk"]["empty"] = empty_cell;
  if (config.godot.empty.empty()) patch["godot"]["empty"] = empty_cell;
  ConfigLayers layers = config.layers;
  layers.add_patch(JsonNode::parse(patch.dump(), "pieces"));
  Config changed(std::move(layers));
  changed.least_room_side = 1;
  return changed;
}

GlyphGrid trimmed(const GlyphGrid& glyphs) {
  std::vector<Cell> cells;
  for (const Cell cell : glyphs.cells()) {
    if (glyphs[cell] != "?") cells.push_back(cell);
  }
  const CellRect box = box_around(cells);
  GlyphGrid drawn({box.width, box.height});
  for (const Cell cell : drawn.cells()) drawn[cell] = glyphs[box.corner + cell];
  return drawn;
}

}  // namespace

std::vector<GlyphGrid> read_piece_file(const JsonNode& path, const std::vector<std::string>& marks,
                                       const Config& config) {
  const Config reading = config_for_pieces(config, marks);
  std::vector<GlyphGrid> drawings;
  const auto add = [&](const RoomOrReadError& file) {
    if (!file.room) throw InputError("{}", file.error);
    GlyphGrid glyphs(file.room->size());
    for (const Cell cell : glyphs.cells()) {
      const std::string& name = file.room->kind(cell).name;
      const std::optional<Tile> tile = reading.tiles->named(name);
      if (!tile)
        throw InputError(R"({} has the tile "{}", which the config lacks; define it under "tiles")",
                         file.label, name);
      glyphs[cell] = name == empty_cell ? "?" : (*reading.tiles)[*tile].glyph;
    }
    drawings.push_back(trimmed(glyphs));
  };
  try {
    for_each_room({path.text()}, reading, add, RoomReadPurpose::as_example);
  } catch (const InputError& error) {
    const bool is_of_glyph =
        std::string_view(error.what()).find("unknown glyph") != std::string::npos;
    throw path.error("{}{}", error.what(), is_of_glyph ? R"(, or under the piece's "slots")" : "");
  }
  return drawings;
}

}  // namespace roomsmith
