# Each way in which code and data hold an id. Ps2ScannerTest lists what must be found.
.text
pair:
  lui $2, 0x6d65
  ori $2, $2, 0x7367          # mesg, completed at the second word of the program
  jr $31
  nop

signed_pairs:
  lui $4, 0x6175
  addiu $4, $4, 0x7468        # auth
  jal send
  nop
  lui $4, 0x6163
  daddiu $4, $4, 0x6374       # acct
  jal send
  nop

spread:
  lui $4, 0x7065
  lw $5, 0($16)
  addiu $6, $29, 16
  .word 0x7fa40010            # sq $4, 16($29), which writes no register
  sw $0, 4($16)
  jal send
  ori $4, $4, 0x7273          # pers, in the slot of the call

kept_across_a_call:
  lui $16, 0x726f
  jal select
  nop
  move $3, $16
  ori $6, $3, 0x6f6d          # room
  j select
  nop

compare_chain:
  lui $3, 0x2b72
  ori $2, $3, 0x6f6d          # +rom
  beq $4, $2, 1f
  ori $8, $3, 0x6e6b          # +rnk shares its upper half
  bnel $4, $8, 2f
  lui $3, 0x7e70
  ori $2, $3, 0x6f70          # +rop: the slot of a likely branch has not run here
  xor $2, $2, $4
1:
  jr $31
  nop
2:
  ori $3, $3, 0x6e67          # ~png, completed at the target
  beq $4, $3, 1b
  nop

computed:
  lui $2, 0x6e65
  ori $2, $2, 0x7730          # new0
  addu $2, $2, $5

states:
  lui $2, 0x6964
  ori $2, $2, 0x6c65          # idle
  sw $2, 0($4)
  lui $2, 0x636f
  ori $2, $2, 0x6e6e          # conn
  sw $2, 4($4)
  lui $5, 0x5049
  jalr $25
  ori $5, $5, 0x4e47          # PING
  jr $31
  nop

send:
  jr $31
  nop
select:
  jr $31
  nop

.data
  .word 0
  .ascii "uddauleddnes"
  .word 0, 0
  .word 0x6d697373, 1, 0x70617373, 100, 0x6475706c, 101, 0x66756c6c, 0x20  # miss pass dupl full
  .word 0, 0, 0, 0
  .word 0x52474554, send, 7, 0x52414444, select, 8, 0x5244454c, send, 9    # RGET RADD RDEL
  .word 0, 0, 0, 0
  .word 0x6c6f7374, 1, 2, 3, 0x65646974, 4, 5, 6, 0x72657074, 7, 8, 9      # lost edit rept
