// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/expm1.rs
//   templates/loops/map.rs.tera

use super::*;

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_expm1_slow0(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(x, splat::<1>(1.442695), splat::<1>(786432.0));
        let n = sub(shifted, splat::<1>(786432.0));
        let r = fma(n, splat::<1>(-0.6931472), x);
        let index = to_bits(shifted);
        let t1 = limit(r, splat::<1>(0.5));
        let t2 = lookup(&tables::EXP_F32_16_B2B967.0[0], index);
        let p = fma(splat::<1>(0.4999998), t1, splat::<1>(1.0000596));
        let rest = mul(t1, p);
        scale(fma(t2, rest, t2), n)
    }
}

#[inline(always)]
unsafe fn f16_expm1<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-18.0), x);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(12582912.0));
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = fma(n, splat::<N>(-0.6931472), t1);
        let head = scale(splat::<N>(1.0), n);
        let p = fma(splat::<N>(0.008337494), r, splat::<N>(0.04187657));
        let p1 = fma(p, r, splat::<N>(0.16666846));
        let p2 = fma(p1, r, splat::<N>(0.4999938));
        let t2 = fma(mul(r, r), p2, r);
        let t3 = fma(head, t2, sub(head, splat::<N>(1.0)));
        let t4 = to_bits(abs(t3));
        let t5 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t6 = from_bits(xor(t4, t5));
        let t7 = lt(splat::<N>(80.0), x);
        if any(t7) {
            let mut slow = t6;
            for u in 0..N {
                [slow[u]] = f16_expm1_slow0([x[u]]);
            }
            select(t7, slow, t6)
        } else {
            t6
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_expm1_slow2(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(x, splat::<1>(1.442695), splat::<1>(786432.0));
        let n = sub(shifted, splat::<1>(786432.0));
        let r = fma(n, splat::<1>(1.9046542e-9), fma(n, splat::<1>(-0.6931472), x));
        let index = to_bits(shifted);
        let t1 = limit(r, splat::<1>(0.5));
        let t2 = lookup(&tables::EXP_F32_16_B2B967.0[0], index);
        let p = fma(splat::<1>(0.16666716), t1, splat::<1>(0.50001645));
        let p1 = fma(p, t1, splat::<1>(1.0));
        let rest = fma(t1, p1, lookup(&tables::EXP_F32_16_B2B967.0[1], index));
        scale(fma(t2, rest, t2), n)
    }
}

#[inline(always)]
unsafe fn f32_expm1<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-18.0), x);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(786432.0));
        let n = sub(shifted, splat::<N>(786432.0));
        let t2 = fma(n, splat::<N>(-0.6931472), t1);
        let index = to_bits(shifted);
        let head = scale(lookup(&tables::EXP_F32_16_B2B967.0[0], index), n);
        let t3 = add(
            mul(n, splat::<N>(1.9046542e-9)),
            lookup(&tables::EXP_F32_16_B2B967.0[1], index),
        );
        let t4 = add(t2, t3);
        let p = fma(splat::<N>(0.04166699), t4, splat::<N>(0.16666996));
        let p1 = fma(p, t4, splat::<N>(0.5));
        let t5 = fma(mul(t4, t4), p1, t3);
        let t6 = add(head, splat::<N>(-1.0));
        let t7 = sub(t6, head);
        let t8 = sub(head, sub(t6, t7));
        let t9 = add(t8, sub(splat::<N>(-1.0), t7));
        let t10 = fma(head, t2, t6);
        let t11 = fma(head, t2, sub(t6, t10));
        let t12 = fma(head, t5, add(t11, t9));
        let t13 = abs(add(t10, t12));
        let t14 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t15 = xor(to_bits(t13), t14);
        let t16 = from_bits(t15);
        let t17 = lt(splat::<N>(80.0), x);
        if any(t17) {
            let mut slow = t16;
            for u in 0..N {
                [slow[u]] = f32_expm1_slow2([x[u]]);
            }
            select(t17, slow, t16)
        } else {
            t16
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_expm1_fast_slow4(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(x, splat::<1>(1.442695), splat::<1>(393216.0));
        let n = sub(shifted, splat::<1>(393216.0));
        let r = fma(n, splat::<1>(1.9046542e-9), fma(n, splat::<1>(-0.6931472), x));
        let index = to_bits(shifted);
        let t1 = limit(r, splat::<1>(0.5));
        let t2 = lookup(&tables::EXP_F32_32_455C31.0[0], index);
        let p = fma(splat::<1>(0.49999994), t1, splat::<1>(1.0000149));
        let rest = mul(t1, p);
        scale(fma(t2, rest, t2), n)
    }
}

