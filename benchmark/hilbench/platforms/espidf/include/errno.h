#pragma once
#include_next <errno.h>

#ifndef ESHUTDOWN
#define ESHUTDOWN 110
#endif
