// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softplus.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f16_softplus<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(105.0), abs(x));
        let t1 = neg(a);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(1572864.0));
        let n = sub(shifted, splat::<N>(1572864.0));
        let r = fma(n, splat::<N>(-0.6931472), t1);
        let index = to_bits(shifted);
        let t2 = min(splat::<N>(19.0), a);
        let t3 = to_bits(fma(t2, splat::<N>(1.5787895), splat::<N>(2.0)));
        let index1 = shr(t3, 20);
        let row = gather(&tables::SOFTPLUS_F32_32_3F0605.0, index1);
        let base = column(row, 0);
        let p = fma(column(row, 3), t2, column(row, 2));
        let p1 = fma(p, t2, column(row, 1));
        let p2 = fma(splat::<N>(0.16666861), r, splat::<N>(0.50006574));
        let p3 = fma(p2, r, splat::<N>(1.0));
        let rest = mul(r, p3);
        let value = fma(t2, p1, base);
        let t4 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t5 = add_int(t4, shl(index, 20));
        let head = from_bits(add_int(t5, splat_int::<N>(0x20000000)));
        let t6 = mul(head, fma(value, rest, value));
        add(max(splat::<N>(0.0), x), mul(t6, splat::<N>(5.421011e-20)))
    }
}

#[inline(always)]
unsafe fn f32_softplus<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(105.0), abs(x));
        let t1 = neg(a);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(1572864.0));
        let n = sub(shifted, splat::<N>(1572864.0));
        let r = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), t1));
        let index = to_bits(shifted);
        let t2 = min(splat::<N>(19.0), a);
        let t3 = to_bits(fma(t2, splat::<N>(1.5787895), splat::<N>(2.0)));
        let index1 = shr(t3, 20);
        let row = gather(&tables::SOFTPLUS_F32_32_F01F56.0, index1);
        let base = column(row, 1);
        let r1 = sub(t2, column(row, 0));
        let p = fma(column(row, 6), r1, column(row, 5));
        let p1 = fma(p, r1, column(row, 4));
        let p2 = fma(p1, r1, column(row, 3));
        let p3 = fma(p2, r1, column(row, 2));
        let p4 = fma(splat::<N>(0.04166718), r, splat::<N>(0.16668047));
        let p5 = fma(p4, r, splat::<N>(0.5));
        let p6 = fma(p5, r, splat::<N>(1.0));
        let rest = fma(r, p6, lookup(&tables::EXP_F32_8_92C5AC.0[1], index));
        let value = fma(r1, p3, base);
        let t4 = fma(r1, p3, mul(value, rest));
        let t5 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t6 = add_int(t5, shl(index, 20));
        let head = from_bits(add_int(t6, splat_int::<N>(0x20000000)));
        let t7 = mul(head, base);
        let t8 = fma(head, base, neg(t7));
        let t9 = mul(max(splat::<N>(0.0), x), splat::<N>(1.8446744e19));
        let t10 = max(t7, t9);
        let t11 = min(t7, t9);
        let t12 = add(t10, t11);
        let t13 = add(sub(t10, t12), t11);
        let t14 = add(t13, fma(head, t4, t8));
        let t15 = mul(add(t12, t14), splat::<N>(5.421011e-20));
        select(lt(splat::<N>(19.0), x), x, t15)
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
        let n = sub(shifted, splat::<N>(1572864.0));
        let r = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), t1));
        let index = to_bits(shifted);
        let t2 = min(splat::<N>(19.0), a);
        let t3 = to_bits(fma(t2, splat::<N>(1.5787895), splat::<N>(2.0)));
        let index1 = shr(t3, 20);
        let row = gather(&tables::SOFTPLUS_F32_32_A6C889.0, index1);
        let base = column(row, 1);
        let r1 = sub(t2, column(row, 0));
        let p = fma(column(row, 5), r1, column(row, 4));
        let p1 = fma(p, r1, column(row, 3));
        let p2 = fma(p1, r1, column(row, 2));
        let p3 = fma(splat::<N>(0.16666861), r, splat::<N>(0.50006574));
        let p4 = fma(p3, r, splat::<N>(1.0));
        let rest = fma(r, p4, lookup(&tables::EXP_F32_8_92C5AC.0[1], index));
        let value = fma(r1, p2, base);
        let t4 = fma(r1, p2, mul(value, rest));
        let t5 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t6 = add_int(t5, shl(index, 20));
        let head = from_bits(add_int(t6, splat_int::<N>(0x20000000)));
        let t7 = fma(head, base, mul(head, t4));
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
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let r = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), t1),
        );
        let index = to_bits(shifted);
        let t2 = min(splat::<N>(39.0), a);
        let t3 = to_bits(fma(t2, splat::<N>(0.7691538333892822), splat::<N>(2.0)));
        let index1 = shr(t3, 47);
        let row = gather(&tables::SOFTPLUS_F64_128_763D81.0, index1);
        let base = column(row, 1);
        let r1 = sub(t2, column(row, 0));
        let p = fma(column(row, 9), r1, column(row, 8));
        let p1 = fma(p, r1, column(row, 7));
        let p2 = fma(p1, r1, column(row, 6));
        let p3 = fma(p2, r1, column(row, 5));
        let p4 = fma(p3, r1, column(row, 4));
        let p5 = fma(p4, r1, column(row, 3));
        let p6 = fma(p5, r1, column(row, 2));
        let row1 = gather(&tables::EXP_F64_128_22EDFB.0, index);
        let p7 = fma(
            splat::<N>(0.008333332344822919),
            r,
            splat::<N>(0.04166668113029374),
        );
        let p8 = fma(p7, r, splat::<N>(0.16666666666668217));
        let p9 = fma(p8, r, splat::<N>(0.4999999999999665));
        let p10 = fma(p9, r, splat::<N>(1.0));
        let rest = fma(r, p10, column(row1, 1));
        let value = fma(r1, p6, base);
        let t4 = fma(r1, p6, mul(value, rest));
        let t5 = to_bits(column(row1, 0));
        let t6 = add_int(t5, shl(index, 45));
        let head = from_bits(add_int(t6, splat_int::<N>(0x800000000000000)));
        let t7 = mul(head, base);
        let t8 = fma(head, base, neg(t7));
        let t9 = mul(max(splat::<N>(0.0), x), splat::<N>(3.402823669209385e38));
        let t10 = max(t7, t9);
        let t11 = min(t7, t9);
        let t12 = add(t10, t11);
        let t13 = add(sub(t10, t12), t11);
        let t14 = add(t13, fma(head, t4, t8));
        let t15 = mul(add(t12, t14), splat::<N>(2.938735877055719e-39));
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
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let r = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), t1),
        );
        let index = to_bits(shifted);
        let t2 = min(splat::<N>(39.0), a);
        let t3 = to_bits(fma(t2, splat::<N>(0.7691538333892822), splat::<N>(2.0)));
        let index1 = shr(t3, 47);
        let row = gather(&tables::SOFTPLUS_F64_128_17C810.0, index1);
        let base = column(row, 1);
        let r1 = sub(t2, column(row, 0));
        let p = fma(column(row, 8), r1, column(row, 7));
        let p1 = fma(p, r1, column(row, 6));
        let p2 = fma(p1, r1, column(row, 5));
        let p3 = fma(p2, r1, column(row, 4));
        let p4 = fma(p3, r1, column(row, 3));
        let p5 = fma(p4, r1, column(row, 2));
        let row1 = gather(&tables::EXP_F64_128_22EDFB.0, index);
        let p6 = fma(
            splat::<N>(0.008333332344822919),
            r,
            splat::<N>(0.04166668113029374),
        );
        let p7 = fma(p6, r, splat::<N>(0.16666666666668217));
        let p8 = fma(p7, r, splat::<N>(0.4999999999999665));
        let p9 = fma(p8, r, splat::<N>(1.0));
        let rest = fma(r, p9, column(row1, 1));
        let value = fma(r1, p5, base);
        let t4 = fma(r1, p5, mul(value, rest));
        let t5 = to_bits(column(row1, 0));
        let t6 = add_int(t5, shl(index, 45));
        let head = from_bits(add_int(t6, splat_int::<N>(0x800000000000000)));
        let t7 = fma(head, base, mul(head, t4));
        add(max(splat::<N>(0.0), x), mul(t7, splat::<N>(2.938735877055719e-39)))
    }
}

