#pragma once
#include <stdint.h>
#include "esp_assert.h"
#include "esp_bit_defs.h"
#include "soc/reg_base.h"

#define PRO_CPU_NUM 0
#define APP_CPU_NUM 1
#define APB_CLK_FREQ 80000000
#define XTAL_CLK_FREQ 40000000
#define REF_CLK_FREQ 1000000
/* Not the speed at which the CPU runs. */
#define CPU_CLK_FREQ 80000000
#define UART_CLK_FREQ 80000000
#define WDT_CLK_FREQ 80000000
#define TIMER_CLK_FREQ 5000000
#define APB_CLK_FREQ_ROM 40000000
#define CPU_CLK_FREQ_ROM 40000000
#define ETS_GPIO_INUM 4

uint32_t __esp_register_read(uint32_t address);
void __esp_register_write(uint32_t address, uint32_t value);

/* Writes are statements in the SDK, so cannot stand in an expression. */
#define REG_READ(address) __esp_register_read((uint32_t)(address))
#define REG_WRITE(address, value) do __esp_register_write((uint32_t)(address), value); while (0)
#define __esp_register_change(address, cleared, set) \
    REG_WRITE(address, (set) | (~(cleared) & REG_READ(address)))

#define REG_GET_BIT(address, bits) (REG_READ(address) & (bits))
#define REG_SET_BIT(address, bits) __esp_register_change(address, 0, bits)
#define REG_CLR_BIT(address, bits) __esp_register_change(address, bits, 0)
#define REG_SET_BITS(address, bits, mask) __esp_register_change(address, mask, (mask) & (bits))
#define REG_GET_FIELD(address, field) GET_PERI_REG_BITS2(address, field##_V, field##_S)
#define REG_SET_FIELD(address, field, value) SET_PERI_REG_BITS(address, field##_V, value, field##_S)

#define READ_PERI_REG(address) REG_READ(address)
#define WRITE_PERI_REG(address, value) REG_WRITE(address, (uint32_t)(value))
#define GET_PERI_REG_MASK(address, bits) REG_GET_BIT(address, bits)
#define SET_PERI_REG_MASK(address, bits) REG_SET_BIT(address, bits)
#define CLEAR_PERI_REG_MASK(address, bits) REG_CLR_BIT(address, bits)
#define GET_PERI_REG_BITS(address, highest, lowest) \
    (REG_READ(address) << (31 - (highest)) >> (31 - (highest) + (lowest)))
#define GET_PERI_REG_BITS2(address, ones, lowest) ((ones) & REG_READ(address) >> (lowest))
#define SET_PERI_REG_BITS(address, ones, value, lowest) \
    REG_SET_BITS(address, (uint32_t)(value) << (lowest), (uint32_t)(ones) << (lowest))
