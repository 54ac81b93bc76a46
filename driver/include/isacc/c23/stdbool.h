/* This folder has what C23 adds to the headers that come with a C compiler, for one that is older.
 *
 * isacc knows bool, true and false as keywords, but an older preprocessor takes true for 0 in an
 * #if. These spellings are right there, and the scanner turns them back into the keywords. */
#if defined(__clang__) ? __clang_major__ < 15 : __GNUC__ < 13
#define true ((_Bool) + 1u)
#define false ((_Bool) + 0u)
#endif
#define __bool_true_false_are_defined 1
