// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/map/variants.rs.tera

pub struct F32Log;
impl Body<1, 1> for F32Log {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_66C139.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.24583238), r, splat(0.33341563));
        let p1 = fma(p, r, splat(-0.50000113));
        let t1 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t2 = fma(mul(r, r), p1, t1);
        [add(whole, add(r, t2))]
    }
}

pub const F32_LOG: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log x 4 -> f32; f32_log_avx512_x4(Slice<f32>)),
];

pub struct F32LogFast;
impl Body<1, 1> for F32LogFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 19);
        let log = &tables::LOG_F32_16_28B879.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.19088075), r, splat(-0.2502444));
        let p1 = fma(p, r, splat(0.33334514));
        let p2 = fma(p1, r, splat(-0.4999999));
        let t1 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t2 = fma(r, fma(r, p2, splat(1.0)), t1);
        [add(whole, t2)]
    }
}

pub const F32_LOG_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32LogFast x 4 -> f32; f32_log_fast_avx512_x4(Slice<f32>)),
];

pub struct F64Log;
impl Body<1, 1> for F64Log {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t1 = mul(r, r);
        let p = fma(splat(-0.08980414183185753), t1, splat(-0.12503093870634843));
        let p1 = fma(p, t1, splat(-0.16666663524399591));
        let p2 = fma(p1, t1, splat(-0.2500000000122614));
        let p3 = fma(splat(0.11106813138590549), t1, splat(0.14285777847345157));
        let p4 = fma(p3, t1, splat(0.199999999305508));
        let p5 = fma(p4, t1, splat(0.3333333333335214));
        let p6 = fma(fma(p2, r, p5), r, splat(-0.49999999999999867));
        let t2 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t3 = add(r, fma(t1, p6, t2));
        [add(whole, t3)]
    }
}

pub const F64_LOG: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log x 2 -> f64; f64_log_avx512_x2(Slice<f64>)),
];

pub struct F64LogFast;
impl Body<1, 1> for F64LogFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_C2E00F.0;
        let whole = fma(k, splat(0.6931471805598903), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t1 = mul(r, r);
        let p = fma(splat(-0.08980414183185753), t1, splat(-0.12503093870634843));
        let p1 = fma(p, t1, splat(-0.16666663524399591));
        let p2 = fma(p1, t1, splat(-0.2500000000122614));
        let p3 = fma(splat(0.11106813138590549), t1, splat(0.14285777847345157));
        let p4 = fma(p3, t1, splat(0.199999999305508));
        let p5 = fma(p4, t1, splat(0.3333333333335214));
        let p6 = fma(fma(p2, r, p5), r, splat(-0.49999999999999867));
        let t2 = fma(k, splat(5.497923018708371e-14), lookup(&log[2], index));
        let t3 = fma(r, fma(r, p6, splat(1.0)), t2);
        [add(whole, t3)]
    }
}

pub const F64_LOG_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64LogFast x 2 -> f64; f64_log_fast_avx512_x2(Slice<f64>)),
];

pub struct F16Log;
impl Body<1, 1> for F16Log {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_B60DFC.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.3303266), r, splat(-0.50010103));
        let k = exponent(x);
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        [fma(r, fma(r, p, splat(1.0)), whole)]
    }
}

pub const F16_LOG: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Log x 8 -> f16; f16_log_avx512_x8(Slice<f16>)),
];

pub const BF16_LOG: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Log x 4 -> bf16; bf16_log_avx512_x4(Slice<bf16>)),
];
