#pragma once
#include <sys/types.h>
#include_next <sys/unistd.h>

int truncate(const char *, off_t);
int gethostname(char *, size_t);
