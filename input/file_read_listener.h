#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace roomsmith {

// While an observer exists, it is told what any reader in this process reads. Both callbacks may be
// called from any thread.
class FileReadListener {
 public:
  FileReadListener(std::function<void(const std::filesystem::path&)> on_input,
                   std::function<void(const std::string&)> on_skipped);
  ~FileReadListener();
  FileReadListener(const FileReadListener&) = delete;
  FileReadListener& operator=(const FileReadListener&) = delete;

  // Reports a file that is read, or is about to be.
  static void report_input(const std::filesystem::path& file);
  // Reports something that is skipped, and that the user may have expected to be read.
  static void report_skipped(const std::string& sentence);

 private:
  std::function<void(const std::filesystem::path&)> on_input_;
  std::function<void(const std::string&)> on_skipped_;
};

}  // namespace roomsmith
