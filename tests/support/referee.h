// The referee checks rooms in the default glyphs, and shares no code with the product.
#pragma once

#include <string>
#include <vector>

namespace roomsmith::test {

// Returns why a generated room breaks the guarantee, or an empty string. It is stricter than the
// guarantee: the way to each item must be affordable with what can be reached for free. Any glyph
// that it does not know counts as a free item.
std::string referee_objection(const std::vector<std::string>& rows);

}  // namespace roomsmith::test
