// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/loops/map.rs.tera

use super::*;

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f16_log_slow0(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<1>(1.1754944e-38));
        let t2 = select(t1, mul(x, splat::<1>(8388608.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 23), to_bits(splat::<1>(8388608.0)));
        let t5 = sub(from_bits(t4), splat::<1>(8388735.0));
        let t6 = or(and(t3, splat_int::<1>(0x7fffff)), to_bits(splat::<1>(1.0)));
        let t7 = select(t1, sub(t5, splat::<1>(23.0)), t5);
        let t8 = select(eq(x, splat::<1>(f32::INFINITY)), x, t7);
        let k = select(eq(x, splat::<1>(0.0)), splat::<1>(f32::NEG_INFINITY), t8);
        let m = select(le(splat::<1>(0.0), x), from_bits(t6), splat::<1>(f32::NAN));
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_46E8EB.0[0], index);
        let whole = fma(
            k,
            splat::<1>(0.6931472),
            lookup(&tables::LOG_F32_8_46E8EB.0[1], index),
        );
        let r = fma(m, inverse, splat::<1>(-1.0));
        let p = fma(splat::<1>(-0.23684812), r, splat::<1>(0.33479548));
        let p1 = fma(p, r, splat::<1>(-0.50006264));
        fma(r, fma(r, p1, splat::<1>(1.0)), whole)
    }
}

#[inline(always)]
unsafe fn f16_log<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        let t3 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t3), splat::<N>(8388735.0));
        let t4 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t4);
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_46E8EB.0[0], index);
        let whole = fma(
            k,
            splat::<N>(0.6931472),
            lookup(&tables::LOG_F32_8_46E8EB.0[1], index),
        );
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(-0.23684812), r, splat::<N>(0.33479548));
        let p1 = fma(p, r, splat::<N>(-0.50006264));
        let t5 = fma(r, fma(r, p1, splat::<N>(1.0)), whole);
        if any(t2) {
            let mut slow = t5;
            for u in 0..N {
                [slow[u]] = f16_log_slow0([x[u]]);
            }
            select(t2, slow, t5)
        } else {
            t5
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f32_log_slow2(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<1>(1.1754944e-38));
        let t2 = select(t1, mul(x, splat::<1>(8388608.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 23), to_bits(splat::<1>(8388608.0)));
        let t5 = sub(from_bits(t4), splat::<1>(8388735.0));
        let t6 = or(and(t3, splat_int::<1>(0x7fffff)), to_bits(splat::<1>(1.0)));
        let t7 = select(t1, sub(t5, splat::<1>(23.0)), t5);
        let t8 = select(eq(x, splat::<1>(f32::INFINITY)), x, t7);
        let k = select(eq(x, splat::<1>(0.0)), splat::<1>(f32::NEG_INFINITY), t8);
        let m = select(le(splat::<1>(0.0), x), from_bits(t6), splat::<1>(f32::NAN));
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_8D37FC.0[0], index);
        let whole = fma(
            k,
            splat::<1>(0.69314575),
            lookup(&tables::LOG_F32_8_8D37FC.0[1], index),
        );
        let t9 = fma(
            k,
            splat::<1>(1.4286068e-6),
            lookup(&tables::LOG_F32_8_8D37FC.0[2], index),
        );
        let r = fma(m, inverse, splat::<1>(-1.0));
        let p = fma(splat::<1>(-0.15311202), r, splat::<1>(0.20151222));
        let p1 = fma(p, r, splat::<1>(-0.25013673));
        let p2 = fma(p1, r, splat::<1>(0.33332947));
        let p3 = fma(p2, r, splat::<1>(-0.49999976));
        let t10 = fma(mul(r, r), p3, t9);
        add(whole, add(r, t10))
    }
}

