#pragma once
#include <stdint.h>
#include "mbedtls/build_info.h"

typedef struct { uint32_t __room[22]; } mbedtls_md5_context;

/* The SDK puts the ROM's functions under mbedTLS's names. */
#define mbedtls_md5_init esp_md5_init
#define mbedtls_md5_free esp_md5_free
#define mbedtls_md5_clone esp_md5_clone
#define mbedtls_md5_update esp_md5_update
#define mbedtls_md5_finish esp_md5_finish

void mbedtls_md5_init(mbedtls_md5_context *);
void mbedtls_md5_free(mbedtls_md5_context *);
void mbedtls_md5_clone(mbedtls_md5_context *, const mbedtls_md5_context *);
int mbedtls_md5_starts(mbedtls_md5_context *);
int mbedtls_md5_update(mbedtls_md5_context *, const unsigned char *, size_t);
int mbedtls_md5_finish(mbedtls_md5_context *, unsigned char[16]);
int mbedtls_md5(const unsigned char *, size_t, unsigned char[16]);
