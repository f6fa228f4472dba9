//! The parallel forms of the elementwise kernels.

use ukernel::op;

#[test]
fn threads_give_the_same_bits() {
    let mut rng = fastrand::Rng::with_seed(3);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for (cpu, len) in ukernel::supported().flat_map(|cpu| [0, 5, 32_768, 700_001].map(|len| (cpu, len))) {
        let x: Vec<f64> = (0..len).map(|_| rng.f64() * 9.0).collect();
        let (pow, div) = (cpu.kernel(op::Pow), cpu.kernel(op::Div));
        let (mut alone, mut shared) = (vec![0.0; len], vec![0.0; len]);
        pow.run(&x, &x, &mut alone);
        pow.parallel().run(&x, &x, &mut shared);
        assert!(alone == shared, "{} on {len} elements", pow.name());

        // In place, a part that ran twice would show.
        div.clamp(0.1, 5.0).run_in_place_right(2.0, &mut alone);
        pool.install(|| div.parallel().clamp(0.1, 5.0).run_in_place_right(2.0, &mut shared));
        assert!(alone == shared, "{} on {len} elements", div.name());
    }
}
