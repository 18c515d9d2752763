#include "app/studio/palette.h"
#include "app/studio/requests/requests.h"
#include "input/rooms/room_json.h"

namespace roomsmith::app {
namespace {

std::string version_of(const StudioParts& studio, const std::string& label) {
  const SharedIndexedRoom room = studio.index.find(label);
  return room ? room->version() : "";
}

// The page gets the room as a JSON room, and sends that back with other rows. So a drawing can be
// saved whatever has become of its file.
JsonDocument open_room(StudioParts& studio, const JsonNode& request) {
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  // This comes first, so that a change in between makes the page read the room again.
  const std::string version = version_of(studio, request["file"].text());
  const RoomOrReadError file = studio.index.load(request["file"].text(), *game);
  const Room room = file.room.value_or(Room{});
  JsonDocument document = game->room_document(room, file.stored);
  for (const char* key : {"id", "width", "height", "doors", "entities"}) document.erase(key);
  return {{"file", file.label},
          {"version", version},
          {"room", document},
          {"palette", tiles_document(room, *game)},
          {"isLarge", room.size().area() > StudioGame::most_tiles_played_unasked}};
}

JsonDocument list_pieces(StudioParts& studio, const JsonNode& request) {
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  return {{"pieces", pieces_document(game->read_room(request["room"]), *game)}};
}

JsonDocument create_room(StudioParts& studio, const JsonNode& request) {
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  const JsonNode copied = request["room"];
  const Room room =
      copied.present()
          ? game->read_room(copied)
          : blank_room(request["kind"].text(),
                       {request["width"].integer(), request["height"].integer()}, *game);
  studio.config.remember_game();
  const std::scoped_lock lock(studio.writing);
  return {
      {"file", studio.saver.save_new(room, copied.present() ? stored_notes(copied) : "{}", *game)}};
}

JsonDocument save_room(StudioParts& studio, const JsonNode& request) {
  studio.run.give_way();
  const std::shared_ptr<const StudioGame> game = studio.config.game();
  const Room room = game->read_room(request["room"]);
  const std::string label = request["file"].text();
  std::vector<std::vector<std::string>> seen;
  for (const JsonNode& rows : request["seen"].elements()) seen.push_back(texts_in(rows));
  if (studio.config.is_given()) studio.config.remember_game();
  // A studio that was just started may not have come to this file yet.
  while (!studio.index.find(label) && refresh_studio(studio, 1) > 0) continue;
  const std::scoped_lock lock(studio.writing);
  const SavedRoom saved =
      studio.saver.save(label, seen, room, stored_notes(request["room"]), *game);
  return {
      {"file", saved.label}, {"version", version_of(studio, saved.label)}, {"note", saved.note}};
}

JsonDocument rename_room(StudioParts& studio, const JsonNode& request) {
  const std::scoped_lock lock(studio.writing);
  return {{"file", studio.saver.rename(request["file"].text(), request["name"].text(),
                                       *studio.config.game())}};
}

JsonDocument picture_room(StudioParts& studio, const JsonNode& request) {
  return picture_document(studio.config.game()->read_room(request["room"]));
}

}  // namespace

PageRequests draw_requests() {
  return {{"open", open_room}, {"pieces", list_pieces}, {"create", create_room},
          {"save", save_room}, {"rename", rename_room}, {"picture", picture_room}};
}

}  // namespace roomsmith::app
