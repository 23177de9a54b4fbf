#pragma once
#include <machine/endian.h>
#include <stdint.h>

#define bswap16 __bswap16
#define bswap32 __bswap32
#define bswap64 __bswap64
#define htobe16 bswap16
#define htobe32 bswap32
#define htobe64 bswap64
#define be16toh bswap16
#define be32toh bswap32
#define be64toh bswap64
#define htole16(value) ((uint16_t)(value))
#define htole32(value) ((uint32_t)(value))
#define htole64(value) ((uint64_t)(value))
#define le16toh htole16
#define le32toh htole32
#define le64toh htole64

#define __ESP_CODEC(type, decode, encode, ordered)     \
    static inline type decode(const void *from) {      \
        type value;                                    \
        __builtin_memcpy(&value, from, sizeof value);  \
        return ordered(value);                         \
    }                                                  \
    static inline void encode(void *to, type value) {  \
        value = ordered(value);                        \
        __builtin_memcpy(to, &value, sizeof value);    \
    }
__ESP_CODEC(uint16_t, be16dec, be16enc, htobe16)
__ESP_CODEC(uint32_t, be32dec, be32enc, htobe32)
__ESP_CODEC(uint64_t, be64dec, be64enc, htobe64)
__ESP_CODEC(uint16_t, le16dec, le16enc, htole16)
__ESP_CODEC(uint32_t, le32dec, le32enc, htole32)
__ESP_CODEC(uint64_t, le64dec, le64enc, htole64)
