//! The loop that a Rust user would write: over std's methods, or over the `libm` crate's functions.

use half::slice::HalfFloatSliceExt;
use half::{bf16, f16};

use crate::{ALPHA, BOUNDS, Call, Level, Peer, Runner, Task};

/// An element type, with the type that its arithmetic is done in.
trait Element: Copy + 'static {
    type Wide: Copy;
    fn widen(self) -> Self::Wide;
    fn narrow(wide: Self::Wide) -> Self;
}

macro_rules! elements {
    ($($T:ty: $Wide:ty, $narrow:expr;)*) => {$(
        impl Element for $T {
            type Wide = $Wide;
            #[inline(always)]
            fn widen(self) -> $Wide {
                self.into()
            }
            #[inline(always)]
            fn narrow(wide: $Wide) -> Self {
                $narrow(wide)
            }
        }
    )*};
}

elements! {
    f16: f32, f16::from_f32;
    bf16: f32, bf16::from_f32;
    f32: f32, f32::from;
    f64: f64, f64::from;
}

/// `y = f(a, b, c)`, given the first element of `a` and of `b` too.
#[inline(always)]
unsafe fn map<A: Copy, B: Copy, Y>(call: &Call, f: impl Fn(A, B, A, (A, B)) -> Y) {
    // SAFETY: the caller vouches for the types, and only one slice is made of an output that is an operand.
    unsafe {
        let rest = call.input::<B>(1).iter().zip(call.input::<A>(2));
        let firsts = (*call.x[0].cast(), *call.x[1].cast());
        if call.in_place() {
            for (y, (&b, &c)) in call.output::<A>().iter_mut().zip(rest) {
                (&raw mut *y).cast::<Y>().write(f(*y, b, c, firsts));
            }
        } else {
            for ((y, &a), (&b, &c)) in call.output().iter_mut().zip(call.input(0)).zip(rest) {
                *y = f(a, b, c, firsts);
            }
        }
    }
}

/// A loop over scalar calls, which no target feature would speed up.
fn scalar<A: Copy, B: Copy, Y>(name: &str, f: impl Fn(A, B, A, (A, B)) -> Y + Copy + 'static) -> Vec<Peer> {
    // SAFETY: the contract of `Runner::run`.
    vec![Peer::new(name, Level::Baseline, false, Runner::new(move |call| unsafe { map(call, f) }))]
}

/// A loop that the compiler can vectorise, as built by default and with each `-C target-cpu`.
fn vectorised<A: Copy, B: Copy, Y, F: Fn(A, B, A, (A, B)) -> Y + Copy + 'static>(f: F) -> Vec<Peer> {
    macro_rules! with {
        ($level:ident $(, $features:literal)?) => {{
            #[inline(never)]
            $(#[target_feature(enable = $features)])?
            unsafe fn kernel<A: Copy, B: Copy, Y>(call: &Call, f: impl Fn(A, B, A, (A, B)) -> Y) {
                // SAFETY: passed on from the caller.
                unsafe { map(call, f) }
            }
            // SAFETY: the contract of `Runner::run`; `peers` drops the levels that this CPU lacks.
            Peer::new("plain loop", Level::$level, true, Runner::new(move |call| unsafe { kernel(call, f) }))
        }};
    }
    vec![
        with!(Baseline),
        #[cfg(target_arch = "x86_64")]
        with!(Avx2, "avx2,fma,f16c"),
        #[cfg(target_arch = "x86_64")]
        with!(Avx512, "avx512f,avx512bw,avx512dq,avx512vl"),
    ]
}

