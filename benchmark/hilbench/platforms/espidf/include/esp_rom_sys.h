#pragma once
#include <stdint.h>
#include "sdkconfig.h"
#include "soc/reset_reasons.h"

int esp_rom_printf(const char *format, ...);
void esp_rom_delay_us(uint32_t us);
uint32_t esp_rom_get_cpu_ticks_per_us(void);
void esp_rom_set_cpu_ticks_per_us(uint32_t);
soc_reset_reason_t esp_rom_get_reset_reason(int);
void esp_rom_software_reset_system(void);
void esp_rom_software_reset_cpu(int);
void esp_rom_install_channel_putc(int, void (*)(char));
void esp_rom_install_uart_printf(void);
void esp_rom_route_intr_matrix(int, uint32_t, uint32_t);
