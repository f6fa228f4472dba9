// Written by `cargo run -p codegen` from templates/listings/entries.rs.tera. Do not edit.

entry!(ukernel_f16_add(a: *const f16, b: *const f16) -> f16 = "add" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_addc(a: *const f16, b: f16) -> f16 = "add" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_add_minmax(a: *const f16, b: *const f16, min: f32, max: f32) -> f16 = "add_minmax" in f16, inputs: 2, fast: false, min <= max);
entry!(ukernel_f16_addc_minmax(a: *const f16, b: f16, min: f32, max: f32) -> f16 = "add_minmax" in f16, inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_add(a: *const bf16, b: *const bf16) -> bf16 = "add" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_addc(a: *const bf16, b: bf16) -> bf16 = "add" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_add_minmax(a: *const bf16, b: *const bf16, min: f32, max: f32) -> bf16 = "add_minmax" in bf16, inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_addc_minmax(a: *const bf16, b: bf16, min: f32, max: f32) -> bf16 = "add_minmax" in bf16, inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_add(a: *const f32, b: *const f32) -> f32 = "add" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_addc(a: *const f32, b: f32) -> f32 = "add" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_add_minmax(a: *const f32, b: *const f32, min: f32, max: f32) -> f32 = "add_minmax" in f32, inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_addc_minmax(a: *const f32, b: f32, min: f32, max: f32) -> f32 = "add_minmax" in f32, inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_add(a: *const f64, b: *const f64) -> f64 = "add" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_addc(a: *const f64, b: f64) -> f64 = "add" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_add_minmax(a: *const f64, b: *const f64, min: f64, max: f64) -> f64 = "add_minmax" in f64, inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_addc_minmax(a: *const f64, b: f64, min: f64, max: f64) -> f64 = "add_minmax" in f64, inputs: 2, fast: false, min <= max);

entry!(ukernel_f16_sub(a: *const f16, b: *const f16) -> f16 = "sub" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_subc(a: *const f16, b: f16) -> f16 = "sub" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_rsubc(a: f16, b: *const f16) -> f16 = "sub" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_sub_minmax(a: *const f16, b: *const f16, min: f32, max: f32) -> f16 = "sub_minmax" in f16, inputs: 2, fast: false, min <= max);
entry!(ukernel_f16_subc_minmax(a: *const f16, b: f16, min: f32, max: f32) -> f16 = "sub_minmax" in f16, inputs: 2, fast: false, min <= max);
entry!(ukernel_f16_rsubc_minmax(a: f16, b: *const f16, min: f32, max: f32) -> f16 = "sub_minmax" in f16, inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_sub(a: *const bf16, b: *const bf16) -> bf16 = "sub" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_subc(a: *const bf16, b: bf16) -> bf16 = "sub" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_rsubc(a: bf16, b: *const bf16) -> bf16 = "sub" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_sub_minmax(a: *const bf16, b: *const bf16, min: f32, max: f32) -> bf16 = "sub_minmax" in bf16, inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_subc_minmax(a: *const bf16, b: bf16, min: f32, max: f32) -> bf16 = "sub_minmax" in bf16, inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_rsubc_minmax(a: bf16, b: *const bf16, min: f32, max: f32) -> bf16 = "sub_minmax" in bf16, inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_sub(a: *const f32, b: *const f32) -> f32 = "sub" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_subc(a: *const f32, b: f32) -> f32 = "sub" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_rsubc(a: f32, b: *const f32) -> f32 = "sub" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_sub_minmax(a: *const f32, b: *const f32, min: f32, max: f32) -> f32 = "sub_minmax" in f32, inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_subc_minmax(a: *const f32, b: f32, min: f32, max: f32) -> f32 = "sub_minmax" in f32, inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_rsubc_minmax(a: f32, b: *const f32, min: f32, max: f32) -> f32 = "sub_minmax" in f32, inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_sub(a: *const f64, b: *const f64) -> f64 = "sub" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_subc(a: *const f64, b: f64) -> f64 = "sub" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_rsubc(a: f64, b: *const f64) -> f64 = "sub" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_sub_minmax(a: *const f64, b: *const f64, min: f64, max: f64) -> f64 = "sub_minmax" in f64, inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_subc_minmax(a: *const f64, b: f64, min: f64, max: f64) -> f64 = "sub_minmax" in f64, inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_rsubc_minmax(a: f64, b: *const f64, min: f64, max: f64) -> f64 = "sub_minmax" in f64, inputs: 2, fast: false, min <= max);

entry!(ukernel_f16_mul(a: *const f16, b: *const f16) -> f16 = "mul" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_mulc(a: *const f16, b: f16) -> f16 = "mul" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_mul_minmax(a: *const f16, b: *const f16, min: f32, max: f32) -> f16 = "mul_minmax" in f16, inputs: 2, fast: false, min <= max);
entry!(ukernel_f16_mulc_minmax(a: *const f16, b: f16, min: f32, max: f32) -> f16 = "mul_minmax" in f16, inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_mul(a: *const bf16, b: *const bf16) -> bf16 = "mul" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_mulc(a: *const bf16, b: bf16) -> bf16 = "mul" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_mul_minmax(a: *const bf16, b: *const bf16, min: f32, max: f32) -> bf16 = "mul_minmax" in bf16, inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_mulc_minmax(a: *const bf16, b: bf16, min: f32, max: f32) -> bf16 = "mul_minmax" in bf16, inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_mul(a: *const f32, b: *const f32) -> f32 = "mul" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_mulc(a: *const f32, b: f32) -> f32 = "mul" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_mul_minmax(a: *const f32, b: *const f32, min: f32, max: f32) -> f32 = "mul_minmax" in f32, inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_mulc_minmax(a: *const f32, b: f32, min: f32, max: f32) -> f32 = "mul_minmax" in f32, inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_mul(a: *const f64, b: *const f64) -> f64 = "mul" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_mulc(a: *const f64, b: f64) -> f64 = "mul" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_mul_minmax(a: *const f64, b: *const f64, min: f64, max: f64) -> f64 = "mul_minmax" in f64, inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_mulc_minmax(a: *const f64, b: f64, min: f64, max: f64) -> f64 = "mul_minmax" in f64, inputs: 2, fast: false, min <= max);

