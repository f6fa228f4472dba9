//! The audit and a benchmark for WebAssembly, where there are no arguments and no threads.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), &'static str> {
    Err("build this for wasm32-unknown-unknown, as docs/platforms.md shows")
}

#[cfg(target_arch = "wasm32")]
fn main() {
    report::speed();
    report::accuracy();
}

#[cfg(target_arch = "wasm32")]
mod report {
    use ukernel_tests::host::{now, print};
    use ukernel_tests::judge::bound;
    use ukernel_tests::measure::Inputs;
    use ukernel_tests::{Column, Form, Format, Kernel, Tier, registry};

    const LEN: usize = 4096;

    /// Times the best ISA beside the scalar kernels, as the best of many interleaved batches.
    pub fn speed() {
        const CALLS: usize = 10;
        for (op, reach) in [("erf", 4.0), ("i0", 20.0), ("exp", 20.0)] {
            for case in registry::cases(op).iter().filter(|case| case.output >= Format::F32) {
                let mut rng = fastrand::Rng::with_seed(0);
                let x = Column::new(case.output, (0..LEN).map(|_| reach * (2.0 * rng.f64() - 1.0)));
                let mut y = x.clone();
                let mut time = |kernel: &Kernel| {
                    let start = now();
                    (0..CALLS).for_each(|_| (kernel.call)(Form::PLAIN, &[x.bytes()], y.bytes_mut()));
                    (now() - start) * 1e6 / (CALLS * LEN) as f64
                };
                for tier in [Tier::Default, Tier::Fast] {
                    let kernels: Vec<_> = case.kernels.iter().filter(|kernel| kernel.tier == tier).collect();
                    let pair = [kernels[0], kernels[kernels.len() - 1]];
                    let batches = (0..100).map(|_| pair.map(&mut time));
                    let [best, scalar] =
                        batches.fold([f64::INFINITY; 2], |a, b| [a[0].min(b[0]), a[1].min(b[1])]);
                    print(&format!(
                        "{:<26} {best:.2} ns, scalar {scalar:.2} ns: {:.2}×",
                        pair[0].name,
                        scalar / best
                    ));
                }
            }
        }
    }

    /// Measures every kernel on the inputs of a quick audit.
    pub fn accuracy() {
        let (mut checked, mut broken) = (0, 0);
        for mut case in registry::ops().into_iter().flat_map(registry::cases) {
            case.drop_repeats();
            let inputs = Inputs::choose(&case, 16, Inputs::quick_count(&case));
            for (kernel, finding) in case.kernels.iter().zip(inputs.measure_all(&case)) {
                checked += 1;
                if finding.error > bound(&case, kernel.tier) {
                    broken += 1;
                    print(&format!("FAIL {}: {}", kernel.name, finding.describe(&case)));
                }
            }
        }
        print(&format!("{checked} kernels checked, {broken} past their bound"));
        assert_eq!(broken, 0);
    }
}
