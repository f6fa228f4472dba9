//! Seeded random formulas. The build script compiles them, and the test takes their steps one by one.

use fastrand::Rng;
use ukernel_codegen::internal::{FUNCTIONS, Role};

/// A formula's values are numbered: these arguments, then the constants, then each step's result.
pub const ARGUMENTS: [&str; 4] = ["a", "b", "c", "k"];
/// In rising order.
pub const CONSTANTS: [f64; 5] = [-2.5, -0.0, 0.1, 1.0, 3.0];
const FIRST_STEP: usize = ARGUMENTS.len() + CONSTANTS.len();
const STEPS: usize = 5;

/// A library function, or a comparison of two values that selects between two more.
pub struct Step {
    pub name: &'static str,
    pub fast: bool,
    pub args: Vec<usize>,
}

/// Formulas that use every function of one result in each tier, and every comparison. No step's result goes unused.
pub fn all() -> Vec<Vec<Step>> {
    let mut rng = Rng::with_seed(7);
    let mut deck = Vec::from(["<", "<=", ">", ">=", "==", "!="].map(|name| (name, false, 4, 0)));
    for op in FUNCTIONS.iter().filter(|op| op.results() == 1) {
        let operands = op.signature.operands;
        let params = operands.iter().filter(|operand| operand.role == Role::Param).count();
        deck.extend([false, !op.exact].map(|fast| (op.name, fast, operands.len() - params, params)));
    }
    rng.shuffle(&mut deck);
    let mut step = |(index, &(name, fast, inputs, params)): (usize, &(&'static str, bool, usize, usize))| {
        let known = FIRST_STEP + index;
        let mut args: Vec<_> = (0..inputs).map(|_| rng.usize(..known)).collect();
        // A computed NaN has no promised sign, so `copysign` takes its sign from an argument.
        let chained = if name == "copysign" { 0 } else { rng.usize(..inputs) };
        args[inputs - 1] = rng.usize(..3);
        args[chained] = if index == 0 { 0 } else { known - 1 };
        match params {
            1 => args.push(rng.usize(3..FIRST_STEP)),
            2 => args.extend([rng.usize(4..6), rng.usize(6..FIRST_STEP)]),
            _ => {}
        }
        Step { name, fast, args }
    };
    deck.chunks(STEPS).map(|cards| cards.iter().enumerate().map(&mut step).collect()).collect()
}

/// The formula as text.
pub fn text(program: &[Step]) -> String {
    let mut values: Vec<_> = ARGUMENTS.map(String::from).into();
    values.extend(CONSTANTS.map(|constant| format!("{constant:?}")));
    for Step { name, fast, args } in program {
        let x: Vec<_> = args.iter().map(|&arg| values[arg].as_str()).collect();
        let operator =
            [("add", '+'), ("sub", '-'), ("mul", '*'), ("div", '/')].into_iter().find(|op| op.0 == *name);
        values.push(match (operator, &x[..]) {
            (Some((_, symbol)), _) => format!("({} {symbol} {})", x[0], x[1]),
            (_, [p, q, a, b]) => format!("select({p} {name} {q}, {a}, {b})"),
            _ => format!("{}{name}({})", if *fast { "fast::" } else { "" }, x.join(", ")),
        });
    }
    format!("|a, b, c, k: Param| {}", values[values.len() - 1])
}
