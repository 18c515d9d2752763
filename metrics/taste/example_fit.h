// Fits a score to rooms that the designer admires.
//
// Each measure gets a curve that is high where those rooms commonly lie. The weights are then those
// of a Bradley-Terry model, in which each admired room beats its spoiled copies and generated
// rooms.
#pragma once

#include <span>

#include "metrics/taste/taste.h"

namespace roomsmith {

constexpr size_t enough_admired_rooms = 10;

// Each room is the values of its variables.
struct ExampleRooms {
  struct Rival {
    std::vector<double> values;
    std::optional<size_t> original;  // the admired room that it is a copy of; nothing if generated
  };

  std::vector<std::vector<double>> admired;
  std::vector<Rival> rivals;
};

// A variable that may get a term.
struct CandidateTerm {
  std::string name;
  size_t variable = 0;
  bool is_tile_share = false;
};

struct ExampleFit {
  EngagementScorer engagement;  // the gates come first, and then the terms by weight
  // These name terms of the score that the fit started from.
  std::vector<std::string> inapplicable = {};  // their measure is 0 in every admired room
  std::vector<std::string> failed_gates = {};  // too many admired rooms fall short of them
};

ExampleFit fit_to_examples(const ExampleRooms& rooms, std::span<const CandidateTerm> candidates,
                           const EngagementScorer& unfitted);

// How often an admired room scores above a rival, when the fit has seen neither. A tie counts half.
struct ExampleAgreement {
  TasteAgreement with_spoiled;
  TasteAgreement with_generated;
};

// It has no pairs if there is only one admired room.
ExampleAgreement cross_validate_examples(const ExampleRooms& rooms,
                                         std::span<const CandidateTerm> candidates,
                                         const EngagementScorer& unfitted);

}  // namespace roomsmith
