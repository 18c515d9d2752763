#include "platform/windows/pipe.h"

#include <fmt/format.h>

#include <atomic>

namespace roomsmith {

// Only a named pipe can work in the background.
ChildPipe::ChildPipe(Direction direction) : event_(CreateEventW(nullptr, TRUE, FALSE, nullptr)) {
  static std::atomic<int> pipes_made = 0;
  const std::wstring name =
      wide(fmt::format(R"(\\.\pipe\roomsmith-{}-{})", GetCurrentProcessId(), ++pipes_made));
  const bool writes = direction == Direction::to_child;
  const auto size = static_cast<DWORD>(buffer_.size());
  our_end_ = owned(CreateNamedPipeW(name.c_str(),
                                    (writes ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                                        FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                    PIPE_REJECT_REMOTE_CLIENTS, 1, size, size, 0, nullptr));
  if (!our_end_) throw std::system_error(last_error());
  SECURITY_ATTRIBUTES inheritable{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
  const DWORD access =
      writes ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
  childs_end_ =
      owned(CreateFileW(name.c_str(), access, 0, &inheritable, OPEN_EXISTING, 0, nullptr));
  if (!childs_end_) throw std::system_error(last_error());
  transfer_.hEvent = event_.get();
}

void ChildPipe::close() {
  if (is_busy_) {
    DWORD moved = 0;
    CancelIoEx(our_end_.get(), &transfer_);
    GetOverlappedResult(our_end_.get(), &transfer_, &moved, TRUE);
  }
  is_busy_ = false;
  our_end_.reset();
}

void ChildPipe::note_start(BOOL is_done) {
  is_busy_ = is_done != 0 || GetLastError() == ERROR_IO_PENDING;
  if (!is_busy_) close();
}

DWORD ChildPipe::finish() {
  DWORD moved = 0;
  if (!is_busy_) return 0;
  const bool has_succeeded = GetOverlappedResult(our_end_.get(), &transfer_, &moved, FALSE) != 0;
  is_busy_ = !has_succeeded && GetLastError() == ERROR_IO_INCOMPLETE;
  if (!has_succeeded && !is_busy_) close();
  return has_succeeded ? moved : 0;
}

bool ChildPipe::read_into(std::string& text) {
  if (!is_busy_ && !is_closed()) {
    note_start(ReadFile(our_end_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr,
                        &transfer_));
  }
  const DWORD count = finish();
  text.append(buffer_.data(), count);
  return count > 0;
}

void ChildPipe::write_from(std::string_view& text) {
  if (text.empty()) return;
  if (!is_busy_ && !is_closed()) {
    const auto count = static_cast<DWORD>(text.copy(buffer_.data(), buffer_.size()));
    note_start(WriteFile(our_end_.get(), buffer_.data(), count, nullptr, &transfer_));
  }
  text.remove_prefix(finish());
}

}  // namespace roomsmith
