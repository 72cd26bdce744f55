// Carries the calls of wordladder.h to the library, and their results and errors back.
#include "wordladder.h"

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "api/answer.hpp"
#include "wordladder/wordladder.hpp"

struct wordladder_dictionary {
  wordladder::Dictionary words;
  wordladder::api::Context context;
};

struct wordladder_ladders : wordladder::Ladders {};

namespace wordladder::c {
namespace {

// A string may be what a player typed, so only {"path": …} opens a file.
api::Opener files() {
  return {[](std::string_view, const std::string& path) { return Source::file(path); }, false};
}

template <class Pointee>
const Pointee* required(const Pointee* given, const char* name) {
  if (given == nullptr) throw Error(Message{"wrong-type"} + name + " cannot be NULL.");
  return given;
}

// `at` is left after the copy's zero byte.
char* copy_to(char*& at, const std::string& text) {
  char* const start = at;
  at = std::copy_n(text.c_str(), text.size() + 1, at);
  return start;
}

// One block has `head` bytes for the caller to fill, and then room for the texts.
void* allocate(std::size_t head, std::span<const std::string> texts) {
  for (const std::string& text : texts) head += text.size() + 1;
  void* const block = std::malloc(head);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

char* handed_over(const std::string& text) {
  auto* at = static_cast<char*>(allocate(0, {&text, 1}));
  return copy_to(at, text);
}

char** handed_over(const Ladder& ladder) {
  auto** const words = static_cast<char**>(allocate((ladder.size() + 1) * sizeof(char*), ladder));
  auto* at = reinterpret_cast<char*>(words + ladder.size() + 1);
  for (std::size_t i = 0; i < ladder.size(); ++i) words[i] = copy_to(at, ladder[i]);
  words[ladder.size()] = nullptr;
  return words;
}

wordladder_error* handed_over(const Message& message) {
  const std::array texts{message.text(api::as_json_member), message.code, message.file};
  auto* const error = static_cast<wordladder_error*>(allocate(sizeof(wordladder_error), texts));
  auto* at = reinterpret_cast<char*>(error + 1);
  return new (error) wordladder_error{copy_to(at, texts[0]), copy_to(at, texts[1]),
                                      copy_to(at, texts[2]), message.line};
}

// This one needs no memory, and is never freed.
wordladder_error out_of_memory{"there is not enough memory for this job.", "out-of-memory", "", 0};

Message message_in_flight() {
  try {
    throw;
  } catch (const Error& error) {
    return error.message();
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    return Message() + error.what();
  }
}

wordladder_error* error_in_flight() noexcept {
  try {
    return handed_over(message_in_flight());
  } catch (...) {
    return &out_of_memory;
  }
}

// Every call goes through this, so that no exception reaches the caller.
template <class Work, class Result = std::invoke_result_t<Work>>
Result guarded(wordladder_error** error, Work work) noexcept {
  if (error != nullptr) *error = nullptr;
  try {
    return work();
  } catch (...) {
    if (error != nullptr) *error = error_in_flight();
  }
  if constexpr (std::is_pointer_v<Result>) {
    return nullptr;
  } else {
    return -1;
  }
}

nlohmann::json parsed(const char* options) {
  try {
    return options != nullptr ? nlohmann::json::parse(options) : nlohmann::json();
  } catch (const nlohmann::json::exception& error) {
    const std::string_view what = error.what();  // It starts with an identifier in brackets.
    const std::string_view cause = what.substr(0, what.find("; last read")).substr(what.find(' '));
    throw Error(Message{"wrong-type"} + "the options are not valid JSON:" + printable(cause) + ".");
  }
}

// Most queries have no rules, and those never meet the table.
Rules rules_in(const char* rules) {
  return rules != nullptr ? api::rules_of(api::Request("rules", parsed(rules))) : Rules();
}

Solver solver_of(const wordladder_dictionary* dictionary) {
  return Solver(required(dictionary, "the dictionary")->words);
}

}  // namespace
}  // namespace wordladder::c

using namespace wordladder;     // NOLINT(google-build-using-namespace)
using namespace wordladder::c;  // NOLINT(google-build-using-namespace)

void wordladder_free(void* owned) {
  if (owned != &out_of_memory) std::free(owned);
}

const char* wordladder_version() { return version().data(); }

wordladder_dictionary* wordladder_open(const char* options, wordladder_error** error) {
  return guarded(error, [&] {
    const WordLists lists = api::open_lists(parsed(options), files());
    return new wordladder_dictionary{lists.read(), api::Context(lists)};
  });
}

void wordladder_close(wordladder_dictionary* dictionary) { delete dictionary; }

int wordladder_contains(const wordladder_dictionary* dictionary, const char* word,
                        wordladder_error** error) {
  return guarded(error, [&] {
    return required(dictionary, "the dictionary")->words.contains(required(word, "the word")) ? 1
                                                                                              : 0;
  });
}

int wordladder_length(const wordladder_dictionary* dictionary, const char* from, const char* to,
                      const char* rules, wordladder_error** error) {
  return guarded(error, [&] {
    return solver_of(dictionary)
        .length(required(from, "the first word"), required(to, "the last word"), rules_in(rules));
  });
}

wordladder_ladders* wordladder_solve(const wordladder_dictionary* dictionary, const char* from,
                                     const char* to, const char* rules, wordladder_error** error) {
  return guarded(error, [&] {
    return new wordladder_ladders{solver_of(dictionary)
                                      .solve(required(from, "the first word"),
                                             required(to, "the last word"), rules_in(rules))};
  });
}

void wordladder_close_ladders(wordladder_ladders* ladders) { delete ladders; }

char* wordladder_count(const wordladder_ladders* ladders, wordladder_error** error) {
  return guarded(
      error, [&] { return handed_over(required(ladders, "the ladders")->count().to_string()); });
}

int wordladder_is_complete(const wordladder_ladders* ladders, wordladder_error** error) {
  return guarded(error, [&] { return required(ladders, "the ladders")->complete() ? 1 : 0; });
}

char** wordladder_ladder(const wordladder_ladders* ladders, uint64_t index,
                         wordladder_error** error) {
  return guarded(error, [&] {
    const Ladders& all = *required(ladders, "the ladders");
    return handed_over(Count(index) < all.count() ? all[index] : Ladder());
  });
}

char** wordladder_most_familiar(const wordladder_ladders* ladders, wordladder_error** error) {
  return guarded(error,
                 [&] { return handed_over(required(ladders, "the ladders")->most_familiar()); });
}

char* wordladder_request(const wordladder_dictionary* dictionary, const char* name,
                         const char* options, wordladder_error** error) {
  return guarded(error, [&] {
    return handed_over(api::answer(required(name, "the request's name"), parsed(options),
                                   required(dictionary, "the dictionary")->context, files()));
  });
}
