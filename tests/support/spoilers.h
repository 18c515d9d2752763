// Ways to make a good room in the default glyphs worse.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "tests/support/scenes.h"

namespace roomsmith::test {

const std::map<std::string, std::function<void(Rows&, Random&)>>& spoilers();

}  // namespace roomsmith::test
