#pragma once

#include "core/base/result.h"

#include <QtTest/qtest.h>

/// Fails the test with the error's own words unless `result` holds a value.
#define VERIFY_OK(result)                                                                                              \
    do {                                                                                                               \
        const auto& checked = (result);                                                                                \
        if (!checked) QFAIL(checked.error().message.text().c_str());                                                   \
    } while (false)

/// Fails the test, showing both numbers, unless `value` is below `limit`. NaN fails.
#define VERIFY_BELOW(value, limit)                                                                                     \
    do {                                                                                                               \
        const double measured = (value), allowed = (limit);                                                            \
        if (!(measured < allowed))                                                                                     \
            QFAIL(qPrintable(QString::asprintf("%s is %g, not below %s = %g", #value, measured, #limit, allowed)));    \
    } while (false)
