#pragma once
#include <sdkconfig.h>
#include <stdint.h>
#include <stdlib.h>
#include_next <assert.h>

#define __FILENAME__ ((char *)__FILE_NAME__)
#ifdef NDEBUG
/* The SDK still evaluates the condition. */
#undef assert
#define assert(holds) ((void)(holds))
#endif