entry!(ukernel_f16_div(a: *const f16, b: *const f16) -> f16 = "div" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_divc(a: *const f16, b: f16) -> f16 = "div" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_rdivc(a: f16, b: *const f16) -> f16 = "div" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_div_minmax(a: *const f16, b: *const f16, min: f32, max: f32) -> f16 = "div_minmax" in f16, inputs: 2, fast: false, min <= max);
entry!(ukernel_f16_divc_minmax(a: *const f16, b: f16, min: f32, max: f32) -> f16 = "div_minmax" in f16, inputs: 2, fast: false, min <= max);
entry!(ukernel_f16_rdivc_minmax(a: f16, b: *const f16, min: f32, max: f32) -> f16 = "div_minmax" in f16, inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_div(a: *const bf16, b: *const bf16) -> bf16 = "div" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_divc(a: *const bf16, b: bf16) -> bf16 = "div" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_rdivc(a: bf16, b: *const bf16) -> bf16 = "div" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_div_minmax(a: *const bf16, b: *const bf16, min: f32, max: f32) -> bf16 = "div_minmax" in bf16, inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_divc_minmax(a: *const bf16, b: bf16, min: f32, max: f32) -> bf16 = "div_minmax" in bf16, inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_rdivc_minmax(a: bf16, b: *const bf16, min: f32, max: f32) -> bf16 = "div_minmax" in bf16, inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_div(a: *const f32, b: *const f32) -> f32 = "div" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_divc(a: *const f32, b: f32) -> f32 = "div" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_rdivc(a: f32, b: *const f32) -> f32 = "div" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_div_minmax(a: *const f32, b: *const f32, min: f32, max: f32) -> f32 = "div_minmax" in f32, inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_divc_minmax(a: *const f32, b: f32, min: f32, max: f32) -> f32 = "div_minmax" in f32, inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_rdivc_minmax(a: f32, b: *const f32, min: f32, max: f32) -> f32 = "div_minmax" in f32, inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_div(a: *const f64, b: *const f64) -> f64 = "div" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_divc(a: *const f64, b: f64) -> f64 = "div" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_rdivc(a: f64, b: *const f64) -> f64 = "div" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_div_minmax(a: *const f64, b: *const f64, min: f64, max: f64) -> f64 = "div_minmax" in f64, inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_divc_minmax(a: *const f64, b: f64, min: f64, max: f64) -> f64 = "div_minmax" in f64, inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_rdivc_minmax(a: f64, b: *const f64, min: f64, max: f64) -> f64 = "div_minmax" in f64, inputs: 2, fast: false, min <= max);

entry!(ukernel_f16_min(a: *const f16, b: *const f16) -> f16 = "min" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_minc(a: *const f16, b: f16) -> f16 = "min" in f16, inputs: 2, fast: false);
entry!(ukernel_bf16_min(a: *const bf16, b: *const bf16) -> bf16 = "min" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_minc(a: *const bf16, b: bf16) -> bf16 = "min" in bf16, inputs: 2, fast: false);
entry!(ukernel_f32_min(a: *const f32, b: *const f32) -> f32 = "min" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_minc(a: *const f32, b: f32) -> f32 = "min" in f32, inputs: 2, fast: false);
entry!(ukernel_f64_min(a: *const f64, b: *const f64) -> f64 = "min" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_minc(a: *const f64, b: f64) -> f64 = "min" in f64, inputs: 2, fast: false);

entry!(ukernel_f16_max(a: *const f16, b: *const f16) -> f16 = "max" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_maxc(a: *const f16, b: f16) -> f16 = "max" in f16, inputs: 2, fast: false);
entry!(ukernel_bf16_max(a: *const bf16, b: *const bf16) -> bf16 = "max" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_maxc(a: *const bf16, b: bf16) -> bf16 = "max" in bf16, inputs: 2, fast: false);
entry!(ukernel_f32_max(a: *const f32, b: *const f32) -> f32 = "max" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_maxc(a: *const f32, b: f32) -> f32 = "max" in f32, inputs: 2, fast: false);
entry!(ukernel_f64_max(a: *const f64, b: *const f64) -> f64 = "max" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_maxc(a: *const f64, b: f64) -> f64 = "max" in f64, inputs: 2, fast: false);

entry!(ukernel_f16_fmod(a: *const f16, b: *const f16) -> f16 = "fmod" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_fmodc(a: *const f16, b: f16) -> f16 = "fmod" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_rfmodc(a: f16, b: *const f16) -> f16 = "fmod" in f16, inputs: 2, fast: false);
entry!(ukernel_bf16_fmod(a: *const bf16, b: *const bf16) -> bf16 = "fmod" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_fmodc(a: *const bf16, b: bf16) -> bf16 = "fmod" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_rfmodc(a: bf16, b: *const bf16) -> bf16 = "fmod" in bf16, inputs: 2, fast: false);
entry!(ukernel_f32_fmod(a: *const f32, b: *const f32) -> f32 = "fmod" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_fmodc(a: *const f32, b: f32) -> f32 = "fmod" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_rfmodc(a: f32, b: *const f32) -> f32 = "fmod" in f32, inputs: 2, fast: false);
entry!(ukernel_f64_fmod(a: *const f64, b: *const f64) -> f64 = "fmod" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_fmodc(a: *const f64, b: f64) -> f64 = "fmod" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_rfmodc(a: f64, b: *const f64) -> f64 = "fmod" in f64, inputs: 2, fast: false);

entry!(ukernel_f16_sqr_diff(a: *const f16, b: *const f16) -> f16 = "sqr_diff" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_sqr_diffc(a: *const f16, b: f16) -> f16 = "sqr_diff" in f16, inputs: 2, fast: false);
entry!(ukernel_bf16_sqr_diff(a: *const bf16, b: *const bf16) -> bf16 = "sqr_diff" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_sqr_diffc(a: *const bf16, b: bf16) -> bf16 = "sqr_diff" in bf16, inputs: 2, fast: false);
entry!(ukernel_f32_sqr_diff(a: *const f32, b: *const f32) -> f32 = "sqr_diff" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_sqr_diffc(a: *const f32, b: f32) -> f32 = "sqr_diff" in f32, inputs: 2, fast: false);
entry!(ukernel_f64_sqr_diff(a: *const f64, b: *const f64) -> f64 = "sqr_diff" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_sqr_diffc(a: *const f64, b: f64) -> f64 = "sqr_diff" in f64, inputs: 2, fast: false);

