// The first input of the fuzz target "decoders": a list, a condition, a range and a string.
typedef struct Stream Stream;
typedef _Bool (*Read)(Stream *, void *, int);
struct Stream {
  Read *slots;
};
#define BITS(to, count) stream->slots[2](stream, to, count)

_Bool decode(unsigned *members, Stream *stream) {
  unsigned char kind = 0;
  unsigned short length = 0;
  char text[64];
  if (!BITS(&kind, 8) || kind < 1 || kind > 9 || !BITS(members, 32) || *members > 20) return 0;
  for (unsigned i = 0; i < *members; i++)
    if (!BITS(members + 1, 32) || (kind == 3 && !BITS(members + 2, 1))) return 0;
  return BITS(&length, 16) && length < sizeof text && stream->slots[3](stream, text, length);
}
