#pragma once
/* Numbers of special registers. They reach all firmware, and clash with its own short names. */
#define SAR 3
#define BR 4
#define MR 32
#define DDR 104
#define EPC 176
#define EPS 192
#define INTERRUPT 226
#define PS 230
#define CCOUNT 234
#define ICOUNT 236
#define LBEG 0
#define LEND 1
#define LCOUNT 2
#define DEPC 192
#define INTSET 226
#define INTCLEAR 227
#define INTENABLE 228
#define EXCCAUSE 232
#define PRID 235
#define CCOMPARE 240
#define CCOMPARE_0 240
#define CCOMPARE_1 241
#define CCOMPARE_2 242
