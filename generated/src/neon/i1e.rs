// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/loops/map.rs.tera

use super::*;

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f16_i1e_slow0(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<1>(1.0), x);
        let t2 = div(splat::<1>(1.0), sqrt(x));
        let p = fma(splat::<1>(-0.047381334), t1, splat::<1>(-0.14960122));
        let t3 = add(splat::<1>(0.3989423), mul(t1, p));
        mul(t2, t3)
    }
}

#[inline(always)]
unsafe fn f16_i1e<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = to_bits(fma(a, splat::<N>(5.542924), splat::<N>(2.0)));
        let index = shr(t1, 21);
        let row = gather(&tables::BESSEL_F32_32_A7769B.0, index);
        let base = column(row, 0);
        let p = fma(column(row, 4), a, column(row, 3));
        let p1 = fma(p, a, column(row, 2));
        let p2 = fma(p1, a, column(row, 1));
        let t2 = mul(fma(a, p2, base), splat::<N>(0.5));
        let t3 = lt(splat::<N>(92.0), a);
        let t4 = if any(t3) {
            let mut slow = t2;
            for u in 0..N {
                [slow[u]] = f16_i1e_slow0([a[u]]);
            }
            select(t3, slow, t2)
        } else {
            t2
        };
        let t5 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t6 = xor(to_bits(t4), t5);
        from_bits(t6)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f32_i1e_slow2(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<1>(1.0), x);
        let estimate = div(splat::<1>(1.0), sqrt(x));
        let t2 = mul(x, estimate);
        let t3 = fma(x, estimate, neg(t2));
        let t4 = fma(t2, neg(estimate), splat::<1>(1.0));
        let error = fma(neg(t3), estimate, t4);
        let t5 = min(mul(error, splat::<1>(0.5)), splat::<1>(1.0));
        let p = fma(splat::<1>(-0.042105496), t1, splat::<1>(-0.046743814));
        let p1 = fma(p, t1, splat::<1>(-0.14960337));
        let t6 = fma(t1, p1, splat::<1>(-1.133517e-8));
        let t7 = fma(add(splat::<1>(0.3989423), t6), t5, t6);
        fma(estimate, splat::<1>(0.3989423), mul(estimate, t7))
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
        let row = gather(&tables::BESSEL_F32_32_7D44E5.0, index);
        let t2 = column(row, 1);
        let r = sub(a, column(row, 0));
        let base = select(eq(t2, splat::<N>(0.0)), r, t2);
        let p = fma(column(row, 7), r, column(row, 6));
        let p1 = fma(p, r, column(row, 5));
        let p2 = fma(p1, r, column(row, 4));
        let p3 = fma(p2, r, column(row, 3));
        let p4 = fma(p3, r, column(row, 2));
        let t3 = mul(fma(r, p4, base), splat::<N>(0.5));
        let t4 = lt(splat::<N>(92.0), a);
        let t5 = if any(t4) {
            let mut slow = t3;
            for u in 0..N {
                [slow[u]] = f32_i1e_slow2([a[u]]);
            }
            select(t4, slow, t3)
        } else {
            t3
        };
        let t6 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t7 = xor(to_bits(t5), t6);
        from_bits(t7)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f32_i1e_fast_slow4(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<1>(1.0), x);
        let t2 = div(splat::<1>(1.0), sqrt(x));
        let p = fma(splat::<1>(-0.047381334), t1, splat::<1>(-0.14960122));
        let t3 = mul(t2, fma(t1, p, splat::<1>(-1.133517e-8)));
        fma(t2, splat::<1>(0.3989423), t3)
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
        let row = gather(&tables::BESSEL_F32_32_BB254B.0, index);
        let base = column(row, 1);
        let r = sub(a, column(row, 0));
        let p = fma(column(row, 6), r, column(row, 5));
        let p1 = fma(p, r, column(row, 4));
        let p2 = fma(p1, r, column(row, 3));
        let p3 = fma(p2, r, column(row, 2));
        let t2 = mul(fma(r, p3, base), splat::<N>(0.5));
        let t3 = lt(splat::<N>(92.0), a);
        let t4 = if any(t3) {
            let mut slow = t2;
            for u in 0..N {
                [slow[u]] = f32_i1e_fast_slow4([a[u]]);
            }
            select(t3, slow, t2)
        } else {
            t2
        };
        let t5 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t6 = xor(to_bits(t4), t5);
        from_bits(t6)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f64_i1e_slow6(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<1>(1.0), x);
        let estimate = div(splat::<1>(1.0), sqrt(x));
        let t2 = mul(x, estimate);
        let t3 = fma(x, estimate, neg(t2));
        let t4 = fma(t2, neg(estimate), splat::<1>(1.0));
        let error = fma(neg(t3), estimate, t4);
        let t5 = min(mul(error, splat::<1>(0.5)), splat::<1>(1.0));
        let p = fma(
            splat::<1>(-0.05790581253376024),
            t1,
            splat::<1>(-0.040906719321838494),
        );
        let p1 = fma(p, t1, splat::<1>(-0.04675104869253216));
        let p2 = fma(p1, t1, splat::<1>(-0.14960335515050727));
        let t6 = fma(t1, p2, splat::<1>(-2.49232720227773e-17));
        let t7 = fma(add(splat::<1>(0.3989422804014327), t6), t5, t6);
        fma(estimate, splat::<1>(0.3989422804014327), mul(estimate, t7))
    }
}

