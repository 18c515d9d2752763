#pragma once

#include "app/job.h"
#include "generator/generator.h"
#include "input/config/config.h"

namespace roomsmith::app {

// Loads a kind's generator. An error names the kind. Warnings and notes go to the job, if any.
std::unique_ptr<RoomGenerator> load_generator(const Config& of_kind, const Job* job);

// Makes the rooms of `generate`. Consecutive indexes take turns among the kinds, so that any
// stretch of them has each kind in its share. Any number of threads may share one.
class KindGenerators {
 public:
  // The config must outlive this object.
  KindGenerators(const Config& config, const Job* job);

  const Config& config() const { return config_; }
  // `of_kind` is the config of a kind, or the whole config if it has none.
  const RoomGenerator& of(const Config& of_kind) const;
  const GeneratorSettings& settings_of_largest() const;
  const std::string& kind_at(Seed seed, uint64_t index) const;
  // An empty `kind` stands for the one whose turn it is. Throws for a kind that the config lacks.
  GenerationResult make(Seed seed, uint64_t index, std::string_view kind = "") const;

 private:
  const Config& config_;
  std::vector<RoomKind> mix_;
  std::vector<size_t> turns_;  // one round, of indexes into `mix_`
  std::map<std::string, std::unique_ptr<RoomGenerator>, std::less<>> generators_;  // by kind
};

}  // namespace roomsmith::app
