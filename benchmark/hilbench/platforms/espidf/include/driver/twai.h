#pragma once
#include "freertos/FreeRTOS.h"
#include "driver/gpio.h"
#include "esp_err.h"
#include "esp_intr_alloc.h"
#include "esp_types.h"
#include "hal/twai_types.h"

#define TWAI_ALERT_NONE 0
#define TWAI_ALERT_TX_IDLE 0x1
#define TWAI_ALERT_TX_SUCCESS 0x2
#define TWAI_ALERT_RX_DATA 0x4
#define TWAI_ALERT_BELOW_ERR_WARN 0x8
#define TWAI_ALERT_ERR_ACTIVE 0x10
#define TWAI_ALERT_RECOVERY_IN_PROGRESS 0x20
#define TWAI_ALERT_BUS_RECOVERED 0x40
#define TWAI_ALERT_ARB_LOST 0x80
#define TWAI_ALERT_ABOVE_ERR_WARN 0x100
#define TWAI_ALERT_BUS_ERROR 0x200
#define TWAI_ALERT_TX_FAILED 0x400
#define TWAI_ALERT_RX_QUEUE_FULL 0x800
#define TWAI_ALERT_ERR_PASS 0x1000
#define TWAI_ALERT_BUS_OFF 0x2000
#define TWAI_ALERT_RX_FIFO_OVERRUN 0x4000
#define TWAI_ALERT_TX_RETRIED 0x8000
#define TWAI_ALERT_PERIPH_RESET 0x10000
#define TWAI_ALERT_ALL 0x1FFFF
#define TWAI_ALERT_AND_LOG 0x20000

typedef enum {
    TWAI_STATE_STOPPED, TWAI_STATE_RUNNING, TWAI_STATE_BUS_OFF, TWAI_STATE_RECOVERING,
} twai_state_t;
typedef struct {
    twai_state_t state;
    uint32_t msgs_to_tx, msgs_to_rx, tx_error_counter, rx_error_counter, tx_failed_count;
    uint32_t rx_missed_count, rx_overrun_count, arb_lost_count, bus_error_count;
} twai_status_info_t;
typedef struct {
    twai_mode_t mode;
    gpio_num_t tx_io, rx_io, clkout_io, bus_off_io;
    uint32_t tx_queue_len, rx_queue_len, alerts_enabled, clkout_divider;
    int intr_flags;
} twai_general_config_t;

#define TWAI_IO_UNUSED ((gpio_num_t)-1)
#define TWAI_GENERAL_CONFIG_DEFAULT(tx, rx, how) \
    {how, tx, rx, -1, -1, 5, 5, .intr_flags = ESP_INTR_FLAG_LEVEL1}

esp_err_t twai_driver_install(const twai_general_config_t *, const twai_timing_config_t *,
                              const twai_filter_config_t *);
esp_err_t twai_driver_uninstall(void);
esp_err_t twai_start(void);
esp_err_t twai_stop(void);
esp_err_t twai_transmit(const twai_message_t *, TickType_t);
esp_err_t twai_receive(twai_message_t *, TickType_t);
esp_err_t twai_read_alerts(uint32_t *, TickType_t);
esp_err_t twai_reconfigure_alerts(uint32_t, uint32_t *);
esp_err_t twai_initiate_recovery(void);
esp_err_t twai_get_status_info(twai_status_info_t *);
esp_err_t twai_clear_transmit_queue(void);
esp_err_t twai_clear_receive_queue(void);
