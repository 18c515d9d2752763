#pragma once

#include <string>

namespace roomsmith {

// Asks the desktop to open the address, and does not wait. The browser outlives this program.
// Returns false if the machine has nothing to ask.
bool open_in_browser(const std::string& address);

}  // namespace roomsmith
