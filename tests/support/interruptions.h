#pragma once

#include <string>

namespace roomsmith::test {

// Kills a job at random moments and resumes it, and holds what it leaves to the bytes of an
// unbroken job. `command` writes under `folder/`. Returns how many kills came before the job had
// finished.
int expect_to_resume_after_kills(const std::string& command, int kills);

}  // namespace roomsmith::test
