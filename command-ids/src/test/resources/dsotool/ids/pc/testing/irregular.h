// Bodies that are more than lists and one-bit conditions. Irregular.java writes their messages.
#pragma once
#include "lists.h"

struct Mixed {
  bool flag = false;
  u8 kind = 0;
  u16 small = 0;
  u32 number = 0;
  u64 large = 0;
  String text;
  Array<u32> first, second;
};

template <class T> INLINED bool Get(Arg a, T &v) { return Shared<T>::Read(a, v); }
INLINED bool Get(Arg a, String &v) { return ScratchString::Read(a, v); }

// Each has a constant k that the seed chooses, which not all of them use.
#define IRREGULAR(name)                     \
  template <u32 k> struct name {            \
    using Type = Mixed;                     \
    static bool Read(Arg a, Mixed &v);      \
  };                                        \
  template <u32 k> bool name<k>::Read(Arg a, Mixed &v)

IRREGULAR(ChoiceByByte) {
  if (!Get(a, v.kind)) return false;
  if (v.kind == 1) return Get(a, v.number) && Get(a, v.flag);
  return (v.kind == 2 + k % 200 ? Get(a, v.text) : Get(a, v.small)) && Get(a, v.flag);
}

IRREGULAR(ChoiceByConstant) {
  if (!Get(a, v.number)) return false;
  if (v.number == k && !Get(a, v.text)) return false;
  return Get(a, v.small);
}

IRREGULAR(ChoiceByJumpTable) { return ReadChoiceByTable(a, &v.large) && Get(a, v.flag); }

IRREGULAR(TwoFieldCondition) {
  bool ok = Get(a, v.flag) && Get(a, v.small) && Get(a, v.kind);
  if (ok && v.flag && v.kind == 1 + k % 200) ok = Get(a, v.large);
  return ok && Get(a, v.number);
}

IRREGULAR(BitMask) {
  if (!Get(a, v.kind)) return false;
  if ((v.kind & 1) && !Get(a, v.number)) return false;
  if ((v.kind & 4) && !Get(a, v.text)) return false;
  if ((v.kind & 8 << k % 5) && !Get(a, v.small)) return false;
  return Get(a, v.flag);
}

IRREGULAR(OneCountTwoRuns) {
  if (!Get(a, v.kind)) return false;
  v.first.Fill(v.kind);
  v.second.Fill(v.kind);
  for (int i = 0; i < v.kind; i++)
    if (!Get(a, v.first[i])) return false;
  for (int i = 0; i < v.kind; i++)
    if (!(k % 2 ? Get(a, v.second[i]) : Get(a, v.small))) return false;
  return true;
}

IRREGULAR(ContinuationBit) {
  for (;;) {
    if (!Get(a, v.flag)) return false;
    if (!v.flag) return Get(a, v.small);
    if (!Get(a, v.number)) return false;
    v.first.Append(v.number);
  }
}

IRREGULAR(WidthFromField) {
  return Get(a, v.kind) && v.kind < 32 && STREAM(a)->ReadBits(&v.number, v.kind + 1) &&
         Get(a, v.small);
}

struct Part {
  virtual bool Decode(Arg, Mixed &) = 0;
};
template <auto member> struct PartOf : Part {
  bool Decode(Arg a, Mixed &v) override { return Get(a, v.*member); }
  static Part *Create(void *place) { return new (place) PartOf; }
};
inline Array<Part *(*)(void *)> partFactory = [] {
  Array<Part *(*)(void *)> creators;
  creators.Append(PartOf<&Mixed::number>::Create);
  creators.Append(PartOf<&Mixed::text>::Create);
  creators.Append(PartOf<&Mixed::large>::Create);
  return creators;
}();

// An unknown kind has no part, so with the table still empty every message seems to be accepted.
IRREGULAR(RunTimeFactory) {
  if (!Get(a, v.kind)) return false;
  void *place;
  if (v.kind < partFactory.Size() && !partFactory[v.kind](&place)->Decode(a, v)) return false;
  return Get(a, v.small);
}

IRREGULAR(GlobalSwitch) {
  if (!Get(a, v.number)) return false;
  if (Net::extendedProtocol && !Get(a, v.large)) return false;
  return Get(a, v.flag);
}

// A dictionary that may not be empty, and whose keys must rise. Zeros get one element accepted.
IRREGULAR(RisingKeys) {
  if (!Get(a, v.kind) || v.kind == 0) return false;
  for (u32 i = 0, last = 0; i < v.kind; i++, last = v.number)
    if (!Get(a, v.number) || !Get(a, v.small) || (i > 0 && v.number <= last)) return false;
  return Get(a, v.flag);
}
