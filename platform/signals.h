#pragma once

#include <string_view>

namespace roomsmith {

// Makes a closed pipe end the program quietly, and a file size limit look like a full disk.
void set_up_signals();

// From now on, SIGINT (Ctrl-C) and SIGTERM print these words before they end the program. The
// string must stay valid until the program ends.
void say_when_interrupted(std::string_view words);

// Flushes the output and ends the program, whatever its worker threads are doing.
[[noreturn]] void end_program(int status);

}  // namespace roomsmith
