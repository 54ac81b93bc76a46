/* A whole ARC program: builds a graph of named objects, walks it, and lets it go. */
#import <Foundation/Foundation.h>

enum { PEOPLE = 100000, WALKS = 10 };

static long living;

@interface Person : NSObject
@property(nonatomic, copy) NSString *name;
@property(nonatomic, weak) Person *manager;
@property(nonatomic, readonly) NSMutableArray<Person *> *reports;
@end

@implementation Person
- (instancetype)init
{
    if ((self = [super init])) {
        _reports = [NSMutableArray array];
        living++;
    }
    return self;
}

- (void)dealloc
{
    living--;
}

- (void)visit:(void (^)(Person *))visitor
{
    visitor(self);
    for (Person *report in self.reports)
        [report visit:visitor];
}
@end

static NSString *name_of(long number)
{
    return [NSString stringWithFormat:@"person %ld", number];
}

static Person *build_company(void)
{
    NSMutableDictionary<NSString *, Person *> *directory = [NSMutableDictionary dictionary];
    for (long number = 0; number < PEOPLE; number++) {
        @autoreleasepool {
            Person *person = [Person new];
            person.name = name_of(number);
            person.manager = number ? directory[name_of((number - 1) / 4)] : nil;
            [person.manager.reports addObject:person];
            directory[person.name] = person;
        }
    }
    return directory[name_of(0)];
}

static BOOL walk_finds_everyone(Person *head)
{
    NSMutableSet<NSString *> *names = [NSMutableSet set];
    __block long managed = 0;
    [head visit:^(Person *person) {
        [names addObject:person.name];
        managed += [person.manager.name hasPrefix:@"person"];
    }];
    return names.count == PEOPLE && managed == PEOPLE - 1;
}

int main(void)
{
    @autoreleasepool {
        Person *head = build_company();
        for (int walk = 0; walk < WALKS; walk++) {
            @autoreleasepool {
                if (!walk_finds_everyone(head))
                    return 1;
            }
        }
    }
    return living != 0;
}
