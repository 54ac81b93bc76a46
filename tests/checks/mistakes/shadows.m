// flags: -Wshadow
int total, index_of(int);
int add(int total) // warning: in the global scope
{
    int step = 1, index_of = 2;
    for (int step = 0; step < 2; step++) // warning: a local variable
        total += index_of;
    return ^(int step) { return step; }(step); // warning: a local variable
}
int again(void)
{
    extern int total;
    return total;
}
