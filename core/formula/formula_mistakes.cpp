#include "core/formula/formula_mistakes.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "core/error.h"

namespace roomsmith {
namespace {

// Enough to show the mistake; a formula that nests thousands of them would flood the terminal.
constexpr size_t most_mistakes = 8;
constexpr std::string_view blanks = " \t\r\n";

std::string_view without_blanks(std::string_view text) {
  const size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::optional<double> as_literal(std::string_view operand) {
  if (operand.empty() || operand.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
    return std::nullopt;
  const std::string digits(operand);
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  return *end == '\0' ? std::optional(number) : std::nullopt;
}

// A series of operands with a comparison between each pair. Most chains have just one operand and
// no comparison.
struct ComparisonChain {
  std::vector<std::string_view> operands;
  std::vector<std::string_view> signs;

  // Rewrites the chain as separate comparisons: "2 < pickup && pickup < 3".
  std::string in_pairs() const {
    std::vector<std::string> pairs;
    pairs.reserve(signs.size());
    for (size_t i = 0; i < signs.size(); ++i)
      pairs.push_back(fmt::format("{} {} {}", operands[i], signs[i], operands[i + 1]));
    return join(pairs, " && ");
  }
};

// The parsing state of the whole formula, or of the text inside one pair of brackets.
struct BracketLevel {
  size_t opened_at = 0;
  std::string_view function;
  size_t operand_from = 0;
  size_t argument_from = 0;
  ComparisonChain current = {};
  ComparisonChain before = {};  // the last comparison on the left of && or ||
  std::string_view joint = {};  // the && or || on the left of `current`
  std::vector<std::string_view> arguments = {};
  bool is_one_term = true;
  // The single comparisons in brackets within `current`, by their text.
  std::vector<std::pair<std::string_view, ComparisonChain>> inner = {};
};

class MistakeFinder {
 public:
  explicit MistakeFinder(std::string_view text) : text_(text) {}

  std::vector<std::string> find() {
    open_.emplace_back();
    for (size_t at = 0; at < text_.size() && mistakes_.size() < most_mistakes;) at += read_sign(at);
    if (mistakes_.size() < most_mistakes) end_term(text_.size(), "");
    return mistakes_;
  }

 private:
  // Returns how many characters it consumed.
  size_t read_sign(size_t at) {
    const std::string_view two = text_.substr(at, 2);
    const std::string_view one = text_.substr(at, 1);
    if (two == "&&" || two == "||") {
      end_term(at, two);
      return 2;
    }
    if (const bool is_long = two == "<=" || two == ">=" || two == "==" || two == "!=";
        is_long || one == "<" || one == ">") {
      const std::string_view sign = is_long ? two : one;
      end_operand(at, sign.size());
      open_.back().current.signs.push_back(sign);
      return sign.size();
    }
    if (one == "?" || one == ":" || one == ",") end_term(at, one);
    if (one == ",") end_argument(at);
    if (one == "(") open_.push_back({at, name_before(at), at + 1, at + 1});
    if (one == ")" && open_.size() > 1) close(at);
    return 1;
  }

  std::string_view name_before(size_t bracket) const {
    size_t from = bracket;
    while (from > 0 && text_[from - 1] >= 'a' && text_[from - 1] <= 'z') --from;
    return text_.substr(from, bracket - from);
  }

  void end_operand(size_t at, size_t sign_length) {
    BracketLevel& here = open_.back();
    here.current.operands.push_back(
        without_blanks(text_.substr(here.operand_from, at - here.operand_from)));
    here.operand_from = at + sign_length;
  }

  void end_argument(size_t at) {
    BracketLevel& here = open_.back();
    here.arguments.push_back(text_.substr(here.argument_from, at - here.argument_from));
    here.argument_from = at + 1;
  }

  ComparisonChain end_term(size_t at, std::string_view sign) {
    end_operand(at, sign.size());
    BracketLevel& here = open_.back();
    ComparisonChain term = std::exchange(here.current, {});
    check_chain(term);
    const bool joins_next = sign == "&&" || sign == "||";
    if (term.signs.empty()) check_bare_number(term.operands[0], joins_next ? sign : "");
    if (!term.signs.empty() || !joins_next) here.before = joins_next ? term : ComparisonChain{};
    here.joint = joins_next ? sign : "";
    here.is_one_term = here.is_one_term && sign.empty();
    here.inner.clear();
    return term;
  }

  void close(size_t at) {
    ComparisonChain term = end_term(at, "");
    end_argument(at);
    const BracketLevel closed = std::move(open_.back());
    open_.pop_back();
    const size_t from = closed.opened_at - closed.function.size();
    const std::string_view whole = text_.substr(from, at + 1 - from);
    check_call(closed, whole);
    if (closed.function.empty() && closed.is_one_term && term.signs.size() == 1)
      open_.back().inner.emplace_back(whole, std::move(term));
  }

  // `(2 < pickup) < 3` also counts as a chain. Comparing a result with 0, 1 or another result is
  // taken to be deliberate.
  ComparisonChain with_brackets_opened(const ComparisonChain& term) const {
    const auto& inner = open_.back().inner;
    if (term.signs.size() != 1 || inner.size() != 1) return term;
    const bool is_left = term.operands[0] == inner[0].first;
    if (!is_left && term.operands[1] != inner[0].first) return term;
    const std::string_view other = term.operands[is_left ? 1 : 0];
    if (other == "0" || other == "1") return term;
    ComparisonChain chain = inner[0].second;
    chain.operands.insert(is_left ? chain.operands.end() : chain.operands.begin(), other);
    chain.signs.insert(is_left ? chain.signs.end() : chain.signs.begin(), term.signs[0]);
    return chain;
  }

  void check_chain(const ComparisonChain& term) {
    const ComparisonChain chain = with_brackets_opened(term);
    if (chain.signs.size() < 2) return;
    const std::string_view last = term.operands.back();
    mistakes_.push_back(fmt::format(
        R"("{}" compares the result of one comparison, which is 0 or 1, in the next; write "{}")",
        std::string_view(term.operands[0].data(), last.data() + last.size()), chain.in_pairs()));
  }

  void check_bare_number(std::string_view operand, std::string_view next_joint) {
    const BracketLevel& here = open_.back();
    const std::string_view joint = here.joint.empty() ? next_joint : here.joint;
    const std::optional<double> number = as_literal(operand);
    if (joint.empty() || !number) return;
    const std::string right_form =
        here.before.signs.empty()
            ? "compare something with it"
            : fmt::format(R"(write "{} {} {} {} {}")", here.before.in_pairs(), joint,
                          here.before.operands[0], here.before.signs[0], operand);
    mistakes_.push_back(fmt::format("the {} alone beside {} is always {}; {}", operand, joint,
                                    *number != 0, right_form));
  }

  void check_call(const BracketLevel& call, std::string_view whole) {
    const std::vector<std::string_view>& arguments = call.arguments;
    if (call.function == "clamp" && arguments.size() == 3) {
      const std::string_view least = without_blanks(arguments[1]);
      const std::string_view most = without_blanks(arguments[2]);
      if (as_literal(least) && as_literal(most) && as_literal(least) > as_literal(most)) {
        mistakes_.push_back(fmt::format(R"x("{}" is always {}; write "clamp({}, {}, {})")x", whole,
                                        most, without_blanks(arguments[0]), most, least));
      }
    }
    // These take any number of values, so a decimal comma is no error in them.
    const bool takes_many = call.function == "min" || call.function == "max" ||
                            call.function == "sum" || call.function == "avg";
    for (size_t i = 1; takes_many && arguments.size() > 2 && i < arguments.size(); ++i) {
      const std::string_view left = arguments[i - 1];
      const std::string_view units = left.substr(left.find_last_of(" +-*/^") + 1);
      const std::string_view tenths = arguments[i].substr(0, arguments[i].find_first_of(" +-*/^"));
      const auto is_digits = [](std::string_view part) {
        return !part.empty() && part.find_first_not_of("0123456789") == std::string_view::npos;
      };
      if (!is_digits(units) || !is_digits(tenths)) continue;
      mistakes_.push_back(fmt::format(
          R"(in "{0}", {1},{2} is two values; write {1}.{2} for a decimal, or a space after the comma)",
          whole, units, tenths));
      return;
    }
  }

  std::string_view text_;
  std::vector<BracketLevel> open_;
  std::vector<std::string> mistakes_;
};

}  // namespace

std::vector<std::string> mistakes_in_formula(std::string_view text) {
  return MistakeFinder(text).find();
}

}  // namespace roomsmith
