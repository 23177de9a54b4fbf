#pragma once
#include "freertos/FreeRTOS.h"
#include "esp_netif_types.h"

typedef void (*esp_sntp_time_cb_t)(struct timeval *);
typedef struct esp_sntp_config {
    bool smooth_sync, server_from_dhcp, wait_for_sync, start;
    esp_sntp_time_cb_t sync_cb;
    bool renew_servers_after_new_IP;
    ip_event_t ip_event_to_renew;
    size_t index_of_first_server, num_of_servers;
    const char *servers[1];
} esp_sntp_config_t;

#define ESP_SNTP_SERVER_LIST(names...) {names}
#define ESP_NETIF_SNTP_DEFAULT_CONFIG_MULTIPLE(count, list) \
    {.wait_for_sync = true, true, .num_of_servers = count, list}
#define ESP_NETIF_SNTP_DEFAULT_CONFIG(name) ESP_NETIF_SNTP_DEFAULT_CONFIG_MULTIPLE(1, {name})

esp_err_t esp_netif_sntp_init(const esp_sntp_config_t *);
void esp_netif_sntp_deinit(void);
esp_err_t esp_netif_sntp_start(void);
esp_err_t esp_netif_sntp_sync_wait(TickType_t);
