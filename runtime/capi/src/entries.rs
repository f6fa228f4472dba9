// Written by `cargo run -p codegen` from templates/listings/entries.rs.tera. Do not edit.

entry!(ukernel_f16_add(a: *const f16, b: *const f16) -> f16 = "add", inputs: 2, fast: false);
entry!(ukernel_f16_addc(a: *const f16, b: f16) -> f16 = "add", inputs: 2, fast: false);
entry!(ukernel_f16_add_minmax(a: *const f16, b: *const f16, min: f32, max: f32) -> f16 = "add_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f16_addc_minmax(a: *const f16, b: f16, min: f32, max: f32) -> f16 = "add_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_add(a: *const bf16, b: *const bf16) -> bf16 = "add", inputs: 2, fast: false);
entry!(ukernel_bf16_addc(a: *const bf16, b: bf16) -> bf16 = "add", inputs: 2, fast: false);
entry!(ukernel_bf16_add_minmax(a: *const bf16, b: *const bf16, min: f32, max: f32) -> bf16 = "add_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_addc_minmax(a: *const bf16, b: bf16, min: f32, max: f32) -> bf16 = "add_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_add(a: *const f32, b: *const f32) -> f32 = "add", inputs: 2, fast: false);
entry!(ukernel_f32_addc(a: *const f32, b: f32) -> f32 = "add", inputs: 2, fast: false);
entry!(ukernel_f32_add_minmax(a: *const f32, b: *const f32, min: f32, max: f32) -> f32 = "add_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_addc_minmax(a: *const f32, b: f32, min: f32, max: f32) -> f32 = "add_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_add(a: *const f64, b: *const f64) -> f64 = "add", inputs: 2, fast: false);
entry!(ukernel_f64_addc(a: *const f64, b: f64) -> f64 = "add", inputs: 2, fast: false);
entry!(ukernel_f64_add_minmax(a: *const f64, b: *const f64, min: f64, max: f64) -> f64 = "add_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_addc_minmax(a: *const f64, b: f64, min: f64, max: f64) -> f64 = "add_minmax", inputs: 2, fast: false, min <= max);

entry!(ukernel_f16_sub(a: *const f16, b: *const f16) -> f16 = "sub", inputs: 2, fast: false);
entry!(ukernel_f16_subc(a: *const f16, b: f16) -> f16 = "sub", inputs: 2, fast: false);
entry!(ukernel_f16_rsubc(a: f16, b: *const f16) -> f16 = "sub", inputs: 2, fast: false);
entry!(ukernel_f16_sub_minmax(a: *const f16, b: *const f16, min: f32, max: f32) -> f16 = "sub_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f16_subc_minmax(a: *const f16, b: f16, min: f32, max: f32) -> f16 = "sub_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f16_rsubc_minmax(a: f16, b: *const f16, min: f32, max: f32) -> f16 = "sub_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_sub(a: *const bf16, b: *const bf16) -> bf16 = "sub", inputs: 2, fast: false);
entry!(ukernel_bf16_subc(a: *const bf16, b: bf16) -> bf16 = "sub", inputs: 2, fast: false);
entry!(ukernel_bf16_rsubc(a: bf16, b: *const bf16) -> bf16 = "sub", inputs: 2, fast: false);
entry!(ukernel_bf16_sub_minmax(a: *const bf16, b: *const bf16, min: f32, max: f32) -> bf16 = "sub_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_subc_minmax(a: *const bf16, b: bf16, min: f32, max: f32) -> bf16 = "sub_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_rsubc_minmax(a: bf16, b: *const bf16, min: f32, max: f32) -> bf16 = "sub_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_sub(a: *const f32, b: *const f32) -> f32 = "sub", inputs: 2, fast: false);
entry!(ukernel_f32_subc(a: *const f32, b: f32) -> f32 = "sub", inputs: 2, fast: false);
entry!(ukernel_f32_rsubc(a: f32, b: *const f32) -> f32 = "sub", inputs: 2, fast: false);
entry!(ukernel_f32_sub_minmax(a: *const f32, b: *const f32, min: f32, max: f32) -> f32 = "sub_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_subc_minmax(a: *const f32, b: f32, min: f32, max: f32) -> f32 = "sub_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_rsubc_minmax(a: f32, b: *const f32, min: f32, max: f32) -> f32 = "sub_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_sub(a: *const f64, b: *const f64) -> f64 = "sub", inputs: 2, fast: false);
entry!(ukernel_f64_subc(a: *const f64, b: f64) -> f64 = "sub", inputs: 2, fast: false);
entry!(ukernel_f64_rsubc(a: f64, b: *const f64) -> f64 = "sub", inputs: 2, fast: false);
entry!(ukernel_f64_sub_minmax(a: *const f64, b: *const f64, min: f64, max: f64) -> f64 = "sub_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_subc_minmax(a: *const f64, b: f64, min: f64, max: f64) -> f64 = "sub_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_rsubc_minmax(a: f64, b: *const f64, min: f64, max: f64) -> f64 = "sub_minmax", inputs: 2, fast: false, min <= max);

entry!(ukernel_f16_mul(a: *const f16, b: *const f16) -> f16 = "mul", inputs: 2, fast: false);
entry!(ukernel_f16_mulc(a: *const f16, b: f16) -> f16 = "mul", inputs: 2, fast: false);
entry!(ukernel_f16_mul_minmax(a: *const f16, b: *const f16, min: f32, max: f32) -> f16 = "mul_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f16_mulc_minmax(a: *const f16, b: f16, min: f32, max: f32) -> f16 = "mul_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_mul(a: *const bf16, b: *const bf16) -> bf16 = "mul", inputs: 2, fast: false);
entry!(ukernel_bf16_mulc(a: *const bf16, b: bf16) -> bf16 = "mul", inputs: 2, fast: false);
entry!(ukernel_bf16_mul_minmax(a: *const bf16, b: *const bf16, min: f32, max: f32) -> bf16 = "mul_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_mulc_minmax(a: *const bf16, b: bf16, min: f32, max: f32) -> bf16 = "mul_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_mul(a: *const f32, b: *const f32) -> f32 = "mul", inputs: 2, fast: false);
entry!(ukernel_f32_mulc(a: *const f32, b: f32) -> f32 = "mul", inputs: 2, fast: false);
entry!(ukernel_f32_mul_minmax(a: *const f32, b: *const f32, min: f32, max: f32) -> f32 = "mul_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_mulc_minmax(a: *const f32, b: f32, min: f32, max: f32) -> f32 = "mul_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_mul(a: *const f64, b: *const f64) -> f64 = "mul", inputs: 2, fast: false);
entry!(ukernel_f64_mulc(a: *const f64, b: f64) -> f64 = "mul", inputs: 2, fast: false);
entry!(ukernel_f64_mul_minmax(a: *const f64, b: *const f64, min: f64, max: f64) -> f64 = "mul_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_mulc_minmax(a: *const f64, b: f64, min: f64, max: f64) -> f64 = "mul_minmax", inputs: 2, fast: false, min <= max);

entry!(ukernel_f16_div(a: *const f16, b: *const f16) -> f16 = "div", inputs: 2, fast: false);
entry!(ukernel_f16_divc(a: *const f16, b: f16) -> f16 = "div", inputs: 2, fast: false);
entry!(ukernel_f16_rdivc(a: f16, b: *const f16) -> f16 = "div", inputs: 2, fast: false);
entry!(ukernel_f16_div_minmax(a: *const f16, b: *const f16, min: f32, max: f32) -> f16 = "div_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f16_divc_minmax(a: *const f16, b: f16, min: f32, max: f32) -> f16 = "div_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f16_rdivc_minmax(a: f16, b: *const f16, min: f32, max: f32) -> f16 = "div_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_div(a: *const bf16, b: *const bf16) -> bf16 = "div", inputs: 2, fast: false);
entry!(ukernel_bf16_divc(a: *const bf16, b: bf16) -> bf16 = "div", inputs: 2, fast: false);
entry!(ukernel_bf16_rdivc(a: bf16, b: *const bf16) -> bf16 = "div", inputs: 2, fast: false);
entry!(ukernel_bf16_div_minmax(a: *const bf16, b: *const bf16, min: f32, max: f32) -> bf16 = "div_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_divc_minmax(a: *const bf16, b: bf16, min: f32, max: f32) -> bf16 = "div_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_bf16_rdivc_minmax(a: bf16, b: *const bf16, min: f32, max: f32) -> bf16 = "div_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_div(a: *const f32, b: *const f32) -> f32 = "div", inputs: 2, fast: false);
entry!(ukernel_f32_divc(a: *const f32, b: f32) -> f32 = "div", inputs: 2, fast: false);
entry!(ukernel_f32_rdivc(a: f32, b: *const f32) -> f32 = "div", inputs: 2, fast: false);
entry!(ukernel_f32_div_minmax(a: *const f32, b: *const f32, min: f32, max: f32) -> f32 = "div_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_divc_minmax(a: *const f32, b: f32, min: f32, max: f32) -> f32 = "div_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f32_rdivc_minmax(a: f32, b: *const f32, min: f32, max: f32) -> f32 = "div_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_div(a: *const f64, b: *const f64) -> f64 = "div", inputs: 2, fast: false);
entry!(ukernel_f64_divc(a: *const f64, b: f64) -> f64 = "div", inputs: 2, fast: false);
entry!(ukernel_f64_rdivc(a: f64, b: *const f64) -> f64 = "div", inputs: 2, fast: false);
entry!(ukernel_f64_div_minmax(a: *const f64, b: *const f64, min: f64, max: f64) -> f64 = "div_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_divc_minmax(a: *const f64, b: f64, min: f64, max: f64) -> f64 = "div_minmax", inputs: 2, fast: false, min <= max);
entry!(ukernel_f64_rdivc_minmax(a: f64, b: *const f64, min: f64, max: f64) -> f64 = "div_minmax", inputs: 2, fast: false, min <= max);

entry!(ukernel_f16_min(a: *const f16, b: *const f16) -> f16 = "min", inputs: 2, fast: false);
entry!(ukernel_f16_minc(a: *const f16, b: f16) -> f16 = "min", inputs: 2, fast: false);
entry!(ukernel_bf16_min(a: *const bf16, b: *const bf16) -> bf16 = "min", inputs: 2, fast: false);
entry!(ukernel_bf16_minc(a: *const bf16, b: bf16) -> bf16 = "min", inputs: 2, fast: false);
entry!(ukernel_f32_min(a: *const f32, b: *const f32) -> f32 = "min", inputs: 2, fast: false);
entry!(ukernel_f32_minc(a: *const f32, b: f32) -> f32 = "min", inputs: 2, fast: false);
entry!(ukernel_f64_min(a: *const f64, b: *const f64) -> f64 = "min", inputs: 2, fast: false);
entry!(ukernel_f64_minc(a: *const f64, b: f64) -> f64 = "min", inputs: 2, fast: false);

entry!(ukernel_f16_max(a: *const f16, b: *const f16) -> f16 = "max", inputs: 2, fast: false);
entry!(ukernel_f16_maxc(a: *const f16, b: f16) -> f16 = "max", inputs: 2, fast: false);
entry!(ukernel_bf16_max(a: *const bf16, b: *const bf16) -> bf16 = "max", inputs: 2, fast: false);
entry!(ukernel_bf16_maxc(a: *const bf16, b: bf16) -> bf16 = "max", inputs: 2, fast: false);
entry!(ukernel_f32_max(a: *const f32, b: *const f32) -> f32 = "max", inputs: 2, fast: false);
entry!(ukernel_f32_maxc(a: *const f32, b: f32) -> f32 = "max", inputs: 2, fast: false);
entry!(ukernel_f64_max(a: *const f64, b: *const f64) -> f64 = "max", inputs: 2, fast: false);
entry!(ukernel_f64_maxc(a: *const f64, b: f64) -> f64 = "max", inputs: 2, fast: false);

entry!(ukernel_f16_sqr_diff(a: *const f16, b: *const f16) -> f16 = "sqr_diff", inputs: 2, fast: false);
entry!(ukernel_f16_sqr_diffc(a: *const f16, b: f16) -> f16 = "sqr_diff", inputs: 2, fast: false);
entry!(ukernel_bf16_sqr_diff(a: *const bf16, b: *const bf16) -> bf16 = "sqr_diff", inputs: 2, fast: false);
entry!(ukernel_bf16_sqr_diffc(a: *const bf16, b: bf16) -> bf16 = "sqr_diff", inputs: 2, fast: false);
entry!(ukernel_f32_sqr_diff(a: *const f32, b: *const f32) -> f32 = "sqr_diff", inputs: 2, fast: false);
entry!(ukernel_f32_sqr_diffc(a: *const f32, b: f32) -> f32 = "sqr_diff", inputs: 2, fast: false);
entry!(ukernel_f64_sqr_diff(a: *const f64, b: *const f64) -> f64 = "sqr_diff", inputs: 2, fast: false);
entry!(ukernel_f64_sqr_diffc(a: *const f64, b: f64) -> f64 = "sqr_diff", inputs: 2, fast: false);

entry!(ukernel_f16_copysign(a: *const f16, b: *const f16) -> f16 = "copysign", inputs: 2, fast: false);
entry!(ukernel_f16_copysignc(a: *const f16, b: f16) -> f16 = "copysign", inputs: 2, fast: false);
entry!(ukernel_f16_rcopysignc(a: f16, b: *const f16) -> f16 = "copysign", inputs: 2, fast: false);
entry!(ukernel_bf16_copysign(a: *const bf16, b: *const bf16) -> bf16 = "copysign", inputs: 2, fast: false);
entry!(ukernel_bf16_copysignc(a: *const bf16, b: bf16) -> bf16 = "copysign", inputs: 2, fast: false);
entry!(ukernel_bf16_rcopysignc(a: bf16, b: *const bf16) -> bf16 = "copysign", inputs: 2, fast: false);
entry!(ukernel_f32_copysign(a: *const f32, b: *const f32) -> f32 = "copysign", inputs: 2, fast: false);
entry!(ukernel_f32_copysignc(a: *const f32, b: f32) -> f32 = "copysign", inputs: 2, fast: false);
entry!(ukernel_f32_rcopysignc(a: f32, b: *const f32) -> f32 = "copysign", inputs: 2, fast: false);
entry!(ukernel_f64_copysign(a: *const f64, b: *const f64) -> f64 = "copysign", inputs: 2, fast: false);
entry!(ukernel_f64_copysignc(a: *const f64, b: f64) -> f64 = "copysign", inputs: 2, fast: false);
entry!(ukernel_f64_rcopysignc(a: f64, b: *const f64) -> f64 = "copysign", inputs: 2, fast: false);

entry!(ukernel_f16_prelu(a: *const f16, b: *const f16) -> f16 = "prelu", inputs: 2, fast: false);
entry!(ukernel_f16_preluc(a: *const f16, b: f16) -> f16 = "prelu", inputs: 2, fast: false);
entry!(ukernel_f16_rpreluc(a: f16, b: *const f16) -> f16 = "prelu", inputs: 2, fast: false);
entry!(ukernel_bf16_prelu(a: *const bf16, b: *const bf16) -> bf16 = "prelu", inputs: 2, fast: false);
entry!(ukernel_bf16_preluc(a: *const bf16, b: bf16) -> bf16 = "prelu", inputs: 2, fast: false);
entry!(ukernel_bf16_rpreluc(a: bf16, b: *const bf16) -> bf16 = "prelu", inputs: 2, fast: false);
entry!(ukernel_f32_prelu(a: *const f32, b: *const f32) -> f32 = "prelu", inputs: 2, fast: false);
entry!(ukernel_f32_preluc(a: *const f32, b: f32) -> f32 = "prelu", inputs: 2, fast: false);
entry!(ukernel_f32_rpreluc(a: f32, b: *const f32) -> f32 = "prelu", inputs: 2, fast: false);
entry!(ukernel_f64_prelu(a: *const f64, b: *const f64) -> f64 = "prelu", inputs: 2, fast: false);
entry!(ukernel_f64_preluc(a: *const f64, b: f64) -> f64 = "prelu", inputs: 2, fast: false);
entry!(ukernel_f64_rpreluc(a: f64, b: *const f64) -> f64 = "prelu", inputs: 2, fast: false);

entry!(ukernel_f16_ldexp(a: *const f16, b: *const i32) -> f16 = "ldexp", inputs: 2, fast: false);
entry!(ukernel_f16_ldexpc(a: *const f16, b: i32) -> f16 = "ldexp", inputs: 2, fast: false);
entry!(ukernel_f16_rldexpc(a: f16, b: *const i32) -> f16 = "ldexp", inputs: 2, fast: false);
entry!(ukernel_bf16_ldexp(a: *const bf16, b: *const i32) -> bf16 = "ldexp", inputs: 2, fast: false);
entry!(ukernel_bf16_ldexpc(a: *const bf16, b: i32) -> bf16 = "ldexp", inputs: 2, fast: false);
entry!(ukernel_bf16_rldexpc(a: bf16, b: *const i32) -> bf16 = "ldexp", inputs: 2, fast: false);
entry!(ukernel_f32_ldexp(a: *const f32, b: *const i32) -> f32 = "ldexp", inputs: 2, fast: false);
entry!(ukernel_f32_ldexpc(a: *const f32, b: i32) -> f32 = "ldexp", inputs: 2, fast: false);
entry!(ukernel_f32_rldexpc(a: f32, b: *const i32) -> f32 = "ldexp", inputs: 2, fast: false);
entry!(ukernel_f64_ldexp(a: *const f64, b: *const i32) -> f64 = "ldexp", inputs: 2, fast: false);
entry!(ukernel_f64_ldexpc(a: *const f64, b: i32) -> f64 = "ldexp", inputs: 2, fast: false);
entry!(ukernel_f64_rldexpc(a: f64, b: *const i32) -> f64 = "ldexp", inputs: 2, fast: false);

entry!(ukernel_f16_mul_add(a: *const f16, b: *const f16, c: *const f16) -> f16 = "mul_add", inputs: 3, fast: false);
entry!(ukernel_bf16_mul_add(a: *const bf16, b: *const bf16, c: *const bf16) -> bf16 = "mul_add", inputs: 3, fast: false);
entry!(ukernel_f32_mul_add(a: *const f32, b: *const f32, c: *const f32) -> f32 = "mul_add", inputs: 3, fast: false);
entry!(ukernel_f64_mul_add(a: *const f64, b: *const f64, c: *const f64) -> f64 = "mul_add", inputs: 3, fast: false);

entry!(ukernel_f16_abs(x: *const f16) -> f16 = "abs", inputs: 1, fast: false);
entry!(ukernel_bf16_abs(x: *const bf16) -> bf16 = "abs", inputs: 1, fast: false);
entry!(ukernel_f32_abs(x: *const f32) -> f32 = "abs", inputs: 1, fast: false);
entry!(ukernel_f64_abs(x: *const f64) -> f64 = "abs", inputs: 1, fast: false);

entry!(ukernel_f16_neg(x: *const f16) -> f16 = "neg", inputs: 1, fast: false);
entry!(ukernel_bf16_neg(x: *const bf16) -> bf16 = "neg", inputs: 1, fast: false);
entry!(ukernel_f32_neg(x: *const f32) -> f32 = "neg", inputs: 1, fast: false);
entry!(ukernel_f64_neg(x: *const f64) -> f64 = "neg", inputs: 1, fast: false);

entry!(ukernel_f16_sqr(x: *const f16) -> f16 = "sqr", inputs: 1, fast: false);
entry!(ukernel_bf16_sqr(x: *const bf16) -> bf16 = "sqr", inputs: 1, fast: false);
entry!(ukernel_f32_sqr(x: *const f32) -> f32 = "sqr", inputs: 1, fast: false);
entry!(ukernel_f64_sqr(x: *const f64) -> f64 = "sqr", inputs: 1, fast: false);

entry!(ukernel_f16_sqrt(x: *const f16) -> f16 = "sqrt", inputs: 1, fast: false);
entry!(ukernel_bf16_sqrt(x: *const bf16) -> bf16 = "sqrt", inputs: 1, fast: false);
entry!(ukernel_f32_sqrt(x: *const f32) -> f32 = "sqrt", inputs: 1, fast: false);
entry!(ukernel_f64_sqrt(x: *const f64) -> f64 = "sqrt", inputs: 1, fast: false);

entry!(ukernel_f16_recip(x: *const f16) -> f16 = "recip", inputs: 1, fast: false);
entry!(ukernel_bf16_recip(x: *const bf16) -> bf16 = "recip", inputs: 1, fast: false);
entry!(ukernel_f32_recip(x: *const f32) -> f32 = "recip", inputs: 1, fast: false);
entry!(ukernel_f64_recip(x: *const f64) -> f64 = "recip", inputs: 1, fast: false);

entry!(ukernel_f16_floor(x: *const f16) -> f16 = "floor", inputs: 1, fast: false);
entry!(ukernel_bf16_floor(x: *const bf16) -> bf16 = "floor", inputs: 1, fast: false);
entry!(ukernel_f32_floor(x: *const f32) -> f32 = "floor", inputs: 1, fast: false);
entry!(ukernel_f64_floor(x: *const f64) -> f64 = "floor", inputs: 1, fast: false);

entry!(ukernel_f16_ceil(x: *const f16) -> f16 = "ceil", inputs: 1, fast: false);
entry!(ukernel_bf16_ceil(x: *const bf16) -> bf16 = "ceil", inputs: 1, fast: false);
entry!(ukernel_f32_ceil(x: *const f32) -> f32 = "ceil", inputs: 1, fast: false);
entry!(ukernel_f64_ceil(x: *const f64) -> f64 = "ceil", inputs: 1, fast: false);

entry!(ukernel_f16_trunc(x: *const f16) -> f16 = "trunc", inputs: 1, fast: false);
entry!(ukernel_bf16_trunc(x: *const bf16) -> bf16 = "trunc", inputs: 1, fast: false);
entry!(ukernel_f32_trunc(x: *const f32) -> f32 = "trunc", inputs: 1, fast: false);
entry!(ukernel_f64_trunc(x: *const f64) -> f64 = "trunc", inputs: 1, fast: false);

entry!(ukernel_f16_round_even(x: *const f16) -> f16 = "round_even", inputs: 1, fast: false);
entry!(ukernel_bf16_round_even(x: *const bf16) -> bf16 = "round_even", inputs: 1, fast: false);
entry!(ukernel_f32_round_even(x: *const f32) -> f32 = "round_even", inputs: 1, fast: false);
entry!(ukernel_f64_round_even(x: *const f64) -> f64 = "round_even", inputs: 1, fast: false);

entry!(ukernel_f16_clamp(x: *const f16, min: f32, max: f32) -> f16 = "clamp", inputs: 1, fast: false, min <= max);
entry!(ukernel_bf16_clamp(x: *const bf16, min: f32, max: f32) -> bf16 = "clamp", inputs: 1, fast: false, min <= max);
entry!(ukernel_f32_clamp(x: *const f32, min: f32, max: f32) -> f32 = "clamp", inputs: 1, fast: false, min <= max);
entry!(ukernel_f64_clamp(x: *const f64, min: f64, max: f64) -> f64 = "clamp", inputs: 1, fast: false, min <= max);

entry!(ukernel_f16_relu(x: *const f16) -> f16 = "relu", inputs: 1, fast: false);
entry!(ukernel_bf16_relu(x: *const bf16) -> bf16 = "relu", inputs: 1, fast: false);
entry!(ukernel_f32_relu(x: *const f32) -> f32 = "relu", inputs: 1, fast: false);
entry!(ukernel_f64_relu(x: *const f64) -> f64 = "relu", inputs: 1, fast: false);

entry!(ukernel_f16_leaky_relu(x: *const f16, alpha: f32) -> f16 = "leaky_relu", inputs: 1, fast: false);
entry!(ukernel_bf16_leaky_relu(x: *const bf16, alpha: f32) -> bf16 = "leaky_relu", inputs: 1, fast: false);
entry!(ukernel_f32_leaky_relu(x: *const f32, alpha: f32) -> f32 = "leaky_relu", inputs: 1, fast: false);
entry!(ukernel_f64_leaky_relu(x: *const f64, alpha: f64) -> f64 = "leaky_relu", inputs: 1, fast: false);

entry!(ukernel_f16_exp(x: *const f16) -> f16 = "exp", inputs: 1, fast: false);
entry!(ukernel_bf16_exp(x: *const bf16) -> bf16 = "exp", inputs: 1, fast: false);
entry!(ukernel_f32_exp(x: *const f32) -> f32 = "exp", inputs: 1, fast: false);
entry!(ukernel_f32_exp_fast(x: *const f32) -> f32 = "exp", inputs: 1, fast: true);
entry!(ukernel_f64_exp(x: *const f64) -> f64 = "exp", inputs: 1, fast: false);
entry!(ukernel_f64_exp_fast(x: *const f64) -> f64 = "exp", inputs: 1, fast: true);

entry!(ukernel_f16_exp2(x: *const f16) -> f16 = "exp2", inputs: 1, fast: false);
entry!(ukernel_bf16_exp2(x: *const bf16) -> bf16 = "exp2", inputs: 1, fast: false);
entry!(ukernel_f32_exp2(x: *const f32) -> f32 = "exp2", inputs: 1, fast: false);
entry!(ukernel_f32_exp2_fast(x: *const f32) -> f32 = "exp2", inputs: 1, fast: true);
entry!(ukernel_f64_exp2(x: *const f64) -> f64 = "exp2", inputs: 1, fast: false);
entry!(ukernel_f64_exp2_fast(x: *const f64) -> f64 = "exp2", inputs: 1, fast: true);

entry!(ukernel_f16_expm1(x: *const f16) -> f16 = "expm1", inputs: 1, fast: false);
entry!(ukernel_bf16_expm1(x: *const bf16) -> bf16 = "expm1", inputs: 1, fast: false);
entry!(ukernel_f32_expm1(x: *const f32) -> f32 = "expm1", inputs: 1, fast: false);
entry!(ukernel_f32_expm1_fast(x: *const f32) -> f32 = "expm1", inputs: 1, fast: true);
entry!(ukernel_f64_expm1(x: *const f64) -> f64 = "expm1", inputs: 1, fast: false);
entry!(ukernel_f64_expm1_fast(x: *const f64) -> f64 = "expm1", inputs: 1, fast: true);

entry!(ukernel_f16_log(x: *const f16) -> f16 = "log", inputs: 1, fast: false);
entry!(ukernel_bf16_log(x: *const bf16) -> bf16 = "log", inputs: 1, fast: false);
entry!(ukernel_f32_log(x: *const f32) -> f32 = "log", inputs: 1, fast: false);
entry!(ukernel_f32_log_fast(x: *const f32) -> f32 = "log", inputs: 1, fast: true);
entry!(ukernel_f64_log(x: *const f64) -> f64 = "log", inputs: 1, fast: false);
entry!(ukernel_f64_log_fast(x: *const f64) -> f64 = "log", inputs: 1, fast: true);

entry!(ukernel_f16_log2(x: *const f16) -> f16 = "log2", inputs: 1, fast: false);
entry!(ukernel_bf16_log2(x: *const bf16) -> bf16 = "log2", inputs: 1, fast: false);
entry!(ukernel_f32_log2(x: *const f32) -> f32 = "log2", inputs: 1, fast: false);
entry!(ukernel_f32_log2_fast(x: *const f32) -> f32 = "log2", inputs: 1, fast: true);
entry!(ukernel_f64_log2(x: *const f64) -> f64 = "log2", inputs: 1, fast: false);
entry!(ukernel_f64_log2_fast(x: *const f64) -> f64 = "log2", inputs: 1, fast: true);

entry!(ukernel_f16_log10(x: *const f16) -> f16 = "log10", inputs: 1, fast: false);
entry!(ukernel_bf16_log10(x: *const bf16) -> bf16 = "log10", inputs: 1, fast: false);
entry!(ukernel_f32_log10(x: *const f32) -> f32 = "log10", inputs: 1, fast: false);
entry!(ukernel_f32_log10_fast(x: *const f32) -> f32 = "log10", inputs: 1, fast: true);
entry!(ukernel_f64_log10(x: *const f64) -> f64 = "log10", inputs: 1, fast: false);
entry!(ukernel_f64_log10_fast(x: *const f64) -> f64 = "log10", inputs: 1, fast: true);

entry!(ukernel_f16_log1p(x: *const f16) -> f16 = "log1p", inputs: 1, fast: false);
entry!(ukernel_bf16_log1p(x: *const bf16) -> bf16 = "log1p", inputs: 1, fast: false);
entry!(ukernel_f32_log1p(x: *const f32) -> f32 = "log1p", inputs: 1, fast: false);
entry!(ukernel_f32_log1p_fast(x: *const f32) -> f32 = "log1p", inputs: 1, fast: true);
entry!(ukernel_f64_log1p(x: *const f64) -> f64 = "log1p", inputs: 1, fast: false);
entry!(ukernel_f64_log1p_fast(x: *const f64) -> f64 = "log1p", inputs: 1, fast: true);

entry!(ukernel_f16_pow(a: *const f16, b: *const f16) -> f16 = "pow", inputs: 2, fast: false);
entry!(ukernel_f16_powc(a: *const f16, b: f16) -> f16 = "pow", inputs: 2, fast: false);
entry!(ukernel_f16_rpowc(a: f16, b: *const f16) -> f16 = "pow", inputs: 2, fast: false);
entry!(ukernel_bf16_pow(a: *const bf16, b: *const bf16) -> bf16 = "pow", inputs: 2, fast: false);
entry!(ukernel_bf16_powc(a: *const bf16, b: bf16) -> bf16 = "pow", inputs: 2, fast: false);
entry!(ukernel_bf16_rpowc(a: bf16, b: *const bf16) -> bf16 = "pow", inputs: 2, fast: false);
entry!(ukernel_f32_pow(a: *const f32, b: *const f32) -> f32 = "pow", inputs: 2, fast: false);
entry!(ukernel_f32_pow_fast(a: *const f32, b: *const f32) -> f32 = "pow", inputs: 2, fast: true);
entry!(ukernel_f32_powc(a: *const f32, b: f32) -> f32 = "pow", inputs: 2, fast: false);
entry!(ukernel_f32_powc_fast(a: *const f32, b: f32) -> f32 = "pow", inputs: 2, fast: true);
entry!(ukernel_f32_rpowc(a: f32, b: *const f32) -> f32 = "pow", inputs: 2, fast: false);
entry!(ukernel_f32_rpowc_fast(a: f32, b: *const f32) -> f32 = "pow", inputs: 2, fast: true);
entry!(ukernel_f64_pow(a: *const f64, b: *const f64) -> f64 = "pow", inputs: 2, fast: false);
entry!(ukernel_f64_pow_fast(a: *const f64, b: *const f64) -> f64 = "pow", inputs: 2, fast: true);
entry!(ukernel_f64_powc(a: *const f64, b: f64) -> f64 = "pow", inputs: 2, fast: false);
entry!(ukernel_f64_powc_fast(a: *const f64, b: f64) -> f64 = "pow", inputs: 2, fast: true);
entry!(ukernel_f64_rpowc(a: f64, b: *const f64) -> f64 = "pow", inputs: 2, fast: false);
entry!(ukernel_f64_rpowc_fast(a: f64, b: *const f64) -> f64 = "pow", inputs: 2, fast: true);

entry!(ukernel_f16_rsqrt(x: *const f16) -> f16 = "rsqrt", inputs: 1, fast: false);
entry!(ukernel_bf16_rsqrt(x: *const bf16) -> bf16 = "rsqrt", inputs: 1, fast: false);
entry!(ukernel_f32_rsqrt(x: *const f32) -> f32 = "rsqrt", inputs: 1, fast: false);
entry!(ukernel_f32_rsqrt_fast(x: *const f32) -> f32 = "rsqrt", inputs: 1, fast: true);
entry!(ukernel_f64_rsqrt(x: *const f64) -> f64 = "rsqrt", inputs: 1, fast: false);
entry!(ukernel_f64_rsqrt_fast(x: *const f64) -> f64 = "rsqrt", inputs: 1, fast: true);

entry!(ukernel_f16_sin(x: *const f16) -> f16 = "sin", inputs: 1, fast: false);
entry!(ukernel_bf16_sin(x: *const bf16) -> bf16 = "sin", inputs: 1, fast: false);
entry!(ukernel_f32_sin(x: *const f32) -> f32 = "sin", inputs: 1, fast: false);
entry!(ukernel_f32_sin_fast(x: *const f32) -> f32 = "sin", inputs: 1, fast: true);
entry!(ukernel_f64_sin(x: *const f64) -> f64 = "sin", inputs: 1, fast: false);
entry!(ukernel_f64_sin_fast(x: *const f64) -> f64 = "sin", inputs: 1, fast: true);

entry!(ukernel_f16_cos(x: *const f16) -> f16 = "cos", inputs: 1, fast: false);
entry!(ukernel_bf16_cos(x: *const bf16) -> bf16 = "cos", inputs: 1, fast: false);
entry!(ukernel_f32_cos(x: *const f32) -> f32 = "cos", inputs: 1, fast: false);
entry!(ukernel_f32_cos_fast(x: *const f32) -> f32 = "cos", inputs: 1, fast: true);
entry!(ukernel_f64_cos(x: *const f64) -> f64 = "cos", inputs: 1, fast: false);
entry!(ukernel_f64_cos_fast(x: *const f64) -> f64 = "cos", inputs: 1, fast: true);

entry!(ukernel_f16_atan2(a: *const f16, b: *const f16) -> f16 = "atan2", inputs: 2, fast: false);
entry!(ukernel_f16_atan2c(a: *const f16, b: f16) -> f16 = "atan2", inputs: 2, fast: false);
entry!(ukernel_f16_ratan2c(a: f16, b: *const f16) -> f16 = "atan2", inputs: 2, fast: false);
entry!(ukernel_bf16_atan2(a: *const bf16, b: *const bf16) -> bf16 = "atan2", inputs: 2, fast: false);
entry!(ukernel_bf16_atan2c(a: *const bf16, b: bf16) -> bf16 = "atan2", inputs: 2, fast: false);
entry!(ukernel_bf16_ratan2c(a: bf16, b: *const bf16) -> bf16 = "atan2", inputs: 2, fast: false);
entry!(ukernel_f32_atan2(a: *const f32, b: *const f32) -> f32 = "atan2", inputs: 2, fast: false);
entry!(ukernel_f32_atan2_fast(a: *const f32, b: *const f32) -> f32 = "atan2", inputs: 2, fast: true);
entry!(ukernel_f32_atan2c(a: *const f32, b: f32) -> f32 = "atan2", inputs: 2, fast: false);
entry!(ukernel_f32_atan2c_fast(a: *const f32, b: f32) -> f32 = "atan2", inputs: 2, fast: true);
entry!(ukernel_f32_ratan2c(a: f32, b: *const f32) -> f32 = "atan2", inputs: 2, fast: false);
entry!(ukernel_f32_ratan2c_fast(a: f32, b: *const f32) -> f32 = "atan2", inputs: 2, fast: true);
entry!(ukernel_f64_atan2(a: *const f64, b: *const f64) -> f64 = "atan2", inputs: 2, fast: false);
entry!(ukernel_f64_atan2_fast(a: *const f64, b: *const f64) -> f64 = "atan2", inputs: 2, fast: true);
entry!(ukernel_f64_atan2c(a: *const f64, b: f64) -> f64 = "atan2", inputs: 2, fast: false);
entry!(ukernel_f64_atan2c_fast(a: *const f64, b: f64) -> f64 = "atan2", inputs: 2, fast: true);
entry!(ukernel_f64_ratan2c(a: f64, b: *const f64) -> f64 = "atan2", inputs: 2, fast: false);
entry!(ukernel_f64_ratan2c_fast(a: f64, b: *const f64) -> f64 = "atan2", inputs: 2, fast: true);

entry!(ukernel_f16_tanh(x: *const f16) -> f16 = "tanh", inputs: 1, fast: false);
entry!(ukernel_bf16_tanh(x: *const bf16) -> bf16 = "tanh", inputs: 1, fast: false);
entry!(ukernel_f32_tanh(x: *const f32) -> f32 = "tanh", inputs: 1, fast: false);
entry!(ukernel_f32_tanh_fast(x: *const f32) -> f32 = "tanh", inputs: 1, fast: true);
entry!(ukernel_f64_tanh(x: *const f64) -> f64 = "tanh", inputs: 1, fast: false);
entry!(ukernel_f64_tanh_fast(x: *const f64) -> f64 = "tanh", inputs: 1, fast: true);

entry!(ukernel_f16_erf(x: *const f16) -> f16 = "erf", inputs: 1, fast: false);
entry!(ukernel_bf16_erf(x: *const bf16) -> bf16 = "erf", inputs: 1, fast: false);
entry!(ukernel_f32_erf(x: *const f32) -> f32 = "erf", inputs: 1, fast: false);
entry!(ukernel_f32_erf_fast(x: *const f32) -> f32 = "erf", inputs: 1, fast: true);
entry!(ukernel_f64_erf(x: *const f64) -> f64 = "erf", inputs: 1, fast: false);
entry!(ukernel_f64_erf_fast(x: *const f64) -> f64 = "erf", inputs: 1, fast: true);

entry!(ukernel_f16_erfc(x: *const f16) -> f16 = "erfc", inputs: 1, fast: false);
entry!(ukernel_bf16_erfc(x: *const bf16) -> bf16 = "erfc", inputs: 1, fast: false);
entry!(ukernel_f32_erfc(x: *const f32) -> f32 = "erfc", inputs: 1, fast: false);
entry!(ukernel_f32_erfc_fast(x: *const f32) -> f32 = "erfc", inputs: 1, fast: true);
entry!(ukernel_f64_erfc(x: *const f64) -> f64 = "erfc", inputs: 1, fast: false);
entry!(ukernel_f64_erfc_fast(x: *const f64) -> f64 = "erfc", inputs: 1, fast: true);

entry!(ukernel_f16_i0(x: *const f16) -> f16 = "i0", inputs: 1, fast: false);
entry!(ukernel_bf16_i0(x: *const bf16) -> bf16 = "i0", inputs: 1, fast: false);
entry!(ukernel_f32_i0(x: *const f32) -> f32 = "i0", inputs: 1, fast: false);
entry!(ukernel_f32_i0_fast(x: *const f32) -> f32 = "i0", inputs: 1, fast: true);
entry!(ukernel_f64_i0(x: *const f64) -> f64 = "i0", inputs: 1, fast: false);
entry!(ukernel_f64_i0_fast(x: *const f64) -> f64 = "i0", inputs: 1, fast: true);

entry!(ukernel_f16_i0e(x: *const f16) -> f16 = "i0e", inputs: 1, fast: false);
entry!(ukernel_bf16_i0e(x: *const bf16) -> bf16 = "i0e", inputs: 1, fast: false);
entry!(ukernel_f32_i0e(x: *const f32) -> f32 = "i0e", inputs: 1, fast: false);
entry!(ukernel_f32_i0e_fast(x: *const f32) -> f32 = "i0e", inputs: 1, fast: true);
entry!(ukernel_f64_i0e(x: *const f64) -> f64 = "i0e", inputs: 1, fast: false);
entry!(ukernel_f64_i0e_fast(x: *const f64) -> f64 = "i0e", inputs: 1, fast: true);

entry!(ukernel_f16_i1(x: *const f16) -> f16 = "i1", inputs: 1, fast: false);
entry!(ukernel_bf16_i1(x: *const bf16) -> bf16 = "i1", inputs: 1, fast: false);
entry!(ukernel_f32_i1(x: *const f32) -> f32 = "i1", inputs: 1, fast: false);
entry!(ukernel_f32_i1_fast(x: *const f32) -> f32 = "i1", inputs: 1, fast: true);
entry!(ukernel_f64_i1(x: *const f64) -> f64 = "i1", inputs: 1, fast: false);
entry!(ukernel_f64_i1_fast(x: *const f64) -> f64 = "i1", inputs: 1, fast: true);

entry!(ukernel_f16_i1e(x: *const f16) -> f16 = "i1e", inputs: 1, fast: false);
entry!(ukernel_bf16_i1e(x: *const bf16) -> bf16 = "i1e", inputs: 1, fast: false);
entry!(ukernel_f32_i1e(x: *const f32) -> f32 = "i1e", inputs: 1, fast: false);
entry!(ukernel_f32_i1e_fast(x: *const f32) -> f32 = "i1e", inputs: 1, fast: true);
entry!(ukernel_f64_i1e(x: *const f64) -> f64 = "i1e", inputs: 1, fast: false);
entry!(ukernel_f64_i1e_fast(x: *const f64) -> f64 = "i1e", inputs: 1, fast: true);

entry!(ukernel_f16_sigmoid(x: *const f16) -> f16 = "sigmoid", inputs: 1, fast: false);
entry!(ukernel_bf16_sigmoid(x: *const bf16) -> bf16 = "sigmoid", inputs: 1, fast: false);
entry!(ukernel_f32_sigmoid(x: *const f32) -> f32 = "sigmoid", inputs: 1, fast: false);
entry!(ukernel_f32_sigmoid_fast(x: *const f32) -> f32 = "sigmoid", inputs: 1, fast: true);
entry!(ukernel_f64_sigmoid(x: *const f64) -> f64 = "sigmoid", inputs: 1, fast: false);
entry!(ukernel_f64_sigmoid_fast(x: *const f64) -> f64 = "sigmoid", inputs: 1, fast: true);

entry!(ukernel_f16_silu(x: *const f16) -> f16 = "silu", inputs: 1, fast: false);
entry!(ukernel_bf16_silu(x: *const bf16) -> bf16 = "silu", inputs: 1, fast: false);
entry!(ukernel_f32_silu(x: *const f32) -> f32 = "silu", inputs: 1, fast: false);
entry!(ukernel_f32_silu_fast(x: *const f32) -> f32 = "silu", inputs: 1, fast: true);
entry!(ukernel_f64_silu(x: *const f64) -> f64 = "silu", inputs: 1, fast: false);
entry!(ukernel_f64_silu_fast(x: *const f64) -> f64 = "silu", inputs: 1, fast: true);

entry!(ukernel_f16_gelu(x: *const f16) -> f16 = "gelu", inputs: 1, fast: false);
entry!(ukernel_bf16_gelu(x: *const bf16) -> bf16 = "gelu", inputs: 1, fast: false);
entry!(ukernel_f32_gelu(x: *const f32) -> f32 = "gelu", inputs: 1, fast: false);
entry!(ukernel_f32_gelu_fast(x: *const f32) -> f32 = "gelu", inputs: 1, fast: true);
entry!(ukernel_f64_gelu(x: *const f64) -> f64 = "gelu", inputs: 1, fast: false);
entry!(ukernel_f64_gelu_fast(x: *const f64) -> f64 = "gelu", inputs: 1, fast: true);

entry!(ukernel_f16_gelu_tanh(x: *const f16) -> f16 = "gelu_tanh", inputs: 1, fast: false);
entry!(ukernel_bf16_gelu_tanh(x: *const bf16) -> bf16 = "gelu_tanh", inputs: 1, fast: false);
entry!(ukernel_f32_gelu_tanh(x: *const f32) -> f32 = "gelu_tanh", inputs: 1, fast: false);
entry!(ukernel_f32_gelu_tanh_fast(x: *const f32) -> f32 = "gelu_tanh", inputs: 1, fast: true);
entry!(ukernel_f64_gelu_tanh(x: *const f64) -> f64 = "gelu_tanh", inputs: 1, fast: false);
entry!(ukernel_f64_gelu_tanh_fast(x: *const f64) -> f64 = "gelu_tanh", inputs: 1, fast: true);

entry!(ukernel_f16_softplus(x: *const f16) -> f16 = "softplus", inputs: 1, fast: false);
entry!(ukernel_bf16_softplus(x: *const bf16) -> bf16 = "softplus", inputs: 1, fast: false);
entry!(ukernel_f32_softplus(x: *const f32) -> f32 = "softplus", inputs: 1, fast: false);
entry!(ukernel_f32_softplus_fast(x: *const f32) -> f32 = "softplus", inputs: 1, fast: true);
entry!(ukernel_f64_softplus(x: *const f64) -> f64 = "softplus", inputs: 1, fast: false);
entry!(ukernel_f64_softplus_fast(x: *const f64) -> f64 = "softplus", inputs: 1, fast: true);

entry!(ukernel_f16_elu(x: *const f16, alpha: f32) -> f16 = "elu", inputs: 1, fast: false);
entry!(ukernel_bf16_elu(x: *const bf16, alpha: f32) -> bf16 = "elu", inputs: 1, fast: false);
entry!(ukernel_f32_elu(x: *const f32, alpha: f32) -> f32 = "elu", inputs: 1, fast: false);
entry!(ukernel_f32_elu_fast(x: *const f32, alpha: f32) -> f32 = "elu", inputs: 1, fast: true);
entry!(ukernel_f64_elu(x: *const f64, alpha: f64) -> f64 = "elu", inputs: 1, fast: false);
entry!(ukernel_f64_elu_fast(x: *const f64, alpha: f64) -> f64 = "elu", inputs: 1, fast: true);

entry!(ukernel_f16_hardswish(x: *const f16) -> f16 = "hardswish", inputs: 1, fast: false);
entry!(ukernel_bf16_hardswish(x: *const bf16) -> bf16 = "hardswish", inputs: 1, fast: false);
entry!(ukernel_f32_hardswish(x: *const f32) -> f32 = "hardswish", inputs: 1, fast: false);
entry!(ukernel_f32_hardswish_fast(x: *const f32) -> f32 = "hardswish", inputs: 1, fast: true);
entry!(ukernel_f64_hardswish(x: *const f64) -> f64 = "hardswish", inputs: 1, fast: false);
entry!(ukernel_f64_hardswish_fast(x: *const f64) -> f64 = "hardswish", inputs: 1, fast: true);

entry!(ukernel_f16_convert_f16(x: *const f16) -> f16 = "convert_f16", inputs: 1, fast: false);
entry!(ukernel_f16_convert_bf16(x: *const bf16) -> f16 = "convert_bf16", inputs: 1, fast: false);
entry!(ukernel_f16_convert_f32(x: *const f32) -> f16 = "convert_f32", inputs: 1, fast: false);
entry!(ukernel_f16_convert_f64(x: *const f64) -> f16 = "convert_f64", inputs: 1, fast: false);
entry!(ukernel_bf16_convert_f16(x: *const f16) -> bf16 = "convert_f16", inputs: 1, fast: false);
entry!(ukernel_bf16_convert_bf16(x: *const bf16) -> bf16 = "convert_bf16", inputs: 1, fast: false);
entry!(ukernel_bf16_convert_f32(x: *const f32) -> bf16 = "convert_f32", inputs: 1, fast: false);
entry!(ukernel_bf16_convert_f64(x: *const f64) -> bf16 = "convert_f64", inputs: 1, fast: false);
entry!(ukernel_f32_convert_f16(x: *const f16) -> f32 = "convert_f16", inputs: 1, fast: false);
entry!(ukernel_f32_convert_bf16(x: *const bf16) -> f32 = "convert_bf16", inputs: 1, fast: false);
entry!(ukernel_f32_convert_f32(x: *const f32) -> f32 = "convert_f32", inputs: 1, fast: false);
entry!(ukernel_f32_convert_f64(x: *const f64) -> f32 = "convert_f64", inputs: 1, fast: false);
entry!(ukernel_f64_convert_f16(x: *const f16) -> f64 = "convert_f16", inputs: 1, fast: false);
entry!(ukernel_f64_convert_bf16(x: *const bf16) -> f64 = "convert_bf16", inputs: 1, fast: false);
entry!(ukernel_f64_convert_f32(x: *const f32) -> f64 = "convert_f32", inputs: 1, fast: false);
entry!(ukernel_f64_convert_f64(x: *const f64) -> f64 = "convert_f64", inputs: 1, fast: false);
