// Written by `cargo run -p codegen` from templates/c/entries.rs.tera. Do not edit.

entry!(ukernel_f16_add(a: *const f16, b: *const f16) -> f16 = add::F16_ADD[0], fast: false);
entry!(ukernel_f16_addc(a: *const f16, b: f16) -> f16 = add::F16_ADD[1], fast: false);
entry!(ukernel_f16_add_minmax(a: *const f16, b: *const f16, min: f32, max: f32) -> f16 = add::F16_ADD_MINMAX[0], fast: false, min <= max);
entry!(ukernel_f16_addc_minmax(a: *const f16, b: f16, min: f32, max: f32) -> f16 = add::F16_ADD_MINMAX[1], fast: false, min <= max);
entry!(ukernel_bf16_add(a: *const bf16, b: *const bf16) -> bf16 = add::BF16_ADD[0], fast: false);
entry!(ukernel_bf16_addc(a: *const bf16, b: bf16) -> bf16 = add::BF16_ADD[1], fast: false);
entry!(ukernel_bf16_add_minmax(a: *const bf16, b: *const bf16, min: f32, max: f32) -> bf16 = add::BF16_ADD_MINMAX[0], fast: false, min <= max);
entry!(ukernel_bf16_addc_minmax(a: *const bf16, b: bf16, min: f32, max: f32) -> bf16 = add::BF16_ADD_MINMAX[1], fast: false, min <= max);
entry!(ukernel_f32_add(a: *const f32, b: *const f32) -> f32 = add::F32_ADD[0], fast: false);
entry!(ukernel_f32_addc(a: *const f32, b: f32) -> f32 = add::F32_ADD[1], fast: false);
entry!(ukernel_f32_add_minmax(a: *const f32, b: *const f32, min: f32, max: f32) -> f32 = add::F32_ADD_MINMAX[0], fast: false, min <= max);
entry!(ukernel_f32_addc_minmax(a: *const f32, b: f32, min: f32, max: f32) -> f32 = add::F32_ADD_MINMAX[1], fast: false, min <= max);
entry!(ukernel_f64_add(a: *const f64, b: *const f64) -> f64 = add::F64_ADD[0], fast: false);
entry!(ukernel_f64_addc(a: *const f64, b: f64) -> f64 = add::F64_ADD[1], fast: false);
entry!(ukernel_f64_add_minmax(a: *const f64, b: *const f64, min: f64, max: f64) -> f64 = add::F64_ADD_MINMAX[0], fast: false, min <= max);
entry!(ukernel_f64_addc_minmax(a: *const f64, b: f64, min: f64, max: f64) -> f64 = add::F64_ADD_MINMAX[1], fast: false, min <= max);

entry!(ukernel_f16_sub(a: *const f16, b: *const f16) -> f16 = sub::F16_SUB[0], fast: false);
entry!(ukernel_f16_subc(a: *const f16, b: f16) -> f16 = sub::F16_SUB[1], fast: false);
entry!(ukernel_f16_rsubc(a: f16, b: *const f16) -> f16 = sub::F16_SUB[2], fast: false);
entry!(ukernel_f16_sub_minmax(a: *const f16, b: *const f16, min: f32, max: f32) -> f16 = sub::F16_SUB_MINMAX[0], fast: false, min <= max);
entry!(ukernel_f16_subc_minmax(a: *const f16, b: f16, min: f32, max: f32) -> f16 = sub::F16_SUB_MINMAX[1], fast: false, min <= max);
entry!(ukernel_f16_rsubc_minmax(a: f16, b: *const f16, min: f32, max: f32) -> f16 = sub::F16_SUB_MINMAX[2], fast: false, min <= max);
entry!(ukernel_bf16_sub(a: *const bf16, b: *const bf16) -> bf16 = sub::BF16_SUB[0], fast: false);
entry!(ukernel_bf16_subc(a: *const bf16, b: bf16) -> bf16 = sub::BF16_SUB[1], fast: false);
entry!(ukernel_bf16_rsubc(a: bf16, b: *const bf16) -> bf16 = sub::BF16_SUB[2], fast: false);
entry!(ukernel_bf16_sub_minmax(a: *const bf16, b: *const bf16, min: f32, max: f32) -> bf16 = sub::BF16_SUB_MINMAX[0], fast: false, min <= max);
entry!(ukernel_bf16_subc_minmax(a: *const bf16, b: bf16, min: f32, max: f32) -> bf16 = sub::BF16_SUB_MINMAX[1], fast: false, min <= max);
entry!(ukernel_bf16_rsubc_minmax(a: bf16, b: *const bf16, min: f32, max: f32) -> bf16 = sub::BF16_SUB_MINMAX[2], fast: false, min <= max);
entry!(ukernel_f32_sub(a: *const f32, b: *const f32) -> f32 = sub::F32_SUB[0], fast: false);
entry!(ukernel_f32_subc(a: *const f32, b: f32) -> f32 = sub::F32_SUB[1], fast: false);
entry!(ukernel_f32_rsubc(a: f32, b: *const f32) -> f32 = sub::F32_SUB[2], fast: false);
entry!(ukernel_f32_sub_minmax(a: *const f32, b: *const f32, min: f32, max: f32) -> f32 = sub::F32_SUB_MINMAX[0], fast: false, min <= max);
entry!(ukernel_f32_subc_minmax(a: *const f32, b: f32, min: f32, max: f32) -> f32 = sub::F32_SUB_MINMAX[1], fast: false, min <= max);
entry!(ukernel_f32_rsubc_minmax(a: f32, b: *const f32, min: f32, max: f32) -> f32 = sub::F32_SUB_MINMAX[2], fast: false, min <= max);
entry!(ukernel_f64_sub(a: *const f64, b: *const f64) -> f64 = sub::F64_SUB[0], fast: false);
entry!(ukernel_f64_subc(a: *const f64, b: f64) -> f64 = sub::F64_SUB[1], fast: false);
entry!(ukernel_f64_rsubc(a: f64, b: *const f64) -> f64 = sub::F64_SUB[2], fast: false);
entry!(ukernel_f64_sub_minmax(a: *const f64, b: *const f64, min: f64, max: f64) -> f64 = sub::F64_SUB_MINMAX[0], fast: false, min <= max);
entry!(ukernel_f64_subc_minmax(a: *const f64, b: f64, min: f64, max: f64) -> f64 = sub::F64_SUB_MINMAX[1], fast: false, min <= max);
entry!(ukernel_f64_rsubc_minmax(a: f64, b: *const f64, min: f64, max: f64) -> f64 = sub::F64_SUB_MINMAX[2], fast: false, min <= max);

