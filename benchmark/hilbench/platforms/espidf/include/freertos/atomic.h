#pragma once
#ifndef INC_FREERTOS_H
#error "freertos/FreeRTOS.h must be included before freertos/atomic.h"
#endif

#define ATOMIC_COMPARE_AND_SWAP_SUCCESS 1u
#define ATOMIC_COMPARE_AND_SWAP_FAILURE 0u
#define ATOMIC_ENTER_CRITICAL() UBaseType_t __masked = xPortSetInterruptMaskFromISR()
#define ATOMIC_EXIT_CRITICAL() vPortClearInterruptMaskFromISR(__masked)

uint32_t Atomic_CompareAndSwap_u32(volatile uint32_t *, uint32_t, uint32_t);
uint32_t Atomic_CompareAndSwapPointers_p32(void *volatile *, void *, void *);
void *Atomic_SwapPointers_p32(void *volatile *, void *);
uint32_t Atomic_Add_u32(volatile uint32_t *, uint32_t);
uint32_t Atomic_Subtract_u32(volatile uint32_t *, uint32_t);
uint32_t Atomic_Increment_u32(volatile uint32_t *);
uint32_t Atomic_Decrement_u32(volatile uint32_t *);
uint32_t Atomic_OR_u32(volatile uint32_t *, uint32_t);
uint32_t Atomic_AND_u32(volatile uint32_t *, uint32_t);
uint32_t Atomic_NAND_u32(volatile uint32_t *, uint32_t);
uint32_t Atomic_XOR_u32(volatile uint32_t *, uint32_t);
