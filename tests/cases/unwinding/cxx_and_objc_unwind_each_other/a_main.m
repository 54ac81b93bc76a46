// Each language's exceptions run the other's clean-ups, and only a catch of everything takes them.
// flags: -fobjc-arc
// oracle: clang
#import <Foundation/Foundation.h>
#import <objc/objc-sync.h>

void throw_cxx(void);
void within_cxx(void (*function)(void));
void keep_and_rethrow(void (*function)(void));
void catch_in_cxx(void (*function)(void));

static id lock;

static void throw_object(void) { @throw @"object"; }

static void pass_scopes(void)
{
    @synchronized (lock) {
        __weak id watched = lock;
        __block int shared = 0;
        @try {
            (void)^{ return shared + !watched; };
            throw_cxx();
        } @catch (id thrown) {
            puts("wrongly caught");
        } @finally {
            puts("finally");
        }
    }
}

static void rethrow_all(void)
{
    @try { throw_cxx(); } @catch (...) { puts("rethrowing"); @throw; }
}

static void replace_in_finally(void)
{
    @try { throw_cxx(); } @finally { @throw @"replacement"; }
}

int main(void)
{
    lock = [NSObject new];
    @try { within_cxx(throw_object); } @catch (NSString *thrown) { puts(thrown.UTF8String); }
    @try { keep_and_rethrow(throw_object); } @catch (NSString *thrown) { puts(thrown.UTF8String); }
    catch_in_cxx(pass_scopes);
    printf("lock is free: %d\n", objc_sync_exit(lock) != 0);
    catch_in_cxx(rethrow_all);
    catch_in_cxx(replace_in_finally);
    @try { throw_cxx(); } @catch (NSString *thrown) { puts("wrong"); } @catch (...) { puts("ended"); }
    @try {
        throw_object();
    } @catch (id outer) {
        catch_in_cxx(throw_object);
        @try { @throw; } @catch (id again) { printf("the same: %d\n", again == outer); }
    }
}
