#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/editors/ldtk_text.h"
#include "core/editors/tile_mapping.h"
#include "core/random.h"
#include "output/editors/atlas.h"
#include "output/json.h"
#include "output/ldtk/geometry.h"

namespace roomsmith {

// Returns a definition's identifier, which is empty for an IntGrid value that has none.
std::string identifier_in(const JsonDocument& definition);

// Finds what stands for each of our tiles in a project's definitions, and adds what is missing.
class LdtkDefinitionMapper {
 public:
  // An atlas means that the project is our own. New definitions then take their pictures from it.
  LdtkDefinitionMapper(JsonDocument& project, const std::string& file_name,
                       std::span<const EditorLevel> levels, const TileMapping& mapping,
                       const TileAtlas* atlas);

  struct Counterpart {
    int layer = -1;   // its uid; -1 for floor that is left empty
    int value = 0;    // in an IntGrid layer
    int entity = -1;  // its uid
    // Its key under `written_as`, or empty if its identifier names the tile in every style.
    std::string written_as = {};
  };

  const Counterpart& counterpart(const std::string& tile) const { return counterparts_.at(tile); }
  // Returns the tile to write over a cell's terrain. An IntGrid layer has one value in a cell, so a
  // crate and its plate stay one tile if both are values of the same layer.
  Tile tile_to_write(const TileSet& tiles, Tile tile) const;
  // `field_for` returns the identifier of the field that holds one of our values. `holder` is the
  // uid of an entity definition, or `on_levels`.
  static constexpr int on_levels = -1;
  std::string field_for(int holder, const std::string& name) const;
  // Returns messages that tell the designer what was changed in their project.
  std::vector<std::string> notes() const;

  // The grid whose cells are the rooms' tiles.
  const LdtkLayerGridGeometry& grid() const { return grid_; }
  // The designer's layer that has this grid, or empty.
  const std::string& ground_layer() const { return ground_layer_; }
  const JsonDocument& definitions() const { return project_["defs"]; }
  const JsonDocument& all(const char* kind) const { return definitions().at(kind); }
  // Returns JSON null when no definition has this uid.
  const JsonDocument& by_uid(const char* kind, const JsonDocument& uid) const;
  // Converts an identifier to the project's identifier style.
  std::string styled(const std::string& identifier) const;

  int next_uid();
  // Returns a UUID derived from the project and the levels, so that exports are reproducible.
  std::string next_iid();

 private:
  // The project's values and entities that a tile could be written as.
  struct CounterpartChoices {
    std::vector<EditorElement> elements;
    std::vector<Counterpart> counterparts;
  };

  void provide_tiles(const EditorLevel& level);
  void provide_tile(const TileSet& tiles, Tile tile);

  // These search the project's definitions, and are in counterparts.cpp.
  void choose_ground();
  bool is_chosen(const JsonDocument& layer) const;
  std::vector<EditorElement> elements_of(const JsonDocument& layer, const TileSet& tiles) const;
  bool has_room_for(const JsonDocument& layer, const std::string& tile) const;
  CounterpartChoices candidates(const TileSet& tiles) const;
  std::optional<Counterpart> find(Tile tile, const TileSet& tiles);
  int layer_for(const JsonDocument& entity) const;

  // These add definitions to the project, and are in additions.cpp.
  void provide_fields(const EditorLevel& level);
  void provide_field(int holder, const std::string& name, const std::string& type);
  JsonDocument& own_layer(const std::string& name, const char* type);
  Counterpart add_value(const TileDefinition& kind, const TileSet& tiles);
  Counterpart add_entity(const TileDefinition& kind, const TileSet& tiles);
  JsonDocument field(const std::string& name, const std::string& type);

  JsonDocument& project_;
  std::span<const EditorLevel> levels_;
  const TileMapping& mapping_;
  const TileAtlas* atlas_;
  LdtkLayerGridGeometry grid_;
  std::string ground_layer_;
  // Whether values may go on any layer. It is false once the mapping has chosen the ground layer.
  bool uses_every_layer_ = true;
  JsonDocument tile_set_;  // the atlas's uid, or null
  Seed iids_;
  std::map<std::string, Counterpart> counterparts_;
  std::map<std::pair<int, std::string>, std::string> fields_;
  std::vector<std::string> newly_defined_;
  std::set<std::string> notes_;
};

}  // namespace roomsmith
