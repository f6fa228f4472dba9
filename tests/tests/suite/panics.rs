//! Calls that must panic, and write nothing.

use std::panic::{AssertUnwindSafe, catch_unwind};

use ukernel::op;
use ukernel_tests::{Column, Output, registry};

fn message_of(call: impl FnOnce()) -> String {
    let payload = catch_unwind(AssertUnwindSafe(call)).expect_err("the call should panic");
    let text = payload.downcast_ref::<String>().map(String::as_str);
    text.or(payload.downcast_ref().copied()).expect("a panic has a message").into()
}

#[test]
fn lengths_that_differ_are_both_named() {
    // Handles check lengths for all the ops of a shape, so one op of each will do.
    let mut seen = Vec::new();
    for case in registry::ops().into_iter().flat_map(registry::cases) {
        let shape = (case.operands.clone(), case.output, case.forms.clone());
        if seen.contains(&shape) {
            continue;
        }
        seen.push(shape);
        for &form in &case.forms {
            let slices = (0..case.operands.len())
                .filter(|&i| form.scalar != Some(i) && form.output != Output::InPlace(i));
            for (odd, odd_len) in slices.flat_map(|i| [(i, 37), (i, 59)]) {
                let ones = |format, len| Column::new(format, vec![1.0; len].into_iter());
                let column = |(i, &format)| ones(format, if i == odd { odd_len } else { 41 });
                let columns: Vec<_> = case.operands.iter().enumerate().map(column).collect();
                let operands: Vec<_> = columns.iter().map(Column::bytes).collect();
                let before = Column::new(case.output, (100..141).map(f64::from));
                let mut output = before.clone();
                let message = message_of(|| (case.kernels[0].call)(form, &operands, output.bytes_mut()));
                assert!(message.contains("41") && message.contains(&odd_len.to_string()), "{message}");
                assert_eq!(output.bytes(), before.bytes(), "{} wrote before it panicked", case.label);
            }
        }
    }
}

#[test]
fn bad_bounds_are_named() {
    for (min, max, words) in
        [(f32::NAN, 1.0, ["min", "NaN"]), (0.0, f32::NAN, ["max", "NaN"]), (7.0, 3.0, ["7", "3"])]
    {
        for cpu in ukernel::supported() {
            let fused = message_of(|| cpu.kernel(op::Div).clamp(min, max).run(2.0f32, &[1.0], &mut [0.0]));
            let alone = message_of(|| cpu.kernel(op::Clamp(min, max)).run(&[1.0f32], &mut [0.0]));
            assert!(
                words.iter().all(|word| fused.contains(word) && alone.contains(word)),
                "{fused}; {alone}"
            );
        }
    }
}
