#pragma once
#include "mbedtls/platform_util.h"

#define MBEDTLS_MD_MAX_SIZE 64

typedef enum {
    MBEDTLS_MD_NONE, MBEDTLS_MD_MD5 = 3, MBEDTLS_MD_RIPEMD160, MBEDTLS_MD_SHA1,
    MBEDTLS_MD_SHA224 = 8, MBEDTLS_MD_SHA256, MBEDTLS_MD_SHA384, MBEDTLS_MD_SHA512,
} mbedtls_md_type_t;
typedef struct mbedtls_md_info_t mbedtls_md_info_t;
typedef struct mbedtls_md_context_t { void *__room[3]; } mbedtls_md_context_t;

const mbedtls_md_info_t *mbedtls_md_info_from_type(mbedtls_md_type_t);
const mbedtls_md_info_t *mbedtls_md_info_from_string(const char *);
unsigned char mbedtls_md_get_size(const mbedtls_md_info_t *);
void mbedtls_md_init(mbedtls_md_context_t *);
void mbedtls_md_free(mbedtls_md_context_t *);
int mbedtls_md_setup(mbedtls_md_context_t *, const mbedtls_md_info_t *, int);
int mbedtls_md_starts(mbedtls_md_context_t *);
int mbedtls_md_update(mbedtls_md_context_t *, const unsigned char *, size_t);
int mbedtls_md_finish(mbedtls_md_context_t *, unsigned char *);
int mbedtls_md(const mbedtls_md_info_t *, const unsigned char *, size_t, unsigned char *);
int mbedtls_md_hmac_starts(mbedtls_md_context_t *, const unsigned char *, size_t);
int mbedtls_md_hmac_update(mbedtls_md_context_t *, const unsigned char *, size_t);
int mbedtls_md_hmac_finish(mbedtls_md_context_t *, unsigned char *);
int mbedtls_md_hmac_reset(mbedtls_md_context_t *);
int mbedtls_md_hmac(const mbedtls_md_info_t *, const unsigned char *, size_t, const unsigned char *,
                    size_t, unsigned char *);
