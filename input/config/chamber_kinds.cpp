#include "input/config/chamber_kinds.h"

namespace roomsmith {

bool only_furnishes_chambers(const Json& config, const std::string& kind) {
  const Json::json_pointer weight = Json::json_pointer("/kinds") / kind / "weight";
  return config.contains(Json::json_pointer("/tables/furnishing") / kind) &&
         config.contains(weight) && config.at(weight) == 0;
}

void drop_rules_of_whole_floor(Json& config) {
  Json& room = config["room"];
  room.erase("template");
  room["start"] = "none";
  room["counts"] = Json::object();
  room["distances"] = Json::array();
  if (!config.contains("pieces")) return;
  for (Json& piece : config["pieces"]) piece["count"] = 0;
}

}  // namespace roomsmith
