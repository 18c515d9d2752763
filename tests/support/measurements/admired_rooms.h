#pragma once

#include <string>
#include <vector>

namespace roomsmith::test {

// The shares of pairs in which a held-out room scores strictly higher.
struct HeldOutWins {
  double over_shuffles = 0;  // a shuffle that is the same as the room is left out
  double over_generated = 0;
};

// Fits the score to some of a game's files in the shared data, by `taste --like`, and tests it on
// the new rooms of the others. `held_out` has their places in the sorted folder.
HeldOutWins fit_and_test(const std::string& game, const std::vector<size_t>& held_out);

}  // namespace roomsmith::test
