#pragma once
#include <sys/time.h>
#include_next <pthread.h>
