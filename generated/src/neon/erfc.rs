// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erfc.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_erfc<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(10.1), abs(x));
        let t1 = neg(a);
        let t2 = mul(a, t1);
        let shifted = fma(t2, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t3 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t4 = add_int(t3, shl(index, 20));
        let head = from_bits(add_int(t4, splat_int::<N>(0x20000000)));
        let t5 = to_bits(fma(a, splat::<N>(2.97), splat::<N>(2.0)));
        let index1 = shr(t5, 22);
        let r = sub(a, lookup(&tables::ERFC_F32_8_C2A843.0[0], index1));
        let t6 = lookup(&tables::ERFC_F32_8_C2A843.0[2], index1);
        let t7 = lookup(&tables::ERFC_F32_8_C2A843.0[1], index1);
        let t8 = fma(r, t6, t7);
        let square = mul(r, r);
        let p = fma(
            lookup(&tables::ERFC_F32_8_C2A843.0[9], index1),
            r,
            lookup(&tables::ERFC_F32_8_C2A843.0[8], index1),
        );
        let p1 = fma(p, r, lookup(&tables::ERFC_F32_8_C2A843.0[7], index1));
        let p2 = fma(p1, r, lookup(&tables::ERFC_F32_8_C2A843.0[6], index1));
        let p3 = fma(p2, r, lookup(&tables::ERFC_F32_8_C2A843.0[5], index1));
        let p4 = fma(p3, r, lookup(&tables::ERFC_F32_8_C2A843.0[4], index1));
        let p5 = fma(p4, r, lookup(&tables::ERFC_F32_8_C2A843.0[3], index1));
        let value = fma(square, p5, t8);
        let n = sub(shifted, splat::<N>(1572864.0));
        let t9 = fma(a, t1, neg(t2));
        let r1 = add(
            fma(n, splat::<N>(-0.6931472), t2),
            fma(n, splat::<N>(1.9046542e-9), t9),
        );
        let p6 = fma(splat::<N>(0.04166718), r1, splat::<N>(0.16668047));
        let p7 = fma(p6, r1, splat::<N>(0.5));
        let p8 = fma(p7, r1, splat::<N>(1.0));
        let rest = fma(r1, p8, lookup(&tables::EXP_F32_8_92C5AC.0[1], index));
        let t10 = fma(r, t6, sub(t7, t8));
        let t11 = fma(square, p5, fma(value, rest, t10));
        let t12 = fma(head, t8, mul(head, t11));
        let tail = mul(t12, splat::<N>(5.421011e-20));
        select(lt(x, splat::<N>(0.0)), sub(splat::<N>(2.0), tail), tail)
    }
}

#[inline(always)]
unsafe fn f32_erfc_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(10.1), abs(x));
        let t1 = neg(a);
        let t2 = mul(a, t1);
        let shifted = fma(t2, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t3 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t4 = add_int(t3, shl(index, 20));
        let head = from_bits(add_int(t4, splat_int::<N>(0x20000000)));
        let t5 = to_bits(fma(a, splat::<N>(2.97), splat::<N>(2.0)));
        let index1 = shr(t5, 22);
        let base = lookup(&tables::ERFC_F32_8_1D3DED.0[1], index1);
        let r = sub(a, lookup(&tables::ERFC_F32_8_1D3DED.0[0], index1));
        let p = fma(
            lookup(&tables::ERFC_F32_8_1D3DED.0[8], index1),
            r,
            lookup(&tables::ERFC_F32_8_1D3DED.0[7], index1),
        );
        let p1 = fma(p, r, lookup(&tables::ERFC_F32_8_1D3DED.0[6], index1));
        let p2 = fma(p1, r, lookup(&tables::ERFC_F32_8_1D3DED.0[5], index1));
        let p3 = fma(p2, r, lookup(&tables::ERFC_F32_8_1D3DED.0[4], index1));
        let p4 = fma(p3, r, lookup(&tables::ERFC_F32_8_1D3DED.0[3], index1));
        let p5 = fma(p4, r, lookup(&tables::ERFC_F32_8_1D3DED.0[2], index1));
        let value = fma(r, p5, base);
        let n = sub(shifted, splat::<N>(1572864.0));
        let t6 = fma(a, t1, neg(t2));
        let r1 = add(
            fma(n, splat::<N>(-0.6931472), t2),
            fma(n, splat::<N>(1.9046542e-9), t6),
        );
        let p6 = fma(splat::<N>(0.16666861), r1, splat::<N>(0.50006574));
        let p7 = fma(p6, r1, splat::<N>(1.0));
        let rest = fma(r1, p7, lookup(&tables::EXP_F32_8_92C5AC.0[1], index));
        let t7 = fma(r, p5, mul(value, rest));
        let t8 = fma(head, base, mul(head, t7));
        let tail = mul(t8, splat::<N>(5.421011e-20));
        select(lt(x, splat::<N>(0.0)), sub(splat::<N>(2.0), tail), tail)
    }
}

