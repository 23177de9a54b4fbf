/* The chip as the runtime sees it, and its way from reset to app_main. */
#include "idf.h"
#include "pad.h"

#define CONSOLE_BYTE (10 * RT_SECOND / CONFIG_ESP_CONSOLE_UART_BAUDRATE)

void app_main(void) RT_FIRMWARE(app_main);

/* Each legacy driver aborts start-up if its successor is linked too. */
static void refuse_both(const char *peripheral, bool legacy, const char *successor) {
    if (legacy && rt_firmware_uses(successor))
        rt_fault("abort at start-up: the legacy and the new %s driver are both linked", peripheral);
}

static void main_task(void *unused) {
    rt_wait(NULL, SCHEDULER_START, NULL);
    bool legacy_adc = rt_firmware_uses("adc1_") || rt_firmware_uses("adc2_");
    refuse_both("ADC", legacy_adc, "adc_oneshot_");
    refuse_both("ADC", legacy_adc, "adc_continuous_");
    refuse_both("I2S", rt_firmware_uses("i2s_driver_install"), "i2s_new_channel");
    refuse_both("MCPWM", rt_firmware_uses("mcpwm_init"), "mcpwm_new_");
    refuse_both("RMT", rt_firmware_uses("rmt_config"), "rmt_new_tx_channel");
    refuse_both("RMT", rt_firmware_uses("rmt_config"), "rmt_new_rx_channel");
    refuse_both("timer", rt_firmware_uses("timer_"), "gptimer_");
    refuse_both("pulse counter", rt_firmware_uses("pcnt_unit_config"), "pcnt_new_unit");
    rt_wait(NULL, SCHEDULER_START + TICK + TICK / 3, NULL);
    ESP_LOGI("main_task", "Calling app_main()");
    app_main();
    ESP_LOGI("main_task", "Returned from app_main()");
    vTaskDelete(NULL);
}

static void boot(void) {
    pads_reset();
    ticks_start();
    watchdog_start();
    xTaskCreatePinnedToCore(main_task, "main", CONFIG_ESP_MAIN_TASK_STACK_SIZE + 512, NULL, 1, NULL,
                            0);
}

/* Newlib's streams take a recursive lock, which aborts wherever the task cannot yield. */
static void on_stdio(void) {
    if (rt_in_interrupt()) rt_fault("abort: printf or ESP_LOG in an interrupt handler");
    if (rt_masked()) rt_fault("abort: printf or ESP_LOG in a critical section");
}

static void write_stdout(const char *data, size_t size) {
    for (const char *newline; (newline = memchr(data, '\n', size));) {
        rt_console_write(data, newline - data);
        rt_console_write("\r\n", 2);
        size -= newline + 1 - data;
        data = newline + 1;
    }
    if (size) rt_console_write(data, size);
}

static const struct rt_region memory[] = {
    {0x3C000000, 0x3E000000, "flash", true},
    {0x3FC88000, 0x3FD00000, "internal RAM", false},
    {0x40000000, 0x40060000, "ROM", true},
    {0x40370000, 0x403E0000, "instruction RAM", false},
    {0x42000000, 0x44000000, "flash", true},
    {0x50000000, 0x50002000, "RTC memory", false},
    {0x60000000, 0x60100000, "peripheral registers", false},
    {0},
};

static bool read_register(unsigned address, unsigned *value) {
    if (address != RT_CYCLE_COUNTER) return read_gpio_register(address, value);
    *value = esp_cpu_get_cycle_count();
    return true;
}

const struct rt_board rt_board = {
    .boot = boot,
    .cores = configNUM_CORES,
    .instruction_ps = 1200000 / CPU_MHZ,
    .interrupt_cost = 2 * RT_US,
    .switch_cost = 3 * RT_US,
    .time_slice = TICK,
    .masked_limit = 300 * RT_MS,
    .heap_size = 380 * 1024,
    .supply_microvolts = 3300000,
    .float_in_interrupt_faults = true,
    .memory = memory,
    .read_register = read_register,
    .write_register = write_gpio_register,
    .console_byte_time = CONSOLE_BYTE,
    .console_fifo = SOC_UART_FIFO_LEN,
    .stdout_line_buffered = true,
    .printf_floats = true,
    .printf_stack = 1400,
    .on_stdio = on_stdio,
    .write_stdout = write_stdout,
};
