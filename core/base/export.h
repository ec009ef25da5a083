#pragma once

/// Marks what `moduleSymbol` finds in a module. All else in it is hidden.
#ifdef _WIN32
#define MARROW_MODULE_ENTRY extern "C" __declspec(dllexport)
#else
#define MARROW_MODULE_ENTRY extern "C" __attribute__((visibility("default")))
#endif
