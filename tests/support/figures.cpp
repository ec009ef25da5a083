#include "tests/support/figures.h"
