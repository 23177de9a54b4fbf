/* The SPI master driver. A queued transaction runs at once, and its result waits to be fetched. */
#include "driver/spi_master.h"
#include "pad.h"

#include "freertos/queue.h"

#define TAG "spi_master"
#define BYTES_WITHOUT_DMA 64

static struct host {
    bool initialised;
    int sck, mosi, miso;
    size_t most_bits;
    unsigned devices;
    rt_mutex lock;
    spi_device_handle_t acquired_by;
} hosts[SPI_HOST_MAX];

struct spi_device_t {
    spi_device_interface_config_t config;
    struct host *host;
    QueueHandle_t results;
    bool polling;
};

static bool on_native_pins(spi_host_device_t index, const spi_bus_config_t *config) {
    /* SPI2's own pins are 9 and 11 to 14, in this order. SPI3 has none. */
    const int pins[] = {config->quadhd_io_num, -1, config->mosi_io_num, config->sclk_io_num,
                        config->miso_io_num, config->quadwp_io_num};
    for (int i = 0; i < 6; i++)
        if (pins[i] >= 0 && (index != SPI2_HOST || pins[i] != 9 + i)) return false;
    return !(config->flags & SPICOMMON_BUSFLAG_GPIO_PINS);
}

/* The flags that a configuration may ask for, given its pins. */
static uint32_t abilities(spi_host_device_t index, const spi_bus_config_t *config) {
    uint32_t flags = SPICOMMON_BUSFLAG_MASTER | SPICOMMON_BUSFLAG_DUAL;
    if (config->sclk_io_num >= 0) flags |= SPICOMMON_BUSFLAG_SCLK;
    if (config->mosi_io_num >= 0) flags |= SPICOMMON_BUSFLAG_MOSI;
    if (config->miso_io_num >= 0) flags |= SPICOMMON_BUSFLAG_MISO;
    if (config->quadwp_io_num >= 0 && config->quadhd_io_num >= 0) flags |= SPICOMMON_BUSFLAG_WPHD;
    bool native = on_native_pins(index, config);
    return flags | (native ? SPICOMMON_BUSFLAG_IOMUX_PINS : SPICOMMON_BUSFLAG_GPIO_PINS);
}

esp_err_t spi_bus_initialize(spi_host_device_t index, const spi_bus_config_t *config,
                             spi_dma_chan_t dma) {
    REQUIRE_ARGUMENT(index == SPI2_HOST || index == SPI3_HOST, "no such host");
    struct host *host = &hosts[index];
    REQUIRE_STATE(!host->initialised, "the bus is already initialised");
    REQUIRE_ARGUMENT(dma == SPI_DMA_DISABLED || dma == SPI_DMA_CH_AUTO,
                     "this chip only allocates DMA channels itself");
    const int pins[] = {config->sclk_io_num, config->mosi_io_num, config->miso_io_num};
    for (int i = 0; i < 3; i++)
        REQUIRE_ARGUMENT(pins[i] < 0 || pad_exists(pins[i]), "no such GPIO");
    if (config->flags & SPICOMMON_BUSFLAG_IO4_IO7) rt_unmodelled("an octal SPI bus");
    REQUIRE_ARGUMENT(!(config->flags & ~abilities(index, config)), "the pins do not suit a flag");
    for (int i = 0; i < 3; i++)
        if (pins[i] >= 0)
            pad_connect(pins[i], i < 2 ? GPIO_MODE_INPUT_OUTPUT : GPIO_MODE_INPUT, host);
    size_t descriptors = (config->max_transfer_sz + SPI_MAX_DMA_LEN - 1) / SPI_MAX_DMA_LEN ?: 1;
    size_t bytes = dma ? descriptors * SPI_MAX_DMA_LEN : BYTES_WITHOUT_DMA;
    *host = (struct host){true, pins[0], pins[1], pins[2], 8 * bytes};
    return ESP_OK;
}

esp_err_t spi_bus_free(spi_host_device_t index) {
    REQUIRE_STATE(index < SPI_HOST_MAX && hosts[index].initialised && !hosts[index].devices,
                  "the bus is not idle");
    hosts[index].initialised = false;
    return ESP_OK;
}

static void select_device(spi_device_handle_t device, bool selected) {
    int pin = device->config.spics_io_num;
    bool positive = device->config.flags & SPI_DEVICE_POSITIVE_CS;
    if (pin >= 0 && pad_carries(pin, device))
        rt_pin_drive(pin, selected == positive ? RT_HIGH : RT_LOW);
}

