#include "app/rooms/kind_players.h"

#include "app/judge/judge_pool.h"
#include "input/agents/agent_reader.h"

namespace roomsmith::app {

KindPlayers::KindPlayers(const Config& config, JudgePool* judges) : config_(config) {
  players_[&config] = read_playtest_settings(config);
  for (const RoomKind& kind : config.kinds)
    players_[kind.config.get()] = read_playtest_settings(*kind.config);
  if (judges == nullptr || !judges->has_judge()) return;
  for (auto& [own, players] : players_) players.judge = judges->judge_for(own->custom_measures);
}

void KindPlayers::map_trouble() {
  for (auto& [config, players] : players_) players.maps_trouble = true;
}

void KindPlayers::adjust(const std::function<void(const Config&, PlaytestSettings&)>& change) {
  for (auto& [config, players] : players_) change(*config, players);
}

std::vector<PlaytestResult> KindPlayers::playtest(
    std::span<const Room> rooms, Seed seed, std::span<const SharedJudgeAnswer> answers) const {
  std::vector<PlaytestResult> results(rooms.size());
  for (const auto& [config, players] : players_) {
    std::vector<size_t> places;
    std::vector<Room> of_kind;
    std::vector<SharedJudgeAnswer> their_answers;
    for (size_t i = 0; i < rooms.size(); ++i) {
      if (&config_for(rooms[i]) != config) continue;
      places.push_back(i);
      of_kind.push_back(rooms[i]);
      if (!answers.empty()) their_answers.push_back(answers[i]);
    }
    if (places.empty()) continue;
    std::vector<PlaytestResult> played =
        roomsmith::playtest(of_kind, players, seed, {}, their_answers);
    for (size_t i = 0; i < places.size(); ++i) results[places[i]] = std::move(played[i]);
  }
  return results;
}

}  // namespace roomsmith::app
