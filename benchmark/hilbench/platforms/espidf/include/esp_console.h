#pragma once
#include <stddef.h>
#include "sdkconfig.h"
#include "esp_err.h"

typedef struct linenoiseCompletions linenoiseCompletions;
typedef int (*esp_console_cmd_func_t)(int, char **);
typedef struct {
    const char *command, *help, *hint;
    esp_console_cmd_func_t func;
    void *argtable;
} esp_console_cmd_t;
typedef struct {
    size_t max_cmdline_length, max_cmdline_args;
    int hint_color, hint_bold;
} esp_console_config_t;
typedef struct {
    uint32_t max_history_len;
    const char *history_save_path;
    uint32_t task_stack_size, task_priority;
    const char *prompt;
    size_t max_cmdline_length;
} esp_console_repl_config_t;
typedef struct {
    int channel, baud_rate, tx_gpio_num, rx_gpio_num;
} esp_console_dev_uart_config_t;
typedef struct esp_console_repl_s {
    esp_err_t (*del)(struct esp_console_repl_s *);
} esp_console_repl_t;

#define ESP_CONSOLE_CONFIG_DEFAULT() {256, 32, 39, 0}
#define ESP_CONSOLE_REPL_CONFIG_DEFAULT() {32, NULL, 4096, 2, NULL, 0}
#define ESP_CONSOLE_DEV_UART_CONFIG_DEFAULT() {0, 115200, -1, -1}

esp_err_t esp_console_init(const esp_console_config_t *);
esp_err_t esp_console_deinit(void);
esp_err_t esp_console_cmd_register(const esp_console_cmd_t *);
esp_err_t esp_console_register_help_command(void);
esp_err_t esp_console_run(const char *, int *);
size_t esp_console_split_argv(char *, char **, size_t);
void esp_console_get_completion(const char *, linenoiseCompletions *);
const char *esp_console_get_hint(const char *, int *, int *);
esp_err_t esp_console_new_repl_uart(const esp_console_dev_uart_config_t *,
                                    const esp_console_repl_config_t *, esp_console_repl_t **);
esp_err_t esp_console_start_repl(esp_console_repl_t *);
