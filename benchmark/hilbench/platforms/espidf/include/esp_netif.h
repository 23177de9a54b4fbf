#pragma once
#include "esp_netif_types.h"

esp_err_t esp_netif_init(void);
esp_err_t esp_netif_deinit(void);
void esp_netif_destroy(esp_netif_t *);
esp_netif_t *esp_netif_get_default_netif(void);
esp_netif_t *esp_netif_get_handle_from_ifkey(const char *);
bool esp_netif_is_netif_up(esp_netif_t *);

esp_err_t esp_netif_set_mac(esp_netif_t *, uint8_t[]);
esp_err_t esp_netif_get_mac(esp_netif_t *, uint8_t[]);
esp_err_t esp_netif_set_hostname(esp_netif_t *, const char *);
esp_err_t esp_netif_get_hostname(esp_netif_t *, const char **);
esp_err_t esp_netif_set_ip_info(esp_netif_t *, const esp_netif_ip_info_t *);
esp_err_t esp_netif_get_ip_info(esp_netif_t *, esp_netif_ip_info_t *);
esp_err_t esp_netif_set_dns_info(esp_netif_t *, esp_netif_dns_type_t, esp_netif_dns_info_t *);
esp_err_t esp_netif_get_dns_info(esp_netif_t *, esp_netif_dns_type_t, esp_netif_dns_info_t *);
esp_err_t esp_netif_dhcpc_start(esp_netif_t *);
esp_err_t esp_netif_dhcpc_stop(esp_netif_t *);
esp_err_t esp_netif_dhcps_start(esp_netif_t *);
esp_err_t esp_netif_dhcps_stop(esp_netif_t *);

void esp_netif_set_ip4_addr(esp_ip4_addr_t *, uint8_t, uint8_t, uint8_t, uint8_t);
esp_err_t esp_netif_str_to_ip4(const char *, esp_ip4_addr_t *);
char *esp_ip4addr_ntoa(const esp_ip4_addr_t *, char *, int);
uint32_t esp_ip4addr_aton(const char *);
