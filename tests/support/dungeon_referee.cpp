#include "tests/support/dungeon_referee.h"

#include <deque>
#include <nlohmann/json.hpp>
#include <random>

#include "tests/support/dungeons/drawn_room.h"
#include "tests/support/referee.h"

namespace roomsmith::test {
namespace {

using Point = std::pair<int, int>;
using Amounts = std::map<std::string, int>;
using RoomFindings = DungeonReferee::RoomFindings;

struct DrawnLink {
  int from = 0;
  int to = 0;
  Amounts price;  // empty if it is not locked
};

int amount_of(const Amounts& amounts, const std::string& resource) {
  return amounts.contains(resource) ? amounts.at(resource) : 0;
}

RoomFindings examine(const DrawnRoom& room, const std::set<int>& locked,
                     const std::set<std::string>& keys) {
  std::vector<Visit> visits;
  const std::vector<int> doors = room.places_of("door");
  for (const std::set<int>& shut : std::set<std::set<int>>{{}, locked}) {
    for (const int door : doors) {
      for (const bool is_looted : {false, true}) {
        if (shut.contains(door)) continue;
        visits.push_back({door, shut, is_looted, std::nullopt});
        if (exits_of(room, visits.back()).size() + shut.size() < doors.size())
          return {"a room cannot be gone through from every door", {}};
      }
    }
  }
  RoomFindings findings;
  for (const int item : room.places_of("item")) {
    for (const std::string& resource : keys) {
      const int gain = amount_of(room.at(item).gain, resource);
      const auto fetches = [&](Visit visit) {
        visit.errand = item;
        return !exits_of(room, visit).empty();
      };
      if (gain > 0 && room.at(item).price.empty() && std::ranges::all_of(visits, fetches))
        findings.sure_gains[resource] += gain;
    }
  }
  return findings;
}

class DungeonMap {
 public:
  explicit DungeonMap(const Json& dungeon) : entries_(dungeon["rooms"]) {
    for (const Json& entry : entries_) {
      rooms_.emplace_back(entry["room"]);
      corners_.emplace_back(entry["x"].get<int>() * dungeon["room_width"].get<int>(),
                            entry["y"].get<int>() * dungeon["room_height"].get<int>());
    }
    for (const Json& link : dungeon["links"]) {
      links_.push_back(
          {link["from"], link["to"], link["locked"] ? link["price"].get<Amounts>() : Amounts()});
      for (const auto& [resource, amount] : links_.back().price) keys_.insert(resource);
      if (link["locked"]) locks_.push_back(links_.size() - 1);
    }
    locked_doors_.resize(rooms_.size());
  }

  std::string objection_to_doors() {
    std::map<Point, std::pair<int, int>> doors;  // a room and a place in it
    for (int i = 0; i < std::ssize(rooms_); ++i) {
      for (int other = 0; other < i; ++other) {
        if (overlap(i, other)) return "two rooms overlap";
      }
      for (const int door : rooms_[i].places_of("door")) {
        doors[{corners_[i].first + door % rooms_[i].width,
               corners_[i].second + door / rooms_[i].width}] = {i, door};
      }
    }
    size_t meetings = 0;
    for (const auto& [point, door] : doors) {
      const auto [x, y] = point;
      const size_t before = meetings;
      for (const Point& next :
           {Point{x + 1, y}, Point{x - 1, y}, Point{x, y + 1}, Point{x, y - 1}}) {
        if (!doors.contains(next) || doors[next].first == door.first) continue;
        const std::set<int> pair{door.first, doors[next].first};
        const auto link = std::ranges::find_if(links_, [&](const DrawnLink& one) {
          return std::set{one.from, one.to} == pair;
        });
        if (link == links_.end()) return "the links are not the doors that meet";
        if (!link->price.empty() && link->from == door.first)
          locked_doors_[door.first].insert(door.second);
        ++meetings;
      }
      if (meetings == before) return "a door leads nowhere";
    }
    return meetings == 2 * links_.size() ? "" : "the links are not the doors that meet";
  }

