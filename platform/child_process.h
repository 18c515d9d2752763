#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace roomsmith {

// Another program, with pipes to its three standard streams. It ends with this object, and so does
// all that it has started within its process group, or its job on Windows. That holds even if our
// own process is killed.
class ChildProcess {
 public:
  // The first word is looked up in PATH. Throws std::system_error if it cannot be started.
  explicit ChildProcess(const std::vector<std::string>& words);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  // Waits at most this long for something to happen. It then takes from the front of `input` what
  // the program accepts, and appends what the program wrote. Returns whether anything was read.
  bool exchange(std::string_view& input, std::string& output, std::string& errors,
                std::chrono::milliseconds wait);
  void close_input();
  bool has_closed_output() const;
  // Once the program has ended, this says how, as in "exited with status 1".
  std::optional<std::string> ending();

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
};

}  // namespace roomsmith
