#pragma once
#include "xtensa/hal.h"

#define XCHAL_EXCM_LEVEL 3
#define XCHAL_NUM_INTLEVELS 6
#define XCHAL_NUM_INTERRUPTS 32
#define XCHAL_NUM_TIMERS 3
#define XCHAL_HAVE_CCOUNT 1
#define XCHAL_HAVE_FP 1
