#pragma once

#include <map>
#include <string>

#include "core/room.h"
#include "sim/proof.h"

namespace roomsmith::test {

// How `check` compared with a brute-force search over some rooms.
struct Agreement {
  int rooms = 0;
  int proved = 0;
  int unproved = 0;
  int disagreements = 0;
  std::map<std::string, int> faults;  // rooms with each code
  std::string first_disagreement;     // with its room and rules

  // `objection` is empty where the two agree.
  void add(const Room& room, const Proof& proof, const std::string& objection);
  std::string summary() const;
};

}  // namespace roomsmith::test
