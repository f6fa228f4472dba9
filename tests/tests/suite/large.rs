//! A long call, which is aligned or streamed, gives the bits of many short ones and stays inside its output.

use ukernel::{f16, op};
use ukernel_tests::SMALL;

const CANARY: f32 = -7.0;

/// Checks `run(range of the input, output)` on `len` elements, `offset` elements into an allocation.
fn check<Y: ukernel::Element>(
    len: usize,
    offset: usize,
    canary: Y,
    run: impl Fn(std::ops::Range<usize>, &mut [Y]),
) {
    let [mut whole, mut pieces] = [(); 2].map(|()| vec![canary; offset + len + 64]);
    run(0..len, &mut whole[offset..][..len]);
    for (i, piece) in pieces[offset..][..len].chunks_mut(200).enumerate() {
        run(200 * i..200 * i + piece.len(), piece);
    }
    assert!(whole == pieces, "{len} elements at offset {offset}");
}

fn ramp(len: usize) -> Vec<f32> {
    // The period is prime, so a block that is read from the wrong place differs.
    let period: Vec<_> = (1..=4099).map(|i| i as f32).collect();
    period.repeat(len / period.len() + 1)
}

#[test]
fn aligning_the_output_changes_no_result() {
    let x = ramp(1100);
    for cpu in ukernel::supported() {
        let sub = cpu.kernel(op::Sub);
        for (len, offset) in [511, 512, 513, 1100].into_iter().flat_map(|len| (0..16).map(move |i| (len, i)))
        {
            check(len, offset, CANARY, |range, y| sub.run(0.5, &x[range], y));
            check(len, offset, CANARY, |range, y| sub.run_in_place_left(y, &x[range]));
        }
    }
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "only x86-64 streams")]
fn streaming_the_output_changes_no_result() {
    if SMALL {
        return eprintln!("skipped: a small build has no time for an output that is streamed");
    }
    let (cpu, len) = (ukernel::select(), (8 << 20) + 77);
    let x = ramp(2 * len);
    check(len, 3, CANARY, |range, y| cpu.kernel(op::Div).clamp(0.01, 0.5).run(3.0, &x[range], y));
    check(len, 0, CANARY, |range, y| cpu.kernel(op::Sub).run_in_place_left(y, &x[range]));
    check(len / 2, 1, f64::from(CANARY), |range, y| cpu.kernel(op::Convert).run(&x[range], y));
    check(2 * len, 5, f16::from_f32(CANARY), |range, y| cpu.kernel(op::Convert).run(&x[range], y));
}
