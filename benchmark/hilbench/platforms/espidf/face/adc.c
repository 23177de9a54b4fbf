/* The two converters, behind the one-shot driver, the legacy driver and their calibrations. */
#include "adc.h"

#include "driver/adc.h"
#include "esp_adc/adc_oneshot.h"
#include "esp_adc_cal.h"
#include "pad.h"

#define TAG "adc"
#define CHANNELS 10
#define TOP 4095

/* An ideal converter. Real chips differ from it, and from each other, by several per cent. */
static const int full_scale_mv[] = {950, 1250, 1750, 3300};

static struct adc_oneshot_unit_ctx_t {
    bool claimed;
    adc_atten_t attenuation[CHANNELS];
} units[SOC_ADC_PERIPH_NUM];

static struct adc_cali_scheme_t {
    adc_atten_t attenuation;
} schemes[] = {{ADC_ATTEN_DB_0}, {ADC_ATTEN_DB_2_5}, {ADC_ATTEN_DB_6}, {ADC_ATTEN_DB_11}};

static int pin_of(adc_unit_t unit, unsigned channel) { return 1 + unit * CHANNELS + channel; }

esp_err_t adc_configure(adc_unit_t unit, unsigned channel, adc_atten_t attenuation) {
    REQUIRE_ARGUMENT(channel < CHANNELS, "no such channel");
    REQUIRE_ARGUMENT(attenuation <= ADC_ATTEN_DB_11, "no such attenuation");
    units[unit].attenuation[channel] = attenuation;
    struct pad *pad = &pads[pin_of(unit, channel)];
    pad->function = PAD_ANALOG;
    pad->pull_up = pad->pull_down = false;
    pad_apply(pad - pads);
    return ESP_OK;
}

int adc_sample(adc_unit_t unit, unsigned channel) {
    int64_t scale = 1000 * full_scale_mv[units[unit].attenuation[channel]];
    int64_t count = ((int64_t)rt_pin_microvolts(pin_of(unit, channel)) * TOP + scale / 2) / scale;
    return count < 0 ? 0 : count > TOP ? TOP : count;
}

static esp_err_t convert(adc_unit_t unit, unsigned channel, int *raw) {
    REQUIRE_ARGUMENT(channel < CHANNELS && raw, "no such channel");
    rt_spend(40 * RT_US);
    *raw = adc_sample(unit, channel);
    return ESP_OK;
}

static int millivolts_of(int raw, adc_atten_t attenuation) {
    return (raw * full_scale_mv[attenuation & 3] + TOP / 2) / TOP;
}

esp_err_t adc_oneshot_new_unit(const adc_oneshot_unit_init_cfg_t *config,
                               adc_oneshot_unit_handle_t *created) {
    REQUIRE_ARGUMENT(config && created && config->unit_id < SOC_ADC_PERIPH_NUM, "no such unit");
    REQUIRE(!units[config->unit_id].claimed, ESP_ERR_NOT_FOUND, "the unit is already in use");
    if (config->ulp_mode) rt_unmodelled("an ADC that the ULP controls");
    *created = &units[config->unit_id];
    (*created)->claimed = true;
    return ESP_OK;
}

esp_err_t adc_oneshot_del_unit(adc_oneshot_unit_handle_t unit) {
    REQUIRE_ARGUMENT(unit, "the handle is NULL");
    *unit = (struct adc_oneshot_unit_ctx_t){0};
    return ESP_OK;
}

esp_err_t adc_oneshot_config_channel(adc_oneshot_unit_handle_t unit, adc_channel_t channel,
                                     const adc_oneshot_chan_cfg_t *config) {
    REQUIRE_ARGUMENT(unit && config, "a pointer is NULL");
    REQUIRE_ARGUMENT(!config->bitwidth || config->bitwidth == ADC_BITWIDTH_12, "no such bit width");
    return adc_configure(unit - units, channel, config->atten);
}

esp_err_t adc_oneshot_read(adc_oneshot_unit_handle_t unit, adc_channel_t channel, int *raw) {
    REQUIRE_ARGUMENT(unit, "the handle is NULL");
    return convert(unit - units, channel, raw);
}

esp_err_t adc_oneshot_get_calibrated_result(adc_oneshot_unit_handle_t unit,
                                            adc_cali_handle_t scheme, adc_channel_t channel,
                                            int *millivolts) {
    int raw;
    return adc_oneshot_read(unit, channel, &raw)
               ?: adc_cali_raw_to_voltage(scheme, raw, millivolts);
}

esp_err_t adc_oneshot_io_to_channel(int pin, adc_unit_t *unit, adc_channel_t *channel) {
    REQUIRE_ARGUMENT(pad_exists(pin) && unit && channel, "no such GPIO");
    if (pin < pin_of(ADC_UNIT_1, 0) || pin >= pin_of(ADC_UNIT_2, CHANNELS))
        return ESP_ERR_NOT_FOUND;
    *unit = (pin - 1) / CHANNELS;
    *channel = (pin - 1) % CHANNELS;
    return ESP_OK;
}

