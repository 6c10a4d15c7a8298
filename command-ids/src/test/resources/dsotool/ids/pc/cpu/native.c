// Runs cases on this machine's processor. Each line of the file is a case's number and its state.
#include <stdio.h>

typedef unsigned long long Word;
typedef __attribute__((ms_abi)) void (*Case)(Word *);
extern Case cases[];

int main(int count, char **arguments) {
  FILE *in = fopen(arguments[count - 1], "r");
  Word state[8];
  int number;
  while (fscanf(in, "%d", &number) == 1) {
    for (int i = 0; i < 8; i++)
      if (fscanf(in, "%llx", &state[i]) != 1) return 1;
    cases[number](state);
    for (int i = 0; i < 8; i++) printf("%llx%c", state[i], i == 7 ? '\n' : ' ');
  }
  return 0;
}
