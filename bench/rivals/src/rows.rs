//! Other libraries' softmax and norms of one f32 row, put together as their own runtimes do.

/// One row: its input, or none to work in place, and its output.
pub type Row<'a> = (Option<&'a [f32]>, &'a mut [f32]);

/// A kernel on one row, with a gain and an offset.
pub type Kernel = Box<dyn Fn(Row, &[f32], &[f32])>;

/// The epsilon of every norm.
pub const EPS: f32 = 1e-5;

/// The kernels of rten-vecmath and tract-linalg for an op, where they have one.
#[cfg(not(feature = "crates"))]
pub fn peers(_op: &str) -> [Option<Kernel>; 2] {
    crate::library::note_missing("rten-vecmath and tract-linalg", "built without the feature rust-peers");
    [None, None]
}

/// The kernels of rten-vecmath and tract-linalg for an op, where they have one.
#[cfg(feature = "crates")]
pub fn peers(op: &str) -> [Option<Kernel>; 2] {
    [rten(op), tract(op)]
}

#[cfg(feature = "crates")]
fn rten(op: &str) -> Option<Kernel> {
    use rten_simd::SimdOp;
    use rten_vecmath::{LogSoftmax, Normalize, NormalizeOptions, Softmax, Sum, SumSquare, SumSquareSub};
    use std::mem::MaybeUninit;

    fn uninit(y: &mut [f32]) -> &mut [MaybeUninit<f32>] {
        // SAFETY: the layouts are equal, and rten writes only initialised values.
        unsafe { std::slice::from_raw_parts_mut(y.as_mut_ptr().cast(), y.len()) }
    }
    macro_rules! dispatch {
        ($op:ident, $x:ident, $y:ident $(, $options:expr)?) => {
            _ = match $x {
                Some(x) => $op::new(x, uninit($y) $(, $options)?).dispatch(),
                None => $op::new_mut($y $(, $options)?).dispatch(),
            }
        };
    }
    Some(match op {
        "softmax" => Box::new(|(x, y), _, _| dispatch!(Softmax, x, y)),
        "log_softmax" => Box::new(|(x, y), _, _| dispatch!(LogSoftmax, x, y)),
        "layer_norm" => Box::new(|(x, y), gain, offset| {
            let (row, count) = (x.unwrap_or(y), y.len() as f32);
            let mean = Sum::new(row).dispatch() / count;
            let scale = 1.0 / (SumSquareSub::new(row, mean).dispatch() / count + EPS).sqrt();
            let (element_scale, element_bias) = (Some(gain), Some(offset));
            let options =
                NormalizeOptions { pre_scale_bias: mean, scale, element_scale, bias: 0.0, element_bias };
            dispatch!(Normalize, x, y, options)
        }),
        "rms_norm" => Box::new(|(x, y), gain, _| {
            let scale = 1.0 / (SumSquare::new(x.unwrap_or(y)).dispatch() / y.len() as f32 + EPS).sqrt();
            let options = NormalizeOptions { scale, element_scale: Some(gain), ..Default::default() };
            dispatch!(Normalize, x, y, options)
        }),
        _ => return None,
    })
}

/// tract works only in place, so its users copy first. It has no norm with a gain.
#[cfg(feature = "crates")]
fn tract(op: &str) -> Option<Kernel> {
    use tract_linalg::routines::Func;

    let max = Func::ReduceMax.reduce_f32().ok().filter(|_| op == "softmax")?;
    let (exp, scale) = (Func::Softmax2.map_reduce_f32().ok()?, Func::MulByScalar.ew_f32_param().ok()?);
    Some(Box::new(move |(x, y), _, _| {
        if let Some(x) = x {
            y.copy_from_slice(x);
        }
        let sum = max.run(y).and_then(|peak| exp.run_with_params(y, peak));
        sum.and_then(|sum| scale.run_with_params(y, sum.recip())).expect("tract runs any slice");
    }))
}
