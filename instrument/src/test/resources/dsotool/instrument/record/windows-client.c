// Calls the stand-ins for Winsock, which it loads only once it is running.
#include "peers.h"
#include "winsock.h"

#include <dlfcn.h>

static wsa_send *WSASend;
static wsa_send_to *WSASendTo;
static wsa_recv *WSARecv;
static wsa_recv_from *WSARecvFrom;
static int (*old_recvfrom)(long, char *, int, unsigned, void *, int *);

static char head[2], tail[32];
static WSABUF out[] = {{2, "ab"}, {5, "cdefg"}}, in[] = {{2, head}, {32, tail}};
static unsigned moved, flags;
static struct sockaddr_in from;
static int from_size = sizeof from;

static void layouts(void) {
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  CHECK(WSASendTo(fd, out, 2, &moved, 0, ADDRESS(udp_server), NULL, NULL) == 0);
  CHECK(WSARecvFrom(fd, in, 2, &moved, &(unsigned){MSG_PEEK}, &from, &from_size, NULL, NULL) == 0);
  CHECK(WSARecvFrom(fd, in, 2, &moved, &flags, &from, &from_size, NULL, NULL) == 0 && moved == 7);
  CHECK(WSASendTo(fd, out, 1, &moved, 0, ADDRESS(udp_server), NULL, NULL) == 0);
  CHECK(old_recvfrom(fd, tail, 32, MSG_PEEK, &from, &from_size) == 2);
  CHECK(old_recvfrom(fd, tail, 32, 0, &from, &from_size) == 2);
  CHECK(old_recvfrom(fd, tail, 32, MSG_DONTWAIT, &from, &from_size) == -1 && errno == EAGAIN);
  CHECK(WSASend(fd, out, 2, &moved, 0, NULL, NULL) == -1 && errno == EDESTADDRREQ);

  char pending[] = "!pending", overlapped[32];
  CHECK(WSASendTo(fd, &(WSABUF){8, pending}, 1, NULL, 0, ADDRESS(udp_server), overlapped, NULL) == -1);

  fd = connected(SOCK_STREAM);
  CHECK(WSASend(fd, out, 2, &moved, 0, NULL, NULL) == 0);
  shutdown(fd, SHUT_WR);
  do CHECK(WSARecv(fd, in, 2, &moved, &flags, NULL, NULL) == 0);
  while (moved > 0);
}

static void gaps(void) {
  char overlapped[32];
  int fd = connected(SOCK_DGRAM);
  CHECK(WSASend(fd, out, 2, &moved, 0, NULL, NULL) == 0);
  CHECK(WSARecv(fd, in, 1, &moved, &flags, NULL, NULL) == -1 && errno == WSAEMSGSIZE);
  CHECK(WSASend(fd, out, 2, &moved, 0, NULL, NULL) == 0);
  CHECK(old_recvfrom(fd, tail, 3, 0, NULL, NULL) == -1 && errno == WSAEMSGSIZE);
  CHECK(WSARecv(fd, in, 2, NULL, &flags, overlapped, NULL) == -1 && errno == WSA_IO_PENDING);
}

int main(int argc, char **argv) {
  static const struct test_case cases[] = {{"layouts", layouts}, {"gaps", gaps}};
  void *ws2_32 = dlopen("./WS2_32.dll", RTLD_NOW | RTLD_GLOBAL);
  void *wsock32 = dlopen("./wsock32.dll", RTLD_NOW);
  CHECK(ws2_32 != NULL && wsock32 != NULL);
  WSASend = dlsym(ws2_32, "WSASend");
  WSASendTo = dlsym(ws2_32, "WSASendTo");
  WSARecv = dlsym(ws2_32, "WSARecv");
  WSARecvFrom = dlsym(ws2_32, "WSARecvFrom");
  old_recvfrom = dlsym(wsock32, "recvfrom");
  find_server(argv);
  return run_case(cases, argv);
}
