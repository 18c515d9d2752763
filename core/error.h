#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace roomsmith {

// The user can fix it. The message says where the error is and how to fix it.
class InputError : public std::runtime_error {
 public:
  template <class... Args>
  explicit InputError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// The machine failed us: a full disk, a missing permission.
class MachineError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ");

// The advice for a mistyped name: `did you mean "coin"?`, or the choices when none is near.
std::string suggest(std::string_view typed, const std::vector<std::string>& known);

}  // namespace roomsmith