#[inline(always)]
unsafe fn f32_expm1_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-18.0), x);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(12582912.0));
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), t1));
        let head = scale(splat::<N>(1.0), n);
        let p = fma(splat::<N>(0.001388105), r, splat::<N>(0.008366766));
        let p1 = fma(p, r, splat::<N>(0.04166734));
        let p2 = fma(p1, r, splat::<N>(0.16666543));
        let p3 = fma(p2, r, splat::<N>(0.49999997));
        let t2 = fma(mul(r, r), p3, r);
        let t3 = fma(head, t2, sub(head, splat::<N>(1.0)));
        let t4 = to_bits(abs(t3));
        let t5 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t6 = from_bits(xor(t4, t5));
        let t7 = lt(splat::<N>(80.0), x);
        if any(t7) {
            let mut slow = t6;
            for u in 0..N {
                [slow[u]] = f32_expm1_fast_slow4([x[u]]);
            }
            select(t7, slow, t6)
        } else {
            t6
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_expm1_slow6(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(
            x,
            splat::<1>(1.4426950408889634),
            splat::<1>(844424930131968.0),
        );
        let n = sub(shifted, splat::<1>(844424930131968.0));
        let r = fma(
            n,
            splat::<1>(-2.3190468138462996e-17),
            fma(n, splat::<1>(-0.6931471805599453), x),
        );
        let index = to_bits(shifted);
        let t1 = limit(r, splat::<1>(0.5));
        let t2 = lookup(&tables::EXP_F64_8_3B8563.0[0], index);
        let p = fma(
            splat::<1>(0.00019840550748383596),
            t1,
            splat::<1>(0.0013889798535877825),
        );
        let p1 = fma(p, t1, splat::<1>(0.008333333372853573));
        let p2 = fma(p1, t1, splat::<1>(0.04166666656617634));
        let p3 = fma(p2, t1, splat::<1>(0.1666666666666351));
        let p4 = fma(p3, t1, splat::<1>(0.5000000000000314));
        let p5 = fma(p4, t1, splat::<1>(1.0));
        let rest = fma(t1, p5, lookup(&tables::EXP_F64_8_3B8563.0[1], index));
        scale(fma(t2, rest, t2), n)
    }
}

