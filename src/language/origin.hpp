// What a dictionary knows beyond its own words.
#pragma once

#include <memory>
#include <optional>

#include "wordladder/source.hpp"

namespace wordladder::detail {

class Frequencies;
class Language;

struct Origin {
  std::shared_ptr<const Language> language;  // The language that gives the marks, or null.
  // If it is false, `language` is null, or is English only for the sake of `clean`.
  bool language_is_stated = false;
  std::optional<Vocabulary> ready;  // The vocabulary of the ready list, if one was read.
  bool clean = false;
  bool allow_offensive = false;
  bool has_exclusions = false;
  std::optional<Country> spelling{};
  std::shared_ptr<const Frequencies> frequencies{};  // Null if no list had a column of them.
};

}  // namespace wordladder::detail
