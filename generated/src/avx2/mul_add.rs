// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/mul_add.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_mul_add<const N: usize>(
    a: f32xn::V<N>,
    b: f32xn::V<N>,
    c: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { fma(a, b, c) }
}

#[inline(always)]
unsafe fn f64_mul_add<const N: usize>(
    a: f64xn::V<N>,
    b: f64xn::V<N>,
    c: f64xn::V<N>,
) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { fma(a, b, c) }
}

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
        let t6 = lt(splat::<N>(0.0), abs(t5));
        let t7 = to_bits(t2);
        let t8 = xor(t7, to_bits(t5));
        let t9 = sub_int(t7, shr(t8, 31));
        let t10 = from_bits(or(t9, splat_int::<N>(0x1)));
        select(t6, t10, t2)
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
        let t1 = f64xn::mul(f64xn::widen_low(a), f64xn::widen_low(b));
        let t2 = f64xn::widen_low(c);
        let t3 = f64xn::add(t1, t2);
        let t4 = f64xn::sub(t3, t1);
        let t5 = f64xn::sub(t1, f64xn::sub(t3, t4));
        let t6 = f64xn::add(t5, f64xn::sub(t2, t4));
        let t7 = f64xn::lt(f64xn::splat::<N>(0.0), f64xn::abs(t6));
        let t8 = f64xn::to_bits(t3);
        let t9 = f64xn::xor(t8, f64xn::to_bits(t6));
        let t10 = f64xn::sub_int(t8, f64xn::shr(t9, 63));
        let t11 = f64xn::from_bits(f64xn::or(t10, f64xn::splat_int::<N>(0x1)));
        let t12 = f64xn::to_bits(f64xn::select(t7, t11, t3));
        let t13 = f64xn::add_int(
            f64xn::and(t12, f64xn::splat_int::<N>(0xffffffffff)),
            f64xn::splat_int::<N>(0xffffffffff),
        );
        let t14 = f64xn::and(
            f64xn::or(t12, t13),
            f64xn::splat_int::<N>(0xffffff0000000000),
        );
        let low = f64xn::from_bits(t14);
        let t15 = f64xn::mul(f64xn::widen_high(a), f64xn::widen_high(b));
        let t16 = f64xn::widen_high(c);
        let t17 = f64xn::add(t15, t16);
        let t18 = f64xn::sub(t17, t15);
        let t19 = f64xn::sub(t15, f64xn::sub(t17, t18));
        let t20 = f64xn::add(t19, f64xn::sub(t16, t18));
        let t21 = f64xn::lt(f64xn::splat::<N>(0.0), f64xn::abs(t20));
        let t22 = f64xn::to_bits(t17);
        let t23 = f64xn::xor(t22, f64xn::to_bits(t20));
        let t24 = f64xn::sub_int(t22, f64xn::shr(t23, 63));
        let t25 = f64xn::from_bits(f64xn::or(t24, f64xn::splat_int::<N>(0x1)));
        let t26 = f64xn::to_bits(f64xn::select(t21, t25, t17));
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

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_mul_add_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let c = operands.get::<f32>(2);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_mul_add::<
                4,
            >(
                f32xn::load_f32(a.add(i)),
                f32xn::load_f32(b.add(i)),
                f32xn::load_f32(c.add(i)),
            );
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_f32_part(a.add(i), count);
            let b = f32x::load_f32_part(b.add(i), count);
            let c = f32x::load_f32_part(c.add(i), count);
            let [result] = f32_mul_add([a], [b], [c]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_MUL_ADD: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_mul_add_avx2_x4",
        entry: &[f32_mul_add_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_mul_add_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let c = operands.get::<f64>(2);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_mul_add::<
                4,
            >(
                f64xn::load_f64(a.add(i)),
                f64xn::load_f64(b.add(i)),
                f64xn::load_f64(c.add(i)),
            );
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let a = f64x::load_f64_part(a.add(i), count);
            let b = f64x::load_f64_part(b.add(i), count);
            let c = f64x::load_f64_part(c.add(i), count);
            let [result] = f64_mul_add([a], [b], [c]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_MUL_ADD: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_mul_add_avx2_x4",
        entry: &[f64_mul_add_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_mul_add_avx2_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let c = operands.get::<f16>(2);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_mul_add::<
                4,
            >(
                f32xn::load_f16(a.add(i)),
                f32xn::load_f16(b.add(i)),
                f32xn::load_f16(c.add(i)),
            );
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_f16_part(a.add(i), count);
            let b = f32x::load_f16_part(b.add(i), count);
            let c = f32x::load_f16_part(c.add(i), count);
            let [result] = f16_mul_add([a], [b], [c]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F16_MUL_ADD: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_mul_add_avx2_x4",
        entry: &[f16_mul_add_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_mul_add_avx2_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let c = operands.get::<bf16>(2);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = bf16_mul_add::<
                4,
            >(
                f32xn::load_bf16(a.add(i)),
                f32xn::load_bf16(b.add(i)),
                f32xn::load_bf16(c.add(i)),
            );
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let a = f32x::load_bf16_part(a.add(i), count);
            let b = f32x::load_bf16_part(b.add(i), count);
            let c = f32x::load_bf16_part(c.add(i), count);
            let [result] = bf16_mul_add([a], [b], [c]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const BF16_MUL_ADD: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_mul_add_avx2_x4",
        entry: &[bf16_mul_add_avx2_x4],
    },
];
