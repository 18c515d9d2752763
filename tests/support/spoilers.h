// A spoiler is a way to make a good room worse. The room must use the default glyphs.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "tests/support/scenes.h"

namespace roomsmith::test {

const std::map<std::string, std::function<void(Rows&, Random&)>>& spoilers();

}  // namespace roomsmith::test
