// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/attention.rs
//   templates/attention/reads.rs.tera
//   templates/attention/rotate.rs.tera

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_weigh_simd128_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 4>| {
        let peak = group.by_row(1);
        let sum = group.by_row(2);
        let [peak1] = group.pass(F32SoftmaxPass40, []);
        let peak2 = max(peak, peak1);
        let shift = select(eq(peak2, splat(f32::NEG_INFINITY)), splat(0.0), peak2);
        let [sum1] = group.pass(F32WeighPass98, [shift]);
        let t1 = to_bits(splat(1.8446744e19));
        let t2 = max(splat(-105.0), sub(peak, shift));
        let shifted = add(mul(t2, splat(1.442695)), splat(12582912.0));
        let t3 = i32xn::shl(to_bits(shifted), 23);
        let head = from_bits(i32xn::add(t1, t3));
        let n = sub(shifted, splat(12582912.0));
        let t4 = add(mul(n, splat(-0.69314575)), t2);
        let r = add(mul(n, splat(-1.4286068e-6)), t4);
        let p = add(mul(splat(0.0013836802), r), splat(0.0083692875));
        let p1 = add(mul(p, r), splat(0.041668113));
        let p2 = add(mul(p1, r), splat(0.16666517));
        let p3 = add(mul(p2, r), splat(0.49999994));
        let p4 = add(mul(p3, r), splat(1.0));
        let rest = mul(r, p4);
        let t5 = add(mul(head, rest), head);
        let earlier = mul(sum, mul(t5, splat(5.421011e-20)));
        let t6 = add(sum1, earlier);
        let divisor = max(splat(0.5), t6);
        group.set_by_row(1, peak2);
        group.set_by_row(2, t6);
        group.set_by_row(3, div(earlier, divisor));
        group.pass(F32WeighPass99, [div(splat(0.5), divisor)]);
    };
    within_rows(job, kernel)
}

pub const F32_WEIGH: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_weigh_simd128_x4", needs: 0, entry: f32_weigh_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_fade_simd128_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 1, 4>| {
        let factor = group.by_row(1);
        group.pass(F32FadePass100, [factor]);
    };
    within_rows(job, kernel)
}

pub const F32_FADE: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_fade_simd128_x4", needs: 0, entry: f32_fade_simd128_x4::<()> }];

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_hide_simd128_x4<OnDemand>(job: &Rows) {
    use f32xn::*;
    let kernel = |group: Group<Lanes, f32, 2, 4>| {
        group.pass(F32HidePass101, []);
    };
    within_rows(job, kernel)
}

