#pragma once
#include "xtensa/xtruntime.h"

#define RSR(number, into) \
    ((into) = (number) == CCOUNT ? xthal_get_ccount() : __esp_unmodelled("a special register"))
#define WSR(number, value) ((void)(value), __esp_unmodelled("a special register"))