entry!(ukernel_f16_copysign(a: *const f16, b: *const f16) -> f16 = "copysign" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_copysignc(a: *const f16, b: f16) -> f16 = "copysign" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_rcopysignc(a: f16, b: *const f16) -> f16 = "copysign" in f16, inputs: 2, fast: false);
entry!(ukernel_bf16_copysign(a: *const bf16, b: *const bf16) -> bf16 = "copysign" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_copysignc(a: *const bf16, b: bf16) -> bf16 = "copysign" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_rcopysignc(a: bf16, b: *const bf16) -> bf16 = "copysign" in bf16, inputs: 2, fast: false);
entry!(ukernel_f32_copysign(a: *const f32, b: *const f32) -> f32 = "copysign" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_copysignc(a: *const f32, b: f32) -> f32 = "copysign" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_rcopysignc(a: f32, b: *const f32) -> f32 = "copysign" in f32, inputs: 2, fast: false);
entry!(ukernel_f64_copysign(a: *const f64, b: *const f64) -> f64 = "copysign" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_copysignc(a: *const f64, b: f64) -> f64 = "copysign" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_rcopysignc(a: f64, b: *const f64) -> f64 = "copysign" in f64, inputs: 2, fast: false);

entry!(ukernel_f16_prelu(a: *const f16, b: *const f16) -> f16 = "prelu" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_preluc(a: *const f16, b: f16) -> f16 = "prelu" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_rpreluc(a: f16, b: *const f16) -> f16 = "prelu" in f16, inputs: 2, fast: false);
entry!(ukernel_bf16_prelu(a: *const bf16, b: *const bf16) -> bf16 = "prelu" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_preluc(a: *const bf16, b: bf16) -> bf16 = "prelu" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_rpreluc(a: bf16, b: *const bf16) -> bf16 = "prelu" in bf16, inputs: 2, fast: false);
entry!(ukernel_f32_prelu(a: *const f32, b: *const f32) -> f32 = "prelu" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_preluc(a: *const f32, b: f32) -> f32 = "prelu" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_rpreluc(a: f32, b: *const f32) -> f32 = "prelu" in f32, inputs: 2, fast: false);
entry!(ukernel_f64_prelu(a: *const f64, b: *const f64) -> f64 = "prelu" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_preluc(a: *const f64, b: f64) -> f64 = "prelu" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_rpreluc(a: f64, b: *const f64) -> f64 = "prelu" in f64, inputs: 2, fast: false);

entry!(ukernel_f16_ldexp(a: *const f16, b: *const i32) -> f16 = "ldexp" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_ldexpc(a: *const f16, b: i32) -> f16 = "ldexp" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_rldexpc(a: f16, b: *const i32) -> f16 = "ldexp" in f16, inputs: 2, fast: false);
entry!(ukernel_bf16_ldexp(a: *const bf16, b: *const i32) -> bf16 = "ldexp" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_ldexpc(a: *const bf16, b: i32) -> bf16 = "ldexp" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_rldexpc(a: bf16, b: *const i32) -> bf16 = "ldexp" in bf16, inputs: 2, fast: false);
entry!(ukernel_f32_ldexp(a: *const f32, b: *const i32) -> f32 = "ldexp" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_ldexpc(a: *const f32, b: i32) -> f32 = "ldexp" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_rldexpc(a: f32, b: *const i32) -> f32 = "ldexp" in f32, inputs: 2, fast: false);
entry!(ukernel_f64_ldexp(a: *const f64, b: *const i32) -> f64 = "ldexp" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_ldexpc(a: *const f64, b: i32) -> f64 = "ldexp" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_rldexpc(a: f64, b: *const i32) -> f64 = "ldexp" in f64, inputs: 2, fast: false);

entry!(ukernel_f16_mul_add(a: *const f16, b: *const f16, c: *const f16) -> f16 = "mul_add" in f16, inputs: 3, fast: false);
entry!(ukernel_bf16_mul_add(a: *const bf16, b: *const bf16, c: *const bf16) -> bf16 = "mul_add" in bf16, inputs: 3, fast: false);
entry!(ukernel_f32_mul_add(a: *const f32, b: *const f32, c: *const f32) -> f32 = "mul_add" in f32, inputs: 3, fast: false);
entry!(ukernel_f64_mul_add(a: *const f64, b: *const f64, c: *const f64) -> f64 = "mul_add" in f64, inputs: 3, fast: false);

entry!(ukernel_f16_abs(x: *const f16) -> f16 = "abs" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_abs(x: *const bf16) -> bf16 = "abs" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_abs(x: *const f32) -> f32 = "abs" in f32, inputs: 1, fast: false);
entry!(ukernel_f64_abs(x: *const f64) -> f64 = "abs" in f64, inputs: 1, fast: false);

entry!(ukernel_f16_neg(x: *const f16) -> f16 = "neg" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_neg(x: *const bf16) -> bf16 = "neg" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_neg(x: *const f32) -> f32 = "neg" in f32, inputs: 1, fast: false);
entry!(ukernel_f64_neg(x: *const f64) -> f64 = "neg" in f64, inputs: 1, fast: false);

entry!(ukernel_f16_sqr(x: *const f16) -> f16 = "sqr" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_sqr(x: *const bf16) -> bf16 = "sqr" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_sqr(x: *const f32) -> f32 = "sqr" in f32, inputs: 1, fast: false);
entry!(ukernel_f64_sqr(x: *const f64) -> f64 = "sqr" in f64, inputs: 1, fast: false);

entry!(ukernel_f16_sqrt(x: *const f16) -> f16 = "sqrt" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_sqrt(x: *const bf16) -> bf16 = "sqrt" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_sqrt(x: *const f32) -> f32 = "sqrt" in f32, inputs: 1, fast: false);
entry!(ukernel_f64_sqrt(x: *const f64) -> f64 = "sqrt" in f64, inputs: 1, fast: false);

