// Sends numbered datagrams to a socket of its own on loopback, and prints what each kind of call
// took on average, in nanoseconds. Usage: capture_sender COUNT PER_SECOND BYTES
#include <arpa/inet.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define SECOND 1000000000L
#define TIMED(total, call)         \
  do {                             \
    long began = now();            \
    call;                          \
    total += now() - began;        \
  } while (0)

static long now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * SECOND + time.tv_nsec;
}

int main(int argc, char **argv) {
  if (argc != 4) return 2;
  long count = atol(argv[1]), rate = atol(argv[2]), size = atol(argv[3]);
  int sender = socket(AF_INET, SOCK_DGRAM, 0), sink = socket(AF_INET, SOCK_DGRAM, 0);
  int file = open("/dev/null", O_WRONLY);
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  struct sockaddr *to = (struct sockaddr *)&address;
  socklen_t length = sizeof address;
  if (bind(sink, to, length) != 0 || getsockname(sink, to, &length) != 0) return 1;

  static uint32_t datagram[16384];
  long sending = 0, receiving = 0, polling = 0, writing = 0, failures = 0, start = now();
  for (long number = 0; number < count; number++) {
    long due = start + number * SECOND / rate;
    if (now() < due) clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &(struct timespec){due / SECOND, due % SECOND}, NULL);
    datagram[0] = htonl(number);
    TIMED(sending, failures += sendto(sender, datagram, size, 0, to, length) != size);
    TIMED(receiving, failures += recvfrom(sink, datagram, size, 0, to, &length) != size);
    getsockname(sink, to, &length);
    if (number % 10 != 0) continue;
    TIMED(polling, failures += recv(sink, datagram, size, MSG_DONTWAIT) != -1);
    TIMED(writing, failures += write(file, datagram, size) != size);
  }
  printf("{\"perSecond\": %ld, \"failures\": %ld, \"nanos\": {\"sendto\": %ld, \"recvfrom\": %ld, "
         "\"failed poll\": %ld, \"file write\": %ld}}\n",
         count * SECOND / (now() - start), failures, sending / count, receiving / count,
         polling * 10 / count, writing * 10 / count);
}
