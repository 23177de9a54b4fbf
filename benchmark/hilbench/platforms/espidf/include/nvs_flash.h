#pragma once
#include "esp_partition.h"
#include "nvs.h"

esp_err_t nvs_flash_init(void);
esp_err_t nvs_flash_erase(void);
esp_err_t nvs_flash_deinit(void);
esp_err_t nvs_flash_init_partition(const char *);
esp_err_t nvs_flash_erase_partition(const char *);
esp_err_t nvs_flash_deinit_partition(const char *);
esp_err_t nvs_flash_init_partition_ptr(const esp_partition_t *);
esp_err_t nvs_flash_erase_partition_ptr(const esp_partition_t *);
