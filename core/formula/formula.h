#pragma once

#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

namespace roomsmith {

// An expression from a config, in muparser's syntax plus clamp(x, least, most). Copies share one
// parser, and any thread may evaluate it.
class Formula {
 public:
  // `place` says where the formula came from, and starts every error message. Throws on bad syntax
  // or an unknown variable.
  Formula(const std::string& text, const std::vector<std::string>& variables, std::string place);

  // `values` are in the order of the variables. Throws when the result is not a finite number.
  double operator()(std::span<const double> values) const;

  const std::string& text() const;

  // The words of an expression that could name variables.
  static std::vector<std::string> words(const std::string& text);

 private:
  struct Parser;
  std::shared_ptr<Parser> parsed_;
};

}  // namespace roomsmith
