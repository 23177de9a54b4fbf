#pragma once
#include <stdint.h>

uint8_t crc8_le(uint8_t, const uint8_t *, uint32_t);
uint8_t crc8_be(uint8_t, const uint8_t *, uint32_t);
uint16_t crc16_le(uint16_t, const uint8_t *, uint32_t);
uint16_t crc16_be(uint16_t, const uint8_t *, uint32_t);
uint32_t crc32_le(uint32_t, const uint8_t *, uint32_t);
uint32_t crc32_be(uint32_t, const uint8_t *, uint32_t);
