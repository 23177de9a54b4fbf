#pragma once
#define SOC_CLK_RC_FAST_FREQ_APPROX 17500000
#define SOC_CLK_RC_FAST_D256_FREQ_APPROX 68359
#define SOC_CLK_RC_SLOW_FREQ_APPROX 136000
#define SOC_CLK_XTAL32K_FREQ_APPROX 32768

typedef enum {
    SOC_ROOT_CLK_INT_RC_FAST, SOC_ROOT_CLK_INT_RC_SLOW, SOC_ROOT_CLK_EXT_XTAL,
    SOC_ROOT_CLK_EXT_XTAL32K,
} soc_root_clk_t;
typedef enum {
    SOC_CPU_CLK_SRC_XTAL, SOC_CPU_CLK_SRC_PLL, SOC_CPU_CLK_SRC_RC_FAST, SOC_CPU_CLK_SRC_INVALID,
} soc_cpu_clk_src_t;
typedef enum {
    SOC_RTC_SLOW_CLK_SRC_RC_SLOW, SOC_RTC_SLOW_CLK_SRC_XTAL32K, SOC_RTC_SLOW_CLK_SRC_RC_FAST_D256,
    SOC_RTC_SLOW_CLK_SRC_INVALID,
} soc_rtc_slow_clk_src_t;
typedef enum {
    SOC_RTC_FAST_CLK_SRC_XTAL_D2, SOC_RTC_FAST_CLK_SRC_XTAL_DIV = 0, SOC_RTC_FAST_CLK_SRC_RC_FAST,
    SOC_RTC_FAST_CLK_SRC_INVALID,
} soc_rtc_fast_clk_src_t;

/* Each clock keeps this number across the peripherals below. */
typedef enum {
    SOC_MOD_CLK_CPU = 1, SOC_MOD_CLK_RTC_FAST, SOC_MOD_CLK_RTC_SLOW,
    SOC_MOD_CLK_APB = 4, SOC_MOD_CLK_PLL_F80M,
    SOC_MOD_CLK_PLL_F160M = 6, SOC_MOD_CLK_PLL_D2, SOC_MOD_CLK_XTAL32K,
    SOC_MOD_CLK_RC_FAST = 9, SOC_MOD_CLK_RC_FAST_D256,
    SOC_MOD_CLK_XTAL = 11, SOC_MOD_CLK_TEMP_SENSOR, SOC_MOD_CLK_INVALID,
} soc_module_clk_t;

typedef enum {
    GPTIMER_CLK_SRC_APB = 4, GPTIMER_CLK_SRC_XTAL = 11, GPTIMER_CLK_SRC_DEFAULT = 4,
} soc_periph_gptimer_clk_src_t;
typedef enum {
    TIMER_SRC_CLK_APB = 4, TIMER_SRC_CLK_XTAL = 11, TIMER_SRC_CLK_DEFAULT = 4,
} soc_periph_tg_clk_src_legacy_t;
typedef enum {
    UART_SCLK_APB = 4, UART_SCLK_RTC = 9, UART_SCLK_XTAL = 11, UART_SCLK_DEFAULT = 4,
} soc_periph_uart_clk_src_legacy_t;
typedef enum {
    I2C_CLK_SRC_XTAL = 11, I2C_CLK_SRC_RC_FAST = 9, I2C_CLK_SRC_DEFAULT = 11,
} soc_periph_i2c_clk_src_t;
typedef enum {
    SPI_CLK_SRC_APB = 4, SPI_CLK_SRC_XTAL = 11, SPI_CLK_SRC_DEFAULT = 4,
} soc_periph_spi_clk_src_t;
typedef enum {
    MCPWM_CAPTURE_CLK_SRC_APB = 4, MCPWM_CAPTURE_CLK_SRC_DEFAULT = 4,
} soc_periph_mcpwm_capture_clk_src_t;
typedef enum {
    GLITCH_FILTER_CLK_SRC_APB = 4, GLITCH_FILTER_CLK_SRC_DEFAULT = 4,
} soc_periph_glitch_filter_clk_src_t;
typedef enum {
    ADC_DIGI_CLK_SRC_APB = 4, ADC_DIGI_CLK_SRC_PLL_F240M = 7, ADC_DIGI_CLK_SRC_DEFAULT = 4,
} soc_periph_adc_digi_clk_src_t;
typedef enum {
    ADC_RTC_CLK_SRC_RC_FAST = 9, ADC_RTC_CLK_SRC_DEFAULT = 9,
} soc_periph_adc_rtc_clk_src_t;
typedef enum {
    LEDC_AUTO_CLK = 0, LEDC_USE_APB_CLK = 4, LEDC_USE_RC_FAST_CLK = 9, LEDC_USE_XTAL_CLK = 11,
    LEDC_USE_RTC8M_CLK __attribute__((deprecated)) = 9,
} soc_periph_ledc_clk_src_legacy_t;
typedef enum {
    RMT_CLK_SRC_APB = 4, RMT_CLK_SRC_RC_FAST = 9, RMT_CLK_SRC_XTAL = 11, RMT_CLK_SRC_DEFAULT = 4,
} soc_periph_rmt_clk_src_t;
typedef enum { SDM_CLK_SRC_APB = 4, SDM_CLK_SRC_DEFAULT = 4 } soc_periph_sdm_clk_src_t;
typedef enum {
    MCPWM_TIMER_CLK_SRC_PLL160M = 6, MCPWM_TIMER_CLK_SRC_DEFAULT = 6,
} soc_periph_mcpwm_timer_clk_src_t;
typedef enum {
    TEMPERATURE_SENSOR_CLK_SRC_RC_FAST = 12, TEMPERATURE_SENSOR_CLK_SRC_DEFAULT = 12,
} soc_periph_temperature_sensor_clk_src_t;
typedef enum {
    RMT_BASECLK_APB = 4, RMT_BASECLK_XTAL = 11, RMT_BASECLK_DEFAULT = 4,
} soc_periph_rmt_clk_src_legacy_t;
typedef enum {
    MCPWM_CARRIER_CLK_SRC_PLL160M = 6, MCPWM_CARRIER_CLK_SRC_DEFAULT = 6,
} soc_periph_mcpwm_carrier_clk_src_t;
typedef enum {
    I2S_CLK_SRC_PLL_160M = 6, I2S_CLK_SRC_XTAL = 11, I2S_CLK_SRC_DEFAULT = 6,
} soc_periph_i2s_clk_src_t;
typedef enum {
    LCD_CLK_SRC_PLL160M = 6, LCD_CLK_SRC_PLL240M, LCD_CLK_SRC_XTAL = 11, LCD_CLK_SRC_DEFAULT = 6,
} soc_periph_lcd_clk_src_t;
typedef enum {
    SYSTIMER_CLK_SRC_XTAL = 11, SYSTIMER_CLK_SRC_DEFAULT = 11,
} soc_periph_systimer_clk_src_t;
typedef enum {
    TWAI_CLK_SRC_APB = 4, TWAI_CLK_SRC_DEFAULT = 4,
} soc_periph_twai_clk_src_t;
typedef enum {
    MWDT_CLK_SRC_APB = 4, MWDT_CLK_SRC_DEFAULT = 4,
} soc_periph_mwdt_clk_src_t;
