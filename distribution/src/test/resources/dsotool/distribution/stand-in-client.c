// Stands in for dro_client64.exe: it checks how it was started, and does RakNet's offline handshake.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <winsock2.h>

#define CHECK(condition) \
  if (!(condition)) return printf("failed: %s\n", #condition), 1

static const char revision[] = "release261_222_64b";
static const char magic[] = "\x00\xff\xff\x00\xfe\xfe\xfe\xfe\xfd\xfd\xfd\xfd\x12\x34\x56\x78";

static const char *value(const char *flag) {
  for (int i = 1; i + 1 < __argc; i++)
    if (strcmp(__argv[i], flag) == 0) return __argv[i + 1];
  return "";
}

static int exchange(SOCKET s, const char *request, int size, char *reply) {
  return send(s, request, size, 0) == size && recv(s, reply, 64, 0) > 17 &&
         memcmp(reply + 1, magic, 16) == 0;
}

int main(void) {
  wchar_t folder[MAX_PATH];
  DWORD length = GetCurrentDirectoryW(MAX_PATH, folder);
  CHECK(length > 8 && wcscmp(folder + length - 8, L"\\dlcache") == 0);
  char start[16] = "";
  FILE *database = fopen("export_win32/db/static.db4", "rb");
  CHECK(database && fread(start, 1, 15, database) == 15 && strcmp(start, "SQLite format 3") == 0);

  const char *valued[] = {"-ip", "-uid", "-accid", "-sid", "-w", "-h", "-language",
                          "-serverlanguage", "-instanceid", "-bica", "-bicp"};
  for (int i = 0; i < 11; i++) CHECK(*value(valued[i]) && *value(valued[i]) != '-');
  CHECK(__argc == 1 + 2 * 11 + 2);
  CHECK(strstr(GetCommandLineA(), " -useDeltaDNA") && strstr(GetCommandLineA(), " -standalone"));
  CHECK(strcmp(value("-uid"), value("-accid")) == 0 && strlen(value("-sid")) == 36);

  char host[16];
  unsigned short port;
  CHECK(sscanf(value("-ip"), "%15[0-9.]:%hu", host, &port) == 2);
  CHECK(strcmp(host, "127.0.0.1") == 0);
  CHECK(WSAStartup(MAKEWORD(2, 2), &(WSADATA){0}) == 0);
  struct sockaddr_in login = {.sin_family = AF_INET, .sin_port = htons(port)};
  login.sin_addr.s_addr = inet_addr(host);
  SOCKET s = socket(AF_INET, SOCK_DGRAM, 0);
  setsockopt(s, SOL_SOCKET, SO_RCVTIMEO, (char *)&(DWORD){20000}, sizeof(DWORD));
  CHECK(connect(s, (struct sockaddr *)&login, sizeof login) == 0);

  char first[1264] = {0x05}, second[34] = {0x07}, reply[64];
  memcpy(first + 1, magic, 16);
  first[17] = 5;
  CHECK(exchange(s, first, sizeof first, reply) && reply[0] == 0x06);
  memcpy(second + 1, magic, 16);
  second[17] = 4;
  memcpy(second + 18, &(u_long){~login.sin_addr.s_addr}, 4);
  memcpy(second + 22, &login.sin_port, 2);
  memcpy(second + 24, reply + 26, 2);
  memcpy(second + 26, "stand-in", 8);
  CHECK(exchange(s, second, sizeof second, reply) && reply[0] == 0x08);
  printf("%s has shaken hands\n", revision);
  return 0;
}
