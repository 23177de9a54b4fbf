/* The UART driver, for the console's port. Nothing ever arrives on it. */
#include "driver/uart.h"
#include "esp_rom_uart.h"
#include "pad.h"

#define TAG "uart"

static bool installed;

static esp_err_t check(uart_port_t port) {
    rt_spend(COST_KERNEL);
    REQUIRE((unsigned)port < UART_NUM_MAX, ESP_FAIL, "no such port");
    if (port != CONFIG_ESP_CONSOLE_UART_NUM) rt_unmodelled("UART%d", port);
    return ESP_OK;
}

#define ENTER(port)                                                  \
    do {                                                             \
        if (check(port)) return ESP_FAIL;                            \
        REQUIRE(installed, ESP_FAIL, "the driver is not installed"); \
    } while (0)

esp_err_t uart_driver_install(uart_port_t port, int rx_size, int tx_size, int queue_size,
                              QueueHandle_t *events, int flags) {
    if (check(port)) return ESP_FAIL;
    REQUIRE(rx_size > UART_FIFO_LEN, ESP_FAIL, "the rx buffer is no larger than the FIFO");
    REQUIRE(!tx_size || tx_size > UART_FIFO_LEN, ESP_FAIL,
            "the tx buffer is no larger than the FIFO");
    REQUIRE(!installed, ESP_FAIL, "the driver is already installed");
    if (events) *events = xQueueCreate(queue_size, sizeof(uart_event_t));
    installed = true;
    return ESP_OK;
}

esp_err_t uart_driver_delete(uart_port_t port) {
    installed = false;
    return check(port);
}

bool uart_is_driver_installed(uart_port_t port) {
    return port == CONFIG_ESP_CONSOLE_UART_NUM && installed;
}

esp_err_t uart_set_baudrate(uart_port_t port, uint32_t baud) {
    if (!baud) rt_fault("division by zero in the UART driver: the baud rate is 0");
    return check(port);
}

esp_err_t uart_param_config(uart_port_t port, const uart_config_t *config) {
    REQUIRE(config && config->data_bits < UART_DATA_BITS_MAX, ESP_FAIL, "invalid configuration");
    REQUIRE(config->flow_ctrl < UART_HW_FLOWCTRL_MAX && config->rx_flow_ctrl_thresh < UART_FIFO_LEN,
            ESP_FAIL, "invalid flow control");
    /* Only to refuse a clock that is not modelled. */
    idf_clock_hz(config->source_clk);
    return uart_set_baudrate(port, config->baud_rate);
}

esp_err_t uart_set_pin(uart_port_t port, int tx, int rx, int rts, int cts) {
    if ((tx >= 0 && tx != 43) || (rx >= 0 && rx != 44) || rts >= 0 || cts >= 0)
        rt_unmodelled("a UART on other pins than the console's");
    for (int pin = 43; pin <= 44; pin++) {
        if (pin != tx && pin != rx) continue;
        pads[pin].function = PAD_UART;
        pad_apply(pin);
    }
    return check(port);
}

int uart_write_bytes(uart_port_t port, const void *bytes, size_t count) {
    ENTER(port);
    REQUIRE(bytes, ESP_FAIL, "the buffer is NULL");
    if (rt_in_interrupt()) rt_fault("uart_write_bytes in an interrupt handler");
    rt_console_write(bytes, count);
    return count;
}

int uart_read_bytes(uart_port_t port, void *bytes, uint32_t count, TickType_t ticks) {
    ENTER(port);
    if (count) rt_wait(NULL, ticks_deadline(ticks), NULL);
    return 0;
}

esp_err_t uart_wait_tx_done(uart_port_t port, TickType_t ticks) {
    ENTER(port);
    rt_ns drained = rt_console_drained(), deadline = ticks_deadline(ticks);
    rt_wait(NULL, drained < deadline ? drained : deadline, NULL);
    return drained <= rt_now() ? ESP_OK : ESP_ERR_TIMEOUT;
}

esp_err_t uart_wait_tx_idle_polling(uart_port_t port) {
    if (check(port)) return ESP_ERR_INVALID_ARG;
    esp_rom_uart_tx_wait_idle(port);
    return ESP_OK;
}

esp_err_t uart_get_buffered_data_len(uart_port_t port, size_t *count) {
    ENTER(port);
    *count = 0;
    return ESP_OK;
}

esp_err_t uart_flush_input(uart_port_t port) {
    ENTER(port);
    return ESP_OK;
}

esp_err_t uart_flush(uart_port_t port) { return uart_flush_input(port); }

int uart_tx_chars(uart_port_t port, const char *bytes, uint32_t count) {
    if (count > SOC_UART_FIFO_LEN / 2)
        rt_unmodelled("uart_tx_chars with more than may fit the FIFO");
    return uart_write_bytes(port, bytes, count);
}

int esp_rom_uart_tx_one_char(uint8_t byte) { return rt_console_write(&byte, 1), 0; }
void esp_rom_uart_tx_wait_idle(uint8_t port) { rt_spin_until(rt_console_drained()); }
