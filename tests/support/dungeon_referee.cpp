#include "tests/support/dungeon_referee.h"

#include <gtest/gtest.h>

#include <bit>
#include <chrono>
#include <deque>
#include <map>
#include <set>

#include "dungeon/assemble.h"
#include "dungeon/generated_pool.h"
#include "input/agents/agent_reader.h"
#include "input/config/sections/dungeon_reader.h"
#include "output/dungeons/dungeon_files.h"
#include "output/rooms/room_json.h"
#include "tests/support/referee.h"
#include "tests/support/scenes.h"

namespace roomsmith::test {
namespace {

using Point = std::pair<int, int>;
using TwoRooms = std::set<int>;

class DungeonMap {
 public:
  explicit DungeonMap(const JsonNode& dungeon)
      : width_(dungeon["room_width"].integer()), height_(dungeon["room_height"].integer()) {
    for (const JsonNode& entry : dungeon["rooms"].elements()) {
      int y = entry["y"].integer() * height_;
      for (const JsonNode& row : entry["room"]["rows"].elements()) {
        int x = entry["x"].integer() * width_;
        for (const char glyph : row.text()) {
          if (glyph == '@') starts.emplace_back(x, y);
          tiles[{x++, y}] = {glyph, rooms};
        }
        ++y;
      }
      ++rooms;
    }
    for (const JsonNode& link : dungeon["links"].elements()) {
      const TwoRooms pair{link["from"].integer(), link["to"].integer()};
      links.insert(pair);
      if (link["locked"].flag()) locks.push_back(pair);
    }
  }

  // Maps each tile that can be walked to at no cost to the fewest doors passed on the way there.
  std::map<Point, int> walk(unsigned open_locks) const {
    std::map<Point, int> doors{{starts[0], 0}};
    for (std::deque<Point> queue{starts[0]}; !queue.empty();) {
      const Point here = queue.front();
      queue.pop_front();
      for (const Point& next : around(here)) {
        if (!tiles.contains(next) || doors.contains(next) ||
            std::string("#OrL^H").find(tiles.at(next).first) != std::string::npos)
          continue;
        const TwoRooms pair{tiles.at(here).second, tiles.at(next).second};
        const auto lock = std::ranges::find(locks, pair);
        if (lock != locks.end() && (open_locks >> (lock - locks.begin()) & 1) == 0) continue;
        doors[next] = doors[here] + static_cast<int>(pair.size()) - 1;
        pair.size() == 1 ? queue.push_front(next) : queue.push_back(next);
      }
    }
    return doors;
  }

  std::string objection_to_doors() const {
    std::set<TwoRooms> met;
    for (const auto& [place, tile] : tiles) {
      bool meets = false;
      for (const Point& next : around(place)) {
        if (tile.first != 'D' || !tiles.contains(next) || tiles.at(next).first != 'D' ||
            tiles.at(next).second == tile.second)
          continue;
        met.insert({tile.second, tiles.at(next).second});
        meets = true;
      }
      if (tile.first == 'D' && !meets) return "a door leads nowhere";
    }
    return met == links ? "" : "the links are not the doors that meet";
  }

  std::string objection_to_keys() const {
    for (unsigned open = 0; open + 1 < 1U << locks.size(); ++open) {
      std::set<int> entered;
      int keys = -std::popcount(open);
      for (const auto& [place, doors] : walk(open)) {
        entered.insert(tiles.at(place).second);
        keys += tiles.at(place).first == 'k' ? 1 : 0;
      }
      bool is_possible = true;
      for (size_t i = 0; i < locks.size(); ++i)
        is_possible &= (open >> i & 1) == 0 || entered.contains(*locks[i].begin());
      for (const auto& [place, tile] : tiles)
        keys -= tile.first == 'L' && entered.contains(tile.second) ? 1 : 0;
      if (is_possible && keys < 1) return "the keys can run out";
    }
    return "";
  }

  std::map<Point, std::pair<char, int>> tiles;  // a glyph and its room
  std::vector<Point> starts;
  std::set<TwoRooms> links;
  std::vector<TwoRooms> locks;
  int rooms = 0;

 private:
  static std::array<Point, 4> around(Point at) {
    return {{{at.first + 1, at.second},
             {at.first - 1, at.second},
             {at.first, at.second + 1},
             {at.first, at.second - 1}}};
  }

  int width_;
  int height_;
};

}  // namespace

std::string dungeon_objection(const JsonNode& dungeon) {
  const DungeonMap world(dungeon);
  if (world.starts.size() != 1) return "there is not one start";
  if (std::string objection = world.objection_to_doors() + world.objection_to_keys();
      !objection.empty())
    return objection;
  std::map<int, int> depths;
  std::vector<int> boss_rooms;
  for (const auto& [place, doors] : world.walk(~0U)) {
    const auto [glyph, room] = world.tiles.at(place);
    depths[room] = doors;
    if (glyph == 'B') boss_rooms.push_back(room);
  }
  if (std::ssize(depths) != world.rooms) return "a room cannot be reached";
  if (boss_rooms.size() != 1) return "there is not one boss";
  std::set<std::string> sources;
  std::set<Rows> drawings;
  for (const JsonNode& entry : dungeon["rooms"].elements()) {
    const auto room = static_cast<int>(drawings.size());
    Rows rows;
    for (const JsonNode& row : entry["room"]["rows"].elements()) rows.push_back(row.text());
    if (room != boss_rooms[0] && depths[room] >= depths[boss_rooms[0]])
      return "the boss is not the farthest";
    if (!sources.insert(entry["source"].text()).second || !drawings.insert(rows).second)
      return "a room comes twice";
    if (std::string objection = referee_objection(rows); !objection.empty()) return objection;
  }
  return "";
}

double expect_sound_dungeons(int count, const std::vector<std::string>& run_settings) {
  const Config config = config_of(run_settings);
  const std::vector<DungeonPoolRoom> pool =
      with_playtests(kept_rooms(run(config)), read_playtest_settings(config), 0);
  std::chrono::duration<double> slowest{};
  for (int seed = 0; seed < count; ++seed) {
    const int rooms = 8 + seed % 23;
    const DungeonSettings settings =
        read_dungeon_settings(config_of({fmt::format("dungeon.rooms={}", rooms)}), *config.tiles);
    const auto start = std::chrono::steady_clock::now();
    UsableRooms usable_rooms(pool, settings, *config.tiles);
    const Dungeon dungeon = assemble_dungeon(usable_rooms, seed);
    slowest =
        std::max<std::chrono::duration<double>>(slowest, std::chrono::steady_clock::now() - start);
    std::vector<std::string> texts;
    texts.reserve(rooms);
    for (const DungeonRoom& placed_room : dungeon.placed_rooms)
      texts.push_back(room_json_line(placed_room.room));
    EXPECT_EQ(
        dungeon_objection(JsonNode::parse(dungeon_json(dungeon, texts, seed), "dungeon")),
        "")
        << seed;
    EXPECT_EQ(texts.size(), rooms);
    EXPECT_EQ(dungeon.layout.links.size(), rooms - 1 + rooms / 8) << seed;
    EXPECT_EQ(std::ranges::count(dungeon.layout.links, true, &DungeonSlotLink::locked),
              1 + rooms / 8)
        << seed;
    EXPECT_EQ(
        std::ranges::count(dungeon.layout.slots, DungeonRoomKind::treasure, &DungeonSlot::kind),
        rooms / 8);
  }
  return slowest.count();
}

}  // namespace roomsmith::test
