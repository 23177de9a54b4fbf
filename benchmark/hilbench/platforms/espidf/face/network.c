/* Networking is not modelled. Firmware names these bases, and only functions may be missing. */
#include "esp_netif_types.h"
#include "esp_wifi_types.h"

ESP_EVENT_DEFINE_BASE(WIFI_EVENT);
ESP_EVENT_DEFINE_BASE(IP_EVENT);
