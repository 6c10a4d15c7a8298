// Readers and helpers in the idioms of Microsoft's compiler, which clang does not produce.
.intel_syntax noprefix
.globl __security_cookie, __security_check_cookie, __chkstk, _tls_index, _tls_used
.globl ReadBehindCookie, ReadStringOnStack, ReadFloatsInPieces, ReadEnumByTable, ReadChoiceByTable

.data
.balign 8
__security_cookie: .quad 0x2B992DDFA232
_tls_index: .long 0

.section .tls, "dw"
tls_start: .quad 0
.section .tls$ZZZ, "dw"
tls_end: .quad 0
.section .rdata, "dr"
.balign 8
_tls_used: .quad tls_start, tls_end, _tls_index, 0, 0

.text
// Keeps rax, and its callers count on that.
__security_check_cookie:
  cmp rcx, [rip + __security_cookie]
  .byte 0xF2 // bnd
  jne 1f
  rol rcx, 16
  test cx, 0xFFFF
  jne 2f
  .byte 0xF2
  ret
2:
  ror rcx, 16
1:
  mov ecx, 2
  int 0x29

// Touches each page of a frame of rax bytes, down from the thread's stack limit.
__chkstk:
  sub rsp, 0x10
  mov [rsp], r10
  mov [rsp + 8], r11
  xor r11, r11
  lea r10, [rsp + 0x18]
  sub r10, rax
  cmovb r10, r11
  mov r11, gs:[0x10]
  cmp r10, r11
  jae 2f
  and r10w, 0xF000
1:
  lea r11, [r11 - 0x1000]
  mov byte ptr [r11], 0
  cmp r10, r11
  jne 1b
2:
  mov r10, [rsp]
  mov r11, [rsp + 8]
  add rsp, 0x10
  ret

.macro set_cookie at
  mov rax, [rip + __security_cookie]
  xor rax, rsp
  mov [rsp + \at], rax
.endm

.macro check_cookie at
  mov rcx, [rsp + \at]
  xor rcx, rsp
  call __security_check_cookie
.endm

// (argument, to, bits). Saves registers in the caller's home space.
.balign 16, 0xCC
.seh_proc ReadBehindCookie
ReadBehindCookie:
  mov [rsp + 0x18], rbx
  mov [rsp + 0x20], rsi
  push rdi
  .seh_pushreg rdi
  sub rsp, 0x40
  .seh_stackalloc 0x40
  .seh_endprologue
  set_cookie 0x30
  mov rdi, rdx
  lea ebx, [r8 + 7]
  lea rdx, [rsp + 0x20]
  call ReadBitsOf
  test al, al
  je 1f
  shr ebx, 3
  lea rsi, [rsp + 0x20]
  mov ecx, ebx
  rep movsb
1:
  check_cookie 0x30
  mov rbx, [rsp + 0x60]
  mov rsi, [rsp + 0x68]
  add rsp, 0x40
  pop rdi
  ret
.seh_endproc

// (argument, string). The frame has room for the longest text.
.balign 16, 0xCC
.seh_proc ReadStringOnStack
ReadStringOnStack:
  push rbx
  .seh_pushreg rbx
  push rsi
  .seh_pushreg rsi
  push rdi
  .seh_pushreg rdi
  mov eax, 0x10040
  call __chkstk
  sub rsp, rax
  .seh_stackalloc 0x10040
  .seh_endprologue
  set_cookie 0x10030
  mov rbx, rcx
  mov rsi, rdx
  lea rdi, [rsp + 0x20]
  xor eax, eax
  lea ecx, [rax + 10]
  rep stosq
  lea r8d, [rcx + 16]
  lea rdx, [rsp + 0x20]
  mov rcx, rbx
  call ReadBitsOf
  test al, al
  je 2f
  movzx edi, word ptr [rsp + 0x20]
  test di, di
  je 1f
  mov r8d, edi
  lea rdx, [rsp + 0x30]
  mov rcx, rbx
  call ReadBytesOf
  test al, al
  je 2f
