// Each mistake gets one message, and the parser finds its way to the next.
#import <objc/NSObject.h>

int take(int);

@interface Dog : NSObject
- (void)bark                                   // error: expected ';' after method prototype
- (void)eat:(int)food;
- (void)fetch:(int);                           // error: expected identifier
(void)sit;                                     // error: must start with '-' or '+'
@property (nonatomic strong) int toy;          // error: expected ')'
@propery int age;                              // error: did you mean '@property'?
@end

void statements(int x, Dog *dog)
{
    int y = 1                                  // error: expected ';' at end of declaration
    [dog eat:y];
    [dog eat:];                                // error: expected expression
    [[dog self] bark;                          // error: expected ']'
    if (x > 1 { x++; }                         // error: expected ')'
    x++;
    if x > 1 x++;                              // error: expected '(' after 'if'
    x = 1 + 2);                                // error: extraneous ')' before ';'
    x = x ? 1;                                 // error: expected ':'
    switch (x) { case 1; break; }              // error: expected ':'
    do { x++; } while (x)                      // error: expected ';' after do/while statement
    x++;
    retrun 0;                                  // error: did you mean 'return'?
}

void opening(Dog *dog)
{
    dog bark];                                 // error: missing '[' at start of message send
}
