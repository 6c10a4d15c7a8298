// Makes Linux's socket calls in every way that could mislead a recorder.
#include "peers.h"

#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>

static char **arguments;
static int early_socket;

static void exchange(int fd, const char *text) {
  char reply[1492] = {0};
  ssize_t size = strlen(text);
  CHECK(send(fd, text, size, 0) == size);
  CHECK(recv(fd, reply, size, MSG_WAITALL) == size);
}

static void udp(void) {
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  static char large[60000], reply[65536];
  for (size_t i = 0; i < sizeof large; i++) large[i] = i * 7;
  size_t sizes[] = {1, 0, 1400, sizeof large};
  for (int i = 0; i < 4; i++) {
    struct sockaddr_in from;
    socklen_t length = sizeof from;
    CHECK(sendto(fd, large, sizes[i], 0, ADDRESS(udp_server)) == (ssize_t)sizes[i]);
    CHECK(recvfrom(fd, reply, sizeof reply, 0, (struct sockaddr *)&from, &length) == (ssize_t)sizes[i]);
  }
  exchange(connected(SOCK_DGRAM), "connected");
}

static void tcp(void) {
  char reply[64];
  int fd = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  CHECK(connect(fd, ADDRESS(tcp_server)) == 0 || errno == EINPROGRESS);
  poll(&(struct pollfd){fd, POLLOUT, 0}, 1, -1);
  fcntl(fd, F_SETFL, 0);
  exchange(fd, "by send");
  CHECK(write(fd, "by write", 8) == 8);
  shutdown(fd, SHUT_WR);
  while (read(fd, reply, 3) > 0) continue;
}

static void ipv6(void) {
  char reply[16];
  struct sockaddr_in6 from, mapped = {AF_INET6, udp_server.sin_port};
  socklen_t length = sizeof from;
  int fd = socket(AF_INET6, SOCK_DGRAM, 0);
  CHECK(sendto(fd, "six", 3, 0, ADDRESS(udp6_server)) == 3);
  CHECK(recvfrom(fd, reply, sizeof reply, 0, (struct sockaddr *)&from, &length) == 3);
  inet_pton(AF_INET6, "::ffff:127.0.0.1", &mapped.sin6_addr);
  fd = socket(AF_INET6, SOCK_DGRAM, 0);
  CHECK(connect(fd, ADDRESS(mapped)) == 0);
  exchange(fd, "mapped");
}

static void peek(void) {
  int types[] = {SOCK_DGRAM, SOCK_STREAM};
  for (int i = 0; i < 2; i++) {
    char reply[4];
    int fd = connected(types[i]);
    CHECK(send(fd, "once", 4, 0) == 4);
    CHECK(recv(fd, reply, 4, MSG_PEEK) > 0);
    struct msghdr message = {.msg_iov = &(struct iovec){reply, 4}, .msg_iovlen = 1};
    CHECK(recvmsg(fd, &message, MSG_PEEK) > 0);
    CHECK(recv(fd, reply, 4, MSG_WAITALL) == 4);
  }
}

static void scatter(void) {
  char head[2], tail[32];
  struct iovec out[] = {{"ab", 2}, {NULL, 0}, {"cdefg", 5}}, in[] = {{head, 2}, {tail, 32}};
  struct sockaddr_in from;
  struct msghdr sent = {&udp_server, sizeof udp_server, out, 3}, got = {&from, sizeof from, in, 2};
  int fd = socket(AF_INET, SOCK_DGRAM, 0);
  CHECK(sendmsg(fd, &sent, 0) == 7 && recvmsg(fd, &got, 0) == 7);

  struct mmsghdr many[] = {{sent}, {{&udp_server, sizeof udp_server, out, 1}}};
  struct mmsghdr replies[] = {{got}, {{&from, sizeof from, &(struct iovec){tail + 16, 16}, 1}}};
  CHECK(sendmmsg(fd, many, 2, 0) == 2 && recvmmsg(fd, replies, 2, 0, NULL) == 2);
  CHECK(syscall(SYS_sendmmsg, fd, many, 2, 0) == 2);
  CHECK(syscall(SYS_recvmmsg, fd, replies, 2, 0, NULL) == 2);

  fd = connected(SOCK_STREAM);
  CHECK(writev(fd, out, 3) == 7);
  shutdown(fd, SHUT_WR);
  while (readv(fd, in, 2) > 0) continue;
}

static void partial(void) {
  static char bulk[1 << 20] = "!";
  for (size_t i = 1; i < sizeof bulk; i++) bulk[i] = i % 251;
  int fd = connected(SOCK_STREAM), small = 4096, calls = 0;
  setsockopt(fd, SOL_SOCKET, SO_SNDBUF, &small, sizeof small);
  for (size_t at = 0; at < sizeof bulk; calls++) {
    poll(&(struct pollfd){fd, POLLOUT, 0}, 1, -1);
    ssize_t moved = send(fd, bulk + at, sizeof bulk - at, MSG_DONTWAIT);
    if (moved > 0) at += moved;
  }
  CHECK(calls > 1);
}

static void *chatter(void *number) {
  int fd = connected((long)number % 2 ? SOCK_STREAM : SOCK_DGRAM);
  for (int i = 0; i < 100; i++) {
    char text[32];
    sprintf(text, "thread %ld says %d", (long)number, i);
    exchange(fd, text);
  }
  return NULL;
}

static void threads(void) {
  pthread_t running[6];
  for (long i = 0; i < 6; i++) pthread_create(&running[i], NULL, chatter, (void *)i);
  for (int i = 0; i < 6; i++) pthread_join(running[i], NULL);
}

