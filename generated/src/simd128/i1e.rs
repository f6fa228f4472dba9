// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/loops/map.rs.tera

use super::*;

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_i1e_slow0(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<1>(1.0), x);
        let t2 = div(splat::<1>(1.0), sqrt(x));
        let p = add(mul(splat::<1>(-0.047381334), t1), splat::<1>(-0.14960122));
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
        let t1 = add(mul(a, splat::<N>(5.542924)), splat::<N>(2.0));
        let index = shr(to_bits(t1), 21);
        let row = gather(&tables::BESSEL_F32_32_A7769B.0, index);
        let base = column(row, 0);
        let t2 = mul(column(row, 4), a);
        let p = add(t2, column(row, 3));
        let p1 = add(mul(p, a), column(row, 2));
        let p2 = add(mul(p1, a), column(row, 1));
        let t3 = add(mul(a, p2), base);
        let t4 = mul(t3, splat::<N>(0.5));
        let t5 = lt(splat::<N>(92.0), a);
        let t6 = if any(t5) {
            let mut slow = t4;
            for u in 0..N {
                [slow[u]] = f16_i1e_slow0([a[u]]);
            }
            select(t5, slow, t4)
        } else {
            t4
        };
        let t7 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t8 = xor(to_bits(t6), t7);
        from_bits(t8)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_i1e_slow2(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<1>(1.0), x);
        let t2 = div(splat::<1>(1.0), sqrt(x));
        let p = add(
            mul(splat::<1>(-0.04738140277519328), t1),
            splat::<1>(-0.14960122062565734),
        );
        let t3 = add(splat::<1>(0.3989422804014327), mul(t1, p));
        mul(t2, t3)
    }
}

#[inline(always)]
unsafe fn f32_i1e<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let a = f64xn::abs(t1);
        let t2 = f64xn::add(
            f64xn::mul(a, f64xn::splat::<N>(5.542923927307129)),
            f64xn::splat::<N>(2.0),
        );
        let index = f64xn::shr(f64xn::to_bits(t2), 49);
        let row = f64xn::gather(&tables::BESSEL_F64_64_5CEA70.0, index);
        let base = f64xn::column(row, 0);
        let t3 = f64xn::mul(f64xn::column(row, 5), a);
        let p = f64xn::add(t3, f64xn::column(row, 4));
        let p1 = f64xn::add(f64xn::mul(p, a), f64xn::column(row, 3));
        let p2 = f64xn::add(f64xn::mul(p1, a), f64xn::column(row, 2));
        let p3 = f64xn::add(f64xn::mul(p2, a), f64xn::column(row, 1));
        let t4 = f64xn::add(f64xn::mul(a, p3), base);
        let t5 = f64xn::mul(t4, f64xn::splat::<N>(0.5));
        let t6 = f64xn::lt(f64xn::splat::<N>(92.0), a);
        let t7 = if f64xn::any(t6) {
            let mut slow = t5;
            for u in 0..N {
                [slow[u]] = f32_i1e_slow2([a[u]]);
            }
            f64xn::select(t6, slow, t5)
        } else {
            t5
        };
        let t8 = f64xn::and(
            f64xn::to_bits(t1),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t9 = f64xn::xor(f64xn::to_bits(t7), t8);
        let low = f64xn::from_bits(t9);
        let t10 = f64xn::widen_high(x);
        let a1 = f64xn::abs(t10);
        let t11 = f64xn::add(
            f64xn::mul(a1, f64xn::splat::<N>(5.542923927307129)),
            f64xn::splat::<N>(2.0),
        );
        let index1 = f64xn::shr(f64xn::to_bits(t11), 49);
        let row1 = f64xn::gather(&tables::BESSEL_F64_64_5CEA70.0, index1);
        let base1 = f64xn::column(row1, 0);
        let t12 = f64xn::mul(f64xn::column(row1, 5), a1);
        let p4 = f64xn::add(t12, f64xn::column(row1, 4));
        let p5 = f64xn::add(f64xn::mul(p4, a1), f64xn::column(row1, 3));
        let p6 = f64xn::add(f64xn::mul(p5, a1), f64xn::column(row1, 2));
        let p7 = f64xn::add(f64xn::mul(p6, a1), f64xn::column(row1, 1));
        let t13 = f64xn::add(f64xn::mul(a1, p7), base1);
        let t14 = f64xn::mul(t13, f64xn::splat::<N>(0.5));
        let t15 = f64xn::lt(f64xn::splat::<N>(92.0), a1);
        let t16 = if f64xn::any(t15) {
            let mut slow = t14;
            for u in 0..N {
                [slow[u]] = f32_i1e_slow2([a1[u]]);
            }
            f64xn::select(t15, slow, t14)
        } else {
            t14
        };
        let t17 = f64xn::and(
            f64xn::to_bits(t10),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t18 = f64xn::xor(f64xn::to_bits(t16), t17);
        let high = f64xn::from_bits(t18);
        narrow(low, high)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_i1e_fast_slow4(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<1>(1.0), x);
        let t2 = div(splat::<1>(1.0), sqrt(x));
        let p = add(mul(splat::<1>(-0.047381334), t1), splat::<1>(-0.14960122));
        let t3 = add(mul(t1, p), splat::<1>(-1.133517e-8));
        mul(t2, add(splat::<1>(0.3989423), t3))
    }
}

