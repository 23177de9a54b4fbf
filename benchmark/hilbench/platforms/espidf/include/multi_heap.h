#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct multi_heap_info *multi_heap_handle_t;
typedef struct {
    size_t total_free_bytes, total_allocated_bytes, largest_free_block, minimum_free_bytes;
    size_t allocated_blocks, free_blocks, total_blocks;
} multi_heap_info_t;

multi_heap_handle_t multi_heap_register(void *, size_t);
void *multi_heap_malloc(multi_heap_handle_t, size_t);
void *multi_heap_realloc(multi_heap_handle_t, void *, size_t);
void multi_heap_free(multi_heap_handle_t, void *);
size_t multi_heap_free_size(multi_heap_handle_t);
void multi_heap_get_info(multi_heap_handle_t, multi_heap_info_t *);
