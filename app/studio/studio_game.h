#pragma once

#include "app/project.h"
#include "app/rooms/kind_generators.h"
#include "app/rooms/kind_players.h"
#include "input/rooms/room_files.h"
#include "output/json.h"

namespace roomsmith::app {

// A config with its agents and generators loaded. Any number of threads may share one.
struct StudioGame {
  // The studio playtests a larger room only when it is asked to, since that can take minutes.
  static constexpr int most_tiles_played_unasked = 2500;

  explicit StudioGame(Project loaded)
      : project(std::move(loaded)), players(config()), generators(config(), nullptr) {}

  const Config& config() const { return project.config(); }
  // Reads a room that the page sent as JSON.
  Room read_room(const JsonNode& document) const;
  // Returns a JSON room with no playtest. Its legend keeps the room's own tiles, used or not, so
  // that they can still be drawn with.
  JsonDocument room_document(const Room& room, const std::string& notes) const;
  // Adds what play needs and a drawing may lack, as every command does. Throws if it cannot.
  Room playable(Room room) const;

  Project project;
  KindPlayers players;
  KindGenerators generators;
};

}  // namespace roomsmith::app
