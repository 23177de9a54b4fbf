#pragma once
#include <stddef.h>
#include "mbedtls/build_info.h"

#define MBEDTLS_ERR_BASE64_BUFFER_TOO_SMALL -0x2A
#define MBEDTLS_ERR_BASE64_INVALID_CHARACTER -0x2C

int mbedtls_base64_encode(unsigned char *, size_t, size_t *, const unsigned char *, size_t);
int mbedtls_base64_decode(unsigned char *, size_t, size_t *, const unsigned char *, size_t);
