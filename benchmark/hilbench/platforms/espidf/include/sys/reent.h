#pragma once
#include_next <sys/reent.h>

/* Espressif's C library includes this here, so most of its headers bring stdlib.h with them. */
#include <assert.h>

/* It also declares this wherever sys/types.h is. */
int sched_yield(void);
