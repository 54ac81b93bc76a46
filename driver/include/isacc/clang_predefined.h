/* What isacc defines before the first line of a file that clang compiles. clang has the macros of
 * the language; these are the ones that it, or the system's headers, would have on a Mac.
 * __nonnull cannot be among them, because glibc has a macro of that name. */
#pragma GCC system_header

#define __ISACC__ 1

#define __nullable _Nullable
#define __null_unspecified _Null_unspecified
#define __unused __attribute__((__unused__))
