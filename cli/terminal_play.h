#pragma once

#include "app/play/play_session.h"

namespace roomsmith::cli {

// Plays or shows the session's episodes until they end or the user quits. Returns a line about each
// episode, for the caller to print once the terminal is restored.
std::string play_in_terminal(app::PlaySession& session);

}  // namespace roomsmith::cli
