// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/arithmetic.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_copysign<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(abs(a));
        let t2 = and(to_bits(b), splat_int::<N>(0x80000000));
        from_bits(xor(t1, t2))
    }
}

#[inline(always)]
unsafe fn f64_copysign<const N: usize>(a: f64xn::V<N>, b: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(abs(a));
        let t2 = and(to_bits(b), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t1, t2))
    }
}

unsafe fn f32_copysign_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_copysign::<
                4,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let b = f32x::load_f32_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f32_copysignc_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_copysign::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f32_rcopysignc_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_copysign::<4>([a; 4], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_f32_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_copysign_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n {
            let result = f32_copysign::<
                1,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_copysignc_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f32_copysign::<1>(f32xn::load_f32(a.add(i)), [b; 1]);
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_rcopysignc_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n {
            let result = f32_copysign::<1>([a; 1], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_copysign_scalar_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_copysign::<
                2,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let b = f32x::load_f32_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_copysignc_scalar_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_copysign::<2>(f32xn::load_f32(a.add(i)), [b; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_rcopysignc_scalar_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_copysign::<2>([a; 2], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_f32_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_copysign_scalar_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_copysign::<
                8,
            >(f32xn::load_f32(a.add(i)), f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let b = f32x::load_f32_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_copysignc_scalar_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_f32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_copysign::<8>(f32xn::load_f32(a.add(i)), [b; 8]);
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_rcopysignc_scalar_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<f32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_copysign::<8>([a; 8], f32xn::load_f32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_f32_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F32_COPYSIGN: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_copysign_scalar_x4",
        entry: &[
            f32_copysign_scalar_x4,
            f32_copysignc_scalar_x4,
            f32_rcopysignc_scalar_x4,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_copysign_scalar_x1",
        entry: &[
            f32_copysign_scalar_x1,
            f32_copysignc_scalar_x1,
            f32_rcopysignc_scalar_x1,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_copysign_scalar_x2",
        entry: &[
            f32_copysign_scalar_x2,
            f32_copysignc_scalar_x2,
            f32_rcopysignc_scalar_x2,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_copysign_scalar_x8",
        entry: &[
            f32_copysign_scalar_x8,
            f32_copysignc_scalar_x8,
            f32_rcopysignc_scalar_x8,
        ],
    },
];

unsafe fn f64_copysign_scalar_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_copysign::<
                8,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let b = f64x::load_f64_part(b.add(i), count);
            let [result] = f64_copysign([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f64_copysignc_scalar_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_copysign::<8>(f64xn::load_f64(a.add(i)), [b; 8]);
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let [result] = f64_copysign([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f64_rcopysignc_scalar_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_copysign::<8>([a; 8], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let b = f64x::load_f64_part(b.add(i), count);
            let [result] = f64_copysign([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_copysign_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n {
            let result = f64_copysign::<
                1,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_copysignc_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f64_copysign::<1>(f64xn::load_f64(a.add(i)), [b; 1]);
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_rcopysignc_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n {
            let result = f64_copysign::<1>([a; 1], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_copysign_scalar_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f64_copysign::<
                2,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let b = f64x::load_f64_part(b.add(i), count);
            let [result] = f64_copysign([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_copysignc_scalar_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f64_copysign::<2>(f64xn::load_f64(a.add(i)), [b; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let [result] = f64_copysign([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_rcopysignc_scalar_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f64_copysign::<2>([a; 2], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let b = f64x::load_f64_part(b.add(i), count);
            let [result] = f64_copysign([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_copysign_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_copysign::<
                4,
            >(f64xn::load_f64(a.add(i)), f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let b = f64x::load_f64_part(b.add(i), count);
            let [result] = f64_copysign([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_copysignc_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_f64(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_copysign::<4>(f64xn::load_f64(a.add(i)), [b; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let [result] = f64_copysign([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_rcopysignc_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<f64>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_copysign::<4>([a; 4], f64xn::load_f64(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let b = f64x::load_f64_part(b.add(i), count);
            let [result] = f64_copysign([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F64_COPYSIGN: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_copysign_scalar_x8",
        entry: &[
            f64_copysign_scalar_x8,
            f64_copysignc_scalar_x8,
            f64_rcopysignc_scalar_x8,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_copysign_scalar_x1",
        entry: &[
            f64_copysign_scalar_x1,
            f64_copysignc_scalar_x1,
            f64_rcopysignc_scalar_x1,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_copysign_scalar_x2",
        entry: &[
            f64_copysign_scalar_x2,
            f64_copysignc_scalar_x2,
            f64_rcopysignc_scalar_x2,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_copysign_scalar_x4",
        entry: &[
            f64_copysign_scalar_x4,
            f64_copysignc_scalar_x4,
            f64_rcopysignc_scalar_x4,
        ],
    },
];

unsafe fn f16_copysign_scalar_x8(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_copysign::<
                8,
            >(f32xn::load_f16(a.add(i)), f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let b = f32x::load_f16_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f16_copysignc_scalar_x8(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_copysign::<8>(f32xn::load_f16(a.add(i)), [b; 8]);
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f16_rcopysignc_scalar_x8(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_copysign::<8>([a; 8], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_f16_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_copysign_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n {
            let result = f32_copysign::<
                1,
            >(f32xn::load_f16(a.add(i)), f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_copysignc_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f32_copysign::<1>(f32xn::load_f16(a.add(i)), [b; 1]);
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_rcopysignc_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n {
            let result = f32_copysign::<1>([a; 1], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_copysign_scalar_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_copysign::<
                2,
            >(f32xn::load_f16(a.add(i)), f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let b = f32x::load_f16_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_copysignc_scalar_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_copysign::<2>(f32xn::load_f16(a.add(i)), [b; 2]);
            f32xn::store_f16(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_rcopysignc_scalar_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_copysign::<2>([a; 2], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_f16_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_copysign_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_copysign::<
                4,
            >(f32xn::load_f16(a.add(i)), f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let b = f32x::load_f16_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_copysignc_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_f16(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_copysign::<4>(f32xn::load_f16(a.add(i)), [b; 4]);
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_rcopysignc_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<f16>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_copysign::<4>([a; 4], f32xn::load_f16(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_f16_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F16_COPYSIGN: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_copysign_scalar_x8",
        entry: &[
            f16_copysign_scalar_x8,
            f16_copysignc_scalar_x8,
            f16_rcopysignc_scalar_x8,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_copysign_scalar_x1",
        entry: &[
            f16_copysign_scalar_x1,
            f16_copysignc_scalar_x1,
            f16_rcopysignc_scalar_x1,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_copysign_scalar_x2",
        entry: &[
            f16_copysign_scalar_x2,
            f16_copysignc_scalar_x2,
            f16_rcopysignc_scalar_x2,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_copysign_scalar_x4",
        entry: &[
            f16_copysign_scalar_x4,
            f16_copysignc_scalar_x4,
            f16_rcopysignc_scalar_x4,
        ],
    },
];

unsafe fn bf16_copysign_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n {
            let result = f32_copysign::<
                1,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

unsafe fn bf16_copysignc_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f32_copysign::<1>(f32xn::load_bf16(a.add(i)), [b; 1]);
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

unsafe fn bf16_rcopysignc_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n {
            let result = f32_copysign::<1>([a; 1], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_copysign_scalar_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_copysign::<
                2,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let b = f32x::load_bf16_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_copysignc_scalar_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_copysign::<2>(f32xn::load_bf16(a.add(i)), [b; 2]);
            f32xn::store_bf16(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_rcopysignc_scalar_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_copysign::<2>([a; 2], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_bf16_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_copysign_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_copysign::<
                4,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let b = f32x::load_bf16_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_copysignc_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_copysign::<4>(f32xn::load_bf16(a.add(i)), [b; 4]);
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_rcopysignc_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_copysign::<4>([a; 4], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_bf16_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_copysign_scalar_x8(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_copysign::<
                8,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let b = f32x::load_bf16_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_copysignc_scalar_x8(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_bf16(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_copysign::<8>(f32xn::load_bf16(a.add(i)), [b; 8]);
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_rcopysignc_scalar_x8(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<bf16>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_copysign::<8>([a; 8], f32xn::load_bf16(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_bf16_part(b.add(i), count);
            let [result] = f32_copysign([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const BF16_COPYSIGN: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_copysign_scalar_x1",
        entry: &[
            bf16_copysign_scalar_x1,
            bf16_copysignc_scalar_x1,
            bf16_rcopysignc_scalar_x1,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_copysign_scalar_x2",
        entry: &[
            bf16_copysign_scalar_x2,
            bf16_copysignc_scalar_x2,
            bf16_rcopysignc_scalar_x2,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_copysign_scalar_x4",
        entry: &[
            bf16_copysign_scalar_x4,
            bf16_copysignc_scalar_x4,
            bf16_rcopysignc_scalar_x4,
        ],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_copysign_scalar_x8",
        entry: &[
            bf16_copysign_scalar_x8,
            bf16_copysignc_scalar_x8,
            bf16_rcopysignc_scalar_x8,
        ],
    },
];
