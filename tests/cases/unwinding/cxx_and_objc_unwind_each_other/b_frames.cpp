#include <cstdio>
#include <exception>
#include <stdexcept>

namespace {
struct Error : std::runtime_error {
    Error() : std::runtime_error("Error") {}
    ~Error() override { std::puts("~Error"); }
};

struct Local {
    ~Local() { std::printf("~Local, %d in flight\n", std::uncaught_exceptions()); }
};
}

extern "C" void throw_cxx()
{
    throw Error();
}

extern "C" void within_cxx(void (*function)())
{
    Local local;
    try {
        function();
    } catch (const std::exception &) {
        std::puts("wrongly a std::exception");
    } catch (void *) {
        std::puts("wrongly a pointer");
    }
}

extern "C" void keep_and_rethrow(void (*function)())
{
    std::exception_ptr kept;
    try {
        function();
    } catch (...) {
        kept = std::current_exception();
    }
    std::rethrow_exception(kept);
}

extern "C" void catch_in_cxx(void (*function)())
{
    try {
        function();
    } catch (const std::exception &error) {
        std::printf("C++ caught %s\n", error.what());
    } catch (...) {
        std::puts("C++ caught something");
    }
}