esp_err_t spi_bus_add_device(spi_host_device_t index, const spi_device_interface_config_t *config,
                             spi_device_handle_t *created) {
    REQUIRE_ARGUMENT(index < SPI_HOST_MAX, "no such host");
    REQUIRE_STATE(hosts[index].initialised, "the bus is not initialised");
    REQUIRE_ARGUMENT(config->spics_io_num < 0 || pad_exists(config->spics_io_num), "no such GPIO");
    REQUIRE_ARGUMENT(
        config->clock_speed_hz > 0 && config->clock_speed_hz <= idf_clock_hz(config->clock_source),
        "no such clock speed");
    ASSERT(config->queue_size > 0, "queue_size is 0");
    /* On this chip the driver ignores SPI_DEVICE_CLK_AS_CS and SPI_DEVICE_DDRCLK. */
    if (config->flags & SPI_DEVICE_NO_RETURN_RESULT) rt_unmodelled("SPI_DEVICE_NO_RETURN_RESULT");
    if (config->flags & SPI_DEVICE_3WIRE) rt_unmodelled("three-wire SPI");
    spi_device_handle_t device = rt_allocate(sizeof *device);
    if (!device) return ESP_ERR_NO_MEM;
    *device = (struct spi_device_t){*config, &hosts[index],
                                    xQueueCreate(config->queue_size, sizeof(void *))};
    hosts[index].devices++;
    if (config->spics_io_num >= 0)
        pad_connect(config->spics_io_num, GPIO_MODE_INPUT_OUTPUT, device);
    select_device(device, false);
    *created = device;
    return ESP_OK;
}

esp_err_t spi_bus_remove_device(spi_device_handle_t device) {
    REQUIRE_ARGUMENT(device, "the handle is NULL");
    device->host->devices--;
    vQueueDelete(device->results);
    rt_release(device);
    return ESP_OK;
}

static const uint8_t *outgoing(const spi_transaction_t *transaction) {
    return transaction->flags & SPI_TRANS_USE_TXDATA ? transaction->tx_data
                                                     : transaction->tx_buffer;
}

static uint8_t *incoming(spi_transaction_t *transaction) {
    return transaction->flags & SPI_TRANS_USE_RXDATA ? transaction->rx_data
                                                     : transaction->rx_buffer;
}

static esp_err_t check(spi_device_handle_t device, spi_transaction_t *transaction) {
    REQUIRE_ARGUMENT(device, "the handle is NULL");
    size_t out_bits = transaction->length, in_bits = transaction->rxlength;
    bool sends = outgoing(transaction), receives = incoming(transaction);
    REQUIRE_ARGUMENT(!(transaction->flags & SPI_TRANS_USE_RXDATA) || in_bits <= 32,
                     "rx_data is too short");
    REQUIRE_ARGUMENT(!(transaction->flags & SPI_TRANS_USE_TXDATA) || out_bits <= 32,
                     "tx_data is too short");
    REQUIRE_ARGUMENT(out_bits <= device->host->most_bits && in_bits <= device->host->most_bits,
                     "the transfer is too long for the host");
    REQUIRE_ARGUMENT(out_bits || !sends, "there is a tx buffer but no length");
    REQUIRE_ARGUMENT(
        !(transaction->flags & SPI_TRANS_CS_KEEP_ACTIVE) || device->host->acquired_by == device,
        "the bus is not acquired");
    if (transaction->flags & (SPI_TRANS_MODE_DIO | SPI_TRANS_MODE_QIO | SPI_TRANS_MODE_OCT)) {
        REQUIRE_ARGUMENT(device->config.flags & SPI_DEVICE_HALFDUPLEX,
                         "several data lines need half duplex");
        rt_unmodelled("SPI on several data lines");
    }
    uint32_t order = device->config.flags & SPI_DEVICE_BIT_LSBFIRST;
    if (order == SPI_DEVICE_RXBIT_LSBFIRST || (order == SPI_DEVICE_TXBIT_LSBFIRST && receives))
        rt_unmodelled("SPI with another bit order in each direction");
    if (device->config.flags & SPI_DEVICE_HALFDUPLEX) {
        REQUIRE_ARGUMENT(!(sends && receives) && !(out_bits && in_bits),
                         "half duplex cannot both send and receive on this chip");
        REQUIRE_ARGUMENT(in_bits || !receives, "there is an rx buffer but no rxlength");
    } else {
        REQUIRE_ARGUMENT(in_bits <= out_bits, "rxlength exceeds length in full duplex");
        /* The driver writes this back, which trips firmware that reuses the transaction. */
        if (!in_bits) transaction->rxlength = out_bits;
    }
    return ESP_OK;
}

static void shift_number(const struct rt_spi *bus, uint64_t value, int bits) {
    for (int i = 0; i < bits; i++) {
        int place = bus->lsb_first ? i : bits - 1 - i;
        rt_spi_shift(bus, place < 64 && value >> place & 1, 1);
    }
}

