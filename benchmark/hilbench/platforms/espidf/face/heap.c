/* The heap, which has one kind of memory. */
#include "idf.h"

#define ORDINARY                                                                 \
    (MALLOC_CAP_32BIT | MALLOC_CAP_8BIT | MALLOC_CAP_DMA | MALLOC_CAP_INTERNAL | \
     MALLOC_CAP_DEFAULT)

static bool exists(uint32_t capabilities) {
    /* The default configuration leaves the board's PSRAM off. */
    if (capabilities & MALLOC_CAP_SPIRAM) return false;
    if (capabilities & ~ORDINARY) rt_unmodelled("memory with the capabilities %#lx", capabilities);
    return true;
}

void *heap_caps_malloc(size_t size, uint32_t capabilities) {
    return exists(capabilities) ? malloc(size) : NULL;
}

void *heap_caps_calloc(size_t count, size_t size, uint32_t capabilities) {
    return exists(capabilities) ? calloc(count, size) : NULL;
}

size_t heap_caps_get_free_size(uint32_t capabilities) {
    return exists(capabilities) ? rt_heap_free() : 0;
}

size_t heap_caps_get_largest_free_block(uint32_t kind) { return heap_caps_get_free_size(kind); }
size_t heap_caps_get_minimum_free_size(uint32_t kind) { return heap_caps_get_free_size(kind); }
uint32_t esp_get_free_internal_heap_size(void) { return rt_heap_free(); }

void *heap_caps_realloc(void *block, size_t size, uint32_t capabilities) {
    return exists(capabilities) ? realloc(block, size) : NULL;
}

void heap_caps_free(void *block) { free(block); }
void *pvPortMalloc(size_t size) { return malloc(size); }
void vPortFree(void *block) { free(block); }
size_t xPortGetFreeHeapSize(void) { return rt_heap_free(); }
uint32_t esp_get_free_heap_size(void) { return rt_heap_free(); }
uint32_t esp_get_minimum_free_heap_size(void) { return rt_heap_free(); }
size_t xPortGetMinimumEverFreeHeapSize(void) { return esp_get_minimum_free_heap_size(); }
