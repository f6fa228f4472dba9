//! Attention, against a plain one in f64.

use fastrand::Rng;
use ukernel::{Attention, Cpu, Error, Matrix, MatrixMut, SummedIn, bf16, f16};
use ukernel_tests::{SMALL, scaled};

use crate::matrices::{Number, Values};

#[derive(Clone)]
struct Case {
    heads: usize,
    kv_heads: usize,
    size: usize,
    causal: bool,
    window: Option<usize>,
    scale: Option<f32>,
    q: Values,
    k: Values,
    v: Values,
    mask: Option<Values>,
}

impl Case {
    /// With values that every type holds, and no option.
    fn new(rng: &mut Rng, [heads, kv_heads, size]: [usize; 3], tokens: usize, length: usize) -> Self {
        let mut values =
            |rows, heads| Values::new(rows, heads * size, |_, _| f64::from(rng.i16(-255..=255)) / 128.0);
        let (q, k, v) = (values(tokens, heads), values(length, kv_heads), values(length, kv_heads));
        Self { heads, kv_heads, size, causal: false, window: None, scale: None, q, k, v, mask: None }
    }

    fn with_random_options(self, rng: &mut Rng) -> Self {
        let (tokens, length) = (self.q.rows, self.k.rows);
        let hidden = [0.0, 0.3, 0.97][rng.usize(..3)];
        let mask = Values::new([1, tokens][rng.usize(..2)], length, |_, _| match rng.f64() < hidden {
            true => f64::NEG_INFINITY,
            false => f64::from(rng.i8(..)) / 32.0,
        });
        Self {
            causal: rng.bool(),
            window: (rng.u32(..3) == 0).then(|| [rng.usize(..4), rng.usize(..=length)][rng.usize(..2)]),
            scale: (rng.u32(..4) == 0).then(|| rng.f32() - 0.5),
            mask: (rng.u32(..3) == 0).then_some(mask),
            ..self
        }
    }

    fn sees(&self, token: usize, key: usize) -> bool {
        let behind = (token + self.k.rows) as isize - (key + self.q.rows) as isize;
        (!self.causal || behind >= 0) && self.window.is_none_or(|window| behind.unsigned_abs() < window)
    }

    fn expected(&self) -> Vec<f64> {
        let (size, mut y) = (self.size, Vec::new());
        let scale = self.scale.map_or(1.0 / (size as f64).sqrt(), f64::from);
        for (token, head) in (0..self.q.rows).flat_map(|token| (0..self.heads).map(move |head| (token, head)))
        {
            let (query, first) =
                (&self.q.row(token)[head * size..][..size], head / (self.heads / self.kv_heads) * size);
            let mask = |key| self.mask.as_ref().map_or(0.0, |mask| mask.row(token % mask.rows)[key]);
            let keys = Vec::from_iter(
                (0..self.k.rows).filter(|&key| self.sees(token, key) && mask(key) > f64::NEG_INFINITY),
            );
            let score = |&key: &usize| {
                query.iter().zip(&self.k.row(key)[first..]).map(|(q, k)| q * k).sum::<f64>() * scale
                    + mask(key)
            };
            let scores = Vec::from_iter(keys.iter().map(score));
            let peak = scores.iter().copied().fold(f64::NEG_INFINITY, f64::max);
            let weights = Vec::from_iter(scores.iter().map(|score| (score - peak).exp()));
            let sum: f64 = weights.iter().sum();
            y.extend((first..first + size).map(|at| {
                keys.iter().zip(&weights).map(|(&key, w)| w / sum * self.v.row(key)[at]).sum::<f64>()
            }));
        }
        y
    }

    fn attention(&self, cpu: Cpu) -> Attention {
        let attention = Attention::new(cpu, self.heads, self.kv_heads, self.size).unwrap();
        let attention = if self.causal { attention.causal() } else { attention };
        let attention = self.window.map_or(attention, |keys| attention.window(keys));
        self.scale.map_or(attention, |scale| attention.scale(scale))
    }

