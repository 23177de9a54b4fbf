/* Newlib's own refuses to be included. The SDK's does not, and its console headers include it. */
#pragma once
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#define DT_UNKNOWN 0
#define DT_REG 1
#define DT_DIR 2

typedef struct {
    uint16_t dd_vfs_idx, dd_rsv;
} DIR;
struct dirent {
    ino_t d_ino;
    uint8_t d_type;
    char d_name[256];
};

DIR *opendir(const char *);
struct dirent *readdir(DIR *);
void rewinddir(DIR *);
int closedir(DIR *);
