#pragma once
#define POLLIN 0x01u
#define POLLPRI 0x04u
#define POLLOUT 0x08u
#define POLLERR 0x20u
#define POLLHUP 0x40u
#define POLLNVAL 0x80u

typedef unsigned nfds_t;
struct pollfd {
    int fd;
    short events, revents;
};
int poll(struct pollfd *, nfds_t, int);
