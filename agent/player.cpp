#include "agent/player.h"

namespace roomsmith {

Player::Player(const PlayerSettings& settings, int lanes)
    : kind_(settings.kind),
      interface_(interface_of(settings.arena.game)),
      agent_(settings.agent),
      rows_(lanes, interface_.most_features),
      randoms_(lanes),
      advice_(lanes),
      actions_(lanes) {
  ArenaSettings arena = settings.arena;
  if (kind_ == PlayerKind::learned) {
    arena.sees_as = agent_->sees_as;
    backend_ = make_backend(settings.backend, agent_->network, lanes);
  }
  arena_ = make_arena(arena, lanes);
  for (Advice& anything : advice_) {
    for (size_t head = 0; head < interface_.action_heads.size(); ++head) {
      anything[head] = (1U << interface_.action_heads[head]) - 1;
    }
  }
}

Outcome Player::begin(int lane, Stage& stage, int entrance, const Persona& persona, Seed seed) {
  randoms_[lane] = Random(derive(seed, 2));
  return arena_->begin(lane, stage, entrance, persona, seed);
}

void Player::step(std::span<const int> lanes, std::span<Outcome> outcomes) {
  choose(lanes);
  arena_->step(lanes, actions_, outcomes);
}

void Player::choose(std::span<const int> lanes) {
  if (kind_ != PlayerKind::learned) {
    if (kind_ != PlayerKind::random) {
      arena_->advise(kind_ == PlayerKind::utility ? Advisor::utility : Advisor::planner, lanes,
                     advice_);
    }
    for (size_t i = 0; i < lanes.size(); ++i)
      actions_[i] = follow_advice(advice_[i], randoms_[lanes[i]]);
    return;
  }
  rows_.clear();
  arena_->observe(lanes, rows_);
  const std::span<const float> results = backend_->forward(rows_);
  const size_t outputs = agent_->network.outputs();
  for (size_t i = 0; i < lanes.size(); ++i) {
    actions_[i] =
        sample_action(results.subspan(i * outputs), interface_.action_heads, randoms_[lanes[i]])
            .action;
  }
}

}  // namespace roomsmith
