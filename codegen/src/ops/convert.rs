//! Conversion between element types. The loads and stores do the work.

use super::prelude::*;
use crate::targets::Precision;

pub const CONVERT: Op = Op::exact("convert", Unary(convert))
    .signature(&CONVERSION)
    .about("`x` in another element type, or from or to `i32`.")
    .edges("From f64 to a 16-bit type too, it is rounded only once. To `i32` it acts like `as`: it truncates and saturates, and NaN gives 0.");

fn convert(x: V) -> V {
    let target = target();
    if target.precision == Precision::F64 && target.element.is_half() { x.sticky() } else { x }
}