static void *listen_for_replies(void *fd) {
  char reply[16];
  for (int i = 0; i < 200; i++) CHECK(recv((long)fd, reply, sizeof reply, 0) > 0);
  return NULL;
}

// One thread sends and another receives, so a reply can return before its request does.
static void duplex(void) {
  long fd = connected(SOCK_DGRAM);
  pthread_t listener;
  pthread_create(&listener, NULL, listen_for_replies, (void *)fd);
  for (int i = 0; i < 200; i++) {
    char text[16];
    CHECK(send(fd, text, sprintf(text, "ask %d", i), 0) > 0);
    usleep(200);
  }
  pthread_join(listener, NULL);
}

static void reuse(void) {
  int types[] = {SOCK_DGRAM, SOCK_STREAM, SOCK_STREAM, SOCK_DGRAM}, fd = 0;
  for (int i = 0; i < 4; i++) {
    int next = connected(types[i]);
    CHECK(i == 0 || next == fd);
    exchange(fd = next, "same handle");
    exchange(dup2(fd, 900), "its duplicate");
    close(900);
    syscall(SYS_close, fd); // Where no hook sees it.
  }
  CHECK(open("/dev/null", O_WRONLY) == fd && write(fd, "a file", 6) == 6);
  int pair[2];
  socketpair(AF_UNIX, SOCK_STREAM, 0, pair);
  CHECK(send(pair[0], "not internet", 12, 0) == 12);
}

static void burst(void) {
  int fd = connected(SOCK_STREAM), datagrams = connected(SOCK_DGRAM);
  for (int i = 0; i < 100; i++) CHECK(send(datagrams, "!gram", 5, 0) == 5);
  for (int i = 0; i < 2000; i++) CHECK(send(fd, "!last words", 11, 0) == 11);
  CHECK(write(1, "ok\n", 3) == 3);
  _exit(0);
}

static void errors(void) {
  char reply[1492] = {0};
  int fd = connected(SOCK_DGRAM);
  errno = EDOM;
  CHECK(send(fd, "sixsix", 6, 0) == 6 && errno == EDOM);
  CHECK(recvfrom(fd, reply, sizeof reply, 0, NULL, NULL) == 6 && errno == EDOM);
  CHECK(recvfrom(fd, reply, sizeof reply, MSG_DONTWAIT, NULL, NULL) == -1 && errno == EAGAIN);
  CHECK(send(fd, (void *)8, 6, 0) == -1 && errno == EFAULT);
  CHECK(sendmsg(fd, (void *)8, 0) == -1 && errno == EFAULT);
  CHECK(send(socket(AF_INET, SOCK_DGRAM, 0), "nowhere", 7, 0) == -1 && errno == EDESTADDRREQ);
  errno = EDOM;
  CHECK(write(1, "", 0) == 0 && errno == EDOM);
}

static void late(void) { exchange(early_socket, "opened before the attach"); }

static void truncated(void) {
  char reply[4];
  int fd = connected(SOCK_DGRAM);
  CHECK(send(fd, "too long", 8, 0) == 8 && recv(fd, reply, 4, MSG_TRUNC) == 8);
  struct msghdr message = {.msg_iov = &(struct iovec){reply, 3}, .msg_iovlen = 1};
  CHECK(send(fd, "too long", 8, 0) == 8 && recvmsg(fd, &message, 0) == 3);
  fd = connected(SOCK_STREAM);
  CHECK(send(fd, "x", 1, 0) == 1 && recv(fd, reply, 1, MSG_TRUNC) == 1);
}

static void family(void) {
  exchange(connected(SOCK_DGRAM), "parent");
  if (fork() == 0) {
    exchange(connected(SOCK_DGRAM), "forked");
    arguments[1] = "tcp";
    execv(arguments[0], arguments);
  }
  wait(NULL);
}

static void killed(void) {
  exchange(connected(SOCK_DGRAM), "before the end");
  raise(SIGKILL);
}

// Talks, and prints, for as long as it lives.
static void chatty(void) {
  for (int fd = connected(SOCK_DGRAM);; usleep(5000)) {
    exchange(fd, "still here");
    puts("still here");
    fflush(stdout);
  }
}

static void blocked(void) {
  char reply[8];
  int fd = connected(SOCK_DGRAM);
  exchange(fd, "now I wait");
  recv(fd, reply, sizeof reply, 0);
}

__attribute__((noinline)) long write_bits(long stream, char *bytes, long bits) {
  for (int i = 0; i < (bits + 7) / 8; i++) bytes[i] ^= 0x20;
  return stream + bits;
}

static void calls(void) {
  char text[] = "abcdefgh";
  CHECK(write_bits(0x10, text, 3) == 0x13);
  exchange(connected(SOCK_DGRAM), "between");
  CHECK(write_bits(0x20, text + 1, 20) == 0x34);
}

int main(int argc, char **argv) {
  static const struct test_case cases[] = {
      {"udp", udp},         {"tcp", tcp},         {"ipv6", ipv6},       {"peek", peek},
      {"scatter", scatter}, {"partial", partial}, {"threads", threads}, {"duplex", duplex},
      {"reuse", reuse},     {"burst", burst},     {"errors", errors},   {"late", late},
      {"family", family},   {"killed", killed},   {"chatty", chatty},   {"truncated", truncated},
      {"blocked", blocked}, {"calls", calls}};
  find_server(arguments = argv);
  if (strcmp(argv[1], "late") == 0) early_socket = connected(SOCK_STREAM);
  return run_case(cases, argv);
}
