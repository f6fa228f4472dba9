//! Formulas in `x`, written as Rust expressions and evaluated with big floats.

use super::gamma::{lgamma, lgamma_zero};
use super::real::{Real, RealExt};
use super::special::{erf, erfcinv, erfcx, scaled_bessel};
use anyhow::{Context, Result, bail, ensure};
use syn::{BinOp, Expr, Lit, UnOp};

pub enum Formula {
    X,
    Pi,
    /// Digits, and how many of them follow the point.
    Number(u128, u32),
    /// A function, or an operator by its symbol.
    Call(String, Vec<Formula>),
}

impl Formula {
    pub fn parse(text: &str) -> Result<Formula> {
        Formula::from_syntax(&syn::parse_str(text)?)
    }

    fn from_syntax(syntax: &Expr) -> Result<Formula> {
        let call = |name: &str, args: Vec<&Expr>| {
            let args = args.into_iter().map(Formula::from_syntax);
            Ok(Formula::Call(name.into(), args.collect::<Result<_>>()?))
        };
        let name = |syntax: &Expr| match syntax {
            Expr::Path(path) => Ok(path.path.require_ident()?.to_string()),
            _ => bail!("only a name can be called"),
        };
        match syntax {
            Expr::Paren(inner) => Formula::from_syntax(&inner.expr),
            Expr::Path(_) => match name(syntax)?.as_str() {
                "x" => Ok(Formula::X),
                "pi" => Ok(Formula::Pi),
                other => bail!("the only names are `x` and `pi`, not `{other}`"),
            },
            Expr::Lit(literal) => {
                let text = match &literal.lit {
                    Lit::Int(number) => number.base10_digits(),
                    Lit::Float(number) => number.base10_digits(),
                    _ => bail!("a literal must be a number"),
                };
                let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
                let digits = [whole, fraction]
                    .concat()
                    .parse()
                    .with_context(|| format!("`{text}` is no plain decimal"))?;
                Ok(Formula::Number(digits, fraction.len() as u32))
            }
            Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => call("-", vec![&unary.expr]),
            Expr::Binary(binary) => {
                let symbol = match binary.op {
                    BinOp::Add(_) => "+",
                    BinOp::Sub(_) => "-",
                    BinOp::Mul(_) => "*",
                    BinOp::Div(_) => "/",
                    _ => bail!("the only operators are + - * /"),
                };
                call(symbol, vec![&binary.left, &binary.right])
            }
            Expr::Call(function) => call(&name(&function.func)?, function.args.iter().collect()),
            _ => bail!("a formula has only numbers, `x`, `pi`, operators and calls"),
        }
    }

    /// Its value, at the precision of `x`.
    pub fn at(&self, x: &Real) -> Result<Real> {
        Ok(match self {
            Formula::X => x.clone(),
            Formula::Pi => Real::pi(x.precision()),
            Formula::Number(digits, places) => x.like(1.0) * *digits / 10u128.pow(*places),
            Formula::Call(name, args) => {
                let args = args.iter().map(|arg| arg.at(x)).collect::<Result<Vec<_>>>()?;
                let value = apply(name, &args).with_context(|| format!("at x = {}", x.approx()))?;
                value.rounded(x.precision())
            }
        })
    }
}

fn apply(name: &str, args: &[Real]) -> Result<Real> {
    if let ("ln" | "sqrt" | "erf" | "erfc" | "erfcx" | "i0e" | "i1e" | "i1", [a]) = (name, args) {
        ensure!(*a > Real::ZERO || (*a == Real::ZERO && name != "ln"), "`{name}` cannot take {}", a.approx());
    }
    Ok(match (name, args) {
        ("+", [a, b]) => a + b,
        ("-", [a, b]) => a - b,
        ("*", [a, b]) => a * b,
        ("/", [_, b]) if *b == Real::ZERO => bail!("division by zero"),
        ("/", [a, b]) => a / b,
        ("min", [a, b]) => a.min(b).clone(),
        ("max", [a, b]) => a.max(b).clone(),
        ("-", [a]) => -a,
        ("floor", [a]) => a.floor(),
        ("frac", [a]) => a - a.floor(),
        ("sqrt", [a]) => a.sqrt(),
        ("exp", [a]) => a.exp(),
        ("exp2", [a]) => a.like(2.0).powf(a),
        ("ln", [a]) => a.ln(),
        ("sin", [a]) => a.sin(),
        ("cos", [a]) => a.cos(),
        ("sin_pi", [a]) => a.sin_pi(),
        ("cos_pi", [a]) => a.cos_pi(),
        ("atan", [a]) => a.atan(),
        ("asin", [a]) => a.asin(),
        ("sinh", [a]) => a.sinh(),
        ("cosh", [a]) => a.cosh(),
        ("tanh", [a]) => a.tanh(),
        ("erfcinv", [a]) => erfcinv(a),
        ("lgamma", [a]) => lgamma(a),
        ("lgamma_zero", [a]) => lgamma_zero(a.approx() as usize),
        ("erf", [a]) => erf(a),
        ("erfc", [a]) => erfcx(a) / a.sqr().exp(),
        ("erfcx", [a]) => erfcx(a),
        ("i0e", [a]) => scaled_bessel(0, a),
        ("i1e", [a]) => scaled_bessel(1, a),
        ("i1", [a]) => scaled_bessel(1, a) * a.exp(),
        _ => bail!("there is no function `{name}` of {} arguments", args.len()),
    })
}
