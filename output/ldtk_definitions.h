#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/random.h"
#include "core/tile_mapping.h"
#include "output/atlas.h"
#include "output/json.h"

namespace roomsmith {

// Finds what stands for each of our tiles in a project's definitions, and adds what is missing.
class LdtkDefinitions {
 public:
  // With an atlas, what is added is drawn from it.
  LdtkDefinitions(Document& project, const TileMapping& mapping, const Atlas* atlas);

  struct Counterpart {
    int layer = -1;   // its uid; none for floor that is left empty
    int value = 0;    // in an IntGrid layer
    int entity = -1;  // its uid
  };

  void provide_for(const EditorLevel& level);
  const Counterpart& counterpart(const std::string& tile) const { return counterparts_.at(tile); }
  const std::vector<std::string>& newly_defined() const { return newly_defined_; }

  int grid() const { return grid_; }
  const Document& all(const char* kind) const { return project_["defs"].at(kind); }
  // Null when there is none.
  const Document& by_uid(const char* kind, const Document& uid) const;

  int next_uid();
  // A UUID that follows from the project and the levels, so that an export can be repeated.
  std::string next_iid();

 private:
  std::optional<Counterpart> find(Tile tile, const TileSet& tiles) const;
  Document& own_layer(const std::string& name, const char* type);
  Counterpart add_value(const TileKind& kind);
  Counterpart add_entity(const TileKind& kind);
  Document field(const std::string& name, const std::string& type);
  void provide_level_field(const std::string& name, const std::string& type);
  int layer_for(const Document& entity) const;

  Document& project_;
  const TileMapping& mapping_;
  const Atlas* atlas_;
  int grid_;
  Document tile_set_;  // the atlas's uid, or null
  Seed iids_;
  std::map<std::string, Counterpart> counterparts_;
  std::vector<std::string> newly_defined_;
};

}  // namespace roomsmith
