#pragma once
#include "xtensa/config/core.h"
#include "xtensa/config/specreg.h"

#define XTOS_SET_INTLEVEL(level) ((void)(level), __esp_unmodelled("setting the interrupt level"))
#define XTOS_SET_MIN_INTLEVEL XTOS_SET_INTLEVEL
#define XTOS_RESTORE_INTLEVEL XTOS_SET_INTLEVEL
#define XTOS_RESTORE_JUST_INTLEVEL XTOS_SET_INTLEVEL
#define XTOS_ENABLE_INTERRUPTS XTOS_SET_INTLEVEL(0)
#define XTOS_DISABLE_EXCM_INTERRUPTS XTOS_SET_INTLEVEL(3)
#define XTOS_DISABLE_ALL_INTERRUPTS XTOS_SET_INTLEVEL(15)
