// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/mul_add.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f16_mul_add<const N: usize>(
    a: f32xn::V<N>,
    b: f32xn::V<N>,
    c: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = mul(a, b);
        let t2 = add(t1, c);
        let t3 = sub(t2, t1);
        let t4 = sub(t1, sub(t2, t3));
        let t5 = add(t4, sub(c, t3));
        let t6 = to_bits(t2);
        let t7 = xor(t6, to_bits(t5));
        let t8 = sub_int(t6, shr(t7, 31));
        let t9 = from_bits(or(t8, splat_int::<N>(0x1)));
        let t10 = lt(splat::<N>(0.0), abs(t5));
        select(t10, t9, t2)
    }
}

#[inline(always)]
unsafe fn bf16_mul_add<const N: usize>(
    a: f32xn::V<N>,
    b: f32xn::V<N>,
    c: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(c);
        let t2 = f64xn::mul(f64xn::widen_low(a), f64xn::widen_low(b));
        let t3 = f64xn::add(t2, t1);
        let t4 = f64xn::sub(t3, t2);
        let t5 = f64xn::sub(t2, f64xn::sub(t3, t4));
        let t6 = f64xn::add(t5, f64xn::sub(t1, t4));
        let t7 = f64xn::to_bits(t3);
        let t8 = f64xn::xor(t7, f64xn::to_bits(t6));
        let t9 = f64xn::sub_int(t7, f64xn::shr(t8, 63));
        let t10 = f64xn::from_bits(f64xn::or(t9, f64xn::splat_int::<N>(0x1)));
        let t11 = f64xn::lt(f64xn::splat::<N>(0.0), f64xn::abs(t6));
        let t12 = f64xn::to_bits(f64xn::select(t11, t10, t3));
        let t13 = f64xn::add_int(
            f64xn::and(t12, f64xn::splat_int::<N>(0xffffffffff)),
            f64xn::splat_int::<N>(0xffffffffff),
        );
        let t14 = f64xn::and(
            f64xn::or(t12, t13),
            f64xn::splat_int::<N>(0xffffff0000000000),
        );
        let low = f64xn::from_bits(t14);
        let t15 = f64xn::widen_high(c);
        let t16 = f64xn::mul(f64xn::widen_high(a), f64xn::widen_high(b));
        let t17 = f64xn::add(t16, t15);
        let t18 = f64xn::sub(t17, t16);
        let t19 = f64xn::sub(t16, f64xn::sub(t17, t18));
        let t20 = f64xn::add(t19, f64xn::sub(t15, t18));
        let t21 = f64xn::to_bits(t17);
        let t22 = f64xn::xor(t21, f64xn::to_bits(t20));
        let t23 = f64xn::sub_int(t21, f64xn::shr(t22, 63));
        let t24 = f64xn::from_bits(f64xn::or(t23, f64xn::splat_int::<N>(0x1)));
        let t25 = f64xn::lt(f64xn::splat::<N>(0.0), f64xn::abs(t20));
        let t26 = f64xn::to_bits(f64xn::select(t25, t24, t17));
        let t27 = f64xn::add_int(
            f64xn::and(t26, f64xn::splat_int::<N>(0xffffffffff)),
            f64xn::splat_int::<N>(0xffffffffff),
        );
        let t28 = f64xn::and(
            f64xn::or(t26, t27),
            f64xn::splat_int::<N>(0xffffff0000000000),
        );
        let high = f64xn::from_bits(t28);
        narrow(low, high)
    }
}

#[inline(always)]
unsafe fn f32_mul_add<const N: usize>(
    a: f32xn::V<N>,
    b: f32xn::V<N>,
    c: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(c);
        let t2 = f64xn::mul(f64xn::widen_low(a), f64xn::widen_low(b));
        let t3 = f64xn::add(t2, t1);
        let t4 = f64xn::sub(t3, t2);
        let t5 = f64xn::sub(t2, f64xn::sub(t3, t4));
        let t6 = f64xn::add(t5, f64xn::sub(t1, t4));
        let t7 = f64xn::to_bits(t3);
        let t8 = f64xn::xor(t7, f64xn::to_bits(t6));
        let t9 = f64xn::sub_int(t7, f64xn::shr(t8, 63));
        let t10 = f64xn::from_bits(f64xn::or(t9, f64xn::splat_int::<N>(0x1)));
        let t11 = f64xn::lt(f64xn::splat::<N>(0.0), f64xn::abs(t6));
        let low = f64xn::select(t11, t10, t3);
        let t12 = f64xn::widen_high(c);
        let t13 = f64xn::mul(f64xn::widen_high(a), f64xn::widen_high(b));
        let t14 = f64xn::add(t13, t12);
        let t15 = f64xn::sub(t14, t13);
        let t16 = f64xn::sub(t13, f64xn::sub(t14, t15));
        let t17 = f64xn::add(t16, f64xn::sub(t12, t15));
        let t18 = f64xn::to_bits(t14);
        let t19 = f64xn::xor(t18, f64xn::to_bits(t17));
        let t20 = f64xn::sub_int(t18, f64xn::shr(t19, 63));
        let t21 = f64xn::from_bits(f64xn::or(t20, f64xn::splat_int::<N>(0x1)));
        let t22 = f64xn::lt(f64xn::splat::<N>(0.0), f64xn::abs(t17));
        let high = f64xn::select(t22, t21, t14);
        narrow(low, high)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_mul_add_slow3(
    x: f64xn::V<1>,
    y: f64xn::V<1>,
    z: f64xn::V<1>,
) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { fma(x, y, z) }
}

