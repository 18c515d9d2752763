#pragma once

#include <string>

#include "agent/recording.h"

namespace roomsmith {

std::string recording_json(const Recording& recording);

// A config that adds this persona.
std::string persona_json(const Persona& persona);

}  // namespace roomsmith
