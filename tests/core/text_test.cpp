#include <gmock/gmock.h>

#include "core/random.h"
#include "core/text/base64.h"
#include "core/text/utf8.h"

namespace roomsmith::test {
namespace {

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
