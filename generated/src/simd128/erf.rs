// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erf.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_erf<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let a = f64xn::min(f64xn::splat::<N>(4.0), f64xn::abs(t1));
        let t2 = f64xn::add(
            f64xn::mul(a, f64xn::splat::<N>(15.873412132263184)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let index = f64xn::to_bits(t2);
        let row = f64xn::rows(&tables::ERF_F64_64_4FB2CE.0, index);
        let four = f64xn::four_columns(row, 4);
        let t3 = f64xn::mul(f64xn::column(four, 0), a);
        let four1 = f64xn::four_columns(row, 0);
        let p = f64xn::add(t3, f64xn::column(four1, 3));
        let p1 = f64xn::add(f64xn::mul(p, a), f64xn::column(four1, 2));
        let p2 = f64xn::add(f64xn::mul(p1, a), f64xn::column(four1, 1));
        let base = f64xn::column(four1, 0);
        let t4 = f64xn::add(f64xn::mul(a, p2), base);
        let t5 = f64xn::and(
            f64xn::to_bits(t1),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t6 = f64xn::xor(f64xn::to_bits(t4), t5);
        let low = f64xn::from_bits(t6);
        let t7 = f64xn::widen_high(x);
        let a1 = f64xn::min(f64xn::splat::<N>(4.0), f64xn::abs(t7));
        let t8 = f64xn::add(
            f64xn::mul(a1, f64xn::splat::<N>(15.873412132263184)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let index1 = f64xn::to_bits(t8);
        let row1 = f64xn::rows(&tables::ERF_F64_64_4FB2CE.0, index1);
        let four2 = f64xn::four_columns(row1, 4);
        let t9 = f64xn::mul(f64xn::column(four2, 0), a1);
        let four3 = f64xn::four_columns(row1, 0);
        let p3 = f64xn::add(t9, f64xn::column(four3, 3));
        let p4 = f64xn::add(f64xn::mul(p3, a1), f64xn::column(four3, 2));
        let p5 = f64xn::add(f64xn::mul(p4, a1), f64xn::column(four3, 1));
        let base1 = f64xn::column(four3, 0);
        let t10 = f64xn::add(f64xn::mul(a1, p5), base1);
        let t11 = f64xn::and(
            f64xn::to_bits(t7),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t12 = f64xn::xor(f64xn::to_bits(t10), t11);
        let high = f64xn::from_bits(t12);
        narrow(low, high)
    }
}

#[inline(always)]
unsafe fn f32_erf_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(4.0), abs(x));
        let t1 = add(mul(a, splat::<N>(7.8742123)), splat::<N>(12582912.0));
        let index = to_bits(t1);
        let row = rows(&tables::ERF_F32_32_5A17C5.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let t2 = mul(column(four1, 1), r);
        let p = add(t2, column(four1, 0));
        let p1 = add(mul(p, r), column(four, 3));
        let p2 = add(mul(p1, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p2), base);
        let t4 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t5 = xor(to_bits(t3), t4);
        from_bits(t5)
    }
}

#[inline(always)]
unsafe fn f64_erf<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(6.0), abs(x));
        let t1 = add(
            mul(a, splat::<N>(42.57907485961914)),
            splat::<N>(6755399441055744.0),
        );
        let index = to_bits(t1);
        let row = rows(&tables::ERF_F64_256_A98E7A.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let t2 = mul(column(four1, 0), r);
        let four2 = four_columns(row, 4);
        let p = add(t2, column(four2, 3));
        let p1 = add(mul(p, r), column(four2, 2));
        let p2 = add(mul(p1, r), column(four2, 1));
        let p3 = add(mul(p2, r), column(four2, 0));
        let p4 = add(mul(p3, r), column(four, 3));
        let p5 = add(mul(p4, r), column(four, 2));
        let base = max(column(four, 1), r);
        let t3 = add(mul(r, p5), base);
        let t4 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t5 = xor(to_bits(t3), t4);
        from_bits(t5)
    }
}