#[inline(always)]
unsafe fn f64_i1e<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = to_bits(fma(a, splat::<N>(183.55307006835938), splat::<N>(2.0)));
        let index = shr(t1, 49);
        let row = gather(&tables::BESSEL_F64_128_0B04F8.0, index);
        let t2 = column(row, 1);
        let r = sub(a, column(row, 0));
        let base = select(eq(t2, splat::<N>(0.0)), r, t2);
        let p = fma(column(row, 11), r, column(row, 10));
        let p1 = fma(p, r, column(row, 9));
        let p2 = fma(p1, r, column(row, 8));
        let p3 = fma(p2, r, column(row, 7));
        let p4 = fma(p3, r, column(row, 6));
        let p5 = fma(p4, r, column(row, 5));
        let p6 = fma(p5, r, column(row, 4));
        let p7 = fma(p6, r, column(row, 3));
        let p8 = fma(p7, r, column(row, 2));
        let t3 = mul(fma(r, p8, base), splat::<N>(0.5));
        let t4 = lt(splat::<N>(714.0), a);
        let t5 = if any(t4) {
            let mut slow = t3;
            for u in 0..N {
                [slow[u]] = f64_i1e_slow6([a[u]]);
            }
            select(t4, slow, t3)
        } else {
            t3
        };
        let t6 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t7 = xor(to_bits(t5), t6);
        from_bits(t7)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "neon")]
unsafe fn f64_i1e_fast_slow8(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<1>(1.0), x);
        let t2 = div(splat::<1>(1.0), sqrt(x));
        let p = fma(
            splat::<1>(-0.05790581253376024),
            t1,
            splat::<1>(-0.040906719321838494),
        );
        let p1 = fma(p, t1, splat::<1>(-0.04675104869253216));
        let p2 = fma(p1, t1, splat::<1>(-0.14960335515050727));
        let t3 = mul(t2, fma(t1, p2, splat::<1>(-2.49232720227773e-17)));
        fma(t2, splat::<1>(0.3989422804014327), t3)
    }
}

#[inline(always)]
unsafe fn f64_i1e_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = to_bits(fma(a, splat::<N>(183.55307006835938), splat::<N>(2.0)));
        let index = shr(t1, 49);
        let row = gather(&tables::BESSEL_F64_128_7DE402.0, index);
        let base = column(row, 1);
        let r = sub(a, column(row, 0));
        let p = fma(column(row, 11), r, column(row, 10));
        let p1 = fma(p, r, column(row, 9));
        let p2 = fma(p1, r, column(row, 8));
        let p3 = fma(p2, r, column(row, 7));
        let p4 = fma(p3, r, column(row, 6));
        let p5 = fma(p4, r, column(row, 5));
        let p6 = fma(p5, r, column(row, 4));
        let p7 = fma(p6, r, column(row, 3));
        let p8 = fma(p7, r, column(row, 2));
        let t2 = mul(fma(r, p8, base), splat::<N>(0.5));
        let t3 = lt(splat::<N>(714.0), a);
        let t4 = if any(t3) {
            let mut slow = t2;
            for u in 0..N {
                [slow[u]] = f64_i1e_fast_slow8([a[u]]);
            }
            select(t3, slow, t2)
        } else {
            t2
        };
        let t5 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t6 = xor(to_bits(t4), t5);
        from_bits(t6)
    }
}

#[target_feature(enable = "neon")]
unsafe fn f16_i1e_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_i1e::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_i1e([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_i1e_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_i1e::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_i1e([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_I1E: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_i1e_neon_x4",
        entry: &[f16_i1e_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_i1e_neon_x2",
        entry: &[f16_i1e_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn bf16_i1e_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_i1e::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_i1e([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_i1e_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_i1e::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_i1e([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_I1E: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_i1e_neon_x4",
        entry: &[bf16_i1e_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_i1e_neon_x2",
        entry: &[bf16_i1e_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_i1e_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_i1e::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_i1e([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_i1e_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_i1e::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_i1e([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_I1E: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i1e_neon_x4",
        entry: &[f32_i1e_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i1e_neon_x2",
        entry: &[f32_i1e_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_i1e_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_i1e_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_i1e_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_i1e_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_i1e_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_i1e_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_I1E_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i1e_fast_neon_x4",
        entry: &[f32_i1e_fast_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i1e_fast_neon_x2",
        entry: &[f32_i1e_fast_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_i1e_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_i1e::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_i1e([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_i1e_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_i1e::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_i1e([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_I1E: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i1e_neon_x4",
        entry: &[f64_i1e_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i1e_neon_x2",
        entry: &[f64_i1e_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_i1e_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_i1e_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_i1e_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_i1e_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_i1e_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_i1e_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_I1E_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i1e_fast_neon_x4",
        entry: &[f64_i1e_fast_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i1e_fast_neon_x2",
        entry: &[f64_i1e_fast_neon_x2],
    },
];
