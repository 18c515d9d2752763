#include "core/text/shell_words.h"
#include "core/paths.h"

namespace roomsmith {

std::optional<std::vector<std::string>> split_shell_words(std::string_view command) {
  const auto is_among = [](char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
  };
  std::vector<std::string> words;
  bool is_in_word = false;
  char quote = 0;
  for (size_t i = 0; i < command.size(); ++i) {
    const char letter = command[i];
    if (quote == 0 && is_among(letter, " \t\r\n")) {
      is_in_word = false;
      continue;
    }
    if (!is_in_word) words.emplace_back();
    is_in_word = true;
    const bool escapes = !paths_have_backslashes && letter == '\\' && i + 1 < command.size() &&
                         quote != '\'' && (quote == 0 || is_among(command[i + 1], "\"\\$`"));
    if (escapes) {
      words.back() += command[++i];
    } else if (quote == 0 ? is_among(letter, "'\"") : letter == quote) {
      quote = quote == 0 ? letter : '\0';
    } else {
      words.back() += letter;
    }
  }
  return quote == 0 ? std::optional(words) : std::nullopt;
}

}  // namespace roomsmith
