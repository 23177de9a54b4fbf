#pragma once
#include "driver/gpio.h"

typedef enum { SIGMADELTA_PORT_0, SIGMADELTA_PORT_MAX } sigmadelta_port_t;
typedef enum {
    SIGMADELTA_CHANNEL_0, SIGMADELTA_CHANNEL_1, SIGMADELTA_CHANNEL_2, SIGMADELTA_CHANNEL_3,
    SIGMADELTA_CHANNEL_4, SIGMADELTA_CHANNEL_5, SIGMADELTA_CHANNEL_6, SIGMADELTA_CHANNEL_7,
    SIGMADELTA_CHANNEL_MAX,
} sigmadelta_channel_t;
typedef struct {
    sigmadelta_channel_t channel;
    int8_t sigmadelta_duty;
    uint8_t sigmadelta_prescale;
    gpio_num_t sigmadelta_gpio;
} sigmadelta_config_t;
