#include <gtest/gtest.h>

#include "core/random.h"
#include "output/json.h"

namespace roomsmith::test {
namespace {

// The plain twin of `pretty_json`, which makes a string of each member.
std::string laid_out(const JsonDocument& value, size_t indent, bool one_a_line) {
  constexpr size_t line_width = 100;
  const auto is_number = [](const JsonDocument& element) { return element.is_number(); };
  if (!value.is_structured() || value.empty() ||
      (value.is_array() && value.size() > 16 && std::all_of(value.begin(), value.end(), is_number)))
    return one_line(value);
  std::vector<std::string> members;
  size_t length = indent;
  for (const auto& item : value.items()) {
    const std::string key = value.is_object() ? one_line(item.key()) + ": " : "";
    members.push_back(key + laid_out(item.value(), indent + 2, item.key() == "rows"));
    length += members.back().size() + 2;
  }
  const bool breaks = one_a_line || indent == 0 || length > line_width;
  const std::string gap = breaks ? "\n" + std::string(indent + 2, ' ') : " ";
  std::string text = value.is_object() ? "{" : "[";
  for (size_t i = 0; i < members.size(); ++i)
    text.append(i > 0 ? "," + gap : breaks ? gap : "").append(members[i]);
  if (breaks) text += "\n" + std::string(indent, ' ');
  return text + (value.is_object() ? "}" : "]");
}

JsonDocument random_document(int depth, Random& random) {
  const std::vector<JsonDocument> leaves{nullptr, true,  -7,         UINT64_MAX,        0.25,
                                         "",      "é\n", "a \"b\\c", "a plain sentence"};
  if (depth == 0 || random.one_in(4)) return random.pick(leaves);
  if (random.one_in(8)) return std::vector<int>(random.between(10, 40), 12345);
  const std::vector<std::string> keys{"rows", "id", "a\"b", "größe", "a key that is rather long"};
  JsonDocument value = random.one_in(2) ? JsonDocument::object() : JsonDocument::array();
  for (int left = random.below(7); left > 0; --left) {
    const JsonDocument member = random_document(depth - 1, random);
    (value.is_object() ? value[random.pick(keys)] : value.emplace_back()) = member;
  }
  return value;
}

TEST(PrettyJson, IsLaidOutAsByThePlainTwin) {
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const JsonDocument document = random_document(4, random);
    ASSERT_EQ(pretty_json(document), laid_out(document, 0, false) + "\n");
  }
}

}  // namespace
}  // namespace roomsmith::test
