#pragma once

#include <string_view>

namespace roomsmith {

// Makes a closed pipe end the program quietly, and a file size limit look like a full disk.
void set_up_signals();

// From now on, Ctrl-C and a request to end print these words before they end the program. The words
// must last as long as the program.
void say_when_interrupted(std::string_view words);

}  // namespace roomsmith
