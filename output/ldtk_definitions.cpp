#include "output/ldtk_definitions.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "output/ldtk_blanks.h"
#include "output/ldtk_fields.h"
#include "output/room_picture.h"

namespace roomsmith {
namespace {

bool shares_a_tag(const Document& some, const Document& others) {
  return std::find_first_of(some.begin(), some.end(), others.begin(), others.end()) != some.end();
}

// An IntGrid value need not have one.
std::string identifier_in(const Document& definition) {
  const Document identifier = definition.value("identifier", Document());
  return identifier.is_string() ? identifier.get<std::string>() : "";
}

// In any style, as the designer may change it.
bool has_identifier(const Document& list, const std::string& identifier) {
  return std::any_of(list.begin(), list.end(), [&](const Document& entry) {
    return identifier_key(identifier_in(entry)) == identifier_key(identifier);
  });
}

std::string numbered_until_free(const std::string& stem, const Document& list) {
  std::string identifier = stem;
  for (int number = 2; has_identifier(list, identifier); ++number)
    identifier = fmt::format("{}_{}", stem, number);
  return identifier;
}

std::string free_identifier(const TileKind& kind, const TileSet& tiles, const Document& list) {
  std::string usual = TileIdentifiers(tiles).identifier_for(kind.name);
  if (!has_identifier(list, usual)) return usual;
  return numbered_until_free(TileIdentifiers::long_form(kind.name), list);
}

// Marks a piece whose identifier is that of one of our tiles, as the reader does.
bool mark_our_tile(Piece& piece, const TileIdentifiers& identifiers) {
  const std::string name = piece.names.empty() ? "" : identifiers.tile_of(piece.names[0]);
  if (!name.empty()) piece.properties["roomsmith"] = name;
  return !name.empty();
}

}  // namespace

LdtkDefinitions::LdtkDefinitions(Document& project, const std::string& file_name,
                                 std::span<const EditorLevel> levels, const TileMapping& mapping,
                                 const Atlas* atlas)
    : project_(project),
      levels_(levels),
      mapping_(mapping),
      atlas_(atlas),
      grid_{project.at("defaultGridSize"), {}},
      iids_(derive(0, one_line(project))) {
  constexpr int largest_grid = 1024;
  choose_ground();
  if (grid_.side < 1 || grid_.side > largest_grid) {
    throw InputError("{}: its grid is {} pixels, and must be 1 to {}; change it in LDtk", file_name,
                     grid_.side, largest_grid);
  }
  if (atlas != nullptr) {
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
  for (const EditorLevel& level : levels) {
    iids_ = derive(iids_, level.room.hash());
    provide_tiles(level);
    provide_fields(level);
  }
  // Rooms of nothing but floor and entities still need a layer that gives them their size.
  if (ground_layer_.empty()) own_layer("Terrain", "IntGrid");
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

std::string LdtkDefinitions::styled(const std::string& identifier) const {
  return styled_identifier(identifier, project_.value("identifierStyle", "Capitalize"));
}

std::string LdtkDefinitions::field_for(int holder, const std::string& name) const {
  const auto found = fields_.find({holder, name});
  return found == fields_.end() ? name : found->second;
}

std::vector<std::string> LdtkDefinitions::notes() const {
  std::vector<std::string> notes(notes_.begin(), notes_.end());
  if (newly_defined_.empty()) return notes;
  notes.push_back(
      fmt::format("The copy gains definitions for {}. To use your own in their place, name them "
                  "in ldtk.tiles.",
                  join(newly_defined_)));
  return notes;
}

bool LdtkDefinitions::is_chosen(const Document& layer) const {
  return mapping_.layers.empty() ||
         std::ranges::count(mapping_.layers, lower_case(identifier_in(layer)), lower_case) > 0;
}

// Of the chosen layers, the top one that has a value for a solid tile is best. Next comes any other
// IntGrid layer that is not ignored, and then a Tiles layer.
void LdtkDefinitions::choose_ground() {
  const TileSet& tiles = *levels_.front().room.tiles;
  const auto fitness = [&](const Document& layer) {
    if (layer.at("type") != "IntGrid") return layer["type"] == "Tiles" ? 2 : 0;
    int best = layer.at("intGridValues").empty() ? 3 : 1;
    for (const Piece& piece : pieces_of(layer, tiles)) {
      const TileMapping::Meaning meaning = mapping_.meaning_of(piece, tiles);
      const bool is_solid = meaning.tile && tiles.role(*meaning.tile) == Role::solid;
      if (meaning.tile || !meaning.is_known)
        best = std::max(best, is_solid && !is_added_layer(piece.scope) ? 4 : 3);
    }
    return best;
  };
  std::pair<bool, int> best;
  std::vector<std::string> names;
  for (const Document& layer : all("layers")) {
    names.push_back(identifier_in(layer));
    const std::pair rank(is_chosen(layer), fitness(layer));
    if (rank.second == 0 || rank <= best) continue;
    best = rank;
    grid_ = LayerGrid::of(layer);
    ground_layer_ = identifier_in(layer);
  }
  uses_every_layer_ = !best.first;
  const auto chosen = [&](const Document& layer) { return is_chosen(layer); };
  if (!names.empty() && std::none_of(all("layers").begin(), all("layers").end(), chosen))
    notes_.insert("ldtk.layers names none of the project's layers, which are " + join(names));
}

std::vector<Piece> LdtkDefinitions::pieces_of(const Document& layer, const TileSet& tiles) const {
  const TileIdentifiers identifiers(tiles);
  std::vector<Piece> pieces;
  // Old projects list a value on every layer.
  if (layer.at("type") != "IntGrid") return pieces;
  for (const Document& value : layer.at("intGridValues")) {
    Piece& piece = pieces.emplace_back(Piece{identifier_in(layer), value.at("value").get<int>()});
    if (!identifier_in(value).empty()) piece.names = {identifier_in(value)};
    // The numbers in a mapping are those of the designer's own layers.
    if (mark_our_tile(piece, identifiers) && is_added_layer(piece.scope)) piece.id.reset();
  }
  return pieces;
}

// A coarser layer cannot hold single tiles, and one that is offset has no cells along an edge.
bool LdtkDefinitions::has_room_for(const Document& layer, const std::string& tile) const {
  const LayerGrid grid = LayerGrid::of(layer);
  if (grid == grid_) return true;
  if (grid.side > grid_.side) return false;
  for (const EditorLevel& level : levels_) {
    const Room& room = level.room;
    const std::optional<Tile> wanted = room.tiles->named(tile);
    for (const Cell cell : room.cells()) {
      if (room.grid[cell] == wanted && grid.cells_in(cell, room.size(), grid_).area() == 0)
        return false;
    }
  }
  return true;
}

// The top one of the chosen layers that takes it, or else of the others.
int LdtkDefinitions::layer_for(const Document& entity) const {
  int unchosen = -1;
  for (const Document& layer : all("layers")) {
    const Document& tags = entity.at("tags");
    const bool is_wanted =
        layer.at("requiredTags").empty() || shares_a_tag(tags, layer["requiredTags"]);
    if (layer.at("type") != "Entities" || !is_wanted ||
        shares_a_tag(tags, layer.at("excludedTags")))
      continue;
    if (is_chosen(layer)) return layer.at("uid");
    if (unchosen < 0) unchosen = layer.at("uid");
  }
  return unchosen;
}

// Values on the rooms' own grid come first. What another tile has taken is left out.
LdtkDefinitions::Candidates LdtkDefinitions::candidates(const TileSet& tiles) const {
  Candidates found;
  const auto offer = [&](const Piece& piece, const Counterpart& counterpart) {
    const bool is_taken = std::ranges::any_of(counterparts_, [&](const auto& entry) {
      const Counterpart& other = entry.second;
      return other.layer == counterpart.layer && other.value == counterpart.value &&
             other.entity == counterpart.entity;
    });
    if (is_taken) return;
    found.pieces.push_back(piece);
    found.counterparts.push_back(counterpart);
  };
  for (const bool has_same_grid : {true, false}) {
    for (const Document& layer : all("layers")) {
      const std::string name = identifier_in(layer);
      const bool is_used = uses_every_layer_ || is_chosen(layer) || is_added_layer(name);
      if (!is_used || (LayerGrid::of(layer) == grid_) != has_same_grid) continue;
      const std::vector<Piece> pieces = pieces_of(layer, tiles);
      for (size_t i = 0; i < pieces.size(); ++i) {
        const int value = layer["intGridValues"][i].at("value");
        const std::string label =
            pieces[i].names.empty() ? std::to_string(value) : pieces[i].names[0];
        offer(pieces[i], {layer.at("uid"), value, -1, written_as_key(name, label)});
      }
    }
  }
  const TileIdentifiers identifiers(tiles);
  for (const Document& entity : all("entities")) {
    const int layer = layer_for(entity);
    if (layer < 0) continue;
    const std::string name = identifier_in(entity);
    Piece piece{identifier_in(by_uid("layers", layer)), std::nullopt, {name}, {}, true};
    mark_our_tile(piece, identifiers);
    offer(piece, {layer, 0, entity.at("uid"), written_as_key(name)});
  }
  return found;
}

std::optional<LdtkDefinitions::Counterpart> LdtkDefinitions::find(Tile tile, const TileSet& tiles) {
  const std::string& name = tiles[tile].name;
  Candidates known = candidates(tiles);
  std::string unfit_layer;
  while (const std::optional<size_t> i = mapping_.counterpart(tile, 0, known.pieces, tiles)) {
    Counterpart& found = known.counterparts[*i];
    if (known.pieces[*i].names == std::vector{name} &&
        TileIdentifiers(tiles).identifier_for(name) == name)
      found.written_as.clear();
    if (found.entity >= 0 || has_room_for(by_uid("layers", found.layer), name)) return found;
    unfit_layer = known.pieces[*i].scope;
    known.pieces.erase(known.pieces.begin() + *i);
    known.counterparts.erase(known.counterparts.begin() + *i);
  }
  if (atlas_ != nullptr) return std::nullopt;
  const bool is_empty_floor = mapping_.empty.empty() || mapping_.empty == name;
  if (tile == plain_floor(tiles) && is_empty_floor) return Counterpart{};
  if (!unfit_layer.empty()) {
    notes_.insert(fmt::format(
        "The layer {} is not used for \"{}\": with its grid and offset it has no cell for every "
        "such tile.",
        unfit_layer, name));
    return std::nullopt;
  }
  for (size_t i = 0; i < known.pieces.size(); ++i) {
    const Piece& piece = known.pieces[i];
    const Counterpart& found = known.counterparts[i];
    const bool fits = piece.is_object || LayerGrid::of(by_uid("layers", found.layer)) == grid_;
    if (fits && !mapping_.meaning_of(piece, tiles).is_known && guess_tile(piece, tiles) == tile)
      return found;
  }
  return std::nullopt;
}

// The top layer is listed first. In the designer's project, ours go last, so that theirs keep their
// places.
Document& LdtkDefinitions::own_layer(const std::string& name, const char* type) {
  const std::string stem = atlas_ != nullptr ? name : "Roomsmith_" + name;
  Document& layers = project_["defs"]["layers"];
  for (Document& layer : layers) {
    const bool takes_all = layer.at("requiredTags").empty() && layer.at("excludedTags").empty();
    if (identifier_key(identifier_in(layer)).starts_with(identifier_key(stem)) &&
        layer.at("type") == type && LayerGrid::of(layer) == grid_ && takes_all)
      return layer;
  }
  Document layer = ldtk_blank("layer");
  layer.update({{"__type", type},
                {"type", type},
                {"identifier", styled(numbered_until_free(stem, layers))},
                {"uid", next_uid()},
                {"gridSize", grid_.side},
                {"pxOffsetX", grid_.offset.x},
                {"pxOffsetY", grid_.offset.y}});
  const bool is_first = atlas_ != nullptr && layer["type"] == "Entities";
  return *layers.insert(is_first ? layers.begin() : layers.end(), layer);
}

LdtkDefinitions::Counterpart LdtkDefinitions::add_value(const TileKind& kind,
                                                        const TileSet& tiles) {
  Document& layer = own_layer("Terrain", "IntGrid");
  int value = 1;
  for (const Document& known : layer.at("intGridValues"))
    value = std::max(value, known.at("value").get<int>() + 1);
  // LDtk applies no style to values.
  const std::string identifier =
      styled_identifier(free_identifier(kind, tiles, layer["intGridValues"]), "Free");
  layer["intGridValues"].push_back({{"value", value},
                                    {"identifier", identifier},
                                    {"color", hex_of(kind.color)},
                                    {"tile", nullptr},
                                    {"groupUid", 0}});
  Counterpart added{layer["uid"], value};
  if (identifier != kind.name) added.written_as = written_as_key(identifier_in(layer), identifier);
  if (atlas_ == nullptr) return added;
  Document group = ldtk_blank("rule_group");
  group.update({{"uid", next_uid()}, {"name", percent_encoded(kind.name)}});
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
  return added;
}

Document LdtkDefinitions::field(const std::string& name, const std::string& type) {
  const bool is_array = type == "Array<String>";
  Document field = ldtk_blank("field");
  field.update({{"identifier", name},
                {"uid", next_uid()},
                {"__type", type},
                {"type", is_array ? "F_String" : "F_" + type},
                {"isArray", is_array},
                {"canBeNull", type != "Bool" && !is_array}});
  return field;
}

LdtkDefinitions::Counterpart LdtkDefinitions::add_entity(const TileKind& kind,
                                                         const TileSet& tiles) {
  const std::string identifier = styled(free_identifier(kind, tiles, all("entities")));
  Document entity = ldtk_blank("entity");
  const bool is_door = kind.role == Role::door;
  entity.update({{"identifier", identifier},
                 {"uid", next_uid()},
                 {"width", grid_.side},
                 {"height", grid_.side},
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
  return {layer, 0, entity["uid"], identifier == kind.name ? "" : written_as_key(identifier)};
}

void LdtkDefinitions::provide_tiles(const EditorLevel& level) {
  const TileSet& tiles = *level.room.tiles;
  std::vector<int> counts = level.room.tile_counts();
  if (const std::optional<Tile> floor = plain_floor(tiles)) ++counts[*floor];
  for (int tile = 0; tile < tiles.count(); ++tile) {
    const TileKind& kind = tiles.kinds()[tile];
    if (counts[tile] == 0 || counterparts_.contains(kind.name)) continue;
    std::optional<Counterpart> found = find(static_cast<Tile>(tile), tiles);
    if (!found) {
      newly_defined_.push_back(kind.name);
      const bool is_object = is_entity(kind.role) || kind.role == Role::door;
      found = is_object ? add_entity(kind, tiles) : add_value(kind, tiles);
    }
    counterparts_[kind.name] = *found;
  }
}

// A field of the designer's is used where it has our name and type. On an entity the name may be
// in any letter case, as the entity's own may.
void LdtkDefinitions::provide_field(int holder, const std::string& name, const std::string& type) {
  if (fields_.contains({holder, name})) return;
  Document* fields = &project_["defs"].at("levelFields");
  std::string owner = "Each level";
  for (Document& entity : project_["defs"].at("entities")) {
    if (entity.at("uid") != holder) continue;
    fields = &entity.at("fieldDefs");
    owner = "Your entity " + identifier_in(entity);
  }
  const auto named = [&](const std::string& wanted) {
    return std::find_if(fields->begin(), fields->end(), [&](const Document& known) {
      const std::string identifier = identifier_in(known);
      return (holder == on_levels ? identifier : lower_case(identifier)) == wanted;
    });
  };
  std::string identifier = name;
  while (named(identifier) != fields->end() && !field_holds(*named(identifier), type))
    identifier.insert(0, ldtk_own_prefix);
  if (named(identifier) != fields->end()) {
    fields_[{holder, name}] = identifier_in(*named(identifier));
    return;
  }
  fields->push_back(field(identifier, type));
  fields_[{holder, name}] = identifier;
  if (identifier != name) {
    notes_.insert(fmt::format("{} gains the field {} in the copy, as your {} is no {}.", owner,
                              identifier, name, type));
  } else if (holder != on_levels) {
    notes_.insert(fmt::format("{} gains the field {} in the copy.", owner, name));
  }
}

void LdtkDefinitions::provide_fields(const EditorLevel& level) {
  if (!level.kind.empty()) provide_field(on_levels, "kind", "String");
  for (const char* score : {"engagement", "difficulty", "exploration", "pickup"})
    provide_field(on_levels, score, "Float");
  provide_field(on_levels, "roomsmith", "String");
  if (!tags_for_field(Document::parse(level.json)).empty())
    provide_field(on_levels, "tags", "Array<String>");
  if (level.passages.empty()) return;
  for (const EditorObject& object : objects_of(level)) {
    if (object.passage == nullptr) continue;
    const std::string& name = (*level.room.tiles)[object.tile].name;
    const int entity = counterpart(name).entity;
    if (entity >= 0) {
      provide_field(entity, "leads_to", "String");
      provide_field(entity, "locked", "Bool");
      continue;
    }
    notes_.insert(fmt::format(
        "\"{}\" is an IntGrid value in your project, which cannot hold locked and leads_to. They "
        "are in dungeon.json; to have them in LDtk, name an entity for it in ldtk.tiles.",
        name));
  }
}

}  // namespace roomsmith
