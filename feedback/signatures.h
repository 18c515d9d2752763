#pragma once

#include <unordered_map>

#include "metrics/engagement.h"

namespace roomsmith {

// Compares the signatures that a judge gave. It remembers its verdicts, since the pool is chosen
// many times from much the same rooms.
class SignatureComparer {
 public:
  explicit SignatureComparer(double min_difference) : min_difference_(min_difference) {}

  // A room with no signature is like no other.
  bool are_alike(const PlaytestResult& a, const PlaytestResult& b);

 private:
  double min_difference_;
  std::unordered_map<uint64_t, bool> verdicts_;  // by a hash of both signatures
};

}  // namespace roomsmith
