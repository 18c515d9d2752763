#pragma once

namespace roomsmith::test {

// Gives the binary each kind of bad input, with its memory capped at 1 GiB, and expects status 2
// and a message that names the cause. Returns the seconds that the slowest case took.
double expect_bad_inputs_to_be_refused();

}  // namespace roomsmith::test
