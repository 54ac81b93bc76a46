#import <Foundation/Foundation.h>

@interface Person : NSObject { char _initial; }
@end

@interface Student : Person {
    unsigned _year : 3, _isBoarder : 1, _locker : 10;
    double _grades[2];
    short _age;
}
@end

@implementation Student
- (void)run {}
- (NSRange)rangeOfLessonsFrom:(NSRange)first through:(NSRange)last skippingHolidays:(BOOL)skips
          notifyingParentsAndGuardians:(BOOL)notifies evenDuringTheLongSummerBreak:(BOOL)always { return first; }
- (id)forwardingTargetForSelector:(SEL)selector { return nil; }
@end

@interface Student (Sport) <NSCopying>
@property (readonly) int speed;
@end

@implementation Student (Sport)
- (void)run {}
- (int)speed { return 0; }
- (id)copyWithZone:(NSZone *)zone { return self; }
+ (void)enrol {}
@end

@implementation Student (Lazy)
- (void)run {}
+ (void)enrol {}
@end
