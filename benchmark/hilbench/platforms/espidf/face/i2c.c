/* The I2C controller's driver, which runs a list of commands. */
#include "driver/i2c.h"
#include "pad.h"

#define TAG "i2c"

static struct port {
    struct rt_i2c bus;
    bool installed;
    rt_mutex lock;
} ports[I2C_NUM_MAX];

struct command {
    struct command *next;
    enum { START, WRITE, READ, STOP } kind;
    /* Several bytes are read from the firmware's buffer only when the list runs. One is copied. */
    uint8_t *bytes, only;
    size_t count;
    bool needs_ack;
};

struct link {
    struct command *first, **end;
};

#define PORT_AT(index)                                         \
    ({                                                         \
        rt_spend(COST_KERNEL);                                 \
        REQUIRE_ARGUMENT(index < I2C_NUM_MAX, "no such port"); \
        &ports[index];                                         \
    })

static void route(int pin, bool pull_up, const struct port *port) {
    pads[pin].level = true;
    pads[pin].pull_up = pull_up;
    pads[pin].pull_down = false;
    pad_connect(pin, GPIO_MODE_INPUT_OUTPUT_OD, port);
}

esp_err_t i2c_param_config(i2c_port_t index, const i2c_config_t *config) {
    struct port *port = PORT_AT(index);
    REQUIRE_ARGUMENT(config && config->mode < I2C_MODE_MAX, "no such mode");
    uint32_t hertz = config->master.clk_speed;
    bool clock_fits =
        config->clk_flags <= 3 && hertz <= (config->clk_flags ? RC_FAST_HZ : XTAL_CLK_FREQ) / 20;
    if (config->mode != I2C_MODE_MASTER) return ESP_OK;
    REQUIRE_ARGUMENT(clock_fits, "no clock suits these flags and this speed");
    REQUIRE_ARGUMENT(pad_exists(config->sda_io_num) && pad_exists(config->scl_io_num),
                     "no such GPIO");
    REQUIRE_ARGUMENT(config->sda_io_num != config->scl_io_num, "SDA and SCL are the same pin");
    if (!hertz) rt_fault("division by zero in i2c_param_config: the clock speed is 0");
    port->bus = (struct rt_i2c){config->sda_io_num, config->scl_io_num, hertz};
    route(port->bus.sda, config->sda_pullup_en, port);
    route(port->bus.scl, config->scl_pullup_en, port);
    return ESP_OK;
}

esp_err_t i2c_driver_install(i2c_port_t index, i2c_mode_t mode, size_t rx_size, size_t tx_size,
                             int flags) {
    struct port *port = PORT_AT(index);
    REQUIRE_ARGUMENT(mode == I2C_MODE_MASTER || rx_size > 100 || tx_size > 100,
                     "a slave's buffers are too small");
    if (mode != I2C_MODE_MASTER) rt_unmodelled("I2C in slave mode");
    REQUIRE(!port->installed && idf_interrupt_flags_valid(flags), ESP_FAIL,
            "cannot install the driver");
    port->installed = true;
    return ESP_OK;
}

esp_err_t i2c_driver_delete(i2c_port_t index) {
    struct port *port = PORT_AT(index);
    REQUIRE(port->installed, ESP_FAIL, "the driver is not installed");
    *port = (struct port){0};
    return ESP_OK;
}

/* On this chip the timeout is an exponent, so the large values that suit an ESP32 are refused. */
esp_err_t i2c_set_timeout(i2c_port_t index, int timeout) {
    PORT_AT(index);
    REQUIRE_ARGUMENT(timeout > 0 && timeout <= 31, "the timeout is out of range");
    return ESP_OK;
}

esp_err_t i2c_reset_tx_fifo(i2c_port_t index) {
    PORT_AT(index);
    return ESP_OK;
}

esp_err_t i2c_reset_rx_fifo(i2c_port_t index) { return i2c_reset_tx_fifo(index); }

esp_err_t i2c_filter_disable(i2c_port_t index) { return i2c_reset_tx_fifo(index); }

esp_err_t i2c_filter_enable(i2c_port_t index, uint8_t cycles) {
    REQUIRE(PORT_AT(index)->installed, ESP_FAIL, "the driver is not installed");
    return ESP_OK;
}

i2c_cmd_handle_t i2c_cmd_link_create(void) {
    struct link *link = rt_allocate(sizeof *link);
    if (link) *link = (struct link){NULL, &link->first};
    return link;
}

i2c_cmd_handle_t i2c_cmd_link_create_static(uint8_t *buffer, uint32_t size) {
    return buffer ? i2c_cmd_link_create() : NULL;
}

void i2c_cmd_link_delete(i2c_cmd_handle_t handle) {
    if (!handle) return;
    for (struct command *command = ((struct link *)handle)->first, *next; command; command = next) {
        next = command->next;
        rt_release(command);
    }
    rt_release(handle);
}

void i2c_cmd_link_delete_static(i2c_cmd_handle_t link) { i2c_cmd_link_delete(link); }

static esp_err_t append(struct link *link, struct command command) {
    rt_spend(3 * RT_US);
    REQUIRE_ARGUMENT(link, "the command link is NULL");
    struct command *copy = rt_allocate(sizeof *copy);
    REQUIRE(copy, ESP_ERR_NO_MEM, "no memory for a command");
    *copy = command;
    *link->end = copy;
    link->end = &copy->next;
    return ESP_OK;
}

