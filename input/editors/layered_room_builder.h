#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/editors/tile_mapping.h"
#include "input/editors/cell_stacks.h"
#include "input/rooms/room_files.h"

namespace roomsmith {

// A rectangle in tiles, which need not lie on the grid.
struct TileRectangle {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

// An entity takes the cell where it stands. Terrain takes those whose middles it covers, but just
// one row or column where it is less than one and a half thick.
Box cells_taken(TileRectangle footprint, bool is_entity);

// The part of a box that lies in a room of this size.
Box clipped(Box box, Size size);

// A room put together from an editor's layers, from the bottom up.
class LayeredRoomBuilder {
 public:
  enum class Editor : uint8_t { tiled, ldtk };

  // `notes` is what roomsmith stored in the level when it wrote it, or empty. Throws when the size
  // is past the limits.
  LayeredRoomBuilder(std::string label, Size size, const std::string& notes, const Config& config,
                     Editor editor);

  bool reads_layer(const std::string& name) const;
  const TileSet& tiles() const { return *room_.tiles; }
  Size size() const { return room_.size(); }
  bool was_written_by_us() const { return !written_id_.empty(); }
  // The ids in the notes are those of this tile set, and not of one that was added later.
  void set_written_scope(const std::string& scope) { written_scope_ = scope; }

  // What an element stands for. In LDtk, whose values have names, one that nothing maps is guessed.
  // Decoration counts only where a mapping names it.
  std::optional<Tile> meaning_of(const EditorElement& element, bool is_decoration = false);
  // The same for a text with no class, which is a label unless the config or a property maps it.
  std::optional<Tile> meaning_of_label(const EditorElement& element);
  bool has_guessed() const { return !unknown_.empty(); }

  // What is painted from here on belongs to this layer.
  void begin_layer(const std::string& name, bool is_hidden);
  // A tile or an object that lies wholly outside the room is left out, with a note.
  void paint_tile(Box cells, Tile tile);
  void paint_object(const std::vector<Cell>& cells, Tile tile, bool is_hidden);
  void paint_object(TileRectangle footprint, Tile tile);

  // An empty one is dropped.
  void add_note(const std::string& note);
  // Throws, with the config to add, when an element in Tiled had no meaning.
  RoomFile finish();

 private:
  bool is_listed_layer(const std::string& name) const;
  std::string config_to_add() const;
  std::string note_on_shapes() const;
  void add_closing_notes();

  Editor editor_;
  const TileMapping& mapping_;
  RoomFile file_;
  Room room_;
  CellStacks stacks_;
  std::string layer_name_;
  CellStacks::TileSource layer_;
  std::vector<std::string> notes_;
  std::set<std::string> overflowing_layers_;
  std::set<std::string> labels_named_as_tiles_;
  // From the notes: the room's id, and our tile for each id of a designer's tile set.
  std::string written_id_;
  std::map<std::string, std::string> written_as_;
  std::string written_scope_;
  std::set<std::string> layers_of_unread_shapes_;
  std::vector<EditorElement> unknown_;
  std::set<std::string> unknown_selectors_;
};

}  // namespace roomsmith
