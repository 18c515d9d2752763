#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace roomsmith {

// Asks the desktop to open the address, and does not wait. The browser outlives this program.
// Returns false if the machine has nothing to ask.
bool open_in_browser(const std::string& address);

// Whether the program was started from a file manager, and has a window that closes when it ends.
bool was_started_by_a_click();

// Returns the user's folder of documents, on a system where a click can start the program.
std::optional<std::filesystem::path> documents_folder();

}  // namespace roomsmith
