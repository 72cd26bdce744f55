// What the library asks of the machine that it runs on.
#pragma once

#include <string>
#include <thread>
#include <vector>

namespace wordladder::os {

#if defined(__EMSCRIPTEN__)
inline constexpr bool kHasThreads = false;
#else
inline constexpr bool kHasThreads = true;
#endif

// It is empty if the variable is not set.
std::string environment_variable(const char* name);

// The folder of the program or the shared library that holds this code.
std::string own_folder();

// Where installed languages may be, wherever the program itself is.
std::vector<std::string> shared_data_folders();

// Helps a new thread to start at once, and not to wait behind the one that made it.
void move_to_another_core(std::thread& thread);

}  // namespace wordladder::os
