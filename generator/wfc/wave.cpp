#include "generator/wfc/wave.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace roomsmith {

namespace {

// std::popcount compiles to a function call unless the build targets a specific processor.
int count_of(WfcPatterns::Bits patterns) {
  int count = 0;
  for (const uint64_t word : patterns) {
    uint64_t sums = word - (word >> 1 & 0x5555555555555555);
    sums = (sums & 0x3333333333333333) + (sums >> 2 & 0x3333333333333333);
    count +=
        static_cast<int>(((sums + (sums >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
  }
  return count;
}

}  // namespace

WfcWave::WfcWave(const WfcPatterns& patterns, Size places)
    : patterns_(&patterns),
      places_(places),
      words_(patterns.words()),
      domains_(places.area() * words_, ~uint64_t{0}),
      logged_in_(places.area()),
      queued_(places.area()),
      allowed_(words_),
      allowed_around_(all_sides.size() * words_) {
  const int spare_bits = static_cast<int>(words_) * 64 - patterns.count();
  for (size_t last = words_ - 1; last < domains_.size(); last += words_) {
    domains_[last] >>= spare_bits;
  }
}

int WfcWave::options(int place) const { return count_of(domain(place)); }

bool WfcWave::restrict(int place, WfcPatterns::Bits allowed, uint8_t cause) {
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
  enqueue(place, cause);
  return true;
}

bool WfcWave::choose(int place, int pattern) {
  std::ranges::fill(allowed_, 0);
  allowed_[pattern / 64] = uint64_t{1} << (pattern % 64);
  return restrict(place, allowed_);
}

bool WfcWave::forbid(int place, int pattern) {
  std::ranges::fill(allowed_, ~uint64_t{0});
  allowed_[pattern / 64] ^= uint64_t{1} << (pattern % 64);
  return restrict(place, allowed_);
}

bool WfcWave::propagate(int most_options) {
  // The queue grows as it is read.
  for (size_t head = 0; head < queue_.size(); ++head) {  // NOLINT(modernize-loop-convert)
    const int place = queue_[head];
    const uint8_t causes = std::exchange(queued_[place], 0);
    const Cell cell = places_.cell(place);
    if (options(place) > most_options) continue;
    patterns_->neighbors_all_around(domain(place), allowed_around_);
    for (const Side side : all_sides) {
      // If only this neighbor caused the change, the removed patterns supported none of its own, so
      // there is nothing to propagate back.
      if (causes == 1 << static_cast<int>(side) || !places_.contains(cell + toward(side))) continue;
      const WfcPatterns::Bits allowed{&allowed_around_[static_cast<size_t>(side) * words_], words_};
      if (restrict(places_.index(cell + toward(side)), allowed,
                   1 << static_cast<int>(opposite(side))))
        continue;
      drop_queue();
      return false;
    }
  }
  queue_.clear();
  return true;
}

void WfcWave::touch_all() {
  for (int place = 0; place < places_.area(); ++place) enqueue(place, from_outside);
}

size_t WfcWave::checkpoint() {
  ++stretch_;
  return logged_places_.size();
}

void WfcWave::undo(size_t checkpoint) {
  drop_queue();
  for (size_t entry = logged_places_.size(); entry-- > checkpoint;) {
    std::copy_n(&logged_domains_[entry * words_], words_,
                &domains_[logged_places_[entry] * words_]);
  }
  logged_places_.resize(checkpoint);
  logged_domains_.resize(checkpoint * words_);
  ++stretch_;
}

void WfcWave::forget_log() {
  logged_places_ = {};
  logged_domains_ = {};
  ++stretch_;
}

void WfcWave::enqueue(int place, uint8_t cause) {
  if (queued_[place] == 0) queue_.push_back(place);
  queued_[place] |= cause;
}

void WfcWave::drop_queue() {
  for (const int place : queue_) queued_[place] = 0;
  queue_.clear();
}

}  // namespace roomsmith
