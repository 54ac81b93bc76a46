/* Takes one source file as far as the invocation's goal:
 *
 *     file.m -> cc -E -> translate() -> file.m.c -> cc -c -> file.o
 *
 * Everything is made in the scratch folder, and published only when whole. */
#include "driver/compile.h"

#include <ctype.h>
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "codegen/translate.h"
#include "driver/clang.h"
#include "driver/cxx_library.h"
#include "driver/preprocess.h"
#include "driver/relay.h"
#include "driver/report.h"
#include "driver/scratch.h"
#include "driver/toolchain.h"

/* Enough for the deepest nesting that the grammar accepts. Only the pages touched take memory. */
#define TRANSLATION_STACK_SIZE ((size_t)512 << 20)

typedef struct {
    Invocation *invocation;
    Input *input;
    const char *stem;        /* Of the source's name. */
    const char *destination; /* Of the result; "-" for stdout, NULL if it is only to be linked. */
    Words dependency_flags;
    const char *dependency_path; /* In the scratch folder, or NULL. */
    Preprocessed preprocessed;
    Contents generated;
} Job;

/* ---- Names ---- */

static const char *destination_of(const Job *job)
{
    const Invocation *invocation = job->invocation;
    if (invocation->goal == GOAL_LINK || invocation->goal == GOAL_CHECK)
        return NULL;
    if (invocation->dependencies.is_the_output && invocation->dependencies.file)
        return invocation->dependencies.file;
    if (invocation->output)
        return invocation->output;
    if (invocation->goal == GOAL_PREPROCESS || invocation->goal == GOAL_EMIT_C)
        return "-";
    return string_format("%s.%s", job->stem, invocation->goal == GOAL_ASSEMBLY ? "s" : "o");
}

/* Where the C compiler is to write. It names side files, such as coverage notes, after that. */
static const char *built_path(const Job *job)
{
    const Invocation *invocation = job->invocation;
    if (invocation->uses_side_files && job->destination)
        return job->destination;
    unsigned position = 0;
    unsigned namesakes = 0;
    for (; invocation->inputs.items[position] != job->input; position++) {
        const char *name = path_name(invocation->inputs.items[position]->text);
        namesakes += strcmp(path_without_suffix(name), job->stem) == 0;
    }
    if (!invocation->uses_side_files)
        return scratch_path(
            string_format("%u.%s", position, invocation->goal == GOAL_ASSEMBLY ? "s" : "o"));
    const char *object = string_format("%s-%s%s.o", invocation->output ? invocation->output : "a",
                                       job->stem, namesakes ? string_format("-%u", namesakes) : "");
    if (!invocation->saves_temporaries)
        scratch_adopt(object);
    return object;
}

static void plan_dependencies(Job *job)
{
    const Invocation *invocation = job->invocation;
    words_append(&job->dependency_flags, invocation->dependencies.flags);
    if (!invocation->dependencies.is_wanted || invocation->dependencies.is_the_output)
        return;
    job->dependency_path = scratch_path("dependencies");
    remove(job->dependency_path);
    words_add(&job->dependency_flags, "-MF", job->dependency_path);
    bool output_is_target = invocation->output && invocation->goal != GOAL_PREPROCESS;
    if (!invocation->dependencies.has_target)
        words_add(&job->dependency_flags, "-MQ",
                  output_is_target ? invocation->output : string_format("%s.o", job->stem));
}

static bool publish_dependencies(const Job *job)
{
    const Invocation *invocation = job->invocation;
    const char *path = invocation->dependencies.file;
    if (!path)
        path = string_format("%s.d", invocation->output ? path_without_suffix(invocation->output)
                                                        : job->stem);
    return !job->preprocessed.dependencies.bytes ||
           file_publish(path, job->preprocessed.dependencies);
}

/* ---- The C compiler ---- */

/* Adds the goal's options to the command, and returns the file that it will make, if any. */
static const char *add_goal(const Job *job, Words *command)
{
    Goal goal = job->invocation->goal;
    words_append(command, job->invocation->compiler_flags);
    if (goal == GOAL_CHECK) {
        words_add(command, "-fsyntax-only");
        return NULL;
    }
    const char *built = built_path(job);
    words_add(command, goal == GOAL_ASSEMBLY ? "-S" : "-c", "-o", built);
    return built;
}

static bool deliver(const Job *job, const char *built)
{
    if (!job->destination)
        job->input->object = built;
    return !job->destination || built == job->destination ||
           file_publish_built(job->destination, built);
}

/* A caret that has no operand before it, or a brace after it, is no exclusive or. */
static bool mentions_block(const char *text)
{
    for (const char *caret = text; (caret = strchr(caret, '^')); caret++) {
        const char *before = caret;
        while (before > text && isspace((unsigned char)before[-1]))
            before--;
        bool follows_return = before - text >= 6 && string_starts(before - 6, "return");
        if (follows_return || (before > text && strchr("(,=?:{", before[-1])) ||
            caret[1 + strspn(caret + 1, " \t\r\n")] == '{')
            return true;
    }
    return false;
}

static const char *source_text(const Input *input)
{
    return input->piped.bytes ? input->piped.bytes : file_read(input->text).bytes;
}

