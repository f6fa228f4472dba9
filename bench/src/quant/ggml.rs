//! ggml's matrix product, as llama.cpp calls it, on one thread.

use std::ffi::{c_char, c_int, c_void};

use ukernel::quant::Blocks;

use crate::library::Library;

type Handle = *mut c_void;

/// The size of a context's memory, where it is, and whether its tensors' data lies elsewhere.
#[repr(C)]
struct Settings(usize, Handle, bool);

/// Calls one of ggml's functions. The arguments and the result must have its types.
macro_rules! call {
    ($library:expr, $name:ident($($argument:expr => $type:ty),*) -> $result:ty) => {
        $library.function::<unsafe extern "C" fn($($type),*) -> $result>(stringify!($name))
            .expect(concat!("ggml has ", stringify!($name)))($($argument),*)
    };
}

/// A graph of one product, with its own copies of the operands.
pub struct Product {
    library: Library,
    backend: Handle,
    contexts: [Handle; 2],
    buffers: [Handle; 2],
    graph: Handle,
    y: Handle,
    len: usize,
}

impl Product {
    /// `x · wᵀ`, with plain weights and in each way that ggml can repack them.
    pub fn all(w: Blocks, x: &[f32]) -> Vec<Self> {
        let Some(library) = Library::open("ggml", "libggml-cpu.so") else { return Vec::new() };
        // SAFETY: these are the types in ggml's headers, and its list of buffer types ends in a null.
        unsafe {
            extern "C" fn silent(_level: c_int, _text: *const c_char, _data: Handle) {}
            call!(library, ggml_log_set(silent => extern "C" fn(c_int, *const c_char, Handle), std::ptr::null_mut() => Handle) -> ());
            let registry = call!(library, ggml_backend_cpu_reg() -> Handle);
            let device = call!(library, ggml_backend_reg_dev_get(registry => Handle, 0 => usize) -> Handle);
            let name = c"ggml_backend_dev_get_extra_bufts".as_ptr();
            let extra = call!(library, ggml_backend_reg_get_proc_address(registry => Handle, name => *const c_char)
                -> unsafe extern "C" fn(Handle) -> *const Handle)(device);
            let extra = (0..).map(|k| *extra.add(k)).take_while(|kind| !kind.is_null());
            let kinds = extra.chain([call!(library, ggml_backend_cpu_buffer_type() -> Handle)]);
            kinds.filter_map(|kind| Self::new(library, kind, w, x)).collect()
        }
    }

    /// None if weights in that kind of buffer cannot take part.
    unsafe fn new(library: Library, kind: Handle, w: Blocks, x: &[f32]) -> Option<Self> {
        // SAFETY: these are the types in ggml's headers, and each tensor is given as many bytes as its shape has.
        unsafe {
            let backend = call!(library, ggml_backend_cpu_init() -> Handle);
            call!(library, ggml_backend_cpu_set_n_threads(backend => Handle, 1 => c_int) -> ());
            let contexts = [(); 2].map(|()| {
                call!(library, ggml_init(Settings(1 << 20, std::ptr::null_mut(), true) => Settings) -> Handle)
            });
            let tensor = |context, format, rows: usize| call!(library, ggml_new_tensor_2d(context => Handle, format => c_int, w.cols() as i64 => i64, rows as i64 => i64) -> Handle);
            let rows = x.len() / w.cols();
            let (weights, input) =
                (tensor(contexts[0], w.format() as c_int, w.rows()), tensor(contexts[1], 0, rows));
            let y = call!(library, ggml_mul_mat(contexts[1] => Handle, weights => Handle, input => Handle) -> Handle);
            let graph = call!(library, ggml_new_graph(contexts[1] => Handle) -> Handle);
            call!(library, ggml_build_forward_expand(graph => Handle, y => Handle) -> ());
            let buffers = [
                call!(library, ggml_backend_alloc_ctx_tensors_from_buft(contexts[0] => Handle, kind => Handle) -> Handle),
                call!(library, ggml_backend_alloc_ctx_tensors(contexts[1] => Handle, backend => Handle) -> Handle),
            ];
            let product = Self { library, backend, contexts, buffers, graph, y, len: rows * w.rows() };
            if !call!(library, ggml_backend_supports_op(backend => Handle, y => Handle) -> bool) {
                return None;
            }
            for (tensor, bytes) in [(weights, w.as_bytes()), (input, bytemuck::cast_slice(x))] {
                call!(library, ggml_backend_tensor_set(tensor => Handle, bytes.as_ptr() => *const u8, 0 => usize, bytes.len() => usize) -> ());
            }
            Some(product)
        }
    }

    pub fn run(&self) {
        // SAFETY: that is its type, and the graph is complete.
        unsafe {
            call!(self.library, ggml_backend_graph_compute(self.backend => Handle, self.graph => Handle) -> c_int)
        };
    }

    pub fn output(&self) -> Vec<f32> {
        let mut y = vec![0.0f32; self.len];
        // SAFETY: that is its type, and the tensor has so many elements.
        unsafe {
            call!(self.library, ggml_backend_tensor_get(self.y => Handle, y.as_mut_ptr() => *mut f32, 0 => usize, 4 * self.len => usize) -> ());
        }
        y
    }
}

impl Drop for Product {
    fn drop(&mut self) {
        // SAFETY: those are their types, and each handle is freed once.
        unsafe {
            for (buffer, context) in self.buffers.into_iter().zip(self.contexts) {
                call!(self.library, ggml_backend_buffer_free(buffer => Handle) -> ());
                call!(self.library, ggml_free(context => Handle) -> ());
            }
            call!(self.library, ggml_backend_free(self.backend => Handle) -> ());
        }
    }
}
