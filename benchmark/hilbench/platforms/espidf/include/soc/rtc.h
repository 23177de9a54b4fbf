#pragma once
#include <stdbool.h>
#include <stddef.h>
#include "soc/clk_tree_defs.h"
#include "soc/soc.h"

#define MHZ 1000000
#define RTC_CLK_CAL_FRACT 19
#define RTC_FAST_CLK_FREQ_APPROX SOC_CLK_RC_FAST_FREQ_APPROX

typedef enum { RTC_XTAL_FREQ_32M = 32, RTC_XTAL_FREQ_40M = 40 } rtc_xtal_freq_t;
typedef enum {
    RTC_CAL_RTC_MUX, RTC_CAL_8MD256, RTC_CAL_32K_XTAL, RTC_CAL_INTERNAL_OSC,
} rtc_cal_sel_t;
typedef struct rtc_cpu_freq_config_s {
    soc_cpu_clk_src_t source;
    uint32_t source_freq_mhz, div, freq_mhz;
} rtc_cpu_freq_config_t;
typedef struct {
    uint32_t ck8m_wait : 8, xtal_wait : 8, pll_wait : 8, clkctl_init : 1, pwrctl_init : 1;
    uint32_t rtc_dboost_fpd : 1, xtal_fpu : 1, bbpll_fpu : 1, cpu_waiti_clk_gate : 1;
    uint32_t cali_ocode : 1;
} rtc_config_t;

void rtc_clk_cpu_freq_get_config(rtc_cpu_freq_config_t *);
uint32_t rtc_clk_apb_freq_get(void);
rtc_xtal_freq_t rtc_clk_xtal_freq_get(void);

void rtc_init(rtc_config_t);
bool rtc_clk_cpu_freq_mhz_to_config(uint32_t, rtc_cpu_freq_config_t *);
void rtc_clk_cpu_freq_set_config(const rtc_cpu_freq_config_t *);
void rtc_clk_cpu_freq_set_config_fast(const rtc_cpu_freq_config_t *);
void rtc_clk_cpu_freq_set_xtal(void);
void rtc_clk_32k_enable(bool);
bool rtc_clk_32k_enabled(void);
void rtc_clk_8m_enable(bool, bool);
bool rtc_clk_8m_enabled(void);
void rtc_dig_clk8m_enable(void);
void rtc_dig_clk8m_disable(void);
void rtc_clk_slow_src_set(soc_rtc_slow_clk_src_t);
soc_rtc_slow_clk_src_t rtc_clk_slow_src_get(void);
void rtc_clk_fast_src_set(soc_rtc_fast_clk_src_t);
soc_rtc_fast_clk_src_t rtc_clk_fast_src_get(void);
uint32_t rtc_clk_slow_freq_get_hz(void);
uint32_t rtc_clk_cal(rtc_cal_sel_t, uint32_t);
uint32_t rtc_clk_freq_cal(uint32_t);
uint64_t rtc_time_get(void);
uint64_t rtc_time_slowclk_to_us(uint64_t, uint32_t);
uint64_t rtc_time_us_to_slowclk(uint64_t, uint32_t);
