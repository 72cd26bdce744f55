// What a dictionary knows beyond its own words.
#pragma once

#include <memory>
#include <optional>

#include "wordladder/source.hpp"

namespace wordladder::detail {

class Language;

struct Origin {
  std::shared_ptr<const Language> language;  // Gives the marks. Null if there is none.
  bool language_is_stated = false;           // If not, English stands in, for `clean`.
  std::optional<Vocabulary> ready;           // If the language's list was read, how far.
  bool clean = false;
  bool allow_offensive = false;
  bool has_exclusions = false;
};

}  // namespace wordladder::detail
