#pragma once
#include "esp_err.h"
#include "sdkconfig.h"

#define MACSTR "%02x:%02x:%02x:%02x:%02x:%02x"
#define MAC2STR(mac) (mac)[0], (mac)[1], (mac)[2], (mac)[3], (mac)[4], (mac)[5]

typedef enum {
    ESP_MAC_WIFI_STA, ESP_MAC_WIFI_SOFTAP, ESP_MAC_BT, ESP_MAC_ETH, ESP_MAC_IEEE802154,
    ESP_MAC_BASE, ESP_MAC_EFUSE_FACTORY, ESP_MAC_EFUSE_CUSTOM, ESP_MAC_EFUSE_EXT,
} esp_mac_type_t;

esp_err_t esp_read_mac(uint8_t *, esp_mac_type_t);
esp_err_t esp_efuse_mac_get_default(uint8_t *);
esp_err_t esp_base_mac_addr_get(uint8_t *);
esp_err_t esp_base_mac_addr_set(const uint8_t *);
esp_err_t esp_efuse_mac_get_custom(uint8_t *);
esp_err_t esp_derive_local_mac(uint8_t *, const uint8_t *);
esp_err_t esp_iface_mac_addr_set(const uint8_t *, esp_mac_type_t);
size_t esp_mac_addr_len_get(esp_mac_type_t);
