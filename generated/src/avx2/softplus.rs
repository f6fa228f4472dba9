// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softplus.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_softplus<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(105.0), abs(x));
        let t1 = neg(a);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t2 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t3 = add_int(t2, shl(index, 20));
        let head = from_bits(add_int(t3, splat_int::<N>(0x20000000)));
        let t4 = min(splat::<N>(19.0), a);
        let t5 = to_bits(fma(t4, splat::<N>(1.5787895), splat::<N>(2.0)));
        let index1 = shr(t5, 22);
        let r = sub(t4, lookup(&tables::SOFTPLUS_F32_8_6DE92E.0[0], index1));
        let t6 = lookup(&tables::SOFTPLUS_F32_8_6DE92E.0[2], index1);
        let t7 = lookup(&tables::SOFTPLUS_F32_8_6DE92E.0[1], index1);
        let t8 = fma(r, t6, t7);
        let t9 = mul(head, t8);
        let t10 = mul(max(splat::<N>(0.0), x), splat::<N>(1.8446744e19));
        let t11 = max(t9, t10);
        let t12 = min(t9, t10);
        let t13 = add(t11, t12);
        let t14 = add(sub(t11, t13), t12);
        let square = mul(r, r);
        let p = fma(
            lookup(&tables::SOFTPLUS_F32_8_6DE92E.0[8], index1),
            r,
            lookup(&tables::SOFTPLUS_F32_8_6DE92E.0[7], index1),
        );
        let p1 = fma(p, r, lookup(&tables::SOFTPLUS_F32_8_6DE92E.0[6], index1));
        let p2 = fma(p1, r, lookup(&tables::SOFTPLUS_F32_8_6DE92E.0[5], index1));
        let p3 = fma(p2, r, lookup(&tables::SOFTPLUS_F32_8_6DE92E.0[4], index1));
        let p4 = fma(p3, r, lookup(&tables::SOFTPLUS_F32_8_6DE92E.0[3], index1));
        let value = fma(square, p4, t8);
        let n = sub(shifted, splat::<N>(1572864.0));
        let r1 = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), t1));
        let p5 = fma(splat::<N>(0.04166718), r1, splat::<N>(0.16668047));
        let p6 = fma(p5, r1, splat::<N>(0.5));
        let p7 = fma(p6, r1, splat::<N>(1.0));
        let rest = fma(r1, p7, lookup(&tables::EXP_F32_8_92C5AC.0[1], index));
        let t15 = fma(r, t6, sub(t7, t8));
        let t16 = fma(square, p4, fma(value, rest, t15));
        let t17 = fma(head, t8, neg(t9));
        let t18 = add(t14, fma(head, t16, t17));
        let t19 = mul(add(t13, t18), splat::<N>(5.421011e-20));
        select(lt(splat::<N>(19.0), x), x, t19)
    }
}

#[inline(always)]
unsafe fn f32_softplus_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(105.0), abs(x));
        let t1 = neg(a);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t2 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t3 = add_int(t2, shl(index, 20));
        let head = from_bits(add_int(t3, splat_int::<N>(0x20000000)));
        let t4 = min(splat::<N>(19.0), a);
        let t5 = to_bits(fma(t4, splat::<N>(1.5787895), splat::<N>(2.0)));
        let index1 = shr(t5, 22);
        let base = lookup(&tables::SOFTPLUS_F32_8_69456D.0[1], index1);
        let r = sub(t4, lookup(&tables::SOFTPLUS_F32_8_69456D.0[0], index1));
        let p = fma(
            lookup(&tables::SOFTPLUS_F32_8_69456D.0[7], index1),
            r,
            lookup(&tables::SOFTPLUS_F32_8_69456D.0[6], index1),
        );
        let p1 = fma(p, r, lookup(&tables::SOFTPLUS_F32_8_69456D.0[5], index1));
        let p2 = fma(p1, r, lookup(&tables::SOFTPLUS_F32_8_69456D.0[4], index1));
        let p3 = fma(p2, r, lookup(&tables::SOFTPLUS_F32_8_69456D.0[3], index1));
        let p4 = fma(p3, r, lookup(&tables::SOFTPLUS_F32_8_69456D.0[2], index1));
        let value = fma(r, p4, base);
        let n = sub(shifted, splat::<N>(1572864.0));
        let r1 = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), t1));
        let p5 = fma(splat::<N>(0.16666861), r1, splat::<N>(0.50006574));
        let p6 = fma(p5, r1, splat::<N>(1.0));
        let rest = fma(r1, p6, lookup(&tables::EXP_F32_8_92C5AC.0[1], index));
        let t6 = fma(r, p4, mul(value, rest));
        let t7 = fma(head, base, mul(head, t6));
        add(max(splat::<N>(0.0), x), mul(t7, splat::<N>(5.421011e-20)))
    }
}

#[inline(always)]
unsafe fn f64_softplus<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(746.0), abs(x));
        let t1 = neg(a);
        let shifted = fma(
            t1,
            splat::<N>(1.4426950408889634),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = add_int(t2, shl(index, 45));
        let head = from_bits(add_int(t3, splat_int::<N>(0x800000000000000)));
        let t4 = min(splat::<N>(39.0), a);
        let t5 = to_bits(fma(t4, splat::<N>(0.7691538333892822), splat::<N>(2.0)));
        let index1 = shr(t5, 46);
        let row1 = rows(&tables::SOFTPLUS_F64_256_54514D.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t6 = mul(head, base);
        let t7 = mul(max(splat::<N>(0.0), x), splat::<N>(3.402823669209385e38));
        let t8 = max(t6, t7);
        let t9 = min(t6, t7);
        let t10 = add(t8, t9);
        let t11 = add(sub(t8, t10), t9);
        let r = sub(t4, column(four1, 0));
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
        let r1 = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), t1),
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
        let t12 = fma(r, p5, mul(value, rest));
        let t13 = fma(head, base, neg(t6));
        let t14 = add(t11, fma(head, t12, t13));
        let t15 = mul(add(t10, t14), splat::<N>(2.938735877055719e-39));
        select(lt(splat::<N>(39.0), x), x, t15)
    }
}