entry!(ukernel_f16_recip(x: *const f16) -> f16 = "recip" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_recip(x: *const bf16) -> bf16 = "recip" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_recip(x: *const f32) -> f32 = "recip" in f32, inputs: 1, fast: false);
entry!(ukernel_f64_recip(x: *const f64) -> f64 = "recip" in f64, inputs: 1, fast: false);

entry!(ukernel_f16_floor(x: *const f16) -> f16 = "floor" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_floor(x: *const bf16) -> bf16 = "floor" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_floor(x: *const f32) -> f32 = "floor" in f32, inputs: 1, fast: false);
entry!(ukernel_f64_floor(x: *const f64) -> f64 = "floor" in f64, inputs: 1, fast: false);

entry!(ukernel_f16_ceil(x: *const f16) -> f16 = "ceil" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_ceil(x: *const bf16) -> bf16 = "ceil" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_ceil(x: *const f32) -> f32 = "ceil" in f32, inputs: 1, fast: false);
entry!(ukernel_f64_ceil(x: *const f64) -> f64 = "ceil" in f64, inputs: 1, fast: false);

entry!(ukernel_f16_trunc(x: *const f16) -> f16 = "trunc" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_trunc(x: *const bf16) -> bf16 = "trunc" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_trunc(x: *const f32) -> f32 = "trunc" in f32, inputs: 1, fast: false);
entry!(ukernel_f64_trunc(x: *const f64) -> f64 = "trunc" in f64, inputs: 1, fast: false);

entry!(ukernel_f16_round_even(x: *const f16) -> f16 = "round_even" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_round_even(x: *const bf16) -> bf16 = "round_even" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_round_even(x: *const f32) -> f32 = "round_even" in f32, inputs: 1, fast: false);
entry!(ukernel_f64_round_even(x: *const f64) -> f64 = "round_even" in f64, inputs: 1, fast: false);

entry!(ukernel_f16_round(x: *const f16) -> f16 = "round" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_round(x: *const bf16) -> bf16 = "round" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_round(x: *const f32) -> f32 = "round" in f32, inputs: 1, fast: false);
entry!(ukernel_f64_round(x: *const f64) -> f64 = "round" in f64, inputs: 1, fast: false);

entry!(ukernel_f16_sign(x: *const f16) -> f16 = "sign" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_sign(x: *const bf16) -> bf16 = "sign" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_sign(x: *const f32) -> f32 = "sign" in f32, inputs: 1, fast: false);
entry!(ukernel_f64_sign(x: *const f64) -> f64 = "sign" in f64, inputs: 1, fast: false);

entry!(ukernel_f16_clamp(x: *const f16, min: f32, max: f32) -> f16 = "clamp" in f16, inputs: 1, fast: false, min <= max);
entry!(ukernel_bf16_clamp(x: *const bf16, min: f32, max: f32) -> bf16 = "clamp" in bf16, inputs: 1, fast: false, min <= max);
entry!(ukernel_f32_clamp(x: *const f32, min: f32, max: f32) -> f32 = "clamp" in f32, inputs: 1, fast: false, min <= max);
entry!(ukernel_f64_clamp(x: *const f64, min: f64, max: f64) -> f64 = "clamp" in f64, inputs: 1, fast: false, min <= max);

entry!(ukernel_f16_relu(x: *const f16) -> f16 = "relu" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_relu(x: *const bf16) -> bf16 = "relu" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_relu(x: *const f32) -> f32 = "relu" in f32, inputs: 1, fast: false);
entry!(ukernel_f64_relu(x: *const f64) -> f64 = "relu" in f64, inputs: 1, fast: false);

entry!(ukernel_f16_leaky_relu(x: *const f16, alpha: f32) -> f16 = "leaky_relu" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_leaky_relu(x: *const bf16, alpha: f32) -> bf16 = "leaky_relu" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_leaky_relu(x: *const f32, alpha: f32) -> f32 = "leaky_relu" in f32, inputs: 1, fast: false);
entry!(ukernel_f64_leaky_relu(x: *const f64, alpha: f64) -> f64 = "leaky_relu" in f64, inputs: 1, fast: false);

