// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sinh.rs
//   templates/map/variants.rs.tera

pub struct F32Sinh;
impl Body<1, 1> for F32Sinh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(2.7839117e-6), t1, splat(0.00019842637));
        let p1 = fma(p, t1, splat(0.008333311));
        let p2 = fma(p1, t1, splat(0.16666667));
        let t2 = fma(mul(t1, a), p2, a);
        let shifted = fma(a, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_BA7C7B.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 19));
        let head = from_bits(t4);
        let n = sub(shifted, splat(786432.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p3 = fma(splat(0.16666716), r, splat(0.50001645));
        let p4 = fma(p3, r, splat(1.0));
        let exp1 = &tables::EXP_F32_16_4E3810.0;
        let rest = fma(r, p4, lookup(&exp1[1], index));
        let half = fma(head, rest, head);
        let t5 = fma(head, rest, div(splat(-0.25), half));
        let t6 = add(head, t5);
        let t7 = lt(splat(80.0), a);
        let t8 = if i32xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [a]);
            slow_path(F32SinhRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        let t9 = select(lt(a, splat(1.0)), t2, t8);
        let t10 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t11 = i32xn::xor(to_bits(t9), t10);
        [from_bits(t11)]
    }
}

pub const F32_SINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Sinh x 2 -> f32; f32_sinh_avx512_x2(Slice<f32>)),
];

pub struct F32SinhFast;
impl Body<1, 1> for F32SinhFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(0.0002037663), t1, splat(0.008330223));
        let p1 = fma(p, t1, splat(0.16666718));
        let t2 = fma(mul(t1, a), p1, a);
        let shifted = fma(a, splat(1.442695), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_946E99.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 18));
        let head = from_bits(t4);
        let n = sub(shifted, splat(393216.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), a));
        let p2 = fma(splat(0.49999994), r, splat(1.0000149));
        let exp1 = &tables::EXP_F32_32_32580D.0;
        let rest = fma(r, p2, lookup(&exp1[1], index));
        let half = fma(head, rest, head);
        let t5 = add(half, div(splat(-0.25), half));
        let t6 = lt(splat(80.0), a);
        let t7 = if i32xn::any::<N>(t6) {
            let mut slow: (_, _, [V<N>; _]) = (t5, t6, [a]);
            slow_path(F32SinhFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t5
        };
        let t8 = select(lt(a, splat(1.0)), t2, t7);
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t10 = i32xn::xor(to_bits(t8), t9);
        [from_bits(t10)]
    }
}

pub const F32_SINH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SinhFast x 2 -> f32; f32_sinh_fast_avx512_x2(Slice<f32>)),
];

pub struct F64Sinh;
impl Body<1, 1> for F64Sinh {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(7.775722915365061e-13), t1, splat(1.6056686283276057e-10));
        let p1 = fma(p, t1, splat(2.5052130683276018e-8));
        let p2 = fma(p1, t1, splat(2.755731910845408e-6));
        let p3 = fma(p2, t1, splat(0.0001984126984158929));
        let p4 = fma(p3, t1, splat(0.008333333333332915));
        let p5 = fma(p4, t1, splat(0.16666666666666669));
        let t2 = fma(mul(t1, a), p5, a);
        let shifted = fma(a, splat(1.4426950408889634), splat(422212465065984.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_FCDB72.0;
        let n = sub(shifted, splat(422212465065984.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p6 = fma(splat(0.001388953389918154), r, splat(0.008333500923185288));
        let p7 = fma(p6, r, splat(0.04166666664054317));
        let p8 = fma(p7, r, splat(0.1666666666262142));
        let p9 = fma(p8, r, splat(0.5000000000000022));
        let p10 = fma(p9, r, splat(1.0000000000000024));
        let exp1 = &tables::EXP_F64_16_17EEF1.0;
        let rest = fma(r, p10, lookup(&exp1[1], index));
        let half = fma(head, rest, head);
        let t3 = fma(head, rest, div(splat(-0.25), half));
        let t4 = add(head, t3);
        let t5 = lt(splat(690.0), a);
        let t6 = if i64xn::any::<N>(t5) {
            let mut slow: (_, _, [V<N>; _]) = (t4, t5, [a]);
            slow_path(F64SinhRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t4
        };
        let t7 = select(lt(a, splat(1.0)), t2, t6);
        let t8 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t9 = i64xn::xor(to_bits(t7), t8);
        [from_bits(t9)]
    }
}

pub const F64_SINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Sinh x 4 -> f64; f64_sinh_avx512_x4(Slice<f64>)),
];

pub struct F64SinhFast;
impl Body<1, 1> for F64SinhFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(1.63253592777205e-10), t1, splat(2.5048500884363335e-8));
        let p1 = fma(p, t1, splat(2.7557343231183163e-6));
        let p2 = fma(p1, t1, splat(0.00019841269760539963));
        let p3 = fma(p2, t1, splat(0.008333333333458112));
        let p4 = fma(p3, t1, splat(0.16666666666666025));
        let t2 = fma(mul(t1, a), p4, a);
        let shifted = fma(a, splat(1.4426950408889634), splat(422212465065984.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_FCDB72.0;
        let n = sub(shifted, splat(422212465065984.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), a),
        );
        let p5 = fma(splat(0.001388953389918154), r, splat(0.008333500923185288));
        let p6 = fma(p5, r, splat(0.04166666664054317));
        let p7 = fma(p6, r, splat(0.1666666666262142));
        let p8 = fma(p7, r, splat(0.5000000000000022));
        let p9 = fma(p8, r, splat(1.0000000000000024));
        let exp1 = &tables::EXP_F64_16_17EEF1.0;
        let rest = fma(r, p9, lookup(&exp1[1], index));
        let half = fma(head, rest, head);
        let t3 = add(half, div(splat(-0.25), half));
        let t4 = lt(splat(690.0), a);
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a]);
            slow_path(F64SinhRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        let t6 = select(lt(a, splat(1.0)), t2, t5);
        let t7 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t8 = i64xn::xor(to_bits(t6), t7);
        [from_bits(t8)]
    }
}

