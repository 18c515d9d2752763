#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace roomsmith {

// Lets a program follow what is read on its behalf, by any reader. Either call may come from any
// thread.
struct ReadObserver {
  // For each file that is read, or is about to be.
  std::function<void(const std::filesystem::path&)> on_input = [](const auto&) {};
  // For something that is passed over, and that the user may have expected to be read.
  std::function<void(const std::string&)> on_passing_over = [](const auto&) {};
};

// The one for this process. Set it before anything is read.
inline ReadObserver& read_observer() {
  static ReadObserver observer;
  return observer;
}

}  // namespace roomsmith
