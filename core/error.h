#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace roomsmith {

// An error that the user can fix. The message says where the error is and how to fix it.
class InputError : public std::runtime_error {
 public:
  template <class... Args>
  explicit InputError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// An error in the environment, such as a full disk or a missing permission.
class MachineError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ");

// The advice for a mistyped name: `did you mean "coin"?`, or the choices when none is near.
std::string suggest(std::string_view typed, const std::vector<std::string>& known);

}  // namespace roomsmith
