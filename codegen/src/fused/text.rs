//! Formulas as text: checks the syntax tree, and turns it into steps that record what a closure would.

use super::{Definition, Input, MAX_ARGUMENTS, syntax};
use crate::ops::FUNCTIONS;
use crate::targets::Tier;
use crate::trace::{Mask, V, select};
use quote::ToTokens;
use std::collections::HashMap;
use std::f64::consts;
use std::fmt::Display;
use syn::ext::IdentExt;
use syn::{BinOp, Block, Error, Expr, ExprCall, ExprClosure, Ident, Lit, Pat, Result, Stmt, UnOp};

const CONSTANTS: [(&str, f64); 9] = [
    ("PI", consts::PI),
    ("TAU", consts::TAU),
    ("E", consts::E),
    ("LN_2", consts::LN_2),
    ("LN_10", consts::LN_10),
    ("SQRT_2", consts::SQRT_2),
    ("INFINITY", f64::INFINITY),
    ("NEG_INFINITY", f64::NEG_INFINITY),
    ("NAN", f64::NAN),
];

/// What C, Python and Rust call the same mathematics.
const SYNONYMS: [(&str, &str); 28] = [
    ("ln", "log"),
    ("ln_1p", "log1p"),
    ("fabs", "abs"),
    ("fma", "mul_add"),
    ("power", "pow"),
    ("square", "sqr"),
    ("rint", "round_even"),
    ("round_ties_even", "round_even"),
    ("arctan2", "atan2"),
    ("arcsin", "asin"),
    ("arccos", "acos"),
    ("arctan", "atan"),
    ("arcsinh", "asinh"),
    ("arccosh", "acosh"),
    ("arctanh", "atanh"),
    ("tgamma", "gamma"),
    ("gammaln", "lgamma"),
    ("ln_gamma", "lgamma"),
    ("log_expit", "log_sigmoid"),
    ("normcdf", "ndtr"),
    ("minimum", "min"),
    ("maximum", "max"),
    ("clip", "clamp"),
    ("where", "select"),
    ("expit", "sigmoid"),
    ("swish", "silu"),
    ("inf", "INFINITY"),
    ("M_PI", "PI"),
];

type Comparison = fn(V, V) -> Mask;

const COMPARISONS: [(&str, &str, Comparison); 6] = [
    ("<", "lt", V::lt),
    ("<=", "le", V::le),
    (">", "gt", V::gt),
    (">=", "ge", V::ge),
    ("==", "eq", V::eq),
    ("!=", "ne", V::ne),
];

/// Reads a formula, or says what is wrong with it and where.
pub fn define(text: &str) -> std::result::Result<Definition<'static>, String> {
    let (inputs, steps, result) = syntax::parse(text, read)?;
    let body = move |inputs: &[V]| {
        let mut values = Values { numbers: inputs.into(), masks: Vec::new() };
        steps.iter().for_each(|step| step(&mut values));
        values.numbers[result]
    };
    Ok(Definition { inputs, body: Box::new(body) })
}

/// The inputs, and the results of the steps so far.
struct Values {
    numbers: Vec<V>,
    masks: Vec<Mask>,
}

type Step = Box<dyn Fn(&mut Values) + Send>;

/// Where an expression's result is among the [`Values`].
#[derive(Clone, Copy)]
enum Slot {
    Number(usize),
    Mask(usize),
    /// This number and the next.
    Pair(usize),
}

/// The arguments, the steps, and the index of the result among the numbers.
fn read(closure: &ExprClosure) -> Result<(Vec<Input>, Vec<Step>, usize)> {
    let (mut reader, mut inputs) = (Reader::default(), Vec::new());
    for pattern in &closure.inputs {
        if inputs.len() == MAX_ARGUMENTS {
            return refuse(pattern, format!("a formula takes at most {MAX_ARGUMENTS} arguments"));
        }
        let (name, slice) = match pattern {
            Pat::Type(typed) => match text_of(&typed.ty).as_str() {
                kind @ ("V" | "Param") => (variable(&typed.pat)?, kind == "V"),
                _ => return refuse(&typed.ty, "an argument is a slice, `V`, or a scalar, `Param`"),
            },
            _ => (variable(pattern)?, true),
        };
        let text = name.unraw().to_string();
        if reader.scope.insert(text.clone(), Slot::Number(inputs.len())).is_some() {
            return refuse(name, format!("two arguments are named `{text}`"));
        }
        inputs.push(Input { name: Some(text), slice });
    }
    if let syn::ReturnType::Type(_, output) = &closure.output
        && text_of(output) != "V"
    {
        return refuse(output, "a formula returns a `V`");
    }
    reader.numbers = inputs.len();
    let result = reader.number(&closure.body)?;
    Ok((inputs, reader.steps, result))
}