static void shift_data(const struct rt_spi *bus, spi_transaction_t *transaction) {
    const uint8_t *out = outgoing(transaction);
    uint8_t *in = incoming(transaction);
    size_t total = transaction->length ?: transaction->rxlength;
    for (size_t done = 0; done < total; done += 8) {
        int bits = total - done < 8 ? total - done : 8, unused = bus->lsb_first ? 0 : 8 - bits;
        uint8_t byte = rt_spi_shift(bus, out ? out[done / 8] >> unused : 0, bits) << unused;
        if (in && done < transaction->rxlength) in[done / 8] = byte;
    }
}

static int routed(int pin, const struct host *host) {
    return pin >= 0 && pad_carries(pin, host) ? pin : -1;
}

esp_err_t spi_device_polling_transmit(spi_device_handle_t device, spi_transaction_t *transaction) {
    rt_spend(9 * RT_US);
    esp_err_t refusal = check(device, transaction);
    if (refusal) return refusal;
    const spi_device_interface_config_t *config = &device->config;
    const spi_transaction_ext_t *own = (spi_transaction_ext_t *)transaction;
    struct host *host = device->host;
    struct rt_spi bus = {
        routed(host->sck, host), routed(host->mosi, host), host->miso,
        config->clock_speed_hz,  config->mode & 3,         config->flags & SPI_DEVICE_BIT_LSBFIRST};
    uint32_t flags = transaction->flags;
    rt_mutex_lock(&host->lock, RT_FOREVER, true);
    rt_spi_idle(&bus);
    if (config->pre_cb) config->pre_cb(transaction);
    select_device(device, true);
    shift_number(&bus, transaction->cmd,
                 flags & SPI_TRANS_VARIABLE_CMD ? own->command_bits : config->command_bits);
    shift_number(&bus, transaction->addr,
                 flags & SPI_TRANS_VARIABLE_ADDR ? own->address_bits : config->address_bits);
    shift_number(&bus, 0, flags & SPI_TRANS_VARIABLE_DUMMY ? own->dummy_bits : config->dummy_bits);
    shift_data(&bus, transaction);
    if (!(flags & SPI_TRANS_CS_KEEP_ACTIVE)) select_device(device, false);
    if (config->post_cb) config->post_cb(transaction);
    rt_mutex_unlock(&host->lock);
    return ESP_OK;
}

esp_err_t spi_device_transmit(spi_device_handle_t device, spi_transaction_t *transaction) {
    rt_spend(15 * RT_US);
    return spi_device_polling_transmit(device, transaction);
}

esp_err_t spi_device_polling_start(spi_device_handle_t device, spi_transaction_t *transaction,
                                   TickType_t ticks) {
    REQUIRE_ARGUMENT(device, "the handle is NULL");
    REQUIRE_ARGUMENT(ticks == portMAX_DELAY, "only portMAX_DELAY is supported");
    REQUIRE_STATE(!device->polling, "the last polling transaction has not been ended");
    esp_err_t refusal = spi_device_polling_transmit(device, transaction);
    device->polling = !refusal;
    return refusal;
}

esp_err_t spi_device_polling_end(spi_device_handle_t device, TickType_t ticks) {
    REQUIRE_ARGUMENT(device, "the handle is NULL");
    ASSERT(device->polling, "no polling transaction was started");
    device->polling = false;
    return ESP_OK;
}

esp_err_t spi_device_queue_trans(spi_device_handle_t device, spi_transaction_t *transaction,
                                 TickType_t ticks) {
    esp_err_t refusal = spi_device_transmit(device, transaction);
    if (!refusal) xQueueSend(device->results, &transaction, 0);
    return refusal;
}

esp_err_t spi_device_get_trans_result(spi_device_handle_t device, spi_transaction_t **finished,
                                      TickType_t ticks) {
    REQUIRE_ARGUMENT(device, "the handle is NULL");
    return xQueueReceive(device->results, finished, ticks) ? ESP_OK : ESP_ERR_TIMEOUT;
}

esp_err_t spi_device_acquire_bus(spi_device_handle_t device, TickType_t ticks) {
    REQUIRE_ARGUMENT(ticks == portMAX_DELAY, "only portMAX_DELAY is supported");
    rt_mutex_lock(&device->host->lock, RT_FOREVER, true);
    device->host->acquired_by = device;
    return ESP_OK;
}

void spi_device_release_bus(spi_device_handle_t device) {
    ASSERT(device->host->acquired_by == device, "the bus is not acquired");
    device->host->acquired_by = NULL;
    rt_mutex_unlock(&device->host->lock);
}