#[inline(always)]
unsafe fn f32_log<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = lt_int(
            add_int(t1, splat_int::<N>(0x800000)),
            splat_int::<N>(0x1000000),
        );
        let t3 = or(shr(t1, 23), to_bits(splat::<N>(8388608.0)));
        let k = sub(from_bits(t3), splat::<N>(8388735.0));
        let t4 = or(and(t1, splat_int::<N>(0x7fffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t4);
        let index = shr(to_bits(m), 20);
        let inverse = lookup(&tables::LOG_F32_8_8D37FC.0[0], index);
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_8_8D37FC.0[1], index),
        );
        let t5 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_8_8D37FC.0[2], index),
        );
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(-0.15311202), r, splat::<N>(0.20151222));
        let p1 = fma(p, r, splat::<N>(-0.25013673));
        let p2 = fma(p1, r, splat::<N>(0.33332947));
        let p3 = fma(p2, r, splat::<N>(-0.49999976));
        let t6 = fma(mul(r, r), p3, t5);
        let t7 = add(whole, add(r, t6));
        if any(t2) {
            let mut slow = t7;
            for u in 0..N {
                [slow[u]] = f32_log_slow2([x[u]]);
            }
            select(t2, slow, t7)
        } else {
            t7
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f64_log_slow4(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = lt(x, splat::<1>(2.2250738585072014e-308));
        let t2 = select(t1, mul(x, splat::<1>(4503599627370496.0)), x);
        let t3 = to_bits(t2);
        let t4 = or(shr(t3, 52), to_bits(splat::<1>(4503599627370496.0)));
        let t5 = sub(from_bits(t4), splat::<1>(4503599627371519.0));
        let t6 = or(and(t3, splat_int::<1>(0xfffffffffffff)), to_bits(splat::<1>(1.0)));
        let t7 = select(t1, sub(t5, splat::<1>(52.0)), t5);
        let t8 = select(eq(x, splat::<1>(f64::INFINITY)), x, t7);
        let k = select(eq(x, splat::<1>(0.0)), splat::<1>(f64::NEG_INFINITY), t8);
        let m = select(le(splat::<1>(0.0), x), from_bits(t6), splat::<1>(f64::NAN));
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<1>(0.6931471805598903), column(row, 1));
        let t9 = fma(k, splat::<1>(5.497923018708371e-14), column(row, 2));
        let r = fma(m, inverse, splat::<1>(-1.0));
        let p = fma(
            splat::<1>(0.14190013453524247),
            r,
            splat::<1>(-0.16667276780066617),
        );
        let p1 = fma(p, r, splat::<1>(0.2000000441749826));
        let p2 = fma(p1, r, splat::<1>(-0.2499999999134512));
        let p3 = fma(p2, r, splat::<1>(0.33333333333288684));
        let p4 = fma(p3, r, splat::<1>(-0.5000000000000003));
        let t10 = fma(mul(r, r), p4, t9);
        add(whole, add(r, t10))
    }
}

#[inline(always)]
unsafe fn f64_log<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(x);
        let t2 = lt_int(
            add_int(t1, splat_int::<N>(0x10000000000000)),
            splat_int::<N>(0x20000000000000),
        );
        let t3 = or(shr(t1, 52), to_bits(splat::<N>(4503599627370496.0)));
        let k = sub(from_bits(t3), splat::<N>(4503599627371519.0));
        let t4 = or(and(t1, splat_int::<N>(0xfffffffffffff)), to_bits(splat::<N>(1.0)));
        let m = from_bits(t4);
        let index = shr(to_bits(m), 45);
        let row = gather(&tables::LOG_F64_128_4EA1DE.0, index);
        let inverse = column(row, 0);
        let whole = fma(k, splat::<N>(0.6931471805598903), column(row, 1));
        let t5 = fma(k, splat::<N>(5.497923018708371e-14), column(row, 2));
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(
            splat::<N>(0.14190013453524247),
            r,
            splat::<N>(-0.16667276780066617),
        );
        let p1 = fma(p, r, splat::<N>(0.2000000441749826));
        let p2 = fma(p1, r, splat::<N>(-0.2499999999134512));
        let p3 = fma(p2, r, splat::<N>(0.33333333333288684));
        let p4 = fma(p3, r, splat::<N>(-0.5000000000000003));
        let t6 = fma(mul(r, r), p4, t5);
        let t7 = add(whole, add(r, t6));
        if any(t2) {
            let mut slow = t7;
            for u in 0..N {
                [slow[u]] = f64_log_slow4([x[u]]);
            }
            select(t2, slow, t7)
        } else {
            t7
        }
    }
}

#[target_feature(enable = "neon")]
unsafe fn f16_log_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_log::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_log_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_log::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_LOG: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_log_neon_x4",
        entry: &[f16_log_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_log_neon_x2",
        entry: &[f16_log_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn bf16_log_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_log::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_log_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_log::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_log([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_LOG: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_log_neon_x4",
        entry: &[bf16_log_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_log_neon_x2",
        entry: &[bf16_log_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_log_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_log::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_log_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_log::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_log([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_LOG: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log_neon_x4",
        entry: &[f32_log_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log_neon_x2",
        entry: &[f32_log_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_log_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_log::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_log_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_log::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_log([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_LOG: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log_neon_x4",
        entry: &[f64_log_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log_neon_x2",
        entry: &[f64_log_neon_x2],
    },
];
