// Measurements of the score, each of which prints its figures. The tests take them small, and the
// figures at full size.
#pragma once

#include "metrics/taste/taste.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {

// The share of the rooms that outscore their spoiled copy, over all the spoilers.
double share_above_spoiled(const std::vector<Room>& rooms);

// Spearman's correlation between two playtests on different seeds.
double repeatability(int rooms);

enum class Designers : uint8_t { reweighting, peaking_elsewhere };

// Simulated designers answer 60 pairs, wrongly one time in ten. The share of their true
// preferences, among rooms that they were never shown, that the fitted and unfitted scores predict.
AnswerAgreement simulate_designers(Designers kind, int count, bool on_a_page = false);

}  // namespace roomsmith::test
