#pragma once

#include <string>
#include <vector>

#include "core/room.h"
#include "feedback/settings.h"
#include "metrics/taste/answer.h"

namespace roomsmith {

std::string answer_line(const TasteAnswer& answer, const std::vector<Room>& rooms);

struct FittedScore {
  std::string kind;  // empty for the config's own score
  EngagementScorer engagement;
  std::vector<std::string> variables;
  std::vector<ArchiveAxis> axes = {};  // of the archive, if it is to change too
};

// A config in which these terms replace all others of their kinds.
std::string terms_json(const std::vector<FittedScore>& scores);

// A page that asks about each pair, keeps the answers in the browser, and saves them as a file.
std::string taste_html(const std::vector<RoomPair>& pairs, const std::vector<Room>& rooms);

}  // namespace roomsmith