#[inline(always)]
unsafe fn f64_erf_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(6.0), abs(x));
        let t1 = add(
            mul(a, splat::<N>(42.57907485961914)),
            splat::<N>(6755399441055744.0),
        );
        let index = to_bits(t1);
        let row = rows(&tables::ERF_F64_256_B3FEB3.0, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let t2 = mul(column(four1, 0), r);
        let four2 = four_columns(row, 4);
        let p = add(t2, column(four2, 3));
        let p1 = add(mul(p, r), column(four2, 2));
        let p2 = add(mul(p1, r), column(four2, 1));
        let p3 = add(mul(p2, r), column(four2, 0));
        let p4 = add(mul(p3, r), column(four, 3));
        let p5 = add(mul(p4, r), column(four, 2));
        let base = column(four, 1);
        let t3 = add(mul(r, p5), base);
        let t4 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t5 = xor(to_bits(t3), t4);
        from_bits(t5)
    }
}

#[inline(always)]
unsafe fn f16_erf<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(2.75), max(splat::<N>(-2.75), x));
        let a = abs(inside);
        let t1 = add(mul(a, splat::<N>(11.4534)), splat::<N>(12582912.0));
        let index = to_bits(t1);
        let row = rows(&tables::ERF_F32_32_80E41C.0, index);
        let four = four_columns(row, 0);
        let t2 = mul(column(four, 2), a);
        let p = add(t2, column(four, 1));
        let base = column(four, 0);
        let t3 = add(mul(a, p), base);
        mul(inside, t3)
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_erf_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_erf::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_erf_simd128_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_erf::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_erf_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_erf::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_erf_simd128_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_erf::<8>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_ERF: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_erf_simd128_x2",
        entry: &[f32_erf_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erf_simd128_x1",
        entry: &[f32_erf_simd128_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erf_simd128_x4",
        entry: &[f32_erf_simd128_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erf_simd128_x8",
        entry: &[f32_erf_simd128_x8],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_erf_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_erf_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_erf_fast_simd128_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_erf_fast::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_erf_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_erf_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_erf_fast_simd128_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_erf_fast::<8>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_ERF_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_erf_fast_simd128_x4",
        entry: &[f32_erf_fast_simd128_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erf_fast_simd128_x1",
        entry: &[f32_erf_fast_simd128_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erf_fast_simd128_x2",
        entry: &[f32_erf_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erf_fast_simd128_x8",
        entry: &[f32_erf_fast_simd128_x8],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_erf_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_erf::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_erf_simd128_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f64_erf::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_erf_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_erf::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_erf_simd128_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_erf::<8>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_ERF: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_erf_simd128_x2",
        entry: &[f64_erf_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erf_simd128_x1",
        entry: &[f64_erf_simd128_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erf_simd128_x4",
        entry: &[f64_erf_simd128_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erf_simd128_x8",
        entry: &[f64_erf_simd128_x8],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_erf_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_erf_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_erf_fast_simd128_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f64_erf_fast::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_erf_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_erf_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_erf_fast_simd128_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_erf_fast::<8>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_ERF_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_erf_fast_simd128_x2",
        entry: &[f64_erf_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erf_fast_simd128_x1",
        entry: &[f64_erf_fast_simd128_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erf_fast_simd128_x4",
        entry: &[f64_erf_fast_simd128_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erf_fast_simd128_x8",
        entry: &[f64_erf_fast_simd128_x8],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f16_erf_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_erf::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_erf_simd128_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_erf::<1>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_erf_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_erf::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_erf_simd128_x8(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_erf::<8>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_ERF: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_erf_simd128_x4",
        entry: &[f16_erf_simd128_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_erf_simd128_x1",
        entry: &[f16_erf_simd128_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_erf_simd128_x2",
        entry: &[f16_erf_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_erf_simd128_x8",
        entry: &[f16_erf_simd128_x8],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_erf_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_erf::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_erf_simd128_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_erf::<1>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_erf_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_erf::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_erf_simd128_x8(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_erf::<8>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_ERF: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_erf_simd128_x4",
        entry: &[bf16_erf_simd128_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_erf_simd128_x1",
        entry: &[bf16_erf_simd128_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_erf_simd128_x2",
        entry: &[bf16_erf_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_erf_simd128_x8",
        entry: &[bf16_erf_simd128_x8],
    },
];