#[inline(always)]
unsafe fn f64_erfc<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(27.3), abs(x));
        let t1 = neg(a);
        let t2 = mul(a, t1);
        let shifted = fma(
            t2,
            splat::<N>(1.4426950408889634),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = add_int(t3, shl(index, 45));
        let head = from_bits(add_int(t4, splat_int::<N>(0x800000000000000)));
        let t5 = to_bits(fma(a, splat::<N>(1.098791241645813), splat::<N>(2.0)));
        let index1 = shr(t5, 46);
        let row1 = rows(&tables::ERFC_F64_256_3B0873.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let four3 = four_columns(row1, 4);
        let p = fma(column(four2, 0), r, column(four3, 3));
        let p1 = fma(p, r, column(four3, 2));
        let p2 = fma(p1, r, column(four3, 1));
        let p3 = fma(p2, r, column(four3, 0));
        let p4 = fma(p3, r, column(four1, 3));
        let p5 = fma(p4, r, column(four1, 2));
        let value = fma(r, p5, base);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t6 = fma(a, t1, neg(t2));
        let r1 = add(
            fma(n, splat::<N>(-0.6931471805599453), t2),
            fma(n, splat::<N>(-2.3190468138462996e-17), t6),
        );
        let p6 = fma(
            splat::<N>(0.008333332344822919),
            r1,
            splat::<N>(0.04166668113029374),
        );
        let p7 = fma(p6, r1, splat::<N>(0.16666666666668217));
        let p8 = fma(p7, r1, splat::<N>(0.4999999999999665));
        let p9 = fma(p8, r1, splat::<N>(1.0));
        let rest = fma(r1, p9, column(four, 1));
        let t7 = fma(r, p5, mul(value, rest));
        let t8 = fma(head, base, mul(head, t7));
        let tail = mul(t8, splat::<N>(2.938735877055719e-39));
        select(lt(x, splat::<N>(0.0)), sub(splat::<N>(2.0), tail), tail)
    }
}

#[inline(always)]
unsafe fn f16_erfc<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(10.1), abs(x));
        let t1 = mul(a, neg(a));
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t2 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t3 = add_int(t2, shl(index, 20));
        let head = from_bits(add_int(t3, splat_int::<N>(0x20000000)));
        let t4 = to_bits(fma(a, splat::<N>(2.97), splat::<N>(2.0)));
        let index1 = shr(t4, 22);
        let p = fma(
            lookup(&tables::ERFC_F32_8_ED1712.0[5], index1),
            a,
            lookup(&tables::ERFC_F32_8_ED1712.0[4], index1),
        );
        let p1 = fma(p, a, lookup(&tables::ERFC_F32_8_ED1712.0[3], index1));
        let p2 = fma(p1, a, lookup(&tables::ERFC_F32_8_ED1712.0[2], index1));
        let p3 = fma(p2, a, lookup(&tables::ERFC_F32_8_ED1712.0[1], index1));
        let base = lookup(&tables::ERFC_F32_8_ED1712.0[0], index1);
        let value = fma(a, p3, base);
        let n = sub(shifted, splat::<N>(1572864.0));
        let r = fma(n, splat::<N>(-0.6931472), t1);
        let p4 = fma(splat::<N>(0.16666861), r, splat::<N>(0.50006574));
        let p5 = fma(p4, r, splat::<N>(1.0));
        let rest = mul(r, p5);
        let t5 = mul(head, fma(value, rest, value));
        let tail = mul(t5, splat::<N>(5.421011e-20));
        select(lt(x, splat::<N>(0.0)), sub(splat::<N>(2.0), tail), tail)
    }
}

#[target_feature(enable = "neon")]
unsafe fn f32_erfc_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_erfc::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erfc([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_erfc_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_erfc::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erfc([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_ERFC: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_erfc_neon_x2",
        entry: &[f32_erfc_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erfc_neon_x4",
        entry: &[f32_erfc_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_erfc_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_erfc_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erfc_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_erfc_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_erfc_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erfc_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_ERFC_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_erfc_fast_neon_x2",
        entry: &[f32_erfc_fast_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erfc_fast_neon_x4",
        entry: &[f32_erfc_fast_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_erfc_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_erfc::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erfc([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_erfc_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_erfc::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erfc([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_ERFC: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_erfc_neon_x2",
        entry: &[f64_erfc_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erfc_neon_x4",
        entry: &[f64_erfc_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f16_erfc_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_erfc::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_erfc([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_erfc_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_erfc::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_erfc([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_ERFC: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_erfc_neon_x4",
        entry: &[f16_erfc_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_erfc_neon_x2",
        entry: &[f16_erfc_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn bf16_erfc_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_erfc::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_erfc([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_erfc_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_erfc::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_erfc([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_ERFC: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_erfc_neon_x4",
        entry: &[bf16_erfc_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_erfc_neon_x2",
        entry: &[bf16_erfc_neon_x2],
    },
];
