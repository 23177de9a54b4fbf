/* The GPIO peripheral's level and enable registers, by address and as the struct `GPIO`. */
#include "hal/gpio_ll.h"
#include "pad.h"

#define BASE 0x60004000
#define MODELLED_BYTES offsetof(gpio_dev_t, status)
#define WORDS (MODELLED_BYTES / sizeof(uint32_t))
/* Each kind has two banks, and each bank a value, a set and a clear register. */
enum { OUT = 1, ENABLE = 8, IN = 15, PER_BANK = 3 };
enum { ASSIGN, SET, CLEAR };

#define TWO_PADS(first) __esp_io_mux(first), __esp_io_mux(first + 1)
#define TEN_PADS(first) \
    TWO_PADS(first), TWO_PADS(first + 2), TWO_PADS(first + 4), TWO_PADS(first + 6), \
        TWO_PADS(first + 8)
const uint32_t GPIO_PIN_MUX_REG[] = {
    TEN_PADS(0),  TEN_PADS(10), TWO_PADS(20),     [26] = TEN_PADS(26),
    TEN_PADS(36), TWO_PADS(46), __esp_io_mux(48),
};

struct place {
    int kind, first_pin, action;
};

static struct place locate(uint32_t address) {
    unsigned word = (address - BASE) / sizeof(uint32_t);
    if (word >= WORDS || word == OUT - 1 || word == ENABLE - 1 || word == IN - 1)
        rt_unmodelled("the register at 0x%08lx", address);
    if (word >= IN) return (struct place){IN, 32 * (word - IN), ASSIGN};
    int kind = word >= ENABLE ? ENABLE : OUT;
    return (struct place){kind, 32 * ((word - kind) / PER_BANK), (word - kind) % PER_BANK};
}

static uint32_t read_word(struct place place) {
    uint32_t value = 0;
    for (int pin = place.first_pin;
         place.action == ASSIGN && pin < PADS && pin < place.first_pin + 32; pin++) {
        bool enabled = pads[pin].mode & GPIO_MODE_DEF_OUTPUT;
        bool bit = place.kind == IN ? pad_read(pin) : place.kind == OUT ? pads[pin].level : enabled;
        value |= (uint32_t)bit << pin % 32;
    }
    return value;
}

static void write_word(struct place place, uint32_t value) {
    for (int pin = place.first_pin; place.kind != IN && pin < PADS && pin < place.first_pin + 32;
         pin++) {
        bool bit = value >> pin % 32 & 1;
        if (!pad_exists(pin) || (place.action != ASSIGN && !bit)) continue;
        bool on = bit && place.action != CLEAR;
        if (place.kind == OUT) pads[pin].level = on;
        else
            pads[pin].mode =
                (pads[pin].mode & ~GPIO_MODE_DEF_OUTPUT) | (on ? GPIO_MODE_DEF_OUTPUT : 0);
        pad_apply(pin);
    }
}

uint32_t __esp_register_read(uint32_t address) {
    rt_spend(COST_REGISTER);
    return read_word(locate(address));
}

void __esp_register_write(uint32_t address, uint32_t value) {
    rt_spend(COST_REGISTER);
    /* Firmware often turns the brownout detector off. The supply never sags here. */
    if (address == RTC_CNTL_BROWN_OUT_REG && !value) return;
    write_word(locate(address), value);
}

bool read_gpio_register(unsigned address, unsigned *value) {
    if (address - BASE >= MODELLED_BYTES) return false;
    *value = __esp_register_read(address);
    return true;
}

bool write_gpio_register(unsigned address, unsigned value) {
    if (address - BASE >= MODELLED_BYTES) return false;
    __esp_register_write(address, value);
    return true;
}

void gpio_ll_output_enable(gpio_dev_t *registers, uint32_t pin) {
    rt_spend(COST_REGISTER);
    write_word((struct place){ENABLE, pin & 32, SET}, BIT(pin % 32));
}

void gpio_ll_set_level(gpio_dev_t *registers, uint32_t pin, uint32_t level) {
    rt_spend(COST_REGISTER);
    write_word((struct place){OUT, pin & 32, level ? SET : CLEAR}, BIT(pin % 32));
}

int gpio_ll_get_level(gpio_dev_t *registers, uint32_t pin) {
    rt_spend(COST_REGISTER);
    return pad_exists(pin) && pad_read(pin);
}

static struct pad *reach(uint32_t pin) {
    rt_spend(2 * COST_REGISTER);
    if (!pad_exists(pin) || pads[pin].owner)
        rt_unmodelled("the low-level settings of a pin that is missing or that a peripheral has");
    return &pads[pin];
}

static void set_mode_bit(uint32_t pin, int bit, bool on) {
    gpio_mode_t others = reach(pin)->mode & ~bit;
    pad_set_mode(pin, on ? others | bit : others);
}

void gpio_ll_output_disable(gpio_dev_t *registers, uint32_t pin) {
    set_mode_bit(pin, GPIO_MODE_DEF_OUTPUT, false);
}
void gpio_ll_input_enable(gpio_dev_t *registers, uint32_t pin) {
    set_mode_bit(pin, GPIO_MODE_DEF_INPUT, true);
}
void gpio_ll_input_disable(gpio_dev_t *registers, uint32_t pin) {
    set_mode_bit(pin, GPIO_MODE_DEF_INPUT, false);
}
void gpio_ll_od_enable(gpio_dev_t *registers, uint32_t pin) {
    set_mode_bit(pin, GPIO_MODE_DEF_OD, true);
}
void gpio_ll_od_disable(gpio_dev_t *registers, uint32_t pin) {
    set_mode_bit(pin, GPIO_MODE_DEF_OD, false);
}

static void set_pull(uint32_t pin, bool *resistor, bool on) {
    *resistor = on;
    pad_apply(pin);
}

void gpio_ll_pullup_en(gpio_dev_t *registers, uint32_t pin) {
    set_pull(pin, &reach(pin)->pull_up, true);
}
void gpio_ll_pullup_dis(gpio_dev_t *registers, uint32_t pin) {
    set_pull(pin, &reach(pin)->pull_up, false);
}
void gpio_ll_pulldown_en(gpio_dev_t *registers, uint32_t pin) {
    set_pull(pin, &reach(pin)->pull_down, true);
}
void gpio_ll_pulldown_dis(gpio_dev_t *registers, uint32_t pin) {
    set_pull(pin, &reach(pin)->pull_down, false);
}
