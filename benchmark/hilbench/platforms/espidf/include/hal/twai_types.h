#pragma once
#include <stdbool.h>
#include <stdint.h>
#include "sdkconfig.h"
#include "soc/clk_tree_defs.h"
#include "soc/soc_caps.h"

#define TWAI_STD_ID_MASK 0x7FF
#define TWAI_EXTD_ID_MASK 0x1FFFFFFF
#define TWAI_FRAME_MAX_DLC 8
#define TWAI_ERR_PASS_THRESH 128
#define TWAI_MSG_FLAG_NONE 0
#define TWAI_MSG_FLAG_EXTD 1
#define TWAI_MSG_FLAG_RTR 2
#define TWAI_MSG_FLAG_SS 4
#define TWAI_MSG_FLAG_SELF 8
#define TWAI_MSG_FLAG_DLC_NON_COMP 16

typedef soc_periph_twai_clk_src_t twai_clock_source_t;
typedef enum { TWAI_MODE_NORMAL, TWAI_MODE_NO_ACK, TWAI_MODE_LISTEN_ONLY } twai_mode_t;
typedef struct {
    union {
        struct {
            uint32_t extd : 1, rtr : 1, ss : 1, self : 1, dlc_non_comp : 1, reserved : 27;
        };
        uint32_t flags;
    };
    uint32_t identifier;
    uint8_t data_length_code, data[TWAI_FRAME_MAX_DLC];
} twai_message_t;
typedef struct {
    twai_clock_source_t clk_src;
    uint32_t quanta_resolution_hz, brp;
    uint8_t tseg_1, tseg_2, sjw;
    bool triple_sampling;
} twai_timing_config_t;
typedef struct {
    uint32_t acceptance_code, acceptance_mask;
    bool single_filter;
} twai_filter_config_t;

#define TWAI_FILTER_CONFIG_ACCEPT_ALL() {0, UINT32_MAX, true}
/* A bit lasts one quantum, and those before and after its sample. */
#define __TWAI_TIMING(baud, before, after) \
    {TWAI_CLK_SRC_DEFAULT, baud * (1 + before + after), 0, before, after, 3, false}
#define TWAI_TIMING_CONFIG_1KBITS() __TWAI_TIMING(1000, 15, 4)
#define TWAI_TIMING_CONFIG_5KBITS() __TWAI_TIMING(5000, 15, 4)
#define TWAI_TIMING_CONFIG_10KBITS() __TWAI_TIMING(10000, 15, 4)
#define TWAI_TIMING_CONFIG_12_5KBITS() __TWAI_TIMING(12500, 16, 8)
#define TWAI_TIMING_CONFIG_16KBITS() __TWAI_TIMING(16000, 16, 8)
#define TWAI_TIMING_CONFIG_20KBITS() __TWAI_TIMING(20000, 15, 4)
#define TWAI_TIMING_CONFIG_25KBITS() __TWAI_TIMING(25000, 16, 8)
#define TWAI_TIMING_CONFIG_50KBITS() __TWAI_TIMING(50000, 15, 4)
#define TWAI_TIMING_CONFIG_100KBITS() __TWAI_TIMING(100000, 15, 4)
#define TWAI_TIMING_CONFIG_125KBITS() __TWAI_TIMING(125000, 15, 4)
#define TWAI_TIMING_CONFIG_250KBITS() __TWAI_TIMING(250000, 15, 4)
#define TWAI_TIMING_CONFIG_500KBITS() __TWAI_TIMING(500000, 15, 4)
#define TWAI_TIMING_CONFIG_800KBITS() __TWAI_TIMING(800000, 16, 8)
#define TWAI_TIMING_CONFIG_1MBITS() __TWAI_TIMING(1000000, 15, 4)
