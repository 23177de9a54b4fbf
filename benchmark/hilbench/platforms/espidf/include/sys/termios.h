#pragma once
#include <stdint.h>
#include <sys/types.h>
#include "sdkconfig.h"

#define VMIN 5
#define VTIME 10
#define NCCS 11
#define ICRNL 0x02u
#define OPOST 0x01u
#define ONLCR 0x04u
#define ECHO 0x01u
#define ICANON 0x10u
#define CS8 0x03u
#define B0 0
#define B9600 13
#define B115200 17
#define TCSANOW 0
#define TCSADRAIN 1
#define TCSAFLUSH 2
#define TCIFLUSH 0
#define TCIOFLUSH 1
#define TCOFLUSH 2

typedef uint8_t cc_t;
typedef uint16_t tcflag_t;
typedef uint32_t speed_t;
struct termios {
    tcflag_t c_iflag, c_oflag, c_cflag, c_lflag;
    cc_t c_cc[NCCS];
    speed_t c_ispeed, c_ospeed;
};

int tcgetattr(int, struct termios *);
int tcsetattr(int, int, const struct termios *);
int tcdrain(int);
int tcflush(int, int);
speed_t cfgetispeed(const struct termios *);
speed_t cfgetospeed(const struct termios *);
int cfsetispeed(struct termios *, speed_t);
int cfsetospeed(struct termios *, speed_t);