/// Defines `$name::<T>(op)` for the element types whose arithmetic is done in `$W`.
macro_rules! loops {
    ($name:ident, $W:ident, $gamma:ident, $lgamma:ident) => {
        // The system's own, which std does not offer.
        unsafe extern "C" {
            safe fn $gamma(x: $W) -> $W;
            safe fn $lgamma(x: $W) -> $W;
        }

        fn $name<T: Element<Wide = $W>>(op: &str) -> Vec<Peer> {
            use std::$W::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI};
            type Libm = libm::Libm<$W>;
            const MIN: $W = BOUNDS[0] as $W;
            const MAX: $W = BOUNDS[1] as $W;
            const SLOPE: $W = ALPHA as $W;

            fn exact<T: Element<Wide = $W>>(
                f: impl Fn($W, $W, $W, ($W, $W)) -> $W + Copy + 'static,
            ) -> Vec<Peer> {
                vectorised(move |a: T, b: T, c: T, (a0, b0): (T, T)| {
                    T::narrow(f(a.widen(), b.widen(), c.widen(), (a0.widen(), b0.widen())))
                })
            }
            fn calls<T: Element<Wide = $W>>(
                name: &str,
                f: impl Fn($W, $W) -> $W + Copy + 'static,
            ) -> Vec<Peer> {
                scalar(name, move |a: T, b: T, _, _| T::narrow(f(a.widen(), b.widen())))
            }
            fn both<T: Element<Wide = $W>>(
                std: impl Fn($W, $W) -> $W + Copy + 'static,
                libm: impl Fn($W, $W) -> $W + Copy + 'static,
            ) -> Vec<Peer> {
                [calls::<T>("plain loop", std), calls::<T>("libm", libm)].into_iter().flatten().collect()
            }
            let softplus = |x: $W, tail: $W| x.max(0.0) + tail;
            let inner = |x: $W| FRAC_1_SQRT_2 * FRAC_2_SQRT_PI * (x + 0.044715 * x * x * x);
            let elu = |x: $W, expm1: fn($W) -> $W| if x < 0.0 { SLOPE * expm1(x) } else { x };

            match op {
                "add" => exact::<T>(|a, b, _, _| a + b),
                "sub" => exact::<T>(|a, b, _, _| a - b),
                "mul" => exact::<T>(|a, b, _, _| a * b),
                "div" => exact::<T>(|a, b, _, _| a / b),
                "addc" => exact::<T>(|a, _, _, (_, b)| a + b),
                "subc" => exact::<T>(|a, _, _, (_, b)| a - b),
                "mulc" => exact::<T>(|a, _, _, (_, b)| a * b),
                "divc" => exact::<T>(|a, _, _, (_, b)| a / b),
                "add_minmax" => exact::<T>(|a, b, _, _| (a + b).clamp(MIN, MAX)),
                "sub_minmax" => exact::<T>(|a, b, _, _| (a - b).clamp(MIN, MAX)),
                "mul_minmax" => exact::<T>(|a, b, _, _| (a * b).clamp(MIN, MAX)),
                "div_minmax" => exact::<T>(|a, b, _, _| (a / b).clamp(MIN, MAX)),
                "rdivc_minmax" => exact::<T>(|_, b, _, (a, _)| (a / b).clamp(MIN, MAX)),
                "min" => exact::<T>(|a, b, _, _| a.min(b)),
                "max" => exact::<T>(|a, b, _, _| a.max(b)),
                "sqr_diff" => exact::<T>(|a, b, _, _| T::narrow(a - b).widen().powi(2)),
                "copysign" => exact::<T>(|a, b, _, _| a.copysign(b)),
                "prelu" => exact::<T>(|a, b, _, _| if a < 0.0 { a * b } else { a }),
                "mul_add" => exact::<T>(|a, b, c, _| a.mul_add(b, c)),
                "abs" => exact::<T>(|x, _, _, _| x.abs()),
                "neg" => exact::<T>(|x, _, _, _| -x),
                "sqr" => exact::<T>(|x, _, _, _| x * x),
                "sqrt" => exact::<T>(|x, _, _, _| x.sqrt()),
                "recip" => exact::<T>(|x, _, _, _| x.recip()),
                "floor" => exact::<T>(|x, _, _, _| x.floor()),
                "ceil" => exact::<T>(|x, _, _, _| x.ceil()),
                "trunc" => exact::<T>(|x, _, _, _| x.trunc()),
                "round_even" => exact::<T>(|x, _, _, _| x.round_ties_even()),
                "round" => exact::<T>(|x, _, _, _| x.round()),
                "sign" => exact::<T>(|x, _, _, _| if x == 0.0 { x } else { x.signum() }),
                "fmod" => both::<T>(|a, b| a % b, Libm::fmod),
                "clamp" => exact::<T>(|x, _, _, _| x.clamp(MIN, MAX)),
                "relu" => exact::<T>(|x, _, _, _| x.max(0.0)),
                "leaky_relu" => exact::<T>(|x, _, _, _| if x < 0.0 { x * SLOPE } else { x }),
                "rsqrt" => exact::<T>(|x, _, _, _| x.sqrt().recip()),
                "hardswish" => exact::<T>(|x, _, _, _| x * (x + 3.0).clamp(0.0, 6.0) / 6.0),
                "ldexp" => scalar("libm", |x: T, n: i32, _, _| T::narrow(Libm::ldexp(x.widen(), n))),

                "exp" => both::<T>(|x, _| x.exp(), |x, _| Libm::exp(x)),
                "exp2" => both::<T>(|x, _| x.exp2(), |x, _| Libm::exp2(x)),
                "expm1" => both::<T>(|x, _| x.exp_m1(), |x, _| Libm::expm1(x)),
                "log" => both::<T>(|x, _| x.ln(), |x, _| Libm::log(x)),
                "log2" => both::<T>(|x, _| x.log2(), |x, _| Libm::log2(x)),
                "log1p" => both::<T>(|x, _| x.ln_1p(), |x, _| Libm::log1p(x)),
                "sin" => both::<T>(|x, _| x.sin(), |x, _| Libm::sin(x)),
                "cos" => both::<T>(|x, _| x.cos(), |x, _| Libm::cos(x)),
                "tanh" => both::<T>(|x, _| x.tanh(), |x, _| Libm::tanh(x)),
                "pow" => both::<T>($W::powf, Libm::pow),
                "atan2" => both::<T>($W::atan2, Libm::atan2),
                "tan" => both::<T>(|x, _| x.tan(), |x, _| Libm::tan(x)),
                "asin" => both::<T>(|x, _| x.asin(), |x, _| Libm::asin(x)),
                "acos" => both::<T>(|x, _| x.acos(), |x, _| Libm::acos(x)),
                "atan" => both::<T>(|x, _| x.atan(), |x, _| Libm::atan(x)),
                "sinh" => both::<T>(|x, _| x.sinh(), |x, _| Libm::sinh(x)),
                "cosh" => both::<T>(|x, _| x.cosh(), |x, _| Libm::cosh(x)),
                "cbrt" => both::<T>(|x, _| x.cbrt(), |x, _| Libm::cbrt(x)),
                "hypot" => both::<T>($W::hypot, Libm::hypot),
                "gamma" => both::<T>(|x, _| $gamma(x), |x, _| Libm::tgamma(x)),
                "lgamma" => both::<T>(|x, _| $lgamma(x), |x, _| Libm::lgamma(x)),
                "erf" => calls::<T>("libm", |x, _| Libm::erf(x)),
                "erfc" => calls::<T>("libm", |x, _| Libm::erfc(x)),

                "sigmoid" => both::<T>(|x, _| 1.0 / (1.0 + (-x).exp()), |x, _| 1.0 / (1.0 + Libm::exp(-x))),
                "silu" => both::<T>(|x, _| x / (1.0 + (-x).exp()), |x, _| x / (1.0 + Libm::exp(-x))),
                "gelu" => calls::<T>("libm", |x, _| 0.5 * x * Libm::erfc(-x * FRAC_1_SQRT_2)),
                "gelu_tanh" => both::<T>(
                    move |x, _| x / (1.0 + (-2.0 * inner(x)).exp()),
                    move |x, _| x / (1.0 + Libm::exp(-2.0 * inner(x))),
                ),
                "softplus" => both::<T>(
                    move |x, _| softplus(x, (-x.abs()).exp().ln_1p()),
                    move |x, _| softplus(x, Libm::log1p(Libm::exp(-x.abs()))),
                ),
                "elu" => both::<T>(move |x, _| elu(x, $W::exp_m1), move |x, _| elu(x, Libm::expm1)),
                _ => Vec::new(),
            }
        }
    };
}

