#include "app/taste/taste_models.h"

#include "app/rooms/kind_players.h"

namespace roomsmith::app {
namespace {

std::vector<PlaytestResult> picked(const std::vector<PlaytestResult>& all,
                                   const std::vector<size_t>& indexes) {
  std::vector<PlaytestResult> some;
  some.reserve(indexes.size());
  for (const size_t index : indexes) some.push_back(all[index]);
  return some;
}

}  // namespace

KindTasteModel::KindTasteModel(const Config& of_kind, std::vector<size_t> rooms,
                               const std::vector<PlaytestResult>& playtests)
    : config_(&of_kind),
      rooms_(std::move(rooms)),
      learner_(of_kind.engagement, picked(playtests, rooms_)) {}

size_t KindTasteModel::place_of(size_t room) const {
  return std::ranges::lower_bound(rooms_, room) - rooms_.begin();
}

std::vector<RoomPreference> KindTasteModel::own_answers(
    const std::vector<RoomPreference>& answers) const {
  std::vector<RoomPreference> own = answers;
  std::erase_if(own,
                [&](const RoomPreference& one) { return !has(one.better) || !has(one.worse); });
  return own;
}

std::vector<RoomPreference> KindTasteModel::by_place(
    const std::vector<RoomPreference>& answers) const {
  std::vector<RoomPreference> own = own_answers(answers);
  for (RoomPreference& one : own) one = {place_of(one.better), place_of(one.worse), one.weight};
  return own;
}

std::vector<RoomPair> KindTasteModel::by_place(const std::vector<RoomPair>& pairs) const {
  std::vector<RoomPair> own;
  for (const auto& [left, right] : pairs) {
    if (has(left) && has(right)) own.emplace_back(place_of(left), place_of(right));
  }
  return own;
}

std::optional<RoomPair> KindTasteModel::next_pair(const std::vector<RoomPreference>& answers,
                                                  const std::vector<RoomPair>& asked,
                                                  const std::vector<RoomPair>& pending,
                                                  Random& random) const {
  const std::optional<RoomPair> pair =
      learner_.next_pair(by_place(answers), by_place(asked), by_place(pending), random);
  if (!pair) return std::nullopt;
  return RoomPair{rooms_[pair->first], rooms_[pair->second]};
}

ValidatedTasteFit KindTasteModel::fit(const std::vector<RoomPreference>& preferences, int answers,
                                      int ratings) const {
  return learner_.fit_and_validate(by_place(preferences), answers, ratings);
}

std::vector<KindTasteModel> taste_models(const std::vector<Room>& rooms, const Config& config,
                                         const Job& job) {
  std::map<std::string, std::vector<size_t>> by_kind;
  for (size_t i = 0; i < rooms.size(); ++i)
    by_kind[config.of_kind(rooms[i].kind_name).kind_name].push_back(i);
  std::erase_if(by_kind, [](const auto& kind) { return kind.second.size() < 2; });
  if (by_kind.empty()) {
    throw InputError("taste: there is only one room{}; give at least two, and better a hundred",
                     rooms.size() > 1 ? " of each kind" : "");
  }
  const Config& first = config.of_kind(by_kind.begin()->first);
  std::erase_if(by_kind, [&](const auto& kind) {
    return std::ranges::all_of(config.of_kind(kind.first).engagement.terms, &ScoreTerm::gate);
  });
  if (by_kind.empty()) {
    throw first.error_at(
        "engagement",
        "taste fits weighted terms, and this score has none; remove its formula, or add some");
  }
  job.report({0, std::ssize(rooms)});
  const std::vector<PlaytestResult> playtests = KindPlayers(config).playtest(rooms, config.seed);
  job.report({std::ssize(rooms), std::ssize(rooms)});
  std::vector<KindTasteModel> models;
  models.reserve(by_kind.size());
  for (const auto& [name, own] : by_kind) models.emplace_back(config.of_kind(name), own, playtests);
  return models;
}

std::optional<RoomPair> next_pair(const std::vector<KindTasteModel>& models,
                                  const std::vector<RoomPreference>& answers,
                                  const std::vector<RoomPair>& asked,
                                  const std::vector<RoomPair>& pending, Random& random) {
  std::optional<RoomPair> pair;
  for (size_t tried = 0; tried < models.size() && !pair; ++tried)
    pair =
        models[(asked.size() + tried) % models.size()].next_pair(answers, asked, pending, random);
  return pair;
}

}  // namespace roomsmith::app