#[derive(Default)]
struct Reader {
    scope: HashMap<String, Slot>,
    steps: Vec<Step>,
    numbers: usize,
    masks: usize,
}

impl Reader {
    fn new_number(&mut self, step: impl Fn(&Values) -> V + Send + 'static) -> Slot {
        self.steps.push(Box::new(move |values| values.numbers.push(step(values))));
        self.numbers += 1;
        Slot::Number(self.numbers - 1)
    }

    fn new_mask(&mut self, step: impl Fn(&Values) -> Mask + Send + 'static) -> Slot {
        self.steps.push(Box::new(move |values| values.masks.push(step(values))));
        self.masks += 1;
        Slot::Mask(self.masks - 1)
    }

    fn number(&mut self, expr: &Expr) -> Result<usize> {
        as_number(self.value(expr)?, expr)
    }

    fn mask(&mut self, expr: &Expr) -> Result<usize> {
        match self.value(expr)? {
            Slot::Mask(index) => Ok(index),
            _ => refuse(expr, "this is a number, but a mask is needed, such as `x > 0.0`"),
        }
    }

    fn value(&mut self, expr: &Expr) -> Result<Slot> {
        match expr {
            Expr::Paren(inner) => self.value(&inner.expr),
            Expr::Block(inner) => self.block(&inner.block),
            Expr::Lit(literal) => {
                let constant = constant(&literal.lit)?;
                Ok(self.new_number(move |_| constant.into()))
            }
            Expr::Path(path) => self.named(&text_of(path), expr),
            Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => {
                let a = self.number(&unary.expr)?;
                Ok(self.new_number(move |x| -x.numbers[a]))
            }
            Expr::Unary(unary) if matches!(unary.op, UnOp::Not(_)) => {
                let a = self.mask(&unary.expr)?;
                Ok(self.new_mask(move |x| !x.masks[a]))
            }
            Expr::Binary(binary) => self.binary(&binary.left, &binary.op, &binary.right),
            Expr::Call(call) => self.call(call),
            Expr::MethodCall(call) if self.is_module(&call.receiver) => no_module(&call.receiver),
            Expr::Field(field) if self.is_module(&field.base) => no_module(&field.base),
            Expr::MethodCall(call) => match COMPARISONS.iter().find(|(_, name, _)| call.method == name) {
                Some(&(.., compare)) if call.args.len() == 1 => {
                    self.compare(compare, &call.receiver, &call.args[0])
                }
                Some(_) => refuse(&call.method, wrong_count(&call.method, &["other"], call.args.len())),
                None => refuse(&call.method, "a function goes before its arguments, as in `exp(x)`"),
            },
            Expr::If(choice) => {
                let Some((_, otherwise)) = &choice.else_branch else {
                    return refuse(choice.if_token, "an `if` needs an `else`");
                };
                let mask = self.mask(&choice.cond)?;
                let a = as_number(self.block(&choice.then_branch)?, &choice.then_branch)?;
                self.select(mask, a, otherwise)
            }
            _ => refuse(expr, "a formula has only numbers, arithmetic, comparisons, calls, `if` and `let`"),
        }
    }

    /// Whether this is Python's `np` in `np.exp(x)`, or the like.
    fn is_module(&self, expr: &Expr) -> bool {
        let Expr::Path(path) = expr else { return false };
        let name = text_of(path);
        ["np", "numpy", "math", "torch", "jnp"].contains(&&*name) && !self.scope.contains_key(&name)
    }

    fn named(&mut self, name: &str, place: &Expr) -> Result<Slot> {
        if let Some(&slot) = self.scope.get(name.trim_start_matches("r#")) {
            return Ok(slot);
        }
        match CONSTANTS.iter().find(|(known, _)| *known == name) {
            Some(&(_, constant)) => Ok(self.new_number(move |_| constant.into())),
            None => {
                let known = self.scope.keys().map(String::as_str).chain(CONSTANTS.map(|(name, _)| name));
                refuse(place, unknown("name", "", name, known))
            }
        }
    }

