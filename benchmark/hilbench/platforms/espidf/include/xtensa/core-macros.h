#pragma once
#include "xtensa/config/core.h"

#define __ESP_SPECIAL_REGISTER(value) ((void)(value), __esp_unmodelled("a special register"))
#define XTHAL_GET_CCOUNT() ({ (int)xthal_get_ccount(); })
#define XTHAL_GET_PRID() ((int)__ESP_SPECIAL_REGISTER(0))
#define XTHAL_GET_CCOMPARE(n) XTHAL_GET_PRID()
#define XTHAL_GET_INTENABLE XTHAL_GET_PRID
#define XTHAL_GET_INTERRUPT XTHAL_GET_PRID
#define XTHAL_SET_CCOUNT __ESP_SPECIAL_REGISTER
#define XTHAL_SET_CCOMPARE(n, value) __ESP_SPECIAL_REGISTER(value)
#define XTHAL_SET_INTENABLE __ESP_SPECIAL_REGISTER
#define XTHAL_SET_INTSET __ESP_SPECIAL_REGISTER
#define XTHAL_SET_INTCLEAR __ESP_SPECIAL_REGISTER
