/* lwIP's port, which every network header reaches. Firmware uses it to swap a sensor's bytes. */
#pragma once
#include <assert.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include "freertos/FreeRTOS.h"
#include "freertos/semphr.h"
#include "freertos/task.h"

#define ntohs(value) __builtin_bswap16(value)
#define ntohl(value) __builtin_bswap32(value)
#define htons(value) ntohs(value)
#define htonl(value) ntohl(value)
