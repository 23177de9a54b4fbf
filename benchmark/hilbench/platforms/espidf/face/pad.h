/* A pin's way through the IO multiplexer and the GPIO matrix. */
#pragma once
#include "driver/gpio.h"
#include "idf.h"

#define PADS SOC_GPIO_PIN_COUNT

enum pad_function { PAD_GPIO, PAD_JTAG, PAD_UART, PAD_ANALOG };

struct pad {
    /* Outputs reach the pin only with PAD_GPIO. Inputs need no selection. */
    enum pad_function function;
    gpio_mode_t mode;
    bool level, pull_up, pull_down;
    /* The peripheral that has the output, or NULL for the GPIO register. */
    const void *owner;
    bool inverted;
    /* The wire keeps what it had, whatever the settings become. */
    bool held;

    gpio_int_type_t interrupt;
    bool interrupt_enabled;
    gpio_isr_t handler;
    void *argument;
    /* A peripheral that counts or times the pin's edges, and the level that it last saw. */
    void (*watcher)(int pin, bool level);
    bool watched_level;
};

extern struct pad pads[PADS];

static inline bool pad_exists(int pin) { return pin < PADS && GPIO_IS_VALID_GPIO(pin); }
void pads_reset(void);
/* Puts the pad's settings on the wire. */
void pad_apply(int pin);
/* Whether this peripheral's output reaches the pin. */
bool pad_carries(int pin, const void *owner);
void pad_connect(int pin, gpio_mode_t mode, const void *owner);
/* Also hands the output back to the GPIO register. */
void pad_set_mode(int pin, gpio_mode_t mode);
bool pad_read(int pin);
void pad_watch(int pin, void (*watcher)(int pin, bool level));

/* For rt_board. */
bool read_gpio_register(unsigned address, unsigned *value);
bool write_gpio_register(unsigned address, unsigned value);
