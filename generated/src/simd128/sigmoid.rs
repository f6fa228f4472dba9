// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sigmoid.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_sigmoid<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::max(f64xn::splat::<N>(-110.0), f64xn::widen_low(x));
        let t2 = f64xn::neg(f64xn::min(f64xn::splat::<N>(20.0), t1));
        let shifted = f64xn::add(
            f64xn::mul(t2, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let row = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = f64xn::four_columns(row, 0);
        let t3 = f64xn::to_bits(f64xn::column(four, 0));
        let t4 = f64xn::add_int(t3, f64xn::shl(index, 45));
        let head = f64xn::from_bits(
            f64xn::add_int(t4, f64xn::splat_int::<N>(0xfc00000000000000)),
        );
        let n = f64xn::sub(shifted, f64xn::splat::<N>(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t2);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest = f64xn::mul(r, p);
        let t5 = f64xn::add(
            f64xn::mul(head, rest),
            f64xn::add(head, f64xn::splat::<N>(5.421010862427522e-20)),
        );
        let low = f64xn::div(f64xn::splat::<N>(5.421010862427522e-20), t5);
        let t6 = f64xn::max(f64xn::splat::<N>(-110.0), f64xn::widen_high(x));
        let t7 = f64xn::neg(f64xn::min(f64xn::splat::<N>(20.0), t6));
        let shifted1 = f64xn::add(
            f64xn::mul(t7, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let index1 = f64xn::to_bits(shifted1);
        let row1 = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t8 = f64xn::to_bits(f64xn::column(four1, 0));
        let t9 = f64xn::add_int(t8, f64xn::shl(index1, 45));
        let head1 = f64xn::from_bits(
            f64xn::add_int(t9, f64xn::splat_int::<N>(0xfc00000000000000)),
        );
        let n1 = f64xn::sub(shifted1, f64xn::splat::<N>(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat::<N>(-0.6931471805599453)), t7);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r1),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest1 = f64xn::mul(r1, p1);
        let t10 = f64xn::add(
            f64xn::mul(head1, rest1),
            f64xn::add(head1, f64xn::splat::<N>(5.421010862427522e-20)),
        );
        let high = f64xn::div(f64xn::splat::<N>(5.421010862427522e-20), t10);
        narrow(low, high)
    }
}

#[inline(always)]
unsafe fn f32_sigmoid_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(20.0), max(splat::<N>(-110.0), x));
        let t2 = neg(t1);
        let shifted = add(mul(t2, splat::<N>(1.442695)), splat::<N>(393216.0));
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F32_32_A74AC7.0, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = add_int(t3, shl(index, 18));
        let head = from_bits(add_int(t4, splat_int::<N>(0xe0000000)));
        let n = sub(shifted, splat::<N>(393216.0));
        let t5 = add(mul(n, splat::<N>(-0.6933594)), t2);
        let r = add(mul(n, splat::<N>(0.00021219444)), t5);
        let p = add(mul(splat::<N>(0.16666679), r), splat::<N>(0.5000041));
        let p1 = add(mul(p, r), splat::<N>(1.0));
        let rest = add(mul(r, p1), column(four, 1));
        let t6 = add(mul(head, rest), add(head, splat::<N>(5.421011e-20)));
        div(splat::<N>(5.421011e-20), t6)
    }
}

#[inline(always)]
unsafe fn f64_sigmoid<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(40.0), max(splat::<N>(-753.0), x));
        let t2 = neg(t1);
        let shifted = add(
            mul(t2, splat::<N>(1.4426950408889634)),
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
        let t8 = add(mul(n, splat::<N>(-0.6931471805728506)), t2);
        let r = add(mul(n, splat::<N>(1.2905320270077144e-11)), t8);
        let p = add(
            mul(splat::<N>(0.008333332344822919), r),
            splat::<N>(0.04166668113029374),
        );
        let p1 = add(mul(p, r), splat::<N>(0.16666666666668217));
        let p2 = add(mul(p1, r), splat::<N>(0.4999999999999665));
        let p3 = add(mul(p2, r), splat::<N>(1.0));
        let rest = add(mul(r, p3), column(four, 1));
        let t9 = add(sub(t5, t7), t6);
        let t10 = add(mul(head, rest), t9);
        let estimate = div(splat::<N>(1.0), add(t7, t10));
        let t11 = mul(neg(estimate), t10);
        let t12 = mul(estimate, t7);
        let t13 = and(to_bits(estimate), splat_int::<N>(0xfffffffff8000000));
        let t14 = from_bits(t13);
        let t15 = add_int(to_bits(t7), splat_int::<N>(0x4000000));
        let t16 = from_bits(and(t15, splat_int::<N>(0xfffffffff8000000)));
        let t17 = sub(mul(t14, t16), t12);
        let t18 = sub(estimate, t14);
        let t19 = add(t17, mul(t18, t16));
        let t20 = sub(t7, t16);
        let t21 = add(t19, mul(t14, t20));
        let t22 = add(t21, mul(t18, t20));
        let t23 = sub(sub(splat::<N>(1.0), t12), t22);
        let error = add(t11, t23);
        let t24 = add(mul(estimate, error), estimate);
        mul(t24, splat::<N>(2.938735877055719e-39))
    }
}

