#pragma once

#include <array>

#include "platform/windows/system.h"

namespace roomsmith {

// A pipe to or from a child process. Our end never blocks: one read or write goes on in the
// background, and sets `event` when it is done.
class ChildPipe {
 public:
  enum class Direction : uint8_t { to_child, from_child };

  explicit ChildPipe(Direction direction);
  ~ChildPipe() { close(); }
  ChildPipe(const ChildPipe&) = delete;
  ChildPipe& operator=(const ChildPipe&) = delete;

  HANDLE childs_end() const { return childs_end_.get(); }
  // Until this is called, the pipe cannot tell that the child has closed its end.
  void close_childs_end() { childs_end_.reset(); }
  void close();
  bool is_closed() const { return !our_end_; }
  // Returns null while nothing is under way.
  HANDLE event() const { return is_busy_ ? event_.get() : nullptr; }

  // Appends what has arrived, and returns whether there was anything.
  bool read_into(std::string& text);
  // Takes from the front of `text` what the child has accepted. Give the rest again next time.
  void write_from(std::string_view& text);

 private:
  void note_start(BOOL is_done);
  // Returns the bytes that the finished transfer moved, or 0 while it goes on.
  DWORD finish();

  Handle our_end_;
  Handle childs_end_;
  Handle event_;
  OVERLAPPED transfer_{};
  bool is_busy_ = false;
  std::array<char, 65536> buffer_{};
};

}  // namespace roomsmith
