//! What generic code needs: `T: Element` alone, handles of one type, and kernels by name.

use ukernel::{Binary, Cpu, Element, Linear, Matrix, MatrixMut, Ternary, Unary, bf16, f16, op};
use ukernel_tests::{Format, same};

fn numbers<T: Element, const N: usize>(values: [f64; N]) -> [T; N] {
    values.map(T::from_f64)
}

fn every_kind_of_kernel<T: Element>(cpu: Cpu) -> Result<(), ukernel::Error> {
    let (x, mut y, param) = (numbers::<T, 2>([-2.0, 4.0]), [T::default(); 2], T::Param::from_f64);
    cpu.kernel(op::LeakyRelu(param(0.5))).run(&x, &mut y);
    cpu.kernel(op::Mul).clamp(param(-9.0), param(6.0)).run_in_place_left(&mut y, T::from_f64(2.0));
    cpu.kernel(op::Ldexp).run_in_place_left(&mut y, -1);
    assert_eq!(y, numbers([-1.0, 3.0]));
    let mut wide = [0.0f64; 2];
    cpu.kernel(op::Convert).run(&y, &mut wide);
    assert_eq!((wide, cpu.kernel(op::Dot).run(&x, &y)), ([-1.0, 3.0], param(14.0)));

    let w = Matrix::new(&x, 2, 1)?;
    let layer = Linear::new(cpu, w, Some(&x))?.activation(op::Relu).clamp(param(0.0), param(7.0));
    layer.run(Matrix::from_row(&x[1..]), MatrixMut::from_row(&mut y))?;
    assert_eq!(y, numbers([0.0, 7.0]));
    cpu.matmul_transposed(Matrix::from_row(&x[1..]), w, MatrixMut::from_row(&mut y))?;
    assert_eq!(y, numbers([-8.0, 16.0]));
    cpu.linear_checked(Matrix::from_row(&x[..1]), w, &x, MatrixMut::from_row(&mut y))?;
    assert_eq!(y, numbers([2.0, -4.0]));
    cpu.kernel(op::Softmax).run(w, MatrixMut::new(&mut y, 2, 1)?)?;
    assert_eq!(y, numbers([1.0, 1.0]));

    #[cfg(feature = "ndarray")]
    {
        let mut a = ndarray::arr1(&x);
        cpu.kernel(op::Add).run_array_in_place_left(&mut a, T::from_f64(1.0));
        assert_eq!(a.to_vec(), numbers([-1.0, 5.0]));
    }
    Ok(())
}

#[test]
fn element_is_the_only_bound() {
    for cpu in ukernel::supported() {
        for check in [
            every_kind_of_kernel::<f16>,
            every_kind_of_kernel::<bf16>,
            every_kind_of_kernel::<f32>,
            every_kind_of_kernel::<f64>,
        ] {
            check(cpu).unwrap();
        }
    }
}

#[test]
fn from_f64_rounds_once() {
    fn check<T: Element>(format: Format) {
        for bits in 0..=u16::MAX {
            let x = format.decode(bits.into());
            let tie = x + format.ulp(x).copysign(x) / 2.0;
            for x in [x, Format::F64.step(tie, -1), tie, Format::F64.step(tie, 1), x * 1e-300, x * 1e300] {
                assert!(same(T::from_f64(x).into(), format.round(x)), "{x:e}");
            }
        }
    }
    check::<f16>(Format::F16);
    check::<bf16>(Format::Bf16);
}

#[test]
fn a_marker_and_its_name_give_one_kernel() {
    let cpu = ukernel::select().fast();
    macro_rules! check {
        ($op:ident, $name:literal, Unary, [], $($rest:tt)*) => {
            let by_marker: Unary<f64> = cpu.kernel(op::$op);
            assert_eq!(cpu.unary::<f64>($name).unwrap().name(), by_marker.name());
            assert!(by_marker.name().starts_with(concat!("f64_", $name, "_")) && cpu.binary::<f64>($name).is_none());
        };
        ($op:ident, $name:literal, Clampable, $($rest:tt)*) => { check!($op, $name, Binary, $($rest)*) };
        ($op:ident, $name:literal, Binary, $($rest:tt)*) => {
            let by_marker: Binary<f16> = Into::into(cpu.kernel(op::$op));
            assert_eq!(cpu.binary::<f16>($name).unwrap().name(), by_marker.name());
            assert!(by_marker.name().starts_with(concat!("f16_", $name, "_")) && cpu.unary::<f16>($name).is_none());
        };
        ($op:ident, $name:literal, $($rest:tt)*) => {
            assert!(cpu.unary::<f32>($name).is_none() && cpu.binary::<f32>($name).is_none());
        };
    }
    ukernel::for_each_op!(check);
    for name in ["", "Erf", "erf ", "add_minmax", "convert_f32", "sum", "softmax"] {
        assert!(cpu.unary::<f32>(name).is_none() && cpu.binary::<f32>(name).is_none(), "{name}");
    }
}

#[test]
fn two_operands_of_mul_add_may_be_scalars() {
    fn check<T: Element>(mul_add: Ternary<T>) {
        let x: Vec<_> = (0..1500).map(|i| T::from_f64(f64::from(i % 17))).collect();
        let ([two, three], mut y) = (numbers::<T, 2>([2.0, 3.0]), x.clone());
        let expect =
            |y: &[T], f: fn(f64) -> f64| assert!(x.iter().zip(y).all(|(&x, &y)| y.into() == f(x.into())));
        mul_add.run(&x, two, three, &mut y);
        expect(&y, |x| 2.0 * x + 3.0);
        mul_add.run(three, &x, two, &mut y);
        expect(&y, |x| 3.0 * x + 2.0);
        mul_add.run(two, three, &x, &mut y);
        expect(&y, |x| 6.0 + x);
        mul_add.run_in_place_right(two, two, &mut y);
        expect(&y, |x| 10.0 + x);
    }
    for cpu in ukernel::supported() {
        check::<f16>(cpu.kernel(op::MulAdd));
        check::<f32>(cpu.kernel(op::MulAdd));
        check::<f64>(cpu.kernel(op::MulAdd));
    }
}