1:
  mov r8d, edi
  lea rdx, [rsp + 0x30]
  mov rcx, rsi
  call SetString
  mov al, 1
2:
  check_cookie 0x10030
  add rsp, 0x10040
  pop rdi
  pop rsi
  pop rbx
  ret
.seh_endproc

// (argument, floats, count). Three records describe it, and its loop lies behind other functions.
.balign 16, 0xCC
ReadFloatsInPieces:
  push rbx
  push rsi
  sub rsp, 0x28
  mov rbx, rcx
  mov rsi, rdx
  mov al, 1
  test r8d, r8d
  jle floats_done
floats_middle:
  mov [rsp + 0x40], rdi
  movsxd rdi, r8d
  jmp floats_loop
floats_restore:
  mov rdi, [rsp + 0x40]
floats_done:
  add rsp, 0x28
  pop rsi
  pop rbx
  ret
floats_end:

// Reads a byte and jumps through the table, which holds offsets from the image base.
.macro switch_on_byte table, last, otherwise
  push rbx
  .seh_pushreg rbx
  push rsi
  .seh_pushreg rsi
  sub rsp, 0x28
  .seh_stackalloc 0x28
  .seh_endprologue
  mov rbx, rcx
  mov rsi, rdx
  lea rdx, [rsp + 0x50]
  mov r8d, 8
  call ReadBitsOf
  test al, al
  je \otherwise
  movsx eax, byte ptr [rsp + 0x50]
  cmp eax, \last
  ja \otherwise
  lea rdx, [rip + __ImageBase]
  cdqe
  .byte 0x8B, 0x8C, 0x82 // mov ecx, [rdx + rax * 4 + table]
  .rva \table
  add rcx, rdx
  jmp rcx
.endm

.macro leave_switch
  add rsp, 0x28
  pop rsi
  pop rbx
.endm

// (argument, value). Takes 1, 2, 4 and 5.
.balign 16, 0xCC
.seh_proc ReadEnumByTable
ReadEnumByTable:
  switch_on_byte enum_table, 5, enum_refused
enum_low:
  mov dword ptr [rsi], 10
  jmp enum_taken
enum_high:
  mov dword ptr [rsi], 20
enum_taken:
  mov al, 1
  leave_switch
  ret
enum_refused:
  or eax, -1
  xor al, al
  leave_switch
  ret
.balign 4
enum_table: .rva enum_refused, enum_low, enum_high, enum_refused, enum_high, enum_low
.seh_endproc

// (argument, eight bytes). Kinds 0 to 6 have 8, 32, no, 16, 32, 1 and 64 bits.
.balign 16, 0xCC
.seh_proc ReadChoiceByTable
ReadChoiceByTable:
  switch_on_byte choice_table, 6, choice_refused
.irp bits, 1, 8, 16, 32, 64
choice_\bits:
  mov r8d, \bits
  mov rdx, rsi
  mov rcx, rbx
  leave_switch
  jmp ReadBitsOf
.endr
choice_none:
  mov al, 1
  leave_switch
  ret
choice_refused:
  xor al, al
  leave_switch
  ret
.balign 4
choice_table: .rva choice_8, choice_32, choice_none, choice_16, choice_32, choice_1, choice_64
.seh_endproc

floats_loop:
  mov r8d, 32
  mov rdx, rsi
  mov rcx, rbx
  call ReadBitsOf
  test al, al
  je floats_restore
  add rsi, 4
  sub rdi, 1
  jne floats_loop
  jmp floats_restore
floats_loop_end:

.section .xdata, "dr"
.balign 4
floats_unwind: .byte 0x01, 6, 3, 0, 6, 0x42, 2, 0x60, 1, 0x30, 0, 0
floats_chained:
  .byte 0x21, 0, 2, 0, 0, 0x74, 8, 0
  .rva ReadFloatsInPieces, floats_middle, floats_unwind

.section .pdata, "dr"
  .rva ReadFloatsInPieces, floats_middle, floats_unwind
  .rva floats_middle, floats_end, floats_chained
  .rva floats_loop, floats_loop_end, floats_chained
