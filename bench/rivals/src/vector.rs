//! SVML, libmvec and SLEEF, whose functions take and return one register. Activations that they lack
//! are composed from those that they have, in the same loop.

use std::arch::x86_64::*;
use std::ffi::c_void;
use std::mem::{transmute, zeroed};

use crate::library::Library;
use crate::{ALPHA, Call, Level, Peer, Runner, Task};

type Address = *const c_void;

/// One of the functions that `loops!` defines.
type Maker = unsafe fn(&str, &str, [Address; 2]) -> Runner;

/// A library at one accuracy.
#[derive(Clone, Copy)]
enum Source {
    Svml(&'static str),
    Libmvec,
    Sleef(&'static str),
}

use Source::{Libmvec, Sleef, Svml};

impl Source {
    const ALL: [Self; 6] = [Svml("HA"), Svml("LA"), Svml("EP"), Libmvec, Sleef("u10"), Sleef("u35")];

    fn name(self) -> String {
        match self {
            Svml(tier) => format!("SVML {tier}"),
            Libmvec => "libmvec".into(),
            Sleef(tier) => format!("SLEEF {tier}"),
        }
    }

    /// Finds a function by its name in C. One with a single accuracy goes with a library's first tier.
    fn find(self, function: &str, element: &str, level: Level) -> Option<Address> {
        let (single, wide) = (element == "f32", level == Level::Avx512);
        let lanes = 4 << u8::from(single) << u8::from(wide);
        let f = if single { "f" } else { "" };
        let function = match (function, self) {
            ("rsqrt", Svml(_)) => "invsqrt",
            // The others return the two results through memory.
            ("sin_cos", Svml(_)) => "sincos",
            ("sin_pi", _) => "sinpi",
            ("cos_pi", _) => "cospi",
            ("ndtr", _) => "cdfnorm",
            ("ndtri", _) => "cdfnorminv",
            ("gamma", _) => "tgamma",
            _ => function,
        };
        let (library, symbols) = match self {
            Svml(tier) => {
                Library::open_global("SVML", "libintlc.so.5")?;
                let symbol =
                    |tier| format!("__svml_{function}{f}{lanes}{tier}_{}", if wide { "z0" } else { "l9" });
                let library = Library::open("SVML", "libsvml.so")?;
                // SAFETY: the address is not called.
                let tiered = unsafe { library.function::<Address>(&symbol("_ha")) }.is_some();
                let tier = match (tier, tiered) {
                    ("HA", true) => "_ha",
                    ("HA", false) | ("LA", true) => "",
                    ("EP", true) => "_ep",
                    _ => return None,
                };
                (library, vec![symbol(tier)])
            }
            Libmvec => {
                let symbol = |v| format!("_ZGV{}N{lanes}{v}_{function}{f}", if wide { 'e' } else { 'd' });
                (Library::open("libmvec", "libmvec.so.1")?, vec![symbol("v"), symbol("vv")])
            }
            Sleef(tier) => {
                let (f, isa) = (if single { 'f' } else { 'd' }, if wide { "avx512f" } else { "avx2" });
                let tiers: &[&str] = if tier == "u10" { &["u10", "u15", "u05", ""] } else { &[tier] };
                let symbols = tiers.iter().map(|tier| format!("Sleef_{function}{f}{lanes}_{tier}{isa}"));
                (Library::open("SLEEF", "libsleef.so.3")?, symbols.collect())
            }
        };
        // SAFETY: the address is given its type where it is called.
        symbols.iter().find_map(|symbol| unsafe { library.function(symbol) })
    }
}

/// The library functions that an op is made of.
fn ingredients(op: &str, source: Source) -> Option<Vec<&str>> {
    Some(match op {
        "sigmoid" | "silu" | "gelu_tanh" => vec!["exp"],
        "gelu" => vec![if matches!(source, Svml(_)) { "cdfnorm" } else { "erfc" }],
        "softplus" => vec!["exp", "log1p"],
        "elu" => vec!["expm1"],
        // A call per register cannot beat an inlined instruction.
        "sqrt" | "floor" | "ceil" | "trunc" | "round" | "copysign" => return None,
        _ => vec![op],
    })
}

pub fn peers(task: Task) -> Vec<Peer> {
    let makers: [(Level, Maker); 2] = match task.element {
        "f32" => [(Level::Avx512, f32x16), (Level::Avx2, f32x8)],
        "f64" => [(Level::Avx512, f64x8), (Level::Avx2, f64x4)],
        _ => return Vec::new(),
    };
    let peer = |source: Source, (level, make): (Level, Maker)| {
        let names = ingredients(task.op, source).filter(|_| level <= Level::host())?;
        let find = |name: Option<&&str>| source.find(name?, task.element, level);
        let functions = [find(names.first())?, find(names.last())?];
        let via = if names[0] == task.op { String::new() } else { format!(" via {}", names[0]) };
        // SAFETY: the CPU has the level, and the functions were looked up for it and for the type.
        Some(Peer::new(source.name() + &via, level, true, unsafe { make(task.op, names[0], functions) }))
    };
    Source::ALL.iter().flat_map(|&source| makers.map(|maker| peer(source, maker))).flatten().collect()
}

/// Partial loads and stores in 32-bit words. A load takes the other words from `rest`.
mod zmm {
    use super::*;

    #[inline]
    #[target_feature(enable = "avx512f")]
    pub unsafe fn load(from: *const i32, words: usize, rest: __m512i) -> __m512i {
        // SAFETY: the caller vouches for `words` words.
        unsafe { _mm512_mask_loadu_epi32(rest, (1 << words) - 1, from) }
    }

    #[inline]
    #[target_feature(enable = "avx512f")]
    pub unsafe fn store(to: *mut i32, words: usize, value: __m512i) {
        // SAFETY: the caller vouches for `words` words.
        unsafe { _mm512_mask_storeu_epi32(to, (1 << words) - 1, value) }
    }
}

/// Like [`zmm`].
mod ymm {
    use super::*;

    #[inline]
    #[target_feature(enable = "avx2")]
    fn first(words: usize) -> __m256i {
        _mm256_cmpgt_epi32(_mm256_set1_epi32(words as i32), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub unsafe fn load(from: *const i32, words: usize, rest: __m256i) -> __m256i {
        // SAFETY: the caller vouches for `words` words.
        _mm256_blendv_epi8(rest, unsafe { _mm256_maskload_epi32(from, first(words)) }, first(words))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub unsafe fn store(to: *mut i32, words: usize, value: __m256i) {
        // SAFETY: the caller vouches for `words` words.
        unsafe { _mm256_maskstore_epi32(to, first(words), value) }
    }
}

/// Defines `$name(op, first ingredient, functions)`, which makes the loop for one type and register.
macro_rules! loops {
    ($name:ident, $T:ident, $lanes:literal, $V:ty, $part:ident, $features:literal) => {
        #[target_feature(enable = $features)]
        #[allow(improper_ctypes_definitions, reason = "the vector ABI passes registers")]
        unsafe fn $name(op: &str, ingredient: &str, functions: [Address; 2]) -> Runner {
            type Lanes = [$T; $lanes];

            /// `y = after(a, f(a, b))`, where `b` has elements of type `U`, which is `()` if there is none.
            /// Loading `a` twice is cheaper than saving it across the call.
            #[target_feature(enable = $features)]
            fn map<U: 'static>(
                f: impl Fn($V, $V) -> $V + 'static,
                after: impl Fn($V, $V) -> $V + 'static,
            ) -> Runner {
                // SAFETY: the contract of `Runner::run`, whose padding covers a whole register of `U`.
                let kernel = move |&Call { x: [a, b, _], y, len }: &Call| unsafe {
                    let (a, b, y) = (a.cast::<$T>(), b.cast::<U>(), y.cast::<$T>());
                    let second = |i| {
                        if size_of::<U>() == 0 { zeroed() } else { b.add(i).cast::<$V>().read_unaligned() }
                    };
                    let whole = len - len % $lanes;
                    for i in (0..whole).step_by($lanes) {
                        let first = || a.add(i).cast::<$V>().read_unaligned();
                        let result = f(first(), second(i));
                        y.add(i).cast::<$V>().write_unaligned(after(first(), result));
                    }
                    if whole < len {
                        // Ones keep the spare lanes off the slow path.
                        let load = |from, size: usize| {
                            $part::load(from, (len - whole) * size / 4, transmute::<Lanes, $V>([1.0; $lanes]))
                        };
                        let b = if size_of::<U>() == size_of::<$T>() {
                            load(b.add(whole).cast(), size_of::<U>())
                        } else {
                            second(whole)
                        };
                        let a = load(a.add(whole).cast(), size_of::<$T>());
                        let result = after(a, f(a, b));
                        $part::store(y.add(whole).cast(), (len - whole) * size_of::<$T>() / 4, result);
                    }
                };
                Runner::new(kernel)
            }

            #[inline(always)]
            fn each(x: $V, r: $V, f: impl Fn($T, $T) -> $T) -> $V {
                // SAFETY: any bits are valid in both types.
                unsafe {
                    let (mut x, r) = (transmute::<$V, Lanes>(x), transmute::<$V, Lanes>(r));
                    for i in 0..$lanes {
                        x[i] = f(x[i], r[i]);
                    }
                    transmute::<Lanes, $V>(x)
                }
            }

            /// `outer(x, call(inner(x)))`
            #[target_feature(enable = $features)]
            fn around(
                inner: impl Fn($T) -> $T + Copy + 'static,
                call: impl Fn($V) -> $V + 'static,
                outer: impl Fn($T, $T) -> $T + Copy + 'static,
            ) -> Runner {
                map::<()>(move |x, _| call(each(x, x, |x, _| inner(x))), move |x, r| each(x, r, outer))
            }

            use std::$T::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI, SQRT_2};
            // SAFETY: each function takes one or two registers as its name says, and is called as such.
            let ([f, g], [binary, _]) = unsafe {
                (
                    transmute::<[Address; 2], [extern "C" fn($V) -> $V; 2]>(functions),
                    transmute::<[Address; 2], [extern "C" fn($V, $V) -> $V; 2]>(functions),
                )
            };
            let call = move |x| f(x);
            match op {
                "pow" | "atan2" | "hypot" | "fmod" => map::<$T>(move |a, b| binary(a, b), |_, r| r),
                "ldexp" => map::<i32>(move |a, b| binary(a, b), |_, r| r),
                "sigmoid" => around(|x| -x, call, |_, e| 1.0 / (1.0 + e)),
                "silu" => around(|x| -x, call, |x, e| x / (1.0 + e)),
                "gelu" if ingredient == "cdfnorm" => around(|x| x, call, |x, p| x * p),
                "gelu" => around(|x| x * -FRAC_1_SQRT_2, call, |x, p| 0.5 * x * p),
                "gelu_tanh" => {
                    const K: $T = -SQRT_2 * FRAC_2_SQRT_PI;
                    around(|x| x * (x * x).mul_add(0.044715 * K, K), call, |x, e| x / (1.0 + e))
                }
                "softplus" => {
                    around(|x| -x.abs(), move |x| g(f(x)), |x, r| r + if x < 0.0 { 0.0 } else { x })
                }
                "elu" => around(|x| x, call, |x, e| if x < 0.0 { $T::from(ALPHA) * e } else { x }),
                _ => map::<()>(move |x, _| f(x), |_, r| r),
            }
        }
    };
}

loops!(f32x16, f32, 16, __m512i, zmm, "avx512f,avx512dq,avx512vl");
loops!(f64x8, f64, 8, __m512i, zmm, "avx512f,avx512dq,avx512vl");
loops!(f32x8, f32, 8, __m256i, ymm, "avx2,fma");
loops!(f64x4, f64, 4, __m256i, ymm, "avx2,fma");
