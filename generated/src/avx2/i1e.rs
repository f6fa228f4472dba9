// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_i1e_rare0<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let estimate = div(splat::<N>(1.0), sqrt(x));
        let t1 = div(splat::<N>(1.0), x);
        let p = fma(splat::<N>(-0.042105496), t1, splat::<N>(-0.046743814));
        let p1 = fma(p, t1, splat::<N>(-0.14960337));
        let t2 = fma(t1, p1, splat::<N>(-1.133517e-8));
        let t3 = mul(x, estimate);
        let t4 = fma(x, estimate, neg(t3));
        let t5 = fma(t3, neg(estimate), splat::<N>(1.0));
        let error = fma(neg(t4), estimate, t5);
        let t6 = min(mul(error, splat::<N>(0.5)), splat::<N>(1.0));
        let t7 = fma(add(splat::<N>(0.3989423), t2), t6, t2);
        fma(estimate, splat::<N>(0.3989423), mul(estimate, t7))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_i1e_rare0_slow(results: &mut [f32x::V], rare: &[f32x::M], x: &[f32x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_i1e_rare0([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_i1e<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = to_bits(fma(a, splat::<N>(5.542924), splat::<N>(2.0)));
        let index = shr(t1, 21);
        let row = rows(&tables::BESSEL_F32_32_7D44E5.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let t2 = column(four, 1);
        let base = select(eq(t2, splat::<N>(0.0)), r, t2);
        let t3 = mul(fma(r, p4, base), splat::<N>(0.5));
        let t4 = lt(splat::<N>(92.0), a);
        let t5 = if any(t4) {
            let mut slow = (t3, t4, a);
            f32_i1e_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t3
        };
        let t6 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t7 = xor(to_bits(t5), t6);
        from_bits(t7)
    }
}

#[inline(always)]
unsafe fn f32_i1e_fast_rare2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<N>(1.0), sqrt(x));
        let t2 = div(splat::<N>(1.0), x);
        let p = fma(splat::<N>(-0.047381334), t2, splat::<N>(-0.14960122));
        let t3 = mul(t1, fma(t2, p, splat::<N>(-1.133517e-8)));
        fma(t1, splat::<N>(0.3989423), t3)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_i1e_fast_rare2_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_i1e_fast_rare2([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_i1e_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = to_bits(fma(a, splat::<N>(5.542924), splat::<N>(2.0)));
        let index = shr(t1, 21);
        let row = rows(&tables::BESSEL_F32_32_BB254B.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 2), r, column(four1, 1));
        let p1 = fma(p, r, column(four1, 0));
        let p2 = fma(p1, r, column(four, 3));
        let p3 = fma(p2, r, column(four, 2));
        let base = column(four, 1);
        let t2 = mul(fma(r, p3, base), splat::<N>(0.5));
        let t3 = lt(splat::<N>(92.0), a);
        let t4 = if any(t3) {
            let mut slow = (t2, t3, a);
            f32_i1e_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t2
        };
        let t5 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t6 = xor(to_bits(t4), t5);
        from_bits(t6)
    }
}

#[inline(always)]
unsafe fn f64_i1e_rare4<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let estimate = div(splat::<N>(1.0), sqrt(x));
        let t1 = div(splat::<N>(1.0), x);
        let p = fma(
            splat::<N>(-0.05790581253376024),
            t1,
            splat::<N>(-0.040906719321838494),
        );
        let p1 = fma(p, t1, splat::<N>(-0.04675104869253216));
        let p2 = fma(p1, t1, splat::<N>(-0.14960335515050727));
        let t2 = fma(t1, p2, splat::<N>(-2.49232720227773e-17));
        let t3 = mul(x, estimate);
        let t4 = fma(x, estimate, neg(t3));
        let t5 = fma(t3, neg(estimate), splat::<N>(1.0));
        let error = fma(neg(t4), estimate, t5);
        let t6 = min(mul(error, splat::<N>(0.5)), splat::<N>(1.0));
        let t7 = fma(add(splat::<N>(0.3989422804014327), t2), t6, t2);
        fma(estimate, splat::<N>(0.3989422804014327), mul(estimate, t7))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_i1e_rare4_slow(results: &mut [f64x::V], rare: &[f64x::M], x: &[f64x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_i1e_rare4([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_i1e<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = to_bits(fma(a, splat::<N>(183.55307006835938), splat::<N>(2.0)));
        let index = shr(t1, 48);
        let row = rows(&tables::BESSEL_F64_256_875D57.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let p = fma(column(four1, 2), r, column(four1, 1));
        let p1 = fma(p, r, column(four1, 0));
        let four2 = four_columns(row, 4);
        let p2 = fma(p1, r, column(four2, 3));
        let p3 = fma(p2, r, column(four2, 2));
        let p4 = fma(p3, r, column(four2, 1));
        let p5 = fma(p4, r, column(four2, 0));
        let p6 = fma(p5, r, column(four, 3));
        let p7 = fma(p6, r, column(four, 2));
        let t2 = column(four, 1);
        let base = select(eq(t2, splat::<N>(0.0)), r, t2);
        let t3 = mul(fma(r, p7, base), splat::<N>(0.5));
        let t4 = lt(splat::<N>(714.0), a);
        let t5 = if any(t4) {
            let mut slow = (t3, t4, a);
            f64_i1e_rare4_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t3
        };
        let t6 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t7 = xor(to_bits(t5), t6);
        from_bits(t7)
    }
}

#[inline(always)]
unsafe fn f64_i1e_fast_rare6<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<N>(1.0), sqrt(x));
        let t2 = div(splat::<N>(1.0), x);
        let p = fma(
            splat::<N>(-0.05790581253376024),
            t2,
            splat::<N>(-0.040906719321838494),
        );
        let p1 = fma(p, t2, splat::<N>(-0.04675104869253216));
        let p2 = fma(p1, t2, splat::<N>(-0.14960335515050727));
        let t3 = mul(t1, fma(t2, p2, splat::<N>(-2.49232720227773e-17)));
        fma(t1, splat::<N>(0.3989422804014327), t3)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_i1e_fast_rare6_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_i1e_fast_rare6([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_i1e_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = to_bits(fma(a, splat::<N>(183.55307006835938), splat::<N>(2.0)));
        let index = shr(t1, 48);
        let row = rows(&tables::BESSEL_F64_256_0BB56E.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let p = fma(column(four1, 1), r, column(four1, 0));
        let four2 = four_columns(row, 4);
        let p1 = fma(p, r, column(four2, 3));
        let p2 = fma(p1, r, column(four2, 2));
        let p3 = fma(p2, r, column(four2, 1));
        let p4 = fma(p3, r, column(four2, 0));
        let p5 = fma(p4, r, column(four, 3));
        let p6 = fma(p5, r, column(four, 2));
        let base = column(four, 1);
        let t2 = mul(fma(r, p6, base), splat::<N>(0.5));
        let t3 = lt(splat::<N>(714.0), a);
        let t4 = if any(t3) {
            let mut slow = (t2, t3, a);
            f64_i1e_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t2
        };
        let t5 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t6 = xor(to_bits(t4), t5);
        from_bits(t6)
    }
}

#[inline(always)]
unsafe fn f16_i1e_rare8<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<N>(1.0), sqrt(x));
        let t2 = div(splat::<N>(1.0), x);
        let p = fma(splat::<N>(-0.047381334), t2, splat::<N>(-0.14960122));
        let t3 = add(splat::<N>(0.3989423), mul(t2, p));
        mul(t1, t3)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_i1e_rare8_slow(results: &mut [f32x::V], rare: &[f32x::M], x: &[f32x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f16_i1e_rare8([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f16_i1e<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = to_bits(fma(a, splat::<N>(5.542924), splat::<N>(2.0)));
        let index = shr(t1, 23);
        let p = fma(
            lookup(&tables::BESSEL_F32_8_071E61.0[7], index),
            a,
            lookup(&tables::BESSEL_F32_8_071E61.0[6], index),
        );
        let p1 = fma(p, a, lookup(&tables::BESSEL_F32_8_071E61.0[5], index));
        let p2 = fma(p1, a, lookup(&tables::BESSEL_F32_8_071E61.0[4], index));
        let p3 = fma(p2, a, lookup(&tables::BESSEL_F32_8_071E61.0[3], index));
        let p4 = fma(p3, a, lookup(&tables::BESSEL_F32_8_071E61.0[2], index));
        let p5 = fma(p4, a, lookup(&tables::BESSEL_F32_8_071E61.0[1], index));
        let base = lookup(&tables::BESSEL_F32_8_071E61.0[0], index);
        let t2 = mul(fma(a, p5, base), splat::<N>(0.5));
        let t3 = lt(splat::<N>(92.0), a);
        let t4 = if any(t3) {
            let mut slow = (t2, t3, a);
            f16_i1e_rare8_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t2
        };
        let t5 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t6 = xor(to_bits(t4), t5);
        from_bits(t6)
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_i1e_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_i1e::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_i1e([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_i1e_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_i1e::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_i1e([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_I1E: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i1e_avx2_x4",
        entry: &[f32_i1e_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i1e_avx2_x2",
        entry: &[f32_i1e_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_i1e_fast_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_i1e_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_i1e_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_i1e_fast_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_i1e_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_i1e_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_I1E_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i1e_fast_avx2_x4",
        entry: &[f32_i1e_fast_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i1e_fast_avx2_x2",
        entry: &[f32_i1e_fast_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_i1e_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_i1e::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_i1e([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_i1e_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_i1e::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_i1e([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_I1E: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i1e_avx2_x4",
        entry: &[f64_i1e_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i1e_avx2_x2",
        entry: &[f64_i1e_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_i1e_fast_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_i1e_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_i1e_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_i1e_fast_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_i1e_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_i1e_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_I1E_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i1e_fast_avx2_x4",
        entry: &[f64_i1e_fast_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i1e_fast_avx2_x2",
        entry: &[f64_i1e_fast_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_i1e_avx2_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_i1e::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_i1e([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_i1e_avx2_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_i1e::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_i1e([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F16_I1E: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_i1e_avx2_x4",
        entry: &[f16_i1e_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_i1e_avx2_x2",
        entry: &[f16_i1e_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_i1e_avx2_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_i1e::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_i1e([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_i1e_avx2_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_i1e::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_i1e([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const BF16_I1E: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_i1e_avx2_x4",
        entry: &[bf16_i1e_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_i1e_avx2_x2",
        entry: &[bf16_i1e_avx2_x2],
    },
];
