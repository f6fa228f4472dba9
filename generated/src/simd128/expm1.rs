// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/expm1.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_expm1_rare0_rare0<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(105.0), max(splat::<N>(-105.0), x));
        let shifted = add(
            mul(t1, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t2 = lt(n, splat::<N>(0.0));
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = add_int(t3, shl(index, 45));
        let head = from_bits(add_int(t4, splat_int::<N>(0x400000000000000)));
        let head1 = from_bits(add_int(t4, splat_int::<N>(0xfc00000000000000)));
        let t5 = select(t2, head, head1);
        let r = add(mul(n, splat::<N>(-0.6931471805599453)), t1);
        let p = add(
            mul(splat::<N>(0.49999999992172167), r),
            splat::<N>(1.000000934481945),
        );
        let rest = mul(r, p);
        let t6 = add(mul(t5, rest), t5);
        mul(
            t6,
            select(
                t2,
                splat::<N>(5.421010862427522e-20),
                splat::<N>(1.8446744073709552e19),
            ),
        )
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_expm1_rare0_rare0_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_expm1_rare0_rare0([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_expm1_rare0<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(
            mul(x, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = add_int(t1, shl(index, 45));
        let head = from_bits(add_int(t2, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let r = add(mul(n, splat::<N>(-0.6931471805599453)), x);
        let p = add(
            mul(splat::<N>(0.49999999992172167), r),
            splat::<N>(1.000000934481945),
        );
        let rest = mul(r, p);
        let t3 = add(mul(head, rest), head);
        let t4 = lt(splat::<N>(690.0), abs(x));
        if any(t4) {
            let mut slow = (t3, t4, x);
            f32_expm1_rare0_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t3
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_expm1_rare0_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_expm1_rare0([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_expm1<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::to_bits(f64xn::splat::<N>(1.0));
        let t2 = f64xn::widen_low(x);
        let t3 = f64xn::max(f64xn::splat::<N>(-18.0), t2);
        let shifted = f64xn::add(
            f64xn::mul(t3, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let t4 = f64xn::shl(f64xn::to_bits(shifted), 52);
        let t5 = f64xn::add_int(f64xn::add_int(t1, t4), f64xn::splat_int::<N>(0x0));
        let head = f64xn::from_bits(t5);
        let n = f64xn::sub(shifted, f64xn::splat::<N>(6755399441055744.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t3);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.00019845313034617766), r),
            f64xn::splat::<N>(0.001394166967120678),
        );
        let p1 = f64xn::add(f64xn::mul(p, r), f64xn::splat::<N>(0.00833339266581004));
        let p2 = f64xn::add(f64xn::mul(p1, r), f64xn::splat::<N>(0.041666348374442705));
        let p3 = f64xn::add(f64xn::mul(p2, r), f64xn::splat::<N>(0.16666666349519912));
        let p4 = f64xn::add(f64xn::mul(p3, r), f64xn::splat::<N>(0.5000000046971456));
        let t6 = f64xn::mul(f64xn::mul(r, r), p4);
        let t7 = f64xn::mul(head, f64xn::add(t6, r));
        let t8 = f64xn::add(t7, f64xn::sub(head, f64xn::splat::<N>(1.0)));
        let t9 = f64xn::to_bits(f64xn::abs(t8));
        let t10 = f64xn::and(
            f64xn::to_bits(t2),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t11 = f64xn::from_bits(f64xn::xor(t9, t10));
        let t12 = f64xn::lt(f64xn::splat::<N>(690.0), t2);
        let low = if f64xn::any(t12) {
            let mut slow = (t11, t12, t2);
            f32_expm1_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t11
        };
        let t13 = f64xn::widen_high(x);
        let t14 = f64xn::max(f64xn::splat::<N>(-18.0), t13);
        let shifted1 = f64xn::add(
            f64xn::mul(t14, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let t15 = f64xn::shl(f64xn::to_bits(shifted1), 52);
        let t16 = f64xn::add_int(f64xn::add_int(t1, t15), f64xn::splat_int::<N>(0x0));
        let head1 = f64xn::from_bits(t16);
        let n1 = f64xn::sub(shifted1, f64xn::splat::<N>(6755399441055744.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat::<N>(-0.6931471805599453)), t14);
        let p5 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.00019845313034617766), r1),
            f64xn::splat::<N>(0.001394166967120678),
        );
        let p6 = f64xn::add(f64xn::mul(p5, r1), f64xn::splat::<N>(0.00833339266581004));
        let p7 = f64xn::add(f64xn::mul(p6, r1), f64xn::splat::<N>(0.041666348374442705));
        let p8 = f64xn::add(f64xn::mul(p7, r1), f64xn::splat::<N>(0.16666666349519912));
        let p9 = f64xn::add(f64xn::mul(p8, r1), f64xn::splat::<N>(0.5000000046971456));
        let t17 = f64xn::mul(f64xn::mul(r1, r1), p9);
        let t18 = f64xn::mul(head1, f64xn::add(t17, r1));
        let t19 = f64xn::add(t18, f64xn::sub(head1, f64xn::splat::<N>(1.0)));
        let t20 = f64xn::to_bits(f64xn::abs(t19));
        let t21 = f64xn::and(
            f64xn::to_bits(t13),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t22 = f64xn::from_bits(f64xn::xor(t20, t21));
        let t23 = f64xn::lt(f64xn::splat::<N>(690.0), t13);
        let high = if f64xn::any(t23) {
            let mut slow = (t22, t23, t13);
            f32_expm1_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t22
        };
        narrow(low, high)
    }
}

#[inline(always)]
unsafe fn f32_expm1_fast_rare3_rare3<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(105.0), max(splat::<N>(-105.0), x));
        let shifted = add(mul(t1, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let n = sub(shifted, splat::<N>(12582912.0));
        let t2 = lt(n, splat::<N>(0.0));
        let t3 = shl(to_bits(shifted), 23);
        let t4 = add_int(to_bits(splat::<N>(1.0)), t3);
        let head = from_bits(add_int(t4, splat_int::<N>(0x20000000)));
        let head1 = from_bits(add_int(t4, splat_int::<N>(0xe0000000)));
        let t5 = select(t2, head, head1);
        let t6 = add(mul(n, splat::<N>(-0.69314575)), t1);
        let r = add(mul(n, splat::<N>(-1.4286068e-6)), t6);
        let p = add(mul(splat::<N>(0.0013836802), r), splat::<N>(0.0083692875));
        let p1 = add(mul(p, r), splat::<N>(0.041668113));
        let p2 = add(mul(p1, r), splat::<N>(0.16666517));
        let p3 = add(mul(p2, r), splat::<N>(0.49999994));
        let p4 = add(mul(p3, r), splat::<N>(1.0));
        let rest = mul(r, p4);
        let t7 = add(mul(t5, rest), t5);
        mul(t7, select(t2, splat::<N>(5.421011e-20), splat::<N>(1.8446744e19)))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_expm1_fast_rare3_rare3_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_expm1_fast_rare3_rare3([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_expm1_fast_rare3<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(mul(x, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t1 = shl(to_bits(shifted), 23);
        let t2 = add_int(to_bits(splat::<N>(1.0)), t1);
        let head = from_bits(add_int(t2, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let t3 = add(mul(n, splat::<N>(-0.69314575)), x);
        let r = add(mul(n, splat::<N>(-1.4286068e-6)), t3);
        let p = add(mul(splat::<N>(0.0013836802), r), splat::<N>(0.0083692875));
        let p1 = add(mul(p, r), splat::<N>(0.041668113));
        let p2 = add(mul(p1, r), splat::<N>(0.16666517));
        let p3 = add(mul(p2, r), splat::<N>(0.49999994));
        let p4 = add(mul(p3, r), splat::<N>(1.0));
        let rest = mul(r, p4);
        let t4 = add(mul(head, rest), head);
        let t5 = lt(splat::<N>(80.0), abs(x));
        if any(t5) {
            let mut slow = (t4, t5, x);
            f32_expm1_fast_rare3_rare3_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t4
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_expm1_fast_rare3_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_expm1_fast_rare3([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_expm1_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-18.0), x);
        let shifted = add(mul(t1, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t2 = shl(to_bits(shifted), 23);
        let t3 = add_int(to_bits(splat::<N>(1.0)), t2);
        let head = from_bits(add_int(t3, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let t4 = add(mul(n, splat::<N>(-0.69314575)), t1);
        let r = add(mul(n, splat::<N>(-1.4286068e-6)), t4);
        let p = add(mul(splat::<N>(0.001388105), r), splat::<N>(0.008366766));
        let p1 = add(mul(p, r), splat::<N>(0.04166734));
        let p2 = add(mul(p1, r), splat::<N>(0.16666543));
        let p3 = add(mul(p2, r), splat::<N>(0.49999997));
        let t5 = mul(mul(r, r), p3);
        let t6 = mul(head, add(t5, r));
        let t7 = add(t6, sub(head, splat::<N>(1.0)));
        let t8 = to_bits(abs(t7));
        let t9 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t10 = from_bits(xor(t8, t9));
        let t11 = lt(splat::<N>(80.0), x);
        if any(t11) {
            let mut slow = (t10, t11, x);
            f32_expm1_fast_rare3_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t10
        }
    }
}

#[inline(always)]
unsafe fn f64_expm1_rare6_rare6<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(746.0), max(splat::<N>(-746.0), x));
        let shifted = add(
            mul(t1, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t2 = lt(n, splat::<N>(0.0));
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t3 = to_bits(column(four, 0));
        let t4 = add_int(t3, shl(index, 45));
        let head = from_bits(add_int(t4, splat_int::<N>(0x800000000000000)));
        let head1 = from_bits(add_int(t4, splat_int::<N>(0xf800000000000000)));
        let t5 = select(t2, head, head1);
        let t6 = add(mul(n, splat::<N>(-0.6931471805728506)), t1);
        let r = add(mul(n, splat::<N>(1.2905320270077144e-11)), t6);
        let p = add(
            mul(splat::<N>(0.008333332344822919), r),
            splat::<N>(0.04166668113029374),
        );
        let p1 = add(mul(p, r), splat::<N>(0.16666666666668217));
        let p2 = add(mul(p1, r), splat::<N>(0.4999999999999665));
        let p3 = add(mul(p2, r), splat::<N>(1.0));
        let rest = add(mul(r, p3), column(four, 1));
        let t7 = add(mul(t5, rest), t5);
        mul(
            t7,
            select(
                t2,
                splat::<N>(2.938735877055719e-39),
                splat::<N>(3.402823669209385e38),
            ),
        )
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_expm1_rare6_rare6_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_expm1_rare6_rare6([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_expm1_rare6<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(
            mul(x, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = add_int(t1, shl(index, 45));
        let head = from_bits(add_int(t2, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t3 = add(mul(n, splat::<N>(-0.6931471805728506)), x);
        let r = add(mul(n, splat::<N>(1.2905320270077144e-11)), t3);
        let p = add(
            mul(splat::<N>(0.008333332344822919), r),
            splat::<N>(0.04166668113029374),
        );
        let p1 = add(mul(p, r), splat::<N>(0.16666666666668217));
        let p2 = add(mul(p1, r), splat::<N>(0.4999999999999665));
        let p3 = add(mul(p2, r), splat::<N>(1.0));
        let rest = add(mul(r, p3), column(four, 1));
        let t4 = add(mul(head, rest), head);
        let t5 = lt(splat::<N>(690.0), abs(x));
        if any(t5) {
            let mut slow = (t4, t5, x);
            f64_expm1_rare6_rare6_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t4
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_expm1_rare6_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_expm1_rare6([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_expm1<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-38.0), x);
        let shifted = add(
            mul(t1, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = add_int(t2, shl(index, 45));
        let head = from_bits(add_int(t3, splat_int::<N>(0x0)));
        let t4 = add(head, splat::<N>(-1.0));
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t5 = add(mul(n, splat::<N>(-0.6931471805728506)), t1);
        let t6 = mul(head, t5);
        let t7 = add(t4, t6);
        let t8 = add(mul(n, splat::<N>(1.2905320270077144e-11)), column(four, 1));
        let t9 = add(t5, t8);
        let p = add(
            mul(splat::<N>(0.00833333372214694), t9),
            splat::<N>(0.04166667964799768),
        );
        let p1 = add(mul(p, t9), splat::<N>(0.16666666666667243));
        let p2 = add(mul(p1, t9), splat::<N>(0.49999999999997574));
        let t10 = mul(mul(t9, t9), p2);
        let t11 = mul(head, add(t10, t8));
        let t12 = add(sub(t4, t7), t6);
        let t13 = and(to_bits(head), splat_int::<N>(0xfffffffff8000000));
        let t14 = from_bits(t13);
        let t15 = add_int(to_bits(t5), splat_int::<N>(0x4000000));
        let t16 = from_bits(and(t15, splat_int::<N>(0xfffffffff8000000)));
        let t17 = sub(mul(t14, t16), t6);
        let t18 = sub(head, t14);
        let t19 = add(t17, mul(t18, t16));
        let t20 = sub(t5, t16);
        let t21 = add(t19, mul(t14, t20));
        let t22 = add(t21, mul(t18, t20));
        let t23 = sub(t4, head);
        let t24 = sub(head, sub(t4, t23));
        let t25 = add(t24, sub(splat::<N>(-1.0), t23));
        let t26 = add(add(t12, t22), t25);
        let t27 = add(t7, add(t11, t26));
        let t28 = to_bits(abs(t27));
        let t29 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t30 = from_bits(xor(t28, t29));
        let t31 = lt(splat::<N>(690.0), x);
        if any(t31) {
            let mut slow = (t30, t31, x);
            f64_expm1_rare6_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t30
        }
    }
}

#[inline(always)]
unsafe fn f64_expm1_fast_rare9_rare9<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(746.0), max(splat::<N>(-746.0), x));
        let shifted = add(
            mul(t1, splat::<N>(1.4426950408889634)),
            splat::<N>(6755399441055744.0),
        );
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let t2 = lt(n, splat::<N>(0.0));
        let t3 = shl(to_bits(shifted), 52);
        let t4 = add_int(to_bits(splat::<N>(1.0)), t3);
        let head = from_bits(add_int(t4, splat_int::<N>(0x800000000000000)));
        let head1 = from_bits(add_int(t4, splat_int::<N>(0xf800000000000000)));
        let t5 = select(t2, head, head1);
        let t6 = add(mul(n, splat::<N>(-0.6931471805598903)), t1);
        let r = add(mul(n, splat::<N>(-5.497923018708371e-14)), t6);
        let p = add(
            mul(splat::<N>(2.5005983723684062e-8), r),
            splat::<N>(2.763160407242032e-7),
        );
        let p1 = add(mul(p, r), splat::<N>(2.755756902700914e-6));
        let p2 = add(mul(p1, r), splat::<N>(2.480148953341855e-5));
        let p3 = add(mul(p2, r), splat::<N>(0.00019841269528016346));
        let p4 = add(mul(p3, r), splat::<N>(0.001388888894686538));
        let p5 = add(mul(p4, r), splat::<N>(0.008333333333480413));
        let p6 = add(mul(p5, r), splat::<N>(0.04166666666651821));
        let p7 = add(mul(p6, r), splat::<N>(0.16666666666666452));
        let p8 = add(mul(p7, r), splat::<N>(0.5000000000000012));
        let p9 = add(mul(p8, r), splat::<N>(1.0));
        let rest = mul(r, p9);
        let t7 = add(mul(t5, rest), t5);
        mul(
            t7,
            select(
                t2,
                splat::<N>(2.938735877055719e-39),
                splat::<N>(3.402823669209385e38),
            ),
        )
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_expm1_fast_rare9_rare9_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_expm1_fast_rare9_rare9([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_expm1_fast_rare9<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(
            mul(x, splat::<N>(1.4426950408889634)),
            splat::<N>(6755399441055744.0),
        );
        let t1 = shl(to_bits(shifted), 52);
        let t2 = add_int(to_bits(splat::<N>(1.0)), t1);
        let head = from_bits(add_int(t2, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let t3 = add(mul(n, splat::<N>(-0.6931471805598903)), x);
        let r = add(mul(n, splat::<N>(-5.497923018708371e-14)), t3);
        let p = add(
            mul(splat::<N>(2.5005983723684062e-8), r),
            splat::<N>(2.763160407242032e-7),
        );
        let p1 = add(mul(p, r), splat::<N>(2.755756902700914e-6));
        let p2 = add(mul(p1, r), splat::<N>(2.480148953341855e-5));
        let p3 = add(mul(p2, r), splat::<N>(0.00019841269528016346));
        let p4 = add(mul(p3, r), splat::<N>(0.001388888894686538));
        let p5 = add(mul(p4, r), splat::<N>(0.008333333333480413));
        let p6 = add(mul(p5, r), splat::<N>(0.04166666666651821));
        let p7 = add(mul(p6, r), splat::<N>(0.16666666666666452));
        let p8 = add(mul(p7, r), splat::<N>(0.5000000000000012));
        let p9 = add(mul(p8, r), splat::<N>(1.0));
        let rest = mul(r, p9);
        let t4 = add(mul(head, rest), head);
        let t5 = lt(splat::<N>(690.0), abs(x));
        if any(t5) {
            let mut slow = (t4, t5, x);
            f64_expm1_fast_rare9_rare9_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t4
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_expm1_fast_rare9_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_expm1_fast_rare9([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_expm1_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-38.0), x);
        let shifted = add(
            mul(t1, splat::<N>(1.4426950408889634)),
            splat::<N>(6755399441055744.0),
        );
        let t2 = shl(to_bits(shifted), 52);
        let t3 = add_int(to_bits(splat::<N>(1.0)), t2);
        let head = from_bits(add_int(t3, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let t4 = add(mul(n, splat::<N>(-0.6931471805598903)), t1);
        let r = add(mul(n, splat::<N>(-5.497923018708371e-14)), t4);
        let p = add(
            mul(splat::<N>(2.5043819800752726e-8), r),
            splat::<N>(2.7627421909992715e-7),
        );
        let p1 = add(mul(p, r), splat::<N>(2.755744017214195e-6));
        let p2 = add(mul(p1, r), splat::<N>(2.4801502057839216e-5));
        let p3 = add(mul(p2, r), splat::<N>(0.00019841269682207557));
        let p4 = add(mul(p3, r), splat::<N>(0.0013888888933939628));
        let p5 = add(mul(p4, r), splat::<N>(0.008333333333405687));
        let p6 = add(mul(p5, r), splat::<N>(0.04166666666657083));
        let p7 = add(mul(p6, r), splat::<N>(0.16666666666666569));
        let p8 = add(mul(p7, r), splat::<N>(0.5000000000000006));
        let t5 = mul(mul(r, r), p8);
        let t6 = mul(head, add(t5, r));
        let t7 = add(t6, sub(head, splat::<N>(1.0)));
        let t8 = to_bits(abs(t7));
        let t9 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t10 = from_bits(xor(t8, t9));
        let t11 = lt(splat::<N>(690.0), x);
        if any(t11) {
            let mut slow = (t10, t11, x);
            f64_expm1_fast_rare9_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t10
        }
    }
}

#[inline(always)]
unsafe fn f16_expm1_rare12_rare12<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(105.0), max(splat::<N>(-105.0), x));
        let shifted = add(mul(t1, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let n = sub(shifted, splat::<N>(12582912.0));
        let t2 = lt(n, splat::<N>(0.0));
        let t3 = shl(to_bits(shifted), 23);
        let t4 = add_int(to_bits(splat::<N>(1.0)), t3);
        let head = from_bits(add_int(t4, splat_int::<N>(0x20000000)));
        let head1 = from_bits(add_int(t4, splat_int::<N>(0xe0000000)));
        let t5 = select(t2, head, head1);
        let r = add(mul(n, splat::<N>(-0.6931472)), t1);
        let p = add(mul(splat::<N>(0.041508842), r), splat::<N>(0.16789791));
        let p1 = add(mul(p, r), splat::<N>(0.5000316));
        let p2 = add(mul(p1, r), splat::<N>(0.9999656));
        let rest = mul(r, p2);
        let t6 = add(mul(t5, rest), t5);
        mul(t6, select(t2, splat::<N>(5.421011e-20), splat::<N>(1.8446744e19)))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_expm1_rare12_rare12_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f16_expm1_rare12_rare12([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f16_expm1_rare12<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(mul(x, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t1 = shl(to_bits(shifted), 23);
        let t2 = add_int(to_bits(splat::<N>(1.0)), t1);
        let head = from_bits(add_int(t2, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = add(mul(n, splat::<N>(-0.6931472)), x);
        let p = add(mul(splat::<N>(0.041508842), r), splat::<N>(0.16789791));
        let p1 = add(mul(p, r), splat::<N>(0.5000316));
        let p2 = add(mul(p1, r), splat::<N>(0.9999656));
        let rest = mul(r, p2);
        let t3 = add(mul(head, rest), head);
        let t4 = lt(splat::<N>(80.0), abs(x));
        if any(t4) {
            let mut slow = (t3, t4, x);
            f16_expm1_rare12_rare12_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t3
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_expm1_rare12_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f16_expm1_rare12([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f16_expm1<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-18.0), x);
        let shifted = add(mul(t1, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t2 = shl(to_bits(shifted), 23);
        let t3 = add_int(to_bits(splat::<N>(1.0)), t2);
        let head = from_bits(add_int(t3, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = add(mul(n, splat::<N>(-0.6931472)), t1);
        let p = add(mul(splat::<N>(0.008337494), r), splat::<N>(0.04187657));
        let p1 = add(mul(p, r), splat::<N>(0.16666846));
        let p2 = add(mul(p1, r), splat::<N>(0.4999938));
        let t4 = mul(mul(r, r), p2);
        let t5 = mul(head, add(t4, r));
        let t6 = add(t5, sub(head, splat::<N>(1.0)));
        let t7 = to_bits(abs(t6));
        let t8 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t9 = from_bits(xor(t7, t8));
        let t10 = lt(splat::<N>(80.0), x);
        if any(t10) {
            let mut slow = (t9, t10, x);
            f16_expm1_rare12_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t9
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_expm1_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_expm1::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_expm1([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_expm1_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_expm1::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_expm1([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_EXPM1: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_expm1_simd128_x2",
        entry: &[f32_expm1_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_expm1_simd128_x4",
        entry: &[f32_expm1_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_expm1_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_expm1_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_expm1_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_expm1_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_expm1_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_expm1_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_EXPM1_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_expm1_fast_simd128_x2",
        entry: &[f32_expm1_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_expm1_fast_simd128_x4",
        entry: &[f32_expm1_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_expm1_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_expm1::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_expm1([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_expm1_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_expm1::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_expm1([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_EXPM1: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_expm1_simd128_x2",
        entry: &[f64_expm1_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_expm1_simd128_x4",
        entry: &[f64_expm1_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_expm1_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_expm1_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_expm1_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_expm1_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_expm1_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_expm1_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_EXPM1_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_expm1_fast_simd128_x2",
        entry: &[f64_expm1_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_expm1_fast_simd128_x4",
        entry: &[f64_expm1_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f16_expm1_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_expm1::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_expm1([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_expm1_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_expm1::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_expm1([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_EXPM1: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_expm1_simd128_x2",
        entry: &[f16_expm1_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_expm1_simd128_x4",
        entry: &[f16_expm1_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_expm1_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_expm1::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_expm1([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_expm1_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_expm1::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_expm1([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_EXPM1: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_expm1_simd128_x2",
        entry: &[bf16_expm1_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_expm1_simd128_x4",
        entry: &[bf16_expm1_simd128_x4],
    },
];
