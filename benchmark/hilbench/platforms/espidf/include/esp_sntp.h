#pragma once
/* The network stack's own headers bring these in. */
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/poll.h>
#include <sys/time.h>
#include <unistd.h>
#include "freertos/FreeRTOS.h"
#include "freertos/semphr.h"
#include "freertos/task.h"
#include "esp_random.h"
#include "esp_task.h"

#define IP4ADDR_STRLEN_MAX 16

typedef enum { SNTP_SYNC_MODE_IMMED, SNTP_SYNC_MODE_SMOOTH } sntp_sync_mode_t;
typedef enum {
    SNTP_SYNC_STATUS_RESET, SNTP_SYNC_STATUS_COMPLETED, SNTP_SYNC_STATUS_IN_PROGRESS,
} sntp_sync_status_t;
typedef enum { ESP_SNTP_OPMODE_POLL, ESP_SNTP_OPMODE_LISTENONLY } esp_sntp_operatingmode_t;
#define SNTP_OPMODE_POLL ESP_SNTP_OPMODE_POLL
typedef void (*sntp_sync_time_cb_t)(struct timeval *);

void esp_sntp_init(void);
void esp_sntp_stop(void);
bool esp_sntp_enabled(void);
void esp_sntp_setoperatingmode(esp_sntp_operatingmode_t);
void esp_sntp_setservername(uint8_t, const char *);
const char *esp_sntp_getservername(uint8_t);
void sntp_init(void) __attribute__((deprecated));
void sntp_setoperatingmode(uint8_t) __attribute__((deprecated));
void sntp_setservername(uint8_t, const char *) __attribute__((deprecated));

bool sntp_restart(void);
void sntp_set_sync_mode(sntp_sync_mode_t);
sntp_sync_mode_t sntp_get_sync_mode(void);
void sntp_set_sync_status(sntp_sync_status_t);
sntp_sync_status_t sntp_get_sync_status(void);
void sntp_set_sync_interval(uint32_t);
uint32_t sntp_get_sync_interval(void);
void sntp_set_time_sync_notification_cb(sntp_sync_time_cb_t);
#define esp_sntp_restart sntp_restart
#define esp_sntp_set_sync_mode sntp_set_sync_mode
#define esp_sntp_get_sync_mode sntp_get_sync_mode
#define esp_sntp_set_sync_status sntp_set_sync_status
#define esp_sntp_get_sync_status sntp_get_sync_status
#define esp_sntp_set_sync_interval sntp_set_sync_interval
#define esp_sntp_get_sync_interval sntp_get_sync_interval
#define esp_sntp_set_time_sync_notification_cb sntp_set_time_sync_notification_cb
