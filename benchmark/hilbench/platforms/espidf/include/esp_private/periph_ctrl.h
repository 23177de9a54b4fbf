#pragma once
#include "soc/periph_defs.h"

void periph_module_enable(periph_module_t);
void periph_module_disable(periph_module_t);
void periph_module_reset(periph_module_t);
