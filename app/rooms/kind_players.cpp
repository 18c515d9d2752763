#include "app/rooms/kind_players.h"

#include "input/agents/agent_reader.h"

namespace roomsmith::app {

KindPlayers::KindPlayers(const Config& config) : config_(config) {
  players_[&config] = read_playtest_settings(config);
  for (const RoomKind& kind : config.kinds)
    players_[kind.config.get()] = read_playtest_settings(*kind.config);
}

void KindPlayers::map_trouble() {
  for (auto& [config, players] : players_) players.maps_trouble = true;
}

std::vector<PlaytestResult> KindPlayers::playtest(std::span<const Room> rooms, Seed seed) const {
  std::vector<PlaytestResult> results(rooms.size());
  for (const auto& [config, players] : players_) {
    std::vector<size_t> places;
    std::vector<Room> of_kind;
    for (size_t i = 0; i < rooms.size(); ++i) {
      if (&config_for(rooms[i]) != config) continue;
      places.push_back(i);
      of_kind.push_back(rooms[i]);
    }
    if (places.empty()) continue;
    std::vector<PlaytestResult> played = roomsmith::playtest(of_kind, players, seed);
    for (size_t i = 0; i < places.size(); ++i) results[places[i]] = std::move(played[i]);
  }
  return results;
}

}  // namespace roomsmith::app
