#pragma once

#include "app/play/play_session.h"

namespace roomsmith::cli {

// Plays or shows the session's episodes on the screen until the user quits. Returns a line for
// each, to be printed now that the screen is given back.
std::string play_in_terminal(app::PlaySession& session);

}  // namespace roomsmith::cli
