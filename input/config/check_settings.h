#pragma once

#include "sim/proof.h"

namespace roomsmith {

// A fault code that `check` allows, in every room or in one room.
struct Waiver {
  std::string room;  // the room's id or the end of its path; empty for every room
  std::string code;
};

struct CheckSettings {
  int64_t budget = 0;
  std::vector<Waiver> waivers;
  bool shortens_solutions = true;
  std::optional<std::string> agent = std::nullopt;  // the one whose guide orders the search

  // `label` says where the room was read from, and is empty for one that came from no file.
  ProofSettings for_room(const Room& room, std::string_view label) const;
  std::vector<std::string> waived_everywhere() const;
};

}  // namespace roomsmith
