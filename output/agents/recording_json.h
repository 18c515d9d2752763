#pragma once

#include <string>

#include "agent/recording.h"

namespace roomsmith {

// Returns the recording's actions as its file writes them.
std::string letters_of(const Recording& recording);
std::string recording_json(const Recording& recording);

// A config that adds this persona.
std::string persona_json(const Persona& persona);

}  // namespace roomsmith
