// The C++ frames of random_scopes.py. harness.h defines these two, and declares the rest.
extern "C" void note(int value);
extern "C" int living_cxx_errors;

namespace
{
struct Error {
    Error()
    {
        living_cxx_errors++;
    }
    Error(const Error &) : Error()
    {
    }
    ~Error()
    {
        living_cxx_errors--;
    }
};

struct Noter {
    int value;
    ~Noter()
    {
        note(value);
    }
};
} // namespace

extern "C" void throw_cxx()
{
    throw Error();
}

extern "C" void destroy_in_cxx(int value, void (*function)(void *), void *argument)
{
    const Noter noter{value};
    function(argument);
}

extern "C" void catch_error_in_cxx(int value, void (*function)(void *), void *argument)
{
    try {
        function(argument);
    } catch (const Error &) {
        note(value);
    }
}

extern "C" void catch_all_in_cxx(int value, void (*function)(void *), void *argument)
{
    try {
        function(argument);
    } catch (...) {
        note(value);
    }
}
