#pragma once
#include "esp_private/periph_ctrl.h"

#warning "driver/periph_ctrl.h is deprecated"
