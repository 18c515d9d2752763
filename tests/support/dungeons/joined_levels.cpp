#include "tests/support/dungeons/joined_levels.h"

#include "input/rooms/room_json.h"
#include "tests/support/measurements/platformer.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {

std::string level_objection(const Workspace& workspace, const std::string& folder) {
  static const Config config = config_of({"platformer"});
  const JsonNode file = workspace.json(folder + "/dungeon.json");
  const Room level = read_room_json(workspace.json(folder + "/level.json"), config);
  if (level.rows() != read_room_json(file["level"]["room"], config).rows())
    return "the two copies of the level differ";
  const std::vector<JsonNode> places = file["rooms"].elements();
  if (std::ssize(places) != int64_t{file["width"].integer()} * file["height"].integer())
    return "a chunk is missing";
  for (const JsonNode& place : places) {
    const Room chunk = read_room_json(place["room"], config);
    const Cell corner{
        file["level"]["corner"]["x"].integer() + place["x"].integer() * chunk.size().width,
        file["level"]["corner"]["y"].integer() + place["y"].integer() * chunk.size().height};
    for (const Cell cell : chunk.cells()) {
      const bool may_differ =
          chunk.role(cell) == TileRole::door || level.role(corner + cell) == TileRole::start;
      if (!may_differ && chunk.kind(cell).name != level.kind(corner + cell).name)
        return "a chunk was changed";
    }
  }
  const SideViewPlay played = play_letters(level, file["level"]["inputs"].text());
  if (played.status != PlayStatus::finished) return "the inputs do not reach the goal";
  if (played.end.player.y <= (file["height"].integer() - 1) * file["room_height"].integer())
    return "the goal is not in the bottom row";
  return verdict_on(level) == "proved" ? "" : "the level is not proved";
}

}  // namespace roomsmith::test
