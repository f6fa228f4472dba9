//! Fused kernels beside the same formulas composed from peers, and from our own single kernels.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ukernel::{Cpu, op};
use ukernel_rivals::{Call, Level, Runner};
use ukernel_tests::Tier;

use crate::buffer::Buffer;
use crate::elementwise::accuracy::Meter;
use crate::elementwise::job;
use crate::report::{figure, ratio, table};
use crate::timing::{race, repeat};

include!(concat!(env!("OUT_DIR"), "/kernels.rs"));

const SCALE: f32 = 0.7;
const L2: usize = 1 << 15;
const DRAM: usize = 1 << 24;

/// The elements that a composition takes through all its steps at a time: few enough for L1, or all.
const BLOCKS: [usize; 3] = [256, 2048, usize::MAX];

/// No SIMD peer has these functions within 1 ULP, so the default tier meets those within this, on ordinary data.
const ACCURATE: f64 = 16.0;

#[derive(Clone, Copy, PartialEq)]
enum Formula {
    BiasGelu,
    SwiGlu,
}

type Step<'a> = &'a dyn Fn(&[f32], &[f32], &mut [f32]);

impl Formula {
    fn text(self) -> &'static str {
        ["`gelu(x * scale + bias)`", "`silu(a) * b`"][self as usize]
    }

    fn fused(self, cpu: Cpu, tier: Tier, a: &[f32], b: &[f32], y: &mut [f32]) {
        match (self, tier) {
            (Self::BiasGelu, Tier::Default) => cpu.kernel(BiasGelu).run(a, b, SCALE, y),
            (Self::BiasGelu, Tier::Fast) => cpu.kernel(FastBiasGelu).run(a, b, SCALE, y),
            (Self::SwiGlu, Tier::Default) => cpu.kernel(SwiGlu).run(a, b, y),
            (Self::SwiGlu, Tier::Fast) => cpu.kernel(FastSwiGlu).run(a, b, y),
        }
    }

    fn single_kernels(self, cpu: Cpu, tier: Tier, a: &[f32], b: &[f32], y: &mut [f32]) {
        let cpu = if tier == Tier::Fast { cpu.fast() } else { cpu };
        if self == Self::BiasGelu {
            cpu.kernel(op::Mul).run(a, SCALE, y);
            cpu.kernel(op::Add).run_in_place_left(y, b);
            cpu.kernel(op::Gelu).run_in_place(y);
        } else {
            cpu.kernel(op::Silu).run(a, y);
            cpu.kernel(op::Mul).run_in_place_left(y, b);
        }
    }

    /// A peer's activation, and all the arithmetic in one compiled loop.
    ///
    /// # Safety
    /// The runner is for the activation in f32, and the slices have its padding.
    unsafe fn with_peer(self, activation: &Runner, a: &[f32], b: &[f32], y: &mut [f32]) {
        if self == Self::BiasGelu {
            vectorised(a, b, y, |a, b, _| a * SCALE + b);
        }
        let (len, to) = (y.len(), y.as_mut_ptr().cast::<u8>());
        let from = if self == Self::BiasGelu { to.cast_const() } else { a.as_ptr().cast() };
        // SAFETY: passed on from the caller.
        unsafe { activation.run(&Call { x: [from, b.as_ptr().cast(), b.as_ptr().cast()], y: to, len }, 1) };
        if self == Self::SwiGlu {
            vectorised(a, b, y, |_, b, y| y * b);
        }
    }
}

/// `y = f(a, b, y)`, compiled for the widest vectors of this CPU.
fn vectorised(a: &[f32], b: &[f32], y: &mut [f32], f: impl Fn(f32, f32, f32) -> f32) {
    macro_rules! for_features {
        ($($feature:tt),*) => {$(
            #[cfg(target_arch = "x86_64")]
            if std::is_x86_feature_detected!($feature) {
                #[target_feature(enable = $feature)]
                fn wide(a: &[f32], b: &[f32], y: &mut [f32], f: impl Fn(f32, f32, f32) -> f32) {
                    plain(a, b, y, f);
                }
                // SAFETY: the feature was just detected.
                return unsafe { wide(a, b, y, f) };
            }
        )*};
    }
    #[inline(always)]
    fn plain(a: &[f32], b: &[f32], y: &mut [f32], f: impl Fn(f32, f32, f32) -> f32) {
        for ((y, &a), &b) in y.iter_mut().zip(a).zip(b) {
            *y = f(a, b, *y);
        }
    }
    for_features!("avx512f", "avx2");
    plain(a, b, y, f);
}

/// Two operands between −3 and 3, and an output.
struct Arrays([Buffer; 3]);

impl Arrays {
    fn new(len: usize) -> Self {
        let mut rng = fastrand::Rng::with_seed(1);
        Self([1024, 2048, 0].map(|offset| {
            let pattern: Vec<f32> = (0..4096).map(|_| rng.f32() * 6.0 - 3.0).collect();
            Buffer::tiled(bytemuck::cast_slice(&pattern), 4 * len, offset)
        }))
    }

