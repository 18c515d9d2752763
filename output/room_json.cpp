#include "output/room_json.h"

#include "core/doors.h"
#include "core/enemy.h"
#include "core/error.h"
#include "generator/choices.h"
#include "output/json.h"

namespace roomsmith {
namespace {

Document effects_of(const TileKind& kind, const TileSet& tiles) {
  Document effects = Document::object();
  for (const Effect& effect : kind.effects) {
    Document& entry = effects[std::string(verb_names[static_cast<size_t>(effect.verb)])];
    if (takes_amount(effect.verb)) {
      entry[tiles.resources()[effect.resource].name] = effect.amount;
    } else {
      entry = true;
    }
  }
  return effects;
}

// What the room's enemies can summon counts as being there.
std::vector<int> counts_with_summoned(const Room& room) {
  std::vector<int> counts = room.tile_counts();
  for (size_t tile = 0; tile < counts.size();) {
    const auto& enemy = room.tiles->kinds()[tile].enemy;
    if (counts[tile++] == 0 || !enemy) continue;
    for (const Deed& deed : enemy->mind.deeds) {
      const std::optional<Tile> summoned =
          deed.tile.empty() ? std::nullopt : room.tiles->named(deed.tile);
      if (summoned && counts[*summoned]++ == 0) tile = 0;
    }
  }
  return counts;
}

Document legend_of(const Room& room) {
  const std::vector<int> counts = counts_with_summoned(room);
  std::map<std::string, Document> legend;
  for (size_t tile = 0; tile < counts.size(); ++tile) {
    const TileKind& kind = room.tiles->kinds()[tile];
    if (counts[tile] == 0) continue;

    legend[kind.glyph] = {{"name", kind.name},
                          {"role", name_of(kind.role)},
                          {"id", kind.id},
                          {"properties", Document::parse(kind.properties)},
                          {"effects", effects_of(kind, *room.tiles)},
                          {"color", hex_of(kind.color)},
                          {"sprite", kind.sprite}};
    if (kind.enemy) legend[kind.glyph]["enemy"] = Document::parse(kind.enemy->definition);
  }
  return legend;
}

Document resources_of(const TileSet& tiles) {
  std::map<std::string, Document> resources;
  for (const Resource& resource : tiles.resources()) {
    resources[resource.name] = {{"start", resource.start},
                                {"cap", resource.cap},
                                {"drain", resource.drain},
                                {"vital", resource.vital}};
  }
  return resources;
}

Document doors_of(const Room& room) {
  Document doors = Document::array();
  for (const Door& door : find_doors(room)) {
    doors.push_back({{"side", door.side ? Document(name_of(*door.side)) : Document()},
                     {"x", door.cells.front().x},
                     {"y", door.cells.front().y},
                     {"width", door.width}});
  }
  return doors;
}

Document entities_of(const Room& room) {
  Document entities = Document::array();
  for (const Cell cell : room.cells()) {
    if (!is_entity(room.role(cell))) continue;
    Document price;
    for (size_t i = 0; i < room.tiles->resources().size(); ++i) {
      const int amount = room.behavior(cell).price[i];
      if (amount > 0) price[room.tiles->resources()[i].name] = amount;
    }
    entities.push_back({{"name", room.kind(cell).name},
                        {"role", name_of(room.role(cell))},
                        {"x", cell.x},
                        {"y", cell.y},
                        {"price", price}});
  }
  return entities;
}

Document origin_of(const Origin& origin, const Room& room) {
  Document document{{"generator", origin.generator},
                    {"symmetry", origin.symmetry},
                    {"seed", std::to_string(origin.seed)},
                    {"index", origin.index}};
  if (!origin.doors.empty()) document["doors"] = door_set_of(room, origin.doors);
  if (!origin.is_fresh()) {
    document["parent"] = origin.parent;
    document["mutation"] = origin.mutation;
    document["family"] = origin.family;
  }
  return document;
}

Document room_document(const Room& room, const RoomNotes& notes) {
  Document document = document_of(room_format);
  document["id"] = room.id();
  document["game"] = notes.game;
  document["width"] = room.size().width;
  document["height"] = room.size().height;
  document["rows"] = room.rows();
  document["legend"] = legend_of(room);
  document["resources"] = resources_of(*room.tiles);
  if (room.tiles->physics())
    document["physics"] = Document::parse(room.tiles->physics()->definition);
  document["doors"] = doors_of(room);
  document["entities"] = entities_of(room);
  document["tags"] = notes.tags;
  document["origin"] =
      notes.origin != nullptr ? origin_of(*notes.origin, room) : Document::object();
  document.update(Document::parse(notes.stored));
  if (notes.playtest != nullptr)
    document["playtest"] = to_document(*notes.playtest, *notes.personas);
  return document;
}

}  // namespace

std::string room_json(const Room& room, const RoomNotes& notes) {
  return laid_out(room_document(room, notes));
}

std::string room_json_line(const Room& room, const RoomNotes& notes) {
  return one_line(room_document(room, notes)) + "\n";
}

std::string room_text(const Room& room) { return join(room.rows(), "\n") + "\n"; }

std::string playtest_line(const std::string& label, const Room& room, const Playtest& playtest,
                          const std::vector<Persona>& personas, const std::string& explanation) {
  Document line{{"room", label}, {"id", room.id()}};
  line.update(to_document(playtest, personas));
  if (!explanation.empty()) line["explanation"] = explanation;
  return one_line(line) + "\n";
}

std::string check_line(const std::string& label, const Proof& proof) {
  Document faults = Document::array();
  for (const Fault& fault : proof.faults) {
    Document entry{
        {"code", fault.code}, {"x", fault.cell.x}, {"y", fault.cell.y}, {"message", fault.message}};
    if (!fault.trail.empty()) entry["start"] = {{"x", fault.trail[0].x}, {"y", fault.trail[0].y}};
    for (const Side move : fault.moves) entry["moves"].push_back(name_of(move));
    if (!fault.inputs.empty()) entry["inputs"] = fault.inputs;
    faults.push_back(entry);
  }
  Document line{{"room", label}, {"verdict", name_of(proof.verdict)}, {"faults", faults}};
  if (!proof.doubt.empty()) line["doubt"] = proof.doubt;
  for (const auto& [item, inputs, start] : proof.replays) {
    line["replays"].push_back(
        {{"item", item ? Document{{"x", item->x}, {"y", item->y}} : Document()},
         {"inputs", inputs},
         {"start", {{"x", start.x}, {"y", start.y}}}});
  }
  return one_line(line) + "\n";
}

}  // namespace roomsmith