entry!(ukernel_f16_mul(a: *const f16, b: *const f16) -> f16 = mul::F16_MUL[0], fast: false);
entry!(ukernel_f16_mulc(a: *const f16, b: f16) -> f16 = mul::F16_MUL[1], fast: false);
entry!(ukernel_f16_mul_minmax(a: *const f16, b: *const f16, min: f32, max: f32) -> f16 = mul::F16_MUL_MINMAX[0], fast: false, min <= max);
entry!(ukernel_f16_mulc_minmax(a: *const f16, b: f16, min: f32, max: f32) -> f16 = mul::F16_MUL_MINMAX[1], fast: false, min <= max);
entry!(ukernel_bf16_mul(a: *const bf16, b: *const bf16) -> bf16 = mul::BF16_MUL[0], fast: false);
entry!(ukernel_bf16_mulc(a: *const bf16, b: bf16) -> bf16 = mul::BF16_MUL[1], fast: false);
entry!(ukernel_bf16_mul_minmax(a: *const bf16, b: *const bf16, min: f32, max: f32) -> bf16 = mul::BF16_MUL_MINMAX[0], fast: false, min <= max);
entry!(ukernel_bf16_mulc_minmax(a: *const bf16, b: bf16, min: f32, max: f32) -> bf16 = mul::BF16_MUL_MINMAX[1], fast: false, min <= max);
entry!(ukernel_f32_mul(a: *const f32, b: *const f32) -> f32 = mul::F32_MUL[0], fast: false);
entry!(ukernel_f32_mulc(a: *const f32, b: f32) -> f32 = mul::F32_MUL[1], fast: false);
entry!(ukernel_f32_mul_minmax(a: *const f32, b: *const f32, min: f32, max: f32) -> f32 = mul::F32_MUL_MINMAX[0], fast: false, min <= max);
entry!(ukernel_f32_mulc_minmax(a: *const f32, b: f32, min: f32, max: f32) -> f32 = mul::F32_MUL_MINMAX[1], fast: false, min <= max);
entry!(ukernel_f64_mul(a: *const f64, b: *const f64) -> f64 = mul::F64_MUL[0], fast: false);
entry!(ukernel_f64_mulc(a: *const f64, b: f64) -> f64 = mul::F64_MUL[1], fast: false);
entry!(ukernel_f64_mul_minmax(a: *const f64, b: *const f64, min: f64, max: f64) -> f64 = mul::F64_MUL_MINMAX[0], fast: false, min <= max);
entry!(ukernel_f64_mulc_minmax(a: *const f64, b: f64, min: f64, max: f64) -> f64 = mul::F64_MUL_MINMAX[1], fast: false, min <= max);

entry!(ukernel_f16_div(a: *const f16, b: *const f16) -> f16 = div::F16_DIV[0], fast: false);
entry!(ukernel_f16_divc(a: *const f16, b: f16) -> f16 = div::F16_DIV[1], fast: false);
entry!(ukernel_f16_rdivc(a: f16, b: *const f16) -> f16 = div::F16_DIV[2], fast: false);
entry!(ukernel_f16_div_minmax(a: *const f16, b: *const f16, min: f32, max: f32) -> f16 = div::F16_DIV_MINMAX[0], fast: false, min <= max);
entry!(ukernel_f16_divc_minmax(a: *const f16, b: f16, min: f32, max: f32) -> f16 = div::F16_DIV_MINMAX[1], fast: false, min <= max);
entry!(ukernel_f16_rdivc_minmax(a: f16, b: *const f16, min: f32, max: f32) -> f16 = div::F16_DIV_MINMAX[2], fast: false, min <= max);
entry!(ukernel_bf16_div(a: *const bf16, b: *const bf16) -> bf16 = div::BF16_DIV[0], fast: false);
entry!(ukernel_bf16_divc(a: *const bf16, b: bf16) -> bf16 = div::BF16_DIV[1], fast: false);
entry!(ukernel_bf16_rdivc(a: bf16, b: *const bf16) -> bf16 = div::BF16_DIV[2], fast: false);
entry!(ukernel_bf16_div_minmax(a: *const bf16, b: *const bf16, min: f32, max: f32) -> bf16 = div::BF16_DIV_MINMAX[0], fast: false, min <= max);
entry!(ukernel_bf16_divc_minmax(a: *const bf16, b: bf16, min: f32, max: f32) -> bf16 = div::BF16_DIV_MINMAX[1], fast: false, min <= max);
entry!(ukernel_bf16_rdivc_minmax(a: bf16, b: *const bf16, min: f32, max: f32) -> bf16 = div::BF16_DIV_MINMAX[2], fast: false, min <= max);
entry!(ukernel_f32_div(a: *const f32, b: *const f32) -> f32 = div::F32_DIV[0], fast: false);
entry!(ukernel_f32_divc(a: *const f32, b: f32) -> f32 = div::F32_DIV[1], fast: false);
entry!(ukernel_f32_rdivc(a: f32, b: *const f32) -> f32 = div::F32_DIV[2], fast: false);
entry!(ukernel_f32_div_minmax(a: *const f32, b: *const f32, min: f32, max: f32) -> f32 = div::F32_DIV_MINMAX[0], fast: false, min <= max);
entry!(ukernel_f32_divc_minmax(a: *const f32, b: f32, min: f32, max: f32) -> f32 = div::F32_DIV_MINMAX[1], fast: false, min <= max);
entry!(ukernel_f32_rdivc_minmax(a: f32, b: *const f32, min: f32, max: f32) -> f32 = div::F32_DIV_MINMAX[2], fast: false, min <= max);
entry!(ukernel_f64_div(a: *const f64, b: *const f64) -> f64 = div::F64_DIV[0], fast: false);
entry!(ukernel_f64_divc(a: *const f64, b: f64) -> f64 = div::F64_DIV[1], fast: false);
entry!(ukernel_f64_rdivc(a: f64, b: *const f64) -> f64 = div::F64_DIV[2], fast: false);
entry!(ukernel_f64_div_minmax(a: *const f64, b: *const f64, min: f64, max: f64) -> f64 = div::F64_DIV_MINMAX[0], fast: false, min <= max);
entry!(ukernel_f64_divc_minmax(a: *const f64, b: f64, min: f64, max: f64) -> f64 = div::F64_DIV_MINMAX[1], fast: false, min <= max);
entry!(ukernel_f64_rdivc_minmax(a: f64, b: *const f64, min: f64, max: f64) -> f64 = div::F64_DIV_MINMAX[2], fast: false, min <= max);

