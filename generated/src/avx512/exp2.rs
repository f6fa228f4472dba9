// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/exp.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_exp2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(x, splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F32_16_B2B967.0[0], index);
        let n = sub(shifted, splat::<N>(786432.0));
        let r = sub(x, n);
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(splat::<N>(0.055502344), t2, splat::<N>(0.24023429));
        let p1 = fma(p, t2, splat::<N>(0.6931472));
        let rest = fma(t2, p1, lookup(&tables::EXP_F32_16_B2B967.0[1], index));
        scale(fma(t1, rest, t1), n)
    }
}

#[inline(always)]
unsafe fn f32_exp2_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(x, splat::<N>(393216.0));
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F32_32_455C31.0[0], index);
        let n = sub(shifted, splat::<N>(393216.0));
        let r = sub(x, n);
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(splat::<N>(0.24022649), t2, splat::<N>(0.6931573));
        let rest = mul(t2, p);
        scale(fma(t1, rest, t1), n)
    }
}

#[inline(always)]
unsafe fn f64_exp2<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(x, splat::<N>(844424930131968.0));
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F64_8_3B8563.0[0], index);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let r = sub(x, n);
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(
            splat::<N>(1.5255471718013648e-5),
            t2,
            splat::<N>(0.00015404515828583033),
        );
        let p1 = fma(p, t2, splat::<N>(0.0013333557950056998));
        let p2 = fma(p1, t2, splat::<N>(0.009618129085403786));
        let p3 = fma(p2, t2, splat::<N>(0.05550410866486798));
        let p4 = fma(p3, t2, splat::<N>(0.24022650695911515));
        let p5 = fma(p4, t2, splat::<N>(0.6931471805599453));
        let rest = fma(t2, p5, lookup(&tables::EXP_F64_8_3B8563.0[1], index));
        scale(fma(t1, rest, t1), n)
    }
}

#[inline(always)]
unsafe fn f64_exp2_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(x, splat::<N>(422212465065984.0));
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F64_16_17EEF1.0[0], index);
        let n = sub(shifted, splat::<N>(422212465065984.0));
        let r = sub(x, n);
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(
            splat::<N>(0.00015403301415147094),
            t2,
            splat::<N>(0.0013333818267858269),
        );
        let p1 = fma(p, t2, splat::<N>(0.00961812911265708));
        let p2 = fma(p1, t2, splat::<N>(0.055504108652161425));
        let p3 = fma(p2, t2, splat::<N>(0.24022650695909906));
        let p4 = fma(p3, t2, splat::<N>(0.6931471805599468));
        let rest = mul(t2, p4);
        scale(fma(t1, rest, t1), n)
    }
}

#[inline(always)]
unsafe fn f16_exp2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(x, splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F32_16_B2B967.0[0], index);
        let n = sub(shifted, splat::<N>(786432.0));
        let r = sub(x, n);
        let p = fma(splat::<N>(0.24022643), r, splat::<N>(0.6931877));
        let rest = mul(r, p);
        scale(fma(t1, rest, t1), n)
    }
}

#[inline(always)]
unsafe fn bf16_exp2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = add(x, splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F32_16_B2B967.0[0], index);
        let n = sub(shifted, splat::<N>(786432.0));
        let r = sub(x, n);
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(splat::<N>(0.24022643), t2, splat::<N>(0.6931877));
        let rest = mul(t2, p);
        scale(fma(t1, rest, t1), n)
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_exp2_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_exp2::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_exp2([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_exp2_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_exp2::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_exp2([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_EXP2: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_exp2_avx512_x4",
        entry: &[f32_exp2_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp2_avx512_x2",
        entry: &[f32_exp2_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_exp2_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_exp2_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_exp2_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_exp2_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_exp2_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_exp2_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_EXP2_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_exp2_fast_avx512_x4",
        entry: &[f32_exp2_fast_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp2_fast_avx512_x2",
        entry: &[f32_exp2_fast_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_exp2_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_exp2::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_exp2([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_exp2_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_exp2::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_exp2([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_EXP2: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_exp2_avx512_x4",
        entry: &[f64_exp2_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp2_avx512_x2",
        entry: &[f64_exp2_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_exp2_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_exp2_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_exp2_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_exp2_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_exp2_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_exp2_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_EXP2_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_exp2_fast_avx512_x2",
        entry: &[f64_exp2_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp2_fast_avx512_x4",
        entry: &[f64_exp2_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_exp2_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_exp2::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_exp2([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_exp2_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_exp2::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_exp2([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_EXP2: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_exp2_avx512_x2",
        entry: &[f16_exp2_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_exp2_avx512_x4",
        entry: &[f16_exp2_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_exp2_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = bf16_exp2::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = bf16_exp2([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_exp2_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = bf16_exp2::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = bf16_exp2([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_EXP2: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_exp2_avx512_x4",
        entry: &[bf16_exp2_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_exp2_avx512_x2",
        entry: &[bf16_exp2_avx512_x2],
    },
];