    fn binary(&mut self, left: &Expr, operator: &BinOp, right: &Expr) -> Result<Slot> {
        let symbol = text_of(operator);
        if let Some(&(.., compare)) = COMPARISONS.iter().find(|(known, ..)| *known == symbol) {
            return self.compare(compare, left, right);
        }
        let arithmetic: fn(V, V) -> V = match symbol.as_str() {
            "+" => |a, b| a + b,
            "-" => |a, b| a - b,
            "*" => |a, b| a * b,
            "/" => |a, b| a / b,
            "&" | "&&" | "|" | "||" => {
                let (a, b, both) = (self.mask(left)?, self.mask(right)?, symbol.starts_with('&'));
                let join: fn(Mask, Mask) -> Mask = if both { |a, b| a & b } else { |a, b| a | b };
                return Ok(self.new_mask(move |x| join(x.masks[a], x.masks[b])));
            }
            "^" => return refuse(operator, "there is no operator `^`; a power is `pow(a, b)`"),
            "%" => {
                return refuse(
                    operator,
                    "there is no operator `%`; the remainder of C and Rust is `fmod(a, b)`",
                );
            }
            _ => return refuse(operator, format!("there is no operator `{symbol}`")),
        };
        let (a, b) = (self.number(left)?, self.number(right)?);
        Ok(self.new_number(move |x| arithmetic(x.numbers[a], x.numbers[b])))
    }

    fn compare(&mut self, compare: Comparison, left: &Expr, right: &Expr) -> Result<Slot> {
        let (a, b) = (self.number(left)?, self.number(right)?);
        Ok(self.new_mask(move |x| compare(x.numbers[a], x.numbers[b])))
    }

    fn select(&mut self, mask: usize, a: usize, otherwise: &Expr) -> Result<Slot> {
        let b = self.number(otherwise)?;
        Ok(self.new_number(move |x| select(x.masks[mask], x.numbers[a], x.numbers[b])))
    }

    fn call(&mut self, call: &ExprCall) -> Result<Slot> {
        let (name, args) = (text_of(&call.func), &call.args);
        let expect = |expected: &[&str]| match expected.len() == args.len() {
            true => Ok(()),
            false => refuse(call, wrong_count(&name, expected, args.len())),
        };
        if name == "select" {
            expect(&["mask", "a", "b"])?;
            let (mask, a) = (self.mask(&args[0])?, self.number(&args[1])?);
            return self.select(mask, a, &args[2]);
        }
        let (prefix, tier) =
            if name.starts_with("fast::") { ("fast::", Tier::Fast) } else { ("", Tier::Default) };
        let Some(op) = FUNCTIONS.iter().find(|op| op.name == &name[prefix.len()..]) else {
            let known = FUNCTIONS.iter().map(|op| op.name).chain(prefix.is_empty().then_some("select"));
            return refuse(&call.func, unknown("function", prefix, &name, known));
        };
        expect(&op.signature.operands.iter().map(|operand| operand.name).collect::<Vec<_>>())?;
        let args = args.iter().map(|arg| self.number(arg)).collect::<Result<Vec<_>>>()?;
        let results =
            move |x: &Values| op.step(tier, &args.iter().map(|&k| x.numbers[k]).collect::<Vec<_>>());
        self.steps.push(Box::new(move |values| values.numbers.extend(results(values))));
        self.numbers += op.results();
        Ok(if op.results() == 2 { Slot::Pair(self.numbers - 2) } else { Slot::Number(self.numbers - 1) })
    }

    fn block(&mut self, block: &Block) -> Result<Slot> {
        let Some((Stmt::Expr(result, None), bindings)) = block.stmts.split_last() else {
            return Err(Error::new(block.brace_token.span.close(), "a block ends in its value, with no `;`"));
        };
        let mut hidden = Vec::new();
        for statement in bindings {
            let (pattern, init) = match statement {
                Stmt::Local(syn::Local { pat, init: Some(init), .. }) if init.diverge.is_none() => {
                    (pat, init)
                }
                _ => return refuse(statement, "a statement has the form `let name = value;`"),
            };
            let bound = match (pattern, self.value(&init.expr)?) {
                (Pat::Tuple(names), Slot::Pair(first)) if names.elems.len() == 2 => {
                    names.elems.iter().zip([first, first + 1].map(Slot::Number)).collect()
                }
                (Pat::Tuple(_), Slot::Pair(_)) => return refuse(pattern, "the value is two numbers"),
                (Pat::Tuple(_), _) => return refuse(pattern, "the value is not a pair"),
                (_, slot) => vec![(pattern, slot)],
            };
            let own = hidden.len();
            for (pattern, slot) in bound.into_iter().filter(|(pattern, _)| !matches!(pattern, Pat::Wild(_))) {
                let name = variable(pattern)?.unraw().to_string();
                if hidden[own..].iter().any(|(_, other)| *other == name) {
                    return refuse(pattern, format!("`{name}` is named twice"));
                }
                hidden.push((self.scope.insert(name.clone(), slot), name));
            }
        }
        let result = self.value(result);
        for (outer, name) in hidden.into_iter().rev() {
            match outer {
                Some(slot) => self.scope.insert(name, slot),
                None => self.scope.remove(&name),
            };
        }
        result
    }
}