static bool uses_blocks(const Invocation *invocation, const Input *input)
{
    const char *text = invocation->blocks_in_c ? source_text(input) : NULL;
    return text && mentions_block(text);
}

/* Objective-C++ has one default, as Objective-C has, whatever the version of clang. */
static const char *standard_of(const Invocation *invocation, const Input *input)
{
    if (input->kind == INPUT_OBJECTIVE_CXX && !invocation->cxx.standard)
        return "gnu++17";
    return input_is_cxx(input) ? invocation->cxx.standard : invocation->standard;
}

/* Of C++, gcc can compile neither blocks nor the use of libc++. */
static bool run_compiler_of(Invocation *invocation, const Input *input, Process *process)
{
    if (input_is_cxx(input) && cxx_library_is_libcxx(invocation))
        words_add(&process->command, "-stdlib=libc++");
    else if (input->kind != INPUT_OBJECTIVE_CXX &&
             !(input->kind == INPUT_CXX && uses_blocks(invocation, input)))
        return toolchain_run(invocation, WARNINGS_AS_TYPED, process);
    return clang_run(invocation, input, process);
}

static bool compile_other_source(Job *job)
{
    Invocation *invocation = job->invocation;
    const Input *input = job->input;
    bool only_preprocesses = invocation->goal == GOAL_PREPROCESS;
    Process process = {.input = input->piped, .captures_output = only_preprocesses};
    Words *command = &process.command;
    const char *built = only_preprocesses ? NULL : add_goal(job, command);
    if (only_preprocesses)
        words_add(command, "-E");
    const char *type = input->language ? input->language : path_suffix(input->text);
    const char *standard = standard_of(invocation, input);
    if (standard)
        words_add(command, string_format("-std=%s", standard));
    if (!string_matches(type, ".s assembler")) {
        words_append(command, invocation->preprocessor_flags);
        words_append(command, job->dependency_flags);
        words_add(command, "-isystem", toolchain_include_folder());
    }
    if (input->language || input->piped.bytes)
        words_add(command, "-x", input->language ? input->language : "c");
    words_add(command, input->piped.bytes ? "-" : input->text);

    if (!run_compiler_of(invocation, input, &process))
        return false;
    relay_source_messages(process.errors.bytes, false);
    if (!process_succeeded(&process))
        return false;
    if (job->dependency_path)
        job->preprocessed.dependencies = file_read(job->dependency_path);
    return only_preprocesses ? file_publish(job->destination, process.output) : deliver(job, built);
}

/* Otherwise gcc is asked for the checks of printf that clang makes by default. */
static bool chooses_format_warnings(const Invocation *invocation)
{
    for_each (flag, invocation->warning_flags)
        if (string_matches(flag, "-Wall -Weverything -Wno-all") || strstr(flag, "format"))
            return true;
    return false;
}

/* The generated C is GNU C whatever the source was, but keeps the source's meaning. It has been
 * preprocessed once, so no macro outside the reserved names may apply to it again. */
static void add_dialect(const Job *job, Words *command)
{
    const Invocation *invocation = job->invocation;
    bool is_c23 = invocation->standard && string_matches(invocation->standard, "c2* gnu2*");
    words_add(command, is_c23 ? "-std=gnu2x" : "-std=gnu11", "-Uunix", "-Ulinux");
    if (invocation->language.c89_keywords)
        words_add(command, "-fgnu89-inline");
    if (invocation->language.strict_keywords)
        words_add(command, "-fno-asm");
    if (job->preprocessed.is_by_clang) /* An IMP is called through the type of each send. */
        words_add(command, "-fno-caret-diagnostics", "-fno-sanitize=function",
                  "-Qunused-arguments");
    else
        words_add(command, "-fno-diagnostics-show-caret");
    if (!job->preprocessed.is_by_clang && !chooses_format_warnings(invocation))
        words_add(command, "-Wformat", "-Wno-format-overflow", "-Wno-format-truncation",
                  "-Wno-format-zero-length", "-Wno-nonnull");
    words_add(command, "-isystem", toolchain_include_folder());
}

/* Where it can, the C compiler gets a fixed relative name inside the scratch folder, so that the
 * command is the same each time and ccache can recognise it. With -flto, gcc records that folder
 * for the debugger whatever the prefix map says. */
static const char *compiling_folder(const Invocation *invocation)
{
    bool records_folder = invocation->optimizes_at_link_time && invocation->debugs;
    return invocation->uses_side_files || records_folder ? NULL : scratch_folder();
}

/* Compilers take their folder's name from PWD, and ccache hashes it, so it is one that never
 * varies.
 */
static void hide_scratch_from_debugger(Process *process)
{
    const char *shown = process->folder ? path_of_working_folder() : ".";
    words_add(&process->command,
              string_format("-fdebug-prefix-map=%s=%s", scratch_folder(), shown));
    if (!process->folder)
        return;
    words_add(&process->environment, "PWD=/proc/self/cwd");
    words_add(&process->command, string_format("-fdebug-prefix-map=/proc/self/cwd=%s", shown));
}

