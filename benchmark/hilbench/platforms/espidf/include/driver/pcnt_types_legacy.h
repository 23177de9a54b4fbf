#pragma once
#include "esp_intr_alloc.h"
#include "hal/pcnt_types.h"
#include "soc/soc_caps.h"

#define PCNT_PIN_NOT_USED (-1)
#define PCNT_MODE_KEEP PCNT_CHANNEL_LEVEL_ACTION_KEEP
#define PCNT_MODE_REVERSE PCNT_CHANNEL_LEVEL_ACTION_INVERSE
#define PCNT_MODE_DISABLE PCNT_CHANNEL_LEVEL_ACTION_HOLD
#define PCNT_MODE_MAX 3
#define PCNT_COUNT_DIS PCNT_CHANNEL_EDGE_ACTION_HOLD
#define PCNT_COUNT_INC PCNT_CHANNEL_EDGE_ACTION_INCREASE
#define PCNT_COUNT_DEC PCNT_CHANNEL_EDGE_ACTION_DECREASE
#define PCNT_COUNT_MAX 3

typedef enum { PCNT_PORT_0, PCNT_PORT_MAX } pcnt_port_t;
typedef enum { PCNT_UNIT_0, PCNT_UNIT_1, PCNT_UNIT_2, PCNT_UNIT_3, PCNT_UNIT_MAX } pcnt_unit_t;
typedef enum { PCNT_CHANNEL_0, PCNT_CHANNEL_1, PCNT_CHANNEL_MAX } pcnt_channel_t;
typedef enum {
    PCNT_EVT_THRES_1 = 4, PCNT_EVT_THRES_0 = 8, PCNT_EVT_L_LIM = 16, PCNT_EVT_H_LIM = 32,
    PCNT_EVT_ZERO = 64, PCNT_EVT_MAX,
} pcnt_evt_type_t;
typedef pcnt_channel_level_action_t pcnt_ctrl_mode_t;
typedef pcnt_channel_edge_action_t pcnt_count_mode_t;
typedef intr_handle_t pcnt_isr_handle_t;

typedef struct {
    int pulse_gpio_num, ctrl_gpio_num;
    pcnt_ctrl_mode_t lctrl_mode, hctrl_mode;
    pcnt_count_mode_t pos_mode, neg_mode;
    int16_t counter_h_lim, counter_l_lim;
    pcnt_unit_t unit;
    pcnt_channel_t channel;
} pcnt_config_t;
