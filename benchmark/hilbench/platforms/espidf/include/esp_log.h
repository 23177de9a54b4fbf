#pragma once
#include <inttypes.h>
#include <stdarg.h>
#include <stdint.h>
#include "esp_rom_sys.h"
#include "sdkconfig.h"

typedef enum {
    ESP_LOG_NONE,
    ESP_LOG_ERROR,
    ESP_LOG_WARN,
    ESP_LOG_INFO,
    ESP_LOG_DEBUG,
    ESP_LOG_VERBOSE,
} esp_log_level_t;

typedef int (*vprintf_like_t)(const char *, va_list);

extern esp_log_level_t esp_log_default_level;

vprintf_like_t esp_log_set_vprintf(vprintf_like_t);
char *esp_log_system_timestamp(void);
void esp_log_writev(esp_log_level_t, const char *, const char *, va_list);
void esp_log_buffer_hex_internal(const char *, const void *, uint16_t, esp_log_level_t);
void esp_log_buffer_char_internal(const char *, const void *, uint16_t, esp_log_level_t);
void esp_log_buffer_hexdump_internal(const char *, const void *, uint16_t, esp_log_level_t);
void esp_log_level_set(const char *tag, esp_log_level_t level);
esp_log_level_t esp_log_level_get(const char *tag);
uint32_t esp_log_timestamp(void);
uint32_t esp_log_early_timestamp(void);
void esp_log_write(esp_log_level_t level, const char *tag, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void __esp_log(esp_log_level_t level, const char *tag, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* Through the ROM's printf, which takes no lock and whose format is not checked. */
void __esp_log_early(esp_log_level_t level, const char *tag, const char *format, ...);
void __esp_log_bytes(esp_log_level_t level, const char *tag, const void *bytes, uint16_t count);

#ifndef LOG_LOCAL_LEVEL
#define LOG_LOCAL_LEVEL CONFIG_LOG_MAXIMUM_LEVEL
#endif

#define __ESP_LOG_WITH(writer, level, ...)                               \
    do {                                                                 \
        if (LOG_LOCAL_LEVEL >= (int)(level)) writer(level, __VA_ARGS__); \
    } while (0)
/* The format must be a literal, and may be empty. The writer skips the space put before it. */
#define __ESP_LOG_TEXT(writer, level, tag, format, ...) \
    __ESP_LOG_WITH(writer, level, tag, " " format, ##__VA_ARGS__)

#define ESP_LOG_LEVEL(level, tag, format, ...)            \
    do {                                                  \
        __esp_log(level, tag, " " format, ##__VA_ARGS__); \
    } while (0)
#define ESP_LOG_LEVEL_LOCAL(level, ...) __ESP_LOG_TEXT(__esp_log, level, __VA_ARGS__)
#define ESP_LOGE(...) __ESP_LOG_TEXT(__esp_log, ESP_LOG_ERROR, __VA_ARGS__)
#define ESP_LOGW(...) __ESP_LOG_TEXT(__esp_log, ESP_LOG_WARN, __VA_ARGS__)
#define ESP_LOGI(...) __ESP_LOG_TEXT(__esp_log, ESP_LOG_INFO, __VA_ARGS__)
#define ESP_LOGD(...) __ESP_LOG_TEXT(__esp_log, ESP_LOG_DEBUG, __VA_ARGS__)
#define ESP_LOGV(...) __ESP_LOG_TEXT(__esp_log, ESP_LOG_VERBOSE, __VA_ARGS__)
#define ESP_EARLY_LOGE(...) __ESP_LOG_TEXT(__esp_log_early, ESP_LOG_ERROR, __VA_ARGS__)
#define ESP_EARLY_LOGW(...) __ESP_LOG_TEXT(__esp_log_early, ESP_LOG_WARN, __VA_ARGS__)
#define ESP_EARLY_LOGI(...) __ESP_LOG_TEXT(__esp_log_early, ESP_LOG_INFO, __VA_ARGS__)
#define ESP_EARLY_LOGD(...) __ESP_LOG_TEXT(__esp_log_early, ESP_LOG_DEBUG, __VA_ARGS__)
#define ESP_EARLY_LOGV(...) __ESP_LOG_TEXT(__esp_log_early, ESP_LOG_VERBOSE, __VA_ARGS__)
#define ESP_DRAM_LOGE ESP_EARLY_LOGE
#define ESP_DRAM_LOGW ESP_EARLY_LOGW
#define ESP_DRAM_LOGI ESP_EARLY_LOGI
#define ESP_DRAM_LOGD ESP_EARLY_LOGD
#define ESP_DRAM_LOGV ESP_EARLY_LOGV

#define ESP_LOG_BUFFER_HEX_LEVEL(tag, bytes, count, level) \
    __ESP_LOG_WITH(__esp_log_bytes, level, tag, bytes, count)
#define ESP_LOG_BUFFER_HEXDUMP ESP_LOG_BUFFER_HEX_LEVEL
#define ESP_LOG_BUFFER_HEX(tag, bytes, count) \
    ESP_LOG_BUFFER_HEX_LEVEL(tag, bytes, count, ESP_LOG_INFO)
#define esp_log_buffer_hex ESP_LOG_BUFFER_HEX

#define LOG_COLOR_BLACK "30"
#define LOG_COLOR_RED "31"
#define LOG_COLOR_GREEN "32"
#define LOG_COLOR_BROWN "33"
#define LOG_COLOR_BLUE "34"
#define LOG_COLOR_PURPLE "35"
#define LOG_COLOR_CYAN "36"
#define LOG_COLOR(colour) "\033[0;" colour "m"
#define LOG_BOLD(colour) "\033[1;" colour "m"
#define LOG_RESET_COLOR "\033[0m"
#define LOG_COLOR_E LOG_COLOR(LOG_COLOR_RED)
#define LOG_COLOR_W LOG_COLOR(LOG_COLOR_BROWN)
#define LOG_COLOR_I LOG_COLOR(LOG_COLOR_GREEN)
#define LOG_COLOR_D
#define LOG_COLOR_V
#define __ESP_LOG_LINE(colour, letter, time, format) \
    colour letter " (%" time ") %s: " format LOG_RESET_COLOR "\n"
#define LOG_FORMAT(level, format) __ESP_LOG_LINE(LOG_COLOR_##level, #level, PRIu32, format)
#define LOG_SYSTEM_TIME_FORMAT(level, format) __ESP_LOG_LINE(LOG_COLOR_##level, #level, "s", format)

#define ESP_LOG_BUFFER_CHAR_LEVEL(tag, text, count, level) \
    ESP_LOG_LEVEL_LOCAL(level, tag, "%.*s", (int)(count), (const char *)(text))
#define ESP_LOG_BUFFER_CHAR(tag, text, count) \
    ESP_LOG_BUFFER_CHAR_LEVEL(tag, text, count, ESP_LOG_INFO)
#define esp_log_buffer_char ESP_LOG_BUFFER_CHAR