    /// The result from operands beside guard pages, with NaN between their rows.
    fn run<Q: Number + SummedIn<f32>, C: Number + SummedIn<f32>>(
        &self,
        attention: Attention,
        rng: &mut Rng,
    ) -> Vec<f64> {
        let (mut q, mut k, mut v) = (self.q.store::<Q>(rng), self.k.store::<C>(rng), self.v.store::<C>(rng));
        let mut y = Values::new(self.q.rows, self.q.cols, |_, _| 7.0).store::<Q>(rng);
        match &self.mask {
            Some(mask) => {
                attention.run_masked(q.view(), k.view(), v.view(), mask.store(rng).view(), y.view_mut())
            }
            None => attention.run(q.view(), k.view(), v.view(), y.view_mut()),
        }
        .unwrap();
        let found = Vec::from_iter(y.view().iter_rows().flatten().copied());
        y.expect(Some(&found), "the padding");
        found.into_iter().map(Q::value).collect()
    }

    /// Holds every ISA to a share of the largest finite value, and to the same places of NaN.
    #[track_caller]
    fn check<Q: Number + SummedIn<f32>, C: Number + SummedIn<f32>>(&self, rng: &mut Rng, share: f64) {
        let largest = self.v.all.iter().filter(|v| v.is_finite()).fold(0.0, |most: f64, v| most.max(v.abs()));
        let expected = self.expected();
        for attention in ukernel::supported().map(|cpu| self.attention(cpu)) {
            for (at, (found, wanted)) in
                self.run::<Q, C>(attention, rng).into_iter().zip(&expected).enumerate()
            {
                let (tokens, length, masked) = (self.q.rows, self.k.rows, self.mask.is_some());
                assert!(
                    (found - wanted).abs() <= share * largest || found.is_nan() && wanted.is_nan(),
                    "{attention:?}, {tokens} × {length}, masked: {masked}: {found:e} for {wanted:e} at {at}"
                );
            }
        }
    }
}

fn heads(rng: &mut Rng) -> [usize; 3] {
    let (kv_heads, group) = (rng.usize(1..=3), [1, 1, 2, 3, 4, 5, 7, 13][rng.usize(..8)]);
    [kv_heads * group, kv_heads, [1, 2, 7, 16, 24, 32, 65, 80][rng.usize(..8)]]
}

#[test]
fn random_shapes_and_options_agree_with_f64() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..scaled(200) {
        let (heads, tokens, length) =
            (heads(rng), [rng.usize(..8), rng.usize(7..30)][rng.usize(..2)], rng.usize(..80));
        let case = Case::new(rng, heads, tokens, length).with_random_options(rng);
        match rng.u32(..5) {
            0 => case.check::<f32, f16>(rng, 1e-5),
            1 => case.check::<f32, bf16>(rng, 1e-5),
            2 => case.check::<f16, f16>(rng, 5e-4),
            _ => case.check::<f32, f32>(rng, 1e-5),
        }
    }
}

#[test]
fn long_caches_and_prompts_agree_with_f64() {
    let rng = &mut Rng::with_seed(2);
    for round in 0..scaled(20) {
        let shapes = [(3, 1030), (15, 600), (270, 270), (1, 2500), (7, 33_000)];
        let (tokens, length) = shapes[round % shapes.len()];
        let size = [3, 16][rng.usize(..2)];
        Case::new(rng, [4, 2, size], tokens, length).with_random_options(rng).check::<f32, f16>(rng, 1e-5);
    }
    if !SMALL {
        Case { causal: true, ..Case::new(rng, [16, 1, 48], 100, 120) }.check::<f32, f32>(rng, 1e-5);
        for tokens in [1, 7] {
            // Equal terms round the same way at every step.
            let mut case = Case::new(rng, [1, 1, 1], tokens, 1 << 19);
            case.q.all.fill(1.0);
            case.k.all.fill(0.0);
            case.v.all.fill(0.7f32.into());
            case.k.all[0] = 5.0;
            case.check::<f32, f32>(rng, 1e-5);
        }
    }
}

