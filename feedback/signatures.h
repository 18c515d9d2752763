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

// Returns empty text if no judge gave the room a signature. Such a room is never held back.
std::string_view signature_of(const CandidateRoom& room);

// How far a room's signature must be from those of the rooms that are already chosen.
struct SignatureSpacing {
  double min_difference = 0;
  // How many chosen rooms may have one signature. It counts only once `min_difference` is 0.
  size_t most_rooms_each = 1;

  // Lowers `min_difference` by one step. Once that is 0, it shares the places that are left evenly
  // among the signatures that wait for one.
  void relax(size_t places_left, size_t waiting_signatures);
};

// Remembers its results for the length of one batch, which chooses the pool several times.
class SignatureComparer {
 public:
  // Any thread may call it.
  double difference(std::string_view a, std::string_view b);

  // Sorts indexes of candidates. A signature is crowded if the pool has others close to it. The
  // pool is the first `settled` candidates.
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
    size_t times_chosen = 0;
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
