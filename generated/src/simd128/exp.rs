// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/exp.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_exp_rare0<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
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
unsafe fn f32_exp_rare0_slow(results: &mut [f64x::V], rare: &[f64x::M], x: &[f64x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_exp_rare0([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_exp<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let shifted = f64xn::add(
            f64xn::mul(t1, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let row = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = f64xn::four_columns(row, 0);
        let t2 = f64xn::to_bits(f64xn::column(four, 0));
        let t3 = f64xn::add_int(t2, f64xn::shl(index, 45));
        let head = f64xn::from_bits(f64xn::add_int(t3, f64xn::splat_int::<N>(0x0)));
        let n = f64xn::sub(shifted, f64xn::splat::<N>(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), t1);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest = f64xn::mul(r, p);
        let t4 = f64xn::add(f64xn::mul(head, rest), head);
        let t5 = f64xn::lt(f64xn::splat::<N>(690.0), f64xn::abs(t1));
        let low = if f64xn::any(t5) {
            let mut slow = (t4, t5, t1);
            f32_exp_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t4
        };
        let t6 = f64xn::widen_high(x);
        let shifted1 = f64xn::add(
            f64xn::mul(t6, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let index1 = f64xn::to_bits(shifted1);
        let row1 = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t7 = f64xn::to_bits(f64xn::column(four1, 0));
        let t8 = f64xn::add_int(t7, f64xn::shl(index1, 45));
        let head1 = f64xn::from_bits(f64xn::add_int(t8, f64xn::splat_int::<N>(0x0)));
        let n1 = f64xn::sub(shifted1, f64xn::splat::<N>(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat::<N>(-0.6931471805599453)), t6);
        let p1 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r1),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest1 = f64xn::mul(r1, p1);
        let t9 = f64xn::add(f64xn::mul(head1, rest1), head1);
        let t10 = f64xn::lt(f64xn::splat::<N>(690.0), f64xn::abs(t6));
        let high = if f64xn::any(t10) {
            let mut slow = (t9, t10, t6);
            f32_exp_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t9
        };
        narrow(low, high)
    }
}

#[inline(always)]
unsafe fn f32_exp_fast_rare2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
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
unsafe fn f32_exp_fast_rare2_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_exp_fast_rare2([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_exp_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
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
            f32_exp_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t4
        }
    }
}

#[inline(always)]
unsafe fn f64_exp_rare4<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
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
unsafe fn f64_exp_rare4_slow(results: &mut [f64x::V], rare: &[f64x::M], x: &[f64x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_exp_rare4([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_exp<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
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
            f64_exp_rare4_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t4
        }
    }
}

#[inline(always)]
unsafe fn f64_exp_fast_rare6<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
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
unsafe fn f64_exp_fast_rare6_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_exp_fast_rare6([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_exp_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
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
            f64_exp_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t4
        }
    }
}

#[inline(always)]
unsafe fn f16_exp_rare8<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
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
unsafe fn f16_exp_rare8_slow(results: &mut [f32x::V], rare: &[f32x::M], x: &[f32x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f16_exp_rare8([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f16_exp<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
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
            f16_exp_rare8_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t3
        }
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_exp_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_exp::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_exp([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_exp_simd128_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_exp::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_exp([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_exp_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_exp::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_exp([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_exp_simd128_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_exp::<8>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_exp([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_EXP: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_exp_simd128_x2",
        entry: &[f32_exp_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp_simd128_x1",
        entry: &[f32_exp_simd128_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp_simd128_x4",
        entry: &[f32_exp_simd128_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp_simd128_x8",
        entry: &[f32_exp_simd128_x8],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_exp_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_exp_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_exp_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_exp_fast_simd128_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_exp_fast::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_exp_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_exp_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_exp_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_exp_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_exp_fast_simd128_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_exp_fast::<8>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_exp_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_EXP_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_exp_fast_simd128_x4",
        entry: &[f32_exp_fast_simd128_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp_fast_simd128_x1",
        entry: &[f32_exp_fast_simd128_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp_fast_simd128_x2",
        entry: &[f32_exp_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp_fast_simd128_x8",
        entry: &[f32_exp_fast_simd128_x8],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_exp_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_exp::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_exp([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_exp_simd128_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f64_exp::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_exp([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_exp_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_exp::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_exp([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_exp_simd128_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_exp::<8>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_exp([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_EXP: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_exp_simd128_x2",
        entry: &[f64_exp_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp_simd128_x1",
        entry: &[f64_exp_simd128_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp_simd128_x4",
        entry: &[f64_exp_simd128_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp_simd128_x8",
        entry: &[f64_exp_simd128_x8],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_exp_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_exp_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_exp_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_exp_fast_simd128_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f64_exp_fast::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_exp_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_exp_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_exp_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_exp_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_exp_fast_simd128_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_exp_fast::<8>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_exp_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_EXP_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_exp_fast_simd128_x2",
        entry: &[f64_exp_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp_fast_simd128_x1",
        entry: &[f64_exp_fast_simd128_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp_fast_simd128_x4",
        entry: &[f64_exp_fast_simd128_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp_fast_simd128_x8",
        entry: &[f64_exp_fast_simd128_x8],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f16_exp_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_exp::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_exp([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_exp_simd128_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_exp::<1>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_exp([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_exp_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_exp::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_exp([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_exp_simd128_x8(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_exp::<8>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_exp([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_EXP: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_exp_simd128_x2",
        entry: &[f16_exp_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_exp_simd128_x1",
        entry: &[f16_exp_simd128_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_exp_simd128_x4",
        entry: &[f16_exp_simd128_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_exp_simd128_x8",
        entry: &[f16_exp_simd128_x8],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_exp_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_exp::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_exp([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_exp_simd128_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_exp::<1>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_exp([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_exp_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_exp::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_exp([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_exp_simd128_x8(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_exp::<8>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_exp([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_EXP: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_exp_simd128_x2",
        entry: &[bf16_exp_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_exp_simd128_x1",
        entry: &[bf16_exp_simd128_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_exp_simd128_x4",
        entry: &[bf16_exp_simd128_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_exp_simd128_x8",
        entry: &[bf16_exp_simd128_x8],
    },
];
