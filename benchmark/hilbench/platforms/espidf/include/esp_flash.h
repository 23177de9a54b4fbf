#pragma once
#include "esp_bit_defs.h"
#include "esp_err.h"
#include "esp_types.h"

typedef enum {
    SPI_FLASH_SLOWRD, SPI_FLASH_FASTRD, SPI_FLASH_DOUT, SPI_FLASH_DIO, SPI_FLASH_QOUT,
    SPI_FLASH_QIO, SPI_FLASH_OPI_STR = 16, SPI_FLASH_OPI_DTR, SPI_FLASH_READ_MODE_MAX,
} esp_flash_io_mode_t;
typedef struct esp_flash_t {
    void *__drivers[3], *os_func_data;
    esp_flash_io_mode_t read_mode;
    uint32_t size, chip_id;
    uint32_t busy : 1, hpm_dummy_ena : 1, reserved_flags : 30;
} esp_flash_t;

unsigned __esp_unmodelled(const char *what);
#define esp_flash_default_chip (*(esp_flash_t **)__esp_unmodelled("the flash chip"))

esp_err_t esp_flash_init(esp_flash_t *);
bool esp_flash_chip_driver_initialized(const esp_flash_t *);
bool esp_flash_is_quad_mode(const esp_flash_t *);
esp_err_t esp_flash_get_size(esp_flash_t *, uint32_t *);
esp_err_t esp_flash_get_physical_size(esp_flash_t *, uint32_t *);
esp_err_t esp_flash_read_id(esp_flash_t *, uint32_t *);
esp_err_t esp_flash_read_unique_chip_id(esp_flash_t *, uint64_t *);
esp_err_t esp_flash_read(esp_flash_t *, void *, uint32_t, uint32_t);
esp_err_t esp_flash_write(esp_flash_t *, const void *, uint32_t, uint32_t);
esp_err_t esp_flash_erase_region(esp_flash_t *, uint32_t, uint32_t);
esp_err_t esp_flash_erase_chip(esp_flash_t *);
esp_err_t esp_flash_get_chip_write_protect(esp_flash_t *, bool *);
esp_err_t esp_flash_set_chip_write_protect(esp_flash_t *, bool);
