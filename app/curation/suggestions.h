#pragma once

#include "app/rooms/kind_players.h"
#include "generator/variation/variator.h"

namespace roomsmith::app {

enum class SuggestionAim : uint8_t { any, higher, harder, easier };
constexpr std::array<std::string_view, 4> suggestion_aim_names{"any", "higher", "harder", "easier"};

struct Suggestion {
  RoomAndOrigin variation;
  double engagement = 0;
  double difficulty = 0;
};

struct SuggestionRequest {
  SuggestionAim aim = SuggestionAim::any;
  Seed seed = 0;           // chooses the variations
  Seed playtest_seed = 0;  // the one that the room's own score is shown with
};

// Returns up to eight variations that meet the aim and differ from each other, the best first. A
// designer is waiting, so the search goes by the clock, and its result may differ between calls.
std::vector<Suggestion> suggest_variations(const Room& room, const RoomVariator& variator,
                                           const KindPlayers& players,
                                           const SuggestionRequest& request);

}  // namespace roomsmith::app
