#pragma once

#include "sim/proof.h"

namespace roomsmith {

// A fault code that `check` lets pass, in every room or in one.
struct Waiver {
  std::string room;  // its id, or the end of its path; empty for all
  std::string code;
};

struct CheckSettings {
  int64_t budget = 0;
  std::vector<Waiver> waivers;

  // `label` says where the room was read from, and is empty for one that came from no file.
  ProofSettings for_room(const Room& room, std::string_view label) const;
  std::vector<std::string> waived_everywhere() const;
};

}  // namespace roomsmith
