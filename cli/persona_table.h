#pragma once

#include <string>
#include <vector>

#include "metrics/engagement.h"

namespace roomsmith::cli {

// Each persona's mean measures over many rooms, for the terminal.
class PersonaTable {
 public:
  explicit PersonaTable(const std::vector<Persona>& personas)
      : personas_(personas), sums_(personas.size()) {}

  void add(const Playtest& playtest);
  int64_t rooms() const { return rooms_; }

  static std::string header();
  // `suffix` follows the persona's name.
  std::string row(size_t persona, std::string_view suffix = "") const;

 private:
  const std::vector<Persona>& personas_;
  std::vector<Measures> sums_;
  int64_t rooms_ = 0;
};

}  // namespace roomsmith::cli