entry!(ukernel_f16_exp(x: *const f16) -> f16 = "exp" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_exp(x: *const bf16) -> bf16 = "exp" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_exp(x: *const f32) -> f32 = "exp" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_exp_fast(x: *const f32) -> f32 = "exp" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_exp(x: *const f64) -> f64 = "exp" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_exp_fast(x: *const f64) -> f64 = "exp" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_exp2(x: *const f16) -> f16 = "exp2" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_exp2(x: *const bf16) -> bf16 = "exp2" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_exp2(x: *const f32) -> f32 = "exp2" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_exp2_fast(x: *const f32) -> f32 = "exp2" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_exp2(x: *const f64) -> f64 = "exp2" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_exp2_fast(x: *const f64) -> f64 = "exp2" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_exp10(x: *const f16) -> f16 = "exp10" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_exp10(x: *const bf16) -> bf16 = "exp10" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_exp10(x: *const f32) -> f32 = "exp10" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_exp10_fast(x: *const f32) -> f32 = "exp10" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_exp10(x: *const f64) -> f64 = "exp10" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_exp10_fast(x: *const f64) -> f64 = "exp10" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_expm1(x: *const f16) -> f16 = "expm1" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_expm1(x: *const bf16) -> bf16 = "expm1" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_expm1(x: *const f32) -> f32 = "expm1" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_expm1_fast(x: *const f32) -> f32 = "expm1" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_expm1(x: *const f64) -> f64 = "expm1" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_expm1_fast(x: *const f64) -> f64 = "expm1" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_log(x: *const f16) -> f16 = "log" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_log(x: *const bf16) -> bf16 = "log" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_log(x: *const f32) -> f32 = "log" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_log_fast(x: *const f32) -> f32 = "log" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_log(x: *const f64) -> f64 = "log" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_log_fast(x: *const f64) -> f64 = "log" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_log2(x: *const f16) -> f16 = "log2" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_log2(x: *const bf16) -> bf16 = "log2" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_log2(x: *const f32) -> f32 = "log2" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_log2_fast(x: *const f32) -> f32 = "log2" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_log2(x: *const f64) -> f64 = "log2" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_log2_fast(x: *const f64) -> f64 = "log2" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_log10(x: *const f16) -> f16 = "log10" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_log10(x: *const bf16) -> bf16 = "log10" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_log10(x: *const f32) -> f32 = "log10" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_log10_fast(x: *const f32) -> f32 = "log10" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_log10(x: *const f64) -> f64 = "log10" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_log10_fast(x: *const f64) -> f64 = "log10" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_log1p(x: *const f16) -> f16 = "log1p" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_log1p(x: *const bf16) -> bf16 = "log1p" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_log1p(x: *const f32) -> f32 = "log1p" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_log1p_fast(x: *const f32) -> f32 = "log1p" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_log1p(x: *const f64) -> f64 = "log1p" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_log1p_fast(x: *const f64) -> f64 = "log1p" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_pow(a: *const f16, b: *const f16) -> f16 = "pow" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_powc(a: *const f16, b: f16) -> f16 = "pow" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_rpowc(a: f16, b: *const f16) -> f16 = "pow" in f16, inputs: 2, fast: false);
entry!(ukernel_bf16_pow(a: *const bf16, b: *const bf16) -> bf16 = "pow" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_powc(a: *const bf16, b: bf16) -> bf16 = "pow" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_rpowc(a: bf16, b: *const bf16) -> bf16 = "pow" in bf16, inputs: 2, fast: false);
entry!(ukernel_f32_pow(a: *const f32, b: *const f32) -> f32 = "pow" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_pow_fast(a: *const f32, b: *const f32) -> f32 = "pow" in f32, inputs: 2, fast: true);
entry!(ukernel_f32_powc(a: *const f32, b: f32) -> f32 = "pow" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_powc_fast(a: *const f32, b: f32) -> f32 = "pow" in f32, inputs: 2, fast: true);
entry!(ukernel_f32_rpowc(a: f32, b: *const f32) -> f32 = "pow" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_rpowc_fast(a: f32, b: *const f32) -> f32 = "pow" in f32, inputs: 2, fast: true);
entry!(ukernel_f64_pow(a: *const f64, b: *const f64) -> f64 = "pow" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_pow_fast(a: *const f64, b: *const f64) -> f64 = "pow" in f64, inputs: 2, fast: true);
entry!(ukernel_f64_powc(a: *const f64, b: f64) -> f64 = "pow" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_powc_fast(a: *const f64, b: f64) -> f64 = "pow" in f64, inputs: 2, fast: true);
entry!(ukernel_f64_rpowc(a: f64, b: *const f64) -> f64 = "pow" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_rpowc_fast(a: f64, b: *const f64) -> f64 = "pow" in f64, inputs: 2, fast: true);

entry!(ukernel_f16_rsqrt(x: *const f16) -> f16 = "rsqrt" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_rsqrt(x: *const bf16) -> bf16 = "rsqrt" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_rsqrt(x: *const f32) -> f32 = "rsqrt" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_rsqrt_fast(x: *const f32) -> f32 = "rsqrt" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_rsqrt(x: *const f64) -> f64 = "rsqrt" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_rsqrt_fast(x: *const f64) -> f64 = "rsqrt" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_cbrt(x: *const f16) -> f16 = "cbrt" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_cbrt(x: *const bf16) -> bf16 = "cbrt" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_cbrt(x: *const f32) -> f32 = "cbrt" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_cbrt_fast(x: *const f32) -> f32 = "cbrt" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_cbrt(x: *const f64) -> f64 = "cbrt" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_cbrt_fast(x: *const f64) -> f64 = "cbrt" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_hypot(a: *const f16, b: *const f16) -> f16 = "hypot" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_hypotc(a: *const f16, b: f16) -> f16 = "hypot" in f16, inputs: 2, fast: false);
entry!(ukernel_bf16_hypot(a: *const bf16, b: *const bf16) -> bf16 = "hypot" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_hypotc(a: *const bf16, b: bf16) -> bf16 = "hypot" in bf16, inputs: 2, fast: false);
entry!(ukernel_f32_hypot(a: *const f32, b: *const f32) -> f32 = "hypot" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_hypot_fast(a: *const f32, b: *const f32) -> f32 = "hypot" in f32, inputs: 2, fast: true);
entry!(ukernel_f32_hypotc(a: *const f32, b: f32) -> f32 = "hypot" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_hypotc_fast(a: *const f32, b: f32) -> f32 = "hypot" in f32, inputs: 2, fast: true);
entry!(ukernel_f64_hypot(a: *const f64, b: *const f64) -> f64 = "hypot" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_hypot_fast(a: *const f64, b: *const f64) -> f64 = "hypot" in f64, inputs: 2, fast: true);
entry!(ukernel_f64_hypotc(a: *const f64, b: f64) -> f64 = "hypot" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_hypotc_fast(a: *const f64, b: f64) -> f64 = "hypot" in f64, inputs: 2, fast: true);

