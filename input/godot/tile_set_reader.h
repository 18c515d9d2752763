#pragma once

#include "core/editors/godot_tiles.h"
#include "input/godot/resource_text.h"

namespace roomsmith {

// Reads a TileSet that is a section of this file.
GodotTileSet read_godot_tile_set(const GodotFile& file, const GodotSection& section);
// Reads a TileSet that was saved as a .tres file.
GodotTileSet read_godot_tile_set(const std::filesystem::path& path);

// Describes a tile by its place alone, as when its tile set is missing.
EditorElement element_of(GodotTileId tile);
// Returns the names by which a mapping can select a scene: its file's stem, and its path.
std::vector<std::string> names_of_scene(const GodotSection& resource);
// A property `tile` names one of our tiles, as `roomsmith` does in every editor.
void add_godot_property(EditorElement& element, const std::string& name, GodotValue value);

}  // namespace roomsmith
