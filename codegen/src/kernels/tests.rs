//! What a broken definition is told, and that a profile changes no bound.

use super::map::{Named, Variants};
use super::rows::RowKernel;
use crate::emit::{Emitter, Renderer, Tables};
use crate::numerics::polynomial::constant;
use crate::numerics::reductions::peak;
use crate::ops::{Arithmetic, Arithmetic::Unary, FUNCTIONS, Op, ROW_TO_ROW, ROW_TO_VALUE};
use crate::targets::{ISAS, Precision, Tier, Tuning, Type};
use crate::trace::coefficients::Part;
use crate::trace::{Primitive, V, by_row_unless, in_f64, interpret};

type Definition = fn(V) -> V;

/// Why it cannot be generated for f32 on AVX2.
#[track_caller]
fn failure(arithmetic: Arithmetic) -> String {
    let (renderer, mut tables) = (Renderer::new(ukernel_templates::ALL).unwrap(), Tables::default());
    let family = Named::all(Op::exact("bad", arithmetic))[0].family(
        &ISAS[1],
        Tuning::checked_in(),
        Type::F32,
        Tier::Default,
    );
    let emitter = &mut Emitter::new(&mut tables, String::new());
    family.and_then(|family| family.emit(&renderer, emitter, &Variants::default())).unwrap_err().to_string()
}

#[test]
fn a_broken_definition_is_named_with_its_line_and_kernel() {
    let (message, line) = (failure(Unary(|_| panic!("no table"))), line!());
    assert!(message.starts_with(&format!("{}:{line}:", file!())), "{message}");
    assert!(message.ends_with("cannot generate bad, f32 on avx2: no table"), "{message}");

    let message = failure(Unary(|x| x + constant("ln(7)", &[Part::Digits(9)])[0]));
    assert!(message.contains("nothing is fitted for `ln(7)") && message.contains("-- fit"), "{message}");
}

#[test]
fn a_primitive_is_checked_when_it_is_traced() {
    let cases: [(Definition, &str); 5] = [
        (|x| x.apply(Primitive::Scale, [x]), "Scale needs ExponentOps"),
        (|x| x.apply(Primitive::Sqrt, [x]), "no primitive Sqrt of [Vector(Float(F32)), Vector(Float(F32))]"),
        (
            |x| in_f64(&[x], |wide| wide[0] + x),
            "no primitive Add of [Vector(Float(F64)), Vector(Float(F32))]",
        ),
        (|x| (x.to_bits() << 32).float(), "the i32 lanes have no primitive Shl(32)"),
        (|x| x - peak(x), "only a reduction or a row kernel"),
    ];
    for (definition, cause) in cases {
        let message = failure(Unary(definition));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_row_kernel_that_cannot_be_cut_into_passes_is_refused() {
    let cases: [(_, Definition, &str); 3] = [
        (&ROW_TO_VALUE, |x| x - peak(x), "the result varies along the row"),
        (&ROW_TO_ROW, |x| x - peak((x * x).kept()), "a row is read after a kept value"),
        (&ROW_TO_ROW, |x| by_row_unless([x], peak(x).lt(0.0), [-x])[0], "only values by row"),
    ];
    for (signature, definition, cause) in cases {
        let op = Op::exact("bad", Unary(definition)).signature(signature);
        let kernel = RowKernel::new(op, &ISAS[1], Tuning::checked_in(), Type::F32).unwrap();
        let message =
            kernel.emit(&mut Emitter::new(&mut Tables::default(), String::new())).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_definition_keeps_its_bound_in_other_profiles() {
    let exp = FUNCTIONS.iter().find(|op| op.name == "exp").unwrap();
    for words in ["", "even-odd", "table=8 no-exponent-ops", "in-memory in-order guarded"] {
        let tuning =
            Box::leak(Box::new(Tuning::parse(&format!("profiles.f32_exp_avx512 = '{words}'")).unwrap()));
        let traced = Named::all(*exp)[0].family(&ISAS[0], tuning, Type::F32, Tier::Default).unwrap().traced;
        traced.check_fitted().unwrap();
        let x: Vec<_> = (0..16).map(|k| Precision::F32.encode(f64::from(k) * 11.37 - 83.0)).collect();
        for (&x, &y) in x.iter().zip(&interpret(&traced.function, &ISAS[0], std::slice::from_ref(&x))[0]) {
            assert!(y.abs_diff(Precision::F32.encode(Precision::F32.decode(x).exp())) <= 1, "{words}");
        }
    }
}
