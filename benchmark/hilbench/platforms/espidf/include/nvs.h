#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include "esp_attr.h"
#include "esp_err.h"

#define ESP_ERR_NVS_BASE 0x1100
#define ESP_ERR_NVS_NOT_INITIALIZED 0x1101
#define ESP_ERR_NVS_NOT_FOUND 0x1102
#define ESP_ERR_NVS_TYPE_MISMATCH 0x1103
#define ESP_ERR_NVS_READ_ONLY 0x1104
#define ESP_ERR_NVS_NOT_ENOUGH_SPACE 0x1105
#define ESP_ERR_NVS_INVALID_NAME 0x1106
#define ESP_ERR_NVS_INVALID_HANDLE 0x1107
#define ESP_ERR_NVS_REMOVE_FAILED 0x1108
#define ESP_ERR_NVS_KEY_TOO_LONG 0x1109
#define ESP_ERR_NVS_PAGE_FULL 0x110a
#define ESP_ERR_NVS_INVALID_STATE 0x110b
#define ESP_ERR_NVS_INVALID_LENGTH 0x110c
#define ESP_ERR_NVS_NO_FREE_PAGES 0x110d
#define ESP_ERR_NVS_VALUE_TOO_LONG 0x110e
#define ESP_ERR_NVS_PART_NOT_FOUND 0x110f
#define ESP_ERR_NVS_NEW_VERSION_FOUND 0x1110
#define NVS_DEFAULT_PART_NAME "nvs"
#define NVS_PART_NAME_MAX_SIZE 16
#define NVS_NS_NAME_MAX_SIZE 16
#define NVS_KEY_NAME_MAX_SIZE 16

typedef uint32_t nvs_handle_t, nvs_handle;
typedef enum { NVS_READONLY, NVS_READWRITE } nvs_open_mode_t, nvs_open_mode;
typedef enum {
    NVS_TYPE_U8 = 1, NVS_TYPE_U16, NVS_TYPE_U32 = 4, NVS_TYPE_U64 = 8,
    NVS_TYPE_I8 = 0x11, NVS_TYPE_I16, NVS_TYPE_I32 = 0x14, NVS_TYPE_I64 = 0x18,
    NVS_TYPE_STR = 0x21, NVS_TYPE_BLOB = 0x42, NVS_TYPE_ANY = 0xFF,
} nvs_type_t;
typedef struct {
    char namespace_name[NVS_NS_NAME_MAX_SIZE], key[NVS_KEY_NAME_MAX_SIZE];
    nvs_type_t type;
} nvs_entry_info_t;
typedef struct {
    size_t used_entries, free_entries, total_entries, namespace_count;
} nvs_stats_t;
typedef struct nvs_opaque_iterator_t *nvs_iterator_t;

esp_err_t nvs_get_stats(const char *, nvs_stats_t *);
esp_err_t nvs_get_used_entry_count(nvs_handle_t, size_t *);
esp_err_t nvs_entry_find(const char *, const char *, nvs_type_t, nvs_iterator_t *);
esp_err_t nvs_entry_next(nvs_iterator_t *);
esp_err_t nvs_entry_info(nvs_iterator_t, nvs_entry_info_t *);
void nvs_release_iterator(nvs_iterator_t);

esp_err_t nvs_open_from_partition(const char *, const char *, nvs_open_mode_t, nvs_handle_t *);
esp_err_t nvs_open(const char *, nvs_open_mode_t, nvs_handle_t *);
esp_err_t nvs_commit(nvs_handle_t);
void nvs_close(nvs_handle_t);
esp_err_t nvs_erase_all(nvs_handle_t);
esp_err_t nvs_erase_key(nvs_handle_t, const char *);
esp_err_t nvs_set_str(nvs_handle_t, const char *, const char *);
esp_err_t nvs_get_str(nvs_handle_t, const char *, char *, size_t *);
esp_err_t nvs_set_blob(nvs_handle_t, const char *, const void *, size_t);
esp_err_t nvs_get_blob(nvs_handle_t, const char *, void *, size_t *);

#define __NVS_NUMBERS(each)                                                               \
    each(int8_t, nvs_set_i8, nvs_get_i8) each(uint8_t, nvs_set_u8, nvs_get_u8)            \
    each(int16_t, nvs_set_i16, nvs_get_i16) each(uint16_t, nvs_set_u16, nvs_get_u16)      \
    each(int32_t, nvs_set_i32, nvs_get_i32) each(uint32_t, nvs_set_u32, nvs_get_u32)      \
    each(int64_t, nvs_set_i64, nvs_get_i64) each(uint64_t, nvs_set_u64, nvs_get_u64)
#define __NVS_DECLARE(type, set, get)                \
    esp_err_t set(nvs_handle_t, const char *, type); \
    esp_err_t get(nvs_handle_t, const char *, type *);
__NVS_NUMBERS(__NVS_DECLARE)