static bool compile_generated(const Job *job)
{
    Invocation *invocation = job->invocation;
    const char *name = string_format("%s%s.m.c", strchr("-@", job->stem[0]) ? "_" : "", job->stem);
    if (!file_write(scratch_path(name), job->generated))
        return false;

    Process process = {.folder = compiling_folder(invocation)};
    const char *path = process.folder ? name : scratch_path(name);
    add_dialect(job, &process.command);
    const char *built = add_goal(job, &process.command);
    words_add(&process.command, "-fexceptions"); /* Last, since a throw may pass any function. */
    /* gcc would move the file ahead of clang's objects, which it cannot optimize along with it. */
    if (!job->preprocessed.is_by_clang && translation_needs_link_order(job->generated.bytes))
        words_add(&process.command, "-fno-lto");
    if (invocation->debugs)
        hide_scratch_from_debugger(&process);
    words_add(&process.command, path);
    if (!toolchain_run(invocation, WARNINGS_FOR_OBJECTIVE_C, &process))
        return false;
    relay_generated_messages(process.errors.bytes, job->input, path);
    return process_succeeded(&process) && deliver(job, built);
}

/* ---- Objective-C ---- */

static void *translate_job(void *argument)
{
    Job *job = argument;
    CompileOptions options = job->invocation->language;
    options.standard_input = job->input->piped.bytes;
    Contents text = job->preprocessed.text;
    FILE *output = open_memstream(&job->generated.bytes, &job->generated.length);
    bool is_translated = output && translate(&options, text.bytes, text.length, output);
    if (!output || fclose(output) != 0) {
        fputs("isacc: error: out of memory\n", stderr);
        return NULL;
    }
    return is_translated ? job : NULL;
}

static bool translate_on_large_stack(Job *job)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, TRANSLATION_STACK_SIZE);
    pthread_t thread;
    int failure = pthread_create(&thread, &attributes, translate_job, job);
    pthread_attr_destroy(&attributes);
    if (failure)
        return report_error("cannot reserve the compiler's %zu MB stack: %s",
                            TRANSLATION_STACK_SIZE >> 20, strerror(failure));
    void *result;
    pthread_join(thread, &result);
    return result != NULL;
}

static bool obtain_preprocessed(Job *job)
{
    const Input *input = job->input;
    if (input->kind != INPUT_PREPROCESSED_OBJECTIVE_C)
        return preprocess(job->invocation, input, job->dependency_flags, job->dependency_path,
                          &job->preprocessed);
    Contents text = input->piped.bytes ? input->piped : file_read(input->text);
    if (!text.bytes)
        return report_error("cannot read '%s': %s", input->text, strerror(errno));
    job->preprocessed = (Preprocessed){text, .is_by_clang = preprocessed_by_clang(text.bytes)};
    return true;
}

static bool save_temporary(const Job *job, const char *suffix, Contents contents)
{
    const char *path = string_format("%s%s", job->stem, suffix);
    return !job->invocation->saves_temporaries || file_is_same(path, job->input->text) ||
           file_publish(path, contents);
}

static bool compile_objective_c(Job *job)
{
    Goal goal = job->invocation->goal;
    if (!obtain_preprocessed(job))
        return false;
    if (goal == GOAL_PREPROCESS)
        return file_publish(job->destination, job->preprocessed.text);
    bool is_done = save_temporary(job, ".mi", job->preprocessed.text) &&
                   translate_on_large_stack(job) && save_temporary(job, ".m.c", job->generated) &&
                   (goal == GOAL_EMIT_C ? file_publish(job->destination, job->generated)
                                        : compile_generated(job));
    free(job->generated.bytes);
    return is_done;
}

/* No C compiler that we can count on has blocks, so C that uses them is compiled as Objective-C. */
static bool is_for_our_compiler(const Invocation *invocation, const Input *input)
{
    const char *type = input->language ? input->language : path_suffix(input->text);
    return input->kind == INPUT_OBJECTIVE_C || input->kind == INPUT_PREPROCESSED_OBJECTIVE_C ||
           (string_matches(type, "c .c") && uses_blocks(invocation, input));
}

bool compile_input(Invocation *invocation, Input *input)
{
    /* A header keeps its suffix, so that Dog.h cannot replace what Dog.m compiled to. */
    const char *name = path_name(input->text);
    Job job = {invocation, input,
               .stem = string_ends(name, ".h") ? name : path_without_suffix(name)};
    job.destination = destination_of(&job);
    plan_dependencies(&job);
    bool is_compiled;
    if (is_for_our_compiler(invocation, input))
        is_compiled = compile_objective_c(&job);
    else if (invocation->goal == GOAL_EMIT_C && input->kind == INPUT_OBJECTIVE_CXX)
        is_compiled = report_error("'%s' is Objective-C++, which clang compiles without any C, so "
                                   "--emit-c has none to write; 'isacc inspect' shows its classes",
                                   input_name(input));
    else if (invocation->goal == GOAL_EMIT_C)
        is_compiled = report_error("--emit-c needs Objective-C, which '%s' is not", input->text);
    else
        is_compiled = compile_other_source(&job);
    return is_compiled && publish_dependencies(&job);
}
