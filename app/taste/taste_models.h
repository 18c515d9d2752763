#pragma once

#include "app/job.h"
#include "input/config/config.h"
#include "metrics/taste/taste.h"

namespace roomsmith::app {

// The model of one kind's score. Each kind has its own score, so only rooms of one kind are
// compared. The functions take and give indexes into all the rooms.
class KindTasteModel {
 public:
  KindTasteModel(const Config& of_kind, std::vector<size_t> rooms,
                 const std::vector<PlaytestResult>& playtests);

  const Config& config() const { return *config_; }
  bool has(size_t room) const { return std::ranges::binary_search(rooms_, room); }
  std::optional<RoomPair> next_pair(const std::vector<RoomPreference>& answers,
                                    const std::vector<RoomPair>& asked,
                                    const std::vector<RoomPair>& pending, Random& random) const;
  // Returns the answers about two rooms of this kind.
  std::vector<RoomPreference> own_answers(const std::vector<RoomPreference>& answers) const;
  ValidatedTasteFit fit(const std::vector<RoomPreference>& preferences, int answers,
                        int ratings) const;

 private:
  size_t place_of(size_t room) const;
  std::vector<RoomPreference> by_place(const std::vector<RoomPreference>& answers) const;
  std::vector<RoomPair> by_place(const std::vector<RoomPair>& pairs) const;

  const Config* config_;
  std::vector<size_t> rooms_;  // in rising order
  TasteLearner learner_;
};

// Plays the rooms, and returns a model for each kind that has two rooms and a score to fit. Throws
// if there is none.
std::vector<KindTasteModel> taste_models(const std::vector<Room>& rooms, const Config& config,
                                         const Job& job);

// Asks the kinds in turn, by the number of pairs so far.
std::optional<RoomPair> next_pair(const std::vector<KindTasteModel>& models,
                                  const std::vector<RoomPreference>& answers,
                                  const std::vector<RoomPair>& asked,
                                  const std::vector<RoomPair>& pending, Random& random);

}  // namespace roomsmith::app
