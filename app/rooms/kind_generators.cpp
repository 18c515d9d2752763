#include "app/rooms/kind_generators.h"

#include "app/loading.h"
#include "input/config/sections/kinds_reader.h"

namespace roomsmith::app {

std::unique_ptr<RoomGenerator> load_generator(const Config& of_kind, const Job* job) {
  return naming_kind_in_errors(of_kind.kind_name, [&] {
    return std::make_unique<RoomGenerator>(
        job != nullptr ? load_generator_settings(of_kind, *job) : load_generator_settings(of_kind),
        of_kind.tables);
  });
}

KindGenerators::KindGenerators(const Config& config, const Job* job)
    : config_(config), mix_(config.kinds_to_make()) {
  for (const RoomKind& kind :
       config.kinds.empty() || !config.chosen_kind.empty() ? mix_ : config.kinds)
    generators_[kind.name] = load_generator(*kind.config, job);
  // Most totals of weights divide this, so that one round runs on into the next.
  constexpr int turns_in_a_round = 25'200;
  std::vector<Weight> weights;
  weights.reserve(mix_.size());
  for (const RoomKind& kind : mix_) weights.push_back(kind.weight);
  turns_ = order_of_turns(weights, mix_.size() > 1 ? turns_in_a_round : 1);
}

const RoomGenerator& KindGenerators::of(const Config& of_kind) const {
  const auto found = generators_.find(of_kind.kind_name);
  if (found != generators_.end()) return *found->second;
  throw config_.error_at("kind", "leaves out the kind {}; do not set it", of_kind.kind_name);
}

const GeneratorSettings& KindGenerators::settings_of_largest() const {
  const auto area_of = [&](const RoomKind& kind) {
    return of(*kind.config).settings().constraints.size.area();
  };
  return of(*std::ranges::max_element(mix_, {}, area_of)->config).settings();
}

const std::string& KindGenerators::kind_at(Seed seed, uint64_t index) const {
  // The seed chooses the first turn, or else every seed would begin with the same kind.
  const uint64_t first = derive(seed, "kinds") % turns_.size();
  return mix_[turns_[(first + index % turns_.size()) % turns_.size()]].name;
}

GenerationResult KindGenerators::make(Seed seed, uint64_t index, std::string_view kind) const {
  if (kind.empty()) kind = kind_at(seed, index);
  if (const auto found = generators_.find(kind); found != generators_.end())
    return found->second->make(config_.of_kind(kind).tables, seed, index);
  if (config_.kinds.empty()) throw InputError("{}: this config has no kinds; give none", kind);
  std::vector<std::string> names;
  names.reserve(generators_.size());
  for (const auto& [name, generator] : generators_) names.push_back(name);
  throw InputError("{}: there is no such kind; {}", kind, suggest(kind, names));
}

}  // namespace roomsmith::app
