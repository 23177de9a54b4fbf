#pragma once
#include "freertos/idf_additions.h"