#[target_feature(enable = "neon")]
unsafe fn f16_softplus_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_softplus::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_softplus([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_softplus_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_softplus::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_softplus([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_SOFTPLUS: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_softplus_neon_x4",
        entry: &[f16_softplus_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_softplus_neon_x2",
        entry: &[f16_softplus_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn bf16_softplus_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_softplus::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_softplus([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_softplus_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_softplus::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_softplus([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_SOFTPLUS: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_softplus_neon_x4",
        entry: &[bf16_softplus_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_softplus_neon_x2",
        entry: &[bf16_softplus_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_softplus_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_softplus::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_softplus([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_softplus_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_softplus::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_softplus([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_SOFTPLUS: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_softplus_neon_x2",
        entry: &[f32_softplus_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_softplus_neon_x4",
        entry: &[f32_softplus_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_softplus_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_softplus_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_softplus_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_softplus_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_softplus_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_softplus_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_SOFTPLUS_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_softplus_fast_neon_x4",
        entry: &[f32_softplus_fast_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_softplus_fast_neon_x2",
        entry: &[f32_softplus_fast_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_softplus_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_softplus::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_softplus([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_softplus_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_softplus::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_softplus([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_SOFTPLUS: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_softplus_neon_x2",
        entry: &[f64_softplus_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_softplus_neon_x4",
        entry: &[f64_softplus_neon_x4],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_softplus_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_softplus_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_softplus_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_softplus_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_softplus_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_softplus_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_SOFTPLUS_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_softplus_fast_neon_x2",
        entry: &[f64_softplus_fast_neon_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_softplus_fast_neon_x4",
        entry: &[f64_softplus_fast_neon_x4],
    },
];
