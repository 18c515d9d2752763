#include "core/formula/formula.h"

// muparser's C interface is used because it links under any C++ standard library.
#include <muParserDLL.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"

namespace roomsmith {
namespace {

constexpr const char* name_letters =
    "0123456789_.abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

double clamp(double value, double least, double most) {
  return std::isnan(value) ? value : std::min(std::max(value, least), most);
}

// muparser would take "pickup = 1" as an assignment, which is always true.
bool assigns(std::string_view text) {
  for (size_t at = text.find('='); at != std::string_view::npos; at = text.find('=', at + 1)) {
    const bool ends_comparison = at > 0 && text.find_first_of("<>!=", at - 1) == at - 1;
    if (!ends_comparison && text.substr(at, 2) != "==") return true;
  }
  return false;
}

}  // namespace

struct Formula::Parser {
  std::string text;
  std::string place;
  std::unique_ptr<void, decltype(&mupRelease)> parser{mupCreate(muBASETYPE_FLOAT), mupRelease};
  std::vector<double> values;
  std::mutex in_use;
};

Formula::Formula(const std::string& text, const std::vector<std::string>& variables,
                 std::string place)
    : parsed_(std::make_shared<Parser>()) {
  parsed_->text = text;
  parsed_->place = std::move(place);
  parsed_->values.resize(variables.size());
  const auto refuse = [&](const std::string& why) {
    return InputError("{}: in \"{}\": {}", parsed_->place, text, why);
  };
  if (text.find("=<") != std::string::npos) throw refuse("write <= in place of =<");
  if (text.find("=>") != std::string::npos) throw refuse("write >= in place of =>");
  if (assigns(text)) throw refuse("write == to compare");

  void* parser = parsed_->parser.get();
  mupDefineNameChars(parser, name_letters);
  mupDefineFun3(parser, "clamp", clamp, 1);
  for (const std::string& word : words(text)) {
    const auto found = std::ranges::find(variables, word);
    if (found == variables.end()) continue;
    mupDefineVar(parser, word.c_str(), &parsed_->values[found - variables.begin()]);
  }
  int results = 0;
  mupSetExpr(parser, text.c_str());
  if (mupError(parser) == 0) mupEvalMulti(parser, &results);
  if (results > 1) throw refuse("a comma splits it in two; write decimals with a point");
  if (results == 1) return;

  const std::string token = mupGetErrorToken(parser);
  const std::vector<std::string> names = words(token);
  if (names.size() == 1 && names[0] == token && std::ranges::count(variables, token) == 0) {
    throw refuse(fmt::format("unknown name \"{}\"; {} (`roomsmith config --variables` lists them)",
                             token, suggest(token, variables)));
  }
  throw refuse(fmt::format("{}; write an expression such as \"pickup < 0.5\" or \"weight * 1.2\"",
                           mupGetErrorMsg(parser)));
}

double Formula::operator()(std::span<const double> values) const {
  const std::lock_guard lock(parsed_->in_use);
  std::ranges::copy(values, parsed_->values.begin());
  const double result = mupEval(parsed_->parser.get());
  if (!std::isfinite(result)) {
    throw InputError("{}: \"{}\" gives no number; guard any division, as in x / max(y, 1)",
                     parsed_->place, parsed_->text);
  }
  return result;
}

const std::string& Formula::text() const { return parsed_->text; }

std::vector<std::string> Formula::words(const std::string& text) {
  std::vector<std::string> words;
  for (size_t from = text.find_first_of(name_letters); from != std::string::npos;) {
    const size_t to = text.find_first_not_of(name_letters, from);
    if (text[from] > '9') words.push_back(text.substr(from, to - from));
    from = text.find_first_of(name_letters, to);
  }
  return words;
}

}  // namespace roomsmith
