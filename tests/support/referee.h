// A second opinion on rooms in the default glyphs. It shares no code with the product.
#pragma once

#include <string>
#include <vector>

namespace roomsmith::test {

// Why a generated room breaks the guarantee, or nothing. It asks more than the guarantee does: each
// item must be paid for by what lies in free reach. Any glyph that it does not know is a free item.
std::string referee_objection(const std::vector<std::string>& rows);

}  // namespace roomsmith::test
