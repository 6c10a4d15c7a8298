// Moves a text of its own through each of Winsock's eight calls, between two sockets on loopback.
#include <stdio.h>
#include <string.h>
#include <winsock2.h>

#define CHECK(condition) \
  if (!(condition)) return printf("failed: %s\n", #condition), 1

static SOCKET bound(struct sockaddr_in *address) {
  SOCKET s = socket(AF_INET, SOCK_DGRAM, 0);
  *address = (struct sockaddr_in){.sin_family = AF_INET};
  address->sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  bind(s, (struct sockaddr *)address, sizeof *address);
  getsockname(s, (struct sockaddr *)address, &(int){sizeof *address});
  return s;
}

int main(void) {
  CHECK(WSAStartup(MAKEWORD(2, 2), &(WSADATA){0}) == 0);
  struct sockaddr_in at_a, at_b;
  SOCKET a = bound(&at_a), b = bound(&at_b);
  struct sockaddr *to = (struct sockaddr *)&at_b, from;
  int size = sizeof from;
  char text[32];
  WSABUF in = {sizeof text, text};
  DWORD moved, flags = 0;
  WSAOVERLAPPED overlapped = {.hEvent = WSACreateEvent()};

  CHECK(sendto(a, "sendto", 6, 0, to, size) == 6);
  CHECK(recvfrom(b, text, sizeof text, 0, &from, &size) == 6);
  CHECK(WSASendTo(a, &(WSABUF){9, "WSASendTo"}, 1, &moved, 0, to, size, NULL, NULL) == 0);
  CHECK(WSARecvFrom(b, &in, 1, &moved, &flags, &from, &size, NULL, NULL) == 0);
  WSASendTo(a, &(WSABUF){10, "overlapped"}, 1, NULL, 0, to, size, &overlapped, NULL);
  CHECK(recvfrom(b, text, 4, 0, &from, &size) < 0 && WSAGetLastError() == WSAEMSGSIZE);

  CHECK(connect(a, to, size) == 0 && connect(b, (struct sockaddr *)&at_a, size) == 0);
  CHECK(send(a, "send", 4, 0) == 4);
  CHECK(recv(b, text, sizeof text, 0) == 4);
  CHECK(WSASend(a, &(WSABUF){7, "WSASend"}, 1, &moved, 0, NULL, NULL) == 0);
  CHECK(WSARecv(b, &in, 1, &moved, &flags, NULL, NULL) == 0);
  return 0;
}
