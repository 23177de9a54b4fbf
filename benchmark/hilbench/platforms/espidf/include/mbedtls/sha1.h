#pragma once
#include "mbedtls/build_info.h"
#include "rom/ets_sys.h"

typedef struct { uint32_t __room[26]; } mbedtls_sha1_context;

void mbedtls_sha1_init(mbedtls_sha1_context *);
void mbedtls_sha1_free(mbedtls_sha1_context *);
void mbedtls_sha1_clone(mbedtls_sha1_context *, const mbedtls_sha1_context *);
int mbedtls_sha1_starts(mbedtls_sha1_context *);
int mbedtls_sha1_update(mbedtls_sha1_context *, const unsigned char *, size_t);
int mbedtls_sha1_finish(mbedtls_sha1_context *, unsigned char[20]);
int mbedtls_sha1(const unsigned char *, size_t, unsigned char[20]);
