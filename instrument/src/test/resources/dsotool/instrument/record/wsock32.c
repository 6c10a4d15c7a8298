// As on Windows, this recvfrom calls the other library's WSARecvFrom.
#include "winsock.h"

wsa_recv_from WSARecvFrom;

int old_recvfrom(long s, char *bytes, int size, unsigned flags, void *from, int *from_size) __asm__("recvfrom");

int old_recvfrom(long s, char *bytes, int size, unsigned flags, void *from, int *from_size) {
  unsigned received;
  WSABUF buffer = {size, bytes};
  return WSARecvFrom(s, &buffer, 1, &received, &flags, from, from_size, 0, 0) ? -1 : (int)received;
}
