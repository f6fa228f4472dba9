//! The ways to call a fused kernel, and the corners of what a formula means.

use std::mem::MaybeUninit;
use ukernel::{bf16, f16, supported};

include!(concat!(env!("OUT_DIR"), "/chosen.rs"));

mod names {
    #![deny(warnings, unsafe_code)]
    include!(concat!(env!("OUT_DIR"), "/names.rs"));
}

fn operands(len: usize) -> [Vec<f32>; 2] {
    [0.7, 1.9]
        .map(|speed| (0..len).map(|i| (3.0 * (i as f32 * speed).sin() * 8.0).round() / 8.0 + 0.125).collect())
}

fn bits(x: &[f32]) -> Vec<u32> {
    x.iter().map(|x| if x.is_nan() { u32::MAX } else { x.to_bits() }).collect()
}

#[test]
fn every_form_length_and_spelling_gives_the_same_bits() {
    let [a, b] = operands(700);
    for cpu in supported() {
        let (closure, text, mut all) = (cpu.kernel(Mixed), cpu.kernel(MixedText), vec![0.0; 700]);
        assert_eq!(text.name(), format!("f32_mixed_text_{}_x3", cpu.name()));
        closure.run(0.75, &a, &b, &mut all);
        for len in (0..70).chain([699]) {
            let (a, b, expected) = (&a[1..=len], &b[1..=len], bits(&all[1..=len]));
            let mut y = vec![9.0; len + 1];
            text.run(0.75, a, b, &mut y[..len]);
            assert_eq!((bits(&y[..len]), y[len]), (expected.clone(), 9.0));
            let mut spare = vec![MaybeUninit::uninit(); len];
            assert_eq!(bits(closure.run_uninit(0.75, a, b, &mut spare)), expected);
            let mut a = a.to_vec();
            closure.run_in_place(0.75, &mut a, b);
            assert_eq!(bits(&a), expected);
        }
    }
}

#[test]
fn sixteen_bit_types_are_rounded_once() {
    let [a, b] = operands(333);
    for cpu in supported() {
        let mut wide = vec![0.0; 333];
        cpu.kernel(Mixed).run(0.1, &a, &b, &mut wide);
        macro_rules! check {
            ($T:ident) => {
                // The operands are eighths, which both types hold exactly.
                let narrow = |x: &[f32]| x.iter().map(|&x| $T::from_f32(x)).collect::<Vec<_>>();
                let mut y = narrow(&a);
                cpu.kernel(Mixed).run_in_place(0.1, &mut y, &narrow(&b));
                assert_eq!(y, narrow(&wide), "{}", cpu.name());
            };
        }
        check!(f16);
        check!(bf16);
    }
}

#[test]
fn exponents_and_bounds_may_be_any_float() {
    let (inf, nan) = (f32::INFINITY, f32::NAN);
    for cpu in supported() {
        let mut x = [3.0, 3.0, 3.0, 0.0, inf, 1e-45, -3e38, nan];
        cpu.kernel(Scale).run_in_place(&mut x, &[1.9, -0.1, nan, inf, -inf, inf, -inf, inf]);
        assert_eq!(bits(&x), bits(&[6.0, 1.5, nan, 0.0, inf, inf, -0.0, nan]), "{}", cpu.name());

        let mut x = [0.0, 5.0, nan, 0.0, 0.0];
        cpu.kernel(Between).run_in_place(&mut x, &[1.0, 1.0, 1.0, nan, 3.0], 2.0);
        assert_eq!(bits(&x), bits(&[1.0, 2.0, nan, nan, nan]), "{}", cpu.name());

        cpu.kernel(Rare).run_in_place(&mut x);
        assert!((x[0] - 0.512_494).abs() < 1e-6, "{x:?}");

        cpu.kernel(Constant).run_in_place(&mut x);
        assert_eq!(x, [1.5; 5]);
    }
}

#[test]
fn each_of_sixteen_arguments_reaches_its_place() {
    let [a, b, c, d, e, f, g, h] = &std::array::from_fn(|k| [k as f32 + 1.0; 21]);
    for cpu in supported() {
        let mut y = [0.0; 21];
        cpu.kernel(Sixteen)
            .run(a, b, c, d, e, f, g, h, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, &mut y);
        // The sum of the squares, which no other order of the arguments reaches.
        assert_eq!(y, [1496.0; 21]);
    }
}

#[test]
fn names_do_not_collide_with_generated_code() {
    let [a, b, c, d, e, f, g, h] = &std::array::from_fn(|k| [k as f32 + 1.0]);
    macro_rules! check {
        ($($name:ident)*) => {$(
            let mut y = [0.0];
            ukernel::select().kernel(names::$name).run(a, b, c, d, e, f, g, h, 0.0, &mut y);
            assert_eq!(y, [1.0 + 6.0 - 0.8 + 336.0]);
        )*};
    }
    check!(f f32 cpu kernels kernel0 tables T TABLE ukernel r#type Größe Gr_ße);
}

#[test]
#[should_panic(expected = "operand 3 has 2 elements, but the output has 3")]
fn lengths_that_differ_panic() {
    ukernel::select().kernel(Mixed).run_in_place(1.0, &mut [0.0f32; 3], &[0.0; 2]);
}

#[test]
fn threads_give_the_same_bits() {
    let [mut a, b] = operands(100_003);
    let (kernel, mut expected) = (ukernel::select().kernel(Mixed), vec![0.0; a.len()]);
    kernel.run(0.75, &a, &b, &mut expected);
    kernel.parallel().run_in_place(0.75, &mut a, &b);
    assert!(bits(&a) == bits(&expected));
}

#[test]
fn a_formula_of_slices_alone_becomes_a_plain_handle() {
    fn check<T: ukernel::Element>(cpu: ukernel::Cpu) {
        let (one, two): (ukernel::Unary<T>, ukernel::Binary<T>) =
            (cpu.kernel(Negative).into(), cpu.kernel(Less).into());
        let three: ukernel::Ternary<T> = cpu.kernel(Weighted).into();
        let x: Vec<_> = (0..1100).map(|i| T::from_f64(f64::from(i % 7))).collect();
        let mut y = x.clone();
        one.run_in_place(&mut y);
        two.run_in_place_right(T::from_f64(3.0), &mut y);
        two.run_in_place_left(&mut y, T::from_f64(1.0));
        three.run_in_place_left(&mut y, T::from_f64(5.0), &x);
        assert!(
            x.iter().zip(y).all(|(&x, y)| y.into() == (2.0 + x.into()) + 2.0 * 5.0 + 4.0 * x.into()),
            "{two:?}"
        );
    }
    for cpu in supported() {
        check::<f16>(cpu);
        check::<bf16>(cpu);
        check::<f32>(cpu);
        check::<f64>(cpu);
    }
}

#[test]
fn a_sign_op_in_a_formula_keeps_the_sign_of_a_nan() {
    for cpu in supported() {
        let mut y = [bf16::NAN, -bf16::NAN];
        cpu.kernel(Negative).run_in_place(&mut y);
        assert!(y[0].is_nan() && y[0].is_sign_negative() && y[1].is_sign_positive(), "{}", cpu.name());
    }
}

#[test]
fn both_results_of_a_function_can_be_named() {
    let [x, _] = operands(99);
    for cpu in supported() {
        let [mut sines, mut cosines, mut y] = [[0.0; 99]; 3];
        cpu.kernel(ukernel::op::SinCos).run(&x, &mut sines, &mut cosines);
        cpu.kernel(Turn).run(&x, &mut y);
        assert_eq!(y, std::array::from_fn(|i| sines[i] - 2.0 * cosines[i]));
    }
}
