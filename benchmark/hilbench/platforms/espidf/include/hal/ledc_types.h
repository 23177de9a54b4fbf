#pragma once
#include <stdbool.h>
#include <stdint.h>
#include "soc/clk_tree_defs.h"
#include "soc/soc_caps.h"

typedef enum { LEDC_LOW_SPEED_MODE, LEDC_SPEED_MODE_MAX } ledc_mode_t;
typedef enum { LEDC_INTR_DISABLE, LEDC_INTR_FADE_END, LEDC_INTR_MAX } ledc_intr_type_t;
typedef enum { LEDC_FADE_NO_WAIT, LEDC_FADE_WAIT_DONE, LEDC_FADE_MAX } ledc_fade_mode_t;
typedef enum { LEDC_APB_CLK = LEDC_USE_APB_CLK, LEDC_SCLK = LEDC_USE_APB_CLK } ledc_clk_src_t;
typedef soc_periph_ledc_clk_src_legacy_t ledc_clk_cfg_t;
typedef enum {
    LEDC_TIMER_0,
    LEDC_TIMER_1,
    LEDC_TIMER_2,
    LEDC_TIMER_3,
    LEDC_TIMER_MAX
} ledc_timer_t;
typedef enum {
    LEDC_CHANNEL_0,
    LEDC_CHANNEL_1,
    LEDC_CHANNEL_2,
    LEDC_CHANNEL_3,
    LEDC_CHANNEL_4,
    LEDC_CHANNEL_5,
    LEDC_CHANNEL_6,
    LEDC_CHANNEL_7,
    LEDC_CHANNEL_MAX,
} ledc_channel_t;
typedef enum {
    LEDC_TIMER_1_BIT = 1,
    LEDC_TIMER_2_BIT,
    LEDC_TIMER_3_BIT,
    LEDC_TIMER_4_BIT,
    LEDC_TIMER_5_BIT,
    LEDC_TIMER_6_BIT,
    LEDC_TIMER_7_BIT,
    LEDC_TIMER_8_BIT,
    LEDC_TIMER_9_BIT,
    LEDC_TIMER_10_BIT,
    LEDC_TIMER_11_BIT,
    LEDC_TIMER_12_BIT,
    LEDC_TIMER_13_BIT,
    LEDC_TIMER_14_BIT,
    LEDC_TIMER_BIT_MAX,
} ledc_timer_bit_t;
typedef enum {
    LEDC_DUTY_DIR_DECREASE,
    LEDC_DUTY_DIR_INCREASE,
    LEDC_DUTY_DIR_MAX,
} ledc_duty_direction_t;
typedef enum {
    LEDC_SLOW_CLK_APB = 4, LEDC_SLOW_CLK_RC_FAST = 9, LEDC_SLOW_CLK_XTAL = 11,
    LEDC_SLOW_CLK_RTC8M __attribute__((deprecated)) = 9,
} ledc_slow_clk_sel_t;