entry!(ukernel_f16_min(a: *const f16, b: *const f16) -> f16 = min::F16_MIN[0], fast: false);
entry!(ukernel_f16_minc(a: *const f16, b: f16) -> f16 = min::F16_MIN[1], fast: false);
entry!(ukernel_bf16_min(a: *const bf16, b: *const bf16) -> bf16 = min::BF16_MIN[0], fast: false);
entry!(ukernel_bf16_minc(a: *const bf16, b: bf16) -> bf16 = min::BF16_MIN[1], fast: false);
entry!(ukernel_f32_min(a: *const f32, b: *const f32) -> f32 = min::F32_MIN[0], fast: false);
entry!(ukernel_f32_minc(a: *const f32, b: f32) -> f32 = min::F32_MIN[1], fast: false);
entry!(ukernel_f64_min(a: *const f64, b: *const f64) -> f64 = min::F64_MIN[0], fast: false);
entry!(ukernel_f64_minc(a: *const f64, b: f64) -> f64 = min::F64_MIN[1], fast: false);

entry!(ukernel_f16_max(a: *const f16, b: *const f16) -> f16 = max::F16_MAX[0], fast: false);
entry!(ukernel_f16_maxc(a: *const f16, b: f16) -> f16 = max::F16_MAX[1], fast: false);
entry!(ukernel_bf16_max(a: *const bf16, b: *const bf16) -> bf16 = max::BF16_MAX[0], fast: false);
entry!(ukernel_bf16_maxc(a: *const bf16, b: bf16) -> bf16 = max::BF16_MAX[1], fast: false);
entry!(ukernel_f32_max(a: *const f32, b: *const f32) -> f32 = max::F32_MAX[0], fast: false);
entry!(ukernel_f32_maxc(a: *const f32, b: f32) -> f32 = max::F32_MAX[1], fast: false);
entry!(ukernel_f64_max(a: *const f64, b: *const f64) -> f64 = max::F64_MAX[0], fast: false);
entry!(ukernel_f64_maxc(a: *const f64, b: f64) -> f64 = max::F64_MAX[1], fast: false);

entry!(ukernel_f16_sqr_diff(a: *const f16, b: *const f16) -> f16 = sqr_diff::F16_SQR_DIFF[0], fast: false);
entry!(ukernel_f16_sqr_diffc(a: *const f16, b: f16) -> f16 = sqr_diff::F16_SQR_DIFF[1], fast: false);
entry!(ukernel_bf16_sqr_diff(a: *const bf16, b: *const bf16) -> bf16 = sqr_diff::BF16_SQR_DIFF[0], fast: false);
entry!(ukernel_bf16_sqr_diffc(a: *const bf16, b: bf16) -> bf16 = sqr_diff::BF16_SQR_DIFF[1], fast: false);
entry!(ukernel_f32_sqr_diff(a: *const f32, b: *const f32) -> f32 = sqr_diff::F32_SQR_DIFF[0], fast: false);
entry!(ukernel_f32_sqr_diffc(a: *const f32, b: f32) -> f32 = sqr_diff::F32_SQR_DIFF[1], fast: false);
entry!(ukernel_f64_sqr_diff(a: *const f64, b: *const f64) -> f64 = sqr_diff::F64_SQR_DIFF[0], fast: false);
entry!(ukernel_f64_sqr_diffc(a: *const f64, b: f64) -> f64 = sqr_diff::F64_SQR_DIFF[1], fast: false);

entry!(ukernel_f16_copysign(a: *const f16, b: *const f16) -> f16 = copysign::F16_COPYSIGN[0], fast: false);
entry!(ukernel_f16_copysignc(a: *const f16, b: f16) -> f16 = copysign::F16_COPYSIGN[1], fast: false);
entry!(ukernel_f16_rcopysignc(a: f16, b: *const f16) -> f16 = copysign::F16_COPYSIGN[2], fast: false);
entry!(ukernel_bf16_copysign(a: *const bf16, b: *const bf16) -> bf16 = copysign::BF16_COPYSIGN[0], fast: false);
entry!(ukernel_bf16_copysignc(a: *const bf16, b: bf16) -> bf16 = copysign::BF16_COPYSIGN[1], fast: false);
entry!(ukernel_bf16_rcopysignc(a: bf16, b: *const bf16) -> bf16 = copysign::BF16_COPYSIGN[2], fast: false);
entry!(ukernel_f32_copysign(a: *const f32, b: *const f32) -> f32 = copysign::F32_COPYSIGN[0], fast: false);
entry!(ukernel_f32_copysignc(a: *const f32, b: f32) -> f32 = copysign::F32_COPYSIGN[1], fast: false);
entry!(ukernel_f32_rcopysignc(a: f32, b: *const f32) -> f32 = copysign::F32_COPYSIGN[2], fast: false);
entry!(ukernel_f64_copysign(a: *const f64, b: *const f64) -> f64 = copysign::F64_COPYSIGN[0], fast: false);
entry!(ukernel_f64_copysignc(a: *const f64, b: f64) -> f64 = copysign::F64_COPYSIGN[1], fast: false);
entry!(ukernel_f64_rcopysignc(a: f64, b: *const f64) -> f64 = copysign::F64_COPYSIGN[2], fast: false);

entry!(ukernel_f16_prelu(a: *const f16, b: *const f16) -> f16 = prelu::F16_PRELU[0], fast: false);
entry!(ukernel_f16_preluc(a: *const f16, b: f16) -> f16 = prelu::F16_PRELU[1], fast: false);
entry!(ukernel_f16_rpreluc(a: f16, b: *const f16) -> f16 = prelu::F16_PRELU[2], fast: false);
entry!(ukernel_bf16_prelu(a: *const bf16, b: *const bf16) -> bf16 = prelu::BF16_PRELU[0], fast: false);
entry!(ukernel_bf16_preluc(a: *const bf16, b: bf16) -> bf16 = prelu::BF16_PRELU[1], fast: false);
entry!(ukernel_bf16_rpreluc(a: bf16, b: *const bf16) -> bf16 = prelu::BF16_PRELU[2], fast: false);
entry!(ukernel_f32_prelu(a: *const f32, b: *const f32) -> f32 = prelu::F32_PRELU[0], fast: false);
entry!(ukernel_f32_preluc(a: *const f32, b: f32) -> f32 = prelu::F32_PRELU[1], fast: false);
entry!(ukernel_f32_rpreluc(a: f32, b: *const f32) -> f32 = prelu::F32_PRELU[2], fast: false);
entry!(ukernel_f64_prelu(a: *const f64, b: *const f64) -> f64 = prelu::F64_PRELU[0], fast: false);
entry!(ukernel_f64_preluc(a: *const f64, b: f64) -> f64 = prelu::F64_PRELU[1], fast: false);
entry!(ukernel_f64_rpreluc(a: f64, b: *const f64) -> f64 = prelu::F64_PRELU[2], fast: false);

