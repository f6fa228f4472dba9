// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/rsqrt.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_rsqrt<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::sqrt(f64xn::widen_low(x));
        let low = f64xn::div(f64xn::splat::<N>(1.0), t1);
        narrow(low, low)
    }
}

#[inline(always)]
unsafe fn f32_rsqrt_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { div(splat::<N>(1.0), sqrt(x)) }
}

#[inline(always)]
unsafe fn f64_rsqrt<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let estimate = div(splat::<N>(1.0), sqrt(x));
        let t1 = and(to_bits(x), splat_int::<N>(0xfffffffff8000000));
        let t2 = from_bits(t1);
        let t3 = add_int(to_bits(estimate), splat_int::<N>(0x4000000));
        let t4 = from_bits(and(t3, splat_int::<N>(0xfffffffff8000000)));
        let t5 = mul(x, estimate);
        let t6 = sub(mul(t2, t4), t5);
        let t7 = sub(x, t2);
        let t8 = add(t6, mul(t7, t4));
        let t9 = sub(estimate, t4);
        let t10 = add(t8, mul(t2, t9));
        let t11 = add(t10, mul(t7, t9));
        let t12 = mul(neg(t11), estimate);
        let t13 = mul(t5, estimate);
        let t14 = and(to_bits(t5), splat_int::<N>(0xfffffffff8000000));
        let t15 = from_bits(t14);
        let t16 = sub(mul(t15, t4), t13);
        let t17 = sub(t5, t15);
        let t18 = add(t16, mul(t17, t4));
        let t19 = add(t18, mul(t15, t9));
        let t20 = add(t19, mul(t17, t9));
        let t21 = sub(sub(splat::<N>(1.0), t13), t20);
        let error = add(t12, t21);
        let t22 = min(mul(error, splat::<N>(0.5)), splat::<N>(1.0));
        add(mul(estimate, t22), estimate)
    }
}

#[inline(always)]
unsafe fn f64_rsqrt_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { div(splat::<N>(1.0), sqrt(x)) }
}

unsafe fn f32_rsqrt_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_rsqrt::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_rsqrt_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_rsqrt::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_rsqrt([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F32_RSQRT: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_rsqrt_scalar_x1",
        entry: &[f32_rsqrt_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_rsqrt_scalar_x4",
        entry: &[f32_rsqrt_scalar_x4],
    },
];

unsafe fn f32_rsqrt_fast_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_rsqrt_fast::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_rsqrt_fast_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_rsqrt_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_rsqrt_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F32_RSQRT_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_rsqrt_fast_scalar_x1",
        entry: &[f32_rsqrt_fast_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_rsqrt_fast_scalar_x4",
        entry: &[f32_rsqrt_fast_scalar_x4],
    },
];

unsafe fn f64_rsqrt_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_rsqrt::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_rsqrt([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_rsqrt_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_rsqrt::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_RSQRT: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_rsqrt_scalar_x4",
        entry: &[f64_rsqrt_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_rsqrt_scalar_x1",
        entry: &[f64_rsqrt_scalar_x1],
    },
];

unsafe fn f64_rsqrt_fast_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_rsqrt_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_rsqrt_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_rsqrt_fast_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_rsqrt_fast::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_RSQRT_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_rsqrt_fast_scalar_x4",
        entry: &[f64_rsqrt_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_rsqrt_fast_scalar_x1",
        entry: &[f64_rsqrt_fast_scalar_x1],
    },
];

unsafe fn f16_rsqrt_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_rsqrt_fast::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f32_rsqrt_fast([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_rsqrt_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n {
            let result = f32_rsqrt_fast::<1>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

pub const F16_RSQRT: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_rsqrt_scalar_x4",
        entry: &[f16_rsqrt_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_rsqrt_scalar_x1",
        entry: &[f16_rsqrt_scalar_x1],
    },
];

unsafe fn bf16_rsqrt_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n {
            let result = f32_rsqrt_fast::<1>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_rsqrt_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_rsqrt_fast::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f32_rsqrt_fast([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const BF16_RSQRT: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_rsqrt_scalar_x1",
        entry: &[bf16_rsqrt_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_rsqrt_scalar_x4",
        entry: &[bf16_rsqrt_scalar_x4],
    },
];
