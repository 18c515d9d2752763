#pragma once

#include <string>
#include <vector>

#include "core/room.h"
#include "metrics/engagement.h"
#include "sim/proof.h"

namespace roomsmith {

// What a JSON room says beyond its tiles.
struct RoomNotes {
  std::string game;
  std::string stored = "{}";  // the tags, origin and playtest that it was read with, as JSON
  std::vector<std::string> tags = {};
  const Origin* origin = nullptr;
  const Playtest* playtest = nullptr;
  const std::vector<Persona>* personas = nullptr;
};

std::string room_json(const Room& room, const RoomNotes& notes);
std::string room_json_line(const Room& room, const RoomNotes& notes);
std::string room_text(const Room& room);

// The lines of `playtest --json` and `check --json`.
std::string playtest_line(const std::string& label, const Room& room, const Playtest& playtest,
                          const std::vector<Persona>& personas, const std::string& explanation);
std::string check_line(const std::string& label, const Proof& proof);

}  // namespace roomsmith
