// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/rectifiers.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_leaky_relu<const N: usize>(
    x: f32xn::V<N>,
    alpha: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = select(
            eq(alpha, splat::<N>(0.0)),
            splat::<N>(-1.0),
            splat::<N>(f32::NEG_INFINITY),
        );
        let t2 = mul(max(t1, x), alpha);
        select(lt(x, splat::<N>(0.0)), t2, x)
    }
}

#[inline(always)]
unsafe fn f64_leaky_relu<const N: usize>(
    x: f64xn::V<N>,
    alpha: f64xn::V<N>,
) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = select(
            eq(alpha, splat::<N>(0.0)),
            splat::<N>(-1.0),
            splat::<N>(f64::NEG_INFINITY),
        );
        let t2 = mul(max(t1, x), alpha);
        select(lt(x, splat::<N>(0.0)), t2, x)
    }
}

#[inline(always)]
unsafe fn f16_leaky_relu<const N: usize>(
    x: f32xn::V<N>,
    alpha: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = and(to_bits(alpha), splat_int::<N>(0xfffff000));
        let t2 = from_bits(t1);
        let t3 = select(
            eq(alpha, splat::<N>(0.0)),
            splat::<N>(-1.0),
            splat::<N>(f32::NEG_INFINITY),
        );
        let t4 = max(t3, x);
        let t5 = add_int(to_bits(t4), splat_int::<N>(0x800));
        let t6 = from_bits(and(t5, splat_int::<N>(0xfffff000)));
        let t7 = mul(alpha, t4);
        let t8 = sub(mul(t2, t6), t7);
        let t9 = sub(alpha, t2);
        let t10 = add(t8, mul(t9, t6));
        let t11 = sub(t4, t6);
        let t12 = add(t10, mul(t2, t11));
        let t13 = add(t12, mul(t9, t11));
        let t14 = lt(splat::<N>(0.0), abs(t13));
        let t15 = to_bits(t7);
        let t16 = xor(t15, to_bits(t13));
        let t17 = sub_int(t15, shr(t16, 31));
        let t18 = from_bits(or(t17, splat_int::<N>(0x1)));
        select(lt(x, splat::<N>(0.0)), select(t14, t18, t7), x)
    }
}

#[inline(always)]
unsafe fn bf16_leaky_relu<const N: usize>(
    x: f32xn::V<N>,
    alpha: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = select(
            eq(alpha, splat::<N>(0.0)),
            splat::<N>(-1.0),
            splat::<N>(f32::NEG_INFINITY),
        );
        let t2 = max(t1, x);
        let t3 = f64xn::mul(f64xn::widen_low(t2), f64xn::widen_low(alpha));
        let t4 = f64xn::to_bits(t3);
        let t5 = f64xn::add_int(
            f64xn::and(t4, f64xn::splat_int::<N>(0xffffffffff)),
            f64xn::splat_int::<N>(0xffffffffff),
        );
        let t6 = f64xn::and(
            f64xn::or(t4, t5),
            f64xn::splat_int::<N>(0xffffff0000000000),
        );
        let low = f64xn::from_bits(t6);
        let t7 = f64xn::mul(f64xn::widen_high(t2), f64xn::widen_high(alpha));
        let t8 = f64xn::to_bits(t7);
        let t9 = f64xn::add_int(
            f64xn::and(t8, f64xn::splat_int::<N>(0xffffffffff)),
            f64xn::splat_int::<N>(0xffffffffff),
        );
        let t10 = f64xn::and(
            f64xn::or(t8, t9),
            f64xn::splat_int::<N>(0xffffff0000000000),
        );
        let high = f64xn::from_bits(t10);
        select(lt(x, splat::<N>(0.0)), narrow(low, high), x)
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_leaky_relu_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_leaky_relu::<4>(f32xn::load_f32(x.add(i)), [alpha; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_leaky_relu([x], [alpha]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_LEAKY_RELU: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_leaky_relu_simd128_x4",
        entry: &[f32_leaky_relu_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_leaky_relu_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let alpha = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_leaky_relu::<4>(f64xn::load_f64(x.add(i)), [alpha; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_leaky_relu([x], [alpha]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_LEAKY_RELU: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_leaky_relu_simd128_x4",
        entry: &[f64_leaky_relu_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f16_leaky_relu_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_leaky_relu::<4>(f32xn::load_f16(x.add(i)), [alpha; 4]);
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_leaky_relu([x], [alpha]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_LEAKY_RELU: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_leaky_relu_simd128_x4",
        entry: &[f16_leaky_relu_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_leaky_relu_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let alpha = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = bf16_leaky_relu::<4>(f32xn::load_bf16(x.add(i)), [alpha; 4]);
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = bf16_leaky_relu([x], [alpha]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_LEAKY_RELU: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_leaky_relu_simd128_x4",
        entry: &[bf16_leaky_relu_simd128_x4],
    },
];
