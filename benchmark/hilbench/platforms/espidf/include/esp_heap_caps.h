#pragma once
#include "esp_attr.h"
#include "esp_err.h"
#include "multi_heap.h"

#define MALLOC_CAP_EXEC 0x0001
#define MALLOC_CAP_32BIT 0x0002
#define MALLOC_CAP_8BIT 0x0004
#define MALLOC_CAP_DMA 0x0008
#define MALLOC_CAP_SPIRAM 0x0400
#define MALLOC_CAP_INTERNAL 0x0800
#define MALLOC_CAP_DEFAULT 0x1000
#define MALLOC_CAP_IRAM_8BIT 0x2000
#define MALLOC_CAP_RETENTION 0x4000
#define MALLOC_CAP_RTCRAM 0x8000
#define MALLOC_CAP_INVALID (-0x7FFFFFFF - 1)

void *heap_caps_malloc(size_t size, uint32_t capabilities);
void *heap_caps_calloc(size_t count, size_t size, uint32_t capabilities);
void heap_caps_free(void *block);
size_t heap_caps_get_free_size(uint32_t capabilities);
size_t heap_caps_get_largest_free_block(uint32_t capabilities);
size_t heap_caps_get_minimum_free_size(uint32_t capabilities);
void *heap_caps_realloc(void *block, size_t size, uint32_t capabilities);

void *heap_caps_aligned_alloc(size_t, size_t, uint32_t);
size_t heap_caps_get_total_size(uint32_t);
bool heap_caps_check_integrity_all(bool);
void heap_caps_print_heap_info(uint32_t);
void *heap_caps_aligned_calloc(size_t, size_t, size_t, uint32_t);
void heap_caps_aligned_free(void *) __attribute__((deprecated));
void *heap_caps_malloc_prefer(size_t, size_t, ...);
void *heap_caps_calloc_prefer(size_t, size_t, size_t, ...);
void *heap_caps_realloc_prefer(void *, size_t, size_t, ...);
void heap_caps_malloc_extmem_enable(size_t);
size_t heap_caps_get_allocated_size(void *);
void heap_caps_get_info(multi_heap_info_t *, uint32_t);
bool heap_caps_check_integrity(uint32_t, bool);
bool heap_caps_check_integrity_addr(intptr_t, bool);
void heap_caps_dump(uint32_t);
void heap_caps_dump_all(void);

typedef void (*esp_alloc_failed_hook_t)(size_t, uint32_t, const char *);
esp_err_t heap_caps_register_failed_alloc_callback(esp_alloc_failed_hook_t);
