// wordladder for C, and for any language that can call C. docs/c.md has the requests and examples.
//
// Text. Every string is UTF-8, and ends with a zero byte. No pointer that you pass is kept.
//
// Ownership. You own every pointer to non-const that a function returns, and every error. Give a
// handle to its own function, and anything else to `wordladder_free`. Each of those takes NULL.
//
// Errors. A function that fails returns NULL or -1, and nothing is thrown. Unless `error` is NULL,
// `*error` is then set to the cause; after a success it is set to NULL.
//
// Threads. A handle never changes, so any number of threads may use it at once.
#ifndef WORDLADDER_H
#define WORDLADDER_H

#include <stdint.h>

#ifndef WORDLADDER_API
#define WORDLADDER_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wordladder_dictionary wordladder_dictionary;
typedef struct wordladder_ladders wordladder_ladders;

/// One of the library's messages. Its strings are never NULL, and are freed with it.
typedef struct wordladder_error {
  const char* text;  ///< Sentences that are fit to show a user, with any file and line.
  const char* code;  ///< A name such as "ambiguous-column", or "".
  const char* file;  ///< The file that it is about, or "".
  uint64_t line;     ///< From 1; 0 if it is about no one line.
} wordladder_error;

/// Frees a string, a ladder or an error.
WORDLADDER_API void wordladder_free(void* owned);

/// The library's version, such as "2.0.0".
WORDLADDER_API const char* wordladder_version(void);

/// Reads a word list. `options` is a JSON object, or NULL for the built-in English list:
///
///     {"language": "es", "vocabulary": "everyday"}
///     {"dict": ["hot", "dot", "dog"]}
///     {"dict": {"path": "words.csv", "column": 2}}
WORDLADDER_API wordladder_dictionary* wordladder_open(const char* options,
                                                      wordladder_error** error);
WORDLADDER_API void wordladder_close(wordladder_dictionary* dictionary);

/// Returns 1 if the word is listed, and 0 if not. A game accepts more: see the request "turn".
WORDLADDER_API int wordladder_contains(const wordladder_dictionary* dictionary, const char* word,
                                       wordladder_error** error);

/// Returns the number of words in a shortest ladder, ends included, or 0 if there is none. The ends
/// need not be listed. `rules` is NULL, or a JSON object such as {"moves": ["change", "add"]}.
WORDLADDER_API int wordladder_length(const wordladder_dictionary* dictionary, const char* from,
                                     const char* to, const char* rules, wordladder_error** error);

/// Finds all the shortest ladders, or all that `rules` ask for. There may be none. Each is made
/// only when you ask for it. The result may outlive its dictionary.
WORDLADDER_API wordladder_ladders* wordladder_solve(const wordladder_dictionary* dictionary,
                                                    const char* from, const char* to,
                                                    const char* rules, wordladder_error** error);
WORDLADDER_API void wordladder_close_ladders(wordladder_ladders* ladders);

/// Returns how many ladders there are, in decimal digits, since the number can pass 64 bits.
WORDLADDER_API char* wordladder_count(const wordladder_ladders* ladders, wordladder_error** error);

/// Returns 1, or 0 if a search for "steps", "via" or "pattern" ran out of "effort" and may have
/// missed some ladders.
WORDLADDER_API int wordladder_is_complete(const wordladder_ladders* ladders,
                                          wordladder_error** error);

/// Returns a ladder: its words, and then NULL. One `wordladder_free` frees it all. The ladders are
/// in code-point order from `index` 0, and past the last one the result has no words.
WORDLADDER_API char** wordladder_ladder(const wordladder_ladders* ladders, uint64_t index,
                                        wordladder_error** error);

/// Likewise returns the ladder whose words are best known, which is the one to show a player.
WORDLADDER_API char** wordladder_most_familiar(const wordladder_ladders* ladders,
                                               wordladder_error** error);

/// Answers any other request, such as "generate", "turn" or "define". `options` is NULL or a JSON
/// object, and the result is JSON.
WORDLADDER_API char* wordladder_request(const wordladder_dictionary* dictionary, const char* name,
                                        const char* options, wordladder_error** error);

#ifdef __cplusplus
}
#endif

#endif
