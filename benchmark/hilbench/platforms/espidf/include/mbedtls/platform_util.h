#pragma once
#include <stddef.h>
#include "mbedtls/build_info.h"

void mbedtls_platform_zeroize(void *, size_t);
