#include "agent/platformer/recent_forecasts.h"

namespace roomsmith::platformer {
namespace {

constexpr size_t remembered_states = 2048;

struct RememberedForecasts {
  uint64_t room = 0;  // its serial number
  State from;
  ActionForecasts forecasts;
};

}  // namespace

void recall_or_foresee(const PreparedPlatformerRoom& prepared, const State& from,
                       std::optional<Action> taken, ActionForecasts& forecasts) {
  thread_local std::vector<RememberedForecasts> memory(remembered_states);
  uint64_t key = prepared.serial_number;
  for (const int part :
       {from.at.x, from.at.y, from.speed.x, from.speed.y, from.clock, int{from.holds_jump}})
    key = key * 0x100000001b3 + part;
  RememberedForecasts& known = memory[scramble(key) % remembered_states];
  if (known.room == prepared.serial_number && known.from == from) {
    forecasts = known.forecasts;
    return;
  }
  foresee_all(prepared.level, from, taken, forecasts);
  known.room = prepared.serial_number;
  known.from = from;
  known.forecasts = forecasts;
}

}  // namespace roomsmith::platformer
