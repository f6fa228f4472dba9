// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sinh.rs
//   templates/map/variants.rs.tera

pub struct F32Cosh;
impl Body<1, 1> for F32Cosh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(0.0014160706), t1, splat(0.041657727));
        let p1 = fma(p, t1, splat(0.50000083));
        let shifted = fma(a, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_BA7C7B.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 19));
        let head = from_bits(t3);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p2 = fma(splat(0.16666716), r, splat(0.50001645));
        let p3 = fma(p2, r, splat(1.0));
        let exp1 = &tables::EXP_F32_16_4E3810.0;
        let rest = fma(r, p3, lookup(&exp1[1], index));
        let half = fma(head, rest, head);
        let t4 = fma(head, rest, div(splat(0.25), half));
        let t5 = add(head, t4);
        let t6 = lt(splat(80.0), a);
        let t7 = if i32xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t6, [a]);
            slow_path(F32CoshRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        [select(lt(a, splat(0.75)), fma(t1, p1, splat(1.0)), t7)]
    }
}

pub const F32_COSH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Cosh x 2 -> f32; f32_cosh_avx512_x2(Slice<f32>)),
];

pub struct F32CoshFast;
impl Body<1, 1> for F32CoshFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let shifted = fma(a, splat(1.442695), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_3271A9.0;
        let n = sub(shifted, splat(393216.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p = fma(splat(0.49999994), r, splat(1.0000149));
        let exp1 = &tables::EXP_F32_32_CDA83A.0;
        let rest = fma(r, p, lookup(&exp1[1], index));
        let half = fma(head, rest, head);
        let t1 = add(half, div(splat(0.25), half));
        let t2 = lt(splat(80.0), a);
        let t3 = if i32xn::any::<N>(t2) {
            let mut slow: (_, _, [V<N>; _]) = (t1, t2, [a]);
            slow_path(F32CoshFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t1
        };
        [max(splat(1.0), t3)]
    }
}

pub const F32_COSH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32CoshFast x 4 -> f32; f32_cosh_fast_avx512_x4(Slice<f32>)),
];

pub struct F64Cosh;
impl Body<1, 1> for F64Cosh {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(2.1100997325405473e-9), t1, splat(2.755561085359417e-7));
        let p1 = fma(p, t1, splat(2.4801593698878903e-5));
        let p2 = fma(p1, t1, splat(0.0013888888876780734));
        let p3 = fma(p2, t1, splat(0.041666666666772025));
        let p4 = fma(p3, t1, splat(0.49999999999999695));
        let shifted = fma(a, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_56435D.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i64xn::add(t2, i64xn::shl(index, 49));
        let head = from_bits(t3);
        let n = sub(shifted, splat(844424930131968.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p5 = fma(splat(0.00019840550748383596), r, splat(0.0013889798535877825));
        let p6 = fma(p5, r, splat(0.008333333372853573));
        let p7 = fma(p6, r, splat(0.04166666656617634));
        let p8 = fma(p7, r, splat(0.1666666666666351));
        let p9 = fma(p8, r, splat(0.5000000000000314));
        let p10 = fma(p9, r, splat(1.0));
        let exp1 = &tables::EXP_F64_8_C7A982.0;
        let rest = fma(r, p10, lookup(&exp1[1], index));
        let half = fma(head, rest, head);
        let t4 = fma(head, rest, div(splat(0.25), half));
        let t5 = add(head, t4);
        let t6 = lt(splat(690.0), a);
        let t7 = if i64xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t6, [a]);
            slow_path(F64CoshRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        [select(lt(a, splat(0.75)), fma(t1, p4, splat(1.0)), t7)]
    }
}

pub const F64_COSH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Cosh x 8 -> f64; f64_cosh_avx512_x8(Slice<f64>)),
];

pub struct F64CoshFast;
impl Body<1, 1> for F64CoshFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = abs(x);
        let shifted = fma(a, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_83B4DE.0;
        let n = sub(shifted, splat(844424930131968.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p = fma(splat(0.00019840550748383596), r, splat(0.0013889798535877825));
        let p1 = fma(p, r, splat(0.008333333372853573));
        let p2 = fma(p1, r, splat(0.04166666656617634));
        let p3 = fma(p2, r, splat(0.1666666666666351));
        let p4 = fma(p3, r, splat(0.5000000000000314));
        let p5 = fma(p4, r, splat(1.0));
        let exp1 = &tables::EXP_F64_8_3B8563.0;
        let rest = fma(r, p5, lookup(&exp1[1], index));
        let half = fma(head, rest, head);
        let t1 = add(half, div(splat(0.25), half));
        let t2 = lt(splat(690.0), a);
        let t3 = if i64xn::any::<N>(t2) {
            let mut slow: (_, _, [V<N>; _]) = (t1, t2, [a]);
            slow_path(F64CoshFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t1
        };
        [max(splat(1.0), t3)]
    }
}

pub const F64_COSH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64CoshFast x 8 -> f64; f64_cosh_fast_avx512_x8(Slice<f64>)),
];