loops!(single, f32, tgammaf, lgammaf);
loops!(double, f64, tgamma, lgamma);

fn convert<X: Copy, Y>(f: impl Fn(X) -> Y + Copy + 'static) -> Vec<Peer> {
    vectorised(move |x, (), _, _| f(x))
}

/// The `half` crate's conversions of whole slices, which pick F16C at run time.
fn slices<X, Y>(f: impl Fn(&[X], &mut [Y]) + 'static) -> Peer {
    // SAFETY: the contract of `Runner::run`; a conversion is never in place.
    let runner = Runner::new(move |call| unsafe { f(call.input(0), call.output()) });
    Peer::new("half", Level::host().min(Level::Avx2), true, runner)
}

pub fn peers(task: Task) -> Vec<Peer> {
    macro_rules! halves {
        ($H:ident) => {
            let both = |mut loops: Vec<Peer>, slices| {
                loops.push(slices);
                loops
            };
            match (task.op.strip_prefix("convert_"), task.element) {
                (Some(stringify!($H)), "f32") => {
                    return both(convert($H::to_f32), slices(<[$H]>::convert_to_f32_slice))
                }
                (Some(stringify!($H)), "f64") => {
                    return both(convert($H::to_f64), slices(<[$H]>::convert_to_f64_slice))
                }
                (Some("f32"), stringify!($H)) => {
                    return both(
                        convert($H::from_f32),
                        slices(|x, y: &mut [$H]| y.convert_from_f32_slice(x)),
                    );
                }
                (Some("f64"), stringify!($H)) => {
                    return both(
                        convert($H::from_f64),
                        slices(|x, y: &mut [$H]| y.convert_from_f64_slice(x)),
                    );
                }
                _ => {}
            }
        };
    }
    halves!(f16);
    halves!(bf16);
    match (task.op, task.element) {
        ("convert_f32", "f64") => convert(|x: f32| f64::from(x)),
        ("convert_f64", "f32") => convert(|x: f64| x as f32),
        ("convert_f16", "bf16") => convert(|x: f16| bf16::from_f32(x.to_f32())),
        ("convert_bf16", "f16") => convert(|x: bf16| f16::from_f32(x.to_f32())),
        // The conversions of `half` keep these loops from vectorising.
        (op, "f16") => single::<f16>(op).into_iter().map(|peer| Peer { simd: false, ..peer }).collect(),
        (op, "bf16") => single::<bf16>(op),
        (op, "f32") => single::<f32>(op),
        (op, _) => double::<f64>(op),
    }
}
