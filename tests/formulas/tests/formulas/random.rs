//! Compiled formulas against the same steps done with the library's single kernels.

use crate::program::{self, CONSTANTS, Step};
use fastrand::Rng;
use ukernel::{Cpu, op};

include!(concat!(env!("OUT_DIR"), "/random.rs"));
include!(concat!(env!("OUT_DIR"), "/list.rs"));

const LEN: usize = 1003;

fn compare(name: &str, a: f64, b: f64) -> bool {
    match name {
        "<" => a < b,
        "<=" => a <= b,
        ">" => a > b,
        ">=" => a >= b,
        "==" => a == b,
        "!=" => a != b,
        _ => panic!("{name} is neither an op nor a comparison"),
    }
}

macro_rules! single_kernel {
    (Unary, [], $op:ident, $cpu:ident, $x:ident, $y:ident) => {
        $cpu.kernel(op::$op).run($x[0], $y)
    };
    (Unary, [$a:ident], $op:ident, $cpu:ident, $x:ident, $y:ident) => {
        $cpu.kernel(op::$op($x[1][0])).run($x[0], $y)
    };
    (Unary, [$a:ident, $b:ident], $op:ident, $cpu:ident, $x:ident, $y:ident) => {
        $cpu.kernel(op::$op($x[1][0], $x[2][0])).run($x[0], $y)
    };
    (Ternary, [], $op:ident, $cpu:ident, $x:ident, $y:ident) => {
        $cpu.kernel(op::$op).run($x[0], $x[1], $x[2], $y)
    };
    (Scaling, [], $op:ident, $cpu:ident, $x:ident, $y:ident) => {{
        $cpu.kernel(op::$op).run($x[0], &$x[1].map(|n| n.floor() as i32), $y);
        $y.iter_mut().zip($x[1]).filter(|(_, n)| n.is_nan()).for_each(|(y, n)| *y = *n);
    }};
    ($binary:ident, [], $op:ident, $cpu:ident, $x:ident, $y:ident) => {
        $cpu.kernel(op::$op).run($x[0], $x[1], $y)
    };
}

macro_rules! tests {
    ($module:ident, $T:ident) => {
        mod $module {
            use super::*;

            type Column = [$T; LEN];

            fn step(cpu: Cpu, step: &Step, x: &[&Column], y: &mut Column) {
                let cpu = if step.fast { cpu.fast() } else { cpu };
                macro_rules! run_if_named {
                    (Convert, $name:tt, $handle:tt, $params:tt, $accuracy:tt, $feature:tt, $docs:tt) => {};
                    ($op:tt, $name:tt, Paired, $params:tt, $accuracy:tt, $feature:tt, $docs:tt) => {};
                    ($op:ident, $name:literal, $handle:ident, $params:tt, $accuracy:tt, $feature:tt, $docs:tt) => {
                        if step.name == $name {
                            return single_kernel!($handle, $params, $op, cpu, x, y);
                        }
                    };
                }
                ukernel::for_each_op!(run_if_named);
                let holds = |i: usize| compare(step.name, x[0][i].into(), x[1][i].into());
                *y = std::array::from_fn(|i| if holds(i) { x[2][i] } else { x[3][i] });
            }

            /// Mostly moderate numbers, with special values and arbitrary bits among them.
            fn column(rng: &mut Rng) -> Column {
                let special = [0.0, -0.0, 1.0, -1.0, 3.0, $T::INFINITY, $T::NEG_INFINITY, $T::NAN, $T::MAX];
                std::array::from_fn(|_| match rng.u8(..8) {
                    0 => special[rng.usize(..special.len())],
                    1 => $T::from_bits(rng.u64(..) as _),
                    2 => (rng.f64() * 2000.0 - 1000.0) as $T,
                    3 | 4 => rng.f64() as $T,
                    _ => (rng.f64() * 8.0 - 4.0) as $T,
                })
            }

            /// Returns how many of the results are ordinary numbers.
            fn check(cpu: Cpu, program: &[Step], fused: &dyn Fn(&[Column], &mut Column)) -> usize {
                let mut rng = Rng::with_seed(1);
                let mut values = vec![column(&mut rng), column(&mut rng), column(&mut rng), [0.3; LEN]];
                values.extend(CONSTANTS.map(|constant| [constant as $T; LEN]));
                let (mut expected, mut y) = ([0.0; LEN], [0.0; LEN]);
                for next in program {
                    step(
                        cpu,
                        next,
                        &next.args.iter().map(|&k| &values[k]).collect::<Vec<_>>(),
                        &mut expected,
                    );
                    values.push(expected);
                }
                fused(&values, &mut y);
                for (i, (y, expected)) in y.into_iter().zip(expected).enumerate() {
                    assert!(
                        y.to_bits() == expected.to_bits() || y.is_nan() && expected.is_nan(),
                        "{} on {} gives {y:e}, not {expected:e}, for {:?}",
                        program::text(program),
                        cpu.name(),
                        [0, 1, 2].map(|k| values[k][i]),
                    );
                }
                y.iter().filter(|y| y.is_normal()).count()
            }

            #[test]
            fn formulas_match_single_kernels() {
                let programs = program::all();
                for cpu in ukernel::supported() {
                    let mut ordinary = 0;
                    macro_rules! check_formula {
                        ($k:literal, $marker:ident) => {
                            ordinary += check(cpu, &programs[$k], &|x, y| {
                                cpu.kernel($marker).run(&x[0], &x[1], &x[2], x[3][0], y)
                            });
                        };
                    }
                    for_each_formula!(check_formula);
                    assert!(2 * ordinary > programs.len() * LEN, "only {ordinary} results are ordinary");
                }
            }
        }
    };
}
tests!(single, f32);
tests!(double, f64);
