/* The log, which goes through stdout, and the ROM's printf, which does not. */
#include "idf.h"
#include "rom/ets_sys.h"

struct tag_level {
    struct tag_level *next;
    esp_log_level_t level;
    char tag[];
};

static struct tag_level *tag_levels;
esp_log_level_t esp_log_default_level = CONFIG_LOG_DEFAULT_LEVEL;

static struct tag_level *find(const char *tag) {
    struct tag_level *entry = tag_levels;
    while (entry && strcmp(entry->tag, tag)) entry = entry->next;
    return entry;
}

void esp_log_level_set(const char *tag, esp_log_level_t level) {
    if (!strcmp(tag, "*")) {
        esp_log_default_level = level;
        tag_levels = NULL;
        return;
    }
    struct tag_level *entry = find(tag);
    if (!entry) {
        if (!(entry = rt_allocate(sizeof *entry + strlen(tag) + 1))) return;
        strcpy(entry->tag, tag);
        entry->next = tag_levels;
        tag_levels = entry;
    }
    entry->level = level;
}

esp_log_level_t esp_log_level_get(const char *tag) {
    struct tag_level *entry = find(tag);
    return entry ? entry->level : esp_log_default_level;
}

uint32_t esp_log_early_timestamp(void) { return rt_now() / RT_MS; }

uint32_t esp_log_timestamp(void) {
    rt_spend(COST_DRIVER);
    return (SCHEDULER_START + ticks_now() * TICK) / RT_MS;
}

static bool enabled(esp_log_level_t level, const char *tag) {
    rt_spend(2 * COST_KERNEL);
    return level <= esp_log_level_get(tag);
}

void esp_log_writev(esp_log_level_t level, const char *tag, const char *format, va_list values) {
    if (enabled(level, tag)) vprintf(format, values);
}

void esp_log_write(esp_log_level_t level, const char *tag, const char *format, ...) {
    va_list values;
    va_start(values, format);
    esp_log_writev(level, tag, format, values);
    va_end(values);
}

static void put_rom(char c, void *unused) {
    if (c == '\n') rt_console_write("\r", 1);
    rt_console_write(&c, 1);
}

static int rom_vprintf(const char *format, va_list values) {
    rt_spend(5 * RT_US);
    return rt_format(put_rom, NULL, false, format, values);
}

int esp_rom_printf(const char *format, ...) {
    va_list values;
    va_start(values, format);
    int count = rom_vprintf(format, values);
    va_end(values);
    return count;
}

int ets_printf(const char *format, ...) __attribute__((alias("esp_rom_printf")));

/* One call of `write` takes the whole line, so that two tasks' lines do not mix. */
static void write_line(int (*write)(const char *, va_list), esp_log_level_t level, const char *tag,
                       const char *format, va_list values) {
    static const char *const openings[] = {"I",           "\033[0;31mE", "\033[0;33mW",
                                           "\033[0;32mI", "D",           "V"};
    char line[2 * strlen(tag) + strlen(format) + 40];
    char *end = stpcpy(line, openings[level]);
    end += sprintf(end, " (%lu) ", esp_log_timestamp());
    for (; *tag; *end++ = *tag++)
        if (*tag == '%') *end++ = '%';
    strcpy(stpcpy(stpcpy(end, ":"), format), "\033[0m\n");
    write(line, values);
}

void __esp_log(esp_log_level_t level, const char *tag, const char *format, ...) {
    if (!enabled(level, tag)) return;
    va_list values;
    va_start(values, format);
    write_line(vprintf, level, tag, format, values);
    va_end(values);
}

void __esp_log_early(esp_log_level_t level, const char *tag, const char *format, ...) {
    if (level > esp_log_default_level) return;
    va_list values;
    va_start(values, format);
    write_line(rom_vprintf, level, tag, format, values);
    va_end(values);
}

void __esp_log_bytes(esp_log_level_t level, const char *tag, const void *bytes, uint16_t count) {
    enum { PER_LINE = 16 };
    for (int first = 0; first < count; first += PER_LINE) {
        char text[3 * PER_LINE + 1];
        for (int i = 0; i < PER_LINE && first + i < count; i++)
            sprintf(text + 3 * i, "%02x ", ((const uint8_t *)bytes)[first + i]);
        ESP_LOG_LEVEL(level, tag, "%s", text);
    }
}

void idf_refuse(const char *tag, const char *function, const char *message) {
    /* The timer drivers may be called from interrupts, and so log through the ROM. */
    if (strstr(tag, "timer")) ESP_EARLY_LOGE(tag, "%s: %s", function, message);
    else ESP_LOGE(tag, "%s: %s", function, message);
}
