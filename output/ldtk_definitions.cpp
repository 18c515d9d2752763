#include "output/ldtk_definitions.h"

#include <fmt/core.h>

#include <algorithm>

#include "output/ldtk_blanks.h"
#include "output/room_picture.h"

namespace roomsmith {
namespace {

bool shares_a_tag(const Document& some, const Document& others) {
  return std::find_first_of(some.begin(), some.end(), others.begin(), others.end()) != some.end();
}

bool has_identifier(const Document& list, const std::string& name) {
  return std::any_of(list.begin(), list.end(), [&](const Document& entry) {
    return entry.value("identifier", Document()) == name;
  });
}

}  // namespace

LdtkDefinitions::LdtkDefinitions(Document& project, const TileMapping& mapping, const Atlas* atlas)
    : project_(project),
      mapping_(mapping),
      atlas_(atlas),
      grid_(project.at("defaultGridSize")),
      iids_(derive(0, one_line(project))) {
  const Document& layers = all("layers");
  const auto values = std::find_if(layers.begin(), layers.end(), [](const Document& layer) {
    return layer.at("type") == "IntGrid";
  });
  if (values != layers.end()) grid_ = values->at("gridSize");
  if (atlas == nullptr) return;
  Document tile_set = ldtk_blank("tile_set");
  const Size size = atlas->pixels();
  tile_set.update({{"uid", tile_set_ = next_uid()},
                   {"relPath", Atlas::file_name},
                   {"pxWid", size.width},
                   {"pxHei", size.height},
                   {"__cWid", size.width / tile_pixels},
                   {"__cHei", size.height / tile_pixels}});
  project_["defs"]["tilesets"].push_back(tile_set);
}

int LdtkDefinitions::next_uid() {
  const int uid = project_.at("nextUid");
  project_["nextUid"] = int64_t{uid} + 1;
  return uid;
}

std::string LdtkDefinitions::next_iid() {
  const uint64_t high = iids_ = derive(iids_, 1);
  const uint64_t low = derive(iids_, 2);
  return fmt::format("{:08x}-{:04x}-4{:03x}-a{:03x}-{:012x}", high >> 32, high >> 16 & 0xffff,
                     high & 0xfff, low >> 52, low & 0xffffffffffff);
}

const Document& LdtkDefinitions::by_uid(const char* kind, const Document& uid) const {
  static const Document none;
  const Document& list = all(kind);
  const auto found = std::find_if(list.begin(), list.end(),
                                  [&](const Document& entry) { return entry.at("uid") == uid; });
  return found == list.end() ? none : *found;
}

int LdtkDefinitions::layer_for(const Document& entity) const {
  for (const Document& layer : all("layers")) {
    const Document& tags = entity.at("tags");
    const bool is_wanted =
        layer.at("requiredTags").empty() || shares_a_tag(tags, layer["requiredTags"]);
    if (layer.at("type") == "Entities" && is_wanted &&
        !shares_a_tag(tags, layer.at("excludedTags")))
      return layer.at("uid");
  }
  return -1;
}

std::optional<LdtkDefinitions::Counterpart> LdtkDefinitions::find(Tile tile,
                                                                  const TileSet& tiles) const {
  std::vector<Piece> pieces;
  std::vector<Counterpart> counterparts;
  for (const Document& layer : all("layers")) {
    if (layer.at("gridSize") != grid_) continue;
    for (const Document& value : layer.at("intGridValues")) {
      Piece& piece =
          pieces.emplace_back(Piece{layer.at("identifier"), value.at("value").get<int>()});
      if (value.value("identifier", Document()).is_string())
        piece.names = {value["identifier"].get<std::string>()};
      counterparts.push_back({layer.at("uid"), value.at("value")});
    }
  }
  for (const Document& entity : all("entities")) {
    const int layer = layer_for(entity);
    if (layer < 0) continue;
    pieces.push_back({by_uid("layers", layer).at("identifier"),
                      std::nullopt,
                      {entity.at("identifier").get<std::string>()},
                      {},
                      true});
    counterparts.push_back({layer, 0, entity.at("uid")});
  }
  if (const std::optional<size_t> found = mapping_.counterpart(tile, 0, pieces, tiles))
    return counterparts[*found];
  if (atlas_ != nullptr) return std::nullopt;
  if (tile == plain_floor(tiles)) return Counterpart{};
  for (size_t i = 0; i < pieces.size(); ++i) {
    if (!mapping_.meaning_of(pieces[i], tiles).is_known && guess_tile(pieces[i], tiles) == tile)
      return counterparts[i];
  }
  return std::nullopt;
}

// The top layer is listed first. In the designer's project, ours go last, so that theirs keep their
// places.
Document& LdtkDefinitions::own_layer(const std::string& name, const char* type) {
  const std::string identifier = atlas_ != nullptr ? name : "Roomsmith_" + name;
  Document& layers = project_["defs"]["layers"];
  for (Document& layer : layers) {
    if (layer.at("identifier") == identifier) return layer;
  }
  Document layer = ldtk_blank("layer");
  layer.update({{"__type", type},
                {"type", type},
                {"identifier", identifier},
                {"uid", next_uid()},
                {"gridSize", grid_}});
  const bool is_first = atlas_ != nullptr && layer["type"] == "Entities";
  return *layers.insert(is_first ? layers.begin() : layers.end(), layer);
}

LdtkDefinitions::Counterpart LdtkDefinitions::add_value(const TileKind& kind) {
  Document& layer = own_layer("Terrain", "IntGrid");
  int value = 1;
  for (const Document& known : layer.at("intGridValues"))
    value = std::max(value, known.at("value").get<int>() + 1);
  layer["intGridValues"].push_back({{"value", value},
                                    {"identifier", identifier_of(kind.name)},
                                    {"color", hex_of(kind.color)},
                                    {"tile", nullptr},
                                    {"groupUid", 0}});
  if (atlas_ == nullptr) return {layer["uid"], value};
  Document group = ldtk_blank("rule_group");
  group.update({{"uid", next_uid()}, {"name", kind.name}});
  const bool joins = atlas_->number(kind, 1) != atlas_->number(kind, 0);
  for (unsigned neighbors = 0; neighbors < (joins ? 16 : 1); ++neighbors) {
    const auto side = [&](int bit) {
      return !joins ? 0 : (neighbors >> bit & 1) != 0 ? value : -value;
    };
    Document rule = ldtk_blank("rule");
    rule.update({{"uid", next_uid()},
                 {"outOfBoundsValue", value},
                 {"pattern", {0, side(0), 0, side(3), value, side(1), 0, side(2), 0}}});
    rule["tileRectsIds"].push_back(Document::array({atlas_->number(kind, neighbors)}));
    group["rules"].push_back(rule);
  }
  layer["tilesetDefUid"] = tile_set_;
  layer["autoRuleGroups"].push_back(group);
  return {layer["uid"], value};
}

Document LdtkDefinitions::field(const std::string& name, const std::string& type) {
  Document field = ldtk_blank("field");
  field.update({{"identifier", name},
                {"uid", next_uid()},
                {"__type", type},
                {"type", "F_" + type},
                {"canBeNull", type != "Bool"}});
  return field;
}

LdtkDefinitions::Counterpart LdtkDefinitions::add_entity(const TileKind& kind) {
  Document entity = ldtk_blank("entity");
  const bool is_door = kind.role == Role::door;
  entity.update({{"identifier", identifier_of(kind.name)},
                 {"uid", next_uid()},
                 {"width", grid_},
                 {"height", grid_},
                 {"color", hex_of(kind.color)},
                 {"resizableX", is_door},
                 {"resizableY", is_door}});
  entity["tags"].push_back(name_of(kind.role));
  if (is_door)
    entity["fieldDefs"] = {field("side", "String"), field("leads_to", "String"),
                           field("locked", "Bool")};
  if (atlas_ != nullptr) {
    const Cell corner = Size{Atlas::columns, 1}.cell(atlas_->number(kind, 0)) * tile_pixels;
    entity.update({{"renderMode", "Tile"},
                   {"tilesetId", tile_set_},
                   {"fillOpacity", 0},
                   {"lineOpacity", 0},
                   {"showName", false},
                   {"tileRect",
                    {{"tilesetUid", tile_set_},
                     {"x", corner.x},
                     {"y", corner.y},
                     {"w", tile_pixels},
                     {"h", tile_pixels}}}});
  }
  const int layer = layer_for(entity) >= 0 ? layer_for(entity)
                                           : own_layer("Entities", "Entities")["uid"].get<int>();
  project_["defs"]["entities"].push_back(entity);
  return {layer, 0, entity["uid"]};
}

void LdtkDefinitions::provide_level_field(const std::string& name, const std::string& type) {
  if (has_identifier(all("levelFields"), name)) return;
  const Document added = field(name, type);
  project_["defs"]["levelFields"].push_back(added);
}

void LdtkDefinitions::provide_for(const EditorLevel& level) {
  const TileSet& tiles = *level.room.tiles;
  iids_ = derive(iids_, level.room.hash());
  std::vector<int> counts = level.room.tile_counts();
  if (const std::optional<Tile> floor = plain_floor(tiles)) ++counts[*floor];
  for (int tile = 0; tile < tiles.count(); ++tile) {
    const TileKind& kind = tiles.kinds()[tile];
    if (counts[tile] == 0 || counterparts_.contains(kind.name)) continue;
    const std::optional<Counterpart> found = find(static_cast<Tile>(tile), tiles);
    if (!found) newly_defined_.push_back(kind.name);
    counterparts_[kind.name] = found                                             ? *found
                               : is_entity(kind.role) || kind.role == Role::door ? add_entity(kind)
                                                                                 : add_value(kind);
  }
  if (!level.kind.empty()) provide_level_field("kind", "String");
  for (const char* score : {"engagement", "difficulty", "exploration", "pickup"})
    provide_level_field(score, "Float");
  provide_level_field("roomsmith", "String");
}

}  // namespace roomsmith
