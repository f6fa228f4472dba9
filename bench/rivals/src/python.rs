//! NumPy's `ldexp` and SciPy's Bessel functions. An embedded interpreter finds each ufunc's inner loop,
//! which is then called directly: no Python runs in a timed call.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::sync::Once;

use crate::library::{self, Library};
use crate::{Level, Peer, Runner, Task};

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
        "f16" if task.op == "ldexp" => (23, 2),
        "f32" => (11, 4),
        "f64" => (12, 8),
        _ => return None,
    };
    let (name, module, types, strides) = match task.op {
        "i0" | "i0e" | "i1" | "i1e" => ("SciPy", c"scipy.special", vec![float; 2], [size; 3]),
        "ldexp" => ("NumPy", c"numpy", vec![float, INT, float], [size, 4, size]),
        _ => return None,
    };
    let ufunc = import(name, module, task.op)?;
    let arity = types.len();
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
    // NumPy picks its AVX-512 code by itself, and has no other SIMD code for this.
    let simd = name == "NumPy" && size > 2 && Level::host() == Level::Avx512;
    Some(Peer::new(name, if simd { Level::Avx512 } else { Level::Baseline }, simd, runner))
}
