#pragma once
#include "soc/clk_tree_defs.h"
#include "soc/soc_caps.h"

typedef soc_periph_sdm_clk_src_t sdm_clock_source_t;