#[inline(always)]
unsafe fn f32_i1e_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = add(mul(a, splat::<N>(5.542924)), splat::<N>(2.0));
        let index = shr(to_bits(t1), 21);
        let row = gather(&tables::BESSEL_F32_32_BB254B.0, index);
        let base = column(row, 1);
        let r = sub(a, column(row, 0));
        let t2 = mul(column(row, 6), r);
        let p = add(t2, column(row, 5));
        let p1 = add(mul(p, r), column(row, 4));
        let p2 = add(mul(p1, r), column(row, 3));
        let p3 = add(mul(p2, r), column(row, 2));
        let t3 = add(mul(r, p3), base);
        let t4 = mul(t3, splat::<N>(0.5));
        let t5 = lt(splat::<N>(92.0), a);
        let t6 = if any(t5) {
            let mut slow = t4;
            for u in 0..N {
                [slow[u]] = f32_i1e_fast_slow4([a[u]]);
            }
            select(t5, slow, t4)
        } else {
            t4
        };
        let t7 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t8 = xor(to_bits(t6), t7);
        from_bits(t8)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_i1e_slow6(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<1>(1.0), x);
        let estimate = div(splat::<1>(1.0), sqrt(x));
        let t2 = mul(x, estimate);
        let t3 = and(to_bits(x), splat_int::<1>(0xfffffffff8000000));
        let t4 = from_bits(t3);
        let t5 = to_bits(estimate);
        let t6 = and(
            add_int(t5, splat_int::<1>(0x4000000)),
            splat_int::<1>(0xfffffffff8000000),
        );
        let t7 = from_bits(t6);
        let t8 = sub(x, t4);
        let t9 = sub(estimate, t7);
        let t10 = sub(mul(t4, t7), t2);
        let t11 = add(t10, mul(t4, t9));
        let t12 = add(t11, mul(t8, t7));
        let t13 = add(t12, mul(t8, t9));
        let t14 = mul(t2, estimate);
        let t15 = and(to_bits(t2), splat_int::<1>(0xfffffffff8000000));
        let t16 = from_bits(t15);
        let t17 = sub(t2, t16);
        let t18 = sub(mul(t16, t7), t14);
        let t19 = add(t18, mul(t16, t9));
        let t20 = add(t19, mul(t17, t7));
        let t21 = add(t20, mul(t17, t9));
        let t22 = sub(sub(splat::<1>(1.0), t14), t21);
        let t23 = mul(neg(t13), estimate);
        let error = add(t23, t22);
        let t24 = min(mul(error, splat::<1>(0.5)), splat::<1>(1.0));
        let p = add(
            mul(splat::<1>(-0.05790581253376024), t1),
            splat::<1>(-0.040906719321838494),
        );
        let p1 = add(mul(p, t1), splat::<1>(-0.04675104869253216));
        let p2 = add(mul(p1, t1), splat::<1>(-0.14960335515050727));
        let t25 = add(mul(t1, p2), splat::<1>(-2.49232720227773e-17));
        let t26 = mul(add(splat::<1>(0.3989422804014327), t25), t24);
        let t27 = mul(estimate, add(t26, t25));
        let t28 = mul(estimate, splat::<1>(0.3989422804014327));
        let t29 = from_bits(and(t5, splat_int::<1>(0xfffffffff8000000)));
        let t30 = add_int(
            to_bits(splat::<1>(0.3989422804014327)),
            splat_int::<1>(0x4000000),
        );
        let t31 = from_bits(and(t30, splat_int::<1>(0xfffffffff8000000)));
        let t32 = sub(estimate, t29);
        let t33 = sub(splat::<1>(0.3989422804014327), t31);
        let t34 = sub(mul(t29, t31), t28);
        let t35 = add(t34, mul(t29, t33));
        let t36 = add(t35, mul(t32, t31));
        let t37 = add(t36, mul(t32, t33));
        add(t28, add(t37, t27))
    }
}