#[inline(always)]
unsafe fn f64_mul_add<const N: usize>(
    a: f64xn::V<N>,
    b: f64xn::V<N>,
    c: f64xn::V<N>,
) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = mul(a, b);
        let t2 = and(to_bits(a), splat_int::<N>(0xfffffffff8000000));
        let t3 = from_bits(t2);
        let t4 = add_int(to_bits(b), splat_int::<N>(0x4000000));
        let t5 = from_bits(and(t4, splat_int::<N>(0xfffffffff8000000)));
        let t6 = sub(a, t3);
        let t7 = sub(b, t5);
        let t8 = sub(mul(t3, t5), t1);
        let t9 = add(t8, mul(t3, t7));
        let t10 = add(t9, mul(t6, t5));
        let t11 = add(t10, mul(t6, t7));
        let t12 = add(t1, c);
        let t13 = sub(t12, t1);
        let t14 = sub(t1, sub(t12, t13));
        let t15 = add(t14, sub(c, t13));
        let t16 = add(t15, t11);
        let t17 = sub(t16, t15);
        let t18 = sub(t15, sub(t16, t17));
        let t19 = add(t18, sub(t11, t17));
        let t20 = to_bits(t16);
        let t21 = xor(t20, to_bits(t19));
        let t22 = sub_int(t20, shr(t21, 63));
        let t23 = from_bits(or(t22, splat_int::<N>(0x1)));
        let t24 = lt(splat::<N>(0.0), abs(t19));
        let t25 = add(t12, select(t24, t23, t16));
        let t26 = lt(splat::<N>(1.1830521861667747e-271), abs(t1));
        let t27 = lt(abs(t25), splat::<N>(f64::INFINITY));
        let t28 = not(both(t26, t27));
        if any(t28) {
            let mut slow = t25;
            for u in 0..N {
                [slow[u]] = f64_mul_add_slow3([a[u]], [b[u]], [c[u]]);
            }
            select(t28, slow, t25)
        } else {
            t25
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f16_mul_add_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let c = operands.get::<f16>(2);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_mul_add::<
                4,
            >(
                f32xn::load_f16(a.add(i)),
                f32xn::load_f16(b.add(i)),
                f32xn::load_f16(c.add(i)),
            );
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f16_part(a.add(i), count);
            let b = f32x::load_f16_part(b.add(i), count);
            let c = f32x::load_f16_part(c.add(i), count);
            let [result] = f16_mul_add([a], [b], [c]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_MUL_ADD: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_mul_add_simd128_x4",
        entry: &[f16_mul_add_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_mul_add_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let c = operands.get::<bf16>(2);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = bf16_mul_add::<
                4,
            >(
                f32xn::load_bf16(a.add(i)),
                f32xn::load_bf16(b.add(i)),
                f32xn::load_bf16(c.add(i)),
            );
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_bf16_part(a.add(i), count);
            let b = f32x::load_bf16_part(b.add(i), count);
            let c = f32x::load_bf16_part(c.add(i), count);
            let [result] = bf16_mul_add([a], [b], [c]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_MUL_ADD: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_mul_add_simd128_x4",
        entry: &[bf16_mul_add_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_mul_add_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let c = operands.get::<f32>(2);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_mul_add::<
                4,
            >(
                f32xn::load_f32(a.add(i)),
                f32xn::load_f32(b.add(i)),
                f32xn::load_f32(c.add(i)),
            );
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f32x::load_f32_part(a.add(i), count);
            let b = f32x::load_f32_part(b.add(i), count);
            let c = f32x::load_f32_part(c.add(i), count);
            let [result] = f32_mul_add([a], [b], [c]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_MUL_ADD: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_mul_add_simd128_x4",
        entry: &[f32_mul_add_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_mul_add_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let c = operands.get::<f64>(2);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_mul_add::<
                4,
            >(
                f64xn::load_f64(a.add(i)),
                f64xn::load_f64(b.add(i)),
                f64xn::load_f64(c.add(i)),
            );
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let a = f64x::load_f64_part(a.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let a = f64x::select(f64x::first(count), a, f64x::splat(1.0));
            let b = f64x::load_f64_part(b.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let b = f64x::select(f64x::first(count), b, f64x::splat(1.0));
            let c = f64x::load_f64_part(c.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let c = f64x::select(f64x::first(count), c, f64x::splat(1.0));
            let [result] = f64_mul_add([a], [b], [c]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_MUL_ADD: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_mul_add_simd128_x4",
        entry: &[f64_mul_add_simd128_x4],
    },
];
