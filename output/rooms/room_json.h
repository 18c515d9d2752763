#pragma once

#include <string>
#include <vector>

#include "core/room.h"
#include "metrics/engagement.h"
#include "sim/proof.h"

namespace roomsmith {

// The data in a JSON room other than its tiles.
struct RoomMetadata {
  std::string stored = "{}";  // the tags, origin and playtest that it was read with, as JSON
  std::vector<std::string> tags = {};
  const RoomOrigin* origin = nullptr;
  const PlaytestResult* playtest = nullptr;
  const std::vector<Persona>* personas = nullptr;
  std::string label = {};              // where it was read from
  bool is_included = false;            // a run keeps it because the designer said so
  std::string name = {};               // for its files and its level, in place of its id
  std::vector<Tile> spare_tiles = {};  // go into the legend even if the room does not use them
};

std::string room_json(const Room& room, const RoomMetadata& notes = {});
std::string room_json_line(const Room& room, const RoomMetadata& notes = {});
std::string room_text(const Room& room);

// The lines of `playtest --json` and `check --json`.
std::string playtest_line(const std::string& label, const Room& room,
                          const PlaytestResult& playtest, const std::vector<Persona>& personas,
                          const std::string& explanation);
std::string check_line(const std::string& label, const Proof& proof);

}  // namespace roomsmith
