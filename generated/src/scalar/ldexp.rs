// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/ldexp.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_ldexp_rare0<const N: usize>(
    x: f32xn::V<N>,
    y: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let last = min(splat::<N>(126.0), max(splat::<N>(-126.0), y));
        let t1 = sub(y, last);
        let middle = min(splat::<N>(126.0), max(splat::<N>(-126.0), t1));
        let t2 = max(splat::<N>(-126.0), sub(t1, middle));
        let first = min(splat::<N>(126.0), t2);
        let t3 = to_bits(add(first, splat::<N>(12583039.0)));
        let t4 = from_bits(shl(t3, 23));
        let t5 = to_bits(add(middle, splat::<N>(12583039.0)));
        let t6 = from_bits(shl(t5, 23));
        let t7 = mul(mul(x, t4), t6);
        let t8 = to_bits(add(last, splat::<N>(12583039.0)));
        let t9 = from_bits(shl(t8, 23));
        mul(t7, t9)
    }
}

#[cold]
#[inline(never)]
unsafe fn f32_ldexp_rare0_slow(
    results: &mut [f32x::V],
    rare: &[f32x::M],
    x: &[f32x::V],
    y: &[f32x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_ldexp_rare0([x[u]], [y[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_ldexp<const N: usize>(a: f32xn::V<N>, b: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(add(b, splat::<N>(12583039.0)));
        let t2 = from_bits(shl(t1, 23));
        let t3 = mul(a, t2);
        let t4 = lt(splat::<N>(126.0), abs(b));
        if any(t4) {
            let mut slow = (t3, t4, a, b);
            f32_ldexp_rare0_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t3
        }
    }
}

#[inline(always)]
unsafe fn f64_ldexp_rare2<const N: usize>(
    x: f64xn::V<N>,
    y: f64xn::V<N>,
) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let last = min(splat::<N>(1022.0), max(splat::<N>(-1022.0), y));
        let t1 = sub(y, last);
        let middle = min(splat::<N>(1022.0), max(splat::<N>(-1022.0), t1));
        let t2 = max(splat::<N>(-1022.0), sub(t1, middle));
        let first = min(splat::<N>(1022.0), t2);
        let t3 = to_bits(add(first, splat::<N>(6755399441056767.0)));
        let t4 = from_bits(shl(t3, 52));
        let t5 = to_bits(add(middle, splat::<N>(6755399441056767.0)));
        let t6 = from_bits(shl(t5, 52));
        let t7 = mul(mul(x, t4), t6);
        let t8 = to_bits(add(last, splat::<N>(6755399441056767.0)));
        let t9 = from_bits(shl(t8, 52));
        mul(t7, t9)
    }
}

#[cold]
#[inline(never)]
unsafe fn f64_ldexp_rare2_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
    y: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_ldexp_rare2([x[u]], [y[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_ldexp<const N: usize>(a: f64xn::V<N>, b: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = to_bits(add(b, splat::<N>(6755399441056767.0)));
        let t2 = from_bits(shl(t1, 52));
        let t3 = mul(a, t2);
        let t4 = lt(splat::<N>(1022.0), abs(b));
        if any(t4) {
            let mut slow = (t3, t4, a, b);
            f64_ldexp_rare2_slow(&mut slow.0, &slow.1, &slow.2, &slow.3);
            slow.0
        } else {
            t3
        }
    }
}

unsafe fn f32_ldexp_scalar_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_ldexp::<
                8,
            >(f32xn::load_f32(a.add(i)), f32xn::load_i32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f32_ldexpc_scalar_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_ldexp::<8>(f32xn::load_f32(a.add(i)), [b; 8]);
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f32_rldexpc_scalar_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_ldexp::<8>([a; 8], f32xn::load_i32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_ldexp_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n {
            let result = f32_ldexp::<
                1,
            >(f32xn::load_f32(a.add(i)), f32xn::load_i32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_ldexpc_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f32_ldexp::<1>(f32xn::load_f32(a.add(i)), [b; 1]);
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_rldexpc_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n {
            let result = f32_ldexp::<1>([a; 1], f32xn::load_i32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_ldexp_scalar_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_ldexp::<
                2,
            >(f32xn::load_f32(a.add(i)), f32xn::load_i32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_ldexpc_scalar_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_ldexp::<2>(f32xn::load_f32(a.add(i)), [b; 2]);
            f32xn::store_f32(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_rldexpc_scalar_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_ldexp::<2>([a; 2], f32xn::load_i32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_ldexp_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_ldexp::<
                4,
            >(f32xn::load_f32(a.add(i)), f32xn::load_i32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_ldexpc_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f32>(0);
        let b = f32x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_ldexp::<4>(f32xn::load_f32(a.add(i)), [b; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f32_part(a.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_rldexpc_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f32(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_ldexp::<4>([a; 4], f32xn::load_i32(b.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F32_LDEXP: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_ldexp_scalar_x8",
        entry: &[f32_ldexp_scalar_x8, f32_ldexpc_scalar_x8, f32_rldexpc_scalar_x8],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_ldexp_scalar_x1",
        entry: &[f32_ldexp_scalar_x1, f32_ldexpc_scalar_x1, f32_rldexpc_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_ldexp_scalar_x2",
        entry: &[f32_ldexp_scalar_x2, f32_ldexpc_scalar_x2, f32_rldexpc_scalar_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_ldexp_scalar_x4",
        entry: &[f32_ldexp_scalar_x4, f32_ldexpc_scalar_x4, f32_rldexpc_scalar_x4],
    },
];

unsafe fn f64_ldexp_scalar_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f64_ldexp::<
                2,
            >(f64xn::load_f64(a.add(i)), f64xn::load_i32(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let b = f64x::load_i32_part(b.add(i), count);
            let [result] = f64_ldexp([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f64_ldexpc_scalar_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f64_ldexp::<2>(f64xn::load_f64(a.add(i)), [b; 2]);
            f64xn::store_f64(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let [result] = f64_ldexp([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f64_rldexpc_scalar_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f64_ldexp::<2>([a; 2], f64xn::load_i32(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let b = f64x::load_i32_part(b.add(i), count);
            let [result] = f64_ldexp([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_ldexp_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n {
            let result = f64_ldexp::<
                1,
            >(f64xn::load_f64(a.add(i)), f64xn::load_i32(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_ldexpc_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f64_ldexp::<1>(f64xn::load_f64(a.add(i)), [b; 1]);
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_rldexpc_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n {
            let result = f64_ldexp::<1>([a; 1], f64xn::load_i32(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_ldexp_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_ldexp::<
                4,
            >(f64xn::load_f64(a.add(i)), f64xn::load_i32(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let b = f64x::load_i32_part(b.add(i), count);
            let [result] = f64_ldexp([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_ldexpc_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_ldexp::<4>(f64xn::load_f64(a.add(i)), [b; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let [result] = f64_ldexp([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_rldexpc_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_ldexp::<4>([a; 4], f64xn::load_i32(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let b = f64x::load_i32_part(b.add(i), count);
            let [result] = f64_ldexp([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_ldexp_scalar_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_ldexp::<
                8,
            >(f64xn::load_f64(a.add(i)), f64xn::load_i32(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let b = f64x::load_i32_part(b.add(i), count);
            let [result] = f64_ldexp([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_ldexpc_scalar_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f64>(0);
        let b = f64x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_ldexp::<8>(f64xn::load_f64(a.add(i)), [b; 8]);
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f64x::load_f64_part(a.add(i), count);
            let [result] = f64_ldexp([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_rldexpc_scalar_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f64x::broadcast_f64(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_ldexp::<8>([a; 8], f64xn::load_i32(b.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let b = f64x::load_i32_part(b.add(i), count);
            let [result] = f64_ldexp([a], [b]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F64_LDEXP: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_ldexp_scalar_x2",
        entry: &[f64_ldexp_scalar_x2, f64_ldexpc_scalar_x2, f64_rldexpc_scalar_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_ldexp_scalar_x1",
        entry: &[f64_ldexp_scalar_x1, f64_ldexpc_scalar_x1, f64_rldexpc_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_ldexp_scalar_x4",
        entry: &[f64_ldexp_scalar_x4, f64_ldexpc_scalar_x4, f64_rldexpc_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_ldexp_scalar_x8",
        entry: &[f64_ldexp_scalar_x8, f64_ldexpc_scalar_x8, f64_rldexpc_scalar_x8],
    },
];

unsafe fn f16_ldexp_scalar_x8(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_ldexp::<
                8,
            >(f32xn::load_f16(a.add(i)), f32xn::load_i32(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f16_ldexpc_scalar_x8(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_ldexp::<8>(f32xn::load_f16(a.add(i)), [b; 8]);
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn f16_rldexpc_scalar_x8(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_ldexp::<8>([a; 8], f32xn::load_i32(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_ldexp_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n {
            let result = f32_ldexp::<
                1,
            >(f32xn::load_f16(a.add(i)), f32xn::load_i32(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_ldexpc_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f32_ldexp::<1>(f32xn::load_f16(a.add(i)), [b; 1]);
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_rldexpc_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n {
            let result = f32_ldexp::<1>([a; 1], f32xn::load_i32(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_ldexp_scalar_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_ldexp::<
                2,
            >(f32xn::load_f16(a.add(i)), f32xn::load_i32(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_ldexpc_scalar_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_ldexp::<2>(f32xn::load_f16(a.add(i)), [b; 2]);
            f32xn::store_f16(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_rldexpc_scalar_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_ldexp::<2>([a; 2], f32xn::load_i32(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_ldexp_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_ldexp::<
                4,
            >(f32xn::load_f16(a.add(i)), f32xn::load_i32(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_ldexpc_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<f16>(0);
        let b = f32x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_ldexp::<4>(f32xn::load_f16(a.add(i)), [b; 4]);
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_f16_part(a.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_rldexpc_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_f16(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_ldexp::<4>([a; 4], f32xn::load_i32(b.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F16_LDEXP: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_ldexp_scalar_x8",
        entry: &[f16_ldexp_scalar_x8, f16_ldexpc_scalar_x8, f16_rldexpc_scalar_x8],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_ldexp_scalar_x1",
        entry: &[f16_ldexp_scalar_x1, f16_ldexpc_scalar_x1, f16_rldexpc_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_ldexp_scalar_x2",
        entry: &[f16_ldexp_scalar_x2, f16_ldexpc_scalar_x2, f16_rldexpc_scalar_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_ldexp_scalar_x4",
        entry: &[f16_ldexp_scalar_x4, f16_ldexpc_scalar_x4, f16_rldexpc_scalar_x4],
    },
];

unsafe fn bf16_ldexp_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_ldexp::<
                4,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_i32(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn bf16_ldexpc_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_ldexp::<4>(f32xn::load_bf16(a.add(i)), [b; 4]);
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

unsafe fn bf16_rldexpc_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_ldexp::<4>([a; 4], f32xn::load_i32(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_ldexp_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n {
            let result = f32_ldexp::<
                1,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_i32(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_ldexpc_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n {
            let result = f32_ldexp::<1>(f32xn::load_bf16(a.add(i)), [b; 1]);
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_rldexpc_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n {
            let result = f32_ldexp::<1>([a; 1], f32xn::load_i32(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_ldexp_scalar_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_ldexp::<
                2,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_i32(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_ldexpc_scalar_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_ldexp::<2>(f32xn::load_bf16(a.add(i)), [b; 2]);
            f32xn::store_bf16(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_rldexpc_scalar_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 2 * 2 {
            let result = f32_ldexp::<2>([a; 2], f32xn::load_i32(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 2;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_ldexp_scalar_x8(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_ldexp::<
                8,
            >(f32xn::load_bf16(a.add(i)), f32xn::load_i32(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_ldexpc_scalar_x8(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = operands.get::<bf16>(0);
        let b = f32x::broadcast_i32(operands.get(1));
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_ldexp::<8>(f32xn::load_bf16(a.add(i)), [b; 8]);
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let a = f32x::load_bf16_part(a.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_rldexpc_scalar_x8(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let a = f32x::broadcast_bf16(operands.get(0));
        let b = operands.get::<i32>(1);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_ldexp::<8>([a; 8], f32xn::load_i32(b.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = 1;
            let b = f32x::load_i32_part(b.add(i), count);
            let [result] = f32_ldexp([a], [b]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const BF16_LDEXP: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_ldexp_scalar_x4",
        entry: &[bf16_ldexp_scalar_x4, bf16_ldexpc_scalar_x4, bf16_rldexpc_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_ldexp_scalar_x1",
        entry: &[bf16_ldexp_scalar_x1, bf16_ldexpc_scalar_x1, bf16_rldexpc_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_ldexp_scalar_x2",
        entry: &[bf16_ldexp_scalar_x2, bf16_ldexpc_scalar_x2, bf16_rldexpc_scalar_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_ldexp_scalar_x8",
        entry: &[bf16_ldexp_scalar_x8, bf16_ldexpc_scalar_x8, bf16_rldexpc_scalar_x8],
    },
];