pub struct F16Cosh;
impl Body<1, 1> for F16Cosh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let shifted = fma(a, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_687803.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(n, splat(-0.6931472), a);
        let p = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p);
        let half = fma(head, rest, head);
        let t1 = add(half, div(splat(0.25), half));
        let t2 = lt(splat(80.0), a);
        let t3 = if i32xn::any::<N>(t2) {
            let mut slow: (_, _, [V<N>; _]) = (t1, t2, [a]);
            slow_path(F16CoshRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t1
        };
        [max(splat(1.0), t3)]
    }
}

pub const F16_COSH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Cosh x 8 -> f16; f16_cosh_avx512_x8(Slice<f16>)),
];

pub const BF16_COSH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Cosh x 4 -> bf16; bf16_cosh_avx512_x4(Slice<bf16>)),
];

pub struct F32CoshRare0;
impl Body<1, 1> for F32CoshRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(90.0), x);
        let shifted = fma(t1, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_A1B72A.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 19));
        let head = from_bits(t3);
        let t4 = mul(head, splat(0.5));
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.16666716), r, splat(0.50001645));
        let p1 = fma(p, r, splat(1.0));
        let exp1 = &tables::EXP_F32_16_4E3810.0;
        let rest = fma(r, p1, lookup(&exp1[1], index));
        [mul(fma(t4, rest, t4), splat(256.0))]
    }
}

pub struct F32CoshFastRare2;
impl Body<1, 1> for F32CoshFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(90.0), x);
        let shifted = fma(t1, splat(1.442695), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_CDA83A.0;
        let t2 = mul(lookup(&exp[0], index), splat(0.5));
        let n = sub(shifted, splat(393216.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.49999994), r, splat(1.0000149));
        let rest = fma(r, p, lookup(&exp[1], index));
        [scale(fma(t2, rest, t2), n)]
    }
}

pub struct F64CoshRare4;
impl Body<1, 1> for F64CoshRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(711.0), x);
        let shifted = fma(t1, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_B59DB5.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i64xn::add(t2, i64xn::shl(index, 49));
        let head = from_bits(t3);
        let t4 = mul(head, splat(0.5));
        let n = sub(shifted, splat(844424930131968.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let p = fma(splat(0.00019840550748383596), r, splat(0.0013889798535877825));
        let p1 = fma(p, r, splat(0.008333333372853573));
        let p2 = fma(p1, r, splat(0.04166666656617634));
        let p3 = fma(p2, r, splat(0.1666666666666351));
        let p4 = fma(p3, r, splat(0.5000000000000314));
        let p5 = fma(p4, r, splat(1.0));
        let exp1 = &tables::EXP_F64_8_C7A982.0;
        let rest = fma(r, p5, lookup(&exp1[1], index));
        [mul(fma(t4, rest, t4), splat(256.0))]
    }
}

pub struct F64CoshFastRare6;
impl Body<1, 1> for F64CoshFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(711.0), x);
        let shifted = fma(t1, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let t2 = mul(lookup(&exp[0], index), splat(0.5));
        let n = sub(shifted, splat(844424930131968.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let p = fma(splat(0.00019840550748383596), r, splat(0.0013889798535877825));
        let p1 = fma(p, r, splat(0.008333333372853573));
        let p2 = fma(p1, r, splat(0.04166666656617634));
        let p3 = fma(p2, r, splat(0.1666666666666351));
        let p4 = fma(p3, r, splat(0.5000000000000314));
        let p5 = fma(p4, r, splat(1.0));
        let rest = fma(r, p5, lookup(&exp[1], index));
        [scale(fma(t2, rest, t2), n)]
    }
}

pub struct F16CoshRare8;
impl Body<1, 1> for F16CoshRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(90.0), x);
        let shifted = fma(t1, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_B7C834.0;
        let t2 = mul(lookup(&exp[0], index), splat(0.5));
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(-0.6931472), t1);
        let p = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p);
        [scale(fma(t2, rest, t2), n)]
    }
}
