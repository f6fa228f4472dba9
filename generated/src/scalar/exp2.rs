// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/exp.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_exp2_rare0<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(151.0), max(splat::<N>(-151.0), x));
        let shifted = add(t1, splat::<N>(52776558133248.0));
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
        let r = sub(t1, n);
        let p = add(
            mul(splat::<N>(0.24022650692376613), r),
            splat::<N>(0.6931478155327788),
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
unsafe fn f32_exp2_rare0_slow(results: &mut [f64x::V], rare: &[f64x::M], x: &[f64x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_exp2_rare0([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_exp2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let shifted = f64xn::add(t1, f64xn::splat::<N>(52776558133248.0));
        let index = f64xn::to_bits(shifted);
        let row = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = f64xn::four_columns(row, 0);
        let t2 = f64xn::to_bits(f64xn::column(four, 0));
        let t3 = f64xn::add_int(t2, f64xn::shl(index, 45));
        let head = f64xn::from_bits(f64xn::add_int(t3, f64xn::splat_int::<N>(0x0)));
        let n = f64xn::sub(shifted, f64xn::splat::<N>(52776558133248.0));
        let r = f64xn::sub(t1, n);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.24022650692376613), r),
            f64xn::splat::<N>(0.6931478155327788),
        );
        let rest = f64xn::mul(r, p);
        let t4 = f64xn::add(f64xn::mul(head, rest), head);
        let t5 = f64xn::lt(f64xn::splat::<N>(995.4595782133847), f64xn::abs(t1));
        let low = if f64xn::any(t5) {
            let mut slow = (t4, t5, t1);
            f32_exp2_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t4
        };
        narrow(low, low)
    }
}

#[inline(always)]
unsafe fn f32_exp2_fast_rare2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(151.0), max(splat::<N>(-151.0), x));
        let shifted = add(t1, splat::<N>(12582912.0));
        let n = sub(shifted, splat::<N>(12582912.0));
        let t2 = lt(n, splat::<N>(0.0));
        let t3 = shl(to_bits(shifted), 23);
        let t4 = add_int(to_bits(splat::<N>(1.0)), t3);
        let head = from_bits(add_int(t4, splat_int::<N>(0x20000000)));
        let head1 = from_bits(add_int(t4, splat_int::<N>(0xe0000000)));
        let t5 = select(t2, head, head1);
        let r = sub(t1, n);
        let p = add(mul(splat::<N>(0.00015342167), r), splat::<N>(0.001339144));
        let p1 = add(mul(p, r), splat::<N>(0.00961839));
        let p2 = add(mul(p1, r), splat::<N>(0.05550359));
        let p3 = add(mul(p2, r), splat::<N>(0.24022649));
        let p4 = add(mul(p3, r), splat::<N>(0.6931472));
        let rest = mul(r, p4);
        let t6 = add(mul(t5, rest), t5);
        mul(t6, select(t2, splat::<N>(5.421011e-20), splat::<N>(1.8446744e19)))
    }
}

