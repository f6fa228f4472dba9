// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/tanh.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_tanh<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(9.4), abs(x));
        let t1 = to_bits(fma(a, splat::<N>(3.1911702), splat::<N>(2.0)));
        let index = shr(t1, 22);
        let r = sub(a, lookup(&tables::TANH_F32_8_E6CA2D.0[0], index));
        let p = fma(
            lookup(&tables::TANH_F32_8_E6CA2D.0[9], index),
            r,
            lookup(&tables::TANH_F32_8_E6CA2D.0[8], index),
        );
        let p1 = fma(p, r, lookup(&tables::TANH_F32_8_E6CA2D.0[7], index));
        let p2 = fma(p1, r, lookup(&tables::TANH_F32_8_E6CA2D.0[6], index));
        let p3 = fma(p2, r, lookup(&tables::TANH_F32_8_E6CA2D.0[5], index));
        let p4 = fma(p3, r, lookup(&tables::TANH_F32_8_E6CA2D.0[4], index));
        let p5 = fma(p4, r, lookup(&tables::TANH_F32_8_E6CA2D.0[3], index));
        let p6 = fma(p5, r, lookup(&tables::TANH_F32_8_E6CA2D.0[2], index));
        let t2 = lookup(&tables::TANH_F32_8_E6CA2D.0[1], index);
        let base = select(eq(t2, splat::<N>(0.0)), r, t2);
        let t3 = to_bits(fma(r, p6, base));
        let t4 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t3, t4))
    }
}

#[inline(always)]
unsafe fn f32_tanh_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(9.4), abs(x));
        let t1 = to_bits(fma(a, splat::<N>(3.1911702), splat::<N>(2.0)));
        let index = shr(t1, 22);
        let r = sub(a, lookup(&tables::TANH_F32_8_BA8F54.0[0], index));
        let p = fma(
            lookup(&tables::TANH_F32_8_BA8F54.0[7], index),
            r,
            lookup(&tables::TANH_F32_8_BA8F54.0[6], index),
        );
        let p1 = fma(p, r, lookup(&tables::TANH_F32_8_BA8F54.0[5], index));
        let p2 = fma(p1, r, lookup(&tables::TANH_F32_8_BA8F54.0[4], index));
        let p3 = fma(p2, r, lookup(&tables::TANH_F32_8_BA8F54.0[3], index));
        let p4 = fma(p3, r, lookup(&tables::TANH_F32_8_BA8F54.0[2], index));
        let base = lookup(&tables::TANH_F32_8_BA8F54.0[1], index);
        let t2 = to_bits(fma(r, p4, base));
        let t3 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t2, t3))
    }
}

#[inline(always)]
unsafe fn f64_tanh<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(19.5), abs(x));
        let t1 = to_bits(fma(a, splat::<N>(1.5383076667785645), splat::<N>(2.0)));
        let index = shr(t1, 46);
        let row = rows(&tables::TANH_F64_256_B97491.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let four2 = four_columns(row, 4);
        let p = fma(column(four1, 0), r, column(four2, 3));
        let p1 = fma(p, r, column(four2, 2));
        let p2 = fma(p1, r, column(four2, 1));
        let p3 = fma(p2, r, column(four2, 0));
        let p4 = fma(p3, r, column(four, 3));
        let p5 = fma(p4, r, column(four, 2));
        let base = max(column(four, 1), r);
        let t2 = to_bits(fma(r, p5, base));
        let t3 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t2, t3))
    }
}

#[inline(always)]
unsafe fn f64_tanh_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(19.5), abs(x));
        let t1 = to_bits(fma(a, splat::<N>(1.5383076667785645), splat::<N>(2.0)));
        let index = shr(t1, 46);
        let row = rows(&tables::TANH_F64_256_3EB0EA.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let four2 = four_columns(row, 4);
        let p = fma(column(four1, 0), r, column(four2, 3));
        let p1 = fma(p, r, column(four2, 2));
        let p2 = fma(p1, r, column(four2, 1));
        let p3 = fma(p2, r, column(four2, 0));
        let p4 = fma(p3, r, column(four, 3));
        let p5 = fma(p4, r, column(four, 2));
        let base = column(four, 1);
        let t2 = to_bits(fma(r, p5, base));
        let t3 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t2, t3))
    }
}

#[inline(always)]
unsafe fn f16_tanh<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(4.8), abs(x));
        let index = to_bits(fma(a, splat::<N>(1.5623437), splat::<N>(12582912.0)));
        let p = fma(
            lookup(&tables::TANH_F32_8_CA0D61.0[5], index),
            a,
            lookup(&tables::TANH_F32_8_CA0D61.0[4], index),
        );
        let p1 = fma(p, a, lookup(&tables::TANH_F32_8_CA0D61.0[3], index));
        let p2 = fma(p1, a, lookup(&tables::TANH_F32_8_CA0D61.0[2], index));
        let p3 = fma(p2, a, lookup(&tables::TANH_F32_8_CA0D61.0[1], index));
        let base = lookup(&tables::TANH_F32_8_CA0D61.0[0], index);
        let t1 = to_bits(fma(a, p3, base));
        let t2 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t1, t2))
    }
}

#[target_feature(enable = "neon")]
unsafe fn f32_tanh_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_tanh::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_tanh([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_tanh_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_tanh::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_tanh([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_TANH: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_tanh_neon_x4",
        entry: &[f32_tanh_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_tanh_neon_x2",
        entry: &[f32_tanh_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_tanh_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_tanh_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_tanh_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_tanh_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_tanh_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_tanh_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_TANH_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_tanh_fast_neon_x4",
        entry: &[f32_tanh_fast_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_tanh_fast_neon_x2",
        entry: &[f32_tanh_fast_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_tanh_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_tanh::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_tanh([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_tanh_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_tanh::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_tanh([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_TANH: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_tanh_neon_x4",
        entry: &[f64_tanh_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_tanh_neon_x2",
        entry: &[f64_tanh_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_tanh_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_tanh_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_tanh_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_tanh_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_tanh_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_tanh_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_TANH_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_tanh_fast_neon_x4",
        entry: &[f64_tanh_fast_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_tanh_fast_neon_x2",
        entry: &[f64_tanh_fast_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f16_tanh_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_tanh::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_tanh([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_tanh_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_tanh::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_tanh([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_TANH: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_tanh_neon_x4",
        entry: &[f16_tanh_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_tanh_neon_x2",
        entry: &[f16_tanh_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn bf16_tanh_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_tanh::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_tanh([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_tanh_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_tanh::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_tanh([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_TANH: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_tanh_neon_x4",
        entry: &[bf16_tanh_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_tanh_neon_x2",
        entry: &[bf16_tanh_neon_x2],
    },
];
