#pragma once

#include "app/job.h"
#include "input/config/config.h"

namespace roomsmith::app {

// Reads the rooms of run.include and run.reject. A room that is in both is rejected.
Curation read_curation(const Config& config, const Job& job);

// Under `--kind`, drops the included rooms of other kinds. One of no kind gets the chosen kind.
void leave_out_other_kinds(Curation& curation, const Config& config, const Job& job);

// Drops repeats, and the included rooms that are rejected too. Returns how many of those there
// were.
int settle_curation(Curation& curation);

}  // namespace roomsmith::app
