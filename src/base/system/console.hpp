// What the command line asks of the terminal and the shell. These change the whole process, so the
// library has none of them.
#pragma once

#include <string>
#include <vector>

#include "base/system/file.hpp"

namespace wordladder::os {

// `main` calls this first. Returns the arguments after the program's name.
std::vector<std::string> start_program(int count, char** arguments);

// Whether the file is a terminal that obeys the codes for colour and for moving the cursor.
bool takes_escape_codes(const File& file);

// While one of these exists, Ctrl-C and the like are put off. They take effect when it goes.
class PatientStop {
 public:
  PatientStop();
  PatientStop(const PatientStop&) = delete;
  PatientStop& operator=(const PatientStop&) = delete;
  ~PatientStop();

  static bool is_asked_for();
};

// The files that an argument such as *.py stands for, or else the argument. On most systems the
// shell has done this already.
std::vector<std::string> files_matching(const std::string& argument);

// As the user would type it.
std::string quoted_for_shell(const std::string& word);

// The lines have only letters and spaces.
std::string command_that_prints(const std::vector<std::string>& lines);

}  // namespace wordladder::os
