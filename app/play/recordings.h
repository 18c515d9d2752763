#pragma once

#include "agent/recording.h"
#include "app/job.h"
#include "app/project.h"

namespace roomsmith::app {

// Throws if `place` cannot take the recordings of this many rooms, so that the user finds out
// before playing them. `place` is a folder or one .json file, or its path is empty.
void prepare_for_recordings(const OutputPath& place, size_t rooms, Job& job);

// Saves a recording and returns its path. In a folder it never replaces an earlier recording, so
// that the folder can be filled over many sittings.
std::string save_recording(const Recording& recording, const OutputPath& place, Job& job);

// Finds the persona that plays most like the recordings in these files and folders, and returns a
// config that adds it. If `out` is not empty, the config is also written to that new file.
std::string fit_persona_to_recordings(const Project& project, const std::vector<std::string>& paths,
                                      const std::string& out, const Job& job);

}  // namespace roomsmith::app
