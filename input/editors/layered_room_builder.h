#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/editors/flipped_tiles.h"
#include "core/editors/tile_mapping.h"
#include "input/editors/layered_cells.h"
#include "input/rooms/room_files.h"

namespace roomsmith {

// A rectangle measured in tiles, which need not be aligned to the grid.
struct TileRectangle {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

// An entity takes the cell where it stands. Terrain takes the cells whose centers it covers, but
// only one row or column if it is less than 1.5 tiles thick.
CellRect cells_taken(TileRectangle footprint, bool is_entity);

// The part of a box that lies in a room of this size.
CellRect clipped(CellRect box, Size size);

// Builds a room from an editor's layers, from the bottom up.
class LayeredRoomBuilder {
 public:
  enum class Editor : uint8_t { tiled, ldtk, godot };

  // `notes` is the JSON that roomsmith stored in the level when it wrote it, or is empty. Throws
  // when the size exceeds the limits.
  LayeredRoomBuilder(std::string label, Size size, const std::string& notes, const Config& config,
                     Editor editor);

  bool reads_layer(const std::string& name) const;
  const TileSet& tiles() const { return *room_.tiles; }
  Size size() const { return room_.size(); }
  bool was_written_by_us() const { return !written_id_.empty(); }
  // Names the tile set that the ids in the notes refer to, since others may have been added later.
  void set_written_scope(const std::string& scope) { written_scope_ = scope; }

  // Returns our tile that the notes give for a tile of the editor's, by its id or its selector.
  std::optional<Tile> written_as(const std::string& key) const;
  // Returns the tile that an element stands for. An unmapped element is guessed, except in Tiled,
  // whose tiles give no clue. Decoration counts only if a mapping names it.
  std::optional<Tile> meaning_of(const EditorElement& element, bool is_decoration = false);
  // Like `meaning_of`, for a text object with no class. It is only a label, unless the config or a
  // property maps it.
  std::optional<Tile> meaning_of_label(const EditorElement& element);
  bool has_guessed() const { return !unknown_.empty(); }

  // What is painted from here on belongs to this layer.
  void begin_layer(const std::string& name, bool is_hidden);
  // Returns the tile that points the way in which this one is drawn. Throws if there is none.
  Tile as_drawn(Tile tile, PictureOrientation orientation) const;
  // A tile or an object that lies wholly outside the room is left out, with a note.
  void paint_tile(CellRect cells, Tile tile);
  void paint_object(const std::vector<Cell>& cells, Tile tile, bool is_hidden);
  void paint_object(TileRectangle footprint, Tile tile);

  // An empty note is ignored.
  void add_note(const std::string& note);
  // Throws when an element of a Tiled map is unmapped. The error shows the config to add.
  RoomOrReadError finish();

 private:
  bool is_listed_layer(const std::string& name) const;
  std::string config_to_add() const;
  std::string note_on_shapes() const;
  void add_closing_notes();

  Editor editor_;
  const TileMapping& mapping_;
  RoomOrReadError file_;
  Room room_;
  LayeredCells stacks_;
  std::string layer_name_;
  LayeredCells::TileSource layer_;
  std::vector<std::string> notes_;
  std::set<std::string> overflowing_layers_;
  std::set<std::string> labels_named_as_tiles_;
  // These come from the notes: the room's id, and our tile for each id of a designer's tile set.
  std::string written_id_;
  std::map<std::string, std::string> written_as_;
  std::string written_scope_;
  std::set<std::string> layers_of_unread_shapes_;
  std::vector<EditorElement> unknown_;
  std::set<std::string> unknown_selectors_;
};

void replace_tags(RoomOrReadError& file, const std::vector<std::string>& tags);

}  // namespace roomsmith
