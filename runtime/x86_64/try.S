/* isacc_try(variables, body, clauses): a frame that does nothing but call the body, and whose
 * personality routine is ours. It returns an isacc_outcome_t, in rax (way, then clause) and rdx. */

#define RELATIVE_SIGNED_4 0x1b /* How the routine's address is written: DW_EH_PE_pcrel | sdata4. */

    .text
    .globl isacc_try, try_after_call, try_landing_pad
    .hidden try_after_call, try_landing_pad
    .type isacc_try, @function
    .p2align 4
isacc_try:
    .cfi_startproc
    .cfi_personality RELATIVE_SIGNED_4, try_personality
    push %rbx
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset %rbx, 0
    mov %rdx, %rbx
    call *%rsi
try_after_call:
    .cfi_remember_state
    mov %eax, %eax
    xor %edx, %edx
    pop %rbx
    .cfi_adjust_cfa_offset -8
    .cfi_restore %rbx
    ret

/* The unwinder brings the exception in rax, and the clause's number in rdx. */
try_landing_pad:
    .cfi_restore_state
    push %rax
    .cfi_adjust_cfa_offset 8
    push %rdx
    .cfi_adjust_cfa_offset 8
    mov %rax, %rdi
    call begin_catch
    pop %rax
    .cfi_adjust_cfa_offset -8
    shl $32, %rax
    pop %rdx
    .cfi_adjust_cfa_offset -8
    pop %rbx
    .cfi_adjust_cfa_offset -8
    .cfi_restore %rbx
    ret
    .cfi_endproc
    .size isacc_try, . - isacc_try

    .section .rodata
    .globl try_clauses_register
    .hidden try_clauses_register
    .p2align 2
try_clauses_register:
    .long 3 /* rbx */

    .section .note.GNU-stack, "", @progbits
