#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.h"

namespace roomsmith {

// `code` is an errno.
MachineError cannot_write(const std::filesystem::path& path, int code);

void make_folder(const std::filesystem::path& path);

// Writes the file whole or not at all, and makes its folder. A lasting one is on the disk before
// this returns, so that it outlasts a power cut. It replaces whatever is there, so commands write
// through an OutputFolder or an OutputFile.
void write_file(const std::filesystem::path& path, std::string_view bytes, bool is_lasting = false);

// Nothing when it is no file, or cannot be read.
std::optional<std::string> bytes_in(const std::filesystem::path& path);

// Whether it is a half-written file whose name begins with `of`.
bool is_draft(const std::filesystem::path& path, const std::string& of);
// Removes what a killed job left half written in place of this file.
void remove_drafts_of(const std::filesystem::path& path);

// Keeps other jobs from a folder or a file for as long as it lives, however its own job ends.
class Claim {
 public:
  // Throws when another job has it. For a file, a hidden one beside it is locked.
  Claim(const std::filesystem::path& path, bool is_folder);
  ~Claim();
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;

 private:
  std::filesystem::path lock_file_;
  int descriptor_;
};

}  // namespace roomsmith
