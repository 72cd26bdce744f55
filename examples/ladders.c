// Solves a pair, sets the daily puzzle of a day, and plays it. Type a word, or ? for a hint.
//
//     cc ladders.c $(pkg-config --cflags --libs wordladder_c libcjson) -o ladders
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wordladder.h>

static wordladder_error* error;

static void* checked(void* result) {
  if (result != NULL) return result;
  fprintf(stderr, "%s\n", error->text);
  wordladder_free(error);
  exit(1);
}

// Takes the options over. The caller deletes the result.
static cJSON* ask(const wordladder_dictionary* words, const char* request, cJSON* options) {
  char* const asked = cJSON_PrintUnformatted(options);
  char* const answer = checked(wordladder_request(words, request, asked, &error));
  cJSON* const result = cJSON_Parse(answer);
  wordladder_free(answer);
  cJSON_free(asked);
  cJSON_Delete(options);
  return result;
}

// It is NULL if the field is no string.
static const char* text_in(const cJSON* object, const char* field) {
  return cJSON_GetStringValue(cJSON_GetObjectItem(object, field));
}

static cJSON* object_with(const char* field, const char* text) {
  cJSON* const object = cJSON_CreateObject();
  cJSON_AddStringToObject(object, field, text);
  return object;
}

static void solve(const wordladder_dictionary* words, const char* from, const char* to) {
  wordladder_ladders* const ladders = checked(wordladder_solve(words, from, to, NULL, &error));
  char* const count = checked(wordladder_count(ladders, &error));
  char** const ladder = checked(wordladder_most_familiar(ladders, &error));
  printf("%s ladders of %d words, such as:", count, wordladder_length(words, from, to, NULL, NULL));
  for (char** word = ladder; *word != NULL; ++word) printf(" %s", *word);
  printf("\n");
  wordladder_free(ladder);
  wordladder_free(count);
  wordladder_close_ladders(ladders);
}

// A game is the string "saved", which each turn takes and gives anew.
static void play(const wordladder_dictionary* words, const char* set) {
  cJSON* turn = ask(words, "turn", object_with("set", set));
  char typed[256];
  while (text_in(turn, "result") == NULL && scanf("%255s", typed) == 1) {
    cJSON* const move = object_with("game", text_in(turn, "saved"));
    const int wants_hint = strcmp(typed, "?") == 0;
    cJSON_AddStringToObject(move, "action", wants_hint ? "hint" : "play");
    if (!wants_hint) cJSON_AddStringToObject(move, "word", typed);
    cJSON_Delete(turn);
    turn = ask(words, "turn", move);

    const char* const hint = text_in(cJSON_GetObjectItem(turn, "outcome"), "text");
    const char* const reply = wants_hint ? (hint ? hint : "A dead end.") : text_in(turn, "outcome");
    printf("%s: %s\n", typed, reply ? reply : "good");
  }
  if (text_in(turn, "result") != NULL) puts(text_in(turn, "result"));
  cJSON_Delete(turn);
}

int main(void) {
  wordladder_dictionary* const english = checked(wordladder_open(NULL, &error));
  solve(english, "cold", "warm");

  cJSON* const made = ask(english, "generate", object_with("date", "2027-01-04"));
  cJSON* const set = cJSON_Parse(text_in(made, "stored"));
  const cJSON* const puzzle = cJSON_GetArrayItem(cJSON_GetObjectItem(set, "puzzles"), 0);
  printf("Get from %s to %s.\n", text_in(puzzle, "from"), text_in(puzzle, "to"));
  play(english, text_in(made, "stored"));

  cJSON_Delete(set);
  cJSON_Delete(made);
  wordladder_close(english);
  return 0;
}
