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
}

const std::string& KindGenerators::kind_at(Seed seed, uint64_t index) const {
  Weight total = 0;
  for (const RoomKind& kind : mix_) total += kind.weight;
  // Steps of the golden ratio around a circle spread more evenly than random draws do.
  const uint64_t turn = derive(seed, "kinds") + index * golden_gamma;
  auto left = static_cast<Weight>((static_cast<__uint128_t>(turn) * total) >> 64);
  size_t chosen = 0;
  while (left >= mix_[chosen].weight) left -= mix_[chosen++].weight;
  return mix_[chosen].name;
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
