#pragma once

#include <string>
#include <vector>

#include "core/room.h"
#include "metrics/taste/answer.h"

namespace roomsmith {

std::string answer_line(const TasteAnswer& answer, const std::vector<Room>& rooms);

// A config whose terms replace all others.
std::string terms_json(const EngagementScorer& engagement,
                       const std::vector<std::string>& variables);

// A page that asks about each pair, keeps the answers in the browser, and saves them as a file.
std::string taste_html(const std::vector<RoomPair>& pairs, const std::vector<Room>& rooms);

}  // namespace roomsmith
