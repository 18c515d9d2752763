// Random numbers use only integer arithmetic, so that a seed gives the same results with every
// compiler and standard library. Never draw twice in one expression: the order of evaluation is
// unspecified.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace roomsmith {

using Seed = uint64_t;

// The SplitMix64 finalizer.
constexpr uint64_t scramble(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

constexpr uint64_t golden_gamma = 0x9e3779b97f4a7c15;

// An independent seed for one numbered or named part of a job. Also serves as a running hash.
constexpr Seed derive(Seed seed, uint64_t part) {
  return scramble(scramble(seed + golden_gamma) + part);
}

constexpr Seed derive(Seed seed, std::string_view name) {
  for (const char letter : name) seed = derive(seed, static_cast<unsigned char>(letter));
  return seed;
}

class Random {
 public:
  explicit Random(Seed seed = 0) : state_(scramble(seed)) {}

  friend bool operator==(const Random&, const Random&) = default;

  uint64_t next() { return scramble(state_ += golden_gamma); }

  uint64_t below_wide(uint64_t bound) {
    return static_cast<uint64_t>((static_cast<__uint128_t>(next()) * bound) >> 64);
  }
  int below(int bound) { return static_cast<int>(below_wide(static_cast<uint64_t>(bound))); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool one_in(int odds) { return below(odds) == 0; }
  bool percent(int share) { return below(100) < share; }

  // Returns a number in [0, 1). It is for agents and learning; generators use only integers.
  float unit() { return static_cast<float>(next() >> 40) * 0x1p-24F; }

  template <class T>
  const T& pick(const std::vector<T>& choices) {
    return choices[below_wide(choices.size())];
  }

  template <class T>
  void shuffle(std::vector<T>& values) {
    for (size_t i = values.size(); i > 1; --i) std::swap(values[i - 1], values[below_wide(i)]);
  }

 private:
  uint64_t state_;
};

}  // namespace roomsmith