  std::string objection_to_rooms(std::map<std::string, RoomFindings>& known) {
    for (size_t i = 0; i < rooms_.size(); ++i) {
      const std::string key =
          Json::array({entries_[i]["room"]["rows"], locked_doors_[i], keys_}).dump();
      if (!known.contains(key)) known[key] = examine(rooms_[i], locked_doors_[i], keys_);
      if (!known[key].objection.empty()) return known[key].objection + ": " + key;
      Amounts& worst = worst_.emplace_back(known[key].sure_gains);
      Amounts& best = best_.emplace_back();
      for (int place = 0; place < std::ssize(rooms_[i].tiles); ++place) {
        for (const auto& [resource, price] : rooms_[i].at(place).price) worst[resource] -= price;
        for (const auto& [resource, gain] : rooms_[i].at(place).gain) best[resource] += gain;
      }
    }
    return "";
  }

  std::string objection_to_keys() const {
    for (const std::vector<bool>& is_open : orders_of_opening()) {
      const std::vector<int> depths = walk(is_open);
      for (const std::string& resource : keys_) {
        const Json& limits = entries_[0]["room"]["resources"][resource];
        int least = limits["start"];
        int most = least;
        int wanted = 0;
        for (size_t i = 0; i < rooms_.size(); ++i) {
          least += depths[i] >= 0 ? amount_of(worst_[i], resource) : 0;
          most += depths[i] >= 0 ? amount_of(best_[i], resource) : 0;
        }
        for (const size_t lock : locks_) {
          const int price =
              depths[links_[lock].from] >= 0 ? amount_of(links_[lock].price, resource) : 0;
          least -= is_open[lock] ? price : 0;
          most -= is_open[lock] ? price : 0;
          wanted = std::max(wanted, is_open[lock] ? 0 : price);
        }
        if (least < wanted) return "the keys can run out";
        if (most > limits["cap"]) return "keys can be lost past the cap";
      }
    }
    return "";
  }

  std::string objection_to_scarcity() const {
    auto spare = -std::ssize(locks_);
    for (size_t i = 0; i < rooms_.size(); ++i) {
      spare -= std::ssize(rooms_[i].places_of("lock"));
      for (const std::string& resource : keys_) spare += amount_of(best_[i], resource);
    }
    return spare > 2 ? "there are more than two spare keys" : "";
  }

  std::string objection_to_places() const {
    const std::vector<int> depths = walk(std::vector<bool>(links_.size(), true));
    if (std::ranges::count(depths, -1) > 0) return "a room cannot be reached";
    std::set<std::string> sources;
    std::set<std::string> drawings;
    int bosses = 0;
    for (size_t i = 0; i < rooms_.size(); ++i) {
      const Json& entry = entries_[i];
      const auto holds = [&](auto test) {
        return std::ranges::any_of(rooms_[i].tiles,
                                   [&](int tile) { return test(rooms_[i].kinds[tile]); });
      };
      const auto is_treasure = [&](const DrawnTile& tile) {
        return tile.role == "item" && tile.price.empty() &&
               std::ranges::none_of(keys_,
                                    [&](const auto& key) { return tile.gain.contains(key); });
      };
      // Under a plan, any enemy of the last room may be the boss.
      const bool has_boss = holds([&](const DrawnTile& tile) {
        return entry.contains("plan") ? entry["kind"] == "boss" && tile.is_hostile
                                      : tile.name == "boss";
      });
      bosses += has_boss ? 1 : 0;
      if (rooms_[i].places_of("start").size() != (i == 0 ? 1 : 0)) return "there is not one start";
      if (i == 0 && holds([](const DrawnTile& tile) { return tile.is_hostile || tile.hurts; }))
        return "the start is not safe";
      if (entry["kind"] == "treasure" && !holds(is_treasure)) return "a treasure room is empty";
      if (has_boss &&
          std::ranges::count_if(depths, [&](int depth) { return depth >= depths[i]; }) > 1)
        return "the boss is not the farthest";
      if (entry["depth"] != depths[i]) return "a depth is wrong";
      if (!sources.insert(entry["source"]).second ||
          !drawings.insert(entry["room"]["rows"].dump()).second)
        return "a room comes twice";
      // The referee of single rooms knows only the default game.
      if (entry["room"].contains("gameplay")) continue;
      if (std::string objection = referee_objection(entry["room"]["rows"]); !objection.empty())
        return objection;
    }
    return bosses == 1 ? "" : "there is not one boss";
  }

 private:
  bool overlap(int a, int b) const {
    const auto is_before = [&](int first, int second) {
      return corners_[first].first + rooms_[first].width <= corners_[second].first ||
             corners_[first].second + rooms_[first].height <= corners_[second].second;
    };
    return !is_before(a, b) && !is_before(b, a);
  }

