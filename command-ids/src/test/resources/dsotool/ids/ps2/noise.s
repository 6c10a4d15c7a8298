# Constants that read as letters and are no ids, around the one id "chat".
.text
float:
  li $2, 0x42434445           # BCDE
  mtc1 $2, $f0
  sw $2, 0($29)

inline_text:
  li $8, 0x73736170           # "pass"
  li $9, 0x64726f77           # "word"
  sw $8, 16($29)
  sw $9, 20($29)
  jal callee
  sb $0, 24($29)
  li $2, 0x6c6c6568           # "hell"
  sw $2, 0($4)
  li $2, 0x6f
  sh $2, 4($4)
  li $2, 0x656d6167           # "game"
  sw $2, 0($5)
  li $2, 0x65766f20           # " ove"
  sw $2, 4($5)
  dli $3, 0x726576697264796d  # "mydriver"
  sd $3, 0($6)
  li $2, 0x6b636172           # "rack"
  swl $2, 4($7)
  swr $2, 1($7)

switch:
  li $5, 0x63686174           # chat
  beq $4, $5, callee
  slt $2, $4, $5
  li $5, 0x63686175           # chau
  sltu $2, $4, $5
  jal callee
  nop

division:
  li $6, 0x66666667           # fffg
  mult $4, $6
  jal callee
  nop

database:
  li $4, 0x43415253           # CARS
  jal callee
  nop

halves_that_never_meet:
  lui $2, 0x6261
  lw $2, 0($4)
  ori $2, $2, 0x6461          # overwritten
  lui $3, 0x6261
  jal callee
  nop
  ori $3, $3, 0x6462          # lost in a call
  lui $16, 0x6261
  jr $31
  nop
  ori $2, $16, 0x6463         # in the next function
  lui $16, 0x6261
  b callee
  nop
  ori $2, $16, 0x6464         # after a branch that is always taken
  beql $4, $5, callee
  lui $7, 0x6261
  ori $2, $7, 0x6465          # the slot of a likely branch that was not taken
  lui $8, 0x6261
  .word 0x78880000            # lq $8, 0($4)
  ori $2, $8, 0x6466

mixed:
  li $4, 0x41622d39           # Ab-9
  jal callee
  nop

callee:
  jr $31
  nop

.data
  .word 0x3c026261, 0x34426467                 # would be code, but lies in the data
  .word 0, 0x61626364, 0x65666768, 0, 0, 0, 0  # two are no table
.balign 4
  .asciz "select SRAC from KCRT where DIRD = 1"
.balign 4
  .asciz "internationalization failed"
.balign 4
  .asciz "disconnected"
  .word 0, 0, 0, 0
.irp word, name, time, date, north
.balign 8
  .asciz "\word"
.endr
