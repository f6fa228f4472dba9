//! Parses a formula's text within limits, and points at the place of an error.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use syn::{Error, ExprClosure, Result};

const MAX_BYTES: usize = 64 << 10;
const MAX_TOKENS: usize = 4096;
const MAX_NESTING: usize = 64;

/// syn recurses at most once for each token, as in `- - - x`. Only the pages that it touches are committed.
const STACK_BYTES: usize = MAX_TOKENS * (64 << 10);

/// The characters of a long line that are shown on either side of an error's start.
const CONTEXT: usize = 60;

/// Parses `text` as a closure and hands it to `read`. An error comes back as a message that shows its place.
pub fn parse<T: Send>(text: &str, read: fn(&ExprClosure) -> Result<T>) -> std::result::Result<T, String> {
    if text.len() > MAX_BYTES {
        return Err(format!("the formula has {} bytes, and the limit is {MAX_BYTES}", text.len()));
    }
    // Spans mean something only on the thread that made them, so the message is written there.
    let work = || closure(text).and_then(|closure| read(&closure)).map_err(|error| point_at(text, &error));
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let thread = thread.map_err(|error| format!("cannot start the parser's thread: {error}"))?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn closure(text: &str) -> Result<ExprClosure> {
    let tokens: TokenStream = text.parse().map_err(|error: proc_macro2::LexError| {
        Error::new(error.span(), "a bracket, quote or comment is not matched, or a character is not Rust")
    })?;
    check_size(tokens.clone(), 0, &mut 0)?;
    match tokens.clone().into_iter().next() {
        Some(TokenTree::Punct(bar)) if bar.as_char() == '|' => {
            check_habits(text, tokens.clone())?;
            syn::parse2(tokens)
        }
        first => {
            let span = first.map_or_else(Span::call_site, |token| token.span());
            Err(Error::new(span, "a formula starts with its arguments, as in `|x, k: Param| k * x`"))
        }
    }
}

fn check_size(tokens: TokenStream, depth: usize, count: &mut usize) -> Result<()> {
    for token in tokens {
        *count += 1;
        if *count > MAX_TOKENS {
            return Err(Error::new(
                token.span(),
                format!("the formula passes the limit of {MAX_TOKENS} tokens"),
            ));
        }
        if let TokenTree::Group(group) = token {
            if depth == MAX_NESTING {
                let message = format!("brackets are nested deeper than the limit of {MAX_NESTING}");
                return Err(Error::new(group.span_open(), message));
            }
            check_size(group.stream(), depth + 1, count)?;
        }
    }
    Ok(())
}

/// Refuses the syntax of Python and C, which Rust would misread or explain badly.
fn check_habits(text: &str, tokens: TokenStream) -> Result<()> {
    let mut after_operand = false;
    for token in tokens {
        let range = token.span().byte_range();
        let rest = text.get(range.end..).unwrap_or_default();
        let next = rest.trim_start_matches([' ', '\t']);
        let (word, is_operand) = match &token {
            TokenTree::Group(group) => {
                check_habits(text, group.stream())?;
                (String::new(), group.delimiter() == Delimiter::Parenthesis)
            }
            TokenTree::Punct(mark) => (mark.to_string(), false),
            word => (word.to_string(), !["if", "else", "let", "mut"].contains(&&*word.to_string())),
        };
        let starts_operand = |c: char| c.is_alphanumeric() || c == '(';
        let hint = match &*word {
            "*" if rest.starts_with('*') => "there is no operator `**`; a power is `pow(a, b)`",
            "." if after_operand && rest.starts_with(['0', '1']) => {
                "a pair has no fields; name its parts, as in `let (s, c) = sin_cos(x);`"
            }
            "." if rest.starts_with(|c: char| c.is_ascii_digit()) => {
                "a number starts with a digit, as in `0.5`"
            }
            _ if word.parse::<u64>().is_ok()
                && (rest.starts_with(".e") || rest.starts_with(".E"))
                && !rest.starts_with(".eq") =>
            {
                "an exponent follows a digit, as in `1e-3` or `1.0e-3`"
            }
            "?" | "if" if after_operand => "a choice is `if mask { a } else { b }`, or `select(mask, a, b)`",
            "and" | "or" if after_operand => "masks are joined by `&&` and `||`",
            "~" | "not" if next.starts_with(starts_operand) => "the opposite of a mask is `!mask`",
            _ if is_operand && next.starts_with("//") => {
                "`//` after this would start a comment, which needs a line of its own; \
                 a quotient rounded down is `floor(a / b)`"
            }
            _ => {
                after_operand = is_operand;
                continue;
            }
        };
        return Err(Error::new(token.span(), hint));
    }
    Ok(())
}

/// The message, the line of `text` that it is about, and carets under the place.
fn point_at(text: &str, error: &Error) -> String {
    let span = error.span();
    // The end of the input has no span in the text.
    let end = text.trim_end().len();
    let range = if span.source_text().is_some() && span.end() != Span::call_site().end() {
        let before = |at: proc_macro2::LineColumn| {
            let line_start: usize = text.split_inclusive('\n').take(at.line - 1).map(str::len).sum();
            line_start + text[line_start..].chars().take(at.column).map(char::len_utf8).sum::<usize>()
        };
        before(span.start())..before(span.end())
    } else {
        end..end
    };
    let (before, after) = text.split_at(range.start);
    let line = before.matches('\n').count() + 1;
    let before = visible(before.rsplit('\n').next().unwrap_or_default().trim_start_matches('\u{feff}'));
    let after = visible(after.lines().next().unwrap_or_default());
    let column = before.len() + 1;
    let (before, after) =
        (&before[before.len().saturating_sub(CONTEXT)..], &after[..after.len().min(CONTEXT)]);
    let carets = "^".repeat(text[range].chars().count().min(after.len()).max(1));
    let (shown, indent) = (String::from_iter([before, after].concat()), " ".repeat(before.len()));
    format!("{error}\n  at line {line}, column {column} of the formula:\n    {shown}\n    {indent}{carets}")
}

/// The characters, with a space for each tab or other control, so that carets line up.
fn visible(text: &str) -> Vec<char> {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
}
