#pragma once
#include "esp_err.h"
#include "soc/clk_tree_defs.h"

typedef enum {
    ESP_CLK_TREE_SRC_FREQ_PRECISION_CACHED, ESP_CLK_TREE_SRC_FREQ_PRECISION_APPROX,
    ESP_CLK_TREE_SRC_FREQ_PRECISION_EXACT, ESP_CLK_TREE_SRC_FREQ_PRECISION_INVALID,
} esp_clk_tree_src_freq_precision_t;

esp_err_t esp_clk_tree_src_get_freq_hz(soc_module_clk_t, esp_clk_tree_src_freq_precision_t,
                                       uint32_t *);
