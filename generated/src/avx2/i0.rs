// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_i0<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(92.0), abs(x));
        let shifted = fma(a, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t1 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t2 = add_int(t1, shl(index, 20));
        let head = from_bits(add_int(t2, splat_int::<N>(0xfc000000)));
        let t3 = mul(head, splat::<N>(1.0));
        let t4 = to_bits(fma(a, splat::<N>(5.542924), splat::<N>(2.0)));
        let index1 = shr(t4, 23);
        let r = sub(a, lookup(&tables::BESSEL_F32_8_8182F9.0[0], index1));
        let t5 = lookup(&tables::BESSEL_F32_8_8182F9.0[2], index1);
        let t6 = lookup(&tables::BESSEL_F32_8_8182F9.0[1], index1);
        let t7 = fma(r, t5, t6);
        let square = mul(r, r);
        let p = fma(
            lookup(&tables::BESSEL_F32_8_8182F9.0[11], index1),
            r,
            lookup(&tables::BESSEL_F32_8_8182F9.0[10], index1),
        );
        let p1 = fma(p, r, lookup(&tables::BESSEL_F32_8_8182F9.0[9], index1));
        let p2 = fma(p1, r, lookup(&tables::BESSEL_F32_8_8182F9.0[8], index1));
        let p3 = fma(p2, r, lookup(&tables::BESSEL_F32_8_8182F9.0[7], index1));
        let p4 = fma(p3, r, lookup(&tables::BESSEL_F32_8_8182F9.0[6], index1));
        let p5 = fma(p4, r, lookup(&tables::BESSEL_F32_8_8182F9.0[5], index1));
        let p6 = fma(p5, r, lookup(&tables::BESSEL_F32_8_8182F9.0[4], index1));
        let p7 = fma(p6, r, lookup(&tables::BESSEL_F32_8_8182F9.0[3], index1));
        let value = fma(square, p7, t7);
        let n = sub(shifted, splat::<N>(1572864.0));
        let r1 = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), a));
        let p8 = fma(splat::<N>(0.04166718), r1, splat::<N>(0.16668047));
        let p9 = fma(p8, r1, splat::<N>(0.5));
        let p10 = fma(p9, r1, splat::<N>(1.0));
        let rest = fma(r1, p10, lookup(&tables::EXP_F32_8_92C5AC.0[1], index));
        let t8 = fma(r, t5, sub(t6, t7));
        let t9 = fma(square, p7, fma(value, rest, t8));
        let t10 = fma(t3, t7, mul(t3, t9));
        mul(t10, splat::<N>(256.0))
    }
}

#[inline(always)]
unsafe fn f32_i0_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(92.0), abs(x));
        let shifted = fma(a, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t1 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t2 = add_int(t1, shl(index, 20));
        let head = from_bits(add_int(t2, splat_int::<N>(0xfc000000)));
        let t3 = mul(head, splat::<N>(1.0));
        let t4 = to_bits(fma(a, splat::<N>(5.542924), splat::<N>(2.0)));
        let index1 = shr(t4, 23);
        let base = lookup(&tables::BESSEL_F32_8_E10388.0[1], index1);
        let r = sub(a, lookup(&tables::BESSEL_F32_8_E10388.0[0], index1));
        let p = fma(
            lookup(&tables::BESSEL_F32_8_E10388.0[10], index1),
            r,
            lookup(&tables::BESSEL_F32_8_E10388.0[9], index1),
        );
        let p1 = fma(p, r, lookup(&tables::BESSEL_F32_8_E10388.0[8], index1));
        let p2 = fma(p1, r, lookup(&tables::BESSEL_F32_8_E10388.0[7], index1));
        let p3 = fma(p2, r, lookup(&tables::BESSEL_F32_8_E10388.0[6], index1));
        let p4 = fma(p3, r, lookup(&tables::BESSEL_F32_8_E10388.0[5], index1));
        let p5 = fma(p4, r, lookup(&tables::BESSEL_F32_8_E10388.0[4], index1));
        let p6 = fma(p5, r, lookup(&tables::BESSEL_F32_8_E10388.0[3], index1));
        let p7 = fma(p6, r, lookup(&tables::BESSEL_F32_8_E10388.0[2], index1));
        let value = fma(r, p7, base);
        let n = sub(shifted, splat::<N>(1572864.0));
        let r1 = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), a));
        let p8 = fma(splat::<N>(0.16666861), r1, splat::<N>(0.50006574));
        let p9 = fma(p8, r1, splat::<N>(1.0));
        let rest = fma(r1, p9, lookup(&tables::EXP_F32_8_92C5AC.0[1], index));
        let t5 = fma(r, p7, mul(value, rest));
        let t6 = fma(t3, base, mul(t3, t5));
        max(splat::<N>(1.0), mul(t6, splat::<N>(256.0)))
    }
}

