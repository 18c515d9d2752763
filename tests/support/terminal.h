#pragma once

#include <string>

#include "tests/support/workspace.h"

namespace roomsmith::test {

// Runs the binary in a workspace, on a real pseudo-terminal.
class Terminal {
 public:
  Terminal(const Workspace& workspace, const std::string& arguments);
  ~Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  void type(const std::string& keys) const;
  // Reads the output until this text appears. Returns false if the program falls silent first.
  bool shows(const std::string& text);
  const std::string& output() const { return output_; }
  // Returns whether the terminal echoes and waits for whole lines, as a shell leaves it.
  bool is_cooked() const;
  void send_signal(int number) const;
  // Waits for the program to end, and returns its status. As in a shell, a signal gives 128 plus
  // its number.
  int exit_status();

 private:
  int master_ = -1;
  int slave_ = -1;
  int child_ = 0;
  std::string output_;
  size_t searched_ = 0;
};

}  // namespace roomsmith::test
