#pragma once
#include "soc/clk_tree_defs.h"
#include "soc/soc_caps.h"

typedef soc_periph_glitch_filter_clk_src_t glitch_filter_clock_source_t;