esp_err_t i2c_master_start(i2c_cmd_handle_t link) {
    return append(link, (struct command){.kind = START});
}
esp_err_t i2c_master_stop(i2c_cmd_handle_t link) {
    return append(link, (struct command){.kind = STOP});
}

esp_err_t i2c_master_write(i2c_cmd_handle_t link, const uint8_t *bytes, size_t count,
                           bool needs_ack) {
    REQUIRE_ARGUMENT(bytes, "the buffer is NULL");
    return append(link, (struct command){NULL, WRITE, (uint8_t *)bytes, count == 1 ? *bytes : 0,
                                         count, needs_ack});
}

esp_err_t i2c_master_write_byte(i2c_cmd_handle_t link, uint8_t byte, bool needs_ack) {
    return i2c_master_write(link, &byte, 1, needs_ack);
}

esp_err_t i2c_master_read(i2c_cmd_handle_t link, uint8_t *bytes, size_t count, i2c_ack_type_t ack) {
    REQUIRE_ARGUMENT(bytes && count, "there is nothing to read into");
    REQUIRE_ARGUMENT(ack < I2C_MASTER_ACK_MAX, "no such kind of acknowledge");
    return append(link, (struct command){NULL, READ, bytes, 0, count, ack != I2C_MASTER_NACK});
}

esp_err_t i2c_master_read_byte(i2c_cmd_handle_t link, uint8_t *byte, i2c_ack_type_t ack) {
    return i2c_master_read(link, byte, 1, ack == I2C_MASTER_ACK ? ack : I2C_MASTER_NACK);
}

/* Leaves the bus free, as the driver's recovery does after a list with no stop. */
static esp_err_t run(const struct rt_i2c *bus, const struct command *command) {
    bool starting = false, open = false, target_sends = false, refused = false;
    for (; command && !refused && command->kind != STOP; command = command->next) {
        starting |= command->kind == START;
        for (size_t i = 0; i < command->count && !refused; i++) {
            if (command->kind == READ) {
                /* After a byte that is not acknowledged, the target lets go of the line. */
                command->bytes[i] = target_sends ? rt_i2c_read(bus) : 0xFF;
                target_sends &= command->needs_ack;
                continue;
            }
            uint8_t byte = command->count == 1 ? command->only : command->bytes[i];
            bool acknowledged =
                starting ? rt_i2c_start(bus, byte) : open && rt_i2c_write(bus, byte);
            if (starting) target_sends = acknowledged && byte & I2C_MASTER_READ;
            open |= starting;
            starting = false;
            refused = !acknowledged && command->needs_ack;
        }
    }
    if (open) rt_i2c_stop(bus);
    if (refused) return ESP_FAIL;
    return command && command->next ? run(bus, command->next) : ESP_OK;
}

esp_err_t i2c_master_cmd_begin(i2c_port_t index, i2c_cmd_handle_t link, TickType_t ticks) {
    struct port *port = PORT_AT(index);
    REQUIRE_STATE(port->installed, "the driver is not installed");
    REQUIRE_ARGUMENT(link, "the command link is NULL");
    if (rt_in_interrupt() || rt_masked()) rt_fault("an I2C transfer with interrupts masked");
    if (rt_mutex_lock(&port->lock, ticks_deadline(ticks), false) != RT_OK) return ESP_ERR_TIMEOUT;
    rt_spend(40 * RT_US);
    bool wired = pad_carries(port->bus.sda, port) && pad_carries(port->bus.scl, port);
    esp_err_t result = wired ? run(&port->bus, ((struct link *)link)->first) : ESP_FAIL;
    rt_mutex_unlock(&port->lock);
    return result;
}

static esp_err_t address(struct link *link, uint8_t target, i2c_rw_t direction) {
    return i2c_master_start(link) ?: i2c_master_write_byte(link, target << 1 | direction, true);
}

static esp_err_t add_write(struct link *link, uint8_t target, const uint8_t *out, size_t count) {
    return address(link, target, I2C_MASTER_WRITE) ?: i2c_master_write(link, out, count, true);
}

static esp_err_t add_read(struct link *link, uint8_t target, uint8_t *in, size_t count) {
    return address(link, target, I2C_MASTER_READ)
               ?: i2c_master_read(link, in, count, I2C_MASTER_LAST_NACK);
}

static esp_err_t run_once(i2c_port_t port, struct link *link, esp_err_t refusal, TickType_t ticks) {
    esp_err_t result = refusal ?: i2c_master_cmd_begin(port, link, ticks);
    i2c_cmd_link_delete(link);
    return result;
}

esp_err_t i2c_master_write_to_device(i2c_port_t port, uint8_t target, const uint8_t *out,
                                     size_t out_count, TickType_t ticks) {
    struct link *link = i2c_cmd_link_create();
    return run_once(port, link, add_write(link, target, out, out_count), ticks);
}

esp_err_t i2c_master_read_from_device(i2c_port_t port, uint8_t target, uint8_t *in, size_t in_count,
                                      TickType_t ticks) {
    struct link *link = i2c_cmd_link_create();
    return run_once(port, link, add_read(link, target, in, in_count), ticks);
}

esp_err_t i2c_master_write_read_device(i2c_port_t port, uint8_t target, const uint8_t *out,
                                       size_t out_count, uint8_t *in, size_t in_count,
                                       TickType_t ticks) {
    struct link *link = i2c_cmd_link_create();
    esp_err_t refusal =
        add_write(link, target, out, out_count) ?: add_read(link, target, in, in_count);
    return run_once(port, link, refusal, ticks);
}
