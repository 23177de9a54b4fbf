#pragma once
#include "rom/uart.h"
