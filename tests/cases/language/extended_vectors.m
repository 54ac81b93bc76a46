// A vector with the attribute ext_vector_type has named elements, and is filled by a number.
// oracle: clang-19
// flags: -fobjc-arc
#import <Foundation/Foundation.h>

typedef float Float2 __attribute__((ext_vector_type(2)));
typedef __attribute__((ext_vector_type(3))) float Float3;
typedef float Float4 __attribute__((ext_vector_type(4)));
typedef int Int4 __attribute__((ext_vector_type(4)));

@interface Body : NSObject
@property (nonatomic) Float3 place;
@end
@implementation Body
@end

static const Float4 halves = 0.5, steps = (Float4){1, 2, 3, 4};

static void show(Float4 value)
{
    printf("%g %g %g %g\n", value.x, value.g, value.s2, value[3]);
}

int main(void)
{
    printf("%zu %zu %zu\n", sizeof(Float3), _Alignof(Float3), sizeof(halves.xy));
    Float4 value = steps, *pointer = &value;
    show(value.wzyx * 0.1 + halves);
    value.xz = value.hi;
    pointer->yw *= 10;
    pointer->x++;
    show(value);
    show(7);
    show((Float4)-0.0);
    Int4 less = value < 10;
    printf("%d %d %d\n", less.x, less.y, (less / 1).z);

    Body *body = [Body new];
    body.place = (Float3){5, 6, 7};
    body.place += 1;
    Float2 flat = body.place.zx;
    printf("%g %g %g\n", flat.x, flat.y, ^{ return value.odd.y; }());
}
