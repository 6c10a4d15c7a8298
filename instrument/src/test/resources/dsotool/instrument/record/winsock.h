// Winsock's types and argument order, for a Linux library that stands in for it.
#define _GNU_SOURCE
#include <sys/socket.h>

#define WSA_IO_PENDING 997
#define WSAEMSGSIZE 10040

typedef struct {
  unsigned len;
  char *buf;
} WSABUF;

typedef int wsa_send(long, WSABUF *, unsigned, unsigned *, unsigned, void *, void *);
typedef int wsa_send_to(long, WSABUF *, unsigned, unsigned *, unsigned, void *, int, void *, void *);
typedef int wsa_recv(long, WSABUF *, unsigned, unsigned *, unsigned *, void *, void *);
typedef int wsa_recv_from(long, WSABUF *, unsigned, unsigned *, unsigned *, void *, int *, void *, void *);
