#include "generator/wave.h"

#include <algorithm>
#include <bit>

namespace roomsmith {

Wave::Wave(const Patterns& patterns, Size places)
    : patterns_(&patterns),
      places_(places),
      words_(patterns.words()),
      domains_(places.area() * words_, ~uint64_t{0}),
      logged_in_(places.area()),
      queued_(places.area()),
      allowed_(words_),
      scratch_(words_) {
  const int spare_bits = static_cast<int>(words_) * 64 - patterns.count();
  for (size_t last = words_ - 1; last < domains_.size(); last += words_) {
    domains_[last] >>= spare_bits;
  }
}

int Wave::options(int place) const {
  int count = 0;
  for (const uint64_t word : domain(place)) count += word == 0 ? 0 : std::popcount(word);
  return count;
}

bool Wave::restrict(int place, Patterns::Bits allowed) {
  uint64_t* domain = &domains_[place * words_];
  uint64_t lost = 0;
  uint64_t kept = 0;
  for (size_t i = 0; i < words_; ++i) {
    lost |= domain[i] & ~allowed[i];
    kept |= domain[i] & allowed[i];
  }
  if (kept == 0 || lost == 0) return kept != 0;
  if (logged_in_[place] != stretch_) {
    logged_in_[place] = stretch_;
    logged_places_.push_back(place);
    logged_domains_.insert(logged_domains_.end(), domain, domain + words_);
  }
  for (size_t i = 0; i < words_; ++i) domain[i] &= allowed[i];
  enqueue(place);
  return true;
}

bool Wave::choose(int place, int pattern) {
  std::ranges::fill(allowed_, 0);
  allowed_[pattern / 64] = uint64_t{1} << (pattern % 64);
  return restrict(place, allowed_);
}

bool Wave::forbid(int place, int pattern) {
  std::ranges::fill(allowed_, ~uint64_t{0});
  allowed_[pattern / 64] ^= uint64_t{1} << (pattern % 64);
  return restrict(place, allowed_);
}

bool Wave::propagate() {
  // The queue grows as it is read.
  for (size_t head = 0; head < queue_.size(); ++head) {  // NOLINT(modernize-loop-convert)
    const int place = queue_[head];
    queued_[place] = 0;
    const Cell cell = places_.cell(place);
    for (const Side side : all_sides) {
      if (!places_.contains(cell + toward(side))) continue;
      patterns_->neighbors(domain(place), side, allowed_, scratch_);
      if (restrict(places_.index(cell + toward(side)), allowed_)) continue;
      drop_queue();
      return false;
    }
  }
  queue_.clear();
  return true;
}

void Wave::touch_all() {
  for (int place = 0; place < places_.area(); ++place) enqueue(place);
}

size_t Wave::checkpoint() {
  ++stretch_;
  return logged_places_.size();
}

void Wave::undo(size_t checkpoint) {
  drop_queue();
  for (size_t entry = logged_places_.size(); entry-- > checkpoint;) {
    std::copy_n(&logged_domains_[entry * words_], words_,
                &domains_[logged_places_[entry] * words_]);
  }
  logged_places_.resize(checkpoint);
  logged_domains_.resize(checkpoint * words_);
  ++stretch_;
}

void Wave::forget_log() {
  logged_places_ = {};
  logged_domains_ = {};
  ++stretch_;
}

void Wave::enqueue(int place) {
  if (queued_[place]) return;
  queued_[place] = 1;
  queue_.push_back(place);
}

void Wave::drop_queue() {
  for (const int place : queue_) queued_[place] = 0;
  queue_.clear();
}

}  // namespace roomsmith