#[inline(always)]
unsafe fn f64_expm1<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-38.0), x);
        let shifted = fma(
            t1,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let t2 = fma(n, splat::<N>(-0.6931471805599453), t1);
        let index = to_bits(shifted);
        let head = scale(lookup(&tables::EXP_F64_8_3B8563.0[0], index), n);
        let t3 = add(
            mul(n, splat::<N>(-2.3190468138462996e-17)),
            lookup(&tables::EXP_F64_8_3B8563.0[1], index),
        );
        let t4 = add(t2, t3);
        let p = fma(
            splat::<N>(2.480173937241071e-5),
            t4,
            splat::<N>(0.0001984228164242018),
        );
        let p1 = fma(p, t4, splat::<N>(0.0013888888902867358));
        let p2 = fma(p1, t4, splat::<N>(0.008333333322132286));
        let p3 = fma(p2, t4, splat::<N>(0.04166666666666528));
        let p4 = fma(p3, t4, splat::<N>(0.16666666666667018));
        let p5 = fma(p4, t4, splat::<N>(0.5));
        let t5 = fma(mul(t4, t4), p5, t3);
        let t6 = add(head, splat::<N>(-1.0));
        let t7 = sub(t6, head);
        let t8 = sub(head, sub(t6, t7));
        let t9 = add(t8, sub(splat::<N>(-1.0), t7));
        let t10 = fma(head, t2, t6);
        let t11 = fma(head, t2, sub(t6, t10));
        let t12 = fma(head, t5, add(t11, t9));
        let t13 = abs(add(t10, t12));
        let t14 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t15 = xor(to_bits(t13), t14);
        let t16 = from_bits(t15);
        let t17 = lt(splat::<N>(690.0), x);
        if any(t17) {
            let mut slow = t16;
            for u in 0..N {
                [slow[u]] = f64_expm1_slow6([x[u]]);
            }
            select(t17, slow, t16)
        } else {
            t16
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_expm1_fast_slow8(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(
            x,
            splat::<1>(1.4426950408889634),
            splat::<1>(422212465065984.0),
        );
        let n = sub(shifted, splat::<1>(422212465065984.0));
        let r = fma(
            n,
            splat::<1>(-2.3190468138462996e-17),
            fma(n, splat::<1>(-0.6931471805599453), x),
        );
        let index = to_bits(shifted);
        let t1 = limit(r, splat::<1>(0.5));
        let t2 = lookup(&tables::EXP_F64_16_17EEF1.0[0], index);
        let p = fma(
            splat::<1>(0.001388953389918154),
            t1,
            splat::<1>(0.008333500923185288),
        );
        let p1 = fma(p, t1, splat::<1>(0.04166666664054317));
        let p2 = fma(p1, t1, splat::<1>(0.1666666666262142));
        let p3 = fma(p2, t1, splat::<1>(0.5000000000000022));
        let p4 = fma(p3, t1, splat::<1>(1.0000000000000024));
        let rest = mul(t1, p4);
        scale(fma(t2, rest, t2), n)
    }
}

#[inline(always)]
unsafe fn f64_expm1_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-38.0), x);
        let shifted = fma(
            t1,
            splat::<N>(1.4426950408889634),
            splat::<N>(6755399441055744.0),
        );
        let n = sub(shifted, splat::<N>(6755399441055744.0));
        let r = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), t1),
        );
        let head = scale(splat::<N>(1.0), n);
        let p = fma(
            splat::<N>(2.5043819800752726e-8),
            r,
            splat::<N>(2.7627421909992715e-7),
        );
        let p1 = fma(p, r, splat::<N>(2.755744017214195e-6));
        let p2 = fma(p1, r, splat::<N>(2.4801502057839216e-5));
        let p3 = fma(p2, r, splat::<N>(0.00019841269682207557));
        let p4 = fma(p3, r, splat::<N>(0.0013888888933939628));
        let p5 = fma(p4, r, splat::<N>(0.008333333333405687));
        let p6 = fma(p5, r, splat::<N>(0.04166666666657083));
        let p7 = fma(p6, r, splat::<N>(0.16666666666666569));
        let p8 = fma(p7, r, splat::<N>(0.5000000000000006));
        let t2 = fma(mul(r, r), p8, r);
        let t3 = fma(head, t2, sub(head, splat::<N>(1.0)));
        let t4 = to_bits(abs(t3));
        let t5 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t6 = from_bits(xor(t4, t5));
        let t7 = lt(splat::<N>(690.0), x);
        if any(t7) {
            let mut slow = t6;
            for u in 0..N {
                [slow[u]] = f64_expm1_fast_slow8([x[u]]);
            }
            select(t7, slow, t6)
        } else {
            t6
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_expm1_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_expm1::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_expm1([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_expm1_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_expm1::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_expm1([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_EXPM1: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_expm1_avx512_x4",
        entry: &[f16_expm1_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_expm1_avx512_x2",
        entry: &[f16_expm1_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_expm1_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_expm1::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_expm1([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_expm1_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_expm1::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_expm1([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_EXPM1: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_expm1_avx512_x4",
        entry: &[bf16_expm1_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_expm1_avx512_x2",
        entry: &[bf16_expm1_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_expm1_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_expm1::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_expm1([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_expm1_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_expm1::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_expm1([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_EXPM1: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_expm1_avx512_x4",
        entry: &[f32_expm1_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_expm1_avx512_x2",
        entry: &[f32_expm1_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_expm1_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_expm1_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_expm1_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_expm1_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_expm1_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_expm1_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_EXPM1_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_expm1_fast_avx512_x4",
        entry: &[f32_expm1_fast_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_expm1_fast_avx512_x2",
        entry: &[f32_expm1_fast_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_expm1_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_expm1::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_expm1([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_expm1_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_expm1::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_expm1([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_EXPM1: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_expm1_avx512_x4",
        entry: &[f64_expm1_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_expm1_avx512_x2",
        entry: &[f64_expm1_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_expm1_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_expm1_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_expm1_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_expm1_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_expm1_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_expm1_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_EXPM1_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_expm1_fast_avx512_x4",
        entry: &[f64_expm1_fast_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_expm1_fast_avx512_x2",
        entry: &[f64_expm1_fast_avx512_x2],
    },
];
