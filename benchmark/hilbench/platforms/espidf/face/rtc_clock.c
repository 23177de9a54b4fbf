/* What soc/rtc.h says of the clocks in the default configuration. */
#include "idf.h"
#include "soc/rtc.h"

#define PLL_MHZ 480

void rtc_clk_cpu_freq_get_config(rtc_cpu_freq_config_t *config) {
    *config = (rtc_cpu_freq_config_t){SOC_CPU_CLK_SRC_PLL, PLL_MHZ, PLL_MHZ / CPU_MHZ, CPU_MHZ};
}

uint32_t rtc_clk_apb_freq_get(void) { return APB_CLK_FREQ; }
rtc_xtal_freq_t rtc_clk_xtal_freq_get(void) { return RTC_XTAL_FREQ_40M; }
