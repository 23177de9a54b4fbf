/* FreeRTOS's atomic operations. Each returns the value that it found. */
#include "idf.h"

#include "freertos/atomic.h"

#define UPDATE(name, result, ...)                            \
    uint32_t name(volatile uint32_t *place, ##__VA_ARGS__) { \
        rt_spend(2 * COST_REGISTER);                         \
        uint32_t found = *place;                             \
        *place = result;                                     \
        return found;                                        \
    }

UPDATE(Atomic_Increment_u32, found + 1)
UPDATE(Atomic_Decrement_u32, found - 1)
UPDATE(Atomic_Add_u32, found + operand, uint32_t operand)
UPDATE(Atomic_Subtract_u32, found - operand, uint32_t operand)
UPDATE(Atomic_OR_u32, found | operand, uint32_t operand)
UPDATE(Atomic_AND_u32, found & operand, uint32_t operand)
UPDATE(Atomic_XOR_u32, found ^ operand, uint32_t operand)

/* This one tells instead whether it stored. */
uint32_t Atomic_CompareAndSwap_u32(volatile uint32_t *place, uint32_t wanted, uint32_t expected) {
    rt_spend(2 * COST_REGISTER);
    if (*place != expected) return ATOMIC_COMPARE_AND_SWAP_FAILURE;
    *place = wanted;
    return ATOMIC_COMPARE_AND_SWAP_SUCCESS;
}