#[inline(always)]
unsafe fn f64_i1e<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = add(mul(a, splat::<N>(183.55307006835938)), splat::<N>(2.0));
        let index = shr(to_bits(t1), 49);
        let row = gather(&tables::BESSEL_F64_128_0B04F8.0, index);
        let t2 = column(row, 1);
        let r = sub(a, column(row, 0));
        let base = select(eq(t2, splat::<N>(0.0)), r, t2);
        let t3 = mul(column(row, 11), r);
        let p = add(t3, column(row, 10));
        let p1 = add(mul(p, r), column(row, 9));
        let p2 = add(mul(p1, r), column(row, 8));
        let p3 = add(mul(p2, r), column(row, 7));
        let p4 = add(mul(p3, r), column(row, 6));
        let p5 = add(mul(p4, r), column(row, 5));
        let p6 = add(mul(p5, r), column(row, 4));
        let p7 = add(mul(p6, r), column(row, 3));
        let p8 = add(mul(p7, r), column(row, 2));
        let t4 = add(mul(r, p8), base);
        let t5 = mul(t4, splat::<N>(0.5));
        let t6 = lt(splat::<N>(714.0), a);
        let t7 = if any(t6) {
            let mut slow = t5;
            for u in 0..N {
                [slow[u]] = f64_i1e_slow6([a[u]]);
            }
            select(t6, slow, t5)
        } else {
            t5
        };
        let t8 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t9 = xor(to_bits(t7), t8);
        from_bits(t9)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f64_i1e_fast_slow8(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = div(splat::<1>(1.0), x);
        let t2 = div(splat::<1>(1.0), sqrt(x));
        let p = add(
            mul(splat::<1>(-0.05790581253376024), t1),
            splat::<1>(-0.040906719321838494),
        );
        let p1 = add(mul(p, t1), splat::<1>(-0.04675104869253216));
        let p2 = add(mul(p1, t1), splat::<1>(-0.14960335515050727));
        let t3 = add(mul(t1, p2), splat::<1>(-2.49232720227773e-17));
        mul(t2, add(splat::<1>(0.3989422804014327), t3))
    }
}

#[inline(always)]
unsafe fn f64_i1e_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = abs(x);
        let t1 = add(mul(a, splat::<N>(183.55307006835938)), splat::<N>(2.0));
        let index = shr(to_bits(t1), 49);
        let row = gather(&tables::BESSEL_F64_128_7DE402.0, index);
        let base = column(row, 1);
        let r = sub(a, column(row, 0));
        let t2 = mul(column(row, 11), r);
        let p = add(t2, column(row, 10));
        let p1 = add(mul(p, r), column(row, 9));
        let p2 = add(mul(p1, r), column(row, 8));
        let p3 = add(mul(p2, r), column(row, 7));
        let p4 = add(mul(p3, r), column(row, 6));
        let p5 = add(mul(p4, r), column(row, 5));
        let p6 = add(mul(p5, r), column(row, 4));
        let p7 = add(mul(p6, r), column(row, 3));
        let p8 = add(mul(p7, r), column(row, 2));
        let t3 = add(mul(r, p8), base);
        let t4 = mul(t3, splat::<N>(0.5));
        let t5 = lt(splat::<N>(714.0), a);
        let t6 = if any(t5) {
            let mut slow = t4;
            for u in 0..N {
                [slow[u]] = f64_i1e_fast_slow8([a[u]]);
            }
            select(t5, slow, t4)
        } else {
            t4
        };
        let t7 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t8 = xor(to_bits(t6), t7);
        from_bits(t8)
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f16_i1e_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_i1e_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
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

pub const F16_I1E: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_i1e_simd128_x2",
        entry: &[f16_i1e_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_i1e_simd128_x4",
        entry: &[f16_i1e_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_i1e_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_i1e_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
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

pub const BF16_I1E: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_i1e_simd128_x2",
        entry: &[bf16_i1e_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_i1e_simd128_x4",
        entry: &[bf16_i1e_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_i1e_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_i1e_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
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

pub const F32_I1E: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i1e_simd128_x2",
        entry: &[f32_i1e_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i1e_simd128_x4",
        entry: &[f32_i1e_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_i1e_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_i1e_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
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

pub const F32_I1E_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i1e_fast_simd128_x2",
        entry: &[f32_i1e_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i1e_fast_simd128_x4",
        entry: &[f32_i1e_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_i1e_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_i1e_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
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

pub const F64_I1E: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i1e_simd128_x2",
        entry: &[f64_i1e_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i1e_simd128_x4",
        entry: &[f64_i1e_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_i1e_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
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

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_i1e_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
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

pub const F64_I1E_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i1e_fast_simd128_x2",
        entry: &[f64_i1e_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i1e_fast_simd128_x4",
        entry: &[f64_i1e_fast_simd128_x4],
    },
];
