#pragma once
#include <stdarg.h>
#include "esp_event.h"
#include "esp_wifi_types.h"
#include "esp_wifi_default.h"

#define ESP_ERR_WIFI_NOT_INIT 0x3001
#define ESP_ERR_WIFI_NOT_STARTED 0x3002
#define ESP_ERR_WIFI_NOT_STOPPED 0x3003
#define ESP_ERR_WIFI_IF 0x3004
#define ESP_ERR_WIFI_MODE 0x3005
#define ESP_ERR_WIFI_STATE 0x3006
#define ESP_ERR_WIFI_CONN 0x3007
#define ESP_ERR_WIFI_SSID 0x300A
#define ESP_ERR_WIFI_PASSWORD 0x300B
#define ESP_ERR_WIFI_TIMEOUT 0x300C
#define ESP_ERR_WIFI_NOT_CONNECT 0x300F

typedef struct {
    /* Tables of the driver's own functions, which firmware only passes on. */
    void *osi_funcs, *wpa_crypto_funcs[28];
    int static_rx_buf_num, dynamic_rx_buf_num, tx_buf_type, static_tx_buf_num, dynamic_tx_buf_num;
    int rx_mgmt_buf_type, rx_mgmt_buf_num, cache_tx_buf_num, csi_enable, ampdu_rx_enable;
    int ampdu_tx_enable, amsdu_tx_enable, nvs_enable, nano_enable, rx_ba_win, wifi_task_core_id;
    int beacon_max_len, mgmt_sbuf_num;
    uint64_t feature_caps;
    bool sta_disconnected_pm;
    int espnow_max_encrypt_num, magic;
} wifi_init_config_t;

/* Like the SDK's, this is no constant, so it cannot initialise a static variable. */
#define WIFI_INIT_CONFIG_DEFAULT() {.feature_caps = __esp_unmodelled("Wi-Fi")}

esp_err_t esp_wifi_init(const wifi_init_config_t *);
esp_err_t esp_wifi_deinit(void);
esp_err_t esp_wifi_start(void);
esp_err_t esp_wifi_stop(void);
esp_err_t esp_wifi_restore(void);
esp_err_t esp_wifi_connect(void);
esp_err_t esp_wifi_disconnect(void);
esp_err_t esp_wifi_deauth_sta(uint16_t);

esp_err_t esp_wifi_scan_start(const wifi_scan_config_t *, bool);
esp_err_t esp_wifi_scan_stop(void);
esp_err_t esp_wifi_scan_get_ap_num(uint16_t *);
esp_err_t esp_wifi_scan_get_ap_records(uint16_t *, wifi_ap_record_t *);
esp_err_t esp_wifi_clear_ap_list(void);
esp_err_t esp_wifi_sta_get_ap_info(wifi_ap_record_t *);
esp_err_t esp_wifi_sta_get_rssi(int *);
esp_err_t esp_wifi_ap_get_sta_list(wifi_sta_list_t *);

esp_err_t esp_wifi_set_storage(wifi_storage_t);
esp_err_t esp_wifi_set_mode(wifi_mode_t);
esp_err_t esp_wifi_get_mode(wifi_mode_t *);
esp_err_t esp_wifi_set_config(wifi_interface_t, wifi_config_t *);
esp_err_t esp_wifi_get_config(wifi_interface_t, wifi_config_t *);
esp_err_t esp_wifi_set_ps(wifi_ps_type_t);
esp_err_t esp_wifi_get_ps(wifi_ps_type_t *);
esp_err_t esp_wifi_set_protocol(wifi_interface_t, uint8_t);
esp_err_t esp_wifi_get_protocol(wifi_interface_t, uint8_t *);
esp_err_t esp_wifi_set_bandwidth(wifi_interface_t, wifi_bandwidth_t);
esp_err_t esp_wifi_get_bandwidth(wifi_interface_t, wifi_bandwidth_t *);
esp_err_t esp_wifi_set_channel(uint8_t, wifi_second_chan_t);
esp_err_t esp_wifi_get_channel(uint8_t *, wifi_second_chan_t *);
esp_err_t esp_wifi_set_country(const wifi_country_t *);
esp_err_t esp_wifi_get_country(wifi_country_t *);
esp_err_t esp_wifi_set_country_code(const char *, bool);
esp_err_t esp_wifi_set_mac(wifi_interface_t, const uint8_t[6]);
esp_err_t esp_wifi_get_mac(wifi_interface_t, uint8_t[6]);
esp_err_t esp_wifi_set_max_tx_power(int8_t);
esp_err_t esp_wifi_get_max_tx_power(int8_t *);
esp_err_t esp_wifi_set_promiscuous(bool);
