#pragma once
#include <machine/endian.h>
#include <stddef.h>
#include <stdint.h>
#include "sdkconfig.h"

typedef struct esp_ip4_addr {
    uint32_t addr;
} esp_ip4_addr_t;
typedef struct esp_ip6_addr {
    uint32_t addr[4];
    uint8_t zone;
} esp_ip6_addr_t;
typedef struct _ip_addr {
    union {
        esp_ip6_addr_t ip6;
        esp_ip4_addr_t ip4;
    } u_addr;
    uint8_t type;
} esp_ip_addr_t;

#define ESP_IPADDR_TYPE_V4 0U
#define ESP_IPADDR_TYPE_V6 6U
#define IP4ADDR_STRLEN_MAX 16
#define IPSTR "%d.%d.%d.%d"
#define __IP_OCTET(address, place) ((uint8_t)((address)->addr >> 8 * place))
#define IP2STR(a) __IP_OCTET(a, 0), __IP_OCTET(a, 1), __IP_OCTET(a, 2), __IP_OCTET(a, 3)
#define ESP_IP4TOADDR(a, b, c, d) \
    ((uint8_t)(a) + 256 * ((uint8_t)(b) + 256 * ((uint8_t)(c) + 256UL * (uint8_t)(d))))
