/* The options of clang 19 and gcc that bear on the language, other than those that invocation.c
 * reads. The checker works out types, layouts and constants by itself, so an option that changes
 * them must never reach the C compiler alone. One that is in neither place changes only the machine
 * code or the link, and goes to the C compiler, which names it if it does not know it. */
#include "driver/option_table.h"

#include "driver/words.h"

#define WITH_ARGUMENT .takes_argument = true

static const OptionRow rows[] = {
    /* ---- Errors ---- */

    /* Another layout of data than the runtime's and Foundation's. */
    {OPTION_REFUSED, .patterns = "-m16 -m32 -mx32 -fpack-struct* -fshort-wchar -mms-bitfields "
                                 "-mlong-double-64 -mlong-double-128"},
    /* Garbage collection, the fragile runtime and the kernel's. */
    {OPTION_REFUSED, .patterns = "-fobjc-gc* -fobjc-abi-version=1 -fno-objc-nonfragile-abi "
                                 "-fobjc-runtime=macosx-fragile* -fobjc-sender-dependent-dispatch "
                                 "-fapple-kext -mkernel"},
    /* Other jobs than compiling. */
    {OPTION_REFUSED, .patterns = "-### -objcmt-* -ccc-* -arcmt-* -rewrite-legacy-objc -extract-api "
                                 "-print-ivar-layout -object-file-name* -working-directory*"},
    /* Precompiled headers that isacc did not make, and headers that are not files. */
    {OPTION_REFUSED, "-include-pch -ivfsoverlay -vfsoverlay", WITH_ARGUMENT},

    /* Other dialects. */
    {OPTION_NOT_FOR_OBJECTIVE_C,
     .patterns = "-fms-extensions -fms-compatibility -fms-anonymous-structs -fms-volatile "
                 "-fdeclspec -fborland-extensions -fplan9-extensions -fcond-mismatch "
                 "-fno-knr-functions -traditional* -fenable-matrix -ffixed-point -fzvector "
                 "-fopenacc -fgnu-tm -fgimple -fincremental-extensions -fdirectives-only "
                 "-fpreprocessed -fuse-line-directives -fdebugger-*"},
    {OPTION_NOT_FOR_OBJECTIVE_C,
     .patterns = "-fno-objc-infer-related-result-type -fobjc-disable-direct-methods-for-testing "
                 "-disable-objc-default-synthesize-properties"},
    /* Other layouts and constants. */
    {OPTION_IGNORED, .patterns = "-fexec-charset=UTF-8 -fexec-charset=utf-8"},
    {OPTION_NOT_FOR_OBJECTIVE_C,
     .patterns = "-fapple-pragma-pack -fxl-pragma-pack -frandomize-layout-seed* -fsso-struct=* "
                 "-funsigned-bitfields -fno-signed-bitfields -fno-bitfield-type-align "
                 "-foverride-record-layout=* -fwchar-type=* -fno-signed-wchar -mdouble=* "
                 "-fexec-charset=* -fwide-exec-charset=* -fsingle-precision-constant"},
    /* Other ways to call and name functions than the runtime's. */
    {OPTION_NOT_FOR_OBJECTIVE_C,
     .patterns = "-fpcc-struct-return -mabi=ms -fdefault-calling-conv=* -mno-sse -mno-sse2 "
                 "-mgeneral-regs-only -msoft-float -mno-80387 -mno-x87 -fleading-underscore "
                 "-fsjlj-exceptions -fseh-exceptions -fwasm-exceptions -fignore-exceptions"},

    /* ---- Ignored ---- */

    /* There is one runtime. GNUstep's and Apple's names for theirs all mean it. */
    {OPTION_IGNORED,
     .patterns = "-fobjc-runtime=macosx* -fobjc-runtime=ios* -fobjc-runtime=watchos* "
                 "-fobjc-runtime=gnustep* -fobjc-runtime=gcc* -fobjc-runtime=objfw* -fnext-runtime "
                 "-fgnu-runtime -fobjc-abi-version=* -fobjc-nonfragile-abi* -fobjc-link-runtime "
                 "-fobjc-runtime-has-weak -fblocks-runtime-optional -shared-libisacc "
                 "-mmacosx-version-min=* -mmacos-version-min=*"},
    {OPTION_REFUSED, .patterns = "-fobjc-runtime=*"},
    /* Ways to compile the same meaning. */
    {OPTION_IGNORED,
     .patterns = "-fobjc-legacy-dispatch -fno-objc-legacy-dispatch -fobjc-dispatch-method=* "
                 "-fobjc-direct-dispatch -fobjc-convert-messages-to-runtime-calls "
                 "-fno-objc-convert-messages-to-runtime-calls -fobjc-subscripting-legacy-runtime "
                 "-fobjc-avoid-heapify-local-blocks -fno-objc-avoid-heapify-local-blocks "
                 "-fescaping-block-tail-calls -fno-escaping-block-tail-calls "
                 "-fdisable-block-signature-string -fembed-bitcode* -headerpad_max_install_names"},
    /* What holds anyway. */
    {OPTION_IGNORED,
     .patterns = "-fobjc-call-cxx-cdtors -fobjc-infer-related-result-type "
                 "-disable-O0-optnone -fencode-extended-block-signature "
                 "-fno-disable-block-signature-string "
                 "-fno-short-wchar -fno-pack-struct -fno-apple-pragma-pack -fno-xl-pragma-pack "
                 "-fno-ms-compatibility -fno-declspec -fdigraphs -fgnu-inline-asm -fno-asm-blocks "
                 "-fno-application-extension -Qunused-arguments"},
    /* These only refuse more programs, or let through what is an error here. */
    {OPTION_IGNORED, .patterns = "-fapplication-extension -fno-dollars-in-identifiers "
                                 "-fno-gnu-inline-asm -fasm-blocks -fallow-editor-placeholders "
                                 "-fcompatibility-qualified-id-block-type-checking"},
    /* Modules and precompiled headers: the headers' text is read instead. */
    {OPTION_IGNORED, "-fmodules-user-build-path", WITH_ARGUMENT},
    {OPTION_IGNORED,
     .patterns = "-fmodules* -fno-modules* -fmodule-name=* -fmodule-map-file=* -fmodule-file=* "
                 "-fcxx-modules -fno-cxx-modules -fimplicit-module* -fno-implicit-module* "
                 "-fbuiltin-module-map -fprebuilt-* -fbuild-session-* -fautolink -fno-autolink "
                 "-fapinotes* -fno-apinotes* -gmodules -emit-pch -fno-pch-timestamp"},
    /* The form of messages, which isacc must be able to read, and files for Xcode. */
    {OPTION_IGNORED,
     .patterns = "-fmacro-backtrace-limit=* -fmessage-length=* -fdiagnostics-* "
                 "-fno-diagnostics-* -fcaret-diagnostics* -fno-caret-diagnostics -fshow-column "
                 "-fno-show-column -fshow-source-location -fno-show-source-location "
                 "-fansi-escape-codes -fspell-checking* -fno-spell-checking "
                 "-fcomment-block-commands=* -fparse-all-comments -index-header-map"},
    {OPTION_IGNORED,
     "-serialize-diagnostics --serialize-diagnostics -index-store-path -index-unit-output-path",
     WITH_ARGUMENT},
    /* Frameworks and Mach-O. An ELF library may leave symbols undefined without asking. */
    {OPTION_IGNORED,
     "-F -iframework -iframeworkwithsysroot -undefined -current_version -compatibility_version",
     WITH_ARGUMENT},
    {OPTION_IGNORED, .patterns = "-F* -iframework*"},

    /* ---- Passed on ---- */

    {OPTION_FOR_PREPROCESSOR,
     "-Xpreprocessor -iprefix -iwithprefix -iwithprefixbefore -iwithsysroot -cxx-isystem",
     WITH_ARGUMENT},
    {OPTION_FOR_PREPROCESSOR, .patterns = "-Wp,* -nostdinc -undef -trigraphs -H -P -C -CC -dM -dD "
                                          "-dN -dI -dU -finput-charset=*"},
    /* clang's tuning. */
    {OPTION_IGNORED_BY_GCC,
     .patterns = "-fvectorize -fno-vectorize -fslp-vectorize -fno-slp-vectorize -faddrsig "
                 "-fno-addrsig -fstandalone-debug -fno-standalone-debug -flimit-debug-info "
                 "-fno-limit-debug-info -fdebug-macro -fdiscard-value-names "
                 "-fno-discard-value-names -fintegrated-* -fno-integrated-* -fmax-type-align=* "
                 "-fbracket-depth=* -fcrash-diagnostics* -fno-crash-diagnostics -fstrict-return "
                 "-fno-strict-return -fno-temp-file -fpch-instantiate-templates -Rpass* "
                 "-ffp-model=precise"},
    /* gcc would take most of these for -e or another option. */
    {OPTION_NEEDS_CLANG, .patterns = "-emit-llvm"},
    {OPTION_NOT_FOR_OBJECTIVE_C, .patterns = "-emit-ast -emit-interface-stubs --analyze -ast-*"},
    {OPTION_REFUSED, "-MJ", WITH_ARGUMENT},
};

const OptionRow *option_table_find(const char *option)
{
    for (size_t index = 0; index < sizeof rows / sizeof *rows; index++)
        if (string_matches(option, rows[index].patterns))
            return &rows[index];
    return NULL;
}
