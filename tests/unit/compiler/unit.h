/* cmocka, after the headers that it needs. */
#ifndef TESTS_UNIT_COMPILER_UNIT_H
#define TESTS_UNIT_COMPILER_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

#endif
