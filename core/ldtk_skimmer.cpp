#include "core/ldtk_skimmer.h"

namespace roomsmith {

void LdtkSkimmer::feed(std::string_view text) {
  all_bytes_ += text.size();
  for (const char letter : text) {
    const bool was_skipping = skipped_depth_ > 0;
    step(letter);
    if (!was_skipping || skipped_depth_ == 0 || letter == '\n') {
      kept_ += letter;
    } else if (keeps_columns_) {
      kept_ += ' ';
    }
  }
}

void LdtkSkimmer::step(char letter) {
  constexpr size_t longest_key = 32;
  switch (within_) {
    case Within::code:
      return step_in_code(letter);
    case Within::text:
      within_ = letter == '"' ? Within::code : letter == '\\' ? Within::escape : Within::text;
      if (letter != '"' && last_text_.size() < longest_key) last_text_ += letter;
      return;
    case Within::escape:
      within_ = Within::text;
      return;
    case Within::slash:
      within_ = letter == '*' ? Within::comment : Within::line_comment;
      return;
    case Within::line_comment:
      if (letter == '\n' || letter == '\r') within_ = Within::code;
      return;
    case Within::comment:
      if (letter == '*') within_ = Within::comment_star;
      return;
    case Within::comment_star:
      if (letter != '*') within_ = letter == '/' ? Within::code : Within::comment;
      return;
  }
}

void LdtkSkimmer::step_in_code(char letter) {
  if (letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r') return;
  if (letter == '/') {
    within_ = Within::slash;
    return;
  }
  // A member of an object is counted at its key.
  const bool may_start_value = last_code_ == ',' || last_code_ == '[' || last_code_ == '{';
  if (may_start_value && letter != ']' && letter != '}') {
    ++all_values_;
    if (skipped_depth_ == 0) ++kept_values_;
  }
  if (letter == '"') {
    within_ = Within::text;
    last_text_.clear();
  } else if (letter == '[') {
    const bool starts_unread_list =
        last_code_ == ':' &&
        (last_text_ == "autoLayerTiles" || last_text_ == "realEditorValues" || last_text_ == "toc");
    if (skipped_depth_ > 0 || starts_unread_list) ++skipped_depth_;
  } else if (letter == ']' && skipped_depth_ > 0) {
    --skipped_depth_;
  }
  last_code_ = letter;
}

}  // namespace roomsmith
