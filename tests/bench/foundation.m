/* Strings and collections, in the syntax that gcc takes too. The argument is the number of
 * elements; each row is the best time for one of them, in nanoseconds. */
#import <Foundation/Foundation.h>

static NSMutableArray *numbers;
static NSMutableArray *words;
static NSMutableDictionary *dictionary;
static NSMutableSet *set;
static NSMutableString *text;

static long string_append(long n)
{
    NSMutableString *string = [NSMutableString string];
    for (long i = 0; i < n; i++)
        [string appendString:@"word "];
    return [string length] / 5;
}

static long character_at_index(long n)
{
    long sum = 0;
    for (long i = 0; i < n; i++)
        sum += [text characterAtIndex:i] == 'x';
    return sum;
}

static long array_append(long n)
{
    NSMutableArray *array = [NSMutableArray array];
    for (long i = 0; i < n; i++)
        [array addObject:[words objectAtIndex:i]];
    return [array count];
}

static long dictionary_insert(long n)
{
    NSMutableDictionary *table = [NSMutableDictionary dictionary];
    for (long i = 0; i < n; i++)
        [table setObject:[numbers objectAtIndex:i] forKey:[words objectAtIndex:i]];
    return [table count];
}

static long dictionary_lookup(long n)
{
    long sum = 0;
    for (long i = 0; i < n; i++)
        sum += [dictionary objectForKey:[words objectAtIndex:i * 7919 % n]] != nil;
    return sum;
}

static long set_insert(long n)
{
    NSMutableSet *members = [NSMutableSet set];
    for (long i = 0; i < n; i++)
        [members addObject:[numbers objectAtIndex:i]];
    return [members count];
}

static long set_lookup(long n)
{
    long sum = 0;
    for (long i = 0; i < n; i++)
        sum += [set containsObject:[numbers objectAtIndex:i * 7919 % n]];
    return sum;
}

static long sort_numbers(long n)
{
    return [[numbers sortedArrayUsingSelector:@selector(compare:)] count];
}

static long sort_strings(long n)
{
    return [[words sortedArrayUsingSelector:@selector(compare:)] count];
}

static long format(long n)
{
    long sum = 0;
    for (long i = 0; i < n; i++) {
        NSString *line = [[NSString alloc]
            initWithFormat:@"%@ is number %ld of %s: %.2f", @"item", i, "many", i / 4.0];
        sum += [line length] > 0;
        [line release];
    }
    return sum;
}

/* A round is too long to hope that it runs undisturbed, so only this thread's time counts. */
static double nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

/* A row returns how many elements it has handled. */
static void measure(const char *name, long (*row)(long), long n)
{
    double best = INFINITY;
    for (long round = 0; round <= 200000 / n; round++) {
        NSAutoreleasePool *pool = [NSAutoreleasePool new];
        double start = nanoseconds();
        long handled = row(n);
        best = fmin(best, nanoseconds() - start);
        if (handled != n) {
            fprintf(stderr, "%s: handled %ld of %ld\n", name, handled, n);
            exit(1);
        }
        [pool release];
    }
    printf("%s %.2f\n", name, best / n);
}

#define MEASURE(row) measure(#row, row, n)

int main(int argc, char **argv)
{
    long n = atol(argv[1]);
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    numbers = [NSMutableArray array];
    words = [NSMutableArray array];
    text = [NSMutableString string];
    for (long i = 0; i < n; i++) {
        long scattered = i * 2654435761 % 4294967291;
        [numbers addObject:[NSNumber numberWithLong:scattered]];
        [words addObject:[NSString stringWithFormat:i % 2 ? @"%lx" : @"the key %ld", scattered]];
        [text appendString:@"x"];
    }
    dictionary = [NSMutableDictionary dictionaryWithObjects:numbers forKeys:words];
    set = [NSMutableSet setWithArray:numbers];

    MEASURE(string_append);
    MEASURE(character_at_index);
    MEASURE(array_append);
    MEASURE(dictionary_insert);
    MEASURE(dictionary_lookup);
    MEASURE(set_insert);
    MEASURE(set_lookup);
    MEASURE(sort_numbers);
    MEASURE(sort_strings);
    MEASURE(format);
    [pool release];
    return 0;
}
