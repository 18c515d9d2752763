// A judge's signature says how a room was played. The pool keeps the signatures of its rooms apart.
#pragma once

#include <tbb/concurrent_unordered_map.h>

#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "feedback/archive.h"

namespace roomsmith {

// It is empty if the room has none. Such a room is like no other.
std::string_view signature_of(const CandidateRoom& room);

// How far a room's signature must be from those of the rooms that are already chosen.
struct SignatureSpacing {
  double min_difference = 0;
  // How many of them may have the very same signature, once `min_difference` is 0.
  int most_repeats = 0;

  // Asks for a little less: first for a smaller difference, and then for none, with ever more
  // repeats. So the rooms stay as far apart as they can.
  void relax();
};

// It serves one batch and remembers its results, since each batch chooses the pool several times.
class SignatureComparer {
 public:
  // Any thread may call it.
  double difference(std::string_view a, std::string_view b);

  // Sorts these indexes of candidates by how closely the signatures of the first `settled`
  // candidates surround theirs.
  void sort_least_crowded_first(std::span<size_t> indexes,
                                std::span<const CandidateRoom> candidates, size_t settled);

 private:
  double crowding(std::string_view signature, std::span<const CandidateRoom> pool);

  tbb::concurrent_unordered_map<uint64_t, double> differences_;  // by a hash of both signatures
};

// The signatures of the rooms that are chosen so far. The rooms must outlive it.
class ChosenSignatures {
 public:
  explicit ChosenSignatures(SignatureComparer& comparer) : comparer_(comparer) {}

  bool is_too_close(std::string_view signature, SignatureSpacing spacing);
  void add(std::string_view signature);

 private:
  struct Closeness {
    int times_chosen = 0;
    size_t compared = 0;  // with this many of the chosen signatures
    double least_difference = std::numeric_limits<double>::infinity();
  };

  SignatureComparer& comparer_;
  std::vector<std::string_view> chosen_;
  std::unordered_map<std::string_view, Closeness> closeness_;
};

// Returns how many of the rooms have the same signature as an earlier one.
int count_repeated_signatures(const std::vector<CandidateRoom>& rooms);
// Returns the difference of the two closest signatures, or nothing if there are fewer than two.
std::optional<double> least_signature_difference(const std::vector<CandidateRoom>& rooms);

}  // namespace roomsmith
