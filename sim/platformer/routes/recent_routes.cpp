#include "sim/platformer/routes/recent_routes.h"

#include <mutex>

#include "core/random.h"

namespace roomsmith::platformer {
namespace {

struct RecentRoute {
  uint64_t key = 0;
  std::weak_ptr<const TileSet> tiles;  // they hold the physics
  int steps = 0;
};

std::mutex recent_routes_mutex;

RecentRoute& recent_route_for(uint64_t key) {
  static std::vector<RecentRoute> routes(4096);
  return routes[key % routes.size()];
}

}  // namespace

void remember_route(const Room& room, int entrance, int steps) {
  const uint64_t key = derive(room.hash(), entrance);
  const std::scoped_lock lock(recent_routes_mutex);
  recent_route_for(key) = {key, room.tiles, steps};
}

std::optional<int> steps_of_recent_route(const Room& room, int entrance) {
  const uint64_t key = derive(room.hash(), entrance);
  const std::scoped_lock lock(recent_routes_mutex);
  const RecentRoute& route = recent_route_for(key);
  if (route.key != key || route.tiles.lock() != room.tiles) return std::nullopt;
  return route.steps;
}

}  // namespace roomsmith::platformer
