#pragma once
#include <assert.h>

#define ESP_STATIC_ASSERT static_assert
#define TRY_STATIC_ASSERT(holds, why)                                                       \
    do {                                                                                    \
        static_assert(__builtin_choose_expr(!__builtin_constant_p(holds), 1, holds), #why); \
        assert(holds);                                                                      \
    } while (0)