entry!(ukernel_f16_ldexp(a: *const f16, b: *const i32) -> f16 = ldexp::F16_LDEXP[0], fast: false);
entry!(ukernel_f16_ldexpc(a: *const f16, b: i32) -> f16 = ldexp::F16_LDEXP[1], fast: false);
entry!(ukernel_f16_rldexpc(a: f16, b: *const i32) -> f16 = ldexp::F16_LDEXP[2], fast: false);
entry!(ukernel_bf16_ldexp(a: *const bf16, b: *const i32) -> bf16 = ldexp::BF16_LDEXP[0], fast: false);
entry!(ukernel_bf16_ldexpc(a: *const bf16, b: i32) -> bf16 = ldexp::BF16_LDEXP[1], fast: false);
entry!(ukernel_bf16_rldexpc(a: bf16, b: *const i32) -> bf16 = ldexp::BF16_LDEXP[2], fast: false);
entry!(ukernel_f32_ldexp(a: *const f32, b: *const i32) -> f32 = ldexp::F32_LDEXP[0], fast: false);
entry!(ukernel_f32_ldexpc(a: *const f32, b: i32) -> f32 = ldexp::F32_LDEXP[1], fast: false);
entry!(ukernel_f32_rldexpc(a: f32, b: *const i32) -> f32 = ldexp::F32_LDEXP[2], fast: false);
entry!(ukernel_f64_ldexp(a: *const f64, b: *const i32) -> f64 = ldexp::F64_LDEXP[0], fast: false);
entry!(ukernel_f64_ldexpc(a: *const f64, b: i32) -> f64 = ldexp::F64_LDEXP[1], fast: false);
entry!(ukernel_f64_rldexpc(a: f64, b: *const i32) -> f64 = ldexp::F64_LDEXP[2], fast: false);

entry!(ukernel_f16_mul_add(a: *const f16, b: *const f16, c: *const f16) -> f16 = mul_add::F16_MUL_ADD[0], fast: false);
entry!(ukernel_bf16_mul_add(a: *const bf16, b: *const bf16, c: *const bf16) -> bf16 = mul_add::BF16_MUL_ADD[0], fast: false);
entry!(ukernel_f32_mul_add(a: *const f32, b: *const f32, c: *const f32) -> f32 = mul_add::F32_MUL_ADD[0], fast: false);
entry!(ukernel_f64_mul_add(a: *const f64, b: *const f64, c: *const f64) -> f64 = mul_add::F64_MUL_ADD[0], fast: false);

entry!(ukernel_f16_abs(x: *const f16) -> f16 = abs::F16_ABS[0], fast: false);
entry!(ukernel_bf16_abs(x: *const bf16) -> bf16 = abs::BF16_ABS[0], fast: false);
entry!(ukernel_f32_abs(x: *const f32) -> f32 = abs::F32_ABS[0], fast: false);
entry!(ukernel_f64_abs(x: *const f64) -> f64 = abs::F64_ABS[0], fast: false);

entry!(ukernel_f16_neg(x: *const f16) -> f16 = neg::F16_NEG[0], fast: false);
entry!(ukernel_bf16_neg(x: *const bf16) -> bf16 = neg::BF16_NEG[0], fast: false);
entry!(ukernel_f32_neg(x: *const f32) -> f32 = neg::F32_NEG[0], fast: false);
entry!(ukernel_f64_neg(x: *const f64) -> f64 = neg::F64_NEG[0], fast: false);

entry!(ukernel_f16_sqr(x: *const f16) -> f16 = sqr::F16_SQR[0], fast: false);
entry!(ukernel_bf16_sqr(x: *const bf16) -> bf16 = sqr::BF16_SQR[0], fast: false);
entry!(ukernel_f32_sqr(x: *const f32) -> f32 = sqr::F32_SQR[0], fast: false);
entry!(ukernel_f64_sqr(x: *const f64) -> f64 = sqr::F64_SQR[0], fast: false);

entry!(ukernel_f16_sqrt(x: *const f16) -> f16 = sqrt::F16_SQRT[0], fast: false);
entry!(ukernel_bf16_sqrt(x: *const bf16) -> bf16 = sqrt::BF16_SQRT[0], fast: false);
entry!(ukernel_f32_sqrt(x: *const f32) -> f32 = sqrt::F32_SQRT[0], fast: false);
entry!(ukernel_f64_sqrt(x: *const f64) -> f64 = sqrt::F64_SQRT[0], fast: false);

entry!(ukernel_f16_recip(x: *const f16) -> f16 = recip::F16_RECIP[0], fast: false);
entry!(ukernel_bf16_recip(x: *const bf16) -> bf16 = recip::BF16_RECIP[0], fast: false);
entry!(ukernel_f32_recip(x: *const f32) -> f32 = recip::F32_RECIP[0], fast: false);
entry!(ukernel_f64_recip(x: *const f64) -> f64 = recip::F64_RECIP[0], fast: false);

entry!(ukernel_f16_floor(x: *const f16) -> f16 = floor::F16_FLOOR[0], fast: false);
entry!(ukernel_bf16_floor(x: *const bf16) -> bf16 = floor::BF16_FLOOR[0], fast: false);
entry!(ukernel_f32_floor(x: *const f32) -> f32 = floor::F32_FLOOR[0], fast: false);
entry!(ukernel_f64_floor(x: *const f64) -> f64 = floor::F64_FLOOR[0], fast: false);

entry!(ukernel_f16_ceil(x: *const f16) -> f16 = ceil::F16_CEIL[0], fast: false);
entry!(ukernel_bf16_ceil(x: *const bf16) -> bf16 = ceil::BF16_CEIL[0], fast: false);
entry!(ukernel_f32_ceil(x: *const f32) -> f32 = ceil::F32_CEIL[0], fast: false);
entry!(ukernel_f64_ceil(x: *const f64) -> f64 = ceil::F64_CEIL[0], fast: false);

entry!(ukernel_f16_trunc(x: *const f16) -> f16 = trunc::F16_TRUNC[0], fast: false);
entry!(ukernel_bf16_trunc(x: *const bf16) -> bf16 = trunc::BF16_TRUNC[0], fast: false);
entry!(ukernel_f32_trunc(x: *const f32) -> f32 = trunc::F32_TRUNC[0], fast: false);
entry!(ukernel_f64_trunc(x: *const f64) -> f64 = trunc::F64_TRUNC[0], fast: false);

entry!(ukernel_f16_round_even(x: *const f16) -> f16 = round_even::F16_ROUND_EVEN[0], fast: false);
entry!(ukernel_bf16_round_even(x: *const bf16) -> bf16 = round_even::BF16_ROUND_EVEN[0], fast: false);
entry!(ukernel_f32_round_even(x: *const f32) -> f32 = round_even::F32_ROUND_EVEN[0], fast: false);
entry!(ukernel_f64_round_even(x: *const f64) -> f64 = round_even::F64_ROUND_EVEN[0], fast: false);

