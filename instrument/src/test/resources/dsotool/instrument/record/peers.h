// What the test clients share. Each is started as: PROGRAM CASE UDP_PORT UDP6_PORT TCP_PORT [wait]
// The server answers whatever does not start with '!', with as many bytes.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <unistd.h>

#define CHECK(condition)                                  \
  do {                                                    \
    if (!(condition)) {                                   \
      printf("line %d, errno %d\n", __LINE__, errno);     \
      exit(1);                                            \
    }                                                     \
  } while (0)
#define ADDRESS(address) (struct sockaddr *)&(address), sizeof(address)

static struct sockaddr_in udp_server, tcp_server;
static struct sockaddr_in6 udp6_server;

struct test_case {
  const char *name;
  void (*run)(void);
};

static int connected(int type) {
  int fd = socket(AF_INET, type, 0);
  struct sockaddr_in server = type == SOCK_STREAM ? tcp_server : udp_server;
  CHECK(connect(fd, ADDRESS(server)) == 0);
  return fd;
}

static void find_server(char **argv) {
  udp_server = (struct sockaddr_in){AF_INET, htons(atoi(argv[2])), {htonl(INADDR_LOOPBACK)}};
  udp6_server = (struct sockaddr_in6){AF_INET6, htons(atoi(argv[3])), 0, in6addr_loopback};
  tcp_server = (struct sockaddr_in){AF_INET, htons(atoi(argv[4])), {htonl(INADDR_LOOPBACK)}};
}

// Prints "ok" only if every call gave what it gives in a program that nobody watches.
static int run_case(const struct test_case *cases, char **argv) {
  alarm(60);
  if (argv[5] != NULL) {
    puts("waiting");
    fflush(stdout);
    getchar();
  }
  while (strcmp(cases->name, argv[1]) != 0) cases++;
  cases->run();
  puts("ok");
  return 0;
}
