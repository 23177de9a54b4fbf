#pragma once
#include "sdkconfig.h"

/* The simulator has one kind of memory, so placement is an empty attribute. */
#define IRAM_ATTR __attribute__(())
#define DRAM_ATTR __attribute__(())
#define RTC_DATA_ATTR __attribute__(())
#define RTC_NOINIT_ATTR __attribute__(())
#define RTC_FAST_ATTR __attribute__(())
#define RTC_SLOW_ATTR __attribute__(())
#define RTC_IRAM_ATTR __attribute__(())
#define RTC_RODATA_ATTR __attribute__(())
#define IRAM_DATA_ATTR __attribute__(())
#define IRAM_BSS_ATTR __attribute__(())
#define EXT_RAM_ATTR __attribute__(())
#define EXT_RAM_BSS_ATTR __attribute__(())
#define EXT_RAM_NOINIT_ATTR __attribute__(())
#define __NOINIT_ATTR __attribute__(())
#define COREDUMP_DRAM_ATTR __attribute__(())
#define COREDUMP_RTC_DATA_ATTR __attribute__(())
#define COREDUMP_RTC_FAST_ATTR __attribute__(())
#define ROMFN_ATTR
#define FLAG_ATTR(type)
#define IDF_DEPRECATED(why)
#define DRAM_STR(text) ((const char *)(text))
#define WORD_ALIGNED_ATTR __attribute__((aligned(4)))
#define DMA_ATTR WORD_ALIGNED_ATTR
#define NOINLINE_ATTR __attribute__((noinline))
#define FORCE_INLINE_ATTR static inline __attribute__((always_inline))