entry!(ukernel_f16_clamp(x: *const f16, min: f32, max: f32) -> f16 = clamp::F16_CLAMP[0], fast: false, min <= max);
entry!(ukernel_bf16_clamp(x: *const bf16, min: f32, max: f32) -> bf16 = clamp::BF16_CLAMP[0], fast: false, min <= max);
entry!(ukernel_f32_clamp(x: *const f32, min: f32, max: f32) -> f32 = clamp::F32_CLAMP[0], fast: false, min <= max);
entry!(ukernel_f64_clamp(x: *const f64, min: f64, max: f64) -> f64 = clamp::F64_CLAMP[0], fast: false, min <= max);

entry!(ukernel_f16_relu(x: *const f16) -> f16 = relu::F16_RELU[0], fast: false);
entry!(ukernel_bf16_relu(x: *const bf16) -> bf16 = relu::BF16_RELU[0], fast: false);
entry!(ukernel_f32_relu(x: *const f32) -> f32 = relu::F32_RELU[0], fast: false);
entry!(ukernel_f64_relu(x: *const f64) -> f64 = relu::F64_RELU[0], fast: false);

entry!(ukernel_f16_leaky_relu(x: *const f16, alpha: f32) -> f16 = leaky_relu::F16_LEAKY_RELU[0], fast: false);
entry!(ukernel_bf16_leaky_relu(x: *const bf16, alpha: f32) -> bf16 = leaky_relu::BF16_LEAKY_RELU[0], fast: false);
entry!(ukernel_f32_leaky_relu(x: *const f32, alpha: f32) -> f32 = leaky_relu::F32_LEAKY_RELU[0], fast: false);
entry!(ukernel_f64_leaky_relu(x: *const f64, alpha: f64) -> f64 = leaky_relu::F64_LEAKY_RELU[0], fast: false);

entry!(ukernel_f16_exp(x: *const f16) -> f16 = exp::F16_EXP[0], fast: false);
entry!(ukernel_bf16_exp(x: *const bf16) -> bf16 = exp::BF16_EXP[0], fast: false);
entry!(ukernel_f32_exp(x: *const f32) -> f32 = exp::F32_EXP[0], fast: false);
entry!(ukernel_f32_exp_fast(x: *const f32) -> f32 = exp::F32_EXP[0], fast: true);
entry!(ukernel_f64_exp(x: *const f64) -> f64 = exp::F64_EXP[0], fast: false);
entry!(ukernel_f64_exp_fast(x: *const f64) -> f64 = exp::F64_EXP[0], fast: true);

entry!(ukernel_f16_exp2(x: *const f16) -> f16 = exp2::F16_EXP2[0], fast: false);
entry!(ukernel_bf16_exp2(x: *const bf16) -> bf16 = exp2::BF16_EXP2[0], fast: false);
entry!(ukernel_f32_exp2(x: *const f32) -> f32 = exp2::F32_EXP2[0], fast: false);
entry!(ukernel_f32_exp2_fast(x: *const f32) -> f32 = exp2::F32_EXP2[0], fast: true);
entry!(ukernel_f64_exp2(x: *const f64) -> f64 = exp2::F64_EXP2[0], fast: false);
entry!(ukernel_f64_exp2_fast(x: *const f64) -> f64 = exp2::F64_EXP2[0], fast: true);

entry!(ukernel_f16_expm1(x: *const f16) -> f16 = expm1::F16_EXPM1[0], fast: false);
entry!(ukernel_bf16_expm1(x: *const bf16) -> bf16 = expm1::BF16_EXPM1[0], fast: false);
entry!(ukernel_f32_expm1(x: *const f32) -> f32 = expm1::F32_EXPM1[0], fast: false);
entry!(ukernel_f32_expm1_fast(x: *const f32) -> f32 = expm1::F32_EXPM1[0], fast: true);
entry!(ukernel_f64_expm1(x: *const f64) -> f64 = expm1::F64_EXPM1[0], fast: false);
entry!(ukernel_f64_expm1_fast(x: *const f64) -> f64 = expm1::F64_EXPM1[0], fast: true);

entry!(ukernel_f16_log(x: *const f16) -> f16 = log::F16_LOG[0], fast: false);
entry!(ukernel_bf16_log(x: *const bf16) -> bf16 = log::BF16_LOG[0], fast: false);
entry!(ukernel_f32_log(x: *const f32) -> f32 = log::F32_LOG[0], fast: false);
entry!(ukernel_f32_log_fast(x: *const f32) -> f32 = log::F32_LOG[0], fast: true);
entry!(ukernel_f64_log(x: *const f64) -> f64 = log::F64_LOG[0], fast: false);
entry!(ukernel_f64_log_fast(x: *const f64) -> f64 = log::F64_LOG[0], fast: true);

entry!(ukernel_f16_log2(x: *const f16) -> f16 = log2::F16_LOG2[0], fast: false);
entry!(ukernel_bf16_log2(x: *const bf16) -> bf16 = log2::BF16_LOG2[0], fast: false);
entry!(ukernel_f32_log2(x: *const f32) -> f32 = log2::F32_LOG2[0], fast: false);
entry!(ukernel_f32_log2_fast(x: *const f32) -> f32 = log2::F32_LOG2[0], fast: true);
entry!(ukernel_f64_log2(x: *const f64) -> f64 = log2::F64_LOG2[0], fast: false);
entry!(ukernel_f64_log2_fast(x: *const f64) -> f64 = log2::F64_LOG2[0], fast: true);

entry!(ukernel_f16_log10(x: *const f16) -> f16 = log10::F16_LOG10[0], fast: false);
entry!(ukernel_bf16_log10(x: *const bf16) -> bf16 = log10::BF16_LOG10[0], fast: false);
entry!(ukernel_f32_log10(x: *const f32) -> f32 = log10::F32_LOG10[0], fast: false);
entry!(ukernel_f32_log10_fast(x: *const f32) -> f32 = log10::F32_LOG10[0], fast: true);
entry!(ukernel_f64_log10(x: *const f64) -> f64 = log10::F64_LOG10[0], fast: false);
entry!(ukernel_f64_log10_fast(x: *const f64) -> f64 = log10::F64_LOG10[0], fast: true);

entry!(ukernel_f16_log1p(x: *const f16) -> f16 = log1p::F16_LOG1P[0], fast: false);
entry!(ukernel_bf16_log1p(x: *const bf16) -> bf16 = log1p::BF16_LOG1P[0], fast: false);
entry!(ukernel_f32_log1p(x: *const f32) -> f32 = log1p::F32_LOG1P[0], fast: false);
entry!(ukernel_f32_log1p_fast(x: *const f32) -> f32 = log1p::F32_LOG1P[0], fast: true);
entry!(ukernel_f64_log1p(x: *const f64) -> f64 = log1p::F64_LOG1P[0], fast: false);
entry!(ukernel_f64_log1p_fast(x: *const f64) -> f64 = log1p::F64_LOG1P[0], fast: true);

