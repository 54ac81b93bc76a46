#pragma clang attribute pop // error: no matching push
#pragma clang attribute (__attribute__((cold)), apply_to = function) // error: no matching push
#pragma clang attribute push
#pragma clang attribute (__attribute__((cold)), apply_to = variable) // error: cannot be applied to 'variable' (not clang: it also warns that the attribute is unused)
#pragma clang attribute (__attribute__((packed)), apply_to = record) // error: is not supported by
#pragma clang attribute (__attribute__((cold)), apply_to = nothing) // error: unknown attribute subject rule
#pragma clang attribute (__attribute__((cold))) // error: expected ', apply_to
#pragma clang attribute (cold, apply_to = function) // error: expected an attribute
#pragma clang attribute Other.pop // error: no matching push
#pragma clang attribute pop

#pragma pack(3) // warning: malformed '#pragma pack'
#pragma pack(pop) // warning: no earlier alignment
#pragma options align=sideways // warning: malformed alignment pragma
#pragma options align=mac68k // error: mac68k alignment is not supported
#pragma ms_struct off
#pragma ms_struct on // error: '#pragma ms_struct on' is not supported (not clang)
#pragma clang section data = ""
#pragma clang section data = "mine" // error: '#pragma clang section' is not supported (not clang)
#pragma clang fp contract(fast)
#pragma clang fp exceptions(strict) // error: is not supported (not clang)
#pragma message("one " "two") // warning: one two

void optional(void);
#pragma weak optional
int is_missing(void) { return optional == 0; }

void function(int used)
{
#pragma unused(used, missing) // warning: 'missing' in '#pragma unused'
}

#pragma pack(push, 1) // warning: unterminated '#pragma pack
#pragma clang attribute push (__attribute__((cold)), apply_to = function) // error: unterminated
void last(void);
