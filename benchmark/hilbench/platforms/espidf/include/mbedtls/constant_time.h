#pragma once
#include <stddef.h>

int mbedtls_ct_memcmp(const void *, const void *, size_t);