#[test]
fn a_hidden_key_or_value_changes_no_bit() {
    let rng = &mut Rng::with_seed(3);
    for (tokens, length, window) in
        [(4, 9, None), (30, 30, None), (40, 280, Some(20)), (5, 300, Some(3)), (20, 13, Some(2))]
    {
        let case = Case { causal: true, window, ..Case::new(rng, [2, 1, 5], tokens, length) };
        for (cpu, poison) in ukernel::supported().flat_map(|cpu| [(cpu, f64::NAN), (cpu, f64::INFINITY)]) {
            let (mut poisoned, key) = (case.clone(), length - 1 - rng.usize(..length.min(tokens + 5)));
            [&mut poisoned.k, &mut poisoned.v][rng.usize(..2)].set(key, 1, poison);
            let [clean, found] =
                [&case, &poisoned].map(|case| case.run::<f32, f32>(case.attention(cpu), rng));
            for (token, (clean, found)) in clean.chunks(10).zip(found.chunks(10)).enumerate() {
                match case.sees(token, key) {
                    true => assert!(poison.is_infinite() || found[1].is_nan(), "{cpu:?}: a NaN was lost"),
                    false => assert_eq!(clean, found, "{cpu:?}: token {token}, key {key}"),
                }
            }
        }
    }
}

#[test]
fn huge_scores_and_values_stay_finite() {
    let rng = &mut Rng::with_seed(4);
    for (tokens, length) in [(1, 1100), (8, 300)] {
        let mut case = Case::new(rng, [2, 1, 4], tokens, length);
        case.v.all.iter_mut().for_each(|v| *v = v.abs() * 2f64.powi(126));
        case.check::<f32, f32>(rng, 1e-5);
        Case { scale: Some(2f32.powi(100)), ..case.clone() }.check::<f32, f32>(rng, 1e-5);
        let mut largest = case.clone();
        largest.v.all.fill(f32::MAX.into());
        largest.check::<f32, f32>(rng, 1e-5);
        // The scores of a masked key overflow.
        (0..4).for_each(|at| case.k.set(5, at, f32::MAX.into()));
        let mask = Values::new(1, length, |_, key| if key == 5 { f64::NEG_INFINITY } else { 0.0 });
        Case { scale: Some(8.0), mask: Some(mask), ..case }.check::<f32, f32>(rng, 1e-5);
    }
}

#[test]
#[cfg(feature = "rayon")]
fn threads_change_no_bit() {
    let (rng, pool) = (&mut Rng::with_seed(5), crate::matrices::pool());
    for (tokens, length) in [(1, 3000), (2, 2100), (150, 400), (330, 330), (30, 16_400)].repeat(scaled(3)) {
        let case = Case::new(rng, [6, 2, 12], tokens, length).with_random_options(rng);
        let attention = case.attention(ukernel::select());
        assert_eq!(
            case.run::<f32, f16>(attention, rng),
            pool.install(|| case.run::<f32, f16>(attention.parallel(), rng))
        );
    }
}

#[test]
fn bad_heads_and_shapes_are_named() {
    let cpu = ukernel::select();
    for [heads, kv_heads, head_size] in
        [[0, 1, 1], [2, 0, 1], [2, 1, 0], [9, 2, 64], [2, 4, 8], [usize::MAX, 1, 2]]
    {
        assert_eq!(
            Attention::new(cpu, heads, kv_heads, head_size).err(),
            Some(Error::BadHeads { heads, kv_heads, head_size })
        );
    }
    let (attention, zeros, mut output) = (Attention::new(cpu, 4, 2, 3).unwrap(), [0.0f32; 99], [7.0f32; 99]);
    // The rows and the columns of q, k, v, the mask and y.
    let shapes = [2, 12, 5, 6, 5, 6, 2, 5, 2, 12];
    let names = [
        "rows of q",
        "columns of q",
        "rows of k",
        "columns of k",
        "rows of v",
        "columns of v",
        "rows of mask",
        "columns of mask",
        "rows of y",
        "columns of y",
    ];
    for (wrong, name) in names.into_iter().enumerate() {
        let size = |k: usize| shapes[k] + usize::from(k == wrong);
        let [q, k, v, mask] = [0, 2, 4, 6].map(|k| Matrix::new(&zeros, size(k), size(k + 1)).unwrap());
        let y = MatrixMut::new(&mut output, size(8), size(9)).unwrap();
        let message = attention.run_masked(q, k, v, mask, y).unwrap_err().to_string();
        assert!(message.contains(name), "{message}");
    }
    assert_eq!(output, [7.0; 99]);
}
