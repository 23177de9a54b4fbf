#pragma once
#include "esp_netif.h"

esp_netif_t *esp_netif_create_default_wifi_sta(void);
esp_netif_t *esp_netif_create_default_wifi_ap(void);
void esp_netif_destroy_default_wifi(void *);
esp_err_t esp_wifi_clear_default_wifi_driver_and_handlers(void *);
