#pragma once
#include "mbedtls/build_info.h"
#include "rom/ets_sys.h"

typedef struct { uint32_t __room[29]; } mbedtls_sha256_context;

void mbedtls_sha256_init(mbedtls_sha256_context *);
void mbedtls_sha256_free(mbedtls_sha256_context *);
void mbedtls_sha256_clone(mbedtls_sha256_context *, const mbedtls_sha256_context *);
int mbedtls_sha256_starts(mbedtls_sha256_context *, int);
int mbedtls_sha256_update(mbedtls_sha256_context *, const unsigned char *, size_t);
int mbedtls_sha256_finish(mbedtls_sha256_context *, unsigned char *);
int mbedtls_sha256(const unsigned char *, size_t, unsigned char *, int);
