#pragma once
#include "soc/soc.h"

#define FUN_PD 0x080UL
#define FUN_PD_M FUN_PD
#define FUN_PD_V 1
#define FUN_PD_S 7
#define FUN_PU 0x100UL
#define FUN_PU_M FUN_PU
#define FUN_PU_V 1
#define FUN_PU_S 8
#define FUN_IE 0x200UL
#define FUN_IE_M 0x200
#define FUN_IE_V 1
#define FUN_IE_S 9
#define FUN_DRV 3
#define FUN_DRV_M 0xC00
#define FUN_DRV_V 3
#define FUN_DRV_S 10
#define MCU_SEL 7
#define MCU_SEL_M 0x7000
#define MCU_SEL_V 7
#define MCU_SEL_S 12
#define FILTER_EN 0x8000UL
#define PIN_FUNC_GPIO 1

#define PIN_FUNC_SELECT(pad, function) SET_PERI_REG_BITS(pad, 7, function, 12)
#define PIN_SET_DRV(pad, strength) SET_PERI_REG_BITS(pad, 3, strength, 10);
#define PIN_INPUT_ENABLE(pad) __esp_register_change(pad, 0, FUN_IE)
#define PIN_INPUT_DISABLE(pad) __esp_register_change(pad, FUN_IE, 0)
#define PIN_PULLUP_EN(pad) __esp_register_change(pad, 0, FUN_PU)
#define PIN_PULLUP_DIS(pad) __esp_register_change(pad, FUN_PU, 0)
#define PIN_PULLDWN_EN(pad) __esp_register_change(pad, 0, FUN_PD)
#define PIN_PULLDWN_DIS(pad) __esp_register_change(pad, FUN_PD, 0)
#define PIN_FILTER_EN(pad) __esp_register_change(pad, 0, FILTER_EN)
#define PIN_FILTER_DIS(pad) __esp_register_change(pad, FILTER_EN, 0)

#define REG_IO_MUX_BASE DR_REG_IO_MUX_BASE
#define __esp_io_mux(pin) (DR_REG_IO_MUX_BASE + 4 + 4 * (pin))

/* The first pin, from which firmware counts, and the dock's. */
#define IO_MUX_GPIO0_REG __esp_io_mux(0)
#define IO_MUX_GPIO9_REG __esp_io_mux(9)
#define IO_MUX_GPIO10_REG __esp_io_mux(10)
#define IO_MUX_GPIO11_REG __esp_io_mux(11)
#define IO_MUX_GPIO12_REG __esp_io_mux(12)
#define IO_MUX_GPIO13_REG __esp_io_mux(13)
#define IO_MUX_GPIO14_REG __esp_io_mux(14)
#define IO_MUX_GPIO19_REG __esp_io_mux(19)
#define IO_MUX_GPIO20_REG __esp_io_mux(20)
#define IO_MUX_GPIO21_REG __esp_io_mux(21)
#define IO_MUX_GPIO38_REG __esp_io_mux(38)
#define IO_MUX_GPIO39_REG __esp_io_mux(39)
#define IO_MUX_GPIO40_REG __esp_io_mux(40)
#define IO_MUX_GPIO41_REG __esp_io_mux(41)
#define IO_MUX_GPIO42_REG __esp_io_mux(42)
#define IO_MUX_GPIO43_REG __esp_io_mux(43)
#define IO_MUX_GPIO44_REG __esp_io_mux(44)
#define PERIPHS_IO_MUX_GPIO0_U __esp_io_mux(0)
#define PERIPHS_IO_MUX_GPIO9_U __esp_io_mux(9)
#define PERIPHS_IO_MUX_GPIO10_U __esp_io_mux(10)
#define PERIPHS_IO_MUX_GPIO11_U __esp_io_mux(11)
#define PERIPHS_IO_MUX_GPIO12_U __esp_io_mux(12)
#define PERIPHS_IO_MUX_GPIO13_U __esp_io_mux(13)
#define PERIPHS_IO_MUX_GPIO14_U __esp_io_mux(14)
#define PERIPHS_IO_MUX_GPIO19_U __esp_io_mux(19)
#define PERIPHS_IO_MUX_GPIO20_U __esp_io_mux(20)
#define PERIPHS_IO_MUX_GPIO21_U __esp_io_mux(21)
#define PERIPHS_IO_MUX_GPIO38_U __esp_io_mux(38)
#define PERIPHS_IO_MUX_MTCK_U __esp_io_mux(39)
#define PERIPHS_IO_MUX_MTDO_U __esp_io_mux(40)
#define PERIPHS_IO_MUX_MTDI_U __esp_io_mux(41)
#define PERIPHS_IO_MUX_MTMS_U __esp_io_mux(42)
#define PERIPHS_IO_MUX_U0TXD_U __esp_io_mux(43)
#define PERIPHS_IO_MUX_U0RXD_U __esp_io_mux(44)
#define FUNC_GPIO9_GPIO9 1
#define FUNC_GPIO10_GPIO10 1
#define FUNC_GPIO11_GPIO11 1
#define FUNC_GPIO12_GPIO12 1
#define FUNC_GPIO13_GPIO13 1
#define FUNC_GPIO14_GPIO14 1
#define FUNC_GPIO19_GPIO19 1
#define FUNC_GPIO20_GPIO20 1
#define FUNC_GPIO21_GPIO21 1
#define FUNC_GPIO38_GPIO38 1
#define FUNC_MTCK_GPIO39 1
#define FUNC_MTDO_GPIO40 1
#define FUNC_MTDI_GPIO41 1
#define FUNC_MTMS_GPIO42 1
#define FUNC_U0TXD_GPIO43 1
#define FUNC_U0RXD_GPIO44 1