#[inline(always)]
unsafe fn f64_i0<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(714.0), abs(x));
        let shifted = fma(
            a,
            splat::<N>(1.4426950408889634),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = add_int(t1, shl(index, 45));
        let head = from_bits(add_int(t2, splat_int::<N>(0xff80000000000000)));
        let t3 = mul(head, splat::<N>(1.0));
        let t4 = to_bits(fma(a, splat::<N>(0.7142142653465271), splat::<N>(2.0)));
        let index1 = shr(t4, 47);
        let row1 = rows(&tables::BESSEL_F64_256_C225FE.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let p = fma(column(four2, 1), r, column(four2, 0));
        let four3 = four_columns(row1, 4);
        let p1 = fma(p, r, column(four3, 3));
        let p2 = fma(p1, r, column(four3, 2));
        let p3 = fma(p2, r, column(four3, 1));
        let p4 = fma(p3, r, column(four3, 0));
        let p5 = fma(p4, r, column(four1, 3));
        let p6 = fma(p5, r, column(four1, 2));
        let value = fma(r, p6, base);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let r1 = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), a),
        );
        let p7 = fma(
            splat::<N>(0.008333332344822919),
            r1,
            splat::<N>(0.04166668113029374),
        );
        let p8 = fma(p7, r1, splat::<N>(0.16666666666668217));
        let p9 = fma(p8, r1, splat::<N>(0.4999999999999665));
        let p10 = fma(p9, r1, splat::<N>(1.0));
        let rest = fma(r1, p10, column(four, 1));
        let t5 = fma(r, p6, mul(value, rest));
        let t6 = fma(t3, base, mul(t3, t5));
        mul(t6, splat::<N>(256.0))
    }
}

#[inline(always)]
unsafe fn f64_i0_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(714.0), abs(x));
        let shifted = fma(
            a,
            splat::<N>(1.4426950408889634),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = add_int(t1, shl(index, 45));
        let head = from_bits(add_int(t2, splat_int::<N>(0xff80000000000000)));
        let t3 = mul(head, splat::<N>(1.0));
        let t4 = to_bits(fma(a, splat::<N>(0.7142142653465271), splat::<N>(2.0)));
        let index1 = shr(t4, 47);
        let row1 = rows(&tables::BESSEL_F64_256_C225FE.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let p = fma(column(four2, 1), r, column(four2, 0));
        let four3 = four_columns(row1, 4);
        let p1 = fma(p, r, column(four3, 3));
        let p2 = fma(p1, r, column(four3, 2));
        let p3 = fma(p2, r, column(four3, 1));
        let p4 = fma(p3, r, column(four3, 0));
        let p5 = fma(p4, r, column(four1, 3));
        let p6 = fma(p5, r, column(four1, 2));
        let value = fma(r, p6, base);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let r1 = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), a),
        );
        let p7 = fma(
            splat::<N>(0.008333332344822919),
            r1,
            splat::<N>(0.04166668113029374),
        );
        let p8 = fma(p7, r1, splat::<N>(0.16666666666668217));
        let p9 = fma(p8, r1, splat::<N>(0.4999999999999665));
        let p10 = fma(p9, r1, splat::<N>(1.0));
        let rest = fma(r1, p10, column(four, 1));
        let t5 = fma(r, p6, mul(value, rest));
        let t6 = fma(t3, base, mul(t3, t5));
        max(splat::<N>(1.0), mul(t6, splat::<N>(256.0)))
    }
}

