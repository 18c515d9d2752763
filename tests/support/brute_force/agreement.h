#pragma once

#include <map>
#include <string>

#include "core/room.h"
#include "sim/proof.h"

namespace roomsmith::test {

// Records how well `check` agreed with a brute-force search over some rooms.
struct ProofAgreement {
  int rooms = 0;
  int proved = 0;
  int unproved = 0;
  int unproved_though_sound = 0;  // the other unproved rooms do have a fault
  int disagreements = 0;
  int too_large = 0;                  // skipped, as they have too many states to search
  std::map<std::string, int> faults;  // the number of rooms with each fault code
  std::string first_disagreement;     // with its room and rules

  // Counts one room. `objection` is empty if the proof and the search agree.
  void add(const Room& room, const Proof& proof, const std::string& objection);
  std::string summary() const;
};

}  // namespace roomsmith::test