#[cold]
#[inline(never)]
unsafe fn f32_exp2_fast_rare2_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_exp2_fast_rare2([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_exp2_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(x, splat::<N>(12582912.0));
        let t1 = shl(to_bits(shifted), 23);
        let t2 = add_int(to_bits(splat::<N>(1.0)), t1);
        let head = from_bits(add_int(t2, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = sub(x, n);
        let p = add(mul(splat::<N>(0.00015342167), r), splat::<N>(0.001339144));
        let p1 = add(mul(p, r), splat::<N>(0.00961839));
        let p2 = add(mul(p1, r), splat::<N>(0.05550359));
        let p3 = add(mul(p2, r), splat::<N>(0.24022649));
        let p4 = add(mul(p3, r), splat::<N>(0.6931472));
        let rest = mul(r, p4);
        let t3 = add(mul(head, rest), head);
        let t4 = lt(splat::<N>(115.4156), abs(x));
        if any(t4) {
            let mut slow = (t3, t4, x);
            f32_exp2_fast_rare2_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t3
        }
    }
}

#[inline(always)]
unsafe fn f64_exp2_rare4<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(1076.0), max(splat::<N>(-1076.0), x));
        let shifted = add(t1, splat::<N>(52776558133248.0));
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
        let r = sub(t1, n);
        let p = add(
            mul(splat::<N>(0.0013332070474214946), r),
            splat::<N>(0.009618131977640883),
        );
        let p1 = add(mul(p, r), splat::<N>(0.05550410866861325));
        let p2 = add(mul(p1, r), splat::<N>(0.24022650695909062));
        let p3 = add(mul(p2, r), splat::<N>(0.6931471805599453));
        let rest = add(mul(r, p3), column(four, 1));
        let t6 = add(mul(t5, rest), t5);
        mul(
            t6,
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
unsafe fn f64_exp2_rare4_slow(results: &mut [f64x::V], rare: &[f64x::M], x: &[f64x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_exp2_rare4([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_exp2<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(x, splat::<N>(52776558133248.0));
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = add_int(t1, shl(index, 45));
        let head = from_bits(add_int(t2, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let r = sub(x, n);
        let p = add(
            mul(splat::<N>(0.0013332070474214946), r),
            splat::<N>(0.009618131977640883),
        );
        let p1 = add(mul(p, r), splat::<N>(0.05550410866861325));
        let p2 = add(mul(p1, r), splat::<N>(0.24022650695909062));
        let p3 = add(mul(p2, r), splat::<N>(0.6931471805599453));
        let rest = add(mul(r, p3), column(four, 1));
        let t3 = add(mul(head, rest), head);
        let t4 = lt(splat::<N>(995.4595782133847), abs(x));
        if any(t4) {
            let mut slow = (t3, t4, x);
            f64_exp2_rare4_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t3
        }
    }
}

#[inline(always)]
unsafe fn f64_exp2_fast_rare6<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(1076.0), max(splat::<N>(-1076.0), x));
        let shifted = add(t1, splat::<N>(6755399441055744.0));
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let t2 = lt(n, splat::<N>(0.0));
        let t3 = shl(to_bits(shifted), 52);
        let t4 = add_int(to_bits(splat::<N>(1.0)), t3);
        let head = from_bits(add_int(t4, splat_int::<N>(0x800000000000000)));
        let head1 = from_bits(add_int(t4, splat_int::<N>(0xf800000000000000)));
        let t5 = select(t2, head, head1);
        let r = sub(t1, n);
        let p = add(
            mul(splat::<N>(4.439162865739252e-10), r),
            splat::<N>(7.073230280000276e-9),
        );
        let p1 = add(mul(p, r), splat::<N>(1.0178158035025313e-7));
        let p2 = add(mul(p1, r), splat::<N>(1.3215438851318708e-6));
        let p3 = add(mul(p2, r), splat::<N>(1.5252733638708723e-5));
        let p4 = add(mul(p3, r), splat::<N>(0.0001540353044900945));
        let p5 = add(mul(p4, r), splat::<N>(0.0013333558146541805));
        let p6 = add(mul(p5, r), splat::<N>(0.009618129107601618));
        let p7 = add(mul(p6, r), splat::<N>(0.055504108664821736));
        let p8 = add(mul(p7, r), splat::<N>(0.24022650695910108));
        let p9 = add(mul(p8, r), splat::<N>(0.6931471805599453));
        let rest = mul(r, p9);
        let t6 = add(mul(t5, rest), t5);
        mul(
            t6,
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
unsafe fn f64_exp2_fast_rare6_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_exp2_fast_rare6([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_exp2_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(x, splat::<N>(6755399441055744.0));
        let t1 = shl(to_bits(shifted), 52);
        let t2 = add_int(to_bits(splat::<N>(1.0)), t1);
        let head = from_bits(add_int(t2, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let r = sub(x, n);
        let p = add(
            mul(splat::<N>(4.439162865739252e-10), r),
            splat::<N>(7.073230280000276e-9),
        );
        let p1 = add(mul(p, r), splat::<N>(1.0178158035025313e-7));
        let p2 = add(mul(p1, r), splat::<N>(1.3215438851318708e-6));
        let p3 = add(mul(p2, r), splat::<N>(1.5252733638708723e-5));
        let p4 = add(mul(p3, r), splat::<N>(0.0001540353044900945));
        let p5 = add(mul(p4, r), splat::<N>(0.0013333558146541805));
        let p6 = add(mul(p5, r), splat::<N>(0.009618129107601618));
        let p7 = add(mul(p6, r), splat::<N>(0.055504108664821736));
        let p8 = add(mul(p7, r), splat::<N>(0.24022650695910108));
        let p9 = add(mul(p8, r), splat::<N>(0.6931471805599453));
        let rest = mul(r, p9);
        let t3 = add(mul(head, rest), head);
        let t4 = lt(splat::<N>(995.4595782133847), abs(x));
        if any(t4) {
            let mut slow = (t3, t4, x);
            f64_exp2_fast_rare6_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t3
        }
    }
}

#[inline(always)]
unsafe fn f16_exp2_rare8<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = min(splat::<N>(151.0), max(splat::<N>(-151.0), x));
        let shifted = add(t1, splat::<N>(12582912.0));
        let n = sub(shifted, splat::<N>(12582912.0));
        let t2 = lt(n, splat::<N>(0.0));
        let t3 = shl(to_bits(shifted), 23);
        let t4 = add_int(to_bits(splat::<N>(1.0)), t3);
        let head = from_bits(add_int(t4, splat_int::<N>(0x20000000)));
        let head1 = from_bits(add_int(t4, splat_int::<N>(0xe0000000)));
        let t5 = select(t2, head, head1);
        let r = sub(t1, n);
        let p = add(mul(splat::<N>(0.0095824655), r), splat::<N>(0.055906225));
        let p1 = add(mul(p, r), splat::<N>(0.24024108));
        let p2 = add(mul(p1, r), splat::<N>(0.69312423));
        let rest = mul(r, p2);
        let t6 = add(mul(t5, rest), t5);
        mul(t6, select(t2, splat::<N>(5.421011e-20), splat::<N>(1.8446744e19)))
    }
}

#[cold]
#[inline(never)]
unsafe fn f16_exp2_rare8_slow(results: &mut [f32x::V], rare: &[f32x::M], x: &[f32x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f16_exp2_rare8([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f16_exp2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(x, splat::<N>(12582912.0));
        let t1 = shl(to_bits(shifted), 23);
        let t2 = add_int(to_bits(splat::<N>(1.0)), t1);
        let head = from_bits(add_int(t2, splat_int::<N>(0x0)));
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = sub(x, n);
        let p = add(mul(splat::<N>(0.0095824655), r), splat::<N>(0.055906225));
        let p1 = add(mul(p, r), splat::<N>(0.24024108));
        let p2 = add(mul(p1, r), splat::<N>(0.69312423));
        let rest = mul(r, p2);
        let t3 = add(mul(head, rest), head);
        let t4 = lt(splat::<N>(115.4156), abs(x));
        if any(t4) {
            let mut slow = (t3, t4, x);
            f16_exp2_rare8_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t3
        }
    }
}

unsafe fn f32_exp2_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_exp2::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_exp2([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_exp2_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_exp2::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_EXP2: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_exp2_scalar_x4",
        entry: &[f32_exp2_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp2_scalar_x1",
        entry: &[f32_exp2_scalar_x1],
    },
];

unsafe fn f32_exp2_fast_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_exp2_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_exp2_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_exp2_fast_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_exp2_fast::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_EXP2_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_exp2_fast_scalar_x4",
        entry: &[f32_exp2_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp2_fast_scalar_x1",
        entry: &[f32_exp2_fast_scalar_x1],
    },
];

unsafe fn f64_exp2_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_exp2::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_exp2([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_exp2_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_exp2::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_EXP2: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_exp2_scalar_x4",
        entry: &[f64_exp2_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp2_scalar_x1",
        entry: &[f64_exp2_scalar_x1],
    },
];

unsafe fn f64_exp2_fast_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_exp2_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_exp2_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_exp2_fast_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_exp2_fast::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_EXP2_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_exp2_fast_scalar_x4",
        entry: &[f64_exp2_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp2_fast_scalar_x1",
        entry: &[f64_exp2_fast_scalar_x1],
    },
];

unsafe fn f16_exp2_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_exp2::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_exp2([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_exp2_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n {
            let result = f16_exp2::<1>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

pub const F16_EXP2: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_exp2_scalar_x4",
        entry: &[f16_exp2_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_exp2_scalar_x1",
        entry: &[f16_exp2_scalar_x1],
    },
];

unsafe fn bf16_exp2_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_exp2::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_exp2([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_exp2_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n {
            let result = f16_exp2::<1>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

pub const BF16_EXP2: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_exp2_scalar_x4",
        entry: &[bf16_exp2_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_exp2_scalar_x1",
        entry: &[bf16_exp2_scalar_x1],
    },
];