#[inline(always)]
unsafe fn f16_i0<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(92.0), abs(x));
        let shifted = fma(a, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t1 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t2 = add_int(t1, shl(index, 20));
        let head = from_bits(add_int(t2, splat_int::<N>(0xfc000000)));
        let t3 = to_bits(fma(a, splat::<N>(5.542924), splat::<N>(2.0)));
        let index1 = shr(t3, 23);
        let p = fma(
            lookup(&tables::BESSEL_F32_8_DFD4B7.0[7], index1),
            a,
            lookup(&tables::BESSEL_F32_8_DFD4B7.0[6], index1),
        );
        let p1 = fma(p, a, lookup(&tables::BESSEL_F32_8_DFD4B7.0[5], index1));
        let p2 = fma(p1, a, lookup(&tables::BESSEL_F32_8_DFD4B7.0[4], index1));
        let p3 = fma(p2, a, lookup(&tables::BESSEL_F32_8_DFD4B7.0[3], index1));
        let p4 = fma(p3, a, lookup(&tables::BESSEL_F32_8_DFD4B7.0[2], index1));
        let p5 = fma(p4, a, lookup(&tables::BESSEL_F32_8_DFD4B7.0[1], index1));
        let base = lookup(&tables::BESSEL_F32_8_DFD4B7.0[0], index1);
        let value = fma(a, p5, base);
        let n = sub(shifted, splat::<N>(1572864.0));
        let r = fma(n, splat::<N>(-0.6931472), a);
        let p6 = fma(splat::<N>(0.16666861), r, splat::<N>(0.50006574));
        let p7 = fma(p6, r, splat::<N>(1.0));
        let rest = mul(r, p7);
        let t4 = mul(mul(head, splat::<N>(1.0)), fma(value, rest, value));
        mul(t4, splat::<N>(256.0))
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_i0_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_i0::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i0([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_i0_avx2_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_i0::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i0([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_i0_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_i0::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i0([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_i0_avx2_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_i0::<8>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i0([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_I0: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i0_avx2_x4",
        entry: &[f32_i0_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i0_avx2_x1",
        entry: &[f32_i0_avx2_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i0_avx2_x2",
        entry: &[f32_i0_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i0_avx2_x8",
        entry: &[f32_i0_avx2_x8],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_i0_fast_avx2_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_i0_fast::<8>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i0_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_i0_fast_avx2_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_i0_fast::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i0_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_i0_fast_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_i0_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i0_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_i0_fast_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_i0_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i0_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_I0_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i0_fast_avx2_x8",
        entry: &[f32_i0_fast_avx2_x8],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i0_fast_avx2_x1",
        entry: &[f32_i0_fast_avx2_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i0_fast_avx2_x2",
        entry: &[f32_i0_fast_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i0_fast_avx2_x4",
        entry: &[f32_i0_fast_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_i0_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_i0::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i0([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_i0_avx2_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_i0::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i0([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_i0_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_i0::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i0([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_i0_avx2_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_i0::<8>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i0([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_I0: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i0_avx2_x2",
        entry: &[f64_i0_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i0_avx2_x1",
        entry: &[f64_i0_avx2_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i0_avx2_x4",
        entry: &[f64_i0_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i0_avx2_x8",
        entry: &[f64_i0_avx2_x8],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_i0_fast_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_i0_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i0_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_i0_fast_avx2_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_i0_fast::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i0_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_i0_fast_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_i0_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i0_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_i0_fast_avx2_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_i0_fast::<8>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i0_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_I0_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i0_fast_avx2_x2",
        entry: &[f64_i0_fast_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i0_fast_avx2_x1",
        entry: &[f64_i0_fast_avx2_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i0_fast_avx2_x4",
        entry: &[f64_i0_fast_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i0_fast_avx2_x8",
        entry: &[f64_i0_fast_avx2_x8],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_i0_avx2_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_i0::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_i0([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_i0_avx2_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_i0::<1>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_i0([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_i0_avx2_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_i0::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_i0([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_i0_avx2_x8(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_i0::<8>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_i0([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F16_I0: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_i0_avx2_x4",
        entry: &[f16_i0_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_i0_avx2_x1",
        entry: &[f16_i0_avx2_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_i0_avx2_x2",
        entry: &[f16_i0_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_i0_avx2_x8",
        entry: &[f16_i0_avx2_x8],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_i0_avx2_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_i0::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_i0([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_i0_avx2_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_i0::<1>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_i0([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_i0_avx2_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_i0::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_i0([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_i0_avx2_x8(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_i0::<8>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_i0([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const BF16_I0: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_i0_avx2_x4",
        entry: &[bf16_i0_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_i0_avx2_x1",
        entry: &[bf16_i0_avx2_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_i0_avx2_x2",
        entry: &[bf16_i0_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_i0_avx2_x8",
        entry: &[bf16_i0_avx2_x8],
    },
];
