#pragma once

#include "agent/recording.h"
#include "app/job.h"
#include "app/project.h"

namespace roomsmith::app {

// Refuses now what would be refused once so many rooms have been played. `place` is a folder, one
// .json file, or has no path.
void prepare_for_recordings(const OutputPlace& place, size_t rooms, Job& job);

// Returns its path. A folder only ever gains recordings, so that it can be filled over many
// evenings.
std::string save_recording(const Recording& recording, const OutputPlace& place, Job& job);

// Returns a config that adds the persona that plays most like the recordings of these files and
// folders. Where `out` is not empty, that new file gets it too.
std::string fit_persona_to_recordings(const Project& project, const std::vector<std::string>& paths,
                                      const std::string& out, const Job& job);

}  // namespace roomsmith::app
