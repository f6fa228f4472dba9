//! rten-vecmath, tract-linalg and thermite. Each picks its own instruction set at run time.

use half::f16;
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath as rten;
use thermite::math::policy::policies::{Performance, Precision};
use thermite_special::{RealSpecialMathWithPolicy, SpecialMathWithPolicy};
use tract_linalg::element_wise::ElementWise;
use tract_linalg::routines::Func;

use crate::{ALPHA, Call, Level, Peer, Runner, Task};

pub fn peers(task: Task) -> Vec<Peer> {
    let own = |name, runner: Option<Runner>| Some(Peer::new(name, Level::host(), true, runner?));
    // thermite has no AVX-512 code.
    let avx2 =
        |name, runner: Option<Runner>| Some(Peer::new(name, Level::host().min(Level::Avx2), true, runner?));
    let (quick, precise) = match task.element {
        "f32" => (quick_f32(task.op), precise_f32(task.op)),
        "f64" => (quick_f64(task.op), precise_f64(task.op)),
        _ => (None, None),
    };
    let peers = [
        own("rten", rten(task)),
        own("tract", tract(task)),
        avx2("thermite", quick),
        avx2("thermite precise", precise),
    ];
    peers.into_iter().flatten().collect()
}

fn rten(task: Task) -> Option<Runner> {
    fn unary(op: impl SimdUnaryOp<f32> + 'static) -> Runner {
        // SAFETY: the contract of `Runner::run`; only one slice is made of an output that is the operand.
        Runner::new(move |call| unsafe {
            if call.in_place() { op.map_mut(call.output()) } else { _ = op.map(call.input(0), call.output()) }
        })
    }
    Some(match (task.op, task.element) {
        ("exp", "f32") => unary(rten::Exp {}),
        ("log", "f32") => unary(rten::Ln {}),
        ("log1p", "f32") => unary(rten::Ln1p {}),
        ("sin", "f32") => unary(rten::Sin::new()),
        ("cos", "f32") => unary(rten::Cos::new()),
        ("tanh", "f32") => unary(rten::Tanh {}),
        ("erf", "f32") => unary(rten::Erf {}),
        ("sigmoid", "f32") => unary(rten::Sigmoid {}),
        ("silu", "f32") => unary(rten::Silu {}),
        ("gelu", "f32") => unary(rten::Gelu {}),
        ("gelu_tanh", "f32") => unary(rten::ApproxGelu {}),
        ("softplus", "f32") => unary(rten::Softplus {}),
        ("elu", "f32") => unary(rten::Elu { alpha: ALPHA }),
        ("leaky_relu", "f32") => unary(rten::LeakyRelu { alpha: ALPHA }),
        // SAFETY: the contract of `Runner::run`; a conversion is never in place.
        ("convert_f16", "f32") => {
            Runner::new(|call| unsafe { _ = rten::F16ToF32::new(call.input(0), call.output()).dispatch() })
        }
        // SAFETY: as above.
        ("convert_f32", "f16") => {
            Runner::new(|call| unsafe { _ = rten::F32ToF16::new(call.input(0), call.output()).dispatch() })
        }
        _ => return None,
    })
}

fn tract(task: Task) -> Option<Runner> {
    /// tract works only in place, so its users copy first.
    fn unary<T: Copy + std::fmt::Debug + PartialEq + Send + Sync + 'static>(
        kernel: Box<dyn ElementWise<T>>,
    ) -> Runner {
        // SAFETY: the contract of `Runner::run`; only one slice is made of an output that is the operand.
        Runner::new(move |call| unsafe {
            if !call.in_place() {
                call.output::<T>().copy_from_slice(call.input(0));
            }
            kernel.run(call.output()).expect("tract runs any slice");
        })
    }
    let function = match task.op {
        "exp" => Func::Exp,
        "log" => Func::Ln,
        "tanh" => Func::Tanh,
        "erf" => Func::Erf,
        "sigmoid" => Func::Sigmoid,
        "silu" => Func::Silu,
        "gelu_tanh" => Func::Gelu,
        "hardswish" => Func::Hardswish,
        _ => return None,
    };
    match task.element {
        "f16" => function.ew_f16().ok().map(unary::<f16>),
        "f32" => function.ew_f32().ok().map(unary),
        _ => None,
    }
}

/// Defines `$name(op)` for one type and precision policy of thermite.
macro_rules! thermite_loops {
    ($name:ident, $T:ident, $V:ident, $P:ident, $dollar:tt) => {
        fn $name(op: &str) -> Option<Runner> {
            macro_rules! map {
                (|$dollar a:ident, $dollar b:ident| $dollar body:expr) => {
                    Runner::new(|call| {
                        thermite::dispatch_dyn!(|call: &Call| {
                            let (a, b, y) = (call.x[0].cast::<$T>(), call.x[1].cast::<$T>(), call.y.cast::<$T>());
                            for i in (0..call.len).step_by($V::lanes()) {
                                // SAFETY: the contract of `Runner::run`, whose padding covers the last loads.
                                unsafe {
                                    let ($dollar a, $dollar b) = ($V::load_unaligned(a.add(i)), $V::load_unaligned(b.add(i)));
                                    let result = $dollar body;
                                    if i + $V::lanes() <= call.len {
                                        result.store_unaligned(y.add(i));
                                    } else {
                                        let mut last = [0.0; 16];
                                        result.store_unaligned(last.as_mut_ptr());
                                        y.add(i).copy_from_nonoverlapping(last.as_ptr(), call.len - i);
                                    }
                                }
                            }
                        })
                    })
                };
            }
            Some(match op {
                "exp" => map!(|x, _z| x.exp_p::<$P>()),
                "exp2" => map!(|x, _z| x.exp2_p::<$P>()),
                "expm1" => map!(|x, _z| x.exp_m1_p::<$P>()),
                "log" => map!(|x, _z| x.ln_p::<$P>()),
                "log2" => map!(|x, _z| x.log2_p::<$P>()),
                "log1p" => map!(|x, _z| x.ln_1p_p::<$P>()),
                "rsqrt" => map!(|x, _z| x.inverse_sqrt_p::<$P>()),
                "sin" => map!(|x, _z| x.sin_p::<$P>()),
                "cos" => map!(|x, _z| x.cos_p::<$P>()),
                "tanh" => map!(|x, _z| x.tanh_p::<$P>()),
                "pow" => map!(|x, z| x.powf_p::<$P>(z)),
                "atan2" => map!(|x, z| x.atan2_p::<$P>(z)),
                "erf" => map!(|x, _z| x.erf_p::<$P>()),
                "erfc" => map!(|x, _z| x.erfc_p::<$P>()),
                "sigmoid" => map!(|x, _z| x.logistic_sigmoid_p::<$P>()),
                "silu" => map!(|x, _z| x.swish_p::<$P>(NumericVector::ONE)),
                "gelu" => map!(|x, _z| x.gelu_p::<$P>(NumericVector::ONE)),
                "softplus" => map!(|x, _z| x.softplus_p::<$P>(NumericVector::ONE, NumericVector::ONE)),
                _ => return None,
            })
        }
    };
}

thermite_loops!(quick_f32, f32, f32xN, Performance, $);
thermite_loops!(quick_f64, f64, f64xN, Performance, $);
thermite_loops!(precise_f32, f32, f32xN, Precision, $);
thermite_loops!(precise_f64, f64, f64xN, Precision, $);
