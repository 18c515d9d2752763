#include "core/editors/ldtk_json_filter.h"

namespace roomsmith {

void LdtkJsonFilter::feed(std::string_view text) {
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

void LdtkJsonFilter::step(char letter) {
  constexpr size_t longest_key = 32;
  switch (within_) {
    case LexerState::code:
      return step_in_code(letter);
    case LexerState::text:
      within_ = letter == '"'    ? LexerState::code
                : letter == '\\' ? LexerState::escape
                                 : LexerState::text;
      if (letter != '"' && last_text_.size() < longest_key) last_text_ += letter;
      return;
    case LexerState::escape:
      within_ = LexerState::text;
      return;
    case LexerState::slash:
      within_ = letter == '*' ? LexerState::comment : LexerState::line_comment;
      return;
    case LexerState::line_comment:
      if (letter == '\n' || letter == '\r') within_ = LexerState::code;
      return;
    case LexerState::comment:
      if (letter == '*') within_ = LexerState::comment_star;
      return;
    case LexerState::comment_star:
      if (letter != '*') within_ = letter == '/' ? LexerState::code : LexerState::comment;
      return;
  }
}

void LdtkJsonFilter::step_in_code(char letter) {
  if (letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r') return;
  if (letter == '/') {
    within_ = LexerState::slash;
    return;
  }
  // A member of an object is counted at its key.
  const bool may_start_value = last_code_ == ',' || last_code_ == '[' || last_code_ == '{';
  if (may_start_value && letter != ']' && letter != '}') {
    ++all_values_;
    if (skipped_depth_ == 0) ++kept_values_;
  }
  if (letter == '"') {
    within_ = LexerState::text;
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
