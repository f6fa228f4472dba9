// Written by `cargo run -p codegen`. Do not edit. Sources:
//   templates/isa/avx512_bf16/float.rs.tera

pub use crate::avx512::f32x::*;
use crate::types::bf16;
use core::arch::x86_64::*;

/// The instruction flushes subnormals, so a vector that has one is rounded without it.
#[inline]
#[target_feature(
    enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
)]
fn to_bf16(a: V) -> __m256i {
    if _mm512_fpclass_ps_mask::<0x20>(a) != 0 {
        return crate::avx512::f32x::to_bf16(a);
    }
    // SAFETY: both types are 32 bytes, of any value.
    unsafe { core::mem::transmute::<__m256bh, __m256i>(_mm512_cvtneps_pbh(a)) }
}

#[inline]
#[target_feature(
    enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512bf16"
)]
pub unsafe fn store_bf16(to: *mut bf16, a: V) {
    // SAFETY: the caller vouches for `LANES` elements.
    unsafe { _mm256_storeu_epi16(to.cast(), to_bf16(a)) }
}
