// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_i0e_rare0<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<N>(1.0), sqrt(x));
        let t2 = div(splat::<N>(1.0), x);
        let p = add(
            mul(splat::<N>(0.028501606822122313), t2),
            splat::<N>(0.04986625701620656),
        );
        let t3 = add(splat::<N>(0.3989422804014327), mul(t2, p));
        mul(t1, t3)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_i0e_rare0_slow(results: &mut [f64x::V], rare: &[f64x::M], x: &[f64x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_i0e_rare0([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_i0e<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = f64xn::abs(f64xn::widen_low(x));
        let t1 = f64xn::add(
            f64xn::mul(a, f64xn::splat::<N>(5.542923927307129)),
            f64xn::splat::<N>(2.0),
        );
        let index = f64xn::shr(f64xn::to_bits(t1), 49);
        let row = f64xn::rows(&tables::BESSEL_F64_64_42E109.0, index);
        let four = f64xn::four_columns(row, 4);
        let t2 = f64xn::mul(f64xn::column(four, 1), a);
        let p = f64xn::add(t2, f64xn::column(four, 0));
        let four1 = f64xn::four_columns(row, 0);
        let p1 = f64xn::add(f64xn::mul(p, a), f64xn::column(four1, 3));
        let p2 = f64xn::add(f64xn::mul(p1, a), f64xn::column(four1, 2));
        let p3 = f64xn::add(f64xn::mul(p2, a), f64xn::column(four1, 1));
        let base = f64xn::column(four1, 0);
        let t3 = f64xn::add(f64xn::mul(a, p3), base);
        let t4 = f64xn::lt(f64xn::splat::<N>(92.0), a);
        let low = if f64xn::any(t4) {
            let mut slow = (t3, t4, a);
            f32_i0e_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t3
        };
        let a1 = f64xn::abs(f64xn::widen_high(x));
        let t5 = f64xn::add(
            f64xn::mul(a1, f64xn::splat::<N>(5.542923927307129)),
            f64xn::splat::<N>(2.0),
        );
        let index1 = f64xn::shr(f64xn::to_bits(t5), 49);
        let row1 = f64xn::rows(&tables::BESSEL_F64_64_42E109.0, index1);
        let four2 = f64xn::four_columns(row1, 4);
        let t6 = f64xn::mul(f64xn::column(four2, 1), a1);
        let p4 = f64xn::add(t6, f64xn::column(four2, 0));
        let four3 = f64xn::four_columns(row1, 0);
        let p5 = f64xn::add(f64xn::mul(p4, a1), f64xn::column(four3, 3));
        let p6 = f64xn::add(f64xn::mul(p5, a1), f64xn::column(four3, 2));
        let p7 = f64xn::add(f64xn::mul(p6, a1), f64xn::column(four3, 1));
        let base1 = f64xn::column(four3, 0);
        let t7 = f64xn::add(f64xn::mul(a1, p7), base1);
        let t8 = f64xn::lt(f64xn::splat::<N>(92.0), a1);
        let high = if f64xn::any(t8) {
            let mut slow = (t7, t8, a1);
            f32_i0e_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t7
        };
        narrow(low, high)
    }
}

#[inline(always)]
unsafe fn f32_i0e_fast_rare2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<N>(1.0), sqrt(x));
        let t2 = div(splat::<N>(1.0), x);
        let p = add(mul(splat::<N>(0.028501853), t2), splat::<N>(0.049866255));
        let t3 = add(mul(t2, p), splat::<N>(-1.133517e-8));
        mul(t1, add(splat::<N>(0.3989423), t3))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_i0e_fast_rare2_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_i0e_fast_rare2([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_i0e_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = add(mul(a, splat::<N>(5.542924)), splat::<N>(2.0));
        let index = shr(to_bits(t1), 21);
        let row = rows(&tables::BESSEL_F32_32_D1B17C.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let t2 = mul(column(four1, 2), r);
        let p = add(t2, column(four1, 1));
        let p1 = add(mul(p, r), column(four1, 0));
        let p2 = add(mul(p1, r), column(four, 3));
        let p3 = add(mul(p2, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p3), base);
        let t4 = lt(splat::<N>(92.0), a);
        if any(t4) {
            let mut slow = (t3, t4, a);
            f32_i0e_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t3
        }
    }
}

#[inline(always)]
unsafe fn f64_i0e_rare4<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let estimate = div(splat::<N>(1.0), sqrt(x));
        let t1 = mul(estimate, splat::<N>(0.3989422804014327));
        let t2 = to_bits(estimate);
        let t3 = from_bits(and(t2, splat_int::<N>(0xfffffffff8000000)));
        let t4 = add_int(
            to_bits(splat::<N>(0.3989422804014327)),
            splat_int::<N>(0x4000000),
        );
        let t5 = from_bits(and(t4, splat_int::<N>(0xfffffffff8000000)));
        let t6 = sub(mul(t3, t5), t1);
        let t7 = sub(estimate, t3);
        let t8 = add(t6, mul(t7, t5));
        let t9 = sub(splat::<N>(0.3989422804014327), t5);
        let t10 = add(t8, mul(t3, t9));
        let t11 = add(t10, mul(t7, t9));
        let t12 = div(splat::<N>(1.0), x);
        let p = add(
            mul(splat::<N>(0.045053273527973246), t12),
            splat::<N>(0.029219038578641818),
        );
        let p1 = add(mul(p, t12), splat::<N>(0.02805062926094913));
        let p2 = add(mul(p1, t12), splat::<N>(0.04986778505015453));
        let t13 = add(mul(t12, p2), splat::<N>(-2.49232720227773e-17));
        let t14 = and(to_bits(x), splat_int::<N>(0xfffffffff8000000));
        let t15 = from_bits(t14);
        let t16 = and(
            add_int(t2, splat_int::<N>(0x4000000)),
            splat_int::<N>(0xfffffffff8000000),
        );
        let t17 = from_bits(t16);
        let t18 = mul(x, estimate);
        let t19 = sub(mul(t15, t17), t18);
        let t20 = sub(x, t15);
        let t21 = add(t19, mul(t20, t17));
        let t22 = sub(estimate, t17);
        let t23 = add(t21, mul(t15, t22));
        let t24 = add(t23, mul(t20, t22));
        let t25 = mul(neg(t24), estimate);
        let t26 = mul(t18, estimate);
        let t27 = and(to_bits(t18), splat_int::<N>(0xfffffffff8000000));
        let t28 = from_bits(t27);
        let t29 = sub(mul(t28, t17), t26);
        let t30 = sub(t18, t28);
        let t31 = add(t29, mul(t30, t17));
        let t32 = add(t31, mul(t28, t22));
        let t33 = add(t32, mul(t30, t22));
        let t34 = sub(sub(splat::<N>(1.0), t26), t33);
        let error = add(t25, t34);
        let t35 = min(mul(error, splat::<N>(0.5)), splat::<N>(1.0));
        let t36 = mul(add(splat::<N>(0.3989422804014327), t13), t35);
        let t37 = mul(estimate, add(t36, t13));
        add(t1, add(t11, t37))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_i0e_rare4_slow(results: &mut [f64x::V], rare: &[f64x::M], x: &[f64x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_i0e_rare4([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_i0e<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = add(mul(a, splat::<N>(0.7142142653465271)), splat::<N>(2.0));
        let index = shr(to_bits(t1), 47);
        let row = rows(&tables::BESSEL_F64_256_C225FE.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let t2 = mul(column(four1, 1), r);
        let p = add(t2, column(four1, 0));
        let four2 = four_columns(row, 4);
        let p1 = add(mul(p, r), column(four2, 3));
        let p2 = add(mul(p1, r), column(four2, 2));
        let p3 = add(mul(p2, r), column(four2, 1));
        let p4 = add(mul(p3, r), column(four2, 0));
        let p5 = add(mul(p4, r), column(four, 3));
        let p6 = add(mul(p5, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p6), base);
        let t4 = lt(splat::<N>(714.0), a);
        if any(t4) {
            let mut slow = (t3, t4, a);
            f64_i0e_rare4_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t3
        }
    }
}

#[inline(always)]
unsafe fn f64_i0e_fast_rare6<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<N>(1.0), sqrt(x));
        let t2 = div(splat::<N>(1.0), x);
        let p = add(
            mul(splat::<N>(0.045053273527973246), t2),
            splat::<N>(0.029219038578641818),
        );
        let p1 = add(mul(p, t2), splat::<N>(0.02805062926094913));
        let p2 = add(mul(p1, t2), splat::<N>(0.04986778505015453));
        let t3 = add(mul(t2, p2), splat::<N>(-2.49232720227773e-17));
        mul(t1, add(splat::<N>(0.3989422804014327), t3))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_i0e_fast_rare6_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_i0e_fast_rare6([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_i0e_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = add(mul(a, splat::<N>(0.7142142653465271)), splat::<N>(2.0));
        let index = shr(to_bits(t1), 47);
        let row = rows(&tables::BESSEL_F64_256_C225FE.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let t2 = mul(column(four1, 1), r);
        let p = add(t2, column(four1, 0));
        let four2 = four_columns(row, 4);
        let p1 = add(mul(p, r), column(four2, 3));
        let p2 = add(mul(p1, r), column(four2, 2));
        let p3 = add(mul(p2, r), column(four2, 1));
        let p4 = add(mul(p3, r), column(four2, 0));
        let p5 = add(mul(p4, r), column(four, 3));
        let p6 = add(mul(p5, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p6), base);
        let t4 = lt(splat::<N>(714.0), a);
        if any(t4) {
            let mut slow = (t3, t4, a);
            f64_i0e_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t3
        }
    }
}

#[inline(always)]
unsafe fn f16_i0e_rare8<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<N>(1.0), sqrt(x));
        let t2 = mul(div(splat::<N>(1.0), x), splat::<N>(0.050123017));
        mul(t1, add(splat::<N>(0.3989423), t2))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_i0e_rare8_slow(results: &mut [f32x::V], rare: &[f32x::M], x: &[f32x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f16_i0e_rare8([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f16_i0e<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = add(mul(a, splat::<N>(5.542924)), splat::<N>(2.0));
        let index = shr(to_bits(t1), 21);
        let row = rows(&tables::BESSEL_F32_32_B4AD2A.0, index);
        let four = four_columns(row, 4);
        let t2 = mul(column(four, 0), a);
        let four1 = four_columns(row, 0);
        let p = add(t2, column(four1, 3));
        let p1 = add(mul(p, a), column(four1, 2));
        let p2 = add(mul(p1, a), column(four1, 1));
        let base = column(four1, 0);
        let t3 = add(mul(a, p2), base);
        let t4 = lt(splat::<N>(92.0), a);
        if any(t4) {
            let mut slow = (t3, t4, a);
            f16_i0e_rare8_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t3
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_i0e_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_i0e::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_i0e([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_i0e_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_i0e::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_i0e([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_I0E: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i0e_simd128_x2",
        entry: &[f32_i0e_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i0e_simd128_x4",
        entry: &[f32_i0e_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_i0e_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_i0e_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_i0e_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_i0e_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_i0e_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_i0e_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_I0E_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i0e_fast_simd128_x2",
        entry: &[f32_i0e_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i0e_fast_simd128_x4",
        entry: &[f32_i0e_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_i0e_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_i0e::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_i0e([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_i0e_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_i0e::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_i0e([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_I0E: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i0e_simd128_x2",
        entry: &[f64_i0e_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i0e_simd128_x4",
        entry: &[f64_i0e_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_i0e_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_i0e_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_i0e_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_i0e_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_i0e_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_i0e_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_I0E_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i0e_fast_simd128_x2",
        entry: &[f64_i0e_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i0e_fast_simd128_x4",
        entry: &[f64_i0e_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f16_i0e_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_i0e::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_i0e([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_i0e_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_i0e::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_i0e([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_I0E: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_i0e_simd128_x4",
        entry: &[f16_i0e_simd128_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_i0e_simd128_x2",
        entry: &[f16_i0e_simd128_x2],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_i0e_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_i0e::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_i0e([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_i0e_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_i0e::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_i0e([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_I0E: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_i0e_simd128_x4",
        entry: &[bf16_i0e_simd128_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_i0e_simd128_x2",
        entry: &[bf16_i0e_simd128_x2],
    },
];
