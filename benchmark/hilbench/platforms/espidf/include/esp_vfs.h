#pragma once
/* Only what it brings in. Firmware cannot register a file system of its own. */
#include <string.h>
#include <sys/dirent.h>
#include <sys/poll.h>
#include <sys/stat.h>
#include <sys/termios.h>
#include <sys/time.h>
#include <unistd.h>
#include <utime.h>
#include "freertos/FreeRTOS.h"
#include "freertos/semphr.h"

#define ESP_VFS_PATH_MAX 15