fn as_number(slot: Slot, place: impl ToTokens) -> Result<usize> {
    match slot {
        Slot::Number(index) => Ok(index),
        Slot::Pair(_) => refuse(place, "this is two numbers; name them, as in `let (s, c) = sin_cos(x);`"),
        Slot::Mask(_) => {
            refuse(place, "this is a mask, but a number is needed; use `select(mask, 1.0, 0.0)`")
        }
    }
}

fn variable(pattern: &Pat) -> Result<&Ident> {
    match pattern {
        Pat::Ident(plain) if plain.by_ref.is_none() && plain.subpat.is_none() => Ok(&plain.ident),
        _ => refuse(pattern, "expected a plain name"),
    }
}

fn constant(literal: &Lit) -> Result<f64> {
    let value: f64 = match literal {
        Lit::Float(number) => number.base10_parse()?,
        Lit::Int(number) => number.base10_parse()?,
        _ => return refuse(literal, "expected a number"),
    };
    match literal.suffix() {
        "" if value.is_finite() => Ok(value),
        "" => refuse(literal, "this number is too large for an f64"),
        _ => refuse(literal, "a number takes no suffix, and a product needs its `*`"),
    }
}

fn text_of(syntax: impl ToTokens) -> String {
    syntax.to_token_stream().to_string().replace(' ', "")
}

fn refuse<T>(place: impl ToTokens, message: impl Display) -> Result<T> {
    Err(Error::new_spanned(place, message))
}

fn wrong_count(function: impl Display, expected: &[&str], given: usize) -> String {
    let (count, plural) = (expected.len(), if expected.len() == 1 { "" } else { "s" });
    format!("`{function}({})` takes {count} argument{plural}, but is given {given}", expected.join(", "))
}

fn no_module(module: &Expr) -> Result<Slot> {
    refuse(module, "functions and constants need no module, as in `exp(x)` and `PI`")
}

/// Says that a name is unknown, and suggests a known one, after `prefix`, that is surely what was meant.
fn unknown<'a>(kind: &str, prefix: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let name: String = name.chars().take(64).collect();
    let last = name.rsplit("::").next().unwrap_or_default();
    match known.filter(|known| SYNONYMS.contains(&(last, known)) || is_misspelling(last, known)).min() {
        Some(meant) => format!("unknown {kind} `{name}`; did you mean `{prefix}{meant}`?"),
        None => format!("unknown {kind} `{name}`"),
    }
}

/// One letter often tells two functions apart, as in `sin` and `asin`, so nearness is not enough. Case,
/// underscores and two swapped letters never do. Other slips count only after the first letter: a doubled
/// letter, a dropped one in a long word, and any in a longer word.
fn is_misspelling(typed: &str, known: &str) -> bool {
    let [typed, known] = [typed, known].map(|name| name.to_lowercase().replace('_', ""));
    match (strsim::osa_distance(&typed, &known), strsim::levenshtein(&typed, &known)) {
        (0, _) | (1, 2) => true,
        (1, _) if typed.chars().next() == known.chars().next() => {
            let [mut a, mut b] = [typed, known].map(|name| Vec::from_iter(name.chars().skip(1)));
            let long = b.len() >= if a.len() < b.len() { 4 } else { 6 };
            let words = a.iter().chain(&b).all(|c| c.is_alphabetic());
            [&mut a, &mut b].into_iter().for_each(|name| name.dedup_by(|x, y| x == y && x.is_alphabetic()));
            long && words || a == b
        }
        _ => false,
    }
}