#[inline(always)]
unsafe fn f64_sigmoid_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(40.0), max(splat::<N>(-753.0), x));
        let t2 = neg(t1);
        let shifted = add(
            mul(t2, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = add_int(t3, shl(index, 45));
        let head = from_bits(add_int(t4, splat_int::<N>(0xf800000000000000)));
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t5 = add(mul(n, splat::<N>(-0.6931471805728506)), t2);
        let r = add(mul(n, splat::<N>(1.2905320270077144e-11)), t5);
        let p = add(
            mul(splat::<N>(0.008333332344822919), r),
            splat::<N>(0.04166668113029374),
        );
        let p1 = add(mul(p, r), splat::<N>(0.16666666666668217));
        let p2 = add(mul(p1, r), splat::<N>(0.4999999999999665));
        let p3 = add(mul(p2, r), splat::<N>(1.0));
        let rest = add(mul(r, p3), column(four, 1));
        let t6 = add(mul(head, rest), add(head, splat::<N>(2.938735877055719e-39)));
        div(splat::<N>(2.938735877055719e-39), t6)
    }
}

#[inline(always)]
unsafe fn f16_sigmoid<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(20.0), max(splat::<N>(-110.0), x));
        let t2 = neg(t1);
        let shifted = add(mul(t2, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t3 = shl(to_bits(shifted), 23);
        let t4 = add_int(to_bits(splat::<N>(1.0)), t3);
        let head = from_bits(add_int(t4, splat_int::<N>(0xe0000000)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = add(mul(n, splat::<N>(-0.6931472)), t2);
        let p = add(mul(splat::<N>(0.008294506), r), splat::<N>(0.041902624));
        let p1 = add(mul(p, r), splat::<N>(0.16667609));
        let p2 = add(mul(p1, r), splat::<N>(0.49999115));
        let p3 = add(mul(p2, r), splat::<N>(0.9999997));
        let rest = mul(r, p3);
        let t5 = add(mul(head, rest), add(head, splat::<N>(5.421011e-20)));
        div(splat::<N>(5.421011e-20), t5)
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_sigmoid_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_sigmoid::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_sigmoid([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_sigmoid_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_sigmoid::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_sigmoid([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_SIGMOID: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_sigmoid_simd128_x2",
        entry: &[f32_sigmoid_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_sigmoid_simd128_x4",
        entry: &[f32_sigmoid_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_sigmoid_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_sigmoid_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_sigmoid_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_sigmoid_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_sigmoid_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_sigmoid_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_SIGMOID_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_sigmoid_fast_simd128_x2",
        entry: &[f32_sigmoid_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_sigmoid_fast_simd128_x4",
        entry: &[f32_sigmoid_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_sigmoid_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_sigmoid::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_sigmoid([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_sigmoid_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_sigmoid::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_sigmoid([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_SIGMOID: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_sigmoid_simd128_x2",
        entry: &[f64_sigmoid_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_sigmoid_simd128_x4",
        entry: &[f64_sigmoid_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_sigmoid_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_sigmoid_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_sigmoid_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_sigmoid_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_sigmoid_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_sigmoid_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_SIGMOID_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_sigmoid_fast_simd128_x2",
        entry: &[f64_sigmoid_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_sigmoid_fast_simd128_x4",
        entry: &[f64_sigmoid_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f16_sigmoid_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_sigmoid::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_sigmoid([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_sigmoid_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_sigmoid::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_sigmoid([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_SIGMOID: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_sigmoid_simd128_x2",
        entry: &[f16_sigmoid_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_sigmoid_simd128_x4",
        entry: &[f16_sigmoid_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_sigmoid_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_sigmoid::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_sigmoid([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_sigmoid_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_sigmoid::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_sigmoid([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_SIGMOID: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_sigmoid_simd128_x2",
        entry: &[bf16_sigmoid_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_sigmoid_simd128_x4",
        entry: &[bf16_sigmoid_simd128_x4],
    },
];
