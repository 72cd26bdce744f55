// The words behind one of Python's dictionaries.
#pragma once

#include "api/answer.hpp"
#include "base/lock_free.hpp"

namespace wordladder::python {

// It never refers back to a file, which the program may change or delete.
class Words {
 public:
  // Reads the lists.
  Words(const WordLists& lists, const Control& control);

  // Takes what a pickle held.
  Words(Dictionary dictionary, Dictionary playable, std::vector<Meaning> definitions);

  [[nodiscard]] const Dictionary& dictionary() const { return dictionary_; }
  [[nodiscard]] Dictionary playable() const { return playable_(); }

  // These are the definitions in the user's own lists.
  [[nodiscard]] std::vector<Meaning> definitions(const Control& control) const;

  // Whether it is a ready list with nothing added or excluded, so that its options say all.
  [[nodiscard]] bool is_ready_list() const { return is_ready_list_; }

  // The context must not outlive this object.
  [[nodiscard]] api::Context context(const Control& control) const;

 private:
  Words(const WordLists& lists, const WordLists& controlled);

  Dictionary dictionary_;
  bool is_ready_list_ = false;
  std::function<Dictionary()> playable_;
  std::optional<WordLists> defining_lists_;  // Few programs want meanings, so these wait unread.
  std::vector<Meaning> pickled_definitions_;
  detail::Lazy<Glossary> glossary_;
};

}  // namespace wordladder::python
