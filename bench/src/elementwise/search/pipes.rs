//! The least cycles that a loop needs on Zen 5, from the pipes that can take each of its instructions.

use super::assembly::Loop;

/// The operations for each vector of results.
#[derive(Default)]
pub struct Load {
    /// Products, for pipes 0 and 1.
    pub products: f64,
    /// Permutations, estimates and comparisons into masks, for pipes 1 and 2.
    pub permutes: f64,
    /// Sums, extremes, shifts and the work on exponents, for pipes 2 and 3.
    pub sums: f64,
    /// Logic and the like, for any of the four.
    pub others: f64,
    pub loads: f64,
    /// In halves of a cycle.
    stores: f64,
    pub divider: f64,
    instructions: f64,
}

impl Load {
    pub fn of(body: &Loop) -> Self {
        let (mut load, share) = (Self::default(), 1.0 / body.vectors() as f64);
        for (name, operands) in body.0.iter().filter_map(|line| line.split_once('\t')) {
            let is = |stems: &str| stems.split(' ').any(|stem| name.starts_with(stem));
            let (is_store, double) = (operands.ends_with(')'), name.ends_with("pd"));
            let is_load = operands.contains('(') && !is_store && !is("lea");
            load.instructions += share;
            load.loads += if is_load { share } else { 0.0 };
            load.stores +=
                if is_store { share * if operands.contains("%zmm") { 2.0 } else { 1.0 } } else { 0.0 };
            let (class, count) = match () {
                _ if is("vdiv") => (&mut load.divider, if double { 8.0 } else { 5.0 }),
                _ if is("vsqrt") => (&mut load.divider, if double { 15.0 } else { 9.0 }),
                _ if is("vfm vfnm vmul vfixup vblendv vpblendvb") => (&mut load.products, 1.0),
                _ if is("vscalef vreduce") => (&mut load.sums, 2.0),
                _ if is("vcvtph vcvtps2ph vcvtps2pd vcvtpd2ps") => (&mut load.permutes, 1.5),
                _ if is("vperm vshuff vinsert vextract vrcp vrsqrt vpmov")
                    || is("vcmp vpcmp vptest") && operands.contains("%k") =>
                {
                    (&mut load.permutes, 1.0)
                }
                _ if is("vadd vsub vmin vmax vrange vget vrnd vround vps vcmp vcvt")
                    && !is("vpsub vpshuf") =>
                {
                    (&mut load.sums, 1.0)
                }
                _ if is("vmov vbroadcast vpbroadcast") && !operands.contains("{%k") => continue,
                _ if is("v k") => (&mut load.others, 1.0),
                _ => continue,
            };
            *class += count * share;
        }
        load
    }

    /// The least cycles, and what binds them.
    pub fn limit(&self) -> (f64, &'static str) {
        let &Self { products, permutes, sums, others, loads, stores, divider, instructions } = self;
        let limits = [
            (products / 2.0, "pipes 0 and 1"),
            (permutes / 2.0, "pipes 1 and 2"),
            (sums / 2.0, "pipes 2 and 3"),
            ((products + permutes) / 3.0, "pipes 0 to 2"),
            ((permutes + sums) / 3.0, "pipes 1 to 3"),
            ((products + permutes + sums + others) / 4.0, "all four pipes"),
            (loads / 2.0, "loads"),
            (stores / 2.0, "stores"),
            (divider / 2.0, "the divider"),
            (instructions / 8.0, "dispatch"),
        ];
        limits.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are limits")
    }
}

/// The nanoseconds of a cycle, from a chain of products that take three each.
pub fn cycle() -> f64 {
    const CHAIN: usize = 4096;
    let chain =
        || _ = std::hint::black_box((0..CHAIN).fold(std::hint::black_box(3u64), |x, _| x.wrapping_mul(x)));
    crate::timing::race(&mut [crate::timing::repeat(chain)], std::time::Duration::from_millis(1))[0]
        / (3 * CHAIN) as f64
}