entry!(ukernel_f16_pow(a: *const f16, b: *const f16) -> f16 = pow::F16_POW[0], fast: false);
entry!(ukernel_f16_powc(a: *const f16, b: f16) -> f16 = pow::F16_POW[1], fast: false);
entry!(ukernel_f16_rpowc(a: f16, b: *const f16) -> f16 = pow::F16_POW[2], fast: false);
entry!(ukernel_bf16_pow(a: *const bf16, b: *const bf16) -> bf16 = pow::BF16_POW[0], fast: false);
entry!(ukernel_bf16_powc(a: *const bf16, b: bf16) -> bf16 = pow::BF16_POW[1], fast: false);
entry!(ukernel_bf16_rpowc(a: bf16, b: *const bf16) -> bf16 = pow::BF16_POW[2], fast: false);
entry!(ukernel_f32_pow(a: *const f32, b: *const f32) -> f32 = pow::F32_POW[0], fast: false);
entry!(ukernel_f32_pow_fast(a: *const f32, b: *const f32) -> f32 = pow::F32_POW[0], fast: true);
entry!(ukernel_f32_powc(a: *const f32, b: f32) -> f32 = pow::F32_POW[1], fast: false);
entry!(ukernel_f32_powc_fast(a: *const f32, b: f32) -> f32 = pow::F32_POW[1], fast: true);
entry!(ukernel_f32_rpowc(a: f32, b: *const f32) -> f32 = pow::F32_POW[2], fast: false);
entry!(ukernel_f32_rpowc_fast(a: f32, b: *const f32) -> f32 = pow::F32_POW[2], fast: true);
entry!(ukernel_f64_pow(a: *const f64, b: *const f64) -> f64 = pow::F64_POW[0], fast: false);
entry!(ukernel_f64_pow_fast(a: *const f64, b: *const f64) -> f64 = pow::F64_POW[0], fast: true);
entry!(ukernel_f64_powc(a: *const f64, b: f64) -> f64 = pow::F64_POW[1], fast: false);
entry!(ukernel_f64_powc_fast(a: *const f64, b: f64) -> f64 = pow::F64_POW[1], fast: true);
entry!(ukernel_f64_rpowc(a: f64, b: *const f64) -> f64 = pow::F64_POW[2], fast: false);
entry!(ukernel_f64_rpowc_fast(a: f64, b: *const f64) -> f64 = pow::F64_POW[2], fast: true);

entry!(ukernel_f16_rsqrt(x: *const f16) -> f16 = rsqrt::F16_RSQRT[0], fast: false);
entry!(ukernel_bf16_rsqrt(x: *const bf16) -> bf16 = rsqrt::BF16_RSQRT[0], fast: false);
entry!(ukernel_f32_rsqrt(x: *const f32) -> f32 = rsqrt::F32_RSQRT[0], fast: false);
entry!(ukernel_f32_rsqrt_fast(x: *const f32) -> f32 = rsqrt::F32_RSQRT[0], fast: true);
entry!(ukernel_f64_rsqrt(x: *const f64) -> f64 = rsqrt::F64_RSQRT[0], fast: false);
entry!(ukernel_f64_rsqrt_fast(x: *const f64) -> f64 = rsqrt::F64_RSQRT[0], fast: true);

entry!(ukernel_f16_sin(x: *const f16) -> f16 = sin::F16_SIN[0], fast: false);
entry!(ukernel_bf16_sin(x: *const bf16) -> bf16 = sin::BF16_SIN[0], fast: false);
entry!(ukernel_f32_sin(x: *const f32) -> f32 = sin::F32_SIN[0], fast: false);
entry!(ukernel_f32_sin_fast(x: *const f32) -> f32 = sin::F32_SIN[0], fast: true);
entry!(ukernel_f64_sin(x: *const f64) -> f64 = sin::F64_SIN[0], fast: false);
entry!(ukernel_f64_sin_fast(x: *const f64) -> f64 = sin::F64_SIN[0], fast: true);

entry!(ukernel_f16_cos(x: *const f16) -> f16 = cos::F16_COS[0], fast: false);
entry!(ukernel_bf16_cos(x: *const bf16) -> bf16 = cos::BF16_COS[0], fast: false);
entry!(ukernel_f32_cos(x: *const f32) -> f32 = cos::F32_COS[0], fast: false);
entry!(ukernel_f32_cos_fast(x: *const f32) -> f32 = cos::F32_COS[0], fast: true);
entry!(ukernel_f64_cos(x: *const f64) -> f64 = cos::F64_COS[0], fast: false);
entry!(ukernel_f64_cos_fast(x: *const f64) -> f64 = cos::F64_COS[0], fast: true);

entry!(ukernel_f16_atan2(a: *const f16, b: *const f16) -> f16 = atan2::F16_ATAN2[0], fast: false);
entry!(ukernel_f16_atan2c(a: *const f16, b: f16) -> f16 = atan2::F16_ATAN2[1], fast: false);
entry!(ukernel_f16_ratan2c(a: f16, b: *const f16) -> f16 = atan2::F16_ATAN2[2], fast: false);
entry!(ukernel_bf16_atan2(a: *const bf16, b: *const bf16) -> bf16 = atan2::BF16_ATAN2[0], fast: false);
entry!(ukernel_bf16_atan2c(a: *const bf16, b: bf16) -> bf16 = atan2::BF16_ATAN2[1], fast: false);
entry!(ukernel_bf16_ratan2c(a: bf16, b: *const bf16) -> bf16 = atan2::BF16_ATAN2[2], fast: false);
entry!(ukernel_f32_atan2(a: *const f32, b: *const f32) -> f32 = atan2::F32_ATAN2[0], fast: false);
entry!(ukernel_f32_atan2_fast(a: *const f32, b: *const f32) -> f32 = atan2::F32_ATAN2[0], fast: true);
entry!(ukernel_f32_atan2c(a: *const f32, b: f32) -> f32 = atan2::F32_ATAN2[1], fast: false);
entry!(ukernel_f32_atan2c_fast(a: *const f32, b: f32) -> f32 = atan2::F32_ATAN2[1], fast: true);
entry!(ukernel_f32_ratan2c(a: f32, b: *const f32) -> f32 = atan2::F32_ATAN2[2], fast: false);
entry!(ukernel_f32_ratan2c_fast(a: f32, b: *const f32) -> f32 = atan2::F32_ATAN2[2], fast: true);
entry!(ukernel_f64_atan2(a: *const f64, b: *const f64) -> f64 = atan2::F64_ATAN2[0], fast: false);
entry!(ukernel_f64_atan2_fast(a: *const f64, b: *const f64) -> f64 = atan2::F64_ATAN2[0], fast: true);
entry!(ukernel_f64_atan2c(a: *const f64, b: f64) -> f64 = atan2::F64_ATAN2[1], fast: false);
entry!(ukernel_f64_atan2c_fast(a: *const f64, b: f64) -> f64 = atan2::F64_ATAN2[1], fast: true);
entry!(ukernel_f64_ratan2c(a: f64, b: *const f64) -> f64 = atan2::F64_ATAN2[2], fast: false);
entry!(ukernel_f64_ratan2c_fast(a: f64, b: *const f64) -> f64 = atan2::F64_ATAN2[2], fast: true);