entry!(ukernel_f16_sin(x: *const f16) -> f16 = "sin" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_sin(x: *const bf16) -> bf16 = "sin" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_sin(x: *const f32) -> f32 = "sin" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_sin_fast(x: *const f32) -> f32 = "sin" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_sin(x: *const f64) -> f64 = "sin" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_sin_fast(x: *const f64) -> f64 = "sin" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_cos(x: *const f16) -> f16 = "cos" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_cos(x: *const bf16) -> bf16 = "cos" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_cos(x: *const f32) -> f32 = "cos" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_cos_fast(x: *const f32) -> f32 = "cos" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_cos(x: *const f64) -> f64 = "cos" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_cos_fast(x: *const f64) -> f64 = "cos" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_tan(x: *const f16) -> f16 = "tan" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_tan(x: *const bf16) -> bf16 = "tan" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_tan(x: *const f32) -> f32 = "tan" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_tan_fast(x: *const f32) -> f32 = "tan" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_tan(x: *const f64) -> f64 = "tan" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_tan_fast(x: *const f64) -> f64 = "tan" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_sin_pi(x: *const f16) -> f16 = "sin_pi" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_sin_pi(x: *const bf16) -> bf16 = "sin_pi" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_sin_pi(x: *const f32) -> f32 = "sin_pi" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_sin_pi_fast(x: *const f32) -> f32 = "sin_pi" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_sin_pi(x: *const f64) -> f64 = "sin_pi" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_sin_pi_fast(x: *const f64) -> f64 = "sin_pi" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_cos_pi(x: *const f16) -> f16 = "cos_pi" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_cos_pi(x: *const bf16) -> bf16 = "cos_pi" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_cos_pi(x: *const f32) -> f32 = "cos_pi" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_cos_pi_fast(x: *const f32) -> f32 = "cos_pi" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_cos_pi(x: *const f64) -> f64 = "cos_pi" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_cos_pi_fast(x: *const f64) -> f64 = "cos_pi" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_asin(x: *const f16) -> f16 = "asin" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_asin(x: *const bf16) -> bf16 = "asin" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_asin(x: *const f32) -> f32 = "asin" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_asin_fast(x: *const f32) -> f32 = "asin" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_asin(x: *const f64) -> f64 = "asin" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_asin_fast(x: *const f64) -> f64 = "asin" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_acos(x: *const f16) -> f16 = "acos" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_acos(x: *const bf16) -> bf16 = "acos" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_acos(x: *const f32) -> f32 = "acos" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_acos_fast(x: *const f32) -> f32 = "acos" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_acos(x: *const f64) -> f64 = "acos" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_acos_fast(x: *const f64) -> f64 = "acos" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_atan(x: *const f16) -> f16 = "atan" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_atan(x: *const bf16) -> bf16 = "atan" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_atan(x: *const f32) -> f32 = "atan" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_atan_fast(x: *const f32) -> f32 = "atan" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_atan(x: *const f64) -> f64 = "atan" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_atan_fast(x: *const f64) -> f64 = "atan" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_atan2(a: *const f16, b: *const f16) -> f16 = "atan2" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_atan2c(a: *const f16, b: f16) -> f16 = "atan2" in f16, inputs: 2, fast: false);
entry!(ukernel_f16_ratan2c(a: f16, b: *const f16) -> f16 = "atan2" in f16, inputs: 2, fast: false);
entry!(ukernel_bf16_atan2(a: *const bf16, b: *const bf16) -> bf16 = "atan2" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_atan2c(a: *const bf16, b: bf16) -> bf16 = "atan2" in bf16, inputs: 2, fast: false);
entry!(ukernel_bf16_ratan2c(a: bf16, b: *const bf16) -> bf16 = "atan2" in bf16, inputs: 2, fast: false);
entry!(ukernel_f32_atan2(a: *const f32, b: *const f32) -> f32 = "atan2" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_atan2_fast(a: *const f32, b: *const f32) -> f32 = "atan2" in f32, inputs: 2, fast: true);
entry!(ukernel_f32_atan2c(a: *const f32, b: f32) -> f32 = "atan2" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_atan2c_fast(a: *const f32, b: f32) -> f32 = "atan2" in f32, inputs: 2, fast: true);
entry!(ukernel_f32_ratan2c(a: f32, b: *const f32) -> f32 = "atan2" in f32, inputs: 2, fast: false);
entry!(ukernel_f32_ratan2c_fast(a: f32, b: *const f32) -> f32 = "atan2" in f32, inputs: 2, fast: true);
entry!(ukernel_f64_atan2(a: *const f64, b: *const f64) -> f64 = "atan2" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_atan2_fast(a: *const f64, b: *const f64) -> f64 = "atan2" in f64, inputs: 2, fast: true);
entry!(ukernel_f64_atan2c(a: *const f64, b: f64) -> f64 = "atan2" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_atan2c_fast(a: *const f64, b: f64) -> f64 = "atan2" in f64, inputs: 2, fast: true);
entry!(ukernel_f64_ratan2c(a: f64, b: *const f64) -> f64 = "atan2" in f64, inputs: 2, fast: false);
entry!(ukernel_f64_ratan2c_fast(a: f64, b: *const f64) -> f64 = "atan2" in f64, inputs: 2, fast: true);

