#pragma once

#include <string>

namespace roomsmith::test {

// Kills a job at random moments and resumes it, and expects the same files, byte for byte, as an
// uninterrupted job writes. `command` must write under `folder/`.
void expect_to_resume_after_kills(const std::string& command, int kills);

}  // namespace roomsmith::test
