// These functions measure the score and print the figures. The tests run them at a small scale, and
// `./dev figures` at full scale.
#pragma once

#include "metrics/taste/taste.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {

// Returns the share of rooms that score higher than their spoiled copy, over all the spoilers.
double share_above_spoiled(const std::vector<Room>& rooms);

// Returns Spearman's correlation between the scores of two playtests on different seeds.
double repeatability(int rooms);

enum class Designers : uint8_t { reweighting, peaking_elsewhere };

// Has simulated designers answer 60 pairs, wrongly one time in ten. Returns the share of their true
// preferences that the fitted and unfitted scores predict, among rooms that they were never shown.
TasteAgreement simulate_designers(Designers kind, int count, bool on_a_page = false);

}  // namespace roomsmith::test
