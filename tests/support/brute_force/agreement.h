#pragma once

#include <map>
#include <string>

#include "core/room.h"
#include "sim/proof.h"

namespace roomsmith::test {

// How `check` compared with a brute-force search over some rooms.
struct ProofAgreement {
  int rooms = 0;
  int proved = 0;
  int unproved = 0;
  int unproved_though_sound = 0;  // the others that are unproved do have a fault
  int disagreements = 0;
  int too_large = 0;                  // passed over, as the brute force could not hold their states
  std::map<std::string, int> faults;  // rooms with each code
  std::string first_disagreement;     // with its room and rules

  // `objection` is empty where the two agree.
  void add(const Room& room, const Proof& proof, const std::string& objection);
  std::string summary() const;
};

}  // namespace roomsmith::test
