/* Questions about the text: where something starts, and whether a macro wrote it. */
#include <ctype.h>

#include "sema/warnings/topics.h"

Location start_of(const Expression *expression)
{
    switch (expression->kind) {
    case EXPRESSION_CONDITIONAL:
        return start_of(expression->condition);
    case EXPRESSION_POSTFIX:
    case EXPRESSION_BINARY:
    case EXPRESSION_ASSIGN:
    case EXPRESSION_CALL:
    case EXPRESSION_INDEX:
    case EXPRESSION_DOT:
    case EXPRESSION_ARROW:
    case EXPRESSION_IVAR:
    case EXPRESSION_ACCESSOR:
    case EXPRESSION_CONVERT:
    case EXPRESSION_MESSAGE:
        return start_of(expression->left);
    default:
        return expression->location;
    }
}

Location start_of_statement(const Statement *statement)
{
    if (statement->kind == STATEMENT_EXPRESSION)
        return start_of(statement->value);
    if (statement->kind == STATEMENT_DECLARATION && statement->declaration->specifiers != NULL)
        return statement->declaration->specifiers->location;
    return statement->location;
}

/* As far back as it is safe to read: the line where the declaration at file scope starts. */
static const char *earliest_text(const Checker *checker)
{
    const Declaration *outermost = checker->outermost;
    const Specifiers *specifiers = outermost->specifiers;
    const SourceLine *line = (specifiers != NULL ? specifiers->location : outermost->location).line;
    return line != NULL ? line->text : NULL;
}

/* A line marker, and the line before it, get the number of the line that follows. */
static const SourceLine *line_before(Checker *checker, const SourceLine *line)
{
    SourceLine *before = arena_copy(checker->arena, line, sizeof *line);
    before->text = line->text - 1;
    while (before->text > earliest_text(checker) && before->text[-1] != '\n')
        before->text--;
    before->number -= *line->text != '#' && *before->text != '#';
    return before;
}

Location character_before(Checker *checker, Location token)
{
    const SourceLine *line = token.line;
    size_t offset = token.offset;
    while (line != NULL) {
        while (offset > 0 && isspace(line->text[offset - 1] & 0xFF))
            offset--;
        if (offset > 0 && *line->text != '#')
            return (Location){line, (unsigned)offset - 1, 1};
        if (earliest_text(checker) == NULL || line->text <= earliest_text(checker))
            break;
        const SourceLine *before = line_before(checker, line);
        offset = (size_t)(line->text - before->text) - 1;
        line = before;
    }
    return token;
}

bool is_in_macro(Checker *checker, Location token)
{
    return diagnostics_origin(checker->source, token) & (ORIGIN_MACRO_BODY | ORIGIN_MACRO_ARGUMENT);
}

bool is_in_macro_body(Checker *checker, Location token)
{
    return diagnostics_origin(checker->source, token) & ORIGIN_MACRO_BODY;
}
