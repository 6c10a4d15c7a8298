// A whole client by hand, in the idioms of Microsoft's compiler and of incremental linking.
.intel_syntax noprefix

#ifdef __x86_64__
#define POINTER .quad
#define START start
#define ADDRESS_INTO_AX(symbol) lea rax, [rip + symbol]

.macro register class, fourcc, creator, parent
  sub rsp, 0x38
  lea rax, [rip + \parent]
  mov dword ptr [rsp + 0x28], 0x20
.ifc \creator, 0
  xor r9d, r9d
.else
  lea r9, [rip + \creator]
.endif
  mov qword ptr [rsp + 0x20], rax
  mov r8d, \fourcc
  lea rdx, [rip + \class\()_name]
  lea rcx, [rip + \class]
  call rtti_thunk
  lea rcx, [rip + stub]
  add rsp, 0x38
  jmp stub
.endm

.macro register_root class
  sub rsp, 0x38
  and dword ptr [rsp + 0x28], 0
  lea rdx, [rip + \class\()_name]
  and qword ptr [rsp + 0x20], 0
  lea rcx, [rip + \class]
  xor r9d, r9d
  lea r8d, [r9 + 0x41]
  call rtti_thunk
  add rsp, 0x38
  ret
.endm

// The constructor is a tail call, which a failed allocation skips.
.macro creator class
  sub rsp, 0x28
  lea rcx, [rip + \class]
  call allocate
  test rax, rax
  jnz 1f
  add rsp, 0x28
  ret
1:
  mov rcx, rax
  add rsp, 0x28
  jmp 2f
2:
  push rbx
  mov rbx, rcx
  lea rax, [rip + Command_vtable]
  mov [rcx], rax
  call [rip + imported]
  lea rax, [rip + \class\()_vtable]
  mov [rbx], rax
  mov rax, rbx
  pop rbx
  ret
.endm

#else
#define POINTER .long
#define START _start
#define ADDRESS_INTO_AX(symbol) mov eax, offset symbol

// clang 14 cannot assemble "push offset".
.macro push_address symbol
  .byte 0x68
  .long \symbol
.endm

.macro register class, fourcc, creator, parent
  push 0x20
  push_address \parent
.ifc \creator, 0
  push 0
.else
  push_address \creator
.endif
  push ecx
  mov eax, esp
  mov ecx, offset \class
  mov dword ptr [eax], \fourcc
  push_address \class\()_name
  call rtti_thunk
  push_address stub
  call stub
  pop ecx
  ret
.endm

.macro register_root class
  xor eax, eax
  mov ecx, offset \class
  push eax
  push eax
  push eax
  push 0x41
  push_address \class\()_name
  call rtti_thunk
  ret
.endm

.macro creator class
  mov ecx, offset \class
  call allocate
  test eax, eax
  jnz 1f
  ret
1:
  mov ecx, eax
  jmp 2f
2:
  push esi
  mov esi, ecx
  mov dword ptr [esi], offset Command_vtable
  push esi
  call [imported]
  mov dword ptr [esi], offset \class\()_vtable
  mov eax, esi
  pop esi
  ret
.endm
#endif

.macro thunk label, target
\label:
  .byte 0xE9
  .long \target - . - 4
.endm

// The id getter follows the macro.
.macro class class, parent, creator, name
.bss
\class: .space 0x40
.section .rdata, "dr"
\class\()_name: .asciz "\name"
.balign 8
\class\()_vtable:
  POINTER \class\()_rtti_thunk, stub, stub, \class\()_id_thunk
.text
  thunk \class\()_rtti_thunk, \class\()_rtti
  thunk \class\()_id_thunk, \class\()_id
  thunk \class\()_creator, \class\()_create
  // Data before a function puts a decoder out of step: this opcode swallows the next bytes.
  .byte 0xC3, 0x48, 0x69, 0x84
.ifc \parent, 0
  register_root \class
.else
  register \class, 0x41424344, \creator, \parent
.endif
\class\()_create:
  creator \class
\class\()_rtti:
  ADDRESS_INTO_AX(\class)
  ret
\class\()_id:
.endm

.data
imported: POINTER 0

.text
.globl START
START:
stub:
  ret
allocate:
  int3
thunk rtti_thunk, rtti_constructor
rtti_constructor:
  ret

class Base, 0, 0, "Core::RefCounted"
  ret
class Command, Base, 0, "Network::Command"
  or eax, -1
  ret
class Wide, Command, Wide_creator, "WideCommand"
  mov eax, 0x176
  ret
class Narrow, Command, Narrow_creator, "NarrowCommand"
  mov ax, 0x87
  ret
class Pushed, Command, Pushed_creator, "PushedCommand"
  .byte 0x6A, 0x2A, 0x58
  ret
class Zero, Command, Zero_creator, "ZeroCommand"
  .byte 0x33, 0xC0
  ret
class One, Command, One_creator, "OneCommand"
  xor eax, eax
  inc eax
  ret
class Low, Command, Low_creator, "LowCommand"
  xor eax, eax
  mov al, 0x1C
  ret
class Jumping, Command, 0, "JumpingCommand"
  jmp 1f
  mov eax, 0x666
  ret
1:
  mov eax, 0x70
  ret
class Flag, Command, Flag_creator, "FlagCommand"
  mov al, 1
  ret
