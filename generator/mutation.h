#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace roomsmith {

enum class MutationKind : uint8_t {
  patch,       // part of the terrain comes from a fresh room of the same generator
  shuffle,     // the contents of one part are placed anew
  refurnish,   // all contents are drawn and placed anew
  sculpt,      // the edge of one obstacle grows or shrinks
  restock,     // one thing is added, taken out or exchanged
  guard,       // one item is moved behind a gate or an enemy
  regrow,      // the same contents in all-new terrain; this starts a new family
  swap_piece,  // one set piece is drawn and placed anew
};

constexpr std::array<std::string_view, 8> mutation_names{
    "patch", "shuffle", "refurnish", "sculpt", "restock", "guard", "regrow", "swap_piece"};

}  // namespace roomsmith
