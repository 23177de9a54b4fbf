#pragma once
#include <machine/endian.h>

#define __bswap_16(value) ((int)__builtin_bswap16(value))
#define __bswap_32(value) ((unsigned)__builtin_bswap32(value))
#define __bswap_64(value) __builtin_bswap64(value)
