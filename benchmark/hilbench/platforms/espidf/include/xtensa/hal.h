#pragma once
#include <stddef.h>
#include <stdint.h>

unsigned xthal_get_ccount(void);
unsigned xthal_get_ccompare(int);
void xthal_set_ccompare(int, unsigned);
unsigned xthal_get_prid(void);
unsigned xthal_get_intenable(void);
void xthal_set_intenable(unsigned);
unsigned xthal_get_interrupt(void);
void xthal_set_intset(unsigned);
void xthal_set_intclear(unsigned);
void *xthal_memcpy(void *, const void *, unsigned);

/* For macros that act. It ends the run. */
unsigned __esp_unmodelled(const char *what);
