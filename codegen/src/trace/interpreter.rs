//! Evaluates a graph with Rust's own arithmetic. It defines the primitives, and is the tests' oracle for each ISA.

use super::graph::{Action, Function};
use super::primitive::Primitive::{self, *};
use crate::targets::{Isa, Lane, Precision};

/// The bits of each lane. A mask has 0 or 1.
pub type Vector = Vec<u64>;

/// The results of an elementwise function for one of the ISA's vectors of each input. Estimates are exact.
pub fn interpret(function: &Function, isa: &Isa, inputs: &[Vector]) -> Vec<Vector> {
    let mut values: Vec<Vector> = Vec::new();
    for node in &function.nodes {
        let args: Vec<_> = node.args.iter().map(|&arg| values[arg].clone()).collect();
        let lanes = 0..isa.lanes(node.kind.lane());
        values.push(match &node.action {
            Action::Input(k) => inputs[*k].clone(),
            Action::Constant(bits) => lanes.map(|_| *bits).collect(),
            Action::Primitive(primitive, lane) => {
                lanes.map(|j| lane_of(*primitive, *lane, &args, j)).collect()
            }
            Action::Lookup(table, k) => {
                lanes.map(|j| table.rows[(args[0][j] % table.rows.len() as u64) as usize][*k]).collect()
            }
            Action::Slow(slow) => {
                let slow = interpret(slow, isa, &args[2..]).remove(0);
                lanes.map(|j| if args[1][j] == 1 { slow[j] } else { args[0][j] }).collect()
            }
            by_row => panic!("{by_row:?} is not elementwise"),
        });
    }
    function.results.iter().map(|&result| values[result].clone()).collect()
}

/// Lane `j` of a primitive's result.
fn lane_of(primitive: Primitive, lane: Lane, args: &[Vector], j: usize) -> u64 {
    let (single, double, len) = (Precision::F32, Precision::F64, args[0].len());
    let arg = |k: usize| args.get(k).map_or(0, |vector| vector[j]);
    match (primitive, lane) {
        (WidenLow, _) => double.encode(single.decode(args[0][j])),
        (WidenHigh, _) => double.encode(single.decode(args[0][len / 2 + j])),
        (Narrow, _) => single.encode(double.decode(args[j / len][j % len])),
        (Exchange(distance), _) => args[0][(j ^ distance as usize) % len],
        (Select, _) => arg(if arg(0) == 1 { 1 } else { 2 }),
        (ToBits | FromBits, _) => arg(0),
        (_, Lane::Int(width)) => integer(primitive, width, arg(0), arg(1)) & lane.ones(),
        (_, Lane::Float(precision)) => {
            let [a, b, c] = [0, 1, 2].map(|k| precision.decode(arg(k)));
            match primitive {
                Lt => (a < b).into(),
                Le => (a <= b).into(),
                Eq => (a == b).into(),
                // These pass their operand's bits on, even those of a NaN.
                Min => arg(usize::from(!a.lt(&b))),
                Max => arg(usize::from(!a.gt(&b))),
                Abs => arg(0) & lane.ones() >> 1,
                _ => precision.encode(float(primitive, precision, a, b, c)),
            }
        }
    }
}

fn integer(primitive: Primitive, width: u32, a: u64, b: u64) -> u64 {
    let signed = |bits: u64| (bits << (64 - width)).cast_signed();
    match primitive {
        Add => a.wrapping_add(b),
        Sub => a.wrapping_sub(b),
        Lt => (signed(a) < signed(b)).into(),
        Eq => (a == b).into(),
        And | Both => a & b,
        Or | Either => a | b,
        Xor => a ^ b,
        Not => a ^ 1,
        Shl(count) => a << count,
        Shr(count) => a >> count,
        _ => unreachable!("{primitive:?} has no signature for integers"),
    }
}

/// A value that rounds to the result: f64 has more than twice the bits of f32.
fn float(primitive: Primitive, precision: Precision, a: f64, b: f64, c: f64) -> f64 {
    match primitive {
        Add => a + b,
        Sub => a - b,
        Mul => a * b,
        Div => a / b,
        Fma => precision.pick((a as f32).mul_add(b as f32, c as f32).into(), a.mul_add(b, c)),
        Sqrt => a.sqrt(),
        Neg => -a,
        RoundEven => a.round_ties_even(),
        Floor => a.floor(),
        Ceil => a.ceil(),
        Trunc => a.trunc(),
        RoundF16 => round_to(a, 11, 15.0),
        RoundBf16 => round_to(a, 8, 127.0),
        Scale if b.is_infinite() && a.is_nan() => b.exp2(),
        Scale if !b.is_finite() => a * b.exp2(),
        Scale => scale(a, b.floor()),
        Exponent => exponent(a),
        Mantissa if a == 0.0 || a == f64::INFINITY => 1.0,
        Mantissa if a > 0.0 => scale(a, -exponent(a)),
        Mantissa => f64::NAN,
        Limit => a.abs().min(b.abs()).copysign(a),
        RecipEstimate => 1.0 / a,
        RsqrtEstimate => 1.0 / a.sqrt(),
        _ => unreachable!("{primitive:?} has no signature for floats"),
    }
}

/// `⌊log2 |a|⌋`.
fn exponent(a: f64) -> f64 {
    match a.abs() {
        size if size.is_normal() => (size.to_bits() >> 52) as f64 - 1023.0,
        size if size.is_subnormal() => f64::from(size.to_bits().ilog2()) - 1074.0,
        size => size.log2(),
    }
}

/// `a · 2ⁿ`, rounded once.
fn scale(a: f64, n: f64) -> f64 {
    let times = |a: f64, n: f64| a * (n / 2.0).floor().exp2() * (n / 2.0).ceil().exp2();
    match exponent(a) {
        own if own.is_finite() => times(times(a, -own), (own + n).clamp(-1100.0, 1100.0)),
        _ => a,
    }
}

/// The nearest number of a format with so many digits, and that largest exponent.
fn round_to(a: f64, digits: u8, most: f64) -> f64 {
    let last = exponent(a).clamp(1.0 - most, most) + 1.0 - f64::from(digits);
    let rounded = scale(scale(a, -last).round_ties_even(), last);
    if exponent(rounded) > most { rounded * f64::INFINITY } else { rounded }
}
