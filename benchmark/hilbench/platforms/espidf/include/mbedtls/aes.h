#pragma once
#include <stdbool.h>
#include "mbedtls/platform_util.h"

#define MBEDTLS_AES_DECRYPT 0
#define MBEDTLS_AES_ENCRYPT 1

typedef struct { uint8_t __room[34]; } mbedtls_aes_context;

/* The SDK puts its accelerator's functions under mbedTLS's names. */
#define mbedtls_aes_init esp_aes_init
#define mbedtls_aes_free esp_aes_free
#define mbedtls_aes_setkey_enc esp_aes_setkey
#define mbedtls_aes_setkey_dec esp_aes_setkey
#define mbedtls_aes_crypt_ecb esp_aes_crypt_ecb
#define mbedtls_aes_crypt_cbc esp_aes_crypt_cbc
#define mbedtls_aes_crypt_ctr esp_aes_crypt_ctr

void esp_aes_init(mbedtls_aes_context *);
void esp_aes_free(mbedtls_aes_context *);
int esp_aes_setkey(mbedtls_aes_context *, const uint8_t *, unsigned);
int esp_aes_crypt_ecb(mbedtls_aes_context *, int, const uint8_t[16], uint8_t[16]);
int esp_aes_crypt_cbc(mbedtls_aes_context *, int, size_t, uint8_t[16], const uint8_t *, uint8_t *);
int esp_aes_crypt_ctr(mbedtls_aes_context *, size_t, size_t *, uint8_t[16], uint8_t[16],
                      const uint8_t *, uint8_t *);
