// The page's copy of the built-in language, which is unpacked when it is first used.
#include "language/built_in.hpp"

#include <bzlib.h>

#include <cstdlib>
#include <string>

#include "wordladder/error.hpp"
#include "zipped_language.hpp"

// bzip2 leaves this to a program that builds it without stdio.
extern "C" void bz_internal_error(int /*code*/) { std::abort(); }

std::string_view wordladder::detail::built_in_language() {
  static const std::string file = [] {
    std::string bytes(kLanguageSize, '\0');
    unsigned size = kLanguageSize;
    char* zipped = const_cast<char*>(kZippedLanguage);  // bzip2 does not write to it.
    if (BZ2_bzBuffToBuffDecompress(bytes.data(), &size, zipped, sizeof kZippedLanguage - 1, 0, 0) !=
        BZ_OK)
      throw Error("the built-in word list could not be unpacked.");
    return bytes;
  }();
  return file;
}