entry!(ukernel_f16_tanh(x: *const f16) -> f16 = tanh::F16_TANH[0], fast: false);
entry!(ukernel_bf16_tanh(x: *const bf16) -> bf16 = tanh::BF16_TANH[0], fast: false);
entry!(ukernel_f32_tanh(x: *const f32) -> f32 = tanh::F32_TANH[0], fast: false);
entry!(ukernel_f32_tanh_fast(x: *const f32) -> f32 = tanh::F32_TANH[0], fast: true);
entry!(ukernel_f64_tanh(x: *const f64) -> f64 = tanh::F64_TANH[0], fast: false);
entry!(ukernel_f64_tanh_fast(x: *const f64) -> f64 = tanh::F64_TANH[0], fast: true);

entry!(ukernel_f16_erf(x: *const f16) -> f16 = erf::F16_ERF[0], fast: false);
entry!(ukernel_bf16_erf(x: *const bf16) -> bf16 = erf::BF16_ERF[0], fast: false);
entry!(ukernel_f32_erf(x: *const f32) -> f32 = erf::F32_ERF[0], fast: false);
entry!(ukernel_f32_erf_fast(x: *const f32) -> f32 = erf::F32_ERF[0], fast: true);
entry!(ukernel_f64_erf(x: *const f64) -> f64 = erf::F64_ERF[0], fast: false);
entry!(ukernel_f64_erf_fast(x: *const f64) -> f64 = erf::F64_ERF[0], fast: true);

entry!(ukernel_f16_erfc(x: *const f16) -> f16 = erfc::F16_ERFC[0], fast: false);
entry!(ukernel_bf16_erfc(x: *const bf16) -> bf16 = erfc::BF16_ERFC[0], fast: false);
entry!(ukernel_f32_erfc(x: *const f32) -> f32 = erfc::F32_ERFC[0], fast: false);
entry!(ukernel_f32_erfc_fast(x: *const f32) -> f32 = erfc::F32_ERFC[0], fast: true);
entry!(ukernel_f64_erfc(x: *const f64) -> f64 = erfc::F64_ERFC[0], fast: false);
entry!(ukernel_f64_erfc_fast(x: *const f64) -> f64 = erfc::F64_ERFC[0], fast: true);

entry!(ukernel_f16_i0(x: *const f16) -> f16 = i0::F16_I0[0], fast: false);
entry!(ukernel_bf16_i0(x: *const bf16) -> bf16 = i0::BF16_I0[0], fast: false);
entry!(ukernel_f32_i0(x: *const f32) -> f32 = i0::F32_I0[0], fast: false);
entry!(ukernel_f32_i0_fast(x: *const f32) -> f32 = i0::F32_I0[0], fast: true);
entry!(ukernel_f64_i0(x: *const f64) -> f64 = i0::F64_I0[0], fast: false);
entry!(ukernel_f64_i0_fast(x: *const f64) -> f64 = i0::F64_I0[0], fast: true);

entry!(ukernel_f16_i0e(x: *const f16) -> f16 = i0e::F16_I0E[0], fast: false);
entry!(ukernel_bf16_i0e(x: *const bf16) -> bf16 = i0e::BF16_I0E[0], fast: false);
entry!(ukernel_f32_i0e(x: *const f32) -> f32 = i0e::F32_I0E[0], fast: false);
entry!(ukernel_f32_i0e_fast(x: *const f32) -> f32 = i0e::F32_I0E[0], fast: true);
entry!(ukernel_f64_i0e(x: *const f64) -> f64 = i0e::F64_I0E[0], fast: false);
entry!(ukernel_f64_i0e_fast(x: *const f64) -> f64 = i0e::F64_I0E[0], fast: true);

entry!(ukernel_f16_i1(x: *const f16) -> f16 = i1::F16_I1[0], fast: false);
entry!(ukernel_bf16_i1(x: *const bf16) -> bf16 = i1::BF16_I1[0], fast: false);
entry!(ukernel_f32_i1(x: *const f32) -> f32 = i1::F32_I1[0], fast: false);
entry!(ukernel_f32_i1_fast(x: *const f32) -> f32 = i1::F32_I1[0], fast: true);
entry!(ukernel_f64_i1(x: *const f64) -> f64 = i1::F64_I1[0], fast: false);
entry!(ukernel_f64_i1_fast(x: *const f64) -> f64 = i1::F64_I1[0], fast: true);

entry!(ukernel_f16_i1e(x: *const f16) -> f16 = i1e::F16_I1E[0], fast: false);
entry!(ukernel_bf16_i1e(x: *const bf16) -> bf16 = i1e::BF16_I1E[0], fast: false);
entry!(ukernel_f32_i1e(x: *const f32) -> f32 = i1e::F32_I1E[0], fast: false);
entry!(ukernel_f32_i1e_fast(x: *const f32) -> f32 = i1e::F32_I1E[0], fast: true);
entry!(ukernel_f64_i1e(x: *const f64) -> f64 = i1e::F64_I1E[0], fast: false);
entry!(ukernel_f64_i1e_fast(x: *const f64) -> f64 = i1e::F64_I1E[0], fast: true);

entry!(ukernel_f16_sigmoid(x: *const f16) -> f16 = sigmoid::F16_SIGMOID[0], fast: false);
entry!(ukernel_bf16_sigmoid(x: *const bf16) -> bf16 = sigmoid::BF16_SIGMOID[0], fast: false);
entry!(ukernel_f32_sigmoid(x: *const f32) -> f32 = sigmoid::F32_SIGMOID[0], fast: false);
entry!(ukernel_f32_sigmoid_fast(x: *const f32) -> f32 = sigmoid::F32_SIGMOID[0], fast: true);
entry!(ukernel_f64_sigmoid(x: *const f64) -> f64 = sigmoid::F64_SIGMOID[0], fast: false);
entry!(ukernel_f64_sigmoid_fast(x: *const f64) -> f64 = sigmoid::F64_SIGMOID[0], fast: true);

