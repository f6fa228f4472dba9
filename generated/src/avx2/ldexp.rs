// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/ldexp.rs
//   templates/map/variants.rs.tera

pub struct F32Ldexp;
impl Body<2, 1> for F32Ldexp {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = to_bits(add(b, splat(12583039.0)));
        let t2 = from_bits(i32xn::shl(t1, 23));
        let t3 = mul(a, t2);
        let t4 = lt(splat(126.0), abs(b));
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a, b]);
            slow_path(F32LdexpRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F32_LDEXP: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Ldexp x 2 -> f32; f32_ldexp_avx2_x2(Slice<f32>, Slice<i32>),
        f32_ldexpc_avx2_x2(Slice<f32>, Scalar<i32>),
        f32_rldexpc_avx2_x2(Scalar<f32>, Slice<i32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Ldexp x 1 -> f32; f32_ldexp_avx2_x1(Slice<f32>, Slice<i32>),
        f32_ldexpc_avx2_x1(Slice<f32>, Scalar<i32>),
        f32_rldexpc_avx2_x1(Scalar<f32>, Slice<i32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Ldexp x 4 -> f32; f32_ldexp_avx2_x4(Slice<f32>, Slice<i32>),
        f32_ldexpc_avx2_x4(Slice<f32>, Scalar<i32>),
        f32_rldexpc_avx2_x4(Scalar<f32>, Slice<i32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Ldexp x 8 -> f32; f32_ldexp_avx2_x8(Slice<f32>, Slice<i32>),
        f32_ldexpc_avx2_x8(Slice<f32>, Scalar<i32>),
        f32_rldexpc_avx2_x8(Scalar<f32>, Slice<i32>)),
];

pub struct F64Ldexp;
impl Body<2, 1> for F64Ldexp {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = to_bits(add(b, splat(6755399441056767.0)));
        let t2 = from_bits(i64xn::shl(t1, 52));
        let t3 = mul(a, t2);
        let t4 = lt(splat(1022.0), abs(b));
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a, b]);
            slow_path(F64LdexpRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        [t5]
    }
}

pub const F64_LDEXP: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Ldexp x 2 -> f64; f64_ldexp_avx2_x2(Slice<f64>, Slice<i32>),
        f64_ldexpc_avx2_x2(Slice<f64>, Scalar<i32>),
        f64_rldexpc_avx2_x2(Scalar<f64>, Slice<i32>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Ldexp x 1 -> f64; f64_ldexp_avx2_x1(Slice<f64>, Slice<i32>),
        f64_ldexpc_avx2_x1(Slice<f64>, Scalar<i32>),
        f64_rldexpc_avx2_x1(Scalar<f64>, Slice<i32>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Ldexp x 4 -> f64; f64_ldexp_avx2_x4(Slice<f64>, Slice<i32>),
        f64_ldexpc_avx2_x4(Slice<f64>, Scalar<i32>),
        f64_rldexpc_avx2_x4(Scalar<f64>, Slice<i32>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Ldexp x 8 -> f64; f64_ldexp_avx2_x8(Slice<f64>, Slice<i32>),
        f64_ldexpc_avx2_x8(Slice<f64>, Scalar<i32>),
        f64_rldexpc_avx2_x8(Scalar<f64>, Slice<i32>)),
];

pub const F16_LDEXP: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Ldexp x 1 -> f16; f16_ldexp_avx2_x1(Slice<f16>, Slice<i32>),
        f16_ldexpc_avx2_x1(Slice<f16>, Scalar<i32>),
        f16_rldexpc_avx2_x1(Scalar<f16>, Slice<i32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Ldexp x 2 -> f16; f16_ldexp_avx2_x2(Slice<f16>, Slice<i32>),
        f16_ldexpc_avx2_x2(Slice<f16>, Scalar<i32>),
        f16_rldexpc_avx2_x2(Scalar<f16>, Slice<i32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Ldexp x 4 -> f16; f16_ldexp_avx2_x4(Slice<f16>, Slice<i32>),
        f16_ldexpc_avx2_x4(Slice<f16>, Scalar<i32>),
        f16_rldexpc_avx2_x4(Scalar<f16>, Slice<i32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32Ldexp x 8 -> f16; f16_ldexp_avx2_x8(Slice<f16>, Slice<i32>),
        f16_ldexpc_avx2_x8(Slice<f16>, Scalar<i32>),
        f16_rldexpc_avx2_x8(Scalar<f16>, Slice<i32>)),
];

pub const BF16_LDEXP: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Ldexp x 8 -> bf16; bf16_ldexp_avx2_x8(Slice<bf16>, Slice<i32>),
        bf16_ldexpc_avx2_x8(Slice<bf16>, Scalar<i32>),
        bf16_rldexpc_avx2_x8(Scalar<bf16>, Slice<i32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Ldexp x 1 -> bf16; bf16_ldexp_avx2_x1(Slice<bf16>, Slice<i32>),
        bf16_ldexpc_avx2_x1(Slice<bf16>, Scalar<i32>),
        bf16_rldexpc_avx2_x1(Scalar<bf16>, Slice<i32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Ldexp x 2 -> bf16; bf16_ldexp_avx2_x2(Slice<bf16>, Slice<i32>),
        bf16_ldexpc_avx2_x2(Slice<bf16>, Scalar<i32>),
        bf16_rldexpc_avx2_x2(Scalar<bf16>, Slice<i32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32Ldexp x 4 -> bf16; bf16_ldexp_avx2_x4(Slice<bf16>, Slice<i32>),
        bf16_ldexpc_avx2_x4(Slice<bf16>, Scalar<i32>),
        bf16_rldexpc_avx2_x4(Scalar<bf16>, Slice<i32>)),
];

pub struct F32LdexpRare0;
impl Body<2, 1> for F32LdexpRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let last = min(splat(126.0), max(splat(-126.0), y));
        let t1 = sub(y, last);
        let middle = min(splat(126.0), max(splat(-126.0), t1));
        let t2 = max(splat(-126.0), sub(t1, middle));
        let first1 = min(splat(126.0), t2);
        let t3 = to_bits(add(first1, splat(12583039.0)));
        let t4 = from_bits(i32xn::shl(t3, 23));
        let t5 = to_bits(add(middle, splat(12583039.0)));
        let t6 = from_bits(i32xn::shl(t5, 23));
        let t7 = mul(mul(x, t4), t6);
        let t8 = to_bits(add(last, splat(12583039.0)));
        let t9 = from_bits(i32xn::shl(t8, 23));
        [mul(t7, t9)]
    }
}

pub struct F64LdexpRare2;
impl Body<2, 1> for F64LdexpRare2 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let last = min(splat(1022.0), max(splat(-1022.0), y));
        let t1 = sub(y, last);
        let middle = min(splat(1022.0), max(splat(-1022.0), t1));
        let t2 = max(splat(-1022.0), sub(t1, middle));
        let first1 = min(splat(1022.0), t2);
        let t3 = to_bits(add(first1, splat(6755399441056767.0)));
        let t4 = from_bits(i64xn::shl(t3, 52));
        let t5 = to_bits(add(middle, splat(6755399441056767.0)));
        let t6 = from_bits(i64xn::shl(t5, 52));
        let t7 = mul(mul(x, t4), t6);
        let t8 = to_bits(add(last, splat(6755399441056767.0)));
        let t9 = from_bits(i64xn::shl(t8, 52));
        [mul(t7, t9)]
    }
}