    fn run(&mut self, step: Step, block: usize) -> &[f32] {
        let [a, b, y] = self.0.each_mut().map(|buffer| bytemuck::cast_slice_mut::<u8, f32>(buffer.bytes()));
        for ((a, b), y) in a.chunks(block).zip(b.chunks(block)).zip(y.chunks_mut(block)) {
            step(a, b, y);
        }
        y
    }

    /// The nanoseconds per element of each contender, in the best of its block sizes.
    fn time(len: usize, contenders: &[(Step, &[usize])], budget: Duration) -> Vec<f64> {
        let arrays = &std::cell::RefCell::new(Self::new(len));
        let each =
            contenders.iter().flat_map(|&(step, blocks)| blocks.iter().map(move |&block| (step, block)));
        let mut batches: Vec<_> =
            each.map(|(step, block)| repeat(move || _ = arrays.borrow_mut().run(step, block))).collect();
        let mut times = race(&mut batches, budget).into_iter();
        let best =
            |(_, blocks): &(Step, &[usize])| times.by_ref().take(blocks.len()).fold(f64::INFINITY, f64::min);
        contenders.iter().map(best).map(|ns| ns / len as f64).collect()
    }
}

/// The table of both formulas, in both tiers, in L2 and in DRAM.
pub fn compare(budget: Duration) -> Result<String> {
    let (mut meter, mut rows) = (Meter::new(false), Vec::new());
    for (formula, activation) in [(Formula::BiasGelu, "f32_gelu"), (Formula::SwiGlu, "f32_silu")] {
        rows.extend(rows_of(formula, activation, &mut meter, budget)?);
    }
    let header = [
        "Formula",
        "Tier",
        "Elements",
        "ns",
        "Peer (ULP)",
        "On whole arrays",
        "At its best",
        "Our single kernels",
    ];
    Ok(table(&header, rows))
}

fn rows_of(
    formula: Formula,
    activation: &str,
    meter: &mut Meter,
    budget: Duration,
) -> Result<Vec<Vec<String>>> {
    let cpu = ukernel::select();
    let job =
        job::all().into_iter().find(|job| job.name() == activation).context("the op is not registered")?;
    let mut peers = ukernel_rivals::peers(job.task());
    peers.retain(|peer| peer.level <= Level::of(cpu.name()));
    // SAFETY: the peers are for this job.
    let errors = unsafe { meter.errors(&job, &[], &peers) }?;
    let composed = peers.iter().map(|peer| {
        // SAFETY: the peers are for the activation, and a `Buffer` has their padding.
        move |a: &[f32], b: &[f32], y: &mut [f32]| unsafe { formula.with_peer(&peer.runner, a, b, y) }
    });
    let composed: Vec<_> = composed.collect();

    // A heat in L2 finds each tier's rival: for the fast one, the fastest at any accuracy.
    let heat: Vec<_> = composed.iter().map(|step| (step as Step, &BLOCKS[..])).collect();
    let heat = Arrays::time(L2, &heat, budget / 4);
    let mut rows = Vec::new();
    for (tier, bound) in [(Tier::Default, ACCURATE), (Tier::Fast, f64::INFINITY)] {
        let eligible = (0..peers.len()).filter(|&k| errors[k].ordinary <= bound);
        let rival =
            eligible.min_by(|&j, &k| heat[j].total_cmp(&heat[k])).context("no peer is accurate enough")?;
        let fused: Step = &|a, b, y| formula.fused(cpu, tier, a, b, y);
        let singles: Step = &|a, b, y| formula.single_kernels(cpu, tier, a, b, y);
        let [expected, theirs] = [fused, &composed[rival]].map(|step| Arrays::new(L2).run(step, L2).to_vec());
        let agree = expected.iter().zip(theirs).all(|(ours, theirs)| (ours - theirs).abs() < 0.05);
        ensure!(agree, "{} does not compute {}", peers[rival].name, formula.text());
        for len in [L2, DRAM] {
            let (blocked, whole) = BLOCKS.split_at(2);
            let peer: Step = &composed[rival];
            let contenders = [(fused, whole), (peer, blocked), (peer, whole), (singles, &BLOCKS)];
            let times = Arrays::time(len, &contenders, budget);
            let [of_blocks, of_passes, of_singles] = [1, 2, 3].map(|k| times[k] / times[0]);
            let of_peer = of_blocks.min(of_passes);
            rows.push(vec![
                formula.text().into(),
                tier.to_string(),
                len.to_string(),
                figure(times[0]),
                format!("{} ({})", peers[rival].name, errors[rival].show(tier)),
                ratio(of_passes),
                ratio(of_peer),
                ratio(of_singles),
            ]);
        }
    }
    Ok(rows)
}