  // Returns the fewest doors to each room, or -1. `is_open` is by link, and matters only for locks.
  std::vector<int> walk(const std::vector<bool>& is_open) const {
    std::vector<std::vector<int>> neighbors(rooms_.size());
    for (size_t i = 0; i < links_.size(); ++i) {
      if (!links_[i].price.empty() && !is_open[i]) continue;
      neighbors[links_[i].from].push_back(links_[i].to);
      neighbors[links_[i].to].push_back(links_[i].from);
    }
    std::vector<int> depths(rooms_.size(), -1);
    depths[0] = 0;
    for (std::deque<int> queue{0}; !queue.empty(); queue.pop_front()) {
      for (const int next : neighbors[queue.front()]) {
        if (depths[next] >= 0) continue;
        depths[next] = depths[queue.front()] + 1;
        queue.push_back(next);
      }
    }
    return depths;
  }

  // Returns sets of locks that the player may have opened. One that cannot be reached costs
  // nothing.
  std::vector<std::vector<bool>> orders_of_opening() const {
    constexpr size_t most_for_all_orders = 10;
    constexpr int random_orders = 4;
    std::vector<std::vector<bool>> sets;
    if (locks_.size() <= most_for_all_orders) {
      for (unsigned open = 0; open < 1U << locks_.size(); ++open) {
        std::vector<bool>& is_open = sets.emplace_back(links_.size());
        for (size_t i = 0; i < locks_.size(); ++i) is_open[locks_[i]] = (open >> i & 1) != 0;
      }
      return sets;
    }
    std::vector<std::vector<int>> without;  // by lock: the depths with only that one shut
    for (const size_t lock : locks_) {
      sets.emplace_back(links_.size(), true)[lock] = false;
      without.push_back(walk(sets.back()));
    }
    for (const size_t lock : locks_) {
      std::vector<bool>& on_the_way = sets.emplace_back(links_.size());
      for (size_t i = 0; i < locks_.size(); ++i)
        on_the_way[locks_[i]] = without[i][links_[lock].from] < 0;
    }
    std::mt19937 random(links_.size());
    for (int round = 0; round < random_orders; ++round) {
      std::vector<size_t> order = locks_;
      std::ranges::shuffle(order, random);
      std::vector<bool> is_open(links_.size());
      for (const size_t lock : order) {
        is_open[lock] = true;
        sets.push_back(is_open);
      }
    }
    return sets;
  }

  const Json& entries_;
  std::vector<DrawnRoom> rooms_;
  std::vector<Point> corners_;
  std::vector<DrawnLink> links_;
  std::vector<size_t> locks_;  // the links that are locked
  std::set<std::string> keys_;
  std::vector<std::set<int>> locked_doors_;
  std::vector<Amounts> worst_;  // by room: the sure gains, less every price
  std::vector<Amounts> best_;   // by room: all gains
};

int open_sides(const DrawnRoom& room, int place) {
  const auto is_open = [&](int at) {
    return at >= 0 && room.at(at).role != "solid" && room.at(at).role != "pit";
  };
  int count = 0;
  for (int side = 0; side < 4; ++side) count += is_open(room.beside(place, side)) ? 1 : 0;
  return count;
}

}  // namespace

std::string DungeonReferee::objection(const Json& dungeon) {
  DungeonMap map(dungeon);
  std::string objection = map.objection_to_doors();
  if (objection.empty()) objection = map.objection_to_rooms(findings_);
  if (objection.empty()) objection = map.objection_to_keys();
  if (objection.empty()) objection = map.objection_to_scarcity();
  return objection.empty() ? map.objection_to_places() : objection;
}

std::string dungeon_objection(const JsonNode& dungeon) {
  return DungeonReferee().objection(dungeon.json());
}

bool has_new_stub(const Json& room, const Json& source) {
  const DrawnRoom now(room);
  const DrawnRoom before(source);
  std::vector<int> empty = now.places_of("floor");
  for (const int place : now.places_of("hazard")) empty.push_back(place);
  return std::ranges::any_of(empty, [&](int place) {
    return open_sides(now, place) < 2 && open_sides(before, place) >= 2 &&
           now.at(place).toggle.empty() && now.at(place).hold.empty();
  });
}

}  // namespace roomsmith::test
