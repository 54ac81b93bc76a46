// Habits from other languages. Each gets one message, which says what to write.
#import <Foundation/Foundation.h>
@interface Heads : NSObject
- void bare;                     // error: go in parentheses
- (void)untyped:int age;         // error: go in parentheses
- (void)called(int age);         // error: each parameter after a ':'
- (void)left:(int)a, right:(int)b; // error: no ',' goes between (not clang: it reads a parameter of C, and fails later)
@end

@protocol Derived : NSObject // error: in '<' and '>'
@end

@interface Twice : NSObject, Heads // error: one superclass
@end

void loop(NSArray *all) { for (id each : all) {} }       // error: uses 'in'
void make(void) { id made = new NSObject; }              // error: no 'new' operator (not clang: it also warns of the rest of the line)
void call(id any) { [any isEqual(any)]; }                // error: not in parentheses
void pair(id any) { [any setObject:any, forKey:any]; }   // error: no ',' goes between
void list(void) { id all = [@1, @2]; }                   // error: starts with '@[' (not clang: it also warns of the comma)
void box(int number) { id boxed = @number; }             // error: did you mean '@(number)'