pub const F64_SINH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SinhFast x 4 -> f64; f64_sinh_fast_avx512_x4(Slice<f64>)),
];

pub struct F16Sinh;
impl Body<1, 1> for F16Sinh {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(a, a);
        let p = fma(splat(0.008350705), t1, splat(0.16666633));
        let t2 = fma(mul(t1, a), p, a);
        let shifted = fma(a, splat(1.442695), splat(786432.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_16_687803.0;
        let n = sub(shifted, splat(786432.0));
        let head = scale(lookup(&exp[0], index), n);
        let r = fma(n, splat(-0.6931472), a);
        let p1 = fma(splat(0.4999998), r, splat(1.0000596));
        let rest = mul(r, p1);
        let half = fma(head, rest, head);
        let t3 = add(half, div(splat(-0.25), half));
        let t4 = lt(splat(80.0), a);
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t3, t4, [a]);
            slow_path(F16SinhRare7, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t3
        };
        let t6 = select(lt(a, splat(0.25)), t2, t5);
        let t7 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t8 = i32xn::xor(to_bits(t6), t7);
        [from_bits(t8)]
    }
}

pub const F16_SINH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Sinh x 4 -> f16; f16_sinh_avx512_x4(Slice<f16>)),
];

pub const BF16_SINH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Sinh x 8 -> bf16; bf16_sinh_avx512_x8(Slice<bf16>)),
];

pub struct F32SinhRare0;
impl Body<1, 1> for F32SinhRare0 {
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

pub struct F32SinhFastRare2;
impl Body<1, 1> for F32SinhFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = min(splat(90.0), x);
        let shifted = fma(t1, splat(1.442695), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_E3745F.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 18));
        let head = from_bits(t3);
        let t4 = mul(head, splat(0.5));
        let n = sub(shifted, splat(393216.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.49999994), r, splat(1.0000149));
        let exp1 = &tables::EXP_F32_32_32580D.0;
        let rest = fma(r, p, lookup(&exp1[1], index));
        [mul(fma(t4, rest, t4), splat(256.0))]
    }
}

pub struct F64SinhRare4;
impl Body<1, 1> for F64SinhRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = min(splat(711.0), x);
        let shifted = fma(t1, splat(1.4426950408889634), splat(422212465065984.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_17EEF1.0;
        let t2 = mul(lookup(&exp[0], index), splat(0.5));
        let n = sub(shifted, splat(422212465065984.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let p = fma(splat(0.001388953389918154), r, splat(0.008333500923185288));
        let p1 = fma(p, r, splat(0.04166666664054317));
        let p2 = fma(p1, r, splat(0.1666666666262142));
        let p3 = fma(p2, r, splat(0.5000000000000022));
        let p4 = fma(p3, r, splat(1.0000000000000024));
        let rest = fma(r, p4, lookup(&exp[1], index));
        [scale(fma(t2, rest, t2), n)]
    }
}

pub struct F16SinhRare7;
impl Body<1, 1> for F16SinhRare7 {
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
