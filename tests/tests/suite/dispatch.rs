//! `select()` picks the best ISA that this machine runs, and its kernels do run here.

use ukernel_tests::judge::bound;
use ukernel_tests::measure::measure;
use ukernel_tests::{registry, sample};

/// The ISAs that this machine runs, found without the library.
fn expected() -> &'static [&'static str] {
    #[cfg(target_arch = "x86_64")]
    {
        macro_rules! has {
            ($($feature:tt),*) => { $(is_x86_feature_detected!($feature))&&* };
        }
        if has!("avx", "avx2", "fma", "f16c") {
            let wide = has!("avx512f", "avx512bw", "avx512dq", "avx512vl");
            return &["avx512", "avx2", "scalar"][usize::from(!wide)..];
        }
    }
    if cfg!(all(target_arch = "aarch64", target_endian = "little")) {
        &["neon", "scalar"]
    } else if cfg!(all(target_arch = "wasm32", target_feature = "simd128")) {
        &["simd128", "scalar"]
    } else {
        &["scalar"]
    }
}

#[test]
fn the_best_isa_is_selected() {
    let names: Vec<_> = ukernel::supported().map(|cpu| cpu.name()).collect();
    assert_eq!(names, expected());
    assert_eq!(ukernel::select().name(), names[0]);
    #[cfg(target_arch = "x86_64")]
    for isa in ["avx512", "avx2"].into_iter().filter(|isa| !names.contains(isa)) {
        // Past the harness's capture, so that a skipped ISA is seen.
        let line = format!("this CPU lacks {isa}, so those kernels are not tested\n");
        std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes()).unwrap();
    }
}

/// On an emulated older CPU, this traps if any kernel was built with more than its ISA.
#[test]
fn every_selected_kernel_runs() {
    for case in registry::ops().into_iter().flat_map(registry::cases) {
        let mut sampler = sample::Sampler::new(&case, 0);
        let points: Vec<_> = (0..99).map(|_| sampler.draw()).collect();
        for (kernel, finding) in case.kernels.iter().zip(measure(&case, &points)) {
            assert!(
                kernel.name.contains(&format!("_{}_", kernel.isa)),
                "{} is not {}",
                kernel.name,
                kernel.isa
            );
            assert!(
                finding.error <= bound(&case, kernel.tier),
                "{}: {}",
                kernel.name,
                finding.describe(&case)
            );
        }
    }
}
