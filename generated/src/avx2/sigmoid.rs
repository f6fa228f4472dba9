// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sigmoid.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_sigmoid<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(20.0), max(splat::<N>(-110.0), x));
        let t2 = neg(t1);
        let shifted = fma(t2, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t3 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t4 = add_int(t3, shl(index, 20));
        let head = from_bits(add_int(t4, splat_int::<N>(0xe0000000)));
        let t5 = max(splat::<N>(5.421011e-20), head);
        let t6 = min(splat::<N>(5.421011e-20), head);
        let t7 = add(t5, t6);
        let n = sub(shifted, splat::<N>(1572864.0));
        let r = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), t2));
        let p = fma(splat::<N>(0.04166718), r, splat::<N>(0.16668047));
        let p1 = fma(p, r, splat::<N>(0.5));
        let p2 = fma(p1, r, splat::<N>(1.0));
        let rest = fma(r, p2, lookup(&tables::EXP_F32_8_92C5AC.0[1], index));
        let t8 = add(sub(t5, t7), t6);
        let t9 = fma(head, rest, t8);
        let estimate = div(splat::<N>(1.0), add(t7, t9));
        let t10 = fma(estimate, neg(t7), splat::<N>(1.0));
        let error = fma(neg(estimate), t9, t10);
        mul(fma(estimate, error, estimate), splat::<N>(5.421011e-20))
    }
}

#[inline(always)]
unsafe fn f32_sigmoid_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(20.0), max(splat::<N>(-110.0), x));
        let t2 = neg(t1);
        let shifted = fma(t2, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t3 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t4 = add_int(t3, shl(index, 20));
        let head = from_bits(add_int(t4, splat_int::<N>(0xe0000000)));
        let n = sub(shifted, splat::<N>(1572864.0));
        let r = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), t2));
        let p = fma(splat::<N>(0.16666861), r, splat::<N>(0.50006574));
        let p1 = fma(p, r, splat::<N>(1.0));
        let rest = fma(r, p1, lookup(&tables::EXP_F32_8_92C5AC.0[1], index));
        let t5 = fma(head, rest, add(head, splat::<N>(5.421011e-20)));
        div(splat::<N>(5.421011e-20), t5)
    }
}

#[inline(always)]
unsafe fn f64_sigmoid<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(40.0), max(splat::<N>(-753.0), x));
        let t2 = neg(t1);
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
        let head = from_bits(add_int(t4, splat_int::<N>(0xf800000000000000)));
        let t5 = max(splat::<N>(2.938735877055719e-39), head);
        let t6 = min(splat::<N>(2.938735877055719e-39), head);
        let t7 = add(t5, t6);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let r = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), t2),
        );
        let p = fma(
            splat::<N>(0.008333332344822919),
            r,
            splat::<N>(0.04166668113029374),
        );
        let p1 = fma(p, r, splat::<N>(0.16666666666668217));
        let p2 = fma(p1, r, splat::<N>(0.4999999999999665));
        let p3 = fma(p2, r, splat::<N>(1.0));
        let rest = fma(r, p3, column(four, 1));
        let t8 = add(sub(t5, t7), t6);
        let t9 = fma(head, rest, t8);
        let estimate = div(splat::<N>(1.0), add(t7, t9));
        let t10 = fma(estimate, neg(t7), splat::<N>(1.0));
        let error = fma(neg(estimate), t9, t10);
        mul(fma(estimate, error, estimate), splat::<N>(2.938735877055719e-39))
    }
}

#[inline(always)]
unsafe fn f64_sigmoid_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(40.0), max(splat::<N>(-753.0), x));
        let t2 = neg(t1);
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
        let head = from_bits(add_int(t4, splat_int::<N>(0xf800000000000000)));
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let r = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), t2),
        );
        let p = fma(
            splat::<N>(0.008333332344822919),
            r,
            splat::<N>(0.04166668113029374),
        );
        let p1 = fma(p, r, splat::<N>(0.16666666666668217));
        let p2 = fma(p1, r, splat::<N>(0.4999999999999665));
        let p3 = fma(p2, r, splat::<N>(1.0));
        let rest = fma(r, p3, column(four, 1));
        let t5 = fma(head, rest, add(head, splat::<N>(2.938735877055719e-39)));
        div(splat::<N>(2.938735877055719e-39), t5)
    }
}

#[inline(always)]
unsafe fn f16_sigmoid<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(20.0), max(splat::<N>(-110.0), x));
        let t2 = neg(t1);
        let shifted = fma(t2, splat::<N>(1.442695), splat::<N>(1572864.0));
        let index = to_bits(shifted);
        let t3 = to_bits(lookup(&tables::EXP_F32_8_92C5AC.0[0], index));
        let t4 = add_int(t3, shl(index, 20));
        let head = from_bits(add_int(t4, splat_int::<N>(0xe0000000)));
        let n = sub(shifted, splat::<N>(1572864.0));
        let r = fma(n, splat::<N>(-0.6931472), t2);
        let p = fma(splat::<N>(0.16666861), r, splat::<N>(0.50006574));
        let p1 = fma(p, r, splat::<N>(1.0));
        let rest = mul(r, p1);
        let t5 = fma(head, rest, add(head, splat::<N>(5.421011e-20)));
        div(splat::<N>(5.421011e-20), t5)
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_sigmoid_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_sigmoid::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_sigmoid([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_sigmoid_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_sigmoid::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_sigmoid([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_SIGMOID: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_sigmoid_avx2_x2",
        entry: &[f32_sigmoid_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_sigmoid_avx2_x4",
        entry: &[f32_sigmoid_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_sigmoid_fast_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_sigmoid_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_sigmoid_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_sigmoid_fast_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_sigmoid_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_sigmoid_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_SIGMOID_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_sigmoid_fast_avx2_x4",
        entry: &[f32_sigmoid_fast_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_sigmoid_fast_avx2_x2",
        entry: &[f32_sigmoid_fast_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_sigmoid_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_sigmoid::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_sigmoid([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_sigmoid_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_sigmoid::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_sigmoid([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_SIGMOID: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_sigmoid_avx2_x4",
        entry: &[f64_sigmoid_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_sigmoid_avx2_x2",
        entry: &[f64_sigmoid_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_sigmoid_fast_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_sigmoid_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_sigmoid_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_sigmoid_fast_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_sigmoid_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_sigmoid_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_SIGMOID_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_sigmoid_fast_avx2_x2",
        entry: &[f64_sigmoid_fast_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_sigmoid_fast_avx2_x4",
        entry: &[f64_sigmoid_fast_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_sigmoid_avx2_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_sigmoid::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_sigmoid([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_sigmoid_avx2_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_sigmoid::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_sigmoid([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F16_SIGMOID: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_sigmoid_avx2_x4",
        entry: &[f16_sigmoid_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_sigmoid_avx2_x2",
        entry: &[f16_sigmoid_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_sigmoid_avx2_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_sigmoid::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_sigmoid([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_sigmoid_avx2_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_sigmoid::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_sigmoid([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const BF16_SIGMOID: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_sigmoid_avx2_x4",
        entry: &[bf16_sigmoid_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_sigmoid_avx2_x2",
        entry: &[bf16_sigmoid_avx2_x2],
    },
];
