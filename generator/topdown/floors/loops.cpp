#include "generator/topdown/floors/loops.h"

#include <algorithm>

namespace roomsmith::topdown {
namespace {

constexpr int longest_tunnel = 9;

struct Tunnel {
  Cell from;  // the free cell before it
  Cell heading;
  int length = 0;

  Cell to() const { return from + heading * (length + 1); }
};

// Returns the tunnel's length, or 0 if it would graze other floor or lead nowhere.
int length_of_tunnel(const RoomCanvas& canvas, Cell from, Cell heading) {
  const Cell across{heading.y, heading.x};
  for (int length = 0; length <= longest_tunnel; ++length) {
    const Cell cell = from + heading * (length + 1);
    if (canvas.is_free(cell)) return length;
    if (canvas.is_pinned(cell) || !canvas.is_barrier(cell + across) ||
        !canvas.is_barrier(cell - across))
      break;
  }
  return 0;
}

// Searches only as far as it is asked to, so that its cost does not depend on the room's size.
class NearbyWalks {
 public:
  explicit NearbyWalks(const RoomCanvas& canvas) : canvas_(canvas), found_in_(canvas.size()) {}

  bool is_within(Cell from, Cell to, int most_steps) {
    queue_.assign(1, {from, 0});
    found_in_[from] = ++search_;
    for (size_t head = 0; head < queue_.size(); ++head) {
      const auto [cell, steps] = queue_[head];
      if (cell == to) return true;
      for (const Cell step : compass) {
        const Cell next = cell + step;
        if (!canvas_.is_free(next) || found_in_[next] == search_ ||
            steps + 1 + manhattan(next, to) > most_steps)
          continue;
        found_in_[next] = search_;
        queue_.emplace_back(next, steps + 1);
      }
    }
    return false;
  }

 private:
  const RoomCanvas& canvas_;
  Grid<int> found_in_;
  int search_ = 0;
  std::vector<std::pair<Cell, int>> queue_;
};

}  // namespace

void dig_loops(RoomCanvas& canvas, int detour, const Mask& shunned, Random& random) {
  std::vector<Tunnel> tunnels;
  for (const Cell cell : canvas.frame().inside) {
    if (!canvas.is_free(cell) || shunned[cell] != 0) continue;
    for (const Side side : {Side::east, Side::south}) {
      const Tunnel tunnel{cell, toward(side), length_of_tunnel(canvas, cell, toward(side))};
      if (tunnel.length > 0 && shunned[tunnel.to()] == 0) tunnels.push_back(tunnel);
    }
  }
  random.shuffle(tunnels);
  std::ranges::stable_sort(tunnels, {}, &Tunnel::length);
  NearbyWalks walks(canvas);
  for (const Tunnel& tunnel : tunnels) {
    if (length_of_tunnel(canvas, tunnel.from, tunnel.heading) != tunnel.length ||
        walks.is_within(tunnel.from, tunnel.to(), detour + tunnel.length))
      continue;
    for (int step = 1; step <= tunnel.length; ++step)
      canvas.paint(tunnel.from + tunnel.heading * step, canvas.floor());
  }
}

}  // namespace roomsmith::topdown
