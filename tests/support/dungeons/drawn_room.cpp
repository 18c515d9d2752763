#include "tests/support/dungeons/drawn_room.h"

#include <nlohmann/json.hpp>

namespace roomsmith::test {
namespace {

int side_numbered(const std::string& name) {
  const std::vector<std::string> names{"north", "east", "south", "west"};
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

DrawnTile drawn_tile(const Json& entry) {
  using Amounts = std::map<std::string, int>;
  const Json& effects = entry["effects"];
  DrawnTile tile;
  tile.name = entry["name"];
  tile.role = entry["role"];
  tile.gain = effects.value("gain", Amounts());
  tile.price = effects.value("open", effects.value("spend", Amounts()));
  tile.hurts = effects.contains("hurt");
  tile.is_required = effects.contains("required");
  tile.slides = effects.contains("slide");
  tile.player_holds = effects.contains("player_holds");
  tile.carry = side_numbered(effects.value("carry", ""));
  tile.one_way = side_numbered(effects.value("one_way", ""));
  tile.toggle = effects.value("toggle", "");
  tile.hold = effects.value("hold", "");
  tile.open_when = effects.value("open_when", "");
  if (entry.contains("enemy")) {
    tile.is_hostile = !entry["enemy"].value("friendly", false);
    tile.flies = entry["enemy"].value("flies", false);
  }
  if (tile.is_entity() || effects.contains("open")) tile.ground = 0;
  return tile;
}

}  // namespace

DrawnRoom::DrawnRoom(const Json& room)
    : width(room["width"]),
      height(room["height"]),
      shot_range(room.value("gameplay", Json::object()).value("shot_range", 0)) {
  kinds.emplace_back().role = "floor";
  std::map<std::string, int> by_glyph;
  std::map<std::string, int> by_name;
  for (const auto& entry : room["legend"].items()) {
    by_glyph[entry.key()] = by_name[entry.value()["name"]] = static_cast<int>(kinds.size());
    kinds.push_back(drawn_tile(entry.value()));
  }
  for (const auto& entry : room["legend"].items()) {
    DrawnTile& tile = kinds[by_glyph[entry.key()]];
    if (entry.value().contains("on")) tile.ground = by_name.at(entry.value()["on"]);
    if (entry.value()["effects"].contains("becomes"))
      tile.becomes = by_name.at(entry.value()["effects"]["becomes"]);
  }
  for (const Json& row : room["rows"]) {
    const std::string text = row;
    for (size_t first = 0, end = 1; first < text.size(); first = end++) {
      while (end < text.size() && (text[end] & 0xc0) == 0x80) ++end;
      tiles.push_back(by_glyph[text.substr(first, end - first)]);
    }
  }
}

int DrawnRoom::beside(int place, int side) const {
  const int x = place % width + (side == 1 ? 1 : side == 3 ? -1 : 0);
  const int y = place / width + (side == 2 ? 1 : side == 0 ? -1 : 0);
  return x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
}

std::vector<int> DrawnRoom::places_of(const std::string& role) const {
  std::vector<int> places;
  for (int place = 0; place < width * height; ++place) {
    if (at(place).role == role) places.push_back(place);
  }
  return places;
}

}  // namespace roomsmith::test
