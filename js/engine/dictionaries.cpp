// Reading lists, and what they know of each word.
#include "values.hpp"

namespace wordladder::js {
namespace {

std::vector<Source> sources_of(const Fields& request, const char* name) {
  std::vector<Source> sources;
  for (const Fields& list : request.objects(name)) sources.push_back(source_of(list));
  return sources;
}

val read(const Fields& request) {
  ReadOptions options;
  options.folding = {request.flag("keepCase"), request.flag("ignoreAccents"),
                     request.flag("turkishCase"), LetterSet(request.text("keepLetters")),
                     LetterSet(request.text("digraphs"))};
  options.no_names = request.flag("noNames");
  options.keep_punctuation = request.flag("keepPunctuation");
  options.ranked = request.flag("ranked");
  if (request.has("vocabulary")) options.vocabulary = parse_vocabulary(request.text("vocabulary"));
  options.exclude = sources_of(request, "exclude");
  options.letters = request.number("letters").value_or(0);
  options.language = request.text("language");
  options.clean = request.flag("clean");
  options.allow_offensive = request.flag("allowOffensive");
  std::vector<Source> sources = sources_of(request, "lists");
  if (request.flag("ready")) {
    sources.insert(sources.begin(),
                   options.language.empty() ? Source::english() : Source::ready(options.language));
  }
  return hold(Words(WordLists(std::move(sources), std::move(options))));
}

val describe(const Fields& request) {
  const Dictionary& dictionary = words_of(request).dictionary;
  std::vector<Message> notes;
  for (const ReadReport& report : dictionary.reports())
    notes.insert(notes.end(), report.messages.begin(), report.messages.end());
  return object_of({{"size", val(dictionary.size())},
                    {"language", or_null(dictionary.language())},
                    {"knowsFamiliarity", val(dictionary.knows_familiarity())},
                    {"expectsListedWords", val(expects_listed_words(dictionary))},
                    {"notes", to_js(notes)}});
}

val report(const Fields& request) {
  return written([&](const Writer& writer) {
    write_reports(words_of(request).dictionary, {Format::json}, writer);
  });
}

val fingerprint(const Fields& request) { return val(playable(request).fingerprint()); }

// One string crosses far quicker than an array of them.
val all_words(const Fields& request) {
  return written([&](const Writer& writer) {
    words_of(request).dictionary.for_each_word([&](auto& word) { writer(word + '\n'); },
                                               request.number("letters").value_or(0));
  });
}

val contains(const Fields& request) {
  return val(words_of(request).dictionary.contains(request.text("word")));
}

val letters(const Fields& request) {
  return to_js(split_letters(request.text("word"), words_of(request).dictionary.folding()));
}

val tiles(const Fields& request) {
  const LetterSet digraphs = words_of(request).dictionary.folding().digraphs;
  return array_of(tiles_of(request.words("ladder"), request.text("goal"), digraphs), [](auto& row) {
    return array_of(row, [](const Tile& tile) {
      return object_of({{"letter", val(tile.letter)},
                        {"changed", val(tile.changed)},
                        {"placed", val(tile.placed)}});
    });
  });
}

val name_of(std::optional<Vocabulary> vocabulary) {
  return or_null(vocabulary ? to_string(*vocabulary) : "");
}

val mark(const Fields& request) {
  return or_null(to_string(words_of(request).dictionary.mark_of(request.text("word"))));
}

val base(const Fields& request) {
  return val(words_of(request).dictionary.base_of(request.text("word")));
}

val details(const Fields& request) {
  const auto found = words_of(request).dictionary.details_of(request.text("word"));
  if (!found) return val::null();
  return object_of({{"word", val(found->word)},
                    {"vocabulary", name_of(found->vocabulary)},
                    {"familiarity", found->familiarity ? val(*found->familiarity) : val::null()},
                    {"mark", or_null(to_string(found->mark))},
                    {"base", or_null(found->base)}});
}

val unlisted(const Fields& request) {
  const Words& words = words_of(request);
  const std::string word = request.text("word");
  const auto found =
      words.dictionary.contains(word) ? std::nullopt : explain_unlisted(words.lists, word);
  if (!found) return val::null();
  return object_of({{"word", val(found->word)},
                    {"reason", to_js(found->reason())},
                    {"meant", to_js(found->meant)},
                    {"vocabulary", name_of(found->vocabulary)},
                    {"leftOutAs", or_null(to_string(found->left_out_as))}});
}

val meanings(const Fields& request) {
  return array_of(words_of(request).glossary().define(request.text("word")), [](auto& meaning) {
    return object_of({{"word", val(meaning.word)},
                      {"partOfSpeech", or_null(meaning.part_of_speech)},
                      {"text", val(meaning.text)},
                      {"mark", or_null(to_string(meaning.mark))},
                      {"list", or_null(meaning.list)}});
  });
}

val clue(const Fields& request) {
  return or_null(words_of(request).glossary().clue(request.text("word")));
}

val has_meanings(const Fields& request) { return val(!words_of(request).glossary().empty()); }

}  // namespace

EMSCRIPTEN_BINDINGS(dictionaries) {
  define("read", read);
  define("describe", describe);
  define("report", report);
  define("fingerprint", fingerprint);
  define("words", all_words);
  define("contains", contains);
  define("letters", letters);
  define("tiles", tiles);
  define("mark", mark);
  define("base", base);
  define("details", details);
  define("unlisted", unlisted);
  define("meanings", meanings);
  define("clue", clue);
  define("hasMeanings", has_meanings);
}

}  // namespace wordladder::js
