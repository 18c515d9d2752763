/* A judge for Windows that scores each room by the length of its line. */
#include <stdio.h>

int main(void) {
  long length = 0;
  for (int letter = getchar(); letter != EOF; letter = getchar()) {
    ++length;
    if (letter != '\n') continue;
    printf("{\"length\": %ld}\n", length);
    fflush(stdout);
    length = 0;
  }
  return 0;
}
