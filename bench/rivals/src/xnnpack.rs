//! XNNPACK's operators, as of 2022. They are set up once per batch, so a timed call only runs them.

use std::ffi::c_void;
use std::ptr::null_mut;

use crate::library::Library;
use crate::{ALPHA, BOUNDS, Call, Level, Peer, Runner, Task};

type Operator = *mut c_void;
type Pool = *mut c_void;

// The System V ABI passes floats apart from integers, so a constructor that takes fewer of them
// ignores the rest.
type CreateUnary = unsafe extern "C" fn(usize, usize, usize, f32, f32, u32, &mut Operator) -> i32;
type CreateBinary = unsafe extern "C" fn(f32, f32, u32, &mut Operator) -> i32;
type SetupUnary = unsafe extern "C" fn(Operator, usize, *const u8, *mut u8, Pool) -> i32;
type SetupBinary =
    unsafe extern "C" fn(Operator, usize, &usize, usize, &usize, *const u8, *const u8, *mut u8, Pool) -> i32;
type Run = unsafe extern "C" fn(Operator, Pool) -> i32;
type Prepare = Box<dyn Fn(Operator, &Call) -> i32>;

enum Shape {
    Unary,
    /// With the operand that is a scalar.
    Binary(Option<usize>),
}

/// The operator's name, shape and parameters.
fn operator(op: &str) -> Option<(&'static str, Shape, [f32; 2])> {
    let (op, bounds) =
        op.strip_suffix("_minmax").map_or((op, [f32::NEG_INFINITY, f32::INFINITY]), |op| (op, BOUNDS));
    let unary = |name| (name, Shape::Unary, bounds);
    let binary =
        |name| (name, Shape::Binary(op.ends_with('c').then_some(usize::from(!op.starts_with('r')))), bounds);
    Some(match op {
        "add" | "addc" => binary("add_nd"),
        "sub" | "subc" => binary("subtract_nd"),
        "mul" | "mulc" => binary("multiply_nd"),
        "div" | "divc" | "rdivc" => binary("divide_nd"),
        "min" => binary("minimum_nd"),
        "max" => binary("maximum_nd"),
        "sqr_diff" => binary("squared_difference_nd"),
        "abs" => unary("abs_nc"),
        "neg" => unary("negate_nc"),
        "sqr" => unary("square_nc"),
        "sqrt" => unary("square_root_nc"),
        "floor" => unary("floor_nc"),
        "ceil" => unary("ceiling_nc"),
        "trunc" => unary("truncation_nc"),
        "round_even" => unary("bankers_rounding_nc"),
        "sigmoid" => unary("sigmoid_nc"),
        "hardswish" => unary("hardswish_nc"),
        "convert_f16" => unary("convert_nc_f16"),
        "convert_f32" => unary("convert_nc_f32"),
        "clamp" => ("clamp_nc", Shape::Unary, BOUNDS),
        "relu" => ("clamp_nc", Shape::Unary, [0.0, f32::INFINITY]),
        "leaky_relu" => ("leaky_relu_nc", Shape::Unary, [ALPHA; 2]),
        "elu" => ("elu_nc", Shape::Unary, [ALPHA; 2]),
        _ => return None,
    })
}

pub fn peer(task: Task) -> Option<Peer> {
    let (name, shape, [p, q]) = operator(task.op)?;
    let library = Library::open("XNNPACK", "libXNNPACK.so.0")?;
    let [create, setup] = ["create", "setup"].map(|verb| format!("xnn_{verb}_{name}_{}", task.element));
    let mut operator = null_mut();
    // SAFETY: the types are those of `xnnpack.h` from before `xnn_reshape_*`, which is checked first. The
    // calls keep the contract of `Runner::run`, whose padding covers XNNPACK's reads past the end.
    unsafe {
        if library.function::<Run>("xnn_reshape_softmax_nc_f32").is_some() {
            crate::library::note_missing("XNNPACK", "the installed version has a newer interface");
            return None;
        }
        library.function::<unsafe extern "C" fn(*const c_void) -> i32>("xnn_initialize")?(null_mut());
        let run: Run = library.function("xnn_run_operator")?;
        let (status, prepare): (_, Prepare) = match shape {
            Shape::Unary => {
                let setup: SetupUnary = library.function(&setup)?;
                let status = library.function::<CreateUnary>(&create)?(1, 1, 1, p, q, 0, &mut operator);
                (
                    status,
                    Box::new(move |operator, call| setup(operator, call.len, call.x[0], call.y, null_mut())),
                )
            }
            Shape::Binary(scalar) => {
                let setup: SetupBinary = library.function(&setup)?;
                let prepare = move |operator, call: &Call| {
                    let [a, b] = [0, 1].map(|k| if scalar == Some(k) { 1 } else { call.len });
                    setup(operator, 1, &a, 1, &b, call.x[0], call.x[1], call.y, null_mut())
                };
                (library.function::<CreateBinary>(&create)?(p, q, 0, &mut operator), Box::new(prepare))
            }
        };
        let runner = Runner::batched(move |call, repeats| {
            assert_eq!(prepare(operator, call), 0, "XNNPACK refused to set up {name}");
            (0..repeats).for_each(|_| _ = run(operator, null_mut()));
        });
        (status == 0).then(|| Peer::new("XNNPACK", Level::host(), true, runner))
    }
}