#[inline(always)]
unsafe fn f64_softplus_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(746.0), abs(x));
        let t1 = neg(a);
        let shifted = fma(
            t1,
            splat::<N>(1.4426950408889634),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = add_int(t2, shl(index, 45));
        let head = from_bits(add_int(t3, splat_int::<N>(0x800000000000000)));
        let t4 = min(splat::<N>(39.0), a);
        let t5 = to_bits(fma(t4, splat::<N>(0.7691538333892822), splat::<N>(2.0)));
        let index1 = shr(t5, 46);
        let row1 = rows(&tables::SOFTPLUS_F64_256_427DE4.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(t4, column(four1, 0));
        let four2 = four_columns(row1, 4);
        let p = fma(column(four2, 3), r, column(four2, 2));
        let p1 = fma(p, r, column(four2, 1));
        let p2 = fma(p1, r, column(four2, 0));
        let p3 = fma(p2, r, column(four1, 3));
        let p4 = fma(p3, r, column(four1, 2));
        let value = fma(r, p4, base);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let r1 = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), t1),
        );
        let p5 = fma(
            splat::<N>(0.008333332344822919),
            r1,
            splat::<N>(0.04166668113029374),
        );
        let p6 = fma(p5, r1, splat::<N>(0.16666666666668217));
        let p7 = fma(p6, r1, splat::<N>(0.4999999999999665));
        let p8 = fma(p7, r1, splat::<N>(1.0));
        let rest = fma(r1, p8, column(four, 1));
        let t6 = fma(r, p4, mul(value, rest));
        let t7 = fma(head, base, mul(head, t6));
        add(max(splat::<N>(0.0), x), mul(t7, splat::<N>(2.938735877055719e-39)))
    }
}

#[inline(always)]
unsafe fn f16_softplus<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(105.0), abs(x));
        let t1 = neg(a);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t2 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t3 = add_int(t2, shl(index, 20));
        let head = from_bits(add_int(t3, splat_int::<N>(0x20000000)));
        let t4 = min(splat::<N>(19.0), a);
        let t5 = to_bits(fma(t4, splat::<N>(1.5787895), splat::<N>(2.0)));
        let index1 = shr(t5, 22);
        let p = fma(
            lookup(&tables::SOFTPLUS_F32_8_ED80D9.0[5], index1),
            t4,
            lookup(&tables::SOFTPLUS_F32_8_ED80D9.0[4], index1),
        );
        let p1 = fma(p, t4, lookup(&tables::SOFTPLUS_F32_8_ED80D9.0[3], index1));
        let p2 = fma(p1, t4, lookup(&tables::SOFTPLUS_F32_8_ED80D9.0[2], index1));
        let p3 = fma(p2, t4, lookup(&tables::SOFTPLUS_F32_8_ED80D9.0[1], index1));
        let base = lookup(&tables::SOFTPLUS_F32_8_ED80D9.0[0], index1);
        let value = fma(t4, p3, base);
        let n = sub(shifted, splat::<N>(1572864.0));
        let r = fma(n, splat::<N>(-0.6931472), t1);
        let p4 = fma(splat::<N>(0.16666861), r, splat::<N>(0.50006574));
        let p5 = fma(p4, r, splat::<N>(1.0));
        let rest = mul(r, p5);
        let t6 = mul(head, fma(value, rest, value));
        add(max(splat::<N>(0.0), x), mul(t6, splat::<N>(5.421011e-20)))
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_softplus_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_softplus::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_softplus([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_softplus_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_softplus::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_softplus([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_SOFTPLUS: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_softplus_avx2_x2",
        entry: &[f32_softplus_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_softplus_avx2_x4",
        entry: &[f32_softplus_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_softplus_fast_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_softplus_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_softplus_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_softplus_fast_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_softplus_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_softplus_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_SOFTPLUS_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_softplus_fast_avx2_x2",
        entry: &[f32_softplus_fast_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_softplus_fast_avx2_x4",
        entry: &[f32_softplus_fast_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_softplus_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_softplus::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_softplus([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_softplus_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_softplus::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_softplus([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_SOFTPLUS: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_softplus_avx2_x2",
        entry: &[f64_softplus_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_softplus_avx2_x4",
        entry: &[f64_softplus_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_softplus_fast_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_softplus_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_softplus_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_softplus_fast_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_softplus_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_softplus_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_SOFTPLUS_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_softplus_fast_avx2_x4",
        entry: &[f64_softplus_fast_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_softplus_fast_avx2_x2",
        entry: &[f64_softplus_fast_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_softplus_avx2_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_softplus::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_softplus([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_softplus_avx2_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_softplus::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_softplus([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F16_SOFTPLUS: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_softplus_avx2_x4",
        entry: &[f16_softplus_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_softplus_avx2_x2",
        entry: &[f16_softplus_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_softplus_avx2_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_softplus::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_softplus([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_softplus_avx2_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_softplus::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_softplus([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const BF16_SOFTPLUS: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_softplus_avx2_x4",
        entry: &[bf16_softplus_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_softplus_avx2_x2",
        entry: &[bf16_softplus_avx2_x2],
    },
];
