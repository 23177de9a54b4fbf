/* The ROM's checksums, which invert the value before and after. None is the one of 1-Wire. */
#include "esp32s3/rom/crc.h"
#include "esp_rom_crc.h"
#include "idf.h"

#define CRC(bits, forward, reflected)                                                             \
    uint##bits##_t esp_rom_crc##bits##_le(uint##bits##_t sum, const uint8_t *bytes,               \
                                          uint32_t count) {                                       \
        sum = ~sum;                                                                               \
        for (uint32_t i = 0; i < 8 * count; i++)                                                  \
            sum = sum >> 1 ^ ((sum ^ bytes[i / 8] >> i % 8) & 1 ? reflected : 0);                 \
        return ~sum;                                                                              \
    }                                                                                             \
    uint##bits##_t esp_rom_crc##bits##_be(uint##bits##_t sum, const uint8_t *bytes,               \
                                          uint32_t count) {                                       \
        sum = ~sum;                                                                               \
        for (uint32_t i = 0; i < 8 * count; i++)                                                  \
            sum =                                                                                 \
                sum << 1 ^ ((sum >> (bits - 1) ^ bytes[i / 8] >> (7 - i % 8)) & 1 ? forward : 0); \
        return ~sum;                                                                              \
    }                                                                                             \
    __typeof__(crc##bits##_le) crc##bits##_le __attribute__((alias("esp_rom_crc" #bits "_le")));  \
    __typeof__(crc##bits##_be) crc##bits##_be __attribute__((alias("esp_rom_crc" #bits "_be")));

CRC(8, 0x07, 0xe0)
CRC(16, 0x1021, 0x8408)
CRC(32, 0x04c11db7, 0xedb88320)
