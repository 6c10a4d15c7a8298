// The WSA calls, made of Linux's. errno plays the part of the last error.
#include "winsock.h"

#include <errno.h>
#include <stddef.h>

wsa_send WSASend;
wsa_send_to WSASendTo;
wsa_recv WSARecv;
wsa_recv_from WSARecvFrom;

static struct msghdr message_of(struct iovec *vector, WSABUF *buffers, unsigned count, void *peer, int size) {
  for (unsigned i = 0; i < count; i++) vector[i] = (struct iovec){buffers[i].buf, buffers[i].len};
  return (struct msghdr){peer, size, vector, count};
}

static int fail(int error) {
  errno = error;
  return -1;
}

int WSASendTo(long s, WSABUF *buffers, unsigned count, unsigned *sent, unsigned flags, void *to,
              int to_size, void *overlapped, void *routine) {
  struct iovec vector[count];
  struct msghdr message = message_of(vector, buffers, count, to, to_size);
  int moved = sendmsg(s, &message, flags);
  if (moved < 0) return -1;
  if (overlapped != NULL) {
    buffers[0].buf[0] = '?'; // As its owner may, once another thread has seen it complete.
    return fail(WSA_IO_PENDING);
  }
  *sent = moved;
  return 0;
}

int WSASend(long s, WSABUF *buffers, unsigned count, unsigned *sent, unsigned flags,
            void *overlapped, void *routine) {
  return WSASendTo(s, buffers, count, sent, flags, NULL, 0, overlapped, routine);
}

int WSARecvFrom(long s, WSABUF *buffers, unsigned count, unsigned *received, unsigned *flags,
                void *from, int *from_size, void *overlapped, void *routine) {
  if (overlapped != NULL) return fail(WSA_IO_PENDING);
  struct iovec vector[count];
  struct msghdr message = message_of(vector, buffers, count, from, from ? *from_size : 0);
  int moved = recvmsg(s, &message, *flags);
  if (moved < 0) return -1;
  *received = moved;
  *flags = 0;
  return message.msg_flags & MSG_TRUNC ? fail(WSAEMSGSIZE) : 0;
}

int WSARecv(long s, WSABUF *buffers, unsigned count, unsigned *received, unsigned *flags,
            void *overlapped, void *routine) {
  return WSARecvFrom(s, buffers, count, received, flags, NULL, NULL, overlapped, routine);
}
