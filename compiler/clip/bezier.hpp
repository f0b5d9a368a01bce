#pragma once

#include "read/bezier.hpp"
