//! NumPy's and SciPy's own loops. An embedded interpreter finds each ufunc's inner loop,
//! which is then called directly: no Python runs in a timed call.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::sync::Once;

use crate::library::{self, Library};
use crate::{Level, Peer, Runner, Task};

/// The ops that each has, with the ufunc's name after a colon where it differs.
const NUMPY: &str = "add sub:subtract mul:multiply div:divide min:minimum max:maximum copysign ldexp abs:absolute \
    neg:negative sqr:square sqrt recip:reciprocal floor ceil trunc round_even:rint exp exp2 expm1 log log2 log10 log1p \
    pow:power sin cos atan2:arctan2 tanh fmod sign cbrt hypot tan asin:arcsin acos:arccos atan:arctan sinh cosh \
    asinh:arcsinh acosh:arccosh atanh:arctanh";
const SCIPY: &str = "erf erfc i0 i0e i1 i1e sigmoid:expit exp10 erfcx erfinv ndtr ndtri gamma lgamma:gammaln logit \
    log_sigmoid:log_expit";

type Loop =
    unsafe extern "C" fn(pointers: *const *const u8, len: &usize, strides: *const usize, data: *mut c_void);

/// The start of NumPy's `PyUFuncObject`, which its stable ABI fixes.
#[repr(C)]
struct Ufunc {
    header: [usize; 2],
    inputs: c_int,
    outputs: c_int,
    arguments: c_int,
    identity: c_int,
    loops: *const Loop,
    data: *const *mut c_void,
    count: c_int,
    reserved: c_int,
    name: *const c_char,
    types: *const u8,
}

/// Imports `module.name`. Python needs every call to come from the thread that made the first.
fn import(peer: &str, module: &CStr, name: &str) -> Option<&'static Ufunc> {
    static START: Once = Once::new();
    type Object = *mut c_void;
    type FromText = unsafe extern "C" fn(*const c_char) -> Object;
    let python = Library::open_global("NumPy and SciPy", "libpython.so")?;
    let packages =
        CString::new(library::folder().join("lib/site-packages").into_os_string().into_encoded_bytes())
            .ok()?;
    // SAFETY: the types are those of Python's stable ABI, and no reference is ever given back.
    unsafe {
        let start = python.function::<unsafe extern "C" fn(c_int)>("Py_InitializeEx")?;
        let system = python.function::<FromText>("PySys_GetObject")?;
        let path = python.function::<FromText>("PyUnicode_DecodeFSDefault")?;
        let insert =
            python.function::<unsafe extern "C" fn(Object, isize, Object) -> c_int>("PyList_Insert")?;
        let attribute = python
            .function::<unsafe extern "C" fn(Object, *const c_char) -> Object>("PyObject_GetAttrString")?;
        START.call_once(|| {
            start(0);
            insert(system(c"path".as_ptr()), 0, path(packages.as_ptr()));
        });
        let module = python.function::<FromText>("PyImport_ImportModule")?(module.as_ptr());
        if module.is_null() {
            python.function::<unsafe extern "C" fn()>("PyErr_Clear")?();
            library::note_missing(peer, "Python cannot import it");
            return None;
        }
        attribute(module, CString::new(name).ok()?.as_ptr()).cast::<Ufunc>().as_ref()
    }
}

pub fn peer(task: Task) -> Option<Peer> {
    const INT: u8 = 5;
    let (float, size) = match task.element {
        "f16" => (23, 2),
        "f32" => (11, 4),
        "f64" => (12, 8),
        _ => return None,
    };
    let find = |ufuncs: &'static str| {
        let mut pairs = ufuncs.split_whitespace().map(|pair| pair.split_once(':').unwrap_or((pair, pair)));
        pairs.find(|&(op, _)| op == task.op).map(|(_, ufunc)| ufunc)
    };
    let (name, ufunc) = match find(NUMPY) {
        Some(ufunc) => ("NumPy", import("NumPy", c"numpy", ufunc)?),
        None => ("SciPy", import("SciPy", c"scipy.special", find(SCIPY)?)?),
    };
    let (arity, mut strides) = (ufunc.arguments as usize, [size; 3]);
    let mut types = vec![float; arity];
    if task.op == "ldexp" {
        (types[1], strides[1]) = (INT, 4);
    }
    // SAFETY: a ufunc has `count` loops, each with its data and a type for each argument. The loop that
    // is picked has the task's types, and the call keeps the contract of `Runner::run`.
    let runner = unsafe {
        let signatures = std::slice::from_raw_parts(ufunc.types, (ufunc.count * ufunc.arguments) as usize);
        let index = signatures.chunks(arity).position(|signature| signature == types)?;
        let inner = *ufunc.loops.add(index);
        let data = if ufunc.data.is_null() { std::ptr::null_mut() } else { *ufunc.data.add(index) };
        Runner::new(move |call| {
            let mut pointers = call.x;
            pointers[arity - 1] = call.y;
            inner(pointers.as_mut_ptr(), &call.len, strides.as_ptr(), data);
        })
    };
    // NumPy picks the code for this CPU by itself.
    let simd = name == "NumPy" && size > 2;
    Some(Peer::new(name, if name == "NumPy" { Level::host() } else { Level::Baseline }, simd, runner))
}
