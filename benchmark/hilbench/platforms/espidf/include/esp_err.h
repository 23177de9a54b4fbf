#pragma once
#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include "esp_compiler.h"

typedef int esp_err_t;

#define ESP_OK 0
#define ESP_FAIL -1
#define ESP_ERR_NO_MEM 0x101
#define ESP_ERR_INVALID_ARG 0x102
#define ESP_ERR_INVALID_STATE 0x103
#define ESP_ERR_INVALID_SIZE 0x104
#define ESP_ERR_NOT_FOUND 0x105
#define ESP_ERR_NOT_SUPPORTED 0x106
#define ESP_ERR_TIMEOUT 0x107
#define ESP_ERR_INVALID_RESPONSE 0x108
#define ESP_ERR_INVALID_CRC 0x109
#define ESP_ERR_INVALID_VERSION 0x10A
#define ESP_ERR_INVALID_MAC 0x10B
#define ESP_ERR_NOT_FINISHED 0x10C
#define ESP_ERR_WIFI_BASE 0x3000
#define ESP_ERR_MESH_BASE 0x4000
#define ESP_ERR_FLASH_BASE 0x6000
#define ESP_ERR_HW_CRYPTO_BASE 0xC000
#define ESP_ERR_MEMPROT_BASE 0xD000

const char *esp_err_to_name(esp_err_t code);
_Noreturn void __esp_check_abort(esp_err_t code, int line, const char *call);
void __esp_check_report(esp_err_t code, int line, const char *call);

#define ESP_ERROR_CHECK(call)                                   \
    do {                                                        \
        esp_err_t __code = (call);                              \
        if (__code) __esp_check_abort(__code, __LINE__, #call); \
    } while (0)
#define ESP_ERROR_CHECK_WITHOUT_ABORT(call)                      \
    ({                                                           \
        esp_err_t __code = (call);                               \
        if (__code) __esp_check_report(__code, __LINE__, #call); \
        __code;                                                  \
    })
const char *esp_err_to_name_r(esp_err_t code, char *text, size_t room);
_Noreturn void _esp_error_check_failed(esp_err_t, const char *, int, const char *, const char *);
void _esp_error_check_failed_without_abort(esp_err_t, const char *, int, const char *,
                                           const char *);
