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

// Of a definition. Empty for an IntGrid value that has none.
std::string identifier_in(const JsonDocument& definition);

// Finds what stands for each of our tiles in a project's definitions, and adds what is missing.
class LdtkDefinitions {
 public:
  // With an atlas, the project is our own, and what is added is drawn from it.
  LdtkDefinitions(JsonDocument& project, const std::string& file_name,
                  std::span<const EditorLevel> levels, const TileMapping& mapping,
                  const TileAtlas* atlas);

  struct Counterpart {
    int layer = -1;   // its uid; none for floor that is left empty
    int value = 0;    // in an IntGrid layer
    int entity = -1;  // its uid
    // Its key under `written_as`, unless its identifier names the tile in every style.
    std::string written_as = {};
  };

  const Counterpart& counterpart(const std::string& tile) const { return counterparts_.at(tile); }
  // The identifier of the field that holds one of our values, on levels or on a kind of entity.
  static constexpr int on_levels = -1;
  std::string field_for(int holder, const std::string& name) const;
  // What the designer should know of the changes to their project.
  std::vector<std::string> notes() const;

  // That of the rooms' tiles.
  const LayerGrid& grid() const { return grid_; }
  // The designer's layer that has this grid, or empty.
  const std::string& ground_layer() const { return ground_layer_; }
  const JsonDocument& definitions() const { return project_["defs"]; }
  const JsonDocument& all(const char* kind) const { return definitions().at(kind); }
  // Null when there is none.
  const JsonDocument& by_uid(const char* kind, const JsonDocument& uid) const;
  // In the project's identifier style.
  std::string styled(const std::string& identifier) const;

  int next_uid();
  // A UUID that follows from the project and the levels, so that an export can be repeated.
  std::string next_iid();

 private:
  // What the project has that a tile could be written as.
  struct CounterpartChoices {
    std::vector<EditorElement> elements;
    std::vector<Counterpart> counterparts;
  };

  void provide_tiles(const EditorLevel& level);

  // What the project has, in ldtk_counterparts.cpp.
  void choose_ground();
  bool is_chosen(const JsonDocument& layer) const;
  std::vector<EditorElement> pieces_of(const JsonDocument& layer, const TileSet& tiles) const;
  bool has_room_for(const JsonDocument& layer, const std::string& tile) const;
  CounterpartChoices candidates(const TileSet& tiles) const;
  std::optional<Counterpart> find(Tile tile, const TileSet& tiles);
  int layer_for(const JsonDocument& entity) const;

  // What it gains, in ldtk_additions.cpp.
  void provide_fields(const EditorLevel& level);
  void provide_field(int holder, const std::string& name, const std::string& type);
  JsonDocument& own_layer(const std::string& name, const char* type);
  Counterpart add_value(const TileKind& kind, const TileSet& tiles);
  Counterpart add_entity(const TileKind& kind, const TileSet& tiles);
  JsonDocument field(const std::string& name, const std::string& type);

  JsonDocument& project_;
  std::span<const EditorLevel> levels_;
  const TileMapping& mapping_;
  const TileAtlas* atlas_;
  LayerGrid grid_;
  std::string ground_layer_;
  bool uses_every_layer_ = true;  // for values; false once the mapping has chosen the ground
  JsonDocument tile_set_;         // the atlas's uid, or null
  Seed iids_;
  std::map<std::string, Counterpart> counterparts_;
  std::map<std::pair<int, std::string>, std::string> fields_;
  std::vector<std::string> newly_defined_;
  std::set<std::string> notes_;
};

}  // namespace roomsmith