esp_err_t adc_oneshot_channel_to_io(adc_unit_t unit, adc_channel_t channel, int *pin) {
    REQUIRE_ARGUMENT(unit < SOC_ADC_PERIPH_NUM && channel < CHANNELS && pin, "no such channel");
    *pin = pin_of(unit, channel);
    return ESP_OK;
}

esp_err_t adc_cali_check_scheme(adc_cali_scheme_ver_t *mask) {
    REQUIRE_ARGUMENT(mask, "the pointer is NULL");
    *mask = ADC_CALI_SCHEME_VER_CURVE_FITTING;
    return ESP_OK;
}

esp_err_t adc_cali_create_scheme_curve_fitting(const adc_cali_curve_fitting_config_t *config,
                                               adc_cali_handle_t *created) {
    REQUIRE_ARGUMENT(config && created && config->unit_id < SOC_ADC_PERIPH_NUM, "no such unit");
    REQUIRE_ARGUMENT(config->atten <= ADC_ATTEN_DB_11, "no such attenuation");
    REQUIRE_ARGUMENT(!config->bitwidth || config->bitwidth == ADC_BITWIDTH_12, "no such bit width");
    *created = &schemes[config->atten];
    return ESP_OK;
}

esp_err_t adc_cali_delete_scheme_curve_fitting(adc_cali_handle_t scheme) {
    REQUIRE_ARGUMENT(scheme, "the handle is NULL");
    return ESP_OK;
}

esp_err_t adc_cali_raw_to_voltage(adc_cali_handle_t scheme, int raw, int *millivolts) {
    rt_spend(10 * RT_US);
    REQUIRE_ARGUMENT(scheme && millivolts, "a pointer is NULL");
    *millivolts = millivolts_of(raw, scheme->attenuation);
    return ESP_OK;
}

esp_err_t adc1_config_width(adc_bits_width_t width) {
    REQUIRE_ARGUMENT(width < ADC_WIDTH_MAX, "no such bit width");
    return ESP_OK;
}

esp_err_t adc1_config_channel_atten(adc1_channel_t channel, adc_atten_t attenuation) {
    return adc_configure(ADC_UNIT_1, channel, attenuation);
}

esp_err_t adc2_config_channel_atten(adc2_channel_t channel, adc_atten_t attenuation) {
    return adc_configure(ADC_UNIT_2, channel, attenuation);
}

int adc1_get_raw(adc1_channel_t channel) {
    int raw;
    return convert(ADC_UNIT_1, channel, &raw) ?: raw;
}

esp_err_t adc2_get_raw(adc2_channel_t channel, adc_bits_width_t width, int *raw) {
    return adc1_config_width(width) ?: convert(ADC_UNIT_2, channel, raw);
}

esp_err_t adc1_pad_get_io_num(adc1_channel_t channel, gpio_num_t *pin) {
    return adc_oneshot_channel_to_io(ADC_UNIT_1, (adc_channel_t)channel, (int *)pin);
}

esp_err_t adc2_pad_get_io_num(adc2_channel_t channel, gpio_num_t *pin) {
    return adc_oneshot_channel_to_io(ADC_UNIT_2, (adc_channel_t)channel, (int *)pin);
}

esp_err_t esp_adc_cal_check_efuse(esp_adc_cal_value_t source) {
    return source == ESP_ADC_CAL_VAL_EFUSE_TP_FIT ? ESP_OK : ESP_ERR_NOT_SUPPORTED;
}

esp_adc_cal_value_t esp_adc_cal_characterize(adc_unit_t unit, adc_atten_t attenuation,
                                             adc_bits_width_t width, uint32_t default_vref,
                                             esp_adc_cal_characteristics_t *curve) {
    REQUIRE(unit < SOC_ADC_PERIPH_NUM && attenuation <= ADC_ATTEN_DB_11 && curve,
            ESP_ADC_CAL_VAL_NOT_SUPPORTED, "invalid argument");
    *curve = (esp_adc_cal_characteristics_t){unit, attenuation, width, .coeff_a = 1};
    return ESP_ADC_CAL_VAL_EFUSE_TP_FIT;
}

uint32_t esp_adc_cal_raw_to_voltage(uint32_t raw, const esp_adc_cal_characteristics_t *curve) {
    ASSERT(curve, "the characteristics are NULL");
    return curve->coeff_a ? millivolts_of(raw, curve->atten) : 0;
}

esp_err_t esp_adc_cal_get_voltage(adc_channel_t channel, const esp_adc_cal_characteristics_t *curve,
                                  uint32_t *millivolts) {
    REQUIRE_ARGUMENT(curve && millivolts, "a pointer is NULL");
    int raw;
    esp_err_t refusal = convert(curve->adc_num & 1, channel, &raw);
    if (!refusal) *millivolts = esp_adc_cal_raw_to_voltage(raw, curve);
    return refusal;
}
