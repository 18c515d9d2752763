#include "feedback/signatures.h"

#include "core/text/text_difference.h"

namespace roomsmith {

bool SignatureComparer::are_alike(const PlaytestResult& a, const PlaytestResult& b) {
  constexpr size_t most_verdicts = 1'000'000;
  if (!a.judged || !b.judged) return false;
  const std::string& ours = a.judged->signature;
  const std::string& theirs = b.judged->signature;
  if (ours.empty() || theirs.empty() || min_difference_ == 0)
    return !ours.empty() && ours == theirs;
  if (verdicts_.size() == most_verdicts) verdicts_.clear();
  const std::hash<std::string> hash;
  const auto [verdict, is_new] =
      verdicts_.try_emplace(scramble(hash(ours)) + scramble(hash(theirs)));
  if (is_new) verdict->second = differ_at_most(ours, theirs, min_difference_);
  return verdict->second;
}

}  // namespace roomsmith
