#pragma once

#include "input/config/config.h"
#include "metrics/playtest.h"

namespace roomsmith::app {

class JudgePool;

// Playtests each room under the score and the settings of its own kind.
class KindPlayers {
 public:
  // Loads the agents. The config and the judges must outlive this object.
  explicit KindPlayers(const Config& config, JudgePool* judges = nullptr);

  // From now on, each result says where play went wrong.
  void map_trouble();
  // Calls `change` with each kind's config and its settings.
  void adjust(const std::function<void(const Config&, PlaytestSettings&)>& change);

  const Config& config_for(const Room& room) const { return config_.of_kind(room.kind_name); }
  // `of_kind` is the config itself, or that of one of its kinds.
  const PlaytestSettings& of(const Config& of_kind) const { return players_.at(&of_kind); }
  // `answers` are those that a judge has already given, as for `roomsmith::playtest`.
  std::vector<PlaytestResult> playtest(std::span<const Room> rooms, Seed seed,
                                       std::span<const SharedJudgeAnswer> answers = {}) const;

 private:
  const Config& config_;
  std::map<const Config*, PlaytestSettings> players_;
};

}  // namespace roomsmith::app
