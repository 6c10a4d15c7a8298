/* The same idioms as a compiler writes them. */
extern volatile int sink;
volatile int sink, state;

__attribute__((noinline)) void send(int socket, int verb) { sink = socket ^ verb; }

void log_in(int socket, int again) {
  send(socket, '@dir');
  send(socket, 'addr');
  if (again) send(socket, 'skey');
  state = 'offl';
  sink /= 5;
}

void handle(int verb) {
  switch (verb) {
  case '+who': sink = 1; break;
  case '+usr': sink += 2; break;
  case '+rom': sink *= 3; break;
  case '+rnk': sink -= 4; break;
  case '+msg': sink ^= 5; break;
  case 'chat': sink |= 6; break;
  case 'endr': sink &= 7; break;
  case 'ROST': sink <<= 8; break;
  }
}

const struct { int code, number; } errors[] = {{'miss', 1}, {'dupl', 2}, {'imst', 3}};
