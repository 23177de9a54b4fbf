#pragma once
#include <stdbool.h>
#include "xtensa/config/core.h"

typedef void (*xt_handler)(void *);

xt_handler xt_set_interrupt_handler(int, xt_handler, void *);
void xt_ints_on(unsigned);
void xt_ints_off(unsigned);
void xt_set_intset(unsigned);
void xt_set_intclear(unsigned);
