#pragma once
#include <stdbool.h>
#include <stdint.h>
#include "esp_err.h"

#define ESP_INTR_FLAG_LEVEL1 0x002
#define ESP_INTR_FLAG_LEVEL2 0x004
#define ESP_INTR_FLAG_LEVEL3 0x008
#define ESP_INTR_FLAG_LEVEL4 0x010
#define ESP_INTR_FLAG_LEVEL5 0x020
#define ESP_INTR_FLAG_LEVEL6 0x040
#define ESP_INTR_FLAG_NMI 0x080
#define ESP_INTR_FLAG_SHARED 0x100
#define ESP_INTR_FLAG_EDGE 0x200
#define ESP_INTR_FLAG_IRAM 0x400
#define ESP_INTR_FLAG_INTRDISABLED 0x800
#define ESP_INTR_FLAG_LOWMED 0x00E
#define ESP_INTR_FLAG_HIGH 0x0F0
#define ESP_INTR_FLAG_LEVELMASK 0x0FE

#define ETS_INTERNAL_TIMER0_INTR_SOURCE -1
#define ETS_INTERNAL_TIMER1_INTR_SOURCE -2
#define ETS_INTERNAL_TIMER2_INTR_SOURCE -3
#define ETS_INTERNAL_SW0_INTR_SOURCE -4
#define ETS_INTERNAL_SW1_INTR_SOURCE -5
#define ETS_INTERNAL_PROFILING_INTR_SOURCE -6
#define ESP_INTR_ENABLE esp_intr_enable_source
#define ESP_INTR_DISABLE esp_intr_disable_source

typedef void (*intr_handler_t)(void *argument);
typedef struct intr_handle_data_t intr_handle_data_t, *intr_handle_t;

esp_err_t esp_intr_alloc(int, int, intr_handler_t, void *, intr_handle_t *);
esp_err_t esp_intr_free(intr_handle_t);
esp_err_t esp_intr_enable(intr_handle_t);
esp_err_t esp_intr_disable(intr_handle_t);
esp_err_t esp_intr_alloc_intrstatus(int, int, uint32_t, uint32_t, intr_handler_t, void *,
                                    intr_handle_t *);
esp_err_t esp_intr_mark_shared(int, int, bool);
esp_err_t esp_intr_reserve(int, int);
esp_err_t esp_intr_set_in_iram(intr_handle_t, bool);
int esp_intr_get_cpu(intr_handle_t);
int esp_intr_get_intno(intr_handle_t);
int esp_intr_flags_to_level(int);
void esp_intr_noniram_disable(void);
void esp_intr_noniram_enable(void);
void esp_intr_enable_source(int);
void esp_intr_disable_source(int);