entry!(ukernel_f16_sinh(x: *const f16) -> f16 = "sinh" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_sinh(x: *const bf16) -> bf16 = "sinh" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_sinh(x: *const f32) -> f32 = "sinh" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_sinh_fast(x: *const f32) -> f32 = "sinh" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_sinh(x: *const f64) -> f64 = "sinh" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_sinh_fast(x: *const f64) -> f64 = "sinh" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_cosh(x: *const f16) -> f16 = "cosh" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_cosh(x: *const bf16) -> bf16 = "cosh" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_cosh(x: *const f32) -> f32 = "cosh" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_cosh_fast(x: *const f32) -> f32 = "cosh" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_cosh(x: *const f64) -> f64 = "cosh" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_cosh_fast(x: *const f64) -> f64 = "cosh" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_tanh(x: *const f16) -> f16 = "tanh" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_tanh(x: *const bf16) -> bf16 = "tanh" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_tanh(x: *const f32) -> f32 = "tanh" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_tanh_fast(x: *const f32) -> f32 = "tanh" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_tanh(x: *const f64) -> f64 = "tanh" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_tanh_fast(x: *const f64) -> f64 = "tanh" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_asinh(x: *const f16) -> f16 = "asinh" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_asinh(x: *const bf16) -> bf16 = "asinh" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_asinh(x: *const f32) -> f32 = "asinh" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_asinh_fast(x: *const f32) -> f32 = "asinh" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_asinh(x: *const f64) -> f64 = "asinh" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_asinh_fast(x: *const f64) -> f64 = "asinh" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_acosh(x: *const f16) -> f16 = "acosh" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_acosh(x: *const bf16) -> bf16 = "acosh" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_acosh(x: *const f32) -> f32 = "acosh" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_acosh_fast(x: *const f32) -> f32 = "acosh" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_acosh(x: *const f64) -> f64 = "acosh" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_acosh_fast(x: *const f64) -> f64 = "acosh" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_atanh(x: *const f16) -> f16 = "atanh" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_atanh(x: *const bf16) -> bf16 = "atanh" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_atanh(x: *const f32) -> f32 = "atanh" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_atanh_fast(x: *const f32) -> f32 = "atanh" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_atanh(x: *const f64) -> f64 = "atanh" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_atanh_fast(x: *const f64) -> f64 = "atanh" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_erf(x: *const f16) -> f16 = "erf" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_erf(x: *const bf16) -> bf16 = "erf" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_erf(x: *const f32) -> f32 = "erf" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_erf_fast(x: *const f32) -> f32 = "erf" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_erf(x: *const f64) -> f64 = "erf" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_erf_fast(x: *const f64) -> f64 = "erf" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_erfc(x: *const f16) -> f16 = "erfc" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_erfc(x: *const bf16) -> bf16 = "erfc" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_erfc(x: *const f32) -> f32 = "erfc" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_erfc_fast(x: *const f32) -> f32 = "erfc" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_erfc(x: *const f64) -> f64 = "erfc" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_erfc_fast(x: *const f64) -> f64 = "erfc" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_erfcx(x: *const f16) -> f16 = "erfcx" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_erfcx(x: *const bf16) -> bf16 = "erfcx" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_erfcx(x: *const f32) -> f32 = "erfcx" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_erfcx_fast(x: *const f32) -> f32 = "erfcx" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_erfcx(x: *const f64) -> f64 = "erfcx" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_erfcx_fast(x: *const f64) -> f64 = "erfcx" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_erfinv(x: *const f16) -> f16 = "erfinv" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_erfinv(x: *const bf16) -> bf16 = "erfinv" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_erfinv(x: *const f32) -> f32 = "erfinv" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_erfinv_fast(x: *const f32) -> f32 = "erfinv" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_erfinv(x: *const f64) -> f64 = "erfinv" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_erfinv_fast(x: *const f64) -> f64 = "erfinv" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_ndtr(x: *const f16) -> f16 = "ndtr" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_ndtr(x: *const bf16) -> bf16 = "ndtr" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_ndtr(x: *const f32) -> f32 = "ndtr" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_ndtr_fast(x: *const f32) -> f32 = "ndtr" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_ndtr(x: *const f64) -> f64 = "ndtr" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_ndtr_fast(x: *const f64) -> f64 = "ndtr" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_ndtri(x: *const f16) -> f16 = "ndtri" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_ndtri(x: *const bf16) -> bf16 = "ndtri" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_ndtri(x: *const f32) -> f32 = "ndtri" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_ndtri_fast(x: *const f32) -> f32 = "ndtri" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_ndtri(x: *const f64) -> f64 = "ndtri" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_ndtri_fast(x: *const f64) -> f64 = "ndtri" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_gamma(x: *const f16) -> f16 = "gamma" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_gamma(x: *const bf16) -> bf16 = "gamma" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_gamma(x: *const f32) -> f32 = "gamma" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_gamma_fast(x: *const f32) -> f32 = "gamma" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_gamma(x: *const f64) -> f64 = "gamma" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_gamma_fast(x: *const f64) -> f64 = "gamma" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_lgamma(x: *const f16) -> f16 = "lgamma" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_lgamma(x: *const bf16) -> bf16 = "lgamma" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_lgamma(x: *const f32) -> f32 = "lgamma" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_lgamma_fast(x: *const f32) -> f32 = "lgamma" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_lgamma(x: *const f64) -> f64 = "lgamma" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_lgamma_fast(x: *const f64) -> f64 = "lgamma" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_i0(x: *const f16) -> f16 = "i0" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_i0(x: *const bf16) -> bf16 = "i0" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_i0(x: *const f32) -> f32 = "i0" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_i0_fast(x: *const f32) -> f32 = "i0" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_i0(x: *const f64) -> f64 = "i0" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_i0_fast(x: *const f64) -> f64 = "i0" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_i0e(x: *const f16) -> f16 = "i0e" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_i0e(x: *const bf16) -> bf16 = "i0e" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_i0e(x: *const f32) -> f32 = "i0e" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_i0e_fast(x: *const f32) -> f32 = "i0e" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_i0e(x: *const f64) -> f64 = "i0e" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_i0e_fast(x: *const f64) -> f64 = "i0e" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_i1(x: *const f16) -> f16 = "i1" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_i1(x: *const bf16) -> bf16 = "i1" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_i1(x: *const f32) -> f32 = "i1" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_i1_fast(x: *const f32) -> f32 = "i1" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_i1(x: *const f64) -> f64 = "i1" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_i1_fast(x: *const f64) -> f64 = "i1" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_i1e(x: *const f16) -> f16 = "i1e" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_i1e(x: *const bf16) -> bf16 = "i1e" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_i1e(x: *const f32) -> f32 = "i1e" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_i1e_fast(x: *const f32) -> f32 = "i1e" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_i1e(x: *const f64) -> f64 = "i1e" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_i1e_fast(x: *const f64) -> f64 = "i1e" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_sigmoid(x: *const f16) -> f16 = "sigmoid" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_sigmoid(x: *const bf16) -> bf16 = "sigmoid" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_sigmoid(x: *const f32) -> f32 = "sigmoid" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_sigmoid_fast(x: *const f32) -> f32 = "sigmoid" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_sigmoid(x: *const f64) -> f64 = "sigmoid" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_sigmoid_fast(x: *const f64) -> f64 = "sigmoid" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_log_sigmoid(x: *const f16) -> f16 = "log_sigmoid" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_log_sigmoid(x: *const bf16) -> bf16 = "log_sigmoid" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_log_sigmoid(x: *const f32) -> f32 = "log_sigmoid" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_log_sigmoid_fast(x: *const f32) -> f32 = "log_sigmoid" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_log_sigmoid(x: *const f64) -> f64 = "log_sigmoid" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_log_sigmoid_fast(x: *const f64) -> f64 = "log_sigmoid" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_logit(x: *const f16) -> f16 = "logit" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_logit(x: *const bf16) -> bf16 = "logit" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_logit(x: *const f32) -> f32 = "logit" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_logit_fast(x: *const f32) -> f32 = "logit" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_logit(x: *const f64) -> f64 = "logit" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_logit_fast(x: *const f64) -> f64 = "logit" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_silu(x: *const f16) -> f16 = "silu" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_silu(x: *const bf16) -> bf16 = "silu" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_silu(x: *const f32) -> f32 = "silu" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_silu_fast(x: *const f32) -> f32 = "silu" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_silu(x: *const f64) -> f64 = "silu" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_silu_fast(x: *const f64) -> f64 = "silu" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_gelu(x: *const f16) -> f16 = "gelu" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_gelu(x: *const bf16) -> bf16 = "gelu" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_gelu(x: *const f32) -> f32 = "gelu" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_gelu_fast(x: *const f32) -> f32 = "gelu" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_gelu(x: *const f64) -> f64 = "gelu" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_gelu_fast(x: *const f64) -> f64 = "gelu" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_gelu_tanh(x: *const f16) -> f16 = "gelu_tanh" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_gelu_tanh(x: *const bf16) -> bf16 = "gelu_tanh" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_gelu_tanh(x: *const f32) -> f32 = "gelu_tanh" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_gelu_tanh_fast(x: *const f32) -> f32 = "gelu_tanh" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_gelu_tanh(x: *const f64) -> f64 = "gelu_tanh" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_gelu_tanh_fast(x: *const f64) -> f64 = "gelu_tanh" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_softplus(x: *const f16) -> f16 = "softplus" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_softplus(x: *const bf16) -> bf16 = "softplus" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_softplus(x: *const f32) -> f32 = "softplus" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_softplus_fast(x: *const f32) -> f32 = "softplus" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_softplus(x: *const f64) -> f64 = "softplus" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_softplus_fast(x: *const f64) -> f64 = "softplus" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_elu(x: *const f16, alpha: f32) -> f16 = "elu" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_elu(x: *const bf16, alpha: f32) -> bf16 = "elu" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_elu(x: *const f32, alpha: f32) -> f32 = "elu" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_elu_fast(x: *const f32, alpha: f32) -> f32 = "elu" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_elu(x: *const f64, alpha: f64) -> f64 = "elu" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_elu_fast(x: *const f64, alpha: f64) -> f64 = "elu" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_hardswish(x: *const f16) -> f16 = "hardswish" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_hardswish(x: *const bf16) -> bf16 = "hardswish" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_hardswish(x: *const f32) -> f32 = "hardswish" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_hardswish_fast(x: *const f32) -> f32 = "hardswish" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_hardswish(x: *const f64) -> f64 = "hardswish" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_hardswish_fast(x: *const f64) -> f64 = "hardswish" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_sin_cos(x: *const f16, first: *mut f16) -> f16 = "sin_cos" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_sin_cos(x: *const bf16, first: *mut bf16) -> bf16 = "sin_cos" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_sin_cos(x: *const f32, first: *mut f32) -> f32 = "sin_cos" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_sin_cos_fast(x: *const f32, first: *mut f32) -> f32 = "sin_cos" in f32, inputs: 1, fast: true);
entry!(ukernel_f64_sin_cos(x: *const f64, first: *mut f64) -> f64 = "sin_cos" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_sin_cos_fast(x: *const f64, first: *mut f64) -> f64 = "sin_cos" in f64, inputs: 1, fast: true);

