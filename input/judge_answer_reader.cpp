#include "input/judge_answer_reader.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "input/json_node.h"

namespace roomsmith {
namespace {

// Each kept room stores its answer, so these bound a run's memory and its files.
constexpr size_t most_judge_numbers = 500;
constexpr size_t longest_judge_name = 200;
constexpr size_t longest_signature = 100'000;
constexpr double largest_judge_number = 1e30;

std::optional<std::string> read_rejection(const JsonNode& node) {
  if (!node.present() || node.json() == false || node.json() == 0 ||
      (node.is_text() && node.text().empty()))
    return std::nullopt;
  if (node.json() == true || node.json() == 1) return "no reason given";
  if (!node.is_text()) throw node.error("is no reason; give text, or leave the key out");
  return fmt::format("{:.200}", node.text());
}

std::string read_signature(const JsonNode& node) {
  if (!node.present()) return "";
  std::string signature = node.is_text() ? node.text() : node.dump();
  if (signature.size() > longest_signature)
    throw node.error("is past the limit of {} bytes; give a shorter one", longest_signature);
  return signature;
}

}  // namespace

JudgeAnswer read_judge_answer(std::string_view line) {
  if (!Json::accept(line) || !JsonNode::parse(line, "its answer").is_object()) {
    throw InputError(
        R"(its answer is no JSON object; print one such as {{"fun": 0.7}}, without NaN or )"
        "Infinity, and send anything else to the standard error");
  }
  const JsonNode object = JsonNode::parse(line, "its answer");
  JudgeAnswer answer{{}, read_rejection(object["reject"]), read_signature(object["signature"])};
  for (const JsonNode& member : object.members()) {
    const Json& value = member.json();
    if (member.key() == "reject" || member.key() == "signature" ||
        (!value.is_number() && !value.is_boolean()))
      continue;
    const double number = value.is_number() ? member.number() : value == true ? 1 : 0;
    if (std::abs(number) > largest_judge_number)
      throw member.error("is past the limit of {}; give a smaller number", largest_judge_number);
    if (answer.numbers.size() == most_judge_numbers || member.key().size() > longest_judge_name)
      throw object.error(
          "is past the limit of {} numbers, with names of at most {} bytes; give fewer",
          most_judge_numbers, longest_judge_name);
    answer.numbers[std::string(judge_prefix) + member.key()] = number;
  }
  return answer;
}

}  // namespace roomsmith