pub const F32_HIDE: &[Variant<RowEntry>] =
    &[#[cfg(feature = "f32")] Variant { name: "f32_hide_simd128_x4", needs: 0, entry: f32_hide_simd128_x4::<()> }];

pub struct F32WeighFold97;
impl Fold<f32xn::Lanes> for F32WeighFold97 {
    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn start([]: [f32xn::V<1>; 0]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [splat(0.0)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn one([partial, a, _]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(partial, a)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn four(
        [partial, a, a1, a2, a3, _, _, _, _]: [f32xn::V<1>; 9],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(add(a, a1), add(a2, a3));
        [add(partial, t1)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn join([a, b]: [f32xn::V<1>; 2]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        [add(a, b)]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn lanes([a]: [f32xn::V<1>; 1]) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let t1 = add(a, exchange(a, 2));
        [add(t1, exchange(t1, 1))]
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn transposed(partials: &[f32xn::V<1>]) -> [f32xn::V<1>; 1] {
        [f32xn::merged(partials, |a, b| Self::join([[a], [b]])[0][0])]
    }
    const BLOCK: usize = 16;

    #[inline]
    #[target_feature(enable = "simd128")]
    unsafe fn bank([total, carry, block]: [f32xn::V<1>; 3]) -> [f32xn::V<1>; 2] {
        use f32xn::*;
        let term = add(block, carry);
        let sum = add(total, term);
        let error = sub(term, sub(sum, total));
        [sum, error]
    }
}

pub struct F32WeighPass98;
impl Pass<1, 1> for F32WeighPass98 {
    type Lanes = f32xn::Lanes;
    type Folds = (F32WeighFold97,);

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 1],
        partials: [f32xn::V<1>; 1],
    ) -> [f32xn::V<1>; 1] {
        use f32xn::*;
        let shift = [values[0][0]; N];
        let x = at.operand(0);
        let t1 = max(splat(-105.0), sub(x, shift));
        let shifted = add(mul(t1, splat(1.442695)), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.8446744e19)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(12582912.0));
        let t4 = add(mul(n, splat(-0.69314575)), t1);
        let r = add(mul(n, splat(-1.4286068e-6)), t4);
        let p = add(mul(splat(0.0013836802), r), splat(0.0083692875));
        let p1 = add(mul(p, r), splat(0.041668113));
        let p2 = add(mul(p1, r), splat(0.16666517));
        let p3 = add(mul(p2, r), splat(0.49999994));
        let p4 = add(mul(p3, r), splat(1.0));
        let rest = mul(r, p4);
        let t5 = add(mul(head, rest), head);
        let term = mul(t5, splat(5.421011e-20));
        let t6 = term;
        at.store::<N>(t6);
        [F32WeighFold97::take::<N>(partials[0], t6, t6)]
    }
}

pub struct F32WeighPass99;
impl Pass<1, 0> for F32WeighPass99 {
    type Lanes = f32xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 1],
        _: [f32xn::V<1>; 0],
    ) -> [f32xn::V<1>; 0] {
        use f32xn::*;
        let factor = [values[0][0]; N];
        let kept = at.kept();
        at.store::<N>(mul(kept, factor));
        []
    }
}

pub struct F32FadePass100;
impl Pass<1, 0> for F32FadePass100 {
    type Lanes = f32xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        values: [f32xn::V<1>; 1],
        _: [f32xn::V<1>; 0],
    ) -> [f32xn::V<1>; 0] {
        use f32xn::*;
        let factor = [values[0][0]; N];
        let x = at.operand(0);
        at.store::<N>(mul(x, factor));
        []
    }
}

pub struct F32HidePass101;
impl Pass<0, 0> for F32HidePass101 {
    type Lanes = f32xn::Lanes;
    type Folds = ();

    #[inline(always)]
    unsafe fn step<const N: usize>(
        at: &mut impl Place<Self::Lanes>,
        _: [f32xn::V<1>; 0],
        _: [f32xn::V<1>; 0],
    ) -> [f32xn::V<1>; 0] {
        use f32xn::*;
        let mask = at.operand(1);
        let x = at.operand(0);
        at.store::<N>(select(eq(mask, splat(f32::NEG_INFINITY)), mask, add(x, mask)));
        []
    }
}

use crate::attention::{Heads, Reads, Rotate, Stream, Turn};
use crate::linear::prefetch;
use f32x::LANES;

/// The keys, or the vectors of a value, that are summed side by side.
const SIDE: usize = 4;

/// The bytes in a wide row of the cache.
const WIDE: usize = 4096;

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn keys<T>(all: &Heads)
where
    f32xn::Lanes: Read<T>,
{
    let (&Heads { kv_heads, group, size, scores_stride, cache, .. }, bytes) = (
        all,
        all.size * size_of::<T>(),
    );
    // All the heads read so many rows before any goes on, so that memory is read in order. Long rows share few sets of L1.
    let step = match kv_heads * bytes {
        0..=512 => 32,
        513..=1024 => 16,
        1025..WIDE => LANES.next_multiple_of(8),
        _ => 4,
    };
    // Not even a few wide rows fit beside the next ones. So each is a stream of its own, which is asked for so many heads ahead.
    let lead = (kv_heads * bytes >= WIDE)
        .then(|| 3072usize.div_ceil(bytes.max(1)).min(kv_heads));
    let mut top = 0;
    while top < all.keys {
        let (keys, start) = (
            (all.keys - top).min(step),
            cache.start.wrapping_add(top * cache.stride),
        );
        let next = if top + step < all.keys {
            Stream {
                start: start.wrapping_add(step * cache.stride),
                ..cache
            }
        } else {
            all.next
        };
        for kv_head in 0..kv_heads {
            let cache = Stream {
                start: start.wrapping_add(kv_head * bytes),
                ..cache
            };
            // Each head asks for its share of the next rows: in order too, if they have no gaps.
            let next = match lead {
                Some(lead) if kv_head + lead < kv_heads => {
                    Stream {
                        start: cache.start.wrapping_add(lead * bytes),
                        ..cache
                    }
                }
                Some(lead) => {
                    Stream {
                        start: next
                            .start
                            .wrapping_add((kv_head + lead - kv_heads) * bytes),
                        ..next
                    }
                }
                None if next.stride == kv_heads * bytes => {
                    Stream {
                        start: next.start.wrapping_add(kv_head * step * bytes),
                        stride: bytes,
                    }
                }
                None => {
                    Stream {
                        start: next.start.wrapping_add(kv_head * bytes),
                        ..next
                    }
                }
            };
            let (mut first, end) = (kv_head * group, (kv_head + 1) * group);
            while first < end {
                // The last two passes share the rest evenly.
                let count = if end - first <= 3 {
                    end - first
                } else {
                    (end - first).div_ceil(2).min(3)
                };
                let vectors = all
                    .vectors
                    .wrapping_add(first * size.next_multiple_of(LANES));
                let heads = Heads {
                    vectors,
                    scores: all.scores.wrapping_add(first * scores_stride + top),
                    keys,
                    cache,
                    next,
                    ..*all
                };
                // SAFETY: the caller keeps the contract of `Reads`, and these are some of its heads and rows.
                unsafe {
                    match count {
                        1 => keys_tile::<T, 1>(heads),
                        2 => keys_tile::<T, 2>(heads),
                        _ => keys_tile::<T, 3>(heads),
                    }
                }
                first += count;
            }
        }
        top += step;
    }
}

#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn values<T>(all: &Heads)
where
    f32xn::Lanes: Read<T>,
{
    let (&Heads { kv_heads, group, size, scores_stride, cache, .. }, bytes) = (
        all,
        all.size * size_of::<T>(),
    );
    // All the heads read so many rows before any goes on, so that memory is read in order. Long rows share few sets of L1.
    let step = match kv_heads * bytes {
        0..=512 => 32,
        513..=1024 => 16,
        1025..WIDE => 8,
        _ => 4,
    };
    // Not even a few wide rows fit beside the next ones. So each is a stream of its own, which is asked for so many heads ahead.
    let lead = (kv_heads * bytes >= WIDE)
        .then(|| 3072usize.div_ceil(bytes.max(1)).min(kv_heads));
    let mut top = 0;
    while top < all.keys {
        let (keys, start) = (
            (all.keys - top).min(step),
            cache.start.wrapping_add(top * cache.stride),
        );
        let next = if top + step < all.keys {
            Stream {
                start: start.wrapping_add(step * cache.stride),
                ..cache
            }
        } else {
            all.next
        };
        for kv_head in 0..kv_heads {
            let cache = Stream {
                start: start.wrapping_add(kv_head * bytes),
                ..cache
            };
            // Each head asks for its share of the next rows: in order too, if they have no gaps.
            let next = match lead {
                Some(lead) if kv_head + lead < kv_heads => {
                    Stream {
                        start: cache.start.wrapping_add(lead * bytes),
                        ..cache
                    }
                }
                Some(lead) => {
                    Stream {
                        start: next
                            .start
                            .wrapping_add((kv_head + lead - kv_heads) * bytes),
                        ..next
                    }
                }
                None if next.stride == kv_heads * bytes => {
                    Stream {
                        start: next.start.wrapping_add(kv_head * step * bytes),
                        stride: bytes,
                    }
                }
                None => {
                    Stream {
                        start: next.start.wrapping_add(kv_head * bytes),
                        ..next
                    }
                }
            };
            let (mut first, end) = (kv_head * group, (kv_head + 1) * group);
            while first < end {
                // The last two passes share the rest evenly.
                let count = if end - first <= 3 {
                    end - first
                } else {
                    (end - first).div_ceil(2).min(3)
                };
                let vectors = all
                    .vectors
                    .wrapping_add(first * size.next_multiple_of(LANES));
                let heads = Heads {
                    vectors,
                    scores: all.scores.wrapping_add(first * scores_stride + top),
                    keys,
                    cache,
                    next,
                    ..*all
                };
                // SAFETY: the caller keeps the contract of `Reads`, and these are some of its heads and rows.
                unsafe {
                    match count {
                        1 => values_tile::<T, 1>(heads),
                        2 => values_tile::<T, 2>(heads),
                        _ => values_tile::<T, 3>(heads),
                    }
                }
                first += count;
            }
        }
        top += step;
    }
}

/// Asks for what the next step has in the place of `count` vectors from element `at` of a row.
#[inline(always)]
fn look_ahead<T>(next: Stream, key: usize, at: usize, count: usize) {
    let start = next
        .start
        .wrapping_add(key.wrapping_mul(next.stride))
        .cast::<T>()
        .wrapping_add(at);
    for line in 0..(count * LANES * size_of::<T>()).div_ceil(64) {
        prefetch(start.wrapping_byte_add(64 * line));
    }
}

/// The lanes run across a head, and are then added up so that each key has one.
#[inline]
#[target_feature(enable = "simd128")]
unsafe fn keys_tile<T, const HEADS: usize>(heads: Heads)
where
    f32xn::Lanes: Read<T>,
{
    use f32x::splat;
    let Heads { size, vectors: queries, scores, scores_stride, keys, cache, .. } = heads;
    let padded = size.next_multiple_of(LANES);
    // SAFETY: the caller keeps the contract of `Reads`. Spare keys repeat the last, and no load passes the end of one.
    unsafe {
        for top in (0..keys.div_ceil(LANES)).map(|n| n * LANES) {
            let mut parts = [[splat(0.0); LANES / SIDE]; HEADS];
            let count = (keys - top).min(LANES);
            for part in 0..count.div_ceil(SIDE).min(LANES / SIDE) {
                let (mut rows, mut sums) = (
                    [cache.start.cast::<T>(); SIDE],
                    [[splat(0.0); SIDE]; HEADS],
                );
                for k in 0..SIDE {
                    let key = (top + part * SIDE + k).min(keys - 1);
                    rows[k] = rows[k].byte_add(key * cache.stride);
                }
                let mut add = |at: usize, key: [f32x::V; SIDE]| {
                    for h in 0..HEADS {
                        let query = f32x::load_f32(queries.add(h * padded + at));
                        for k in 0..SIDE {
                            sums[h][k] = linear::f32_unfused(query, key[k], sums[h][k]);
                        }
                    }
                };
                let mut at = 0;
                while at + 2 * LANES <= size {
                    for k in 0..SIDE {
                        look_ahead::<T>(heads.next, top + part * SIDE + k, at, 2);
                    }
                    add(
                        at,
                        [
                            f32xn::Lanes::load::<1>(rows[0].add(at))[0],
                            f32xn::Lanes::load::<1>(rows[1].add(at))[0],
                            f32xn::Lanes::load::<1>(rows[2].add(at))[0],
                            f32xn::Lanes::load::<1>(rows[3].add(at))[0],
                        ],
                    );
                    add(
                        at + LANES,
                        [
                            f32xn::Lanes::load::<1>(rows[0].add(at + LANES))[0],
                            f32xn::Lanes::load::<1>(rows[1].add(at + LANES))[0],
                            f32xn::Lanes::load::<1>(rows[2].add(at + LANES))[0],
                            f32xn::Lanes::load::<1>(rows[3].add(at + LANES))[0],
                        ],
                    );
                    at += 2 * LANES;
                }
                while at < size {
                    for k in 0..SIDE {
                        look_ahead::<T>(heads.next, top + part * SIDE + k, at, 1);
                    }
                    let count = (size - at).min(LANES);
                    add(
                        at,
                        [
                            f32xn::Lanes::load_part(rows[0].add(at), count),
                            f32xn::Lanes::load_part(rows[1].add(at), count),
                            f32xn::Lanes::load_part(rows[2].add(at), count),
                            f32xn::Lanes::load_part(rows[3].add(at), count),
                        ],
                    );
                    at += LANES;
                }
                for h in 0..HEADS {
                    parts[h][part] = f32x::merged(sums[h], 1, |a, b| f32x::add(a, b));
                }
            }
            for h in 0..HEADS {
                f32x::store_f32_part(
                    scores.add(h * scores_stride + top),
                    count,
                    f32x::merged(parts[h], SIDE, |a, b| f32x::add(a, b)),
                );
            }
        }
    }
}

#[inline]
#[target_feature(enable = "simd128")]
unsafe fn values_tile<T, const HEADS: usize>(heads: Heads)
where
    f32xn::Lanes: Read<T>,
{
    let mut at = 0;
    // SAFETY: the caller keeps the contract of `Reads`, and each part lies within a head.
    unsafe {
        while at + 4 * LANES <= heads.size {
            values_part::<T, HEADS, 4>(&heads, at, LANES);
            at += 4 * LANES;
        }
        if at + 2 * LANES <= heads.size {
            values_part::<T, HEADS, 2>(&heads, at, LANES);
            at += 2 * LANES;
        }
        while at < heads.size {
            values_part::<T, HEADS, 1>(&heads, at, (heads.size - at).min(LANES));
            at += LANES;
        }
    }
}

/// Adds `VECTORS` vectors of each value from element `at` on, each of which has `count` elements.
#[inline(always)]
unsafe fn values_part<T, const HEADS: usize, const VECTORS: usize>(
    heads: &Heads,
    at: usize,
    count: usize,
)
where
    f32xn::Lanes: Read<T>,
{
    let (mut sums, padded) = (
        [[f32x::splat(0.0); VECTORS]; HEADS],
        heads.size.next_multiple_of(LANES),
    );
    for key in 0..heads.keys {
        look_ahead::<T>(heads.next, key, at, VECTORS);
        let row = heads.cache.start.add(key * heads.cache.stride).cast::<T>().add(at);
        for v in 0..VECTORS {
            let value = if count == LANES {
                f32xn::Lanes::load::<1>(row.add(v * LANES))[0]
            } else {
                f32xn::Lanes::load_part(row, count)
            };
            for h in 0..HEADS {
                sums[h][v] = linear::f32_unfused(
                    f32x::splat(*heads.scores.add(h * heads.scores_stride + key)),
                    value,
                    sums[h][v],
                );
            }
        }
    }
    for h in 0..HEADS {
        for v in 0..VECTORS {
            let output = heads.vectors.add(h * padded + at + v * LANES);
            f32x::store_f32(output, f32x::add(f32x::load_f32(output), sums[h][v]));
        }
    }
}

pub const F16_READS: &[Variant<Reads>] = &[
    #[cfg(feature = "f16")]
    Variant {
        name: "f16_attention_simd128",
        needs: 0,
        entry: Reads {
            keys: keys::<f16>,
            values: values::<f16>,
        },
    },
];

pub const BF16_READS: &[Variant<Reads>] = &[
    #[cfg(feature = "bf16")]
    Variant {
        name: "bf16_attention_simd128",
        needs: 0,
        entry: Reads {
            keys: keys::<bf16>,
            values: values::<bf16>,
        },
    },
];

pub const F32_READS: &[Variant<Reads>] = &[
    #[cfg(feature = "f32")]
    Variant {
        name: "f32_attention_simd128",
        needs: 0,
        entry: Reads {
            keys: keys::<f32>,
            values: values::<f32>,
        },
    },
];

/// A `Rotate`. A vector of the tables serves every head of its row.
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_rotate<T>(turn: &Turn)
where
    f32xn::Lanes: vector::Written<T>,
{
    // SAFETY: the caller keeps the contract of `Rotate`, and each part lies within the tables.
    unsafe {
        for row in 0..turn.rows {
            let mut at = 0;
            while at + f32x::LANES <= turn.len {
                f32_rotate_part::<T>(turn, row, at, f32x::LANES);
                at += f32x::LANES;
            }
            if at < turn.len {
                f32_rotate_part::<T>(turn, row, at, turn.len - at);
            }
        }
    }
}

#[inline(always)]
unsafe fn f32_rotate_part<T>(turn: &Turn, row: usize, at: usize, count: usize)
where
    f32xn::Lanes: vector::Written<T>,
{
    use f32x::{exchange, load_f32_part, mul, neg};
    use f32xn::Lanes;
    use vector::Written;
    let &Turn { heads, size, split, len, .. } = turn;
    let cosine = load_f32_part(turn.cosines.cast::<f32>().add(row * len + at), count);
    let sine = load_f32_part(turn.sines.cast::<f32>().add(row * len + at), count);
    for head in 0..heads {
        let first = turn.x.cast::<T>().add(row * turn.stride + head * size + at);
        let a = Lanes::load_part(first, count);
        if split {
            let b = Lanes::load_part(first.add(len), count);
            Lanes::store_part(
                first,
                count,
                linear::f32_unfused(a, cosine, mul(b, neg(sine))),
            );
            Lanes::store_part(
                first.add(len),
                count,
                linear::f32_unfused(b, cosine, mul(a, sine)),
            );
        } else {
            Lanes::store_part(
                first,
                count,
                linear::f32_unfused(a, cosine, mul(exchange(a, 1), sine)),
            );
        }
    }
}

pub const F16_ROTATE: &[Variant<Rotate>] = &[
    #[cfg(feature = "f16")]
    Variant {
        name: "f16_rope_simd128",
        needs: 0,
        entry: f32_rotate::<f16>,
    },
];

pub const BF16_ROTATE: &[Variant<Rotate>] = &[
    #[cfg(feature = "bf16")]
    Variant {
        name: "bf16_rope_simd128",
        needs: 0,
        entry: f32_rotate::<bf16>,
    },
];

pub const F32_ROTATE: &[Variant<Rotate>] = &[
    #[cfg(feature = "f32")]
    Variant {
        name: "f32_rope_simd128",
        needs: 0,
        entry: f32_rotate::<f32>,
    },
];

/// A `Rotate`. A vector of the tables serves every head of its row.
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_rotate<T>(turn: &Turn)
where
    f64xn::Lanes: vector::Written<T>,
{
    // SAFETY: the caller keeps the contract of `Rotate`, and each part lies within the tables.
    unsafe {
        for row in 0..turn.rows {
            let mut at = 0;
            while at + f64x::LANES <= turn.len {
                f64_rotate_part::<T>(turn, row, at, f64x::LANES);
                at += f64x::LANES;
            }
            if at < turn.len {
                f64_rotate_part::<T>(turn, row, at, turn.len - at);
            }
        }
    }
}

#[inline(always)]
unsafe fn f64_rotate_part<T>(turn: &Turn, row: usize, at: usize, count: usize)
where
    f64xn::Lanes: vector::Written<T>,
{
    use f64x::{exchange, load_f64_part, mul, neg};
    use f64xn::Lanes;
    use vector::Written;
    let &Turn { heads, size, split, len, .. } = turn;
    let cosine = load_f64_part(turn.cosines.cast::<f64>().add(row * len + at), count);
    let sine = load_f64_part(turn.sines.cast::<f64>().add(row * len + at), count);
    for head in 0..heads {
        let first = turn.x.cast::<T>().add(row * turn.stride + head * size + at);
        let a = Lanes::load_part(first, count);
        if split {
            let b = Lanes::load_part(first.add(len), count);
            Lanes::store_part(
                first,
                count,
                linear::f64_unfused(a, cosine, mul(b, neg(sine))),
            );
            Lanes::store_part(
                first.add(len),
                count,
                linear::f64_unfused(b, cosine, mul(a, sine)),
            );
        } else {
            Lanes::store_part(
                first,
                count,
                linear::f64_unfused(a, cosine, mul(exchange(a, 1), sine)),
            );
        }
    }
}

pub const F64_ROTATE: &[Variant<Rotate>] = &[
    #[cfg(feature = "f64")]
    Variant {
        name: "f64_rope_simd128",
        needs: 0,
        entry: f64_rotate::<f64>,
    },
];