entry!(ukernel_f16_convert_f16(x: *const f16) -> f16 = "convert_f16" in f16, inputs: 1, fast: false);
entry!(ukernel_f16_convert_bf16(x: *const bf16) -> f16 = "convert_bf16" in f16, inputs: 1, fast: false);
entry!(ukernel_f16_convert_f32(x: *const f32) -> f16 = "convert_f32" in f16, inputs: 1, fast: false);
entry!(ukernel_f16_convert_f64(x: *const f64) -> f16 = "convert_f64" in f16, inputs: 1, fast: false);
entry!(ukernel_f16_convert_i32(x: *const i32) -> f16 = "convert_i32" in f16, inputs: 1, fast: false);
entry!(ukernel_f16_convert_to_i32(x: *const f16) -> i32 = "convert_to_i32" in f16, inputs: 1, fast: false);
entry!(ukernel_bf16_convert_f16(x: *const f16) -> bf16 = "convert_f16" in bf16, inputs: 1, fast: false);
entry!(ukernel_bf16_convert_bf16(x: *const bf16) -> bf16 = "convert_bf16" in bf16, inputs: 1, fast: false);
entry!(ukernel_bf16_convert_f32(x: *const f32) -> bf16 = "convert_f32" in bf16, inputs: 1, fast: false);
entry!(ukernel_bf16_convert_f64(x: *const f64) -> bf16 = "convert_f64" in bf16, inputs: 1, fast: false);
entry!(ukernel_bf16_convert_i32(x: *const i32) -> bf16 = "convert_i32" in bf16, inputs: 1, fast: false);
entry!(ukernel_bf16_convert_to_i32(x: *const bf16) -> i32 = "convert_to_i32" in bf16, inputs: 1, fast: false);
entry!(ukernel_f32_convert_f16(x: *const f16) -> f32 = "convert_f16" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_convert_bf16(x: *const bf16) -> f32 = "convert_bf16" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_convert_f32(x: *const f32) -> f32 = "convert_f32" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_convert_f64(x: *const f64) -> f32 = "convert_f64" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_convert_i32(x: *const i32) -> f32 = "convert_i32" in f32, inputs: 1, fast: false);
entry!(ukernel_f32_convert_to_i32(x: *const f32) -> i32 = "convert_to_i32" in f32, inputs: 1, fast: false);
entry!(ukernel_f64_convert_f16(x: *const f16) -> f64 = "convert_f16" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_convert_bf16(x: *const bf16) -> f64 = "convert_bf16" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_convert_f32(x: *const f32) -> f64 = "convert_f32" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_convert_f64(x: *const f64) -> f64 = "convert_f64" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_convert_i32(x: *const i32) -> f64 = "convert_i32" in f64, inputs: 1, fast: false);
entry!(ukernel_f64_convert_to_i32(x: *const f64) -> i32 = "convert_to_i32" in f64, inputs: 1, fast: false);