entry!(ukernel_f16_silu(x: *const f16) -> f16 = silu::F16_SILU[0], fast: false);
entry!(ukernel_bf16_silu(x: *const bf16) -> bf16 = silu::BF16_SILU[0], fast: false);
entry!(ukernel_f32_silu(x: *const f32) -> f32 = silu::F32_SILU[0], fast: false);
entry!(ukernel_f32_silu_fast(x: *const f32) -> f32 = silu::F32_SILU[0], fast: true);
entry!(ukernel_f64_silu(x: *const f64) -> f64 = silu::F64_SILU[0], fast: false);
entry!(ukernel_f64_silu_fast(x: *const f64) -> f64 = silu::F64_SILU[0], fast: true);

entry!(ukernel_f16_gelu(x: *const f16) -> f16 = gelu::F16_GELU[0], fast: false);
entry!(ukernel_bf16_gelu(x: *const bf16) -> bf16 = gelu::BF16_GELU[0], fast: false);
entry!(ukernel_f32_gelu(x: *const f32) -> f32 = gelu::F32_GELU[0], fast: false);
entry!(ukernel_f32_gelu_fast(x: *const f32) -> f32 = gelu::F32_GELU[0], fast: true);
entry!(ukernel_f64_gelu(x: *const f64) -> f64 = gelu::F64_GELU[0], fast: false);
entry!(ukernel_f64_gelu_fast(x: *const f64) -> f64 = gelu::F64_GELU[0], fast: true);

entry!(ukernel_f16_gelu_tanh(x: *const f16) -> f16 = gelu_tanh::F16_GELU_TANH[0], fast: false);
entry!(ukernel_bf16_gelu_tanh(x: *const bf16) -> bf16 = gelu_tanh::BF16_GELU_TANH[0], fast: false);
entry!(ukernel_f32_gelu_tanh(x: *const f32) -> f32 = gelu_tanh::F32_GELU_TANH[0], fast: false);
entry!(ukernel_f32_gelu_tanh_fast(x: *const f32) -> f32 = gelu_tanh::F32_GELU_TANH[0], fast: true);
entry!(ukernel_f64_gelu_tanh(x: *const f64) -> f64 = gelu_tanh::F64_GELU_TANH[0], fast: false);
entry!(ukernel_f64_gelu_tanh_fast(x: *const f64) -> f64 = gelu_tanh::F64_GELU_TANH[0], fast: true);

entry!(ukernel_f16_softplus(x: *const f16) -> f16 = softplus::F16_SOFTPLUS[0], fast: false);
entry!(ukernel_bf16_softplus(x: *const bf16) -> bf16 = softplus::BF16_SOFTPLUS[0], fast: false);
entry!(ukernel_f32_softplus(x: *const f32) -> f32 = softplus::F32_SOFTPLUS[0], fast: false);
entry!(ukernel_f32_softplus_fast(x: *const f32) -> f32 = softplus::F32_SOFTPLUS[0], fast: true);
entry!(ukernel_f64_softplus(x: *const f64) -> f64 = softplus::F64_SOFTPLUS[0], fast: false);
entry!(ukernel_f64_softplus_fast(x: *const f64) -> f64 = softplus::F64_SOFTPLUS[0], fast: true);

entry!(ukernel_f16_elu(x: *const f16, alpha: f32) -> f16 = elu::F16_ELU[0], fast: false);
entry!(ukernel_bf16_elu(x: *const bf16, alpha: f32) -> bf16 = elu::BF16_ELU[0], fast: false);
entry!(ukernel_f32_elu(x: *const f32, alpha: f32) -> f32 = elu::F32_ELU[0], fast: false);
entry!(ukernel_f32_elu_fast(x: *const f32, alpha: f32) -> f32 = elu::F32_ELU[0], fast: true);
entry!(ukernel_f64_elu(x: *const f64, alpha: f64) -> f64 = elu::F64_ELU[0], fast: false);
entry!(ukernel_f64_elu_fast(x: *const f64, alpha: f64) -> f64 = elu::F64_ELU[0], fast: true);

entry!(ukernel_f16_hardswish(x: *const f16) -> f16 = hardswish::F16_HARDSWISH[0], fast: false);
entry!(ukernel_bf16_hardswish(x: *const bf16) -> bf16 = hardswish::BF16_HARDSWISH[0], fast: false);
entry!(ukernel_f32_hardswish(x: *const f32) -> f32 = hardswish::F32_HARDSWISH[0], fast: false);
entry!(ukernel_f32_hardswish_fast(x: *const f32) -> f32 = hardswish::F32_HARDSWISH[0], fast: true);
entry!(ukernel_f64_hardswish(x: *const f64) -> f64 = hardswish::F64_HARDSWISH[0], fast: false);
entry!(ukernel_f64_hardswish_fast(x: *const f64) -> f64 = hardswish::F64_HARDSWISH[0], fast: true);

entry!(ukernel_f16_convert_f16(x: *const f16) -> f16 = convert::F16_CONVERT_F16[0], fast: false);
entry!(ukernel_f16_convert_bf16(x: *const bf16) -> f16 = convert::F16_CONVERT_BF16[0], fast: false);
entry!(ukernel_f16_convert_f32(x: *const f32) -> f16 = convert::F16_CONVERT_F32[0], fast: false);
entry!(ukernel_f16_convert_f64(x: *const f64) -> f16 = convert::F16_CONVERT_F64[0], fast: false);
entry!(ukernel_bf16_convert_f16(x: *const f16) -> bf16 = convert::BF16_CONVERT_F16[0], fast: false);
entry!(ukernel_bf16_convert_bf16(x: *const bf16) -> bf16 = convert::BF16_CONVERT_BF16[0], fast: false);
entry!(ukernel_bf16_convert_f32(x: *const f32) -> bf16 = convert::BF16_CONVERT_F32[0], fast: false);
entry!(ukernel_bf16_convert_f64(x: *const f64) -> bf16 = convert::BF16_CONVERT_F64[0], fast: false);
entry!(ukernel_f32_convert_f16(x: *const f16) -> f32 = convert::F32_CONVERT_F16[0], fast: false);
entry!(ukernel_f32_convert_bf16(x: *const bf16) -> f32 = convert::F32_CONVERT_BF16[0], fast: false);
entry!(ukernel_f32_convert_f32(x: *const f32) -> f32 = convert::F32_CONVERT_F32[0], fast: false);
entry!(ukernel_f32_convert_f64(x: *const f64) -> f32 = convert::F32_CONVERT_F64[0], fast: false);
entry!(ukernel_f64_convert_f16(x: *const f16) -> f64 = convert::F64_CONVERT_F16[0], fast: false);
entry!(ukernel_f64_convert_bf16(x: *const bf16) -> f64 = convert::F64_CONVERT_BF16[0], fast: false);
entry!(ukernel_f64_convert_f32(x: *const f32) -> f64 = convert::F64_CONVERT_F32[0], fast: false);
entry!(ukernel_f64_convert_f64(x: *const f64) -> f64 = convert::F64_CONVERT_F64[0], fast: false);
