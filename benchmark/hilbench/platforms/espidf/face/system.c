/* Errors, clocks, delays and other small services. */
#include <sys/random.h>
#include <unistd.h>

#include "esp_chip_info.h"
#include "esp_clk_tree.h"
#include "esp_private/esp_clk.h"
#include "esp_random.h"
#include "hal/cpu_ll.h"
#include "idf.h"
#include "nvs.h"
#include "rom/ets_sys.h"
#include "soc/clk_tree_defs.h"

const char *esp_err_to_name(esp_err_t code) {
#define NAMED(name) \
    case name: return #name
    switch (code) {
        NAMED(ESP_OK);
        NAMED(ESP_FAIL);
        NAMED(ESP_ERR_NO_MEM);
        NAMED(ESP_ERR_INVALID_ARG);
        NAMED(ESP_ERR_INVALID_STATE);
        NAMED(ESP_ERR_INVALID_SIZE);
        NAMED(ESP_ERR_NOT_FOUND);
        NAMED(ESP_ERR_NOT_SUPPORTED);
        NAMED(ESP_ERR_TIMEOUT);
        NAMED(ESP_ERR_INVALID_RESPONSE);
        NAMED(ESP_ERR_INVALID_CRC);
        NAMED(ESP_ERR_INVALID_VERSION);
        NAMED(ESP_ERR_INVALID_MAC);
        NAMED(ESP_ERR_NOT_FINISHED);
        NAMED(ESP_ERR_NVS_NOT_INITIALIZED);
        NAMED(ESP_ERR_NVS_NOT_FOUND);
        NAMED(ESP_ERR_NVS_READ_ONLY);
        NAMED(ESP_ERR_NVS_INVALID_HANDLE);
        NAMED(ESP_ERR_NVS_KEY_TOO_LONG);
        NAMED(ESP_ERR_NVS_INVALID_LENGTH);
    }
    return "ERROR";
}

void __esp_check_abort(esp_err_t code, int line, const char *call) {
    rt_fault("ESP_ERROR_CHECK failed with %s at line %d: %s", esp_err_to_name(code), line, call);
}

void __esp_check_report(esp_err_t code, int line, const char *call) {
    esp_rom_printf("ESP_ERROR_CHECK_WITHOUT_ABORT failed with %s at line %d: %s\n",
                   esp_err_to_name(code), line, call);
}

unsigned __esp_unmodelled(const char *what) { rt_unmodelled("%s", what); }
void esp_restart(void) { rt_fault("the firmware reset the chip with esp_restart"); }
void esp_system_abort(const char *details) { rt_fault("abort: %s", details); }
esp_reset_reason_t esp_reset_reason(void) { return ESP_RST_POWERON; }
const char *esp_get_idf_version(void) { return "v5.1.2"; }

bool idf_interrupt_flags_valid(int flags) {
    bool shared_edge = flags & ESP_INTR_FLAG_SHARED && flags & ESP_INTR_FLAG_EDGE;
    return !shared_edge && !(flags & ESP_INTR_FLAG_HIGH);
}

unsigned idf_clock_hz(int source) {
    if (source == LEDC_USE_XTAL_CLK) return XTAL_CLK_FREQ;
    if (source == LEDC_USE_RC_FAST_CLK) return RC_FAST_HZ;
    if (source && source != LEDC_USE_APB_CLK) rt_unmodelled("a peripheral on clock %d", source);
    return APB_CLK_FREQ;
}

int esp_clk_cpu_freq(void) { return CPU_MHZ * 1000000; }
int esp_clk_xtal_freq(void) { return XTAL_CLK_FREQ; }
int esp_clk_apb_freq(void) { return APB_CLK_FREQ; }
uint32_t esp_rom_get_cpu_ticks_per_us(void) { return CPU_MHZ; }
uint32_t ets_get_cpu_frequency(void) { return CPU_MHZ; }
int esp_cpu_get_core_id(void) { return rt_core(); }

esp_err_t esp_clk_tree_src_get_freq_hz(soc_module_clk_t source,
                                       esp_clk_tree_src_freq_precision_t precision, uint32_t *hz) {
    if (precision >= ESP_CLK_TREE_SRC_FREQ_PRECISION_INVALID || !hz) return ESP_ERR_INVALID_ARG;
    if (source == SOC_MOD_CLK_CPU) *hz = esp_clk_cpu_freq();
    else if (source == SOC_MOD_CLK_APB || source == SOC_MOD_CLK_XTAL) *hz = idf_clock_hz(source);
    else rt_unmodelled("the frequency of clock %d", source);
    return ESP_OK;
}

esp_cpu_cycle_count_t esp_cpu_get_cycle_count(void) {
    rt_spend(10);
    return rt_now() * CPU_MHZ / RT_US;
}

unsigned xthal_get_ccount(void) { return esp_cpu_get_cycle_count(); }
uint32_t xt_utils_get_cycle_count(void) { return esp_cpu_get_cycle_count(); }
uint32_t cpu_ll_get_cycle_count(void) { return esp_cpu_get_cycle_count(); }

void esp_rom_delay_us(uint32_t us) {
    rt_spend(50);
    rt_busy_wait(us * RT_US);
}

void ets_delay_us(uint32_t us) { esp_rom_delay_us(us); }

int usleep(useconds_t us) {
    const unsigned per_tick = TICK / RT_US;
    if (us < per_tick) esp_rom_delay_us(us);
    else vTaskDelay((us + per_tick - 1) / per_tick);
    return 0;
}

unsigned sleep(unsigned seconds) { return usleep(seconds * 1000000); }

void *idf_zeroed(size_t size) {
    void *block = rt_allocate(size);
    return block ? memset(block, 0, size) : NULL;
}

uint32_t esp_random(void) {
    rt_spend(COST_KERNEL);
    return rt_random();
}

void esp_fill_random(void *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) ((uint8_t *)bytes)[i] = esp_random();
}

ssize_t getrandom(void *bytes, size_t count, unsigned flags) {
    if (!bytes) return -1;
    esp_fill_random(bytes, count);
    return count;
}

void esp_chip_info(esp_chip_info_t *info) {
    *info = (esp_chip_info_t){CHIP_ESP32S3, CHIP_FEATURE_WIFI_BGN | CHIP_FEATURE_BLE,
                              .cores = configNUM_CORES};
}

const char *esp_err_to_name_r(esp_err_t code, char *text, size_t room) {
    snprintf(text, room, "%s", esp_err_to_name(code));
    return text;
}
