//! Stand-ins for the products on `Cpu`, since the compiler does not name the feature of a missing method.

use crate::Cpu;

/// Nothing implements it, so each call is an error with this message.
#[diagnostic::on_unimplemented(
    message = "ukernel's products need the Cargo features `linear` and `alloc`",
    note = "the default features include `linear`, and `std` includes `alloc`"
)]
pub trait Enabled {}

macro_rules! stand_ins {
    ($($name:ident($($Rest:ident),*);)*) => {
        #[doc(hidden)]
        impl Cpu {
            $(pub fn $name<A: Enabled, $($Rest),*>(self, _: A, $(_: $Rest),*) -> Result<(), crate::Error> {
                unreachable!("no type is `Enabled`")
            })*
        }
    };
}
stand_ins! {
    matmul(B, Y);
    matmul_transposed(B, Y);
    linear_checked(W, B, Y);
    par_matmul(B, Y);
    par_matmul_transposed(B, Y);
    par_linear_checked(W, B, Y);
}
