#include <stdio.h>
#include <wordladder.h>

int main(void) {
  wordladder_error* error;
  wordladder_dictionary* english = wordladder_open(NULL, &error);
  if (english == NULL) {
    puts(error->text);
    wordladder_free(error);
    return 1;
  }
  printf("%d\n", wordladder_length(english, "cold", "warm", NULL, NULL));  // 5
  wordladder_close(english);
}
