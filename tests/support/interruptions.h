#pragma once

#include <string>

namespace roomsmith::test {

// Kills a job at random moments and resumes it, and holds what it leaves to the bytes of an
// unbroken job. `command` writes under `folder/`.
void expect_to_resume_after_kills(const std::string& command, int kills);

}  // namespace roomsmith::test
