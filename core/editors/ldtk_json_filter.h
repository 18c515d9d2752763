#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace roomsmith {

namespace limits {

constexpr size_t max_ldtk_file_bytes = size_t{1} << 30;
// Limits the text that is left after filtering, and the size of a project that rooms are added to.
constexpr size_t max_ldtk_text_bytes = size_t{128} << 20;

}  // namespace limits

// Empties the lists in an LDtk file that are not needed to read a room: auto-layer tiles (most of
// the file), the editor's copies of field values, and the table of contents. This lets a large
// project be read in little memory. The writer also measures its files with this class, so that it
// keeps to the same limits.
class LdtkJsonFilter {
 public:
  // Line breaks are always kept, so that errors name the right line. With `keeps_columns`, the rest
  // of what is skipped becomes spaces.
  explicit LdtkJsonFilter(bool keeps_columns = false) : keeps_columns_(keeps_columns) {}

  // Takes the next piece of the file.
  void feed(std::string_view text);

  bool is_past_byte_limits() const {
    return all_bytes_ > limits::max_ldtk_file_bytes || kept_.size() > limits::max_ldtk_text_bytes;
  }
  size_t all_values() const { return all_values_; }
  size_t kept_values() const { return kept_values_; }
  std::string take_text() { return std::move(kept_); }

 private:
  enum class LexerState : uint8_t {
    code,
    text,
    escape,
    slash,
    line_comment,
    comment,
    comment_star
  };

  void step(char letter);
  void step_in_code(char letter);

  bool keeps_columns_;
  std::string kept_;
  LexerState within_ = LexerState::code;
  // The start of the last string, which is enough to recognize a key.
  std::string last_text_;
  char last_code_ = ',';
  size_t skipped_depth_ = 0;
  size_t all_bytes_ = 0;
  size_t all_values_ = 0;
  size_t kept_values_ = 0;
};

}  // namespace roomsmith
