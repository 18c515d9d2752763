#pragma once

#include <string>

#include "agent/recording.h"

namespace roomsmith {

std::string recording_json(const Recording& recording, const std::string& game);

// A config that adds this persona.
std::string persona_json(const Persona& persona);

}  // namespace roomsmith
