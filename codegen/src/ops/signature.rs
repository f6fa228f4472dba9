//! The operands and results of an op. Its kernels' entry points, its C functions and its handle follow from them.

use crate::targets::Type;

/// What an operand is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Elements of the kernel's type.
    Element,
    /// Elements of another type. `None` stands for each type in turn.
    Converted(Option<Type>),
    /// One for each column, of any type that the arithmetic holds.
    Column,
    /// One number for each row, in the precision of the arithmetic.
    ByRow,
    /// Elements of `i32`, which reach the definition as floats.
    Integer,
    /// One number for the whole call, in the precision of the arithmetic.
    Param,
}

/// One operand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Operand {
    /// Its name in the docs and in the generated code.
    pub name: &'static str,
    /// What it is.
    pub role: Role,
}

impl Operand {
    /// The Rust type that a kernel over `element` reads it as.
    pub fn storage(self, element: Type) -> &'static str {
        match self.role {
            Role::Element | Role::Column | Role::Converted(None) => element.name(),
            Role::Converted(Some(source)) => source.name(),
            Role::Integer => "i32",
            Role::ByRow | Role::Param => element.precision().name(),
        }
    }
}

/// What an op has a result for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Results {
    /// Each element, from the operands' elements at that place.
    Elementwise,
    /// A whole slice, in the precision of the arithmetic.
    BySlice,
    /// Each row of a matrix, likewise.
    ByRow,
    /// Each element of a matrix, from its whole row.
    WithinRows,
}

/// How an op is called.
#[derive(Debug)]
pub struct Signature {
    /// The runtime's type that passes such operands.
    pub handle: &'static str,
    /// In the order of the definition's arguments.
    pub operands: &'static [Operand],
    /// What it has a result for.
    pub results: Results,
}

impl Signature {
    /// Whether it ends in the two bounds of a clamp.
    pub fn is_bounded(&self) -> bool {
        self.operands.ends_with(&BOUNDS)
    }

    /// The other types that its operands by column come in, if it has any. Each has kernels of its own.
    pub fn column_types(&self) -> &'static [Type] {
        let has_columns = self.operands.iter().any(|operand| operand.role == Role::Column);
        if has_columns { &[Type::F16, Type::Bf16, Type::F32] } else { &[] }
    }

    /// The operands that follow in its kernels with a fused clamp, if it has those.
    pub fn fused_bounds(&self) -> Option<&'static [Operand]> {
        (self.handle == CLAMPABLE.handle).then_some(&BOUNDS)
    }
}

const fn element(name: &'static str) -> Operand {
    Operand { name, role: Role::Element }
}

const fn column(name: &'static str) -> Operand {
    Operand { name, role: Role::Column }
}

const fn by_row(name: &'static str) -> Operand {
    Operand { name, role: Role::ByRow }
}

const fn param(name: &'static str) -> Operand {
    Operand { name, role: Role::Param }
}

const X: Operand = element("x");
const A: Operand = element("a");
const B: Operand = element("b");
const BOUNDS: [Operand; 2] = [param("min"), param("max")];

macro_rules! signatures {
    ($($name:ident: $handle:literal, $results:ident, $operands:expr;)*) => {$(
        pub const $name: Signature = Signature { handle: $handle, operands: &$operands, results: Results::$results };
    )*};
}
signatures! {
    UNARY: "Unary", Elementwise, [X];
    TWO_RESULTS: "Paired", Elementwise, [X];
    WITH_ALPHA: "Unary", Elementwise, [X, param("alpha")];
    BOUNDED: "Unary", Elementwise, [X, BOUNDS[0], BOUNDS[1]];
    BINARY: "Binary", Elementwise, [A, B];
    CLAMPABLE: "Clampable", Elementwise, [A, B];
    SCALING: "Scaling", Elementwise, [A, Operand { role: Role::Integer, ..B }];
    TERNARY: "Ternary", Elementwise, [A, B, element("c")];
    CONVERSION: "Conversion", Elementwise, [Operand { role: Role::Converted(None), ..X }];

    TOTAL: "Sum", BySlice, [X];
    PAIRED_TOTAL: "Dot", BySlice, [A, B];
    EXTREME: "Extreme", BySlice, [X];
    PLACE: "ArgMax", BySlice, [X];

    ROW_TO_VALUE: "RowReduction", ByRow, [X];
    ROW_TO_ROW: "Softmax", WithinRows, [X];
    WITH_MASK: "MaskedSoftmax", WithinRows, [X, element("mask"), param("scale")];
    WITH_GAIN: "RmsNorm", WithinRows, [X, column("gain"), param("eps")];
    WITH_GAIN_AND_OFFSET: "LayerNorm", WithinRows, [X, column("gain"), column("offset"), param("eps")];

    RUNNING: "Attention", WithinRows, [X, by_row("peak"), by_row("sum"), by_row("share")];
    WITH_FACTOR: "Attention", WithinRows, [X, by_row("factor")];
    WITH_ADDED_MASK: "Attention", WithinRows, [X, element("mask")];
}
