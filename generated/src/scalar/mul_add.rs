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
        let low = f64xn::select(t7, t11, t3);
        narrow(low, low)
    }
}

#[inline(always)]
unsafe fn f64_mul_add_rare1<const N: usize>(
    x: f64xn::V<N>,
    y: f64xn::V<N>,
    z: f64xn::V<N>,
) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { fma(x, y, z) }
}

#[cold]
#[inline(never)]
unsafe fn f64_mul_add_rare1_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
    y: &[f64x::V],
    z: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_mul_add_rare1([x[u]], [y[u]], [z[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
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
        let t1 = lt(abs(b), abs(a));
        let t2 = select(t1, b, a);
        let t3 = select(t1, a, b);
        let t4 = mul(t2, t3);
        let t5 = add(t4, c);
        let t6 = sub(t5, t4);
        let t7 = sub(t4, sub(t5, t6));
        let t8 = add(t7, sub(c, t6));
        let t9 = and(to_bits(t2), splat_int::<N>(0xfffffffff8000000));
        let t10 = from_bits(t9);
        let t11 = add_int(to_bits(t3), splat_int::<N>(0x4000000));
        let t12 = from_bits(and(t11, splat_int::<N>(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), t4);
        let t14 = sub(t2, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(t3, t12);
        let t17 = add(t15, mul(t10, t16));
        let t18 = add(t17, mul(t14, t16));
        let t19 = add(t8, t18);
        let t20 = sub(t19, t8);
        let t21 = sub(t8, sub(t19, t20));
        let t22 = add(t21, sub(t18, t20));
        let t23 = lt(splat::<N>(0.0), abs(t22));
        let t24 = to_bits(t19);
        let t25 = xor(t24, to_bits(t22));
        let t26 = sub_int(t24, shr(t25, 63));
        let t27 = from_bits(or(t26, splat_int::<N>(0x1)));
        let t28 = add(t5, select(t23, t27, t19));
        let t29 = lt(splat::<N>(1.1830521861667747e-271), abs(t4));
        let t30 = lt(abs(t28), splat::<N>(f64::INFINITY));
        let t31 = not(both(t29, t30));
        if any(t31) {
            let mut slow = (t28, t31, a, b, c);
            f64_mul_add_rare1_slow(&mut slow.0, &slow.1, &slow.2, &slow.3, &slow.4);
            slow.0
        } else {
            t28
        }
    }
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
        narrow(low, low)
    }
}

unsafe fn f32_mul_add_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let c = operands.get::<f32>(2);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_mul_add::<
                4,
            >(
                f32xn::load_f32(a.add(i)),
                f32xn::load_f32(b.add(i)),
                f32xn::load_f32(c.add(i)),
            );
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let b = f32x::load_f32_part(b.add(i), count);
            let c = f32x::load_f32_part(c.add(i), count);
            let [result] = f32_mul_add([a], [b], [c]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F32_MUL_ADD: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_mul_add_scalar_x4",
        entry: &[f32_mul_add_scalar_x4],
    },
];

unsafe fn f64_mul_add_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let c = operands.get::<f64>(2);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_mul_add::<
                4,
            >(
                f64xn::load_f64(a.add(i)),
                f64xn::load_f64(b.add(i)),
                f64xn::load_f64(c.add(i)),
            );
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let b = f64x::load_f64_part(b.add(i), count);
            let c = f64x::load_f64_part(c.add(i), count);
            let [result] = f64_mul_add([a], [b], [c]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F64_MUL_ADD: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_mul_add_scalar_x4",
        entry: &[f64_mul_add_scalar_x4],
    },
];

unsafe fn f16_mul_add_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let c = operands.get::<f16>(2);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_mul_add::<
                4,
            >(
                f32xn::load_f16(a.add(i)),
                f32xn::load_f16(b.add(i)),
                f32xn::load_f16(c.add(i)),
            );
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let b = f32x::load_f16_part(b.add(i), count);
            let c = f32x::load_f16_part(c.add(i), count);
            let [result] = f16_mul_add([a], [b], [c]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F16_MUL_ADD: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_mul_add_scalar_x4",
        entry: &[f16_mul_add_scalar_x4],
    },
];

unsafe fn bf16_mul_add_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let c = operands.get::<bf16>(2);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = bf16_mul_add::<
                4,
            >(
                f32xn::load_bf16(a.add(i)),
                f32xn::load_bf16(b.add(i)),
                f32xn::load_bf16(c.add(i)),
            );
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let b = f32x::load_bf16_part(b.add(i), count);
            let c = f32x::load_bf16_part(c.add(i), count);
            let [result] = bf16_mul_add([a], [b], [c]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const BF16_MUL_ADD: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_mul_add_scalar_x4",
        entry: &[bf16_mul_add_scalar_x4],
    },
];
