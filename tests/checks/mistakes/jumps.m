// flags: -fobjc-arc
#import <Foundation/Foundation.h>

void run(void (^block)(void));

void cases(int choice, id object)
{
    switch (choice) {
    case 0: {
        id scoped = object;
        break;
    }
    case 1:
        return run(^{ (void)object; });
    case 2:
        run(^{ (void)object; });
        break;
    default:                                   // error: cannot jump from switch
        break;
    }
    switch (choice) {
    case 0:;
        id bare = object;
    case 1:                                    // error: cannot jump from switch
        break;
    }
}

void labels(id object)
{
    goto pooled;                               // error: cannot jump
    @autoreleasepool {
    pooled:
        goto outside;
    }
outside:
    @try {
    tried:
        goto caught;                           // error: cannot jump
    } @catch (id exception) {
    caught:
        goto tried;                            // error: cannot jump
    } @finally {
        goto outside;
    }
    goto locked;                               // error: cannot jump
    @synchronized(object) {
    locked:;
    }
    goto late;                                 // error: cannot jump
    __block int shared = 0;
late:
    goto outside;
}

void computed(id object)
{
    void *target = &&done;
    {
        id held = object;
        goto *target;                          // error: indirect goto
    }
done:;
}

void strays(void)
{
    while (1)
        run(^{ break; });                      // error: 'break' statement not in loop
    goto nowhere;                              // error: undeclared label 'nowhere'
    @throw;                                    // error: outside of a @catch
}
