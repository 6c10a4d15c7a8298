// Runs a fixture's own code on Linux x64: runner CLIENT.EXE [INPUT]. Each line of input is
// "hex bits", and each line of output is a verdict and the id of the last command that was met.
#define _GNU_SOURCE
#include <asm/prctl.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#define WINAPI __attribute__((ms_abi))
#define AT(type, address) (*(type *)(address))

static int asserted;

static WINAPI void *heap_create(void) { return &asserted; }
static WINAPI void *heap_alloc(void *heap, uint32_t flags, size_t size) { return malloc(size); }
static WINAPI void heap_free(void *heap, uint32_t flags, void *block) { free(block); }
static WINAPI void nothing(void) {}
static WINAPI void raise_exception(void) { asserted = 1; }
static WINAPI int process_id(void) { return getpid(); }
static WINAPI void *allocate(size_t size) { return malloc(size); }
static WINAPI void release(void *block) { free(block); }
static WINAPI void *copy(void *to, void *from, size_t size) { return memmove(to, from, size); }
static WINAPI void *fill(void *to, int value, size_t size) { return memset(to, value, size); }
static WINAPI int compare(char *left, char *right) { return strcmp(left, right); }
static WINAPI size_t length(char *text) { return strlen(text); }

static const struct {
  const char *name;
  void *function;
} imports[] = {
    {"HeapCreate", heap_create}, {"HeapAlloc", heap_alloc}, {"HeapFree", heap_free},
    {"InitializeCriticalSection", nothing}, {"EnterCriticalSection", nothing},
    {"LeaveCriticalSection", nothing}, {"OutputDebugStringA", nothing},
    {"RaiseException", raise_exception}, {"GetCurrentProcessId", process_id},
    {"malloc", allocate}, {"free", release}, {"memcpy", copy}, {"memmove", copy},
    {"memset", fill}, {"strcmp", compare}, {"strlen", length},
};

static void require(int holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "runner: cannot %s\n", what);
  exit(1);
}

static uint8_t *optional_header(uint8_t *image) { return image + AT(uint32_t, image + 0x3C) + 24; }

static uint8_t *directory(uint8_t *image, int index) {
  return image + AT(uint32_t, optional_header(image) + 112 + 8 * index);
}

// As Wine does it: the file is mapped at the base, and sections that are not page-aligned are read.
static uint8_t *map_image(const char *path) {
  uint8_t headers[4096];
  int file = open(path, O_RDONLY);
  require(file >= 0 && read(file, headers, sizeof headers) == sizeof headers, "read the file");
  uint8_t *header = optional_header(headers);
  uint8_t *image = AT(uint8_t *, header + 24);
  require(mmap(image, AT(uint32_t, header + 56), PROT_READ | PROT_WRITE,
               MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0) == image &&
              mmap(image, 4096, PROT_READ, MAP_PRIVATE | MAP_FIXED, file, 0) == image,
          "map the image");
  uint8_t *section = header + AT(uint16_t, header - 4);
  for (int left = AT(uint16_t, header - 18); left > 0; left--, section += 40) {
    uint32_t size = AT(uint32_t, section + 16);
    require(pread(file, image + AT(uint32_t, section + 12), size, AT(uint32_t, section + 20)) == size,
            "read a section");
  }
  close(file);
  require(!mprotect(image + 4096, AT(uint32_t, header + 56) - 4096, PROT_READ | PROT_WRITE | PROT_EXEC),
          "make the code executable");
  return image;
}

static void bind_imports(uint8_t *image) {
  for (uint8_t *library = directory(image, 1); AT(uint32_t, library + 12); library += 20) {
    for (uint64_t *slot = (uint64_t *)(image + AT(uint32_t, library + 16)); *slot; slot++) {
      size_t i = 0;
      while (strcmp(imports[i].name, (char *)image + *slot + 2))
        require(++i < sizeof imports / sizeof *imports, "supply an import");
      *slot = (uint64_t)imports[i].function;
    }
  }
}

// The stack limit at gs:0x10 stays 0, since Linux grows the stack without being probed.
static void make_thread_block(uint8_t *image) {
  static void *block[512], *slots[1];
  uint8_t *first = AT(uint8_t *, directory(image, 9));
  size_t size = AT(uint8_t *, directory(image, 9) + 8) - first;
  slots[0] = memcpy(malloc(size), first, size);
  block[0x30 / 8] = block;
  block[0x58 / 8] = slots;
  require(syscall(SYS_arch_prctl, ARCH_SET_GS, block) == 0, "set gs");
}

int main(int count, char **arguments) {
  static const char *const verdicts[] = {"ACCEPTED", "REFUSED", "MISFIT", "UNKNOWN"};
  require(count == 2 || (count == 3 && freopen(arguments[2], "r", stdin)), "find the input");
  uint8_t *image = map_image(arguments[1]);
  bind_imports(image);
  make_thread_block(image);
  void *(WINAPI * start)(void) = (void *)(image + AT(uint32_t, optional_header(image) + 16));
  int(WINAPI * receive)(uint8_t *, int, int *) = start();
  require(!asserted, "start the client");

  char *line = NULL;
  size_t room = 0;
  while (getline(&line, &room, stdin) > 0) {
    size_t digits = strcspn(line, " ");
    int bits = atoi(line + digits), id;
    require(bits >= 0 && (size_t)bits <= digits / 2 * 8, "read a line");
    for (size_t i = 0; i < digits / 2; i++)
      line[i] = (char)strtol((char[]){line[2 * i], line[2 * i + 1], 0}, NULL, 16);
    asserted = 0;
    int verdict = receive((uint8_t *)line, bits, &id);
    printf("%s %d\n", verdicts[asserted ? 1 : verdict], id);
    fflush(stdout);
  }
  return 0;
}
