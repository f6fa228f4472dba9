//! Two tests of every registered op: its results, and its use of memory.

use ukernel_tests::judge::bound;
use ukernel_tests::measure::Inputs;
use ukernel_tests::{Case, Format, SMALL, Tier, registry, scaled};

/// The cases of an op, with each distinct kernel once.
pub fn cases(op: &str) -> Vec<Case> {
    let mut cases = registry::cases(op);
    assert!(!cases.is_empty(), "{op} is not registered");
    cases.iter_mut().for_each(Case::drop_repeats);
    cases
}

fn accuracy(op: &str) {
    let mut failures = Vec::new();
    for case in cases(op) {
        let samples = Inputs::quick_count(&case) as usize / 10;
        let inputs = Inputs::choose(&case, if SMALL { 0 } else { 16 }, scaled(samples) as u64);
        for (kernel, finding) in case.kernels.iter().zip(inputs.measure_all(&case)) {
            if finding.error > bound(&case, kernel.tier) {
                failures.push(format!("{}: {}", kernel.name, finding.describe(&case)));
            }
            let has_fast_tier = !case.is_exact() && case.output >= Format::F32;
            assert!(
                kernel.tier == Tier::Default || has_fast_tier,
                "{} should be the default kernel",
                kernel.name
            );
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

macro_rules! tests_of_op {
    ($marker:ident, $name:literal, $($rest:tt)*) => {
        #[allow(non_snake_case)]
        mod $marker {
            #[test]
            fn accuracy() {
                super::accuracy($name);
            }

            #[test]
            fn memory() {
                super::cases($name).iter().for_each(crate::memory::check);
            }
        }
    };
}
ukernel::for_each_op!(tests_of_op);
