/* The C compiler that preprocesses, compiles and links for us, and our own installed files. It is
 * never probed: a build starts no process that does not do part of the work. */
#include "driver/toolchain.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "driver/report.h"
#include "driver/scratch.h"

const char *toolchain_library_folder(void)
{
    static const char *folder;
    if (folder)
        return folder;
    char *command = realpath("/proc/self/exe", NULL);
    if (!command) {
        report("isacc", "error", "cannot find where isacc is installed: %s", strerror(errno));
        exit(EXIT_FAILURE);
    }
    for (int level = 0; level < 2 && strrchr(command, '/'); level++)
        *strrchr(command, '/') = '\0';
    folder = string_format("%s/lib", command);
    free(command);
    return folder;
}

const char *toolchain_include_folder(void)
{
    return string_format("%s/isacc/include", toolchain_library_folder());
}

/* Relative paths are made absolute, since some steps run in another folder. */
static Words compiler_command(void)
{
    const char *setting = getenv("ISACC_CC");
    Words command = {0};
    Words typed = words_split(setting ? setting : "");
    if (setting && strchr(setting, '/') && file_is_regular(setting))
        typed = words_of_lines(setting); /* One path, whatever spaces it has. */
    for_each (word, typed)
        words_add(&command,
                  strchr(word, '/') && file_is_regular(word) ? path_absolute(word) : word);
    if (command.count == 0)
        words_add(&command, "cc");
    return command;
}

/* Warnings of style that #import or the generated C would set off, whatever the user wrote. */
static bool is_set_off_by_us(const char *flag)
{
    const char *name = flag + strlen(string_starts(flag, "-Werror=") ? "-Werror=" : "-W");
    return string_starts(flag, "-pedantic") ||
           string_matches(name, "pedantic everything gnu* comma cast-align* cast-qual padded "
                                "bad-function-cast declaration-after-statement jump-misses-init "
                                "missing-variable-declarations c++-compat traditional* "
                                "c90-c99-compat c99-c11-compat reserved-* dollar-in-* "
                                "aggregate-return");
}

static void add_warning_flags(Words *command, const Invocation *invocation, Warnings warnings)
{
    if (warnings == WARNINGS_NONE)
        return;
    for_each (flag, invocation->warning_flags) {
        if (words_contain(invocation->refused_warnings, flag))
            continue;
        if (warnings == WARNINGS_AS_TYPED || !is_set_off_by_us(flag))
            words_add(command, flag);
        else if (strcmp(flag, "-Weverything") == 0)
            words_add(command, "-Wall", "-Wextra");
    }
}

/* A complaint about an option has no line number, and quotes the option before any suggestion. */
static const char *warning_flag_refused_in(const char *line, Words flags)
{
    const char *colon = strchr(line, ':');
    if (isspace((unsigned char)line[0]) || !colon || colon[1] != ' ')
        return NULL;
    const char *complaint = string_replace(string_copy(line, strcspn(line, ";")), "’", "'");
    complaint = string_replace(complaint, "‘", "'");
    for_each (flag, flags)
        if (strstr(complaint, string_format("'%s'", flag)))
            return flag;
    return NULL;
}

/* Users give clang's names for Objective-C warnings, and which of them a C compiler knows depends
 * on its version. So it is left to say, and its complaints are taken out of its messages. */
static bool take_refused_warnings(Invocation *invocation, Contents *errors)
{
    unsigned known = invocation->refused_warnings.count;
    Text kept = {.arena = driver_arena()};
    Words lines = words_of_lines(errors->bytes);
    for_each (line, lines) {
        const char *flag = warning_flag_refused_in(line, invocation->warning_flags);
        if (!flag)
            text_format(&kept, "%s\n", line);
        else if (!words_contain(invocation->refused_warnings, flag))
            words_add(&invocation->refused_warnings, flag);
    }
    *errors = contents_of_string(text_string(&kept));
    return invocation->refused_warnings.count > known;
}

static void show_command(Words command)
{
    for_each (word, command) {
        if (*word && !strpbrk(word, " \t\n\"'\\$`*?()<>|&;#~"))
            fprintf(stderr, " %s", word);
        else
            fprintf(stderr, " '%s'", string_replace(word, "'", "'\\''"));
    }
    fputc('\n', stderr);
}

static bool run_once(const Invocation *invocation, Process *process)
{
    const char *name = process->command.items[0];
    if (invocation->verbose)
        show_command(process->command);
    if (!process_run(process)) {
        if (errno == EFBIG)
            return report_error("'%s' printed more than the limit of %d MB", name,
                                FILE_SIZE_LIMIT_MB);
        return report_error("cannot run the C compiler '%s': %s; install gcc or clang, or name "
                            "one in ISACC_CC",
                            name, strerror(errno));
    }
    if (!WIFSIGNALED(process->status))
        return true;
    int cause = WTERMSIG(process->status);
    if (cause == SIGINT || cause == SIGTERM || cause == SIGHUP || cause == SIGQUIT)
        scratch_die(cause);
    return report_error("the C compiler '%s' died: %s", name, strsignal(cause));
}

bool toolchain_run(Invocation *invocation, Warnings warnings, Process *process)
{
    if (getenv("ISACC_IS_CALLING_CC"))
        return report_error("the C compiler is isacc itself; name gcc or clang in ISACC_CC");
    /* We read its messages, so they must be in English. */
    words_add(&process->environment, "ISACC_IS_CALLING_CC=1", "LANGUAGE=C");
    if (scratch_exists())
        words_add(&process->environment, string_format("TMPDIR=%s", scratch_folder()));
    process->captures_errors = true;

    Words arguments = process->command;
    do {
        process->command = compiler_command();
        if (invocation->verbose)
            words_add(&process->command, "-v");
        add_warning_flags(&process->command, invocation, warnings);
        words_append(&process->command, invocation->code_flags);
        words_append(&process->command, arguments);
        if (!run_once(invocation, process))
            return false;
    } while (take_refused_warnings(invocation, &process->errors) && !process_succeeded(process));

    if (!process_succeeded(process) && process->errors.length == 0)
        return report_error("the C compiler '%s' failed with status %d", process->command.items[0],
                            WEXITSTATUS(process->status));
    return true;
}
