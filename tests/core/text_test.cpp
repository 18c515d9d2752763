#include <gmock/gmock.h>

#include "core/random.h"
#include "core/text/base64.h"
#include "core/text/shell_words.h"
#include "core/text/text_difference.h"
#include "core/text/utf8.h"

namespace roomsmith::test {
namespace {

TEST(ShellWords, FollowQuotesAndBackslashesAndExpandNothing) {
  EXPECT_THAT(split_shell_words(R"( game\ 1 "a \"b\" \n" 'c\'d '' $HOME;* )").value(),
              testing::ElementsAre("game 1", R"(a "b" \n)", R"(c\d)", "", "$HOME;*"));
  EXPECT_FALSE(split_shell_words("game 'open"));
}

TEST(TextDifference, MatchesTheLongestStretchFirst) {
  // "WIKIM" and "IA" match, which leaves 4 of 18 letters.
  EXPECT_DOUBLE_EQ(text_difference("WIKIMEDIA", "WIKIMANIA"), 4.0 / 18);
  EXPECT_EQ(text_difference("", "a"), 1);
  EXPECT_EQ(text_difference("", ""), 0);
  // In this order only the "t" matches, and in the other "d" and "e" do.
  EXPECT_EQ(text_difference("tide", "diet"), 0.5);
}

TEST(TextDifference, CountsTheLettersThatWereAddedToALongText) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    std::string text(random.between(50, 220), ' ');
    for (char& letter : text) letter = static_cast<char>('a' + random.below(20));
    std::string longer = text;
    longer.insert(random.below_wide(text.size()), 30, '#');
    const double share = 30.0 / static_cast<double>(text.size() + longer.size());
    EXPECT_DOUBLE_EQ(text_difference(text, longer), share);
    EXPECT_DOUBLE_EQ(text_difference(longer, text), share);
  }
}

TEST(Utf8, SplitsCodePointsAndLeavesEachInvalidByteAlone) {
  EXPECT_THAT(split_glyphs("#é█🗝"), testing::ElementsAre("#", "é", "█", "🗝"));
  // A stray continuation, an overlong slash, and a code point that is cut off.
  EXPECT_THAT(split_glyphs("#\x80\xc0\xaf\xe2\x96"),
              testing::ElementsAre("#", "\x80", "\xc0", "\xaf", "\xe2", "\x96"));
}

TEST(Utf8, EscapesControlCharactersAndNothingElse) {
  EXPECT_EQ(printable("a\x1b\xc2\x9b\xef\xbf\xbf\né\xff"), "a\\u001b\\u009b\\uffff\\u000aé\xff");
}

TEST(Base64, IsOneLineThatReadsBack) {
  EXPECT_EQ(to_base64("foob"), "Zm9vYg==");
  EXPECT_EQ(from_base64(" Zm9v\r\nYg==\n"), "foob");
  Random random(1);
  for (std::string bytes; bytes.size() < 300; bytes += static_cast<char>(random.below(256))) {
    const std::string text = to_base64(bytes);
    ASSERT_EQ(text.size(), (bytes.size() + 2) / 3 * 4);
    ASSERT_EQ(from_base64(text), bytes);
  }
}

}  // namespace
}  // namespace roomsmith::test
