#include "output/rooms/room_json.h"

#include "core/doors.h"
#include "core/error.h"
#include "core/tiles/enemy.h"
#include "generator/table_entries.h"
#include "output/json.h"
#include "output/rooms/legend_tiles.h"

namespace roomsmith {
namespace {

JsonDocument effects_of(const TileDefinition& kind, const TileSet& tiles) {
  JsonDocument effects = JsonDocument::object();
  for (const Effect& effect : kind.effects) {
    JsonDocument& entry = effects[std::string(effect_names[static_cast<size_t>(effect.kind)])];
    if (takes_amount(effect.kind)) {
      entry[tiles.resources()[effect.resource].name] = effect.amount;
    } else if (takes_name(effect.kind)) {
      entry = effect.name;
    } else {
      entry = true;
    }
  }
  return effects;
}

JsonDocument legend_entry(const TileDefinition& kind, const TileSet& tiles) {
  JsonDocument entry{{"name", kind.name},
                     {"role", name_of(kind.role)},
                     {"id", kind.id},
                     {"properties", JsonDocument::parse(kind.properties)},
                     {"effects", effects_of(kind, tiles)},
                     {"color", hex_of(kind.color)},
                     {"sprite", kind.sprite}};
  if (!kind.on.empty()) entry["on"] = kind.on;
  if (kind.enemy) entry["enemy"] = JsonDocument::parse(kind.enemy->definition);
  return entry;
}

std::map<std::string, Tile> legend_by_glyph(const Room& room, const RoomMetadata& notes) {
  std::map<std::string, Tile> tiles;
  for (const Tile tile : legend_tiles(room, notes.spare_tiles))
    tiles[(*room.tiles)[tile].glyph] = tile;
  return tiles;
}

// The legend is most of a room's text, and the rooms of a batch share its entries. So each thread
// keeps those of the tile set that it wrote last.
std::string legend_on_one_line(const Room& room, const RoomMetadata& notes) {
  thread_local std::weak_ptr<const TileSet> tiles;
  thread_local std::map<Tile, std::string> members;
  if (tiles.lock() != room.tiles) members.clear();
  tiles = room.tiles;
  std::string text;
  for (const auto& [glyph, tile] : legend_by_glyph(room, notes)) {
    std::string& member = members[tile];
    if (member.empty())
      member = fmt::format("{}:{}", one_line(glyph),
                           one_line(legend_entry((*room.tiles)[tile], *room.tiles)));
    text.append(text.empty() ? "{" : ",").append(member);
  }
  return text + "}";
}

JsonDocument resources_of(const TileSet& tiles) {
  std::map<std::string, JsonDocument> resources;
  for (const Resource& resource : tiles.resources()) {
    resources[resource.name] = {{"start", resource.start},
                                {"cap", resource.cap},
                                {"drain", resource.drain},
                                {"vital", resource.vital}};
    if (resource.points) resources[resource.name]["points"] = true;
  }
  return resources;
}

JsonDocument doors_of(const Room& room) {
  JsonDocument doors = JsonDocument::array();
  for (const Door& door : find_doors(room)) {
    doors.push_back({{"side", door.side ? JsonDocument(name_of(*door.side)) : JsonDocument()},
                     {"x", door.cells.front().x},
                     {"y", door.cells.front().y},
                     {"width", door.width}});
  }
  return doors;
}

JsonDocument entities_of(const Room& room) {
  JsonDocument entities = JsonDocument::array();
  for (const Cell cell : room.cells()) {
    if (!is_entity(room.role(cell))) continue;
    JsonDocument price;
    for (size_t i = 0; i < room.tiles->resources().size(); ++i) {
      const int amount = room.behavior(cell).price[i];
      if (amount > 0) price[room.tiles->resources()[i].name] = amount;
    }
    entities.push_back({{"name", room.kind(cell).name},
                        {"role", name_of(room.role(cell))},
                        {"x", cell.x},
                        {"y", cell.y},
                        {"price", price}});
    if (!room.kind(cell).on.empty()) entities.back()["on"] = room.kind(cell).on;
  }
  return entities;
}

JsonDocument origin_of(const RoomOrigin& origin, const Room& room) {
  JsonDocument document{{"generator", origin.generator},
                        {"symmetry", origin.symmetry},
                        {"seed", std::to_string(origin.seed)},
                        {"index", origin.index}};
  if (!origin.doors.empty()) document["doors"] = door_set_of(room, origin.doors);
  if (!origin.is_fresh()) {
    document["parent"] = origin.parent;
    document["mutation"] = origin.mutation;
    document["family"] = origin.family;
  }
  if (!origin.pieces.empty()) document["pieces"] = to_document(origin.pieces);
  return document;
}

JsonDocument passage_document(const DoorPassage& passage) {
  const auto place_of = [](const Door& door) {
    return JsonDocument{{"side", door.side ? JsonDocument(name_of(*door.side)) : JsonDocument()},
                        {"x", door.cells[0].x},
                        {"y", door.cells[0].y}};
  };
  return {{"from", place_of(passage.from)},
          {"to", place_of(passage.to)},
          {"one_way", passage.is_one_way},
          {"start", {{"x", passage.start.x}, {"y", passage.start.y}}},
          {"inputs", passage.inputs}};
}

// Its legend is left null.
JsonDocument room_document(const Room& room, const RoomMetadata& notes) {
  JsonDocument document = document_of(room_format);
  document["id"] = room.id();
  const Game& game = room.tiles->game();
  document["game"] = game.name;
  if (!room.kind_name.empty()) document["kind"] = room.kind_name;
  document["width"] = room.size().width;
  document["height"] = room.size().height;
  document["rows"] = room.rows();
  document["legend"] = nullptr;
  document["resources"] = resources_of(*room.tiles);
  if (const auto& settings = room.tiles->settings())
    document[std::string(game.settings_key)] = JsonDocument::parse(settings->definition);
  document["doors"] = doors_of(room);
  document["entities"] = entities_of(room);
  document["tags"] = notes.tags;
  document["origin"] =
      notes.origin != nullptr ? origin_of(*notes.origin, room) : JsonDocument::object();
  document.update(JsonDocument::parse(notes.stored));
  if (notes.is_included && document["origin"].is_object()) document["origin"]["included"] = true;
  if (notes.playtest != nullptr)
    document["playtest"] = to_document(*notes.playtest, *notes.personas);
  return document;
}

}  // namespace

std::string room_json(const Room& room, const RoomMetadata& notes) {
  JsonDocument document = room_document(room, notes);
  for (const auto& [glyph, tile] : legend_by_glyph(room, notes))
    document["legend"][glyph] = legend_entry((*room.tiles)[tile], *room.tiles);
  return pretty_json(document);
}

std::string room_json_line(const Room& room, const RoomMetadata& notes) {
  // Within a string the quotes would be escaped, so only the key itself can match.
  constexpr std::string_view key = R"(,"legend":)";
  constexpr std::string_view stand_in = "null";
  std::string line = one_line(room_document(room, notes));
  return line.replace(line.find(key) + key.size(), stand_in.size(),
                      legend_on_one_line(room, notes)) +
         "\n";
}

std::string room_text(const Room& room) { return join(room.rows(), "\n") + "\n"; }

std::string playtest_line(const std::string& label, const Room& room,
                          const PlaytestResult& playtest, const std::vector<Persona>& personas,
                          const std::string& explanation) {
  JsonDocument line{{"room", label}, {"id", room.id()}};
  if (!room.kind_name.empty()) line["kind"] = room.kind_name;
  line.update(to_document(playtest, personas));
  if (!explanation.empty()) line["explanation"] = explanation;
  return one_line(line) + "\n";
}

std::string check_line(const std::string& label, const Proof& proof) {
  JsonDocument faults = JsonDocument::array();
  for (const Fault& fault : proof.faults) {
    JsonDocument entry{
        {"code", fault.code}, {"x", fault.cell.x}, {"y", fault.cell.y}, {"message", fault.message}};
    if (!fault.trail.empty()) entry["start"] = {{"x", fault.trail[0].x}, {"y", fault.trail[0].y}};
    for (const std::string_view move : fault.moves) entry["moves"].push_back(move);
    if (!fault.inputs.empty()) entry["inputs"] = fault.inputs;
    faults.push_back(entry);
  }
  JsonDocument line{{"room", label}, {"verdict", name_of(proof.verdict)}, {"faults", faults}};
  if (!proof.solution_doubt.empty()) line["doubt"] = proof.solution_doubt;
  if (!proof.unproved_reason.empty()) line["doubt"] = proof.unproved_reason;
  if (!proof.why_too_large.empty()) line["doubt"] = proof.why_too_large;
  for (const std::optional<std::string>& solution : proof.solutions)
    line["solutions"].push_back(solution ? JsonDocument(*solution) : JsonDocument());
  if (proof.expansions) line["expansions"] = *proof.expansions;
  for (const auto& [item, inputs, start] : proof.replays) {
    line["replays"].push_back(
        {{"item", item ? JsonDocument{{"x", item->x}, {"y", item->y}} : JsonDocument()},
         {"inputs", inputs},
         {"start", {{"x", start.x}, {"y", start.y}}}});
  }
  for (const DoorPassage& passage : proof.passages)
    line["passages"].push_back(passage_document(passage));
  return one_line(line) + "\n";
}

}  // namespace roomsmith
